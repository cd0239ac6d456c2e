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

struct style style_of(const malpan_game *game, quirk_set quirks)
{
    struct style style = {quirks, {-FIELD_STRIDE, FIELD_STRIDE, -1, 1}};
    if (!(quirks & OWN_AIMS)) {
        style.quirks |= game->two_player->has_winner ? PLAY_TO_WIN : A_HURRIES;
    }
    if (!game->two_player->may_share_tile && !(quirks & SHARING_ALLOWED)) {
        style.quirks |= SHARING_FORBIDDEN;
    }
    /* The order's number, written with digits of base 4, 3 and 2, says which steps to exchange. */
    int order = (int)(quirks >> ORDER_SHIFT);
    for (int i = 0; i < MAX_CHOICES; i++) {
        int other = i + order % (MAX_CHOICES - i);
        order /= MAX_CHOICES - i;
        int stride = style.strides[other];
        style.strides[other] = style.strides[i];
        style.strides[i] = stride;
    }
    return style;
}

int field_square(struct cell cell)
{
    return (cell.row + 1) * FIELD_STRIDE + cell.column + 1;
}

static uint64_t bit(int square)
{
    return (uint64_t)1 << square;
}

bool field_set_out(struct field *field, const malpan_position *position, quirk_set quirks)
{
    struct cell a = position->pieces[PLAYER_A].at;
    struct cell b = position->pieces[PLAYER_B].at;
    if (quirks & SWAPS_ROW_AND_COLUMN) {
        a = cell_at(a.column, a.row);
        b = cell_at(b.column, b.row);
    }
    *field = (struct field){.own = field_square(a), .other = field_square(b), .mover = PLAYER_A};
    for (int row = 0; row < position->rows; row++) {
        for (int column = 0; column < position->columns; column++) {
            if (ground_at(position, cell_at(row, column)) == GROUND_TILE) {
                field->tiles |= bit(field_square(cell_at(row, column)));
            }
        }
    }
    return on_board(position, a) && on_board(position, b);
}

struct field field_after(struct field field, int to)
{
    return (struct field){field.tiles & ~bit(field.own), field.other, to, 1 - field.mover};
}

/* The squares that the player to move may step onto. */
static uint64_t exits(quirk_set quirks, struct field field)
{
    uint64_t own = bit(field.own);
    if (!(field.tiles & own) && !(quirks & (NEVER_FALLS | FALLS_ONLY_IF_LEFT))) {
        return 0;
    }
    uint64_t around = own << 1 | own >> 1 | own << FIELD_STRIDE | own >> FIELD_STRIDE;
    return around & field.tiles & ~(quirks & SHARING_FORBIDDEN ? bit(field.other) : 0);
}

/* How much a player likes a game. */
static int worth(quirk_set quirks, int player, struct forecast game)
{
    if (quirks & PLAY_TO_WIN) {
        if (game.winner == player) {
            return WORTH_OF_A_WIN + (quirks & WINNER_PROLONGS ? game.length : -game.length);
        }
        return quirks & LOSER_HURRIES ? -game.length : game.length;
    }
    if (quirks & BOTH_HELP_A) {
        return (game.winner == PLAYER_A ? WORTH_OF_A_WIN : 0) + game.length;
    }
    bool hurries = quirks & (BOTH_HURRY | (player == PLAYER_A ? A_HURRIES : B_HURRIES));
    return hurries ? -game.length : game.length;
}

/* True if the program settles a position with a shared tile without searching it. */
static bool settle_sharing(quirk_set quirks, struct field field, uint64_t open,
                           struct forecast *forecast)
{
    if (quirks & SHARING_DECIDES && (open || !(quirks & TESTS_STUCK_FIRST))) {
        int winner = quirks & SHARING_LOSES_AT_ONCE ? 1 - field.mover : field.mover;
        *forecast = (struct forecast){quirks & SHARING_WINS_IN_ONE ? 1 : 0, winner, 0};
    } else if (quirks & FALLS_ONLY_IF_LEFT && !(quirks & NEVER_FALLS) && open) {
        *forecast = (struct forecast){1, field.mover, 0};
    } else {
        return false;
    }
    if (forecast->length > 0 && open) {
        forecast->to = __builtin_ctzll(open);
    }
    return true;
}

static struct forecast search(const struct style *style, struct field field, int favourite)
{
    uint64_t open = exits(style->quirks, field);
    struct forecast best = {0, 1 - field.mover, 0};
    if (field.own == field.other && settle_sharing(style->quirks, field, open, &best)) {
        return best;
    }
    int best_worth = -WORTH_OF_A_WIN;
    for (int i = 0; open; i++) {
        int to = field.own + style->strides[i];
        if (!(open & bit(to))) {
            continue;
        }
        open &= ~bit(to);
        struct forecast game = search(style, field_after(field, to), 0);
        game.length++;
        game.to = to;
        int game_worth = worth(style->quirks, field.mover, game);
        if (game_worth > best_worth || (game_worth == best_worth && to == favourite)) {
            best = game;
            best_worth = game_worth;
        }
        if (style->quirks & TAKES_FIRST_WIN && game.winner == field.mover) {
            break;
        }
    }
    return best;
}

struct forecast field_forecast(const struct style *style, struct field field, int favourite)
{
    if (!(style->quirks & EXPECTS_HELP)) {
        return search(style, field, favourite);
    }
    /* Each move is chosen for a game that the opponent then does not play. Moves that look alike
     * may turn out differently, so there is no room for a favourite. */
    struct style hope = *style;
    hope.quirks &= ~(quirk_set)OWN_AIMS;
    hope.quirks |= field.mover == PLAYER_A ? BOTH_HURRY : BOTH_PROLONG;
    struct forecast hoped = search(&hope, field, 0);
    if (!hoped.to) {
        return hoped;
    }
    struct forecast rest = field_forecast(style, field_after(field, hoped.to), 0);
    return (struct forecast){rest.length + 1, rest.winner, hoped.to};
}

int64_t duel_mistaken_answer(const malpan_position *position, quirk_set quirks)
{
    struct field field;
    if (!field_set_out(&field, position, quirks)) {
        return ANY_ANSWER;
    }
    if (quirks & SHARED_START_GIVES_ONE && field.own == field.other) {
        return 1;
    }
    struct style style = style_of(position->game, quirks);
    struct forecast game = field_forecast(&style, field, 0);
    if (quirks & NO_WIN_GIVES_ZERO && game.winner != PLAYER_A) {
        return 0;
    }
    return game.length + (quirks & COUNTS_ONE_MORE ? 1 : 0);
}
