#include "check/cases.h"

#include "teaching/design.h"

malpan_status check_cases_make(struct check_cases *cases, size_t random_count)
{
    struct suite *designed = &cases->suites[FROM_DESIGN];
    struct suite *random = &cases->suites[FROM_RANDOM];
    if (cases->only_given) {
        return MALPAN_OK;
    }
    malpan_status status = designed->count ? MALPAN_OK : design_suite(designed, cases->game);
    if (status != MALPAN_OK) {
        suite_free(designed);
        return status;
    }
    if (random->count == 0) {
        cases->random = (struct random){(uint64_t)cases->seed};
    }
    size_t lacking = random->count < random_count ? random_count - random->count : 0;
    return suite_add_random(random, cases->game, &cases->random, lacking);
}

void check_cases_free(struct check_cases *cases)
{
    for (int origin = 0; origin < ORIGIN_COUNT; origin++) {
        suite_free(&cases->suites[origin]);
    }
}
