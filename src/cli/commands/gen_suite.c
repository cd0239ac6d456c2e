/* malpan gen --suite: a test set as NAME.in and NAME.out, and what each case catches. */
#include <errno.h>
#include <string.h>

#include "base/columns.h"
#include "cli/commands/gen.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "gen/cover.h"
#include "os/files.h"

enum { INDENT = 4 };

/* Numbers are padded to one width, so that the files sort smallest first. */
static void add_file_name(const struct suite *suite, size_t index, const char *ending,
                          struct text *out)
{
    int digits = snprintf(NULL, 0, "%zu", suite->count);
    text_format(out, "%0*zu-%s%s", digits < 2 ? 2 : digits, index + 1, suite->cases[index].name,
                ending);
}

/* Each case has two files: an even `file` is an input, and the odd one after it the answer. */
static bool name_path(const char *folder, const struct suite *suite, size_t file, struct text *path)
{
    text_clear(path);
    text_format(path, "%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/");
    add_file_name(suite, file / 2, file % 2 ? ".out" : ".in", path);
    if (path->failed) {
        complain_of(MALPAN_NO_MEMORY);
    }
    return !path->failed;
}

static bool make_folder(const char *folder)
{
    bool made = os_make_folder(folder);
    if (!made) {
        complain(_("cannot make the folder %s: %s"), folder, _(strerror(errno)));
    }
    return made;
}

static bool is_room_for(const char *folder, const struct suite *suite)
{
    struct text path = {0};
    bool room = true;
    for (size_t file = 0; room && file < 2 * suite->count; file++) {
        room = name_path(folder, suite, file, &path);
        if (room && os_exists(text_string(&path))) {
            complain(_("%s exists already, so nothing was written; --force replaces it"),
                     text_string(&path));
            room = false;
        }
    }
    text_free(&path);
    return room;
}

static bool write_files(const char *folder, const struct suite *suite)
{
    struct text path = {0};
    struct text contents = {0};
    bool written = true;
    for (size_t file = 0; written && file < 2 * suite->count; file++) {
        const struct test_case *test = &suite->cases[file / 2];
        text_clear(&contents);
        if (file % 2) {
            text_format(&contents, "%lld\n", (long long)test->expected);
        } else {
            test->position->game->write(test->position, &contents);
        }
        written = name_path(folder, suite, file, &path) && save_text(text_string(&path), &contents);
    }
    text_free(&path);
    text_free(&contents);
    return written;
}

static bool print_report(const malpan_game *game, const struct suite *suite)
{
    struct text out = {0};
    struct text paragraph = {0};
    bool bracketed = false;
    for (size_t i = 0; i < suite->count; i++) {
        add_file_name(suite, i, ".in\n", &out);
        list_mistakes_caught(&suite->cases[i], &paragraph);
        bracketed = bracketed || strchr(text_string(&paragraph), '(');
        if (paragraph.size == 0) {
            text_add(&paragraph, _("no known mistake"));
        }
        columns_take_paragraph(&paragraph, INDENT, prose_width(), &out);
    }
    text_add(&out, "\n");
    text_format(&paragraph,
                _("Together these %zu cases catch every known mistake that can change an answer "
                  "in %s."),
                suite->count, game->name);
    columns_take_paragraph(&paragraph, 0, prose_width(), &out);
    if (bracketed) {
        text_add(&paragraph,
                 _("Brackets mark a mistake that is made in several ways, of which that "
                   "case catches only some."));
        columns_take_paragraph(&paragraph, 0, prose_width(), &out);
    }
    return print_and_free(&out) == EXIT_DONE;
}

enum exit_status gen_suite(const malpan_game *game, const char *folder, bool overwrite,
                           size_t extra, struct random *random)
{
    if (!*folder) {
        return complain(_("--suite needs the name of a folder"));
    }
    struct suite suite = {0};
    malpan_status status = suite_add_cover(&suite, game);
    if (status == MALPAN_OK) {
        status = suite_add_random(&suite, game, random, extra);
    }
    enum exit_status ended = complain_of(status);
    if (ended == EXIT_DONE && !(make_folder(folder) && (overwrite || is_room_for(folder, &suite)) &&
                                write_files(folder, &suite) && print_report(game, &suite))) {
        ended = EXIT_TROUBLE;
    }
    suite_free(&suite);
    return ended;
}
