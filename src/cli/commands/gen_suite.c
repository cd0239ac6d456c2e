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

enum exit_status gen_suite(const malpan_game *game, const char *path, bool force,
                           size_t random_count, struct random *random)
{
    if (!*path) {
        return complain(_("--suite needs the name of a folder"));
    }
    struct test_set set;
    struct set_folder folder = {0};
    enum exit_status status = complain_of(test_set_plan(&set, game, random_count));
    if (status == EXIT_DONE) {
        bool may = set_folder_open(&folder, path, &set, force);
        status = may ? complain_of(suite_add_random(&set.random, game, random, random_count))
                     : EXIT_TROUBLE;
    }
    if (status == EXIT_DONE) {
        status = set_folder_save(&folder, &set) ? print_report(game, &set) : EXIT_TROUBLE;
    }
    set_folder_free(&folder);
    test_set_free(&set);
    return status;
}
