#include "tui/match_draw.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/catalogue.h"

enum { RECENT_MOVES = 20 };

static const struct key_use playing_keys[] = {
    {"←↑↓→", "Arrows", N_("step"), N_("Step that way")},
    {"h", NULL, N_("hint"),
     N_("Show or hide the outcome of each move. On the board, a number counts the moves left, + "
        "is a win for you and - a loss.")},
    {"u", NULL, N_("undo"), N_("Take back your last move")},
    {"s", NULL, N_("swap sides"), N_("Swap sides with the opponent")},
    {"r", NULL, N_("restart"), N_("Start the game again")},
    {"Esc", NULL, NULL, N_("Stop a long search")},
    {"Enter", NULL, NULL, N_("Make the opponent move now, by a guess")},
    {0},
};

static const struct key_use thinking_keys[] = {
    {"Esc", NULL, N_("stop"), N_("Stop a long search")},
    {"Enter", NULL, N_("move now"), N_("Make the opponent move now, by a guess")},
    {"u", NULL, N_("undo"), N_("Take back your last move")},
    {0},
};

static const struct key_use stopped_keys[] = {
    {"Enter", NULL, N_("move now"), N_("Make the opponent move now, by a guess")},
    {"Space", NULL, N_("think again"), N_("Let the opponent think again")},
    {"←↑↓→", "Arrows", N_("step"), N_("Make the opponent's move yourself")},
    {"u", NULL, N_("undo"), N_("Take back your last move")},
    {0},
};

static char name_of(int player)
{
    return player == PLAYER_A ? 'A' : 'B';
}

/* Adds a note that is a format around the words for a result. */
static void note_result(struct match *match, enum text_style style, const char *format,
                        const malpan_result *result)
{
    struct text words = {0};
    match->history.narrator->describe_result(match->history.end->game, result, translate, &words);
    text_format(frame_note(&match->frame, style), format, text_string(&words));
    text_free(&words);
}

static void note_proved(struct match *match)
{
    note_result(match, STYLE_PLAIN, _("Proved so far, from here: %s"), &match->so_far);
}

static void note_thinking(struct match *match)
{
    text_format(frame_note(&match->frame, STYLE_KEY), _("Thinking: %.0f s, %llu positions"),
                match->so_far.seconds, (unsigned long long)match->so_far.positions);
    note_proved(match);
    text_add(frame_note(&match->frame, STYLE_PLAIN),
             match->stage == STAGE_THEIR_MOVE ? _("Esc stops it, and Enter makes it guess.")
                                              : _("Esc stops it, or just make your move."));
}

static bool shows_hint(const struct match *match)
{
    return match->stage == STAGE_YOUR_MOVE && match->wants_hint && match->has_hint;
}

static enum direction direction_of(const struct match *match, const struct rated_move *choice)
{
    return direction_between(match->history.end->pieces[match->side].at, choice->to);
}

static void note_hint(struct match *match)
{
    const malpan_game *game = match->history.end->game;
    text_add(frame_note(&match->frame, STYLE_PLAIN), _("From here, with best play:"));
    for (int i = 0; i < match->hint.count; i++) {
        const struct rated_move *choice = &match->hint.choices[i];
        struct text *note = frame_note(&match->frame, choice->best ? STYLE_GOOD : STYLE_PLAIN);
        text_format(note, "%s ", grid_arrow(direction_of(match, choice)));
        game->narrator->describe_result(game, &choice->outcome, translate, note);
        if (choice->best) {
            text_format(note, " %s", _("(best)"));
        }
    }
}

static void note_end(struct match *match)
{
    const struct history *history = &match->history;
    struct frame *frame = &match->frame;
    if (!history->result.winner) {
        text_add(frame_note(frame, STYLE_GOOD), _("The game is over."));
    } else if (history->result.winner == name_of(match->side)) {
        text_add(frame_note(frame, STYLE_GOOD), _("You win!"));
    } else {
        text_add(frame_note(frame, STYLE_BAD), _("You lose."));
    }
    history->end->game->two_player->describe_no_move(history->end, translate,
                                                     frame_note(frame, STYLE_PLAIN));
    if (match->best_play.proved) {
        note_result(match, STYLE_PLAIN, _("With best play from the start, %s."), &match->best_play);
    }
}

