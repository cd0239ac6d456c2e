#include <stdlib.h>

int solution(int **board, size_t board_rows, size_t board_cols,
             int aloc[], size_t aloc_len, int bloc[], size_t bloc_len)
{
    int answer = 0;

    return answer;
}
