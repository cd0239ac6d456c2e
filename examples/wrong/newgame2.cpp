// A solution with one mistake in it. Can you see it before malpan shows you?
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int RED = 1, BLUE = 2;
const int DR[] = {0, 0, 0, -1, 1}, DC[] = {0, 1, -1, 0, 0}, OPPOSITE[] = {0, 2, 1, 4, 3};
int n, k, board[13][13], row[10], column[10], direction[10];
vector<int> stacks[13][13];

int colour(int r, int c)
{
    return r < 1 || r > n || c < 1 || c > n ? BLUE : board[r][c];
}

int step(int piece)
{
    vector<int> &here = stacks[row[piece]][column[piece]];
    int &d = direction[piece];
    if (colour(row[piece] + DR[d], column[piece] + DC[d]) == BLUE) d = OPPOSITE[d];
    int r = row[piece] + DR[d], c = column[piece] + DC[d];
    if (colour(r, c) == BLUE) return 0;
    vector<int> moving(find(here.begin(), here.end(), piece), here.end());
    here.resize(here.size() - moving.size());
    if (board[r][c] == RED) reverse(moving.begin(), moving.end());
    for (int each : moving) {
        row[each] = r;
        column[each] = c;
        stacks[r][c].push_back(each);
    }
    return stacks[r][c].size();
}

int play()
{
    for (int turn = 1; turn < 1000; turn++) {
        for (int piece = 0; piece < k; piece++) {
            if (step(piece) >= 4) return turn;
        }
    }
    return -1;
}

int main()
{
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n * n; i++) scanf("%d", &board[1 + i / n][1 + i % n]);
    for (int i = 0; i < k; i++) {
        scanf("%d %d %d", &row[i], &column[i], &direction[i]);
        stacks[row[i]][column[i]].push_back(i);
    }
    printf("%d\n", play());
}
