#include "view/explanation.h"

#include "base/columns.h"
#include "view/board.h"
#include "view/tree.h"

enum {
    PAGE_WIDTH = 80,
    GAP = 4,
    MOVES_TOLD = 8,      /* of each game, once they have parted */
    MOVES_REPLAYED = 12, /* of the right game alone */
    MOVES_IN_TREE = 12
};

struct writer {
    translator words;
    bool colour;
    struct text *out;
};

static void add_line(const struct writer *writer, const char *line)
{
    text_add(writer->out, "\n");
    columns_wrap(line, 0, PAGE_WIDTH, writer->out);
}

/* A sentence that takes two lines hangs, so that each move stands out. */
static void add_move(const struct writer *writer, const struct history *game, size_t index)
{
    struct text sentence = {0};
    narrate_move(game->narrator, &game->moves[index], writer->words, &sentence);
    text_add(writer->out, "  ");
    columns_wrap(text_string(&sentence), 4, PAGE_WIDTH, writer->out);
    writer->out->failed |= sentence.failed;
    text_free(&sentence);
}

/* Tells a few moves from `first` on, and how the game ends. */
static void add_rest(const struct writer *writer, const struct history *game, size_t first,
                     size_t most)
{
    for (size_t i = first; i < game->count && i < first + most; i++) {
        add_move(writer, game, i);
    }
    if (game->count > first + most) {
        text_add(writer->out, "  ...\n");
    }
    struct text ending = {0};
    game->narrator->describe_end(game->end, &game->result, writer->words, &ending);
    columns_take_paragraph(&ending, 2, PAGE_WIDTH, writer->out);
}

/* ---- Boards ---- */

/* Adds to `block` the board after so many moves, or all that there are, under its title. */
static void draw_after(const struct writer *writer, const char *title, const struct history *game,
                       size_t moves, struct text *block)
{
    malpan_position *position = position_copy(game->start);
    if (!position) {
        block->failed = true;
        return;
    }
    struct board_style style = {.colour = writer->colour};
    for (size_t i = 0; i < moves && i < game->count; i++) {
        style.move = &game->moves[i];
        move_apply(position, style.move);
    }
    text_format(block, "%s\n", title);
    board_draw(position, style, block);
    malpan_position_free(position);
}

/* Puts `left` before `blocks`: beside them if there is room, or else above. Frees `left`. */
static void put_before(struct text *left, struct text *blocks, int room)
{
    struct text joined = {.failed = left->failed || blocks->failed};
    if (columns_widest(text_string(left)) + GAP + columns_widest(text_string(blocks)) <= room) {
        columns_side_by_side(text_string(left), text_string(blocks), GAP, &joined);
    } else {
        text_format(&joined, "%s\n%s", text_string(left), text_string(blocks));
    }
    text_free(left);
    text_free(blocks);
    *blocks = joined;
}

/* Frees `blocks`. */
static void add_boards(const struct writer *writer, const struct history *game, struct text *blocks)
{
    text_format(writer->out, "\n%s", text_string(blocks));
    board_legend(game->start, writer->words, writer->out);
    writer->out->failed |= blocks->failed;
    text_free(blocks);
}

/* The two games' next moves need not be the same piece's, or in the same turn. Then each title says
 * what moment its board shows. */
static void draw_moment(const struct writer *writer, const char *title, const struct history *game,
                        const struct history *other, size_t moves, struct text *block)
{
    struct text label = {0};
    text_add(&label, title);
    const malpan_move *move = moves > 0 ? &game->moves[moves - 1] : NULL;
    if (move && (move->turn != other->moves[moves - 1].turn ||
                 move->piece != other->moves[moves - 1].piece)) {
        struct text piece = {0};
        board_name_piece(move->game, move->piece, &piece);
        text_add(&label, " ");
        text_format(&label, say(writer->words, "(turn %lld, piece %s)"), (long long)move->turn,
                    text_string(&piece));
        text_free(&piece);
    }
    draw_after(writer, text_string(&label), game, moves, block);
    text_free(&label);
}

/* The two games after so many moves, which both must have, and the last position that they shared.
 */
static void add_comparison(const struct writer *writer, const struct explanation *explanation,
                           size_t moves)
{
    /* The two must stand side by side on any contest board, even if that takes a wide window. */
    enum { WIDE_PAGE = 160 };
    translator words = writer->words;
    const struct history *right = &explanation->right;
    const struct history *mistaken = &explanation->mistaken;
    struct text blocks = {0};
    struct text left = {0};
    draw_moment(writer, say(words, "In the program"), mistaken, right, moves, &blocks);
    draw_moment(writer, say(words, "By the rules"), right, mistaken, moves, &left);
    put_before(&left, &blocks, WIDE_PAGE);
    if (moves > 0) {
        draw_after(writer, say(words, "Before"), right, moves - 1, &left);
        put_before(&left, &blocks, PAGE_WIDTH);
    }
    add_boards(writer, right, &blocks);
}

static void add_one_board(const struct writer *writer, const char *title,
                          const struct history *game, size_t moves)
{
    struct text block = {0};
    draw_after(writer, title, game, moves, &block);
    add_boards(writer, game, &block);
}

/* ---- With a mistake named ---- */

