#include "core/result.h"

#include <stdlib.h>

void malpan_result_free(malpan_result *result)
{
    free(result);
}

bool malpan_result_answer(const malpan_result *result, int64_t *answer)
{
    if (result->proved) {
        *answer = result->answer;
    }
    return result->proved;
}

char malpan_result_winner(const malpan_result *result)
{
    return result->winner;
}

void malpan_result_bounds(const malpan_result *result, int64_t *least, int64_t *most)
{
    *least = result->least;
    *most = result->most;
}

bool malpan_result_cycle(const malpan_result *result, int64_t *start, int64_t *length)
{
    if (result->cycle_length > 0) {
        *start = result->cycle_start;
        *length = result->cycle_length;
    }
    return result->cycle_length > 0;
}

uint64_t malpan_result_positions(const malpan_result *result)
{
    return result->positions;
}

double malpan_result_seconds(const malpan_result *result)
{
    return result->seconds;
}
