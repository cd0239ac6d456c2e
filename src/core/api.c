/* The public calls that go through a game's table. The accessors live beside their types. */
#include <stdlib.h>

#include "core/reading.h"

const char *malpan_version(void)
{
    return MALPAN_VERSION;
}

const char *malpan_status_text(malpan_status status)
{
    static const char *const texts[] = {
        [MALPAN_OK] = N_("done"),
        [MALPAN_BAD_INPUT] = N_("the input is not a position of this game"),
        [MALPAN_BAD_ARGUMENT] = N_("an argument is missing or out of range"),
        [MALPAN_NO_MEMORY] = N_("out of memory"),
        [MALPAN_TIME_LIMIT] = N_("the time limit was reached"),
        [MALPAN_CANCELLED] = N_("interrupted"),
    };
    return (size_t)status < COUNT_OF(texts) ? texts[status] : "unknown status";
}

malpan_status malpan_read(const malpan_game *game, const char *bytes, size_t size,
                          malpan_position **position, malpan_error **error)
{
    if (error) {
        *error = NULL;
    }
    if (position) {
        *position = NULL;
    }
    if (!game || !position || (!bytes && size > 0)) {
        return MALPAN_BAD_ARGUMENT;
    }
    struct memory memory = {bytes, size};
    struct scanner scanner;
    scanner_open(&scanner, read_memory, &memory, NULL);
    malpan_status status = read_only_position(game, &scanner, position);
    if (status == MALPAN_BAD_INPUT && error) {
        *error = malloc(sizeof **error);
        if (*error) {
            **error = scanner.error;
            scanner.error = (malpan_error){0};
        } else {
            status = MALPAN_NO_MEMORY;
        }
    }
    scanner_close(&scanner);
    return status;
}

malpan_status malpan_write(const malpan_position *position, char **text)
{
    if (text) {
        *text = NULL;
    }
    if (!position || !text || position->is_under_way) {
        return MALPAN_BAD_ARGUMENT;
    }
    struct text written = {0};
    position->game->write(position, &written);
    if (written.failed) {
        text_free(&written);
        return MALPAN_NO_MEMORY;
    }
    *text = written.data;
    return MALPAN_OK;
}

static bool can_be_solved(const malpan_position *position)
{
    return position && (position->game->two_player || !position->is_under_way);
}

/* Gives the caller a copy of the result, if it wants one and there is one to give. */
static malpan_status copy_result(malpan_status status, const malpan_result *found,
                                 malpan_result **result)
{
    if (result &&
        (status == MALPAN_OK || status == MALPAN_TIME_LIMIT || status == MALPAN_CANCELLED)) {
        *result = malloc(sizeof **result);
        if (!*result) {
            return MALPAN_NO_MEMORY;
        }
        **result = *found;
    }
    return status;
}

malpan_status malpan_solve(const malpan_position *position, const malpan_options *options,
                           malpan_result **result)
{
    if (result) {
        *result = NULL;
    }
    if (!can_be_solved(position) || !result) {
        return MALPAN_BAD_ARGUMENT;
    }
    malpan_result found;
    malpan_status status =
        position->game->solve(position, options ? options : &default_options, &found);
    return copy_result(status, &found, result);
}

struct visitor {
    malpan_move_visitor visit;
    void *user;
};

static bool pass_move_on(const malpan_move *move, const malpan_position *after, void *user)
{
    (void)after;
    const struct visitor *visitor = user;
    return visitor->visit(move, visitor->user);
}

malpan_status malpan_replay(const malpan_position *position, const malpan_options *options,
                            malpan_move_visitor visit, void *user, malpan_result **result)
{
    if (result) {
        *result = NULL;
    }
    if (!can_be_solved(position) || !visit) {
        return MALPAN_BAD_ARGUMENT;
    }
    malpan_result found;
    struct visitor visitor = {visit, user};
    malpan_status status = position->game->play(position, options ? options : &default_options,
                                                &found, pass_move_on, &visitor);
    return copy_result(status, &found, result);
}

void malpan_text_free(char *text)
{
    free(text);
}
