/*
 * A plain search of the two-player games, with a branch for every quirk. It prunes nothing, since
 * mistaken players need not want opposite things, and the contest's boards are small.
 */
#include "games/duel/teaching/mistaken_rules.h"

enum {
    OWN_AIMS = PLAY_TO_WIN | A_HURRIES | B_HURRIES | BOTH_HURRY | BOTH_PROLONG | BOTH_HELP_A,
    SHARING_DECIDES = SHARING_WINS_AT_ONCE | SHARING_LOSES_AT_ONCE | SHARING_WINS_IN_ONE,
    WORTH_OF_A_WIN = 1000 /* more than any length */
};

struct strategy strategy_of(const malpan_game *game, quirk_set quirks)
{
    struct strategy strategy = {quirks, {-ROW_STRIDE, ROW_STRIDE, -1, 1}};
    if (!(quirks & OWN_AIMS)) {
        strategy.quirks |= game->two_player->has_winner ? PLAY_TO_WIN : A_HURRIES;
    }
    if (!game->two_player->may_share_tile && !(quirks & SHARING_ALLOWED)) {
        strategy.quirks |= SHARING_FORBIDDEN;
    }
    /* The order's number, written with digits of base 4, 3 and 2, says which steps to exchange. */
    int order = (int)(quirks >> ORDER_SHIFT);
    for (int i = 0; i < MAX_CHOICES; i++) {
        int other = i + order % (MAX_CHOICES - i);
        order /= MAX_CHOICES - i;
        int stride = strategy.strides[other];
        strategy.strides[other] = strategy.strides[i];
        strategy.strides[i] = stride;
    }
    return strategy;
}

int mistaken_duel_square(struct cell cell)
{
    return (cell.row + 1) * ROW_STRIDE + cell.column + 1;
}

static uint64_t bit(int square)
{
    return (uint64_t)1 << square;
}

bool mistaken_duel_set_out(struct mistaken_duel *state, const malpan_position *position,
                           quirk_set quirks)
{
    struct cell a = position->pieces[PLAYER_A].at;
    struct cell b = position->pieces[PLAYER_B].at;
    if (quirks & SWAPS_ROW_AND_COLUMN) {
        a = cell_at(a.column, a.row);
        b = cell_at(b.column, b.row);
    }
    int squares[] = {mistaken_duel_square(a), mistaken_duel_square(b)};
    int mover = position->mover;
    *state =
        (struct mistaken_duel){.own = squares[mover], .other = squares[1 - mover], .mover = mover};
    for (int row = 0; row < position->rows; row++) {
        for (int column = 0; column < position->columns; column++) {
            if (ground_at(position, cell_at(row, column)) == GROUND_TILE) {
                state->tiles |= bit(mistaken_duel_square(cell_at(row, column)));
            }
        }
    }
    return on_board(position, a) && on_board(position, b);
}

struct mistaken_duel mistaken_duel_after(struct mistaken_duel state, int to)
{
    return (struct mistaken_duel){state.tiles & ~bit(state.own), state.other, to, 1 - state.mover};
}

/* The squares that the player to move may step onto. */
static uint64_t exits(quirk_set quirks, struct mistaken_duel state)
{
    uint64_t own = bit(state.own);
    if (!(state.tiles & own) && !(quirks & (NEVER_FALLS | FALLS_ONLY_IF_LEFT))) {
        return 0;
    }
    uint64_t around = own << 1 | own >> 1 | own << ROW_STRIDE | own >> ROW_STRIDE;
    return around & state.tiles & ~(quirks & SHARING_FORBIDDEN ? bit(state.other) : 0);
}

/* How much a player likes a game. */
static int worth(quirk_set quirks, int player, struct prediction game)
{
    if (quirks & PLAY_TO_WIN) {
        if (game.winner == player) {
            return WORTH_OF_A_WIN + (quirks & WINNER_PROLONGS ? game.length : -game.length);
        }
        return quirks & LOSER_HURRIES ? -game.length : game.length;
    }
    if (quirks & BOTH_HELP_A) {
        if (game.winner == PLAYER_A) {
            return WORTH_OF_A_WIN + (quirks & A_WINS_SOONEST ? -game.length : game.length);
        }
        return quirks & A_LOSES_SOONEST ? -game.length : game.length;
    }
    bool hurries = quirks & (BOTH_HURRY | (player == PLAYER_A ? A_HURRIES : B_HURRIES));
    return hurries ? -game.length : game.length;
}

/* True if the program settles a position with a shared tile without searching it. */
static bool settle_sharing(quirk_set quirks, struct mistaken_duel state, uint64_t open,
                           struct prediction *prediction)
{
    if (quirks & SHARING_DECIDES && (open || !(quirks & TESTS_STUCK_FIRST))) {
        int winner = quirks & SHARING_LOSES_AT_ONCE ? 1 - state.mover : state.mover;
        *prediction = (struct prediction){quirks & SHARING_WINS_IN_ONE ? 1 : 0, winner, 0};
    } else if (quirks & FALLS_ONLY_IF_LEFT && !(quirks & NEVER_FALLS) && open) {
        *prediction = (struct prediction){1, state.mover, 0};
    } else {
        return false;
    }
    if (prediction->length > 0 && open) {
        prediction->to = __builtin_ctzll(open);
    }
    return true;
}

