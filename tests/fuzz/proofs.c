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
    const malpan_piece players[] = {{verdict->a.row, verdict->a.column, 0},
                                    {verdict->b.row, verdict->b.column, 0}};
    malpan_position *position;
    malpan_result result = {.answer = -1};
    if (malpan_position_new(&platforms_game, verdict->rows, verdict->columns, verdict->tiles, 2,
                            players, &position, NULL) == MALPAN_OK) {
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
