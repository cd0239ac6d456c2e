#include "cli/output_kinds.h"

#include <string.h>

#include "base/run.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "games/games.h"
#include "os/files.h"
#include "view/class.h"

/* The first is enough to reach a page's data. */
enum { BYTES_OF_START = 256 << 10, MOST_BYTES = 256 * MEGABYTE };

/* Only an ordinary file is opened, since a pipe would never end. */
static void read_start(const char *path, size_t wanted, struct text *out)
{
    struct file_identity identity = {0};
    os_identify(path, &identity);
    int file = identity.is_file ? os_open(path) : -1;
    char block[16384];
    for (long size; file >= 0 && out->size < wanted && !out->failed &&
                    (size = os_read(file, block, sizeof block)) > 0;) {
        text_add_bytes(out, block, (size_t)size);
    }
    os_close(file);
}

/* The playground has the same title, and no data. */
static bool is_page(const char *start)
{
    return starts_with(start, "<!doctype html>") && strstr(start, "<title>malpan</title>") &&
           strstr(start, "<script type=\"application/json\" id=\"data\">");
}

static bool is_position(const struct text *contents)
{
    bool found = false;
    for (const malpan_game *const *game = all_games; *game && !found; game++) {
        malpan_position *position = NULL;
        found =
            malpan_read(*game, text_string(contents), contents->size, &position, NULL) == MALPAN_OK;
        malpan_position_free(position);
    }
    return found;
}

/* Any text may be an input of a folder's problem, so it is known by its name, or as a copy. */
static bool is_given_input(const struct problem *problem, const char *path,
                           const struct text *contents)
{
    const char *ending = strrchr(os_last_name(path), '.');
    const struct case_list *cases = &problem->cases[FROM_USER];
    bool found = ending && strcmp(ending, ".in") == 0;
    for (size_t i = 0; i < cases->count && !found; i++) {
        struct text input = {0};
        case_read_input(cases->items[i], false, &input);
        found = input.size == contents->size &&
                memcmp(text_string(&input), text_string(contents), input.size) == 0;
        text_free(&input);
    }
    return found;
}

static const char *objection_to_table(const struct text *contents)
{
    switch (class_read_csv(contents)) {
    case TABLE_AS_WRITTEN:
        return NULL;
    case TABLE_EDITED:
        return N_("%s has been edited since malpan wrote it");
    case TABLE_WITHOUT_CHECKSUM:
        return N_("%s has no checksum to show that it has not been edited");
    default:
        return N_("%s is not a table that malpan wrote");
    }
}

/* A sentence that takes the path and is to be translated, or NULL. */
static const char *objection_to(const char *path, const struct text *contents,
                                enum output_kind kind, const struct problem *problem)
{
    switch (kind) {
    case OUTPUT_PAGE:
        return is_page(text_string(contents)) ? NULL : N_("%s is not a page that malpan wrote");
    case OUTPUT_CERTIFICATE:
        return starts_with(text_string(contents), "malpan-proof ") ? NULL
                                                                   : N_("%s is not a certificate");
    case OUTPUT_TABLE:
        return objection_to_table(contents);
    default:
        return (problem->game ? is_position(contents) : is_given_input(problem, path, contents))
                   ? NULL
                   : N_("%s is not an input of this problem");
    }
}

bool may_replace(const struct call *call, const char *path, enum output_kind kind,
                 const struct problem *problem)
{
    struct file_identity identity = {0};
    bool replaces = false;
    if (!path || strcmp(path, "-") == 0 || flag_text(call, &force_flag) ||
        !os_identify_output(path, &identity, &replaces) || !replaces || *identity.new_name) {
        return true;
    }
    os_identify(path, &identity);
    bool is_known_by_start = kind == OUTPUT_PAGE || kind == OUTPUT_CERTIFICATE;
    struct text contents = {0};
    read_start(path, is_known_by_start ? BYTES_OF_START : MOST_BYTES, &contents);
    const char *objection = identity.size > 0 ? objection_to(path, &contents, kind, problem) : NULL;
    if (objection) {
        struct text reason = {0};
        text_format(&reason, _(objection), path);
        /* TRANSLATORS: it begins with a whole clause, such as "a.txt is not a certificate". */
        complain(_("%s; choose another name, or add --force to replace it"), text_string(&reason));
        text_free(&reason);
    }
    text_free(&contents);
    return !objection;
}

bool is_class_result(const char *path)
{
    struct text start = {0};
    read_start(path, BYTES_OF_START, &start);
    bool found = is_page(text_string(&start))
                     ? strstr(text_string(&start), "\"table\":{\"summary\":") ||
                           strstr(text_string(&start), "\"feedback\":{\"student\":")
                     : class_read_csv(&start) != NOT_A_TABLE;
    text_free(&start);
    return found;
}
