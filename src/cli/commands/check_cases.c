/* `malpan check --cases DIR`: the user's own inputs, as NAME.in with or without NAME.out. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "check/run/excerpt.h"
#include "cli/commands/check.h"
#include "cli/input.h"
#include "cli/messages.h"
#include "core/decoder.h"

static const char ending[] = ".in";

/* A name that starts with a dot is an editor's or a system's own. */
static bool is_input(const char *name)
{
    size_t size = strlen(name);
    return *name != '.' && size > strlen(ending) &&
           strcmp(name + size - strlen(ending), ending) == 0;
}

static int by_name(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* The engine's answer is the one that counts, but a file that disagrees is worth knowing about. */
static void compare_answer_file(const char *input_path, int64_t expected)
{
    struct text path = {0};
    struct text bytes = {0};
    struct text text = {0};
    text_format(&path, "%.*s.out", (int)(strlen(input_path) - strlen(ending)), input_path);
    if (host_read(text_string(&path), MEGABYTE, &bytes)) {
        decode(&(struct decoder){0}, text_string(&bytes), bytes.size, true, &text);
        char *end;
        long long stated = strtoll(text_string(&text), &end, 10);
        if (end != text_string(&text) && stated != expected) {
            complain(_("%s says %lld, but the answer is %lld, and that is what is expected"),
                     text_string(&path), stated, (long long)expected);
        }
    }
    text_free(&path);
    text_free(&bytes);
    text_free(&text);
}

static void name_case(struct test_case *test, const char *file_name)
{
    struct text name = {0};
    excerpt_clean(file_name, strlen(file_name), &name);
    size_t size = name.size < sizeof test->name ? name.size : sizeof test->name - 1;
    while (continues_character(text_string(&name)[size])) {
        size--;
    }
    memcpy(test->name, text_string(&name), size);
    test->name[size] = '\0';
    text_free(&name);
}

static bool add_case(const struct call *call, const char *path, const char *name,
                     struct suite *cases)
{
    malpan_position *position = NULL;
    const struct call reading = {.command = call->command, .game = call->game, .operand = path};
    if (input_position(&reading, &position) != EXIT_DONE) {
        return false;
    }
    /* A program that is right for the contest may do anything with more than the contest allows. */
    struct text faults = {0};
    bool added = false;
    if (!call->game->validate(position, translate, &faults)) {
        complain(_("%s is outside the contest's limits, so no solution has to handle it.\n%.*s"),
                 path, faults.size ? (int)faults.size - 1 : 0, text_string(&faults));
        malpan_position_free(position);
    } else {
        added = complain_of(suite_add(cases, position, "")) == EXIT_DONE;
    }
    if (added) {
        name_case(&cases->cases[cases->count - 1], name);
        compare_answer_file(path, cases->cases[cases->count - 1].expected);
    }
    text_free(&faults);
    return added;
}

static bool add_cases(const struct call *call, const char *folder, const struct text *names,
                      struct suite *cases)
{
    /* Each input's name takes at least a letter, its ending and a NUL. */
    const char **inputs = calloc(names->size / sizeof ending + 1, sizeof *inputs);
    if (!inputs) {
        complain_of(MALPAN_NO_MEMORY);
        return false;
    }
    size_t count = 0;
    for (size_t at = 0; at < names->size; at += strlen(names->data + at) + 1) {
        if (is_input(names->data + at)) {
            inputs[count++] = names->data + at;
        }
    }
    qsort((void *)inputs, count, sizeof *inputs, by_name);
    bool added = count > 0;
    if (!added) {
        complain(_("%s has no files named NAME.in"), folder);
    }
    struct text path = {0};
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (size_t i = 0; added && i < count; i++) {
        text_clear(&path);
        text_format(&path, "%s%s%s", folder, slash, inputs[i]);
        added = add_case(call, text_string(&path), inputs[i], cases);
    }
    text_free(&path);
    free((void *)inputs);
    return added;
}

bool check_read_cases(const struct call *call, const char *folder, struct suite *cases)
{
    struct text names = {0};
    bool listed = host_list(folder, &names);
    if (!listed) {
        complain(_("cannot read %s: %s"), folder, _(strerror(errno)));
    }
    bool added = listed && add_cases(call, folder, &names, cases);
    text_free(&names);
    return added;
}
