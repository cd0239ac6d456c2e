/* malpan gen --suite: writes a test set into a folder, and says what its cases catch. */
#include <string.h>

#include "base/columns.h"
#include "cli/commands/gen.h"
#include "cli/commands/gen_folder.h"
#include "cli/messages.h"
#include "gen/cover.h"

enum { INDENT = 4 };

static enum exit_status print_report(const malpan_game *game, const struct test_set *set)
{
    struct text out = {0};
    struct text paragraph = {0};
    bool bracketed = false;
    size_t listed = set->core.count + set->random_count;
    for (size_t i = 0; i < listed; i++) {
        test_set_name_file(set, 2 * i, &out);
        text_add(&out, "\n");
        list_mistakes_caught(test_set_case(set, i), &paragraph);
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
                listed, game->name);
    columns_take_paragraph(&paragraph, 0, prose_width(), &out);
    if (bracketed) {
        text_add(&paragraph,
                 _("Brackets mark a mistake that is made in several ways, of which that "
                   "case catches only some."));
        columns_take_paragraph(&paragraph, 0, prose_width(), &out);
    }
    if (set->rest.count > 0) {
        text_format(&paragraph,
                    _("The %zu cases named more-*.in are the rest of the designed suite that "
                      "malpan check runs. They catch other faults, such as giving up early."),
                    set->rest.count);
        columns_take_paragraph(&paragraph, 0, prose_width(), &out);
    }
    return print_and_free(&out);
}

static void name_file(const void *set, size_t file, struct text *out)
{
    test_set_name_file(set, file, out);
}

static void write_file(const void *set, size_t file, struct text *out)
{
    test_set_write_file(set, file, out);
}

static bool could_name(const void *set, const char *name)
{
    return test_set_could_name(set, name);
}

enum exit_status gen_suite(const malpan_game *game, const char *path, bool force,
                           size_t random_count, struct random *random)
{
    struct test_set set;
    struct set_folder folder = {0};
    enum exit_status status = complain_of(test_set_plan(&set, game, random_count));
    const struct set_files files = {&set, 2 * test_set_count(&set), name_file, write_file,
                                    could_name};
    if (status == EXIT_DONE) {
        bool may = set_folder_open(&folder, path, &files, force);
        status = may ? complain_of(suite_add_random(&set.random, game, random, random_count))
                     : EXIT_TROUBLE;
    }
    if (status == EXIT_DONE) {
        status = set_folder_save(&folder, &files) ? print_report(game, &set) : EXIT_TROUBLE;
    }
    set_folder_free(&folder);
    test_set_free(&set);
    return status;
}
