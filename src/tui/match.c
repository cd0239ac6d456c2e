/*
 * The user against the search. There is one thread of control: a search reports its progress many
 * times a second, and that is when the screen is drawn and the keys are read.
 */
#include "base/catalogue.h"
#include "tui/match_draw.h"
#include "tui/screen.h"
#include "tui/terminal.h"

/* Time to see one's own move before the reply. */
enum { REPLY_PAUSE_MS = 250 };

static const double redraw_seconds = 0.2;
static const double best_play_seconds = 1;

/* ---- Moves ---- */

static int64_t next_turn(const struct match *match)
{
    return (int64_t)match->history.count + 1;
}

static int legal_moves(const struct match *match, malpan_move moves[MAX_CHOICES])
{
    const malpan_position *position = match->history.end;
    return position->game->two_player->legal_moves(position, next_turn(match), moves);
}

/* The rules say who has won, by solving a game with no moves left. */
static malpan_status find_winner(struct match *match)
{
    struct history *history = &match->history;
    const malpan_game *game = history->end->game;
    return game->solve(history->end, &default_options, &history->result);
}

/* To be called whenever the position or the user's side has changed. */
static malpan_status begin_turn(struct match *match)
{
    malpan_move moves[MAX_CHOICES];
    match->has_hint = match->guessed = false;
    if (legal_moves(match, moves) == 0) {
        match->stage = STAGE_OVER;
        return find_winner(match);
    }
    match->stage = match->history.end->mover == match->side ? STAGE_YOUR_MOVE : STAGE_THEIR_MOVE;
    return MALPAN_OK;
}

static malpan_status make_move(struct match *match, malpan_move move)
{
    move.turn = next_turn(match);
    malpan_status status = history_add(&match->history, &move);
    return status == MALPAN_OK ? begin_turn(match) : status;
}

static malpan_status make_guess(struct match *match)
{
    malpan_position *position = match->history.end;
    malpan_status status =
        make_move(match, position->game->two_player->guess(position, next_turn(match)));
    match->guessed = true;
    return status;
}

static malpan_status step(struct match *match, enum direction direction)
{
    malpan_move moves[MAX_CHOICES];
    int count = legal_moves(match, moves);
    for (int i = 0; i < count; i++) {
        if (direction_between(moves[i].from, moves[i].to) == direction) {
            return make_move(match, moves[i]);
        }
    }
    match->remark = count > 0 ? _("That way is closed.") : NULL;
    return MALPAN_OK;
}

static malpan_status go_back_to(struct match *match, size_t count)
{
    struct history *history = &match->history;
    while (history->count > count) {
        move_undo(history->end, &history->moves[--history->count]);
    }
    return begin_turn(match);
}

/* Takes back the user's last move, and so the reply to it too. */
static malpan_status undo(struct match *match)
{
    for (size_t count = match->history.count; count > 0; count--) {
        if (match->history.moves[count - 1].piece == match->side) {
            return go_back_to(match, count - 1);
        }
    }
    match->remark = _("You have no move to take back.");
    return MALPAN_OK;
}

/* ---- Thinking ---- */

static enum direction direction_of(int key)
{
    return key == PRESS_UP      ? DIRECTION_UP
           : key == PRESS_DOWN  ? DIRECTION_DOWN
           : key == PRESS_LEFT  ? DIRECTION_LEFT
           : key == PRESS_RIGHT ? DIRECTION_RIGHT
                                : DIRECTION_NONE;
}

/* A stray key must not throw away minutes of the opponent's thought. */
static bool stops_search(const struct match *match, int key)
{
    if (match->stage == STAGE_YOUR_MOVE && (key == 'h' || direction_of(key) != DIRECTION_NONE)) {
        return true;
    }
    return key == PRESS_QUIT || key == PRESS_ESCAPE || key == 'u' || key == 'r' || key == 's' ||
           (key == PRESS_ENTER && match->stage == STAGE_THEIR_MOVE);
}

/* A short search never gets as far as the keys, so that those typed ahead wait for their turn. */
static bool poll_search(const malpan_result *so_far, void *user)
{
    struct match *match = user;
    match->so_far = *so_far;
    if (match->waiting_key != PRESS_NOTHING || so_far->seconds < redraw_seconds) {
        return match->waiting_key == PRESS_NOTHING;
    }
    match->thinking = true;
    int pressed = terminal_key(0);
    int key = frame_filter_key(&match->frame, pressed);
    if (stops_search(match, key)) {
        match->waiting_key = key;
        return false;
    }
    match->wants_hint ^= key == 'h';
    if (pressed != PRESS_NOTHING || so_far->seconds >= match->drawn_at + redraw_seconds) {
        match->drawn_at = so_far->seconds;
        match_draw(match);
    }
    return true;
}

