/* The calls that play: the answer with its replay, a match move by move, and the tree node by node.
 */
#include "engine.h"

#include "bridge/bilingual.h"
#include "reply.h"
#include "view/page_data.h"
#include "view/tree.h"

/* What a phone can spare. A smaller table costs time, and a longer game loses its later turns. */
enum { TABLE_MEGABYTES = 256, MAX_MOVES_KEPT = 200000 };

static const double seconds_between_reports = 0.1;

/* ---- Progress ---- */

struct reporter {
    const malpan_game *game;
    const malpan_result *so_far;
    double reported;
};

static void add_progress(struct text *out, const char *name, const void *subject)
{
    const struct reporter *reporter = subject;
    json_begin_object(out, name);
    json_number(out, "milliseconds", (long long)(reporter->so_far->seconds * 1000));
    json_number(out, "positions", (long long)reporter->so_far->positions);
    json_add_outcome_in_words(out, reporter->game, reporter->so_far, translate);
    if (reporter->so_far->proved) {
        json_number(out, "answer", reporter->so_far->answer);
    }
    json_end_object(out);
}

/* Never cancels: the page does that by ending the worker. */
static bool report_progress(const malpan_result *so_far, void *user)
{
    struct reporter *reporter = user;
    if (so_far->seconds >= reporter->reported + seconds_between_reports) {
        reporter->reported = so_far->seconds;
        reporter->so_far = so_far;
        struct text json = {0};
        json_bilingual(&json, NULL, add_progress, reporter);
        if (!json.failed) {
            show_progress(text_string(&json));
        }
        text_free(&json);
    }
    return true;
}

static malpan_options reporting_options(struct reporter *reporter)
{
    malpan_options options = default_options;
    options.memory = (size_t)TABLE_MEGABYTES << 20;
    options.progress = report_progress;
    options.user = reporter;
    return options;
}

/* ---- The answer ---- */

static void add_replay(struct text *out, const char *name, const void *history)
{
    json_packed_replay(out, name, history, translate);
}

const char *engine_solve(const char *name, const char *input, size_t size)
{
    struct reporter reporter = {.game = malpan_game_find(name)};
    malpan_position *position = NULL;
    if (malpan_read(reporter.game, input, size, &position, NULL) != MALPAN_OK) {
        return NULL;
    }
    malpan_options options = reporting_options(&reporter);
    struct turn_range turns = {1, MAX_MOVES_KEPT / position->piece_count};
    struct history history;
    malpan_status status = history_record(&history, position, &options, turns);
    if (status == MALPAN_OK) {
        json_bilingual(reply_begin(), NULL, add_replay, &history);
    }
    history_free(&history);
    malpan_position_free(position);
    return reply_end(status == MALPAN_OK);
}

/* ---- A match ---- */

static int next_moves(const struct history *history, malpan_move moves[MAX_CHOICES])
{
    const struct two_player *game = history->end->game->two_player;
    return game->legal_moves(history->end, (int64_t)history->count + 1, moves);
}

/* Call history_free whatever is returned. */
static malpan_status follow(struct history *history, const char *name, const char *input,
                            size_t size, const char *path)
{
    *history = (struct history){0};
    malpan_position *start = NULL;
    malpan_status status = malpan_read(malpan_game_find(name), input, size, &start, NULL);
    if (status == MALPAN_OK) {
        status = history_begin(history, start);
    }
    malpan_position_free(start);
    malpan_move moves[MAX_CHOICES];
    while (status == MALPAN_OK && *path >= '0' && *path - '0' < next_moves(history, moves)) {
        status = history_add(history, &moves[*path++ - '0']);
    }
    return status;
}

static malpan_status add_match(const struct history *history, struct text *out)
{
    json_begin_object(out, NULL);
    json_packed_replay(out, "replay", history, translate);
    json_begin_array(out, "choices");
    malpan_move moves[MAX_CHOICES];
    int count = next_moves(history, moves);
    for (int i = 0; i < count; i++) {
        json_begin_object(out, NULL);
        json_number(out, "row", moves[i].to.row);
        json_number(out, "column", moves[i].to.column);
        json_end_object(out);
    }
    json_end_array(out);
    malpan_status status = MALPAN_OK;
    if (count == 0) {
        /* With no move left there is nothing to search, but the game says who has won. */
        malpan_result result;
        status = history->end->game->solve(history->end, &default_options, &result);
        result.answer = result.least = result.most = (int64_t)history->count;
        json_add_outcome_in_words(out, history->end->game, &result, translate);
    }
    json_end_object(out);
    return status;
}

const char *engine_follow(const char *name, const char *input, size_t size, const char *path)
{
    struct history history;
    malpan_status status = follow(&history, name, input, size, path);
    if (status == MALPAN_OK) {
        status = add_match(&history, reply_begin());
    }
    history_free(&history);
    return reply_end(status == MALPAN_OK);
}

/* ---- One node of the tree ---- */

struct solved_node {
    malpan_position *position;
    struct tree *tree;
};

static void add_node(struct text *out, const char *name, const void *subject)
{
    const struct solved_node *node = subject;
    const struct analysis *analysis = &node->tree->analysis;
    json_begin_object(out, name);
    json_add_branching(out, node->tree, node->position, translate);
    json_begin_array(out, "reasons");
    for (int i = 0; i < analysis->count; i++) {
        struct text reason = {0};
        node->position->game->two_player->describe_choice(node->position, analysis, i, translate,
                                                          &reason);
        json_take_text(out, NULL, &reason);
    }
    json_end_array(out);
    json_end_object(out);
}

const char *engine_analyze(const char *name, const char *input, size_t size, const char *path)
{
    struct reporter reporter = {.game = malpan_game_find(name)};
    malpan_options options = reporting_options(&reporter);
    struct history history;
    malpan_status status = follow(&history, name, input, size, path);
    struct solved_node node = {history.end, NULL};
    if (status == MALPAN_OK) {
        status = tree_make(&node.tree, node.position, &options, 1);
    }
    if (status == MALPAN_OK) {
        json_bilingual(reply_begin(), NULL, add_node, &node);
    }
    tree_free(node.tree);
    history_free(&history);
    return reply_end(status == MALPAN_OK);
}
