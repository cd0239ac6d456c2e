/* The designed suite of platforms and landgrab. */
#include <stdio.h>
#include <string.h>

#include "games/duel/teaching/mistaken_rules.h"
#include "teaching/design.h"

extern const struct embedded_file duel_stored[];

enum { LARGEST = DUEL_CONTEST_MAX_SIDE };

/* Sets of symmetries, one bit each. */
enum {
    AS_DRAWN = 1,
    BOTH_WAYS = AS_DRAWN | 1 << TRANSPOSE,
    /* What runs left to right along the top row runs round the board clockwise. */
    EACH_SIDE = AS_DRAWN | 1 << (FLIP_ROWS | FLIP_COLUMNS) | 1 << (FLIP_ROWS | TRANSPOSE) |
                1 << (FLIP_COLUMNS | TRANSPOSE)
};

/* A * is a shared start, which landgrab goes without. */
static const struct drawn_case {
    const char *name, *picture;
    unsigned symmetries;
} drawn_cases[] = {
    {"one-tile", "*", AS_DRAWN},
    {"two-tiles", "AB", EACH_SIDE},
    {"shared-start", "*.", EACH_SIDE},
    {"shared-start", "...\n.*.\n...", AS_DRAWN},
    {"shared-start-stuck", "*#\n#.", AS_DRAWN},
    {"shared-start-stuck", ".#.\n#*#\n.#.", AS_DRAWN},
    {"shared-start-stuck", ".....\n.....\n.....\n....#\n...#*", AS_DRAWN},
    {"shared-start", ".....\n.....\n..*..\n.....\n.....", AS_DRAWN},
    {"a-stuck", "A#B.", BOTH_WAYS},
    {"b-stuck", ".A#B", BOTH_WAYS},
    {"no-diagonal-steps", "B#.\n#A#\n.#.", AS_DRAWN},
    {"no-steps-round-the-edge", "A#.\n###\n.#B", EACH_SIDE},
    {"no-steps-into-the-next-row", "B#A\n.##", AS_DRAWN},
    {"only-step-is-onto-opponent", "AB.", EACH_SIDE},
    {"opponent-has-no-way-out", ".AB", BOTH_WAYS},
    {"players-meet", "A.B", BOTH_WAYS},
    {"players-meet", "A..B", BOTH_WAYS},
    {"players-meet", ".A.B.", AS_DRAWN},
    {"apart-equal-paths", "A..\n###\nB..", AS_DRAWN},
    {"apart-a-longer", "A...\n####\nB..#", AS_DRAWN},
    {"apart-b-longer", "A..#\n####\nB...", AS_DRAWN},
    {"apart-with-choices", ".A...\n#####\n..B..", AS_DRAWN},
    {"apart-in-rooms", "A....\n.....\n#####\n.....\n....B", BOTH_WAYS},
    {"along-the-edge", "A...B\n#####\n#####\n#####\n#####", EACH_SIDE},
    {"along-the-edge", "A....\n####.\n.###.\n.####\n....B", EACH_SIDE},
    {"round-the-rim", "A....\n.###.\n.###.\n.###.\n....B", AS_DRAWN},
    {"round-the-rim", "..A..\n.###.\n.###.\n.###.\n...B.", BOTH_WAYS},
    {"spiral", "A....\n####.\nB..#.\n.###.\n.....", AS_DRAWN},
    {"largest-sides", ".....\n.....\nA...B\n.....\n.....", AS_DRAWN},
    {"largest-neighbours", ".....\n.....\n.....\n.....\n...BA", AS_DRAWN},
    {"largest-centre", "....B\n.....\n..A..\n.....\n.....", AS_DRAWN},
    {"largest-corners", "B...A\n.....\n.....\n.....\n.....", AS_DRAWN},
};

static void add_drawn_cases(struct design *design)
{
    for (const struct drawn_case *drawn = drawn_cases; drawn < drawn_cases + COUNT_OF(drawn_cases);
         drawn++) {
        if (strchr(drawn->picture, '*') && !design->game->two_player->may_share_tile) {
            continue;
        }
        malpan_position *position = design_read(design, drawn->picture);
        for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            if (drawn->symmetries >> symmetry & 1U) {
                design_add(design, position, symmetry, "%s", drawn->name);
            }
        }
        malpan_position_free(position);
    }
}

static struct game_recipe recipe_of(int rows, int columns, int holes)
{
    return (struct game_recipe){rows, columns, ANY, ANY, ANY, holes};
}

/* Each shape of board full, from corner to corner, and with holes and other starts. */
static void add_shape(struct design *design, int rows, int columns)
{
    malpan_position *full = design_draw(design, recipe_of(rows, columns, 0));
    if (full) {
        full->pieces[PLAYER_A].at = cell_at(0, 0);
        full->pieces[PLAYER_B].at = cell_at(rows - 1, columns - 1);
    }
    design_add(design, full, 0, "full-%dx%d", rows, columns);
    malpan_position_free(full);

    char name[CASE_NAME_SIZE];
    snprintf(name, sizeof name, "size-%dx%d", rows, columns);
    int cells = rows * columns;
    for (int i = 0; i < (cells >= 12 ? 3 : cells >= 4); i++) {
        design_add_answer(design, recipe_of(rows, columns, 15), cells / 3, cells, name);
    }
}

/* Every length that a board with holes readily has. */
static void add_lengths(struct design *design)
{
    enum { LONGEST = 17 };
    bool done[LONGEST + 1] = {false};
    for (int i = 0; i < 150 && design->status == MALPAN_OK; i++) {
        malpan_position *position = design_draw(design, recipe_of(LARGEST, LARGEST, 20));
        int64_t answer = design_solve(design, position);
        if (answer >= 0 && answer <= LONGEST && !done[answer]) {
            done[answer] = true;
            design_add(design, position, 0, "length-%d", (int)answer);
        }
        malpan_position_free(position);
    }
}

/* Middling boards, on which a wrong choice of move is likeliest to change the length. */
static void fill_with_contested(struct design *design)
{
    enum { SUITE_SIZE = 165 };
    for (int i = 0; design->suite->count < SUITE_SIZE && design->status == MALPAN_OK; i++) {
        struct game_recipe recipe = recipe_of(3 + i % 2, 3 + i / 2 % 3, 15);
        design_add_answer(design, i % 5 ? recipe : recipe_of(LARGEST, 4, 20), 5, DUEL_MAX_MOVES,
                          "contested");
    }
}

void duel_design(struct design *design)
{
    /* While the suite is empty, so that each mistake meets an input that is small. */
    design_add_for_mistakes_except(design, KEEPS_LAST_LOSS | A_WINS_SOONEST | A_LOSES_SOONEST |
                                               COUNTS_ROUNDS_BEGUN | COUNTS_WHOLE_ROUNDS |
                                               COUNTS_TWICE | NEVER_RESTORES | DROPS_RESULT);
    add_drawn_cases(design);
    for (int rows = 1; rows <= LARGEST; rows++) {
        for (int columns = rows == 1 ? 2 : 1; columns <= LARGEST; columns++) {
            add_shape(design, rows, columns);
        }
    }
    add_lengths(design);
    fill_with_contested(design);
    design_add_rare(design, duel_stored);
}
