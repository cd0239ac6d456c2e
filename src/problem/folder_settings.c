/* All that is wanted of their YAML is a few keys, each with its value on its own line. */
#include "problem/folder_settings.h"

#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "problem/folder_files.h"

/* Adds the file's lines, if it is there. */
static void add_file(const char *folder, const char *name, struct text *out)
{
    struct text path = {0};
    struct text lines = {0};
    struct text ignored = {0};
    os_join_path(folder, name, &path);
    read_own_file(text_string(&path), NULL, &lines, &ignored);
    text_add(out, text_string(&lines));
    text_free(&ignored);
    text_free(&lines);
    text_free(&path);
}

/* Returns the value's words, with a space before and after each. `value` holds them. */
static const char *find_value(const struct text *settings, const char *key, struct text *value)
{
    text_clear(value);
    text_add(value, " ");
    const char *at = text_string(settings);
    while (*at && !starts_with(at + strspn(at, " "), key)) {
        at = next_line(at);
    }
    for (at += *at ? strspn(at, " ") + strlen(key) : 0; *at && *at != '\n' && *at != '#';) {
        size_t size = strcspn(at, " \t\n\"'[],");
        text_format(value, "%.*s%s", (int)size, at, size > 0 ? " " : "");
        at += size > 0 ? size : 1;
    }
    return text_string(value);
}

/* 0 unless it is above that and within reason. */
static double number_in(const char *words)
{
    double number = words ? strtod(words, NULL) : 0;
    return number > 0 && number <= 1e6 ? number : 0;
}

static double number_after(const char *flags, const char *flag)
{
    const char *found = strstr(flags, flag);
    return number_in(found ? found + strlen(flag) : NULL);
}

static struct leeway leeway_of(const char *flags)
{
    double either = number_after(flags, " float_tolerance ");
    return (struct leeway){
        .any_layout = !strstr(flags, " space_change_sensitive "),
        .any_case = !strstr(flags, " case_sensitive "),
        .absolute = either > 0 ? either : number_after(flags, " float_absolute_tolerance "),
        .relative = either > 0 ? either : number_after(flags, " float_relative_tolerance ")};
}

/* False if its solutions cannot be run on an input alone. */
static bool read_package(struct problem *problem, const char *folder)
{
    static const char *const keys[] = {
        "validator_flags:", "output_validator_flags:", "output_validator_args:"};
    struct text settings = {0};
    struct text value = {0};
    struct text *flags = &problem->materials.checker_flags;
    add_file(folder, ".timelimit", &settings);
    double seconds = number_in(text_string(&settings));
    add_file(folder, "problem.yaml", &settings);
    add_file(folder, "data/testdata.yaml", &settings);
    add_file(folder, "data/secret/test_group.yaml", &settings);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        text_add(flags, find_value(&settings, keys[i], &value));
    }
    problem->leeway = leeway_of(text_string(flags));
    problem->judge_seconds =
        seconds > 0 ? seconds : number_in(find_value(&settings, "time_limit:", &value));
    problem->least_memory = (int64_t)number_in(find_value(&settings, "memory:", &value)) * MEGABYTE;
    bool can_run = !strstr(find_value(&settings, "validation:", &value), " interactive ") &&
                   !strstr(find_value(&settings, "type:", &value), " interactive ") &&
                   !strstr(text_string(&value), " multi-pass ");
    text_free(&value);
    text_free(&settings);
    return can_run;
}

static void read_metadata(struct problem *problem, const char *folder)
{
    struct text settings = {0};
    struct text value = {0};
    add_file(folder, "metadata.yaml", &settings);
    problem->judge_seconds = number_in(find_value(&settings, "timeLimitMs:", &value)) / 1000;
    problem->least_memory =
        (int64_t)number_in(find_value(&settings, "memoryLimitMb:", &value)) * MEGABYTE;
    if (strstr(find_value(&settings, "outputOnly:", &value), " true ") &&
        find_material(&problem->materials, ROLE_REFERENCE)) {
        case_list_add(&problem->materials.unanswered, (struct test_case){"no-input", .input = ""});
    }
    text_free(&value);
    text_free(&settings);
}

bool folder_read_settings(struct problem *problem, const char *folder, translator words,
                          struct text *trouble)
{
    problem->leeway = (struct leeway){0};
    if (!is_package(folder)) {
        read_metadata(problem, folder);
    } else if (!read_package(problem, folder)) {
        text_format(trouble, say(words, "%s is an interactive problem, which malpan cannot check"),
                    folder);
        return false;
    }
    return true;
}
