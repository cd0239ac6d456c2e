/* All that a checker knows of what is to be solved: a folder of cases, or one of the games. */
#ifndef MALPAN_PROBLEM_PROBLEM_H
#define MALPAN_PROBLEM_PROBLEM_H

#include "base/random.h"
#include "base/signature.h"
#include "malpan.h"
#include "problem/compare.h"
#include "problem/materials.h"

/* In the order in which they are run. */
enum case_origin { FROM_LAST_CHECK, FROM_USER, FROM_DESIGN, FROM_RANDOM, ORIGIN_COUNT };

/* Many checks may share one, once it has all the cases that they need. */
struct problem {
    const char *name;
    const malpan_game *game; /* NULL for a folder. It is for the hooks, and for showing a report */
    struct case_list cases[ORIGIN_COUNT];

    bool has_numbers;       /* each answer is one whole number, and blank space does not count */
    bool takes_function;    /* each input is its arguments: see problem/arguments.h */
    const char *parameters; /* of that function, as "n, edges", if they are known */
    const struct signature *signature; /* NULL if only the cases show it */
    struct leeway leeway;
    const char *constants; /* the numbers in its rules, where no reference shows them; or NULL */
    bool is_shallow;       /* no right solution recurses deeply */
    double least_seconds;  /* that a solution gets for a case, whatever its language */
    double judge_seconds;  /* that a judge is known to have given C for one; or 0 */
    int64_t least_memory;  /* that a solution gets, in bytes */
    int64_t output_limit;  /* by default, for a whole program */

    struct materials materials; /* of a folder, from which a check makes cases for itself */

    /* A game's way of making them. */
    const struct case_source *source;
    int64_t seed;
    struct random random; /* for the source */

    const struct extras *extras; /* never NULL */
};

enum draw { DRAW_SMALL, DRAW_LARGE, DRAW_ANY };

/* New cases with their answers, and smaller ones. */
struct case_source {
    /* Makes the designed cases, and random ones up to that count, unless they are there already. */
    malpan_status (*fill)(struct problem *problem, size_t random_count);
    malpan_status (*draw)(const struct problem *problem, enum draw kind, struct random *random,
                          struct case_list *cases);

    /* A shrinker adds a few cases that are smaller than a failing one, or none at its end. It is
     * then told the place among them of the first that fails, or else their number. */
    void *(*new_shrinker)(const struct problem *problem, const struct test_case *failing);
    malpan_status (*propose)(void *shrinker, struct case_list *cases);
    void (*accept)(void *shrinker, size_t first_failing);
    void (*free_shrinker)(void *shrinker);
};

/* Its solutions are all functions, and its answers any values. A game that takes a function takes
 * a whole program too. */
static inline bool has_values(const struct problem *problem)
{
    return problem->takes_function && !problem->has_numbers;
}

static inline malpan_status problem_fill(struct problem *problem, size_t random_count)
{
    return problem->source ? problem->source->fill(problem, random_count) : MALPAN_OK;
}

static inline void problem_free(struct problem *problem)
{
    for (int origin = 0; origin < ORIGIN_COUNT; origin++) {
        case_list_cut(&problem->cases[origin], 0);
    }
    materials_free(&problem->materials);
}

#endif
