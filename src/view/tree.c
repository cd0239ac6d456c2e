#include "view/tree.h"

#include "base/columns.h"
#include "view/json.h"

static const char *player_to_move(const malpan_position *position)
{
    return position->mover == PLAYER_A ? "A" : "B";
}

static const struct aim *aim_at(const struct tree *tree, const malpan_position *position)
{
    return position->game->two_player->aim_of(position, &tree->analysis.result);
}

static void describe_departure(const struct tree *tree, const malpan_game *game, translator words,
                               struct text *out)
{
    struct text right = {0};
    struct text mistaken = {0};
    game->narrator->describe_result(game, &tree->analysis.result, words, &right);
    game->narrator->describe_result(game, &tree->mistaken, words, &mistaken);
    /* TRANSLATORS: each is an outcome, such as "A wins in 3 moves" */
    text_format(out,
                say(words, "The program's value departs here. By the rules, %s from this position; "
                           "with the mistake, %s."),
                text_string(&right), text_string(&mistaken));
    out->failed |= right.failed || mistaken.failed;
    text_free(&right);
    text_free(&mistaken);
}

/* ---- Text ---- */

struct writer {
    malpan_position *position;
    translator words;
    bool colour;
    int width;
    struct text *out;
    bool cut; /* some of the tree was left out */
};

static void write_departure(const struct writer *writer, const struct tree *tree, int depth)
{
    enum { LEAST_ROOM = 40 };
    int room = writer->width - 2 * (depth + 1);
    struct text sentence = {0};
    struct text lines = {0};
    describe_departure(tree, writer->position->game, writer->words, &sentence);
    columns_take_paragraph(&sentence, 0, room > LEAST_ROOM ? room : LEAST_ROOM, &lines);
    for (const char *line = text_string(&lines); *line; line = next_line(line)) {
        text_repeat(writer->out, "| ", depth);
        text_format(writer->out, writer->colour ? "\033[1;31m! %.*s\033[0m\n" : "! %.*s\n",
                    (int)(next_line(line) - line - 1), line);
    }
    writer->out->failed |= lines.failed;
    text_free(&lines);
}

static void write_move(const struct writer *writer, const struct tree *tree,
                       const struct rated_move *choice, const malpan_move *move)
{
    const malpan_game *game = move->game;
    struct text *out = writer->out;
    bool bold = writer->colour && choice->best;
    text_format(out, "%s%s ", bold ? "\033[1m" : "", choice->best ? "*" : "-");
    game->narrator->describe_move(move, writer->words, out);
    text_add(out, ": ");
    game->narrator->describe_result(game, &choice->outcome, writer->words, out);
    if (choice->best) {
        text_format(out, " (%s)", say(writer->words, aim_at(tree, writer->position)->name));
    }
    text_add(out, bold ? "\033[0m\n" : "\n");
}

static void write_node(struct writer *writer, const struct tree *tree, int depth)
{
    malpan_position *position = writer->position;
    const struct two_player *game = position->game->two_player;
    malpan_move moves[MAX_CHOICES];
    int count = game->legal_moves(position, 1, moves);
    if (tree->mistaken.proved) {
        write_departure(writer, tree, depth);
    }
    if (count == 0) {
        text_repeat(writer->out, "| ", depth);
        game->describe_no_move(position, writer->words, writer->out);
        text_add(writer->out, "\n");
    }
    for (int i = 0; i < count; i++) {
        text_repeat(writer->out, "| ", depth);
        write_move(writer, tree, &tree->analysis.choices[i], &moves[i]);
        writer->cut |= !tree->after[i];
        if (tree->after[i]) {
            move_apply(position, &moves[i]);
            write_node(writer, tree->after[i], depth + 1);
            move_undo(position, &moves[i]);
        }
    }
}

void tree_write(const struct tree *tree, malpan_position *position, translator words, bool colour,
                int width, struct text *out)
{
    struct writer writer = {position, words, colour, width, out, false};
    if (tree->analysis.count > 0) {
        columns_wrap(say(words, "Under each move are the replies to it, and * marks the best. A "
                                "move's length is 1 more than that of its best reply."),
                     0, width, out);
        text_add(out, "\n");
    }
    write_node(&writer, tree, 0);
    if (writer.cut) {
        text_add(out, "\n");
        columns_wrap(say(words, "Deeper moves are left out. The values are exact all the same."), 0,
                     width, out);
    }
}

/* ---- JSON ---- */

void json_add_tree(struct text *out, const struct tree *tree, malpan_position *position)
{
    const malpan_game *game = position->game;
    malpan_move moves[MAX_CHOICES];
    game->two_player->legal_moves(position, 1, moves);
    json_begin_array(out, "moves");
    for (int i = 0; i < tree->analysis.count; i++) {
        const struct rated_move *choice = &tree->analysis.choices[i];
        json_begin_object(out, NULL);
        json_string(out, "player", player_to_move(position));
        json_add_choice(out, game, choice);
        if (choice->best) {
            json_string(out, "rule", aim_at(tree, position)->id);
        }
        if (tree->after[i]) {
            move_apply(position, &moves[i]);
            json_add_tree(out, tree->after[i], position);
            move_undo(position, &moves[i]);
        }
        json_end_object(out);
    }
    json_end_array(out);
}

/* ---- For the pages ---- */

static void add_value(struct text *out, const malpan_game *game, const malpan_result *result,
                      translator words)
{
    json_number(out, "length", result->answer);
    json_add_outcome_in_words(out, game, result, words);
}

void json_add_branching(struct text *out, const struct tree *tree, malpan_position *position,
                        translator words)
{
    const malpan_game *game = position->game;
    malpan_move moves[MAX_CHOICES];
    int count = game->two_player->legal_moves(position, 1, moves);
    struct text sentence = {0};
    add_value(out, game, &tree->analysis.result, words);
    if (count == 0) {
        game->two_player->describe_no_move(position, words, &sentence);
    } else {
        /* TRANSLATORS: a player, an aim such as "the quickest win", and a number of moves */
        text_format(&sentence, say(words, "%c takes %s: %lld."), *player_to_move(position),
                    say(words, aim_at(tree, position)->name),
                    (long long)tree->analysis.result.answer);
    }
    json_take_text(out, "rule", &sentence);
    if (tree->mistaken.proved) {
        describe_departure(tree, game, words, &sentence);
        json_take_text(out, "departure", &sentence);
    }
    json_begin_array(out, "branches");
    for (int i = 0; i < count; i++) {
        json_begin_object(out, NULL);
        json_number(out, "piece", moves[i].piece);
        json_number(out, "row", moves[i].to.row);
        json_number(out, "column", moves[i].to.column);
        json_boolean(out, "vanishes", moves[i].vanishes);
        game->narrator->describe_move(&moves[i], words, &sentence);
        json_take_text(out, "text", &sentence);
        json_boolean(out, "best", tree->analysis.choices[i].best);
        add_value(out, game, &tree->analysis.choices[i].outcome, words);
        if (tree->after[i]) {
            json_begin_object(out, "after");
            move_apply(position, &moves[i]);
            json_add_branching(out, tree->after[i], position, words);
            move_undo(position, &moves[i]);
            json_end_object(out);
        }
        json_end_object(out);
    }
    json_end_array(out);
}