static void note_stage(struct match *match)
{
    struct frame *frame = &match->frame;
    switch (match->stage) {
    case STAGE_YOUR_MOVE:
        text_add(frame_note(frame, STYLE_STRONG), _("Your move."));
        break;
    case STAGE_THEIR_MOVE:
        text_add(frame_note(frame, STYLE_STRONG), _("The opponent's move."));
        frame->keys = match->thinking ? thinking_keys : playing_keys;
        break;
    case STAGE_STOPPED:
        text_add(frame_note(frame, STYLE_STRONG),
                 _("Stopped. Enter makes the opponent guess, Space lets it think again, and an "
                   "arrow moves for it."));
        note_proved(match);
        frame->keys = stopped_keys;
        break;
    case STAGE_OVER:
        note_end(match);
        break;
    }
}

static void write_notes(struct match *match)
{
    const struct history *history = &match->history;
    struct frame *frame = &match->frame;
    if (match->remark) {
        text_add(frame_note(frame, STYLE_BAD), match->remark);
    }
    note_stage(match);
    frame_note(frame, STYLE_PLAIN);
    if (match->thinking || shows_hint(match)) {
        (match->thinking ? note_thinking : note_hint)(match);
        frame_note(frame, STYLE_PLAIN);
    }
    if (match->guessed) {
        text_add(frame_note(frame, STYLE_PLAIN), _("The opponent's last move was a guess."));
    }
    for (size_t back = 1; back <= history->count && back <= RECENT_MOVES; back++) {
        narrate_move(history->narrator, &history->moves[history->count - back], translate,
                     frame_note(frame, back == 1 ? STYLE_PLAIN : STYLE_FAINT));
    }
}

static struct cell_label label_choice(const struct match *match, const struct rated_move *choice)
{
    const malpan_result *outcome = &choice->outcome;
    bool wins = outcome->winner == name_of(match->side);
    const char *sign = !outcome->winner ? "" : wins ? "+" : "-";
    bool good = outcome->winner ? wins : choice->best;
    struct cell_label label = {.at = choice->to, .style = good ? STYLE_GOOD_TILE : STYLE_BAD_TILE};
    if (outcome->proved) {
        snprintf(label.text, sizeof label.text, "%s%d", sign, (int)outcome->answer);
    } else {
        snprintf(label.text, sizeof label.text, "%s?", sign);
        label.style = outcome->winner ? label.style : STYLE_TILE;
    }
    return label;
}

/* Each tile that has vanished shows the way that its player went. Returns the number of labels. */
static int label_cells(const struct match *match, struct cell_label *labels)
{
    int count = 0;
    for (size_t i = 0; i < match->history.count; i++) {
        const malpan_move *move = &match->history.moves[i];
        struct cell_label *label = &labels[count++];
        *label = (struct cell_label){.at = move->from, .style = STYLE_FAINT};
        snprintf(label->text, sizeof label->text, "%s",
                 grid_arrow(direction_between(move->from, move->to)));
    }
    for (int i = 0; shows_hint(match) && i < match->hint.count; i++) {
        labels[count++] = label_choice(match, &match->hint.choices[i]);
    }
    return count;
}

void match_draw(struct match *match)
{
    const malpan_position *position = match->history.end;
    struct frame *frame = &match->frame;
    struct cell_label *labels = calloc(match->history.count + MAX_CHOICES, sizeof *labels);
    frame_begin(frame);
    frame->grid = (struct grid){.position = position,
                                .labels = labels,
                                .label_count = labels ? label_cells(match, labels) : 0};
    frame->focus = position->pieces[position->mover].at;
    frame->keys = playing_keys;
    text_format(&frame->status, _("You are %c. Moves made: %zu"), name_of(match->side),
                match->history.count);
    write_notes(match);
    frame_draw(frame);
    free(labels);
}
