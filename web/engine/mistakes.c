/* The gallery of known mistakes. */
#include "engine.h"

#include "reply.h"
#include "teaching/example.h"
#include "view/page_data.h"

const char *engine_mistakes(const char *name)
{
    struct text *out = reply_begin();
    json_begin_array(out, NULL);
    for (const struct mistake *each = NULL; (each = next_mistake(malpan_game_find(name), each));) {
        json_mistake(out, NULL, each);
    }
    json_end_array(out);
    return reply_end(true);
}

static void add_example(const struct explanation *example, struct text *out)
{
    const malpan_position *start = example->right.start;
    int64_t answer = mistaken_answer(start, example->diagnosis.quirks);
    struct text text = {0};
    json_begin_object(out, NULL);
    start->game->write(start, &text);
    json_take_text(out, "input", &text);
    if (answer != ANY_ANSWER) {
        text_add_number(&text, answer);
        json_take_text(out, "got", &text);
    }
    if (example->diagnosis.count > 1) {
        json_mistake(out, "second", example->diagnosis.mistakes[1]);
    }
    json_add_explanation(out, example);
    json_end_object(out);
}

const char *engine_show_mistake(const char *name, int number)
{
    const malpan_game *game = malpan_game_find(name);
    const struct mistake *mistake = next_mistake(game, NULL);
    while (number-- > 0) {
        mistake = next_mistake(game, mistake);
    }
    struct explanation example;
    malpan_status status = explain_mistake(&example, game, mistake);
    if (status == MALPAN_OK) {
        add_example(&example, reply_begin());
    }
    explanation_free(&example);
    return reply_end(status == MALPAN_OK);
}
