/*
 * Where a program's variables part from the right game. The first round finds which of them hold
 * the pieces, on games that the program gets right. The second follows those on the counterexample.
 * languages/python/harness/malpan_watch.py is the other side.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/visible.h"
#include "core/history.h"
#include "games/problem/probes.h"
#include "teaching/suite.h"

enum { MOST_MOVES_FOLLOWED = 200, MOST_MOVES_MAPPED = 60, MAPPED_CASES = 8, LEAST_FOLLOWED = 3 };

static void add_pieces(const malpan_position *position, struct text *out)
{
    text_add(out, "\n");
    for (int i = 0; i < position->piece_count; i++) {
        struct piece piece = position->pieces[i];
        text_format(out, " %d %d %d %d", piece.at.row, piece.at.column, piece.direction,
                    piece.level);
    }
}

static malpan_status record(const malpan_game *game, const struct test_case *test,
                            struct history *history)
{
    *history = (struct history){0};
    malpan_position *position = position_of_case(game, test);
    malpan_status status =
        position
            ? history_record(history, position, &default_options,
                             (struct turn_range){1, MOST_MOVES_FOLLOWED / position->piece_count})
            : MALPAN_NO_MEMORY;
    malpan_position_free(position);
    return status;
}

static bool is_short_game(const struct history *game)
{
    return game->result.answer > 1 && game->start->rows <= 6 &&
           game->result.answer * game->start->piece_count <= MOST_MOVES_MAPPED;
}

/* Its request has the right game's pieces at the start and after each move. A program may stop
 * before it has made all of the last, so that one is left out. */
static malpan_status add_followed(const malpan_game *game, struct test_case test,
                                  const char *heading, bool only_if_short, struct case_list *cases)
{
    struct history history;
    struct text request = {0};
    malpan_status status = record(game, &test, &history);
    if (status == MALPAN_OK && (!only_if_short || is_short_game(&history))) {
        text_add(&request, heading);
        add_pieces(history.start, &request);
        for (size_t i = 0; i + 1 < history.count; i++) {
            move_apply(history.start, &history.moves[i]);
            add_pieces(history.start, &request);
        }
        test.request = request.data;
        status = !request.failed && case_list_add(cases, test) ? MALPAN_OK : MALPAN_NO_MEMORY;
    }
    history_free(&history);
    text_free(&request);
    return status;
}

static size_t count_events(const char *events, const char *kind, const char *text, size_t size)
{
    size_t count = 0;
    for (const char *found; (found = next_line_after(&events, kind));) {
        count += strcspn(found, "\n") == size && strncmp(found, text, size) == 0;
    }
    return count;
}

/* Those that held on most of the games. One that the program does not mean to keep up, or that fits
 * by chance, fails on most. */
static void add_mappings(const char *log, struct text *out)
{
    for (const char *events = log, *mapping; (mapping = next_line_after(&events, "follows "));) {
        size_t size = strcspn(mapping, "\n");
        size_t followed = count_events(log, "follows ", mapping, size);
        bool is_last = count_events(events, "follows ", mapping, size) == 0;
        if (is_last && followed >= LEAST_FOLLOWED &&
            followed > count_events(log, "diverges ", mapping, size)) {
            text_format(out, "%s %.*s", out->size ? "" : "follow", (int)size, mapping);
        }
    }
}

static malpan_status plan(const struct probe_facts *facts, int round, struct case_list *cases)
{
    const malpan_game *game = facts->problem->game;
    malpan_status status = MALPAN_OK;
    size_t enough = cases->count + MAPPED_CASES;
    for (const struct test_case *const *pass = facts->passes;
         round == 0 && !game->two_player && *pass && cases->count < enough && status == MALPAN_OK;
         pass++) {
        status = add_followed(game, **pass, "map", true, cases);
    }
    struct text heading = {0};
    add_mappings(round == 1 ? facts->log : "", &heading);
    if (heading.size > 0) {
        status = add_followed(game, *facts->counterexample, heading.data, false, cases);
    }
    text_free(&heading);
    return status;
}

/* The event is "parts MOVE LINE", and then after tabs the variable, its value, the right one, and
 * the lines that ran since all was well. */
static bool describe(const struct probe_facts *facts, translator words, struct finding *out)
{
    const char *log = facts->log;
    const char *parting = next_line_after(&log, "parts ");
    char *rest = NULL;
    size_t number = parting ? strtoul(parting, &rest, 10) : 0;
    out->line = parting ? (int)strtol(rest, &rest, 10) : 0;
    char fields[4][100];
    struct history right = {0};
    bool is_found = number > 0 && out->line >= 0 &&
                    sscanf(rest, "\t%99[^\t\n]\t%99[^\t\n]\t%99[^\t\n]\t%99[^\t\n]", fields[0],
                           fields[1], fields[2], fields[3]) == 4 &&
                    record(facts->problem->game, facts->counterexample, &right) == MALPAN_OK &&
                    number <= right.count;
    if (is_found) {
        const malpan_move *move = &right.moves[number - 1];
        struct text sentence = {0};
        text_format(
            &sentence,
            say(words,
                "`%s` follows the right game until piece %d moves in turn %lld. Then it should "
                "become `%s`, and it is `%s`. The lines that ran meanwhile: %s."),
            fields[0], move->piece + 1, (long long)move->turn, fields[2], fields[1], fields[3]);
        add_visible(text_string(&sentence), sentence.size, &out->text);
        text_free(&sentence);
        narrate_move(right.narrator, move, words, &out->detail);
        out->next = N_(
            "Go through those lines by hand for that move, and see where the variable gets its value.");
    }
    history_free(&right);
    return is_found;
}

const struct probe variables_probe = {"variable", true, plan, describe};
