/*
 * A history, packed for a page: about ten characters a move, and each different sentence once.
 * web/viewer/timeline.js unpacks it.
 *
 * The moves are one string of numbers. Each number is written five bits to a character, lowest
 * first, in the alphabet of base64; a sixth bit says that more follow. A move is
 *
 *     turns since the last move * 2 + whether a tile vanishes
 *     its piece, its sentence, and how many changes it makes
 *     for each change: the piece, and then its row, its column and its level * 5 + its direction
 *
 * A record that only takes a tile away is no move here, but goes in `lost`, so that a mistaken game
 * stays in step with the right one.
 */
#include <stdlib.h>
#include <string.h>

#include "view/page_data.h"

/* ---- Sentences ---- */

struct sentence {
    size_t at; /* in `all` */
    size_t number;
    bool used;
};

/* A hash set that numbers its strings in the order that they first come. */
struct sentences {
    struct text all; /* each followed by a NUL */
    struct sentence *slots;
    size_t capacity, count;
};

static size_t hash_of(const char *string)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (; *string; string++) {
        hash = (hash ^ (unsigned char)*string) * 16777619U;
    }
    return hash;
}

static size_t sentence_number(struct sentences *sentences, const char *string)
{
    size_t index = hash_of(string) % sentences->capacity;
    while (sentences->slots[index].used) {
        if (strcmp(text_string(&sentences->all) + sentences->slots[index].at, string) == 0) {
            return sentences->slots[index].number;
        }
        index = (index + 1) % sentences->capacity;
    }
    size_t at = sentences->all.size;
    text_add_bytes(&sentences->all, string, strlen(string) + 1);
    sentences->slots[index] = (struct sentence){at, sentences->count, !sentences->all.failed};
    return sentences->count++;
}

static void add_sentences(const struct sentences *sentences, struct text *out)
{
    json_begin_array(out, "sentences");
    for (size_t at = 0; at < sentences->all.size;) {
        const char *sentence = text_string(&sentences->all) + at;
        json_string(out, NULL, sentence);
        at += strlen(sentence) + 1;
    }
    json_end_array(out);
    out->failed |= sentences->all.failed;
}

/* ---- Moves ---- */

static void add_number(uint64_t number, struct text *out)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (; number >= 32; number /= 32) {
        text_add_bytes(out, &digits[32 + number % 32], 1);
    }
    text_add_bytes(out, &digits[number], 1);
}

static void add_move(const malpan_move *move, int64_t last_turn, size_t sentence, struct text *out)
{
    add_number((uint64_t)(move->turn - last_turn) * 2 + move->vanishes, out);
    add_number((uint64_t)move->piece, out);
    add_number(sentence, out);
    add_number((uint64_t)move->change_count, out);
    for (int i = 0; i < move->change_count; i++) {
        const struct piece *after = &move->changes[i].after;
        add_number((uint64_t)move->changes[i].piece, out);
        add_number((uint64_t)after->at.row, out);
        add_number((uint64_t)after->at.column, out);
        add_number((uint64_t)after->level * 5 + after->direction, out);
    }
}

static bool is_lost_tile(const malpan_move *move)
{
    return move->vanishes && move->change_count == 0;
}

static void add_lost_tiles(const struct history *history, struct text *out)
{
    long long step = 1;
    json_begin_array(out, "lost");
    for (size_t i = 0; i < history->count; i++) {
        const malpan_move *move = &history->moves[i];
        if (!is_lost_tile(move)) {
            step++;
            continue;
        }
        json_begin_object(out, NULL);
        json_number(out, "step", step);
        json_number(out, "row", move->from.row);
        json_number(out, "column", move->from.column);
        json_end_object(out);
    }
    json_end_array(out);
}

static void add_moves(const struct history *history, translator words, struct text *out)
{
    struct sentences sentences = {.capacity = 2 * history->count + 1};
    sentences.slots = calloc(sentences.capacity, sizeof *sentences.slots);
    out->failed |= !sentences.slots;
    struct text sentence = {0};
    struct text moves = {0};
    long long count = 0;
    int64_t last_turn = 0;
    for (size_t i = 0; sentences.slots && i < history->count; i++) {
        const malpan_move *move = &history->moves[i];
        if (is_lost_tile(move)) {
            continue;
        }
        text_clear(&sentence);
        history->narrator->describe_move(move, words, &sentence);
        out->failed |= sentence.failed;
        add_move(move, last_turn, sentence_number(&sentences, text_string(&sentence)), &moves);
        last_turn = move->turn;
        count++;
    }
    json_number(out, "count", count);
    json_take_text(out, "moves", &moves);
    add_sentences(&sentences, out);
    text_free(&sentence);
    text_free(&sentences.all);
    free(sentences.slots);
}

/* Only perfect play has them: neither a mistaken game nor a match under way. */
static void add_reasons(const struct history *history, translator words, struct text *out)
{
    const malpan_game *game = history->start->game;
    if (!game->two_player || history->narrator != game->narrator || !history->result.proved) {
        return;
    }
    malpan_position *position = position_copy(history->start);
    out->failed |= !position;
    json_begin_array(out, "reasons");
    for (size_t i = 0; position && i < history->count; i++) {
        struct text reason = {0};
        move_apply(position, &history->moves[i]);
        game->two_player->describe_best_move(position, &history->moves[i], &history->result, words,
                                             &reason);
        json_take_text(out, NULL, &reason);
    }
    json_end_array(out);
    malpan_position_free(position);
}

/* ---- The whole ---- */

/* The moves kept may be only some of the turns, and then they stop short of the end. */
static bool is_cut(const struct history *history, struct text *out)
{
    malpan_position *last = position_copy(history->start);
    if (!last) {
        out->failed = true;
        return false;
    }
    for (size_t i = 0; i < history->count; i++) {
        move_apply(last, &history->moves[i]);
    }
    /* A game that repeats has been in its last position before. */
    const malpan_result *result = &history->result;
    int64_t turn = history->count ? history->moves[history->count - 1].turn : INT64_MAX;
    bool cut =
        !position_equal(last, history->end) || turn < result->cycle_start + result->cycle_length;
    malpan_position_free(last);
    return cut;
}

static void add_result(const struct history *history, translator words, struct text *out)
{
    const malpan_result *result = &history->result;
    bool cut = is_cut(history, out);
    json_boolean(out, "cut", cut);
    if (!result->proved) {
        return;
    }
    struct text sentence = {0};
    text_add_number(&sentence, result->answer); /* a script's numbers stop at 2^53 */
    json_take_text(out, "answer", &sentence);
    history->narrator->describe_result(history->start->game, result, words, &sentence);
    json_take_text(out, "outcome", &sentence);
    /* It speaks of the last board, so it would be untrue under any other. */
    if (!cut) {
        history->narrator->describe_end(history->end, result, words, &sentence);
        json_take_text(out, "ending", &sentence);
    }
}

void json_packed_replay(struct text *out, const char *name, const struct history *history,
                        translator words)
{
    json_begin_object(out, name);
    json_position(out, "start", history->start);
    json_string(out, "heading", say(words, history->narrator->heading));
    add_moves(history, words, out);
    add_lost_tiles(history, out);
    add_reasons(history, words, out);
    add_result(history, words, out);
    json_end_object(out);
}
