/* A libFuzzer target for the verifier; `make fuzz` runs it. Any bytes are either refused, or prove
 * the answer that the search gives. */
#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>
#include <string.h>

#include "../verify/verify.h"
#include "games/games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static int64_t searched_answer(const struct verdict *verdict)
{
    const struct board *start = &verdict->start;
    int cells[MOST_SIDE * MOST_SIDE];
    for (int i = 0; i < verdict->rows * verdict->columns; i++) {
        int cell = (i / verdict->columns + 1) * WIDTH + i % verdict->columns + 1;
        cells[i] = start->free[cell] || cell == start->mover || cell == start->other;
    }
    const malpan_piece players[] = {{start->mover / WIDTH - 1, start->mover % WIDTH - 1, 0},
                                    {start->other / WIDTH - 1, start->other % WIDTH - 1, 0}};
    malpan_position *position;
    malpan_result result = {.answer = -1};
    if (malpan_position_new(&platforms_game, verdict->rows, verdict->columns, cells, 2, players,
                            &position, NULL) == MALPAN_OK) {
        platforms_game.solve(position, &default_options, &result);
    }
    malpan_position_free(position);
    return result.answer;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = size ? fmemopen((void *)data, size, "r") : NULL;
    if (file) {
        struct verdict verdict = verify(file);
        fclose(file);
        if (!verdict.refusal && verdict.answer != searched_answer(&verdict)) {
            abort();
        }
    }
    return 0;
}
