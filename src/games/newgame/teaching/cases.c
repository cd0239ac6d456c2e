/* The designed suite of newgame1 and newgame2. */
#include <stdio.h>

#include "games/newgame/teaching/mistaken_rules.h"
#include "teaching/design.h"

extern const struct embedded_file newgame_stored[];

enum {
    SMALLEST = NEWGAME_CONTEST_MIN_SIDE,
    LARGEST = NEWGAME_CONTEST_MAX_SIDE,
    FEWEST = NEWGAME_CONTEST_MIN_PIECES,
    MOST = NEWGAME_CONTEST_MAX_PIECES
};

static struct game_recipe recipe_of(int side, int pieces, int red, int blue)
{
    return (struct game_recipe){side, side, pieces, red, blue, ANY};
}

/* ---- Each rule, and each pair of rules that can meet in one move ---- */

enum rule {
    ONTO_WHITE,
    ONTO_RED,
    MEETS_BLUE,
    MEETS_EDGE,
    STUCK,
    FROM_RED,
    FROM_BLUE,
    CARRIES,
    FROM_ABOVE,
    ONTO_STACK,
    ENDS,
    MAKES_FIVE,
    MAKES_SIX,
    RULE_COUNT
};

static const char *const rule_names[RULE_COUNT] = {
    "onto-white", "onto-red",   "meets-blue", "meets-edge", "stuck",      "from-red", "from-blue",
    "carries",    "from-above", "onto-stack", "ends",       "makes-five", "makes-six"};

/* For each piece and each rule, the rules that have applied with it in one of that piece's moves.
 */
struct rules_seen {
    unsigned with[MOST][RULE_COUNT];
    bool in_last_stack[MOST];
};

static unsigned rules_of(const malpan_move *move, const malpan_position *after)
{
    if (move->facts & NEWGAME_SKIPPED) {
        return 1U << FROM_ABOVE;
    }
    int height = 0;
    for (int piece = 0; piece < after->piece_count; piece++) {
        height += same_cell(after->pieces[piece].at, move->to);
    }
    const bool applies[RULE_COUNT] = {
        [ONTO_WHITE] = !(move->facts & (NEWGAME_STUCK | NEWGAME_ONTO_RED)),
        [ONTO_RED] = move->facts & NEWGAME_ONTO_RED,
        [MEETS_BLUE] = move->facts & NEWGAME_MEETS_BLUE,
        [MEETS_EDGE] = move->facts & NEWGAME_MEETS_EDGE,
        [STUCK] = move->facts & NEWGAME_STUCK,
        [FROM_RED] = ground_at(after, move->from) == GROUND_RED,
        [FROM_BLUE] = ground_at(after, move->from) == GROUND_BLUE,
        [CARRIES] = move->change_count > 1,
        [FROM_ABOVE] = move->changes[0].before.level > 0,
        [ONTO_STACK] = move->facts & NEWGAME_ONTO_STACK,
        [ENDS] = height >= ENDING_HEIGHT,
        [MAKES_FIVE] = height == 5,
        [MAKES_SIX] = height == 6,
    };
    unsigned rules = 0;
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        rules |= (unsigned)applies[rule] << rule;
    }
    return rules;
}

static bool note_rules(const malpan_move *move, const malpan_position *after, void *user)
{
    struct rules_seen *seen = user;
    unsigned rules = rules_of(move, after);
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        seen->with[move->piece][rule] |= rules >> rule & 1U ? rules : 0;
    }
    for (int piece = 0; rules >> ENDS & 1U && piece < after->piece_count; piece++) {
        seen->in_last_stack[piece] = same_cell(after->pieces[piece].at, move->to);
    }
    return true;
}

/* Adds the game for the first pair that it shows and that is still wanted. Only the pieces that
 * end the game count, since a slip with another may change no answer. */
static void add_for_a_pair(struct design *design, const malpan_position *position,
                           unsigned done[RULE_COUNT])
{
    struct rules_seen seen = {0};
    malpan_result result;
    design->status = design->game->play(position, &default_options, &result, note_rules, &seen);
    for (int second = RULE_COUNT - 1; second >= 0; second--) {
        unsigned wanted = 0;
        for (int piece = 0; piece < position->piece_count; piece++) {
            wanted |= seen.in_last_stack[piece] ? seen.with[piece][second] : 0;
        }
        wanted &= ~done[second];
        for (int first = 0; first <= second; first++) {
            if (wanted >> first & 1U) {
                done[second] |= 1U << first;
                design_add(design, position, 0, first == second ? "%s" : "%s+%s", rule_names[first],
                           rule_names[second]);
                return;
            }
        }
    }
}

static void add_rules(struct design *design)
{
    enum { DRAWS = 1500, LONGEST = 15 };
    unsigned done[RULE_COUNT] = {0};
    /* A tall stack matters for how it is made and put down, and not for where it came from. */
    done[MAKES_FIVE] = done[MAKES_SIX] = (1U << RULE_COUNT) - (1U << STUCK);
    for (int i = 0; i < DRAWS && design->status == MALPAN_OK; i++) {
        int pieces = i < DRAWS / 5 ? FEWEST + i % 2 : i < DRAWS / 2 ? 6 + i % 2 : MOST;
        malpan_position *position = design_draw(design, recipe_of(SMALLEST, pieces, 35, 20));
        int64_t answer = design_solve(design, position);
        if (answer > 0 && answer <= LONGEST) {
            add_for_a_pair(design, position, done);
        }
        malpan_position_free(position);
    }
}

