#include "cli/commands/check_cases.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/run.h"
#include "cli/input.h"
#include "cli/messages.h"
#include "core/decoder.h"
#include "os/file_names.h"
#include "teaching/suite.h"

static const char ending[] = ".in";

static bool has_ending(const char *name)
{
    size_t size = strlen(name);
    return size > strlen(ending) && strcmp(name + size - strlen(ending), ending) == 0;
}

/* The engine's answer is the one that counts, but a file that disagrees is worth knowing about. */
static void compare_answer_file(const char *input_path, int64_t expected, struct file_uses *uses)
{
    struct text path = {0};
    struct text bytes = {0};
    struct text text = {0};
    text_format(&path, "%.*s.out", (int)(strlen(input_path) - strlen(ending)), input_path);
    will_read(uses, text_string(&path));
    if (os_read_file(text_string(&path), MEGABYTE, &bytes)) {
        decode(&(struct decoder){0}, text_string(&bytes), bytes.size, true, &text);
        const char *start = text_string(&text);
        start += starts_with(start, "#1 ") ? strlen("#1 ") : 0;
        char *end;
        long long stated = strtoll(start, &end, 10);
        if (end != start && stated != expected) {
            complain(_("%s says %lld, but the answer is %lld, and that is what is expected"),
                     text_string(&path), stated, (long long)expected);
        }
    }
    text_free(&path);
    text_free(&bytes);
    text_free(&text);
}

static bool add_case(const struct call *call, const char *path, const char *name,
                     struct case_list *cases, struct file_uses *uses)
{
    will_read(uses, path);
    malpan_position *position = NULL;
    const struct call reading = {.command = call->command, .game = call->game, .operand = path};
    if (input_position(&reading, &position) != EXIT_DONE) {
        return false;
    }
    /* A program that is right for the contest may do anything with more than the contest allows. */
    struct text faults = {0};
    struct suite solved = {0};
    bool added = false;
    if (!call->game->validate(position, translate, &faults)) {
        complain(_("%s is outside the contest's limits, so no solution has to handle it.\n%.*s"),
                 path, faults.size ? (int)faults.size - 1 : 0, text_string(&faults));
        malpan_position_free(position);
    } else if (complain_of(suite_add(&solved, position, "")) == EXIT_DONE) {
        struct text shown = {0};
        add_file_name(name, &shown);
        added =
            complain_of(case_add_as_text(solved.cases, text_string(&shown), cases)) == EXIT_DONE;
        text_free(&shown);
    }
    if (added && has_ending(path)) {
        compare_answer_file(path, solved.cases->expected, uses);
    }
    suite_free(&solved);
    text_free(&faults);
    return added;
}

bool check_read_cases(const struct call *call, const char *path, struct case_list *cases,
                      struct file_uses *uses)
{
    if (!os_is_folder(path)) {
        return add_case(call, path, os_last_name(path), cases, uses);
    }
    struct listing listing;
    if (!os_list_folder(path, &listing)) {
        complain(_("cannot read %s: %s"), path, _(strerror(errno)));
        return false;
    }
    struct text file = {0};
    size_t before = cases->count;
    bool added = true;
    for (size_t i = 0; added && i < listing.count; i++) {
        const char *name = listing.names[i];
        /* A name that starts with a dot is an editor's or a system's own. */
        if (*name != '.' && has_ending(name)) {
            os_join_path(path, name, &file);
            added = add_case(call, text_string(&file), name, cases, uses);
        }
    }
    if (added && cases->count == before) {
        complain(_("%s has no files named NAME.in"), path);
    }
    text_free(&file);
    listing_free(&listing);
    return added && cases->count > before;
}
