/*
 * Tools for writing a designed suite. After a failure they all do nothing, so a design looks at
 * `status` once, at its end.
 */
#ifndef MALPAN_CHECK_SUITE_DESIGN_H
#define MALPAN_CHECK_SUITE_DESIGN_H

#include "check/suite/family.h"

struct design {
    struct suite *suite;
    const malpan_game *game;
    struct random random; /* always starts the same, so the suite does */
    malpan_status status;
};

/* Adds a copy of the position, turned by `symmetry`, unless the suite has that already. */
__attribute__((format(printf, 4, 5))) void design_add(struct design *design,
                                                      const malpan_position *position, int symmetry,
                                                      const char *name, ...);

/* These return NULL after a failure. Free what they return. */
malpan_position *design_draw(struct design *design, struct recipe recipe);
malpan_position *design_read(struct design *design, const char *input);

/* The engine's answer, or -1 after a failure. */
int64_t design_solve(struct design *design, const malpan_position *position);

/* Adds the first input of the recipe to have an answer from `least` to `most`, if one turns up. */
void design_add_answer(struct design *design, struct recipe recipe, int64_t least, int64_t most,
                       const char *name);

/* Adds the game's stored inputs, which took long to find. */
void design_add_stored(struct design *design);

/* Adds small inputs until every form of every known mistake fails at least twice. */
void design_add_witnesses(struct design *design);

/* The files in stored/, then a row of NULLs. The build writes this table. A file's first line is
 * the command that makes the input below it. */
struct stored_input {
    const char *game, *name;
    const unsigned char *text;
};
extern const struct stored_input stored_inputs[];

#endif
