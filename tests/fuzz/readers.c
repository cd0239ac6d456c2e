/* A libFuzzer target for the readers; `make fuzz` runs it. Any bytes are either refused with a
 * place and a cause, or give a position that survives being written and read again. */
#include <stdlib.h>
#include <string.h>

#include "core/reading.h"
#include "games/games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds)
{
    if (!holds) {
        abort();
    }
}

static void check_position(const malpan_position *position)
{
    char *text;
    malpan_position *again;
    require(malpan_write(position, &text) == MALPAN_OK);
    require(malpan_read(position->game, text, strlen(text), &again, NULL) == MALPAN_OK);
    require(position_equal(position, again));
    malpan_position_free(again);
    free(text);
    if (position->rows * position->columns <= 16) {
        malpan_result result;
        require(position->game->solve(position, &default_options, &result) == MALPAN_OK);
    }
}

static void check_error(const malpan_error *error)
{
    require(error->place.line >= 1 && error->place.column >= 1 && error->message.size > 0);
    require(error->caret <= error->excerpt.size);
    require(!strpbrk(text_string(&error->excerpt), "\n\r\033"));
    require(!strpbrk(text_string(&error->message), "\n\r\033"));
}

static size_t read_in_drips(void *memory, char *bytes, size_t room)
{
    return read_memory(memory, bytes, room < 3 ? room : 3);
}

/* Returns how many positions come before the end or a fault. */
static int read_batch(const malpan_game *game, struct memory memory, byte_source source)
{
    struct scanner scanner;
    malpan_position *position;
    int count = 0;
    scanner_open(&scanner, source, &memory, NULL);
    for (; read_next_position(game, &scanner, &position) == MALPAN_OK && position; count++) {
        check_position(position);
        malpan_position_free(position);
    }
    if (scanner.status != MALPAN_OK) {
        check_error(&scanner.error);
    }
    scanner_close(&scanner);
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct memory memory = {(const char *)data, size};
    for (const malpan_game *const *game = all_games; *game; game++) {
        malpan_position *position;
        malpan_error *error;
        if (malpan_read(*game, memory.bytes, size, &position, &error) == MALPAN_OK) {
            check_position(position);
        } else {
            check_error(error);
        }
        malpan_position_free(position);
        malpan_error_free(error);
        require(read_batch(*game, memory, read_memory) == read_batch(*game, memory, read_in_drips));
    }
    return 0;
}
