/* Every sentence stands whole in a table, so that a translator can put its words in any order. */
#include "games/newgame/narrator.h"

#include "games/newgame/rules.h"

static const char *const direction_names[] = {
    [DIRECTION_RIGHT] = N_("right"),
    [DIRECTION_LEFT] = N_("left"),
    [DIRECTION_UP] = N_("up"),
    [DIRECTION_DOWN] = N_("down"),
};

/* "piece 4", or "pieces 4, 2 and 7" */
static void name_riders(const malpan_move *move, translator words, struct text *out)
{
    int last = move->changes[move->change_count - 1].piece + 1;
    if (move->change_count == 2) {
        text_format(out, say(words, "piece %d"), last);
        return;
    }
    struct text others = {0};
    for (int i = 1; i < move->change_count - 1; i++) {
        text_format(&others, i > 1 ? ", %d" : "%d", move->changes[i].piece + 1);
    }
    text_format(out, say(words, "pieces %s and %d"), text_string(&others), last);
    out->failed |= others.failed;
    text_free(&others);
}

static void describe_step(const malpan_move *move, translator words, struct text *out)
{
    /* By what is met, whether anything is carried, and whether the landing is on red. */
    static const char *const straight[2][2] = {
        {N_("piece %d steps %s onto white"), N_("piece %d steps %s onto red")},
        {N_("piece %d steps %s and carries %s onto white"),
         N_("piece %d steps %s and carries %s onto red")},
    };
    static const char *const turning[2][2][2] = {
        {{N_("piece %d meets the edge, turns round and steps onto white"),
          N_("piece %d meets the edge, turns round and steps onto red")},
         {N_("piece %d meets the edge, turns round and carries %s onto white"),
          N_("piece %d meets the edge, turns round and carries %s onto red")}},
        {{N_("piece %d meets blue, turns round and steps onto white"),
          N_("piece %d meets blue, turns round and steps onto red")},
         {N_("piece %d meets blue, turns round and carries %s onto white"),
          N_("piece %d meets blue, turns round and carries %s onto red")}},
    };
    bool blue = move->facts & NEWGAME_MEETS_BLUE;
    bool carries = move->change_count > 1;
    bool red = move->facts & NEWGAME_ONTO_RED;
    struct text riders = {0};
    if (carries) {
        name_riders(move, words, &riders);
    }
    if (move->facts & (NEWGAME_MEETS_BLUE | NEWGAME_MEETS_EDGE)) {
        text_format(out, say(words, turning[blue][carries][red]), move->piece + 1,
                    text_string(&riders));
    } else {
        text_format(out, say(words, straight[carries][red]), move->piece + 1,
                    say(words, direction_names[move->changes[0].before.direction]),
                    text_string(&riders));
    }
    out->failed |= riders.failed;
    text_free(&riders);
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
    if (move->facts & NEWGAME_SKIPPED) {
        text_format(out, say(words, "piece %d is not at the bottom of its stack, and is skipped"),
                    piece);
        return;
    }
    if (move->facts & NEWGAME_STUCK) {
        text_format(
            out,
            move->facts & NEWGAME_MEETS_BLUE
                ? say(words, "piece %d meets blue, turns round, is blocked again and stays")
                : say(words, "piece %d meets the edge, turns round, is blocked again and stays"),
            piece);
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
