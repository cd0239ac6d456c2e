/* Fills in the pages of web/, which the build has joined into one file each and embedded. */
#include "view/page.h"

#include <string.h>

#include "base/catalogue.h"
#include "view/class.h"
#include "view/page_data.h"
#include "view/report.h"
#include "view/tree.h"

extern const unsigned char replay_template[], check_template[];

/* Translates every _("...") in the template's script, so that a page carries just its own words.
 * The linter keeps each to one literal without escapes. */
static void add_words(const char *template, struct text *out)
{
    static const char opening[] = "_(\"";
    struct text english = {0};
    json_begin_object(out, "words");
    for (const char *at = strstr(template, opening); at; at = strstr(at, opening)) {
        at += strlen(opening);
        text_clear(&english);
        text_add_bytes(&english, at, strcspn(at, "\""));
        const char *translation = translate(text_string(&english));
        if (strcmp(translation, text_string(&english)) != 0) {
            json_string(out, text_string(&english), translation);
        }
    }
    json_end_object(out);
    out->failed |= english.failed;
    text_free(&english);
}

/* Copies the template up to `slot`, and returns what comes after it. */
static const char *copy_up_to(const char *template, const char *slot, struct text *out)
{
    const char *found = strstr(template, slot);
    text_add_bytes(out, template, (size_t)(found - template));
    return found + strlen(slot);
}

/* Writes the page as far as the members that all data has, and returns the rest of the template. */
static const char *begin_page(const unsigned char *template, const malpan_game *game,
                              struct text *out)
{
    const char *rest = copy_up_to((const char *)template, "{{language}}", out);
    text_add(out, language_code());
    rest = copy_up_to(rest, "{{noscript}}", out);
    text_add(out, _("This page needs JavaScript. Save it and open it in a web browser."));
    rest = copy_up_to(rest, "{{data}}", out);
    json_begin_object(out, NULL);
    add_words(rest, out);
    if (game) {
        json_game(out, "game", game, translate);
    }
    return rest;
}

static void end_page(const char *rest, struct text *out)
{
    json_end_object(out);
    text_add(out, rest);
}

static void add_input(const malpan_position *position, struct text *out)
{
    struct text input = {0};
    position->game->write(position, &input);
    json_take_text(out, "input", &input);
}

void page_of_tree(const struct tree *tree, malpan_position *position, struct text *out)
{
    const char *rest = begin_page(replay_template, position->game, out);
    json_position(out, "start", position);
    json_begin_object(out, "tree");
    json_add_branching(out, tree, position, translate);
    json_end_object(out);
    add_input(position, out);
    end_page(rest, out);
}

void page_of_replay(const struct history *history, struct text *out)
{
    const malpan_game *game = history->start->game;
    const char *rest = begin_page(replay_template, game, out);
    json_packed_replay(out, "replay", history, translate);
    /* A replay of later turns starts from a position that no input can describe. */
    if (history->count ? history->moves[0].turn == 1 : history->result.answer == 0) {
        add_input(history->start, out);
    }
    end_page(rest, out);
}

void class_write_page(const struct class_table *table, struct text *out)
{
    extern const unsigned char class_template[];
    const char *rest = begin_page(class_template, table->problem->game, out);
    json_string(out, "problem", table->problem->name);
    json_class(out, "table", table);
    end_page(rest, out);
}

void class_write_feedback(const struct problem *problem, const struct class_row *row,
                          const char *remark, bool shows_fix, struct text *out)
{
    extern const unsigned char feedback_template[];
    const char *rest = begin_page(feedback_template, problem->game, out);
    json_string(out, "problem", problem->name);
    json_add_feedback(out, row, remark, shows_fix);
    end_page(rest, out);
}

void report_write_page(const struct check_report *report, const char *reproduce, struct text *out)
{
    const char *rest = begin_page(check_template, report->request.problem->game, out);
    json_string(out, "problem", report->request.problem->name);
    json_report(out, "report", report, reproduce);
    end_page(rest, out);
}
