/* The program as it is, under its harness's eye: which loop it is stuck in, and where its variables
 * part from the right game. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/edits/loops.h"
#include "check/steps.h"
#include "core/history.h"

static bool ran_out_of_time(const struct checker *checker)
{
    const struct judgement *failure = failure_at(checker, -1)->failure;
    return failure->ending == ENDED_BY_TIME || failure->ending == ENDED_BY_OUTPUT;
}

static bool can_follow_variables(const struct checker *checker)
{
    return checker->request.language->follows_variables &&
           !checker->request.cases->game->two_player && checker->form == ANSWER_PRINTED &&
           checker->survey.cases.count > 0;
}

/* The text after "KIND" on the next such line, from *events on, or NULL. */
static const char *next_event(const char **events, const char *kind)
{
    for (const char *line = *events; *line; line = next_line(line)) {
        if (strncmp(line, kind, strlen(kind)) == 0) {
            *events = next_line(line);
            return line + strlen(kind);
        }
    }
    return NULL;
}

static void plan_build_watched(struct checker *checker)
{
    if (!checker->request.source || !checker->request.language->build_copies) {
        go_to(checker, STEP_DONE);
    } else if (ran_out_of_time(checker) || can_follow_variables(checker)) {
        add_copy(checker, text_string(&checker->source.text));
        start_build_of_copies(checker);
    } else {
        go_to(checker, STEP_BEGIN_EDITS);
    }
}

static void review_build_watched(struct checker *checker)
{
    go_to(checker, !checker->built            ? STEP_BEGIN_EDITS
                   : ran_out_of_time(checker) ? STEP_FIND_LOOP
                                              : STEP_MAP_VARIABLES);
}

const struct check_step build_watched_step = {plan_build_watched, NULL, review_build_watched};

/* ---- The loop ---- */

static void plan_find_loop(struct checker *checker)
{
    double limit = checker->request.limits.seconds;
    add_order(checker, failure_at(checker, -1)->position, 0, limit < 2 ? limit / 4 : 0.5, "loops");
    start_orders(checker)->limits.seconds = limit + 5;
}

static bool take_loop(struct checker *checker, size_t index, const struct run *run)
{
    (void)index;
    const char *events = text_string(&run->channels[CHANNEL_EVENTS]);
    const char *lines = next_event(&events, "running");
    struct outline outline = {0};
    if (lines && outline_read(&outline, &checker->request.language->syntax,
                              text_string(&checker->source.text))) {
        checker->findings.stuck_loop = find_stuck_loop(&outline, lines);
    }
    outline_free(&outline);
    return true;
}

static void review_watched(struct checker *checker)
{
    go_to(checker, STEP_BEGIN_EDITS);
}

const struct check_step find_loop_step = {plan_find_loop, take_loop, review_watched};

/* ---- The variables. languages/python/harness/malpan_watch.py has the other side. ---- */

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

/* Orders a run with the right game's pieces at the start and after each move. A program may stop
 * before it has made all of the last, so that one is left out. */
static void order_following(struct checker *checker, const malpan_position *position,
                            const char *request)
{
    struct history game;
    struct text order = {0};
    text_add(&order, request);
    struct turn_range turns = {1, MOST_MOVES_FOLLOWED / position->piece_count};
    if (succeeds(checker, history_record(&game, position, &default_options, turns))) {
        add_pieces(game.start, &order);
        for (size_t i = 0; i + 1 < game.count; i++) {
            move_apply(game.start, &game.moves[i]);
            add_pieces(game.start, &order);
        }
        add_order(checker, position, 0, checker->request.limits.seconds, text_string(&order));
    }
    history_free(&game);
    text_free(&order);
}

/* On games that the program gets right, its variables should be right all the way. */
static void plan_map_variables(struct checker *checker)
{
    const struct survey *survey = &checker->survey;
    for (size_t i = 0; i < survey->cases.count && checker->batch.count < MAPPED_CASES; i++) {
        const struct test_case *test = &survey->cases.cases[i];
        if (!survey->sightings[i].failed && test->expected > 1 && test->position->rows <= 6 &&
            test->expected * test->position->piece_count <= MOST_MOVES_MAPPED) {
            order_following(checker, test->position, "map");
        }
    }
    start_orders(checker)->deadline = checker->now + checker->request.find_seconds / 10;
}

static bool take_mapped(struct checker *checker, size_t index, const struct run *run)
{
    (void)index;
    text_add(&checker->mappings, text_string(&run->channels[CHANNEL_EVENTS]));
    return false;
}

static size_t count_events(const char *events, const char *kind, const char *text, size_t size)
{
    size_t count = 0;
    for (const char *found; (found = next_event(&events, kind));) {
        count += strcspn(found, "\n") == size && strncmp(found, text, size) == 0;
    }
    return count;
}

/* Keeps the mappings that held on most of those games. One that the program does not mean to keep
 * up, or that fits by chance, fails on most. */
static void review_mapped(struct checker *checker)
{
    const char *all = text_string(&checker->mappings);
    struct text kept = {0};
    text_add(&kept, "follow");
    size_t heading = kept.size;
    for (const char *events = all, *mapping; (mapping = next_event(&events, "follows "));) {
        size_t size = strcspn(mapping, "\n");
        size_t followed = count_events(all, "follows ", mapping, size);
        bool is_last = count_events(events, "follows ", mapping, size) == 0;
        if (is_last && followed >= LEAST_FOLLOWED &&
            followed > count_events(all, "strays ", mapping, size)) {
            text_format(&kept, " %.*s", (int)size, mapping);
        }
    }
    text_free(&checker->mappings);
    checker->mappings = kept;
    go_to(checker, kept.size > heading ? STEP_FOLLOW_VARIABLES : STEP_BEGIN_EDITS);
}

const struct check_step map_variables_step = {plan_map_variables, take_mapped, review_mapped};

static void plan_follow_variables(struct checker *checker)
{
    order_following(checker, failure_at(checker, -1)->position, text_string(&checker->mappings));
    start_orders(checker);
}

static bool take_followed(struct checker *checker, size_t index, const struct run *run)
{
    (void)index;
    const char *events = text_string(&run->channels[CHANNEL_EVENTS]);
    const char *parting = next_event(&events, "parts ");
    struct variable_finding found = {0};
    char *rest = NULL;
    if (parting) {
        found.move = strtoul(parting, &rest, 10);
        found.line = (int)strtol(rest, &rest, 10);
    }
    if (rest && found.line >= 0 &&
        sscanf(rest, "\t%99[^\t\n]\t%99[^\t\n]\t%99[^\t\n]\t%99[^\t\n]", found.name, found.value,
               found.right, found.lines) == 4) {
        checker->findings.variable = found;
    }
    return true;
}

const struct check_step follow_variables_step = {plan_follow_variables, take_followed,
                                                 review_watched};
