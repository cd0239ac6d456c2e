#include "cli/commands/check_marking.h"

#include "cli/problem_folder.h"

/* A program that never ends takes the whole time limit over each, so they are few. */
enum { MARKING_CASES = 30, MOST_BYTES = 16 * MEGABYTE };

struct marking_set {
    struct case_list *cases;
    size_t bytes;
};

static malpan_status keep_case(void *user, const struct test_case *test, enum case_origin origin)
{
    struct marking_set *set = user;
    size_t size = test->size + test->answer_size;
    if (origin != FROM_RANDOM || set->bytes + size > MOST_BYTES) {
        return MALPAN_OK;
    }
    set->bytes += size;
    return case_list_add(set->cases, *test) ? MALPAN_OK : MALPAN_NO_MEMORY;
}

bool make_marking_cases(struct check_options *options, struct case_list *cases)
{
    const struct materials *materials = &options->problem.materials;
    int64_t count = options->request.random_count;
    if (count == 0 || !can_make_inputs(materials) || !find_material(materials, ROLE_REFERENCE)) {
        return true;
    }
    struct commission commission = {MAKE_SET, keep_case, .user = &(struct marking_set){cases, 0}};
    return run_commission(options->call, &options->problem, &commission,
                          count > 0 && count < MARKING_CASES ? count : MARKING_CASES);
}

bool sample_marking_cases(const struct problem *problem, struct case_list *cases)
{
    const struct case_list *designed = &problem->cases[FROM_DESIGN];
    size_t count = designed->count < MARKING_CASES ? designed->count : MARKING_CASES;
    bool has_memory = true;
    for (size_t i = 0; i < count && has_memory; i++) {
        has_memory = case_list_add(cases, *designed->items[i * designed->count / count]);
    }
    return has_memory;
}
