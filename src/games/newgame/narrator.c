/* Every sentence stands whole in a table, so that a translator can put its words in any order. */
#include "games/newgame/narrator.h"

#include <stdio.h>

#include "games/newgame/rules.h"

const char *const newgame_direction_names[] = {
    [DIRECTION_RIGHT] = N_("right"),
    [DIRECTION_LEFT] = N_("left"),
    [DIRECTION_UP] = N_("up"),
    [DIRECTION_DOWN] = N_("down"),
};

struct cell_name newgame_name_cell(struct cell cell)
{
    struct cell_name name;
    snprintf(name.text, sizeof name.text, "(%d,%d)", cell.row + 1, cell.column + 1);
    return name;
}

/* The way that the mover faces afterwards, which is also the way that it went. */
static const char *name_direction(const malpan_move *move, translator words)
{
    return say(words, newgame_direction_names[move->changes[0].after.direction]);
}

/* "piece 4", or "pieces 4, 2 and 7 (from the bottom up)" */
static void name_carried(const malpan_move *move, translator words, struct text *out)
{
    const struct change *top = &move->changes[move->change_count - 1];
    if (move->change_count == 2) {
        text_format(out, say(words, "piece %d"), top->piece + 1);
        return;
    }
    struct text lower = {0};
    for (int i = 1; i < move->change_count - 2; i++) {
        /* TRANSLATORS: a piece's number, in a list that goes on */
        text_format(&lower, say(words, "%d, "), move->changes[i].piece + 1);
    }
    /* TRANSLATORS: any lower pieces, each as "%d, "; then the numbers of the top two */
    text_format(out, say(words, "pieces %s%d and %d (from the bottom up)"), text_string(&lower),
                top[-1].piece + 1, top->piece + 1);
    out->failed |= lower.failed;
    text_free(&lower);
}

static void describe_step(const malpan_move *move, translator words, struct text *out)
{
    /* By what it meets (nothing, the edge or blue), and then by whether it lands on red. Each takes
     * the piece, its cell, its direction, what it carries if anything, and where it lands. */
    static const char *const alone[3][2] = {
        {N_("piece %d at %s steps %s onto white at %s"),
         N_("piece %d at %s steps %s onto red at %s")},
        {N_("piece %d at %s meets the edge, turns round and steps %s onto white at %s"),
         N_("piece %d at %s meets the edge, turns round and steps %s onto red at %s")},
        {N_("piece %d at %s meets blue, turns round and steps %s onto white at %s"),
         N_("piece %d at %s meets blue, turns round and steps %s onto red at %s")},
    };
    static const char *const carrying[3][2] = {
        {N_("piece %d at %s steps %s and carries %s onto white at %s"),
         N_("piece %d at %s steps %s and carries %s onto red at %s")},
        {N_("piece %d at %s meets the edge, turns round, steps %s and carries %s onto white at %s"),
         N_("piece %d at %s meets the edge, turns round, steps %s and carries %s onto red at %s")},
        {N_("piece %d at %s meets blue, turns round, steps %s and carries %s onto white at %s"),
         N_("piece %d at %s meets blue, turns round, steps %s and carries %s onto red at %s")},
    };
    int meets = move->facts & NEWGAME_MEETS_BLUE ? 2 : move->facts & NEWGAME_MEETS_EDGE ? 1 : 0;
    bool red = move->facts & NEWGAME_ONTO_RED;
    struct cell_name from = newgame_name_cell(move->from);
    struct cell_name to = newgame_name_cell(move->to);
    if (move->change_count == 1) {
        text_format(out, say(words, alone[meets][red]), move->piece + 1, from.text,
                    name_direction(move, words), to.text);
        return;
    }
    struct text carried = {0};
    name_carried(move, words, &carried);
    text_format(out, say(words, carrying[meets][red]), move->piece + 1, from.text,
                name_direction(move, words), text_string(&carried), to.text);
    out->failed |= carried.failed;
    text_free(&carried);
}

static int height_after(const malpan_move *move)
{
    int height = 0;
    for (int i = 0; i < move->change_count; i++) {
        int reach = move->changes[i].after.level + 1;
        height = reach > height ? reach : height;
    }
    return height;
}

static void describe_move(const malpan_move *move, translator words, struct text *out)
{
    int piece = move->piece + 1;
    struct cell_name from = newgame_name_cell(move->from);
    if (move->facts & NEWGAME_SKIPPED) {
        text_format(out,
                    say(words, "piece %d at %s is not at the bottom of its stack, and is skipped"),
                    piece, from.text);
        return;
    }
    if (move->facts & NEWGAME_STUCK) {
        const char *sentence =
            move->facts & NEWGAME_MEETS_BLUE
                ? N_("piece %d at %s meets blue, turns to face %s, is blocked again and stays")
                : N_("piece %d at %s meets the edge, turns to face %s, is blocked again and stays");
        text_format(out, say(words, sentence), piece, from.text, name_direction(move, words));
        return;
    }
    describe_step(move, words, out);
    if (move->facts & NEWGAME_ONTO_RED && move->change_count > 1) {
        text_add(out, move->change_count == 2 ? say(words, "; they swap")
                                              : say(words, "; their order is reversed"));
    }
    if (move->facts & NEWGAME_ONTO_STACK) {
        text_format(out, say(words, "; the stack there is now %d high"), height_after(move));
    }
}

static struct piece highest_piece(const malpan_position *position)
{
    struct piece highest = position->pieces[0];
    for (int piece = 1; piece < position->piece_count; piece++) {
        highest = position->pieces[piece].level > highest.level ? position->pieces[piece] : highest;
    }
    return highest;
}

static void describe_end(const malpan_position *last, const malpan_result *result, translator words,
                         struct text *out)
{
    long long repeat = result->cycle_start + result->cycle_length;
    if (result->answer >= 0) {
        struct piece top = highest_piece(last);
        text_format(out,
                    say(words, "A stack of %d stands at row %d, column %d, so the game ends in "
                               "turn %lld. The answer is %lld."),
                    top.level + 1, top.at.row + 1, top.at.column + 1, (long long)result->answer,
                    (long long)result->answer);
    } else if (result->cycle_length > 0 && result->cycle_start == 0) {
        text_format(out,
                    say(words, "After turn %lld everything stands as it did at the start, so the "
                               "game repeats and never ends. The answer is -1."),
                    repeat);
    } else if (result->cycle_length > 0) {
        text_format(out,
                    say(words, "After turn %lld everything stands as it did after turn %lld, so "
                               "the game repeats and never ends. The answer is -1."),
                    repeat, (long long)result->cycle_start);
    } else {
        text_add(out, say(words, "The last turn allowed is over, and no stack has reached four. "
                                 "The answer is -1."));
    }
}

static const char *name_end(const malpan_position *last, const malpan_result *result)
{
    (void)last;
    return result->answer >= 0 ? "stack" : result->cycle_length > 0 ? "repeat" : "turn-limit";
}

static void describe_result(const malpan_game *game, const malpan_result *result, translator words,
                            struct text *out)
{
    (void)game;
    if (result->proved && result->answer >= 0) {
        text_format(out, say(words, "the game ends in turn %lld"), (long long)result->answer);
    } else if (result->least == INT64_MAX) {
        text_add(out, say(words, "the game never ends"));
    } else {
        text_format(out, say(words, "the game has not ended after turn %lld"),
                    (long long)result->least - 1);
    }
}

const struct narrator newgame_narrator = {
    .heading = N_("Turn %lld: %s"),
    .describe_move = describe_move,
    .describe_end = describe_end,
    .name_end = name_end,
    .describe_result = describe_result,
};
