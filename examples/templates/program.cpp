#include <iostream>
#include <vector>
using namespace std;

struct Piece {
    int row, column, direction;
};

int main()
{
    int n, k;
    cin >> n >> k;
    vector<vector<int>> board(n, vector<int>(n));
    vector<Piece> pieces(k);
    for (auto &row : board) {
        for (int &cell : row) {
            cin >> cell;
        }
    }
    for (Piece &piece : pieces) {
        cin >> piece.row >> piece.column >> piece.direction;
    }
    int answer = -1;

    cout << answer << '\n';
}
