/* The screen for a game that plays itself: back and forth through its history. */
#include "base/catalogue.h"
#include "tui/frame.h"
#include "tui/screen.h"
#include "tui/terminal.h"

enum { PAGE_TURNS = 10, TOO_MANY_TURNS = 10000000, EARLIER_MOVES = 20, FIRST_SPEED = 1 };

static const int moves_a_second[] = {1, 2, 5, 10, 30, 100};

static const struct key_use watch_keys[] = {
    {"←→", "Left/Right", N_("move"), N_("Back or forward by one move")},
    {"↑↓", "Up/Down", N_("turn"), N_("Back or forward by one turn")},
    {"PgUp PgDn", NULL, NULL, N_("Back or forward by ten turns")},
    {"Space", NULL, N_("run/pause"), N_("Run the game, or pause it")},
    {"+-", NULL, N_("speed"), N_("Run faster or slower")},
    {"g", NULL, N_("go to"), N_("Go to the turn whose number you type")},
    {"Home End", NULL, NULL, N_("Go to the start or the end")},
    {0},
};

static const struct key_use asking_keys[] = {
    {"Enter", NULL, N_("go to"), N_("Go to the turn whose number you type")},
    {"Esc", NULL, N_("cancel"), NULL},
    {0},
};

struct watch {
    const struct history *history;
    malpan_position *position;
    size_t played; /* how many of the history's moves the position has had */
    bool running;
    int speed;
    bool asking; /* for a turn's number */
    int typed;
    struct frame frame;
};

/* ---- Moving about ---- */

static int64_t turn_after(const struct history *history, size_t played)
{
    return played > 0 ? history->moves[played - 1].turn : 0;
}

static void go_to_move(struct watch *watch, size_t played)
{
    while (watch->played < played && watch->played < watch->history->count) {
        move_apply(watch->position, &watch->history->moves[watch->played++]);
    }
    while (watch->played > played) {
        move_undo(watch->position, &watch->history->moves[--watch->played]);
    }
}

static void go_to_end_of_turn(struct watch *watch, int64_t turn)
{
    size_t played = 0;
    while (played < watch->history->count && watch->history->moves[played].turn <= turn) {
        played++;
    }
    go_to_move(watch, played);
}

/* From the middle of a turn, the first step either way only reaches that turn's edge. */
static void step_turns(struct watch *watch, int turns)
{
    int64_t now = turn_after(watch->history, watch->played);
    bool mid_turn = watch->played < watch->history->count &&
                    turn_after(watch->history, watch->played + 1) == now;
    go_to_end_of_turn(watch, now + turns - (turns > 0 && mid_turn));
}

static void type_turn(struct watch *watch, int key)
{
    watch->asking = true;
    if (key >= '0' && key <= '9') {
        watch->typed = watch->typed < TOO_MANY_TURNS ? 10 * watch->typed + key - '0' : watch->typed;
    } else if (key == PRESS_BACKSPACE) {
        watch->typed /= 10;
    } else if (key != 'g') {
        if (key == PRESS_ENTER && watch->typed > 0) {
            go_to_end_of_turn(watch, watch->typed);
        }
        watch->asking = false;
        watch->typed = 0;
    }
}

static void step(struct watch *watch, int key)
{
    switch (key) {
    case PRESS_RIGHT:
    case PRESS_ENTER:
        go_to_move(watch, watch->played + 1);
        break;
    case PRESS_LEFT:
    case PRESS_BACKSPACE:
        go_to_move(watch, watch->played - (watch->played > 0));
        break;
    case PRESS_DOWN:
    case PRESS_UP:
        step_turns(watch, key == PRESS_DOWN ? 1 : -1);
        break;
    case PRESS_PAGE_DOWN:
    case PRESS_PAGE_UP:
        step_turns(watch, key == PRESS_PAGE_DOWN ? PAGE_TURNS : -PAGE_TURNS);
        break;
    case PRESS_HOME:
    case PRESS_END:
        go_to_move(watch, key == PRESS_HOME ? 0 : watch->history->count);
        break;
    default:
        break;
    }
}

static void handle_key(struct watch *watch, int key)
{
    if (watch->asking || key == 'g' || (key >= '0' && key <= '9')) {
        watch->running = false;
        type_turn(watch, key);
    } else if (key == '+' || key == '=') {
        watch->speed += watch->speed + 1 < (int)COUNT_OF(moves_a_second);
    } else if (key == '-') {
        watch->speed -= watch->speed > 0;
    } else if (key == ' ') {
        if (watch->played == watch->history->count) {
            go_to_move(watch, 0);
        }
        watch->running = !watch->running;
    } else {
        watch->running = false;
        step(watch, key);
    }
}