static bool keep_first_move(const malpan_move *move, const malpan_position *after, void *user)
{
    (void)after;
    *(malpan_move *)user = *move;
    return false;
}

static malpan_status find_reply(struct match *match)
{
    const malpan_position *position = match->history.end;
    malpan_move moves[MAX_CHOICES];
    if (legal_moves(match, moves) == 1) {
        return make_move(match, moves[0]);
    }
    malpan_move best = {0};
    malpan_result result;
    malpan_status status =
        position->game->play(position, &match->options, &result, keep_first_move, &best);
    if (best.game) {
        return make_move(match, best);
    }
    if (status == MALPAN_TIME_LIMIT) {
        return make_guess(match);
    }
    return status == MALPAN_CANCELLED ? MALPAN_OK : status;
}

/* A hint that is stopped early still shows the bounds that it reached. */
static malpan_status find_hint(struct match *match)
{
    const malpan_position *position = match->history.end;
    malpan_status status =
        position->game->two_player->analyze(position, &match->options, &match->hint);
    match->has_hint = true;
    return status == MALPAN_CANCELLED || status == MALPAN_TIME_LIMIT ? MALPAN_OK : status;
}

/* Only for comparison, and so not worth a wait. */
static void find_best_play(struct match *match)
{
    malpan_options options = match->options;
    options.progress = NULL;
    options.time_limit = best_play_seconds;
    const malpan_position *start = match->history.start;
    match->best_play.proved = start->game->solve(start, &options, &match->best_play) == MALPAN_OK;
}

static malpan_status run_search(struct match *match)
{
    malpan_status status = MALPAN_OK;
    if (match->stage == STAGE_THEIR_MOVE) {
        terminal_pause(REPLY_PAUSE_MS);
        status = find_reply(match);
    } else {
        status = find_hint(match);
    }
    match->thinking = false;
    match->drawn_at = 0;
    return status;
}

/* ---- Keys ---- */

static malpan_status handle_key(struct match *match, int key)
{
    bool theirs = match->stage == STAGE_THEIR_MOVE || match->stage == STAGE_STOPPED;
    match->remark = NULL;
    switch (key) {
    case 'u':
    case PRESS_BACKSPACE:
        return undo(match);
    case 'r':
        return go_back_to(match, 0);
    case 's':
        match->side = match->side == PLAYER_A ? PLAYER_B : PLAYER_A;
        return begin_turn(match);
    case 'h':
        match->wants_hint = !match->wants_hint;
        match->has_hint &= match->hint.result.proved;
        return MALPAN_OK;
    case PRESS_ENTER:
        return theirs ? make_guess(match) : MALPAN_OK;
    case PRESS_ESCAPE:
        match->stage = theirs ? STAGE_STOPPED : match->stage;
        return MALPAN_OK;
    case ' ':
        match->stage = theirs ? STAGE_THEIR_MOVE : match->stage;
        return MALPAN_OK;
    default:
        return direction_of(key) == DIRECTION_NONE ? MALPAN_OK : step(match, direction_of(key));
    }
}

static bool needs_search(const struct match *match)
{
    return match->stage == STAGE_THEIR_MOVE ||
           (match->stage == STAGE_YOUR_MOVE && match->wants_hint && !match->has_hint);
}

static malpan_status run_match(struct match *match)
{
    malpan_status status = begin_turn(match);
    bool compared = false;
    while (status == MALPAN_OK) {
        int key = match->waiting_key;
        match->waiting_key = PRESS_NOTHING;
        if (key == PRESS_NOTHING) {
            match_draw(match);
            if (needs_search(match)) {
                status = run_search(match);
            } else if (match->stage == STAGE_OVER && !compared) {
                find_best_play(match);
                compared = true;
            } else {
                key = frame_filter_key(&match->frame, terminal_key(WAIT_FOR_EVER));
            }
        }
        if (key == PRESS_QUIT) {
            break;
        }
        if (key != PRESS_NOTHING) {
            status = handle_key(match, key);
        }
    }
    return status;
}

malpan_status screen_match(const malpan_position *start, int side, const malpan_options *options)
{
    struct match match = {.side = side, .options = *options};
    match.options.progress = poll_search;
    match.options.user = &match;
    malpan_status status = history_begin(&match.history, start);
    if (status == MALPAN_OK) {
        status = run_match(&match);
    }
    frame_free(&match.frame);
    history_free(&match.history);
    return status;
}
