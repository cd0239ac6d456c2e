/*
 * Tools for writing a designed suite. After a failure they all do nothing, so a design looks at
 * `status` once, at its end.
 */
#ifndef MALPAN_TEACHING_DESIGN_H
#define MALPAN_TEACHING_DESIGN_H

#include "base/embedded.h"
#include "teaching/suite.h"
#include "teaching/teaching.h"

struct design {
    struct suite *suite;
    const malpan_game *game;
    struct random random; /* always starts the same, so the suite does */
    malpan_status status;
};

/* Fills an empty suite with the game's designed cases, smallest first. They are always the same,
 * and all within the contest's limits. */
malpan_status design_suite(struct suite *suite, const malpan_game *game);

/* Adds a copy of the position, turned by `symmetry`, unless the suite has that already. */
__attribute__((format(printf, 4, 5))) void design_add(struct design *design,
                                                      const malpan_position *position, int symmetry,
                                                      const char *name, ...);

/* These return NULL after a failure. Free what they return. */
malpan_position *design_draw(struct design *design, struct game_recipe recipe);
malpan_position *design_read(struct design *design, const char *input);

/* The engine's answer, or -1 after a failure. */
int64_t design_solve(struct design *design, const malpan_position *position);

/* Adds the first input of the recipe to have an answer from `least` to `most`, if one turns up. */
void design_add_answer(struct design *design, struct game_recipe recipe, int64_t least,
                       int64_t most, const char *name);

/* Adds the game's stored inputs, which took long to find. Each is a file GAME/NAME.txt, whose first
 * line is the command that makes the input below it. */
void design_add_stored(struct design *design, const struct embedded_file *files);

/* The same for the files GAME/rare/NAME.txt, whose first line says what each is for. These are for
 * faults that hardly any random input shows. They stay out of the core of a written set, so that a
 * new one changes none of its files. */
void design_add_rare(struct design *design, const struct embedded_file *files);

/* Adds small inputs until every form of every known mistake fails at least twice. */
void design_add_for_mistakes(struct design *design);

/* The same, but for the forms with any of these quirks, which the suite's other cases catch. */
void design_add_for_mistakes_except(struct design *design, quirk_set caught_anyway);

#endif
