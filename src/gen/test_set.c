#include "gen/test_set.h"

#include <stdio.h>
#include <string.h>

#include "gen/cover.h"
#include "teaching/design.h"

static const char rest_prefix[] = "more-";

malpan_status test_set_plan(struct test_set *set, const malpan_game *game, size_t random_count)
{
    *set = (struct test_set){.random_count = random_count};
    malpan_status status = design_suite(&set->rest, game);
    return status == MALPAN_OK ? take_cover(&set->rest, &set->core) : status;
}

void test_set_free(struct test_set *set)
{
    suite_free(&set->core);
    suite_free(&set->random);
    suite_free(&set->rest);
}

static size_t count_before_rest(const struct test_set *set)
{
    return set->core.count + set->random_count;
}

size_t test_set_count(const struct test_set *set)
{
    return count_before_rest(set) + set->rest.count;
}

const struct game_case *test_set_case(const struct test_set *set, size_t index)
{
    if (index >= count_before_rest(set)) {
        return &set->rest.cases[index - count_before_rest(set)];
    }
    return index < set->core.count ? &set->core.cases[index]
                                   : &set->random.cases[index - set->core.count];
}

/* Numbers are padded to one width, so that the files sort in the set's order. */
void test_set_name_case(const struct test_set *set, size_t index, struct text *out)
{
    size_t before = count_before_rest(set);
    bool in_rest = index >= before;
    int digits = snprintf(NULL, 0, "%zu", in_rest ? set->rest.count : before);
    text_format(out, "%s%0*zu-%s", in_rest ? rest_prefix : "", digits < 2 ? 2 : digits,
                (in_rest ? index - before : index) + 1,
                in_rest || index < set->core.count ? test_set_case(set, index)->name : RANDOM_CASE);
}

void test_set_name_file(const struct test_set *set, size_t file, struct text *out)
{
    test_set_name_case(set, file / 2, out);
    text_add(out, file % 2 ? ".out" : ".in");
}

void test_set_write_file(const struct test_set *set, size_t file, struct text *out)
{
    const struct game_case *test = test_set_case(set, file / 2);
    if (file % 2) {
        text_format(out, "%lld\n", (long long)test->expected);
    } else {
        test->position->game->write(test->position, out);
    }
}

static bool is_file_of(const char *file, const char *name)
{
    size_t size = strlen(name);
    return strncmp(file, name, size) == 0 &&
           (strcmp(file + size, ".in") == 0 || strcmp(file + size, ".out") == 0);
}

static bool is_in_rest(const char *name)
{
    return strncmp(name, rest_prefix, strlen(rest_prefix)) == 0;
}

const char *test_set_skip_number(const char *name)
{
    const char *number = is_in_rest(name) ? name + strlen(rest_prefix) : name;
    size_t digits = strspn(number, "0123456789");
    return digits >= 2 && number[digits] == '-' ? number + digits + 1 : NULL;
}

bool test_set_could_name(const struct test_set *set, const char *name)
{
    bool in_rest = is_in_rest(name);
    const char *unnumbered = test_set_skip_number(name);
    if (!unnumbered) {
        return false;
    }
    const struct suite *suite = in_rest ? &set->rest : &set->core;
    for (size_t i = 0; i < suite->count; i++) {
        if (is_file_of(unnumbered, suite->cases[i].name)) {
            return true;
        }
    }
    return !in_rest && is_file_of(unnumbered, RANDOM_CASE);
}