static void add_mistakes(const struct writer *writer, const struct diagnosis *diagnosis)
{
    for (int i = 0; i < diagnosis->count; i++) {
        const struct mistake *mistake = diagnosis->mistakes[i];
        text_add(writer->out, writer->colour ? "\n\033[1m" : "\n");
        text_format(writer->out, say(writer->words, "Mistake: %s"), mistake->id);
        text_add(writer->out, writer->colour ? "\033[0m\n" : "\n");
        struct text sentence = {0};
        text_add(&sentence, say(writer->words, mistake->description));
        columns_take_paragraph(&sentence, 2, PAGE_WIDTH, writer->out);
        text_format(&sentence, say(writer->words, "The rule: %s"),
                    say(writer->words, mistake->rule));
        columns_take_paragraph(&sentence, 2, PAGE_WIDTH, writer->out);
    }
}

/* If they share any moves, the last of them is told after this. */
static const char *how_they_part(const struct explanation *explanation)
{
    size_t shared = explanation->parting;
    if (shared == 0 && explanation->right.count == 0) {
        return N_("By the rules the game is over at the start, but the program plays on.");
    }
    if (shared == 0 && explanation->mistaken.count == 0) {
        return N_("The program stops at the start, but by the rules the game goes on.");
    }
    if (shared == 0) {
        return N_("The two games part at the first move.");
    }
    if (shared == explanation->right.count) {
        return N_("By the rules the game is over after this move, but the program plays on:");
    }
    if (shared == explanation->mistaken.count) {
        return N_("The program stops after this move, but by the rules the game goes on:");
    }
    return N_("The two games part after this move:");
}

static void add_shared_board(const struct writer *writer, const struct explanation *explanation)
{
    const char *title = explanation->parting > 0 ? N_("After that move") : N_("At the start");
    add_one_board(writer, say(writer->words, title), &explanation->right, explanation->parting);
}

static void add_parting(const struct writer *writer, const struct explanation *explanation)
{
    translator words = writer->words;
    const struct history *right = &explanation->right;
    const struct history *mistaken = &explanation->mistaken;
    size_t shared = explanation->parting;
    if (!position_equal(right->start, mistaken->start)) {
        add_line(writer, say(words, "The two games differ before the first move."));
        add_comparison(writer, explanation, 0);
    } else if (mistaken_answer(right->start, explanation->diagnosis.quirks) == ANY_ANSWER) {
        if (shared > 0) {
            add_line(writer, say(words, "The program can be followed as far as this move:"));
            add_move(writer, right, shared - 1);
        }
        add_shared_board(writer, explanation);
    } else if (shared < right->count || shared < mistaken->count) {
        add_line(writer, say(words, how_they_part(explanation)));
        if (shared > 0) {
            add_move(writer, right, shared - 1);
        }
        if (shared < right->count && shared < mistaken->count) {
            add_comparison(writer, explanation, shared + 1);
        } else {
            add_shared_board(writer, explanation);
        }
    } else {
        add_line(writer,
                 say(words, "The two games have the same moves, and differ in the answer."));
        add_one_board(writer, say(words, "The final state"), right, shared);
    }
    /* In a newgame the moves that follow only repeat the point. */
    size_t told = right->start->game->two_player ? MOVES_TOLD : 1;
    add_line(writer, say(words, "By the rules:"));
    add_rest(writer, right, shared, told);
    text_format(writer->out, "%s\n", say(words, "In the program:"));
    add_rest(writer, mistaken, shared, told);
}

/* ---- With none ---- */

static void add_right_game(const struct writer *writer, const struct history *right)
{
    translator words = writer->words;
    add_line(writer, say(words, "The right game goes like this:"));
    add_rest(writer, right, 0, MOVES_REPLAYED);
    struct text blocks = {0};
    struct text left = {0};
    size_t told = right->count < MOVES_REPLAYED ? right->count : MOVES_REPLAYED;
    draw_after(writer, say(words, "At the start"), right, 0, told > 0 ? &left : &blocks);
    if (told > 0) {
        draw_after(writer, say(words, "After these moves"), right, told, &blocks);
        put_before(&left, &blocks, PAGE_WIDTH);
    }
    add_boards(writer, right, &blocks);
    if (right->count > 1) {
        struct text hint = {0};
        text_format(&hint, say(words, "`malpan replay %s` draws the board after every move."),
                    right->start->game->name);
        text_add(writer->out, "\n");
        columns_take_paragraph(&hint, 0, PAGE_WIDTH, writer->out);
    }
}

/* ---- The tree ---- */

static void add_tree(const struct writer *writer, const struct explanation *explanation)
{
    struct tree *tree = NULL;
    malpan_position *start = position_copy(explanation->right.start);
    if (!start || explanation_tree(explanation, start, MOVES_IN_TREE, &tree) != MALPAN_OK) {
        writer->out->failed = true;
    } else if (tree->analysis.count > 0) {
        add_line(writer, say(writer->words, "The game's tree, by the rules:"));
        tree_write(tree, start, writer->words, writer->colour, PAGE_WIDTH, writer->out);
    }
    tree_free(tree);
    malpan_position_free(start);
}

void explanation_write(const struct explanation *explanation, translator words, bool colour,
                       struct text *out)
{
    struct writer writer = {words, colour, out};
    if (explanation->diagnosis.count > 0) {
        add_mistakes(&writer, &explanation->diagnosis);
        add_parting(&writer, explanation);
    } else {
        add_right_game(&writer, &explanation->right);
    }
    if (explanation->right.start->game->two_player) {
        add_tree(&writer, explanation);
    }
}
