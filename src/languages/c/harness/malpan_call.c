/*
 * Calls a C or C++ solution(...) on the position on standard input, and tells malpan what it
 * returns. It does so once the learner's globals are ready and before main, so a main of the
 * learner's own never runs. Names carry a prefix because they share a file with the learner's.
 */
#ifndef MALPAN_MUTANTS /* which has this after each mutant, and calls one of them */
#include MALPAN_SOLUTION
#endif
#undef int

#ifdef MALPAN_VECTORS
#include <vector>
#endif

/* Declared here, since a header's other names could clash with the learner's globals. */
#ifdef __cplusplus
extern "C" {
#endif
int malpan_read_number(void);
int *malpan_read_row(int malpan_count);
int **malpan_read_board(int malpan_rows, int malpan_columns);
void malpan_finish(double malpan_answer);
#ifdef __cplusplus
}
#else
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
#endif

static int malpan_call(void)
{
    int malpan_rows = malpan_read_number();
    int malpan_columns = malpan_read_number();
    int **malpan_board = malpan_read_board(malpan_rows, malpan_columns);
    int *malpan_a = malpan_read_row(2);
    int *malpan_b = malpan_read_row(2);
#ifdef MALPAN_VECTORS
    std::vector<std::vector<int>> malpan_grid;
    for (int malpan_row = 0; malpan_row < malpan_rows; malpan_row++) {
        malpan_grid.emplace_back(malpan_board[malpan_row],
                                 malpan_board[malpan_row] + malpan_columns);
    }
    std::vector<int> malpan_aloc(malpan_a, malpan_a + 2);
    std::vector<int> malpan_bloc(malpan_b, malpan_b + 2);
    malpan_finish(solution(malpan_grid, malpan_aloc, malpan_bloc));
#else
    malpan_finish(solution(malpan_board, malpan_rows, malpan_columns, malpan_a, 2, malpan_b, 2));
#endif
    return 0;
}

#if defined(__cplusplus) && !defined(MALPAN_MUTANTS)
static int malpan_called = malpan_call();
#elif !defined(MALPAN_MUTANTS)
__attribute__((constructor)) static void malpan_start(void)
{
    malpan_call();
}
#endif