/* ---- Edges and corners ---- */

/* Every piece runs along the top row, to both corners, and the board is turned to each side. */
static void add_edges(struct design *design, int side, int pieces)
{
    static const struct {
        int symmetry;
        const char *name;
    } edges[] = {
        {0, "top"}, {FLIP_ROWS, "bottom"}, {TRANSPOSE, "left"}, {FLIP_ROWS | TRANSPOSE, "right"}};
    for (size_t edge = 0; edge < COUNT_OF(edges) && design->status == MALPAN_OK;) {
        malpan_position *position = design_draw(design, recipe_of(side, pieces, 40, 0));
        for (int piece = 0; position && piece < pieces; piece++) {
            position->pieces[piece].at = cell_at(0, piece * (side - 1) / (pieces - 1));
            position->pieces[piece].direction =
                (uint8_t)random_between(&design->random, DIRECTION_RIGHT, DIRECTION_LEFT);
        }
        if (design_solve(design, position) >= (pieces == FEWEST ? side : 2)) {
            design_add(design, position, edges[edge].symmetry, "along-%s-edge", edges[edge].name);
            edge++;
        }
        malpan_position_free(position);
    }
}

/* ---- Sizes and lengths ---- */

static void add_sizes(struct design *design)
{
    char name[CASE_NAME_SIZE];
    for (int side = SMALLEST; side <= LARGEST; side++) {
        snprintf(name, sizeof name, "size-%d", side);
        for (int i = 0; i < (side == LARGEST ? 8 : 2); i++) {
            design_add_answer(design, recipe_of(side, MOST, 40, 5), 8, CONTEST_MAX_TURNS, name);
        }
    }
    for (int pieces = FEWEST; pieces < MOST; pieces++) {
        snprintf(name, sizeof name, "pieces-%d", pieces);
        design_add_answer(design, recipe_of(5, pieces, 40, 10), 8, CONTEST_MAX_TURNS, name);
    }
}

/* In a long game on a crowded board nearly any slip changes the answer. */
static void add_crowded(struct design *design)
{
    for (int i = 0; i < 32; i++) {
        design_add_answer(design, recipe_of(SMALLEST + 1 + i % 2, MOST, 40, 25), 12,
                          CONTEST_MAX_TURNS, "crowded");
    }
}

static void add_lengths(struct design *design)
{
    static const struct {
        int side, pieces, red, blue, least, most;
        const char *name;
    } rows[] = {
        {SMALLEST, 7, 30, 10, 1, 1, "ends-in-turn-1"},
        {SMALLEST, MOST, 30, 10, 1, 1, "ends-in-turn-1"},
        {SMALLEST, 6, 30, 10, 2, 2, "ends-in-turn-2"},
        {7, MOST, 40, 5, 20, 49, "ends-after-turn-20"},
        {8, MOST, 40, 5, 50, 127, "ends-after-turn-50"},
        {SMALLEST, 6, 0, 0, 2, CONTEST_MAX_TURNS, "all-white"},
        {SMALLEST, 6, 100, 0, 2, CONTEST_MAX_TURNS, "all-red"},
        {SMALLEST, FEWEST, 0, 100, -1, -1, "all-blue"},
        {LARGEST, MOST, 0, 0, 2, CONTEST_MAX_TURNS, "all-white"},
        {LARGEST, MOST, 100, 0, 2, CONTEST_MAX_TURNS, "all-red"},
        {LARGEST, MOST, 0, 100, -1, -1, "all-blue"},
        {SMALLEST, FEWEST, 30, 10, -1, -1, "never-ends"},
        {SMALLEST, MOST, 30, 30, -1, -1, "never-ends"},
        {6, MOST, 30, 20, -1, -1, "never-ends"},
        {LARGEST, FEWEST, 30, 10, -1, -1, "never-ends"},
        {LARGEST, MOST, 40, 5, -1, -1, "never-ends"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        design_add_answer(design,
                          recipe_of(rows[i].side, rows[i].pieces, rows[i].red, rows[i].blue),
                          rows[i].least, rows[i].most, rows[i].name);
    }
}

void newgame_design(struct design *design)
{
    add_rules(design);
    design_add_stored(design, newgame_stored);
    design_add_for_mistakes_except(design, RED_OF_CELL_LEFT | MISSES_LAST_LINES | LEAVES_BOARD |
                                               LOSES_CARRIED);
    add_edges(design, SMALLEST, FEWEST);
    add_edges(design, LARGEST, FEWEST);
    add_edges(design, LARGEST, MOST);
    add_sizes(design);
    add_crowded(design);
    add_lengths(design);
    design_add_rare(design, newgame_stored);
}
