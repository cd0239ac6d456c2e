#include <stdio.h>

int n, k, board[12][12], row[10], column[10], direction[10];

int main(void)
{
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &board[i / n][i % n]);
    }
    for (int i = 0; i < k; i++) {
        scanf("%d %d %d", &row[i], &column[i], &direction[i]);
    }
    int answer = -1;

    printf("%d\n", answer);
    return 0;
}
