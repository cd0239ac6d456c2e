/* malpan mistakes: the known mistakes in words, or one of them at work on a small game. */
#include <string.h>

#include "base/columns.h"
#include "base/json.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/suggest.h"
#include "teaching/example.h"
#include "view/explanation.h"

static void json_add_mistake(struct text *out, const struct mistake *mistake)
{
    json_string(out, "id", mistake->id);
    json_string(out, "description", mistake->description);
    json_string(out, "rule", mistake->rule);
}

/* ---- All of them ---- */

static void list_as_json(const malpan_game *game, struct text *out)
{
    json_begin_array(out, "mistakes");
    for (const struct mistake *each = NULL; (each = next_mistake(game, each));) {
        json_begin_object(out, NULL);
        json_add_mistake(out, each);
        json_end_object(out);
    }
    json_end_array(out);
}

static void list_as_text(const malpan_game *game, struct text *out)
{
    struct text sentence = {0};
    for (const struct mistake *each = NULL; (each = next_mistake(game, each));) {
        text_format(out, wants_colour(stdout) ? "\033[1m%s\033[0m\n" : "%s\n", each->id);
        text_add(&sentence, _(each->description));
        columns_take_paragraph(&sentence, 2, prose_width(), out);
    }
    text_add(out, "\n");
    text_format(&sentence, _("`malpan mistakes %s ID` shows one on a small game, with the rule."),
                game->name);
    columns_take_paragraph(&sentence, 0, prose_width(), out);
}

/* ---- One of them ---- */

static int64_t answer_with_mistake(const struct explanation *example)
{
    return mistaken_answer(example->right.start, example->diagnosis.quirks);
}

static void show_as_json(const struct explanation *example, struct text *out)
{
    const malpan_position *start = example->right.start;
    const struct diagnosis *diagnosis = &example->diagnosis;
    struct text input = {0};
    start->game->write(start, &input);
    json_add_mistake(out, diagnosis->mistakes[0]);
    json_begin_object(out, "example");
    json_take_text(out, "input", &input);
    json_number(out, "expected", example->right.result.answer);
    if (answer_with_mistake(example) == ANY_ANSWER) {
        json_null(out, "got");
    } else {
        json_number(out, "got", answer_with_mistake(example));
    }
    json_string(out, "with", diagnosis->count > 1 ? diagnosis->mistakes[1]->id : NULL);
    json_end_object(out);
}

static void show_as_text(const struct explanation *example, struct text *out)
{
    const malpan_position *start = example->right.start;
    long long expected = example->right.result.answer;
    struct text sentence = {0};
    text_format(out, "%s\n", _("A small game that shows it:"));
    start->game->write(start, out);
    text_add(out, "\n");
    if (answer_with_mistake(example) == ANY_ANSWER) {
        text_format(&sentence, _("The answer is %lld."), expected);
    } else {
        text_format(&sentence, _("The answer is %lld, and a program with the mistake gives %lld."),
                    expected, (long long)answer_with_mistake(example));
    }
    if (example->diagnosis.count > 1) {
        text_format(&sentence, " %s",
                    _("In this game it changes no answer by itself, so it is shown with a second "
                      "mistake."));
    }
    columns_take_paragraph(&sentence, 0, prose_width(), out);
    explanation_write(example, translate, wants_colour(stdout), out);
    text_add(out, "\n");
    text_format(&sentence, _("`malpan check %s FILE` tells whether your program has it."),
                start->game->name);
    columns_take_paragraph(&sentence, 0, prose_width(), out);
}

/* Complains and returns NULL if the game has none of that name. */
static const struct mistake *find_mistake(const malpan_game *game, const char *id)
{
    struct suggestion suggestion = {.typed = id};
    for (const struct mistake *each = NULL; (each = next_mistake(game, each));) {
        if (strcmp(each->id, id) == 0) {
            return each;
        }
        suggestion_offer(&suggestion, each->id);
    }
    if (suggestion.best) {
        complain(_("%s has no mistake called '%s'; did you mean %s?"), game->name, id,
                 suggestion.best);
    } else {
        complain(_("%s has no mistake called '%s'; `malpan mistakes %s` lists them"), game->name,
                 id, game->name);
    }
    return NULL;
}

static enum exit_status run_mistakes(const struct call *call)
{
    const malpan_game *game = call->game;
    const struct mistake *mistake = call->operand ? find_mistake(game, call->operand) : NULL;
    if (call->operand && !mistake) {
        return EXIT_TROUBLE;
    }
    struct explanation example = {0};
    malpan_status status = mistake ? explain_mistake(&example, game, mistake) : MALPAN_OK;
    struct text out = {0};
    if (status == MALPAN_OK && flag_text(call, &json_flag)) {
        json_begin_object(&out, NULL);
        json_string(&out, "game", game->name);
        mistake ? show_as_json(&example, &out) : list_as_json(game, &out);
        json_end_object(&out);
        text_add(&out, "\n");
    } else if (status == MALPAN_OK) {
        mistake ? show_as_text(&example, &out) : list_as_text(game, &out);
    }
    explanation_free(&example);
    return status == MALPAN_OK ? print_and_free(&out) : complain_of(status);
}

const struct command mistakes_command = {
    .name = "mistakes",
    .operand = "[ID]",
    .summary = N_("describe the known mistakes, or show one on a small game"),
    .examples = "malpan mistakes newgame2\n"
                "malpan mistakes platforms loser-hurries --lang ko\n",
    .flags = (const struct flag *const[]){&json_flag, NULL},
    .run = run_mistakes,
};