/* ---- Drawing ---- */

static void note_end(struct watch *watch)
{
    const struct history *history = watch->history;
    struct text *note = frame_note(&watch->frame, STYLE_GOOD);
    if (history->count == HISTORY_MAX_MOVES) {
        text_format(note,
                    _("The game goes on, but only its first %d moves are kept here. The answer is "
                      "%lld."),
                    HISTORY_MAX_MOVES, (long long)history->result.answer);
    } else {
        history->narrator->describe_end(history->end, &history->result, translate, note);
    }
}

static void note_stack(struct watch *watch, struct cell cell)
{
    struct text pieces = {0};
    int origin = watch->position->game->origin;
    if (grid_name_stack(watch->position, cell, &pieces) > 1) {
        text_format(frame_note(&watch->frame, STYLE_PLAIN), _("On (%d,%d), from the bottom: %s"),
                    cell.row + origin, cell.column + origin, text_string(&pieces));
    }
    text_free(&pieces);
}

static void note_moves(struct watch *watch)
{
    const struct history *history = watch->history;
    struct frame *frame = &watch->frame;
    const malpan_move *move = frame->grid.move;
    if (move) {
        narrate_move(history->narrator, move, translate, frame_note(frame, STYLE_STRONG));
    } else {
        text_add(frame_note(frame, STYLE_STRONG), _("The start. No piece has moved yet."));
        frame_note(frame, STYLE_PLAIN);
        text_add(frame_note(frame, STYLE_PLAIN),
                 _("Cells are white (.), red (R) or blue (B). A piece is its number and its "
                   "direction, and a stack reads from the bottom, left to right. + stands for "
                   "pieces that do not fit."));
    }
    if (watch->played == history->count) {
        note_end(watch);
    }
    if (move) {
        note_stack(watch, move->to);
    }
    frame_note(frame, STYLE_PLAIN);
    for (size_t back = 2; back <= watch->played && back <= EARLIER_MOVES; back++) {
        narrate_move(history->narrator, &history->moves[watch->played - back], translate,
                     frame_note(frame, STYLE_FAINT));
    }
}

static void draw(struct watch *watch)
{
    const struct history *history = watch->history;
    struct frame *frame = &watch->frame;
    long long last_turn = turn_after(history, history->count);
    frame_begin(frame);
    frame->grid.move = watch->played > 0 ? &history->moves[watch->played - 1] : NULL;
    frame->focus = watch->played > 0 ? frame->grid.move->to : watch->position->pieces[0].at;
    frame->keys = watch->asking ? asking_keys : watch_keys;

    text_format(&frame->status, _("Turn %lld/%lld, move %zu/%zu"),
                (long long)turn_after(history, watch->played), last_turn, watch->played,
                history->count);
    if (watch->running || watch->speed != FIRST_SPEED) {
        text_add(&frame->status, watch->running ? "  >> " : "  || ");
        text_format(&frame->status, _("%d moves/s"), moves_a_second[watch->speed]);
    }
    if (watch->asking) {
        struct text *question = frame_note(frame, STYLE_KEY);
        text_format(question, _("Go to turn (1 to %lld):"), last_turn);
        text_format(question, " %.0d_", watch->typed); /* no digits at all for 0 */
    }
    note_moves(watch);
    frame_draw(frame);
}

static int tallest_stack(const struct history *history)
{
    int tallest = 1;
    for (size_t i = 0; i < history->count; i++) {
        for (int j = 0; j < history->moves[i].change_count; j++) {
            int height = history->moves[i].changes[j].after.level + 1;
            tallest = height > tallest ? height : tallest;
        }
    }
    return tallest;
}

malpan_status screen_watch(const struct history *history)
{
    struct watch watch = {
        .history = history, .position = position_copy(history->start), .speed = FIRST_SPEED};
    if (!watch.position) {
        return MALPAN_NO_MEMORY;
    }
    watch.frame.grid = (struct grid){.position = watch.position, .tallest = tallest_stack(history)};
    for (;;) {
        draw(&watch);
        bool running = watch.running && !watch.frame.shows_help;
        int key = terminal_key(running ? 1000 / moves_a_second[watch.speed] : WAIT_FOR_EVER);
        if (key == PRESS_QUIT) {
            break;
        }
        if (key == PRESS_NOTHING && running) {
            go_to_move(&watch, watch.played + 1);
            watch.running = watch.played < history->count;
        } else if (frame_filter_key(&watch.frame, key) != PRESS_NOTHING) {
            handle_key(&watch, key);
        }
    }
    frame_free(&watch.frame);
    malpan_position_free(watch.position);
    return MALPAN_OK;
}
