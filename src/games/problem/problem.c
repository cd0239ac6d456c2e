#include "games/problem/problem.h"

#include <stdlib.h>

#include "base/run.h"
#include "games/games.h"
#include "games/problem/diagnose.h"
#include "games/problem/probes.h"
#include "teaching/design.h"
#include "teaching/mistakes.h"
#include "teaching/shrink.h"

/* ---- New cases ---- */

static malpan_status fill(struct problem *problem, size_t random_count)
{
    struct case_list *designed = &problem->cases[FROM_DESIGN];
    struct case_list *random = &problem->cases[FROM_RANDOM];
    struct suite suite = {0};
    malpan_status status = MALPAN_OK;
    if (designed->count == 0) {
        status = suite_move(&suite, design_suite(&suite, problem->game), designed);
    }
    if (status == MALPAN_OK && random->count < random_count) {
        status =
            suite_add_random(&suite, problem->game, &problem->random, random_count - random->count);
        status = suite_move(&suite, status, random);
    }
    return status;
}

static malpan_status draw(const struct problem *problem, enum draw kind, struct random *random,
                          struct case_list *cases)
{
    const malpan_game *game = problem->game;
    struct suite suite = {0};
    malpan_status status =
        kind == DRAW_ANY ? suite_add_random(&suite, game, random, 1)
                         : suite_add(&suite, draw_eventful(game, kind == DRAW_LARGE, random), "");
    return suite_move(&suite, status, cases);
}

/* ---- Smaller cases ---- */

static void free_shrinker(void *shrinker)
{
    shrinker_free(shrinker);
    free(shrinker);
}

static struct shrinker *begin_shrinking(const struct problem *problem,
                                        const struct test_case *failing, int guesses)
{
    malpan_position *position = position_of_case(problem->game, failing);
    struct shrinker *shrinker = position ? malloc(sizeof *shrinker) : NULL;
    if (shrinker && shrinker_begin(shrinker, position, strtoll(failing->answer, NULL, 10),
                                   guesses) != MALPAN_OK) {
        free_shrinker(shrinker);
        shrinker = NULL;
    }
    malpan_position_free(position);
    return shrinker;
}

static void *new_shrinker(const struct problem *problem, const struct test_case *failing)
{
    return begin_shrinking(problem, failing, PROGRAM_GUESSES);
}

static malpan_status propose(void *state, struct case_list *cases)
{
    struct shrinker *shrinker = state;
    malpan_status status = shrinker_propose(shrinker, MOST_PROPOSALS);
    for (size_t i = 0; i < shrinker->proposals.count && status == MALPAN_OK; i++) {
        status = case_add_as_text(&shrinker->proposals.cases[i], "", cases);
    }
    return status;
}

static void accept(void *shrinker, size_t first_failing)
{
    shrinker_accept(shrinker, first_failing);
}

static bool shows_mistake(const void *quirks, const struct game_case *test)
{
    return mistake_shows(test->position, *(const quirk_set *)quirks, test->expected);
}

static malpan_status shrink_by_mistake(const struct problem *problem,
                                       const struct diagnosis *diagnosis,
                                       const struct test_case *failing, struct case_list *cases)
{
    struct shrinker *shrinker = begin_shrinking(problem, failing, MISTAKE_GUESSES);
    if (!shrinker) {
        return MALPAN_NO_MEMORY;
    }
    malpan_status status = MALPAN_OK;
    if (mistaken_answer(shrinker->best.position, diagnosis->quirks) != ANY_ANSWER) {
        status = shrinker_finish(shrinker, shows_mistake, &diagnosis->quirks);
        status = status == MALPAN_OK ? case_add_as_text(&shrinker->best, "", cases) : status;
    }
    free_shrinker(shrinker);
    return status;
}

/* ---- Traits, and other games ---- */

static uint64_t traits_of(const struct problem *problem, const struct test_case *test)
{
    const struct teaching *teaching = problem->game->teaching;
    malpan_position *position = teaching->traits_of ? position_of_case(problem->game, test) : NULL;
    uint64_t traits = position ? teaching->traits_of(position) : 0;
    malpan_position_free(position);
    return traits;
}

static const char *describe_trait(const struct problem *problem, int trait)
{
    return problem->game->teaching->traits[trait];
}

static bool looks_like(const malpan_game *game, const char *source)
{
    return game->teaching->mix_up.fits && game->teaching->mix_up.fits(source);
}

static struct note suspect_mix_up(const struct problem *problem, const char *source)
{
    for (const malpan_game *const *game = all_games; *game && !looks_like(problem->game, source);
         game++) {
        if (looks_like(*game, source)) {
            return (struct note){(*game)->teaching->mix_up.id,
                                 .sentence = (*game)->teaching->mix_up.sentence};
        }
    }
    return (struct note){0};
}

static malpan_status add_mix_up_cases(const struct problem *problem, const char *source,
                                      struct case_list *cases)
{
    enum { OF_EACH_GAME = 8 };
    struct suite suite = {0};
    malpan_status status = MALPAN_OK;
    for (const malpan_game *const *game = all_games; *game && status == MALPAN_OK; game++) {
        if ((*game)->teaching != problem->game->teaching && looks_like(*game, source)) {
            status = suite_add_random(&suite, *game, &(struct random){1}, OF_EACH_GAME);
        }
    }
    return suite_move(&suite, status, cases);
}

struct problem problem_of_game(const malpan_game *game, int64_t seed)
{
    static const struct case_source source = {fill,    draw,   new_shrinker,
                                              propose, accept, free_shrinker};
    static const struct diagnosing diagnosing = {
        diagnoser_new,  diagnoser_observe,      diagnoser_next,   diagnoser_allows_crash,
        diagnoser_free, diagnosis_accounts_for, shrink_by_mistake};
    static const struct extras extras = {&diagnosing,    {&variables_probe, &minimax_probe},
                                         traits_of,      describe_trait,
                                         suspect_mix_up, add_mix_up_cases};
    return (struct problem){.name = game->name,
                            .game = game,
                            .has_numbers = true,
                            .takes_function = game->teaching->signature,
                            .parameters = game->teaching->parameters,
                            .signature = game->teaching->signature,
                            .constants = game->teaching->constants,
                            .is_shallow = true,
                            .least_seconds = game->teaching->least_seconds,
                            .judge_seconds = game->teaching->judge_seconds,
                            .output_limit = MEGABYTE,
                            .source = &source,
                            .seed = seed,
                            .random = {(uint64_t)seed},
                            .extras = &extras};
}
