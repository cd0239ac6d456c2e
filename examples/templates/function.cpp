#include <vector>
using namespace std;

int solution(vector<vector<int>> board, vector<int> aloc, vector<int> bloc)
{
    int answer = 0;

    return answer;
}
