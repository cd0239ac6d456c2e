/* The inputs that a program is tried on, each with the engine's answer. */
#ifndef MALPAN_TEACHING_SUITE_H
#define MALPAN_TEACHING_SUITE_H

#include "base/random.h"
#include "core/game.h"
#include "problem/case.h"

enum { CASE_NAME_SIZE = 48 };
#define RANDOM_CASE "random" /* the name of each */

struct game_case {
    malpan_position *position;
    int64_t expected;
    char name[CASE_NAME_SIZE]; /* "ends-in-turn-1000": ASCII, never translated */
    bool is_rare; /* stored for a fault that is no known mistake: see design_add_rare */
};

/* Start from {0}. The suite owns its positions. */
struct suite {
    struct game_case *cases;
    size_t count;
};

/* Solves the position and adds it. The suite takes the position, even on failure; NULL gives
 * MALPAN_NO_MEMORY. */
malpan_status suite_add(struct suite *suite, malpan_position *position, const char *name);

/* An input in which much happens: tiny unless `large`. NULL when memory runs out. */
malpan_position *draw_eventful(const malpan_game *game, bool large, struct random *random);

/* Adds `count` random cases within the contest's limits. Two calls with one `random` add what a
 * single call would, so cases can be drawn as they are needed. */
malpan_status suite_add_random(struct suite *suite, const malpan_game *game, struct random *random,
                               size_t count);

bool suite_has(const struct suite *suite, const malpan_position *position);

/* Adds the position as its game writes it, or else in the plain form, if that is another. */
void write_position(const malpan_position *position, bool plain, struct text *out);

malpan_status case_add_as_text(const struct game_case *solved, const char *name,
                               struct case_list *cases);
/* Adds the cases as text, frees them, and returns `status` unless that is good and memory runs out.
 */
malpan_status suite_move(struct suite *suite, malpan_status status, struct case_list *cases);
/* Of such a case. NULL when memory runs out. */
malpan_position *position_of_case(const malpan_game *game, const struct test_case *test);

/* Orders cases by the board, then by the pieces, then by the length of the game. */
int64_t case_size(const struct game_case *test);

void suite_free(struct suite *suite);

#endif