static struct prediction search(const struct strategy *strategy, struct mistaken_duel state,
                                int preferred)
{
    uint64_t open = exits(strategy->quirks, state);
    struct prediction best = {0, 1 - state.mover, 0};
    if (state.own == state.other && settle_sharing(strategy->quirks, state, open, &best)) {
        return best;
    }
    int best_worth = -WORTH_OF_A_WIN;
    for (int i = 0; open; i++) {
        int to = state.own + strategy->strides[i];
        if (!(open & bit(to))) {
            continue;
        }
        open &= ~bit(to);
        struct prediction game = search(strategy, mistaken_duel_after(state, to), 0);
        game.length++;
        game.to = to;
        int game_worth = worth(strategy->quirks, state.mover, game);
        bool overwrites = strategy->quirks & KEEPS_LAST_LOSS && best.winner != state.mover;
        if (game_worth == best_worth ? to == preferred : game_worth > best_worth || overwrites) {
            best = game;
            best_worth = game_worth;
        }
        if (strategy->quirks & TAKES_FIRST_WIN && game.winner == state.mover) {
            break;
        }
    }
    return best;
}

/* A search on one board, to which no tile is ever put back. It stops short of the move to `until`,
 * which may be 0, and leaves in state->tiles what remains. */
static struct prediction search_and_lose_tiles(const struct strategy *strategy,
                                               struct mistaken_duel *state, int preferred,
                                               int until)
{
    quirk_set quirks = strategy->quirks;
    uint64_t open = exits(quirks, *state);
    struct prediction best = {0, 1 - state->mover, 0};
    if (state->own == state->other && settle_sharing(quirks, *state, open, &best)) {
        return best;
    }
    int best_worth = -WORTH_OF_A_WIN;
    for (int i = 0; i < MAX_CHOICES && state->own + strategy->strides[i] != until; i++) {
        int to = state->own + strategy->strides[i];
        if (!(open & state->tiles & bit(to))) {
            continue;
        }
        struct mistaken_duel next = mistaken_duel_after(*state, to);
        struct prediction game = search_and_lose_tiles(strategy, &next, 0, 0);
        state->tiles = next.tiles;
        game.length++;
        game.to = to;
        int game_worth = worth(quirks, state->mover, game);
        if (game_worth > best_worth || (game_worth == best_worth && to == preferred)) {
            best = game;
            best_worth = game_worth;
        }
    }
    return best;
}

struct mistaken_duel mistaken_duel_follow(const struct strategy *strategy,
                                          struct mistaken_duel state, int to)
{
    if (strategy->quirks & NEVER_RESTORES) {
        search_and_lose_tiles(strategy, &state, 0, to);
    }
    return mistaken_duel_after(state, to);
}

struct prediction mistaken_duel_predict(const struct strategy *strategy, struct mistaken_duel state,
                                        int preferred)
{
    if (strategy->quirks & NEVER_RESTORES) {
        return search_and_lose_tiles(strategy, &state, preferred, 0);
    }
    if (!(strategy->quirks & EXPECTS_HELP)) {
        return search(strategy, state, preferred);
    }
    /* Each move is chosen for a game that the opponent then does not play. Moves that look alike
     * may turn out differently, so there is no room for a preference. */
    struct strategy hope = *strategy;
    hope.quirks &= ~(quirk_set)OWN_AIMS;
    hope.quirks |= state.mover == PLAYER_A ? BOTH_HURRY : BOTH_PROLONG;
    struct prediction hoped = search(&hope, state, 0);
    if (!hoped.to) {
        return hoped;
    }
    struct prediction rest =
        mistaken_duel_predict(strategy, mistaken_duel_after(state, hoped.to), 0);
    return (struct prediction){rest.length + 1, rest.winner, hoped.to};
}

static int count_moves(quirk_set quirks, int length)
{
    if (quirks & (COUNTS_ROUNDS_BEGUN | COUNTS_WHOLE_ROUNDS)) {
        return (length + (quirks & COUNTS_ROUNDS_BEGUN ? 1 : 0)) / 2;
    }
    if (quirks & COUNTS_TWICE) {
        return 2 * length;
    }
    return length + (quirks & COUNTS_ONE_MORE ? 1 : 0);
}

int64_t duel_mistaken_answer(const malpan_position *position, quirk_set quirks)
{
    struct mistaken_duel state;
    if (!mistaken_duel_set_out(&state, position, quirks)) {
        return ANY_ANSWER;
    }
    if (quirks & SHARED_START_GIVES_ONE && state.own == state.other) {
        return 1;
    }
    struct strategy strategy = strategy_of(position->game, quirks);
    if (quirks & DROPS_RESULT) {
        return exits(strategy.quirks, state) ? 1 : 0;
    }
    struct prediction game = mistaken_duel_predict(&strategy, state, 0);
    if (quirks & NO_WIN_GIVES_ZERO && game.winner != PLAYER_A) {
        return 0;
    }
    return count_moves(quirks, game.length);
}

bool duel_mistaken_value(const malpan_position *position, quirk_set quirks, malpan_result *value)
{
    struct mistaken_duel state;
    if (quirks & (SWAPS_ROW_AND_COLUMN | DROPS_RESULT) ||
        !mistaken_duel_set_out(&state, position, quirks)) {
        return false;
    }
    struct strategy strategy = strategy_of(position->game, quirks);
    struct prediction game = mistaken_duel_predict(&strategy, state, 0);
    /* Rounds are counted from the start of the game, so only its root has them. */
    *value = (malpan_result){
        .proved = true,
        .answer = count_moves(quirks & (COUNTS_ONE_MORE | COUNTS_TWICE), game.length)};
    if (position->game->two_player->has_winner) {
        value->winner = duel_player_name(game.winner);
    }
    return true;
}
