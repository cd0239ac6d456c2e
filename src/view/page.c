/* Fills in the pages of web/, which the build has joined into one file each and embedded. */
#include "view/page.h"

#include <string.h>

#include "base/catalogue.h"
#include "base/utf8.h"
#include "view/page_data.h"

extern const unsigned char replay_template[], check_template[];

/* The most that a page keeps of what a program or a compiler printed. */
enum { MAX_OUTPUT_BYTES = 16000 };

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
    json_game(out, "game", game, translate);
    return rest;
}

static void end_page(const char *rest, struct text *out)
{
    json_end_object(out);
    text_add(out, rest);
}

static void add_replay(const char *name, const struct history *history, struct text *out)
{
    if (history) {
        json_packed_replay(out, name, history, translate);
    }
}

static void add_output(const char *name, const char *output, struct text *out)
{
    if (!output || strlen(output) <= MAX_OUTPUT_BYTES) {
        json_string(out, name, output);
        return;
    }
    /* Both ends stay: what matters is a compiler's first error, but a traceback's last line. */
    struct text ends = {0};
    size_t size = strlen(output);
    text_add_bytes(&ends, output, utf8_fit(output, size, MAX_OUTPUT_BYTES / 2));
    text_add(&ends, "\n[...]\n");
    text_add(&ends, output + utf8_fit(output, size, size - MAX_OUTPUT_BYTES / 2));
    json_take_text(out, name, &ends);
}

void page_of_replay(const struct history *history, struct text *out)
{
    const malpan_game *game = history->start->game;
    const char *rest = begin_page(replay_template, game, out);
    add_replay("replay", history, out);
    /* A replay of later turns starts from a position that no input can describe. */
    if (history->count ? history->moves[0].turn == 1 : history->result.answer == 0) {
        struct text input = {0};
        game->write(history->start, &input);
        json_take_text(out, "input", &input);
    }
    end_page(rest, out);
}

void page_of_check(const struct check_page *check, struct text *out)
{
    const char *rest = begin_page(check_template, check->game, out);
    json_string(out, "solution", check->solution);
    json_string(out, "verdict", check->verdict);
    json_string(out, "headline", check->headline);
    json_string(out, "notes", check->notes);
    json_string(out, "input", check->input);
    json_string(out, "expected", check->expected);
    add_output("got", check->got, out);
    add_output("detail", check->detail, out);
    json_string(out, "detailTitle", check->detail_title);
    json_string(out, "gotTitle", check->got_title);
    json_string(out, "reproduce", check->reproduce);
    json_string(out, "mistake", check->mistake);
    json_string(out, "rule", check->rule);
    json_string(out, "next", check->next);
    add_replay("right", check->right, out);
    add_replay("mistaken", check->mistaken, out);
    json_number(out, "parting", (long long)check->parting);
    end_page(rest, out);
}
