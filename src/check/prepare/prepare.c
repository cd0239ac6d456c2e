#include "check/prepare/prepare.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

enum { OF_LAST_CHECK, ANSWERED, UNANSWERED_YET, LIST_COUNT };

static void copy_line(const char *line, char *room, size_t size)
{
    snprintf(room, size, "%.*s", (int)utf8_fit(line, strcspn(line, "\n"), size - 1), line);
}

/* Python's traceback ends with what matters, and any other message begins with it. */
void add_discard(struct discards *discards, const struct candidate *candidate)
{
    const char *line = text_string(&candidate->why);
    for (bool is_traceback = starts_with(line, "Traceback"); is_traceback && *next_line(line);) {
        line = next_line(line);
    }
    if (discards->count++ == 0) {
        discards->judge = candidate->judged_by ? candidate->judged_by : "";
        copy_line(candidate->test.name, discards->name, sizeof discards->name);
        copy_line(line, discards->why, sizeof discards->why);
    }
}

void blame_origin(struct executor *executor, const char *name, const struct discards *discards)
{
    struct judgement reason = {0};
    if (discards->count > 0) {
        text_format(&reason.texts.errors, "%s: %s", discards->judge, discards->why);
    }
    blame_problem(executor, NOTHING_TO_RUN, name, NULL, NULL, &reason);
    judgement_free(&reason);
}

bool needs_preparing(const struct problem *problem)
{
    return problem->materials.count > 0 || problem->materials.format;
}

static const struct case_list *list_of(const struct problem *given, int list)
{
    return list == OF_LAST_CHECK ? &given->cases[FROM_LAST_CHECK]
           : list == ANSWERED    ? &given->cases[FROM_USER]
                                 : &given->materials.unanswered;
}

/* An earlier check's answer may be another reference's. */
static void take_next_cases(struct preparation *self, const struct case_list *list)
{
    maker_clear(&self->maker);
    for (; self->next < list->count && self->maker.count < MOST_CANDIDATES; self->next++) {
        struct test_case test = *list->items[self->next];
        if (self->list == OF_LAST_CHECK && test.has_made_answer) {
            test.answer = NULL;
        }
        add_given(&self->maker, &test);
    }
}

/* A validator that ran out of time has refused nothing, so a case with its answer stands. */
static void keep_cases(struct preparation *self, struct executor *executor)
{
    const struct materials *materials = self->workshop.materials;
    struct maker *maker = &self->maker;
    bool is_given = self->list != OF_LAST_CHECK;
    for (struct candidate *each = maker->items; each < maker->items + maker->count; each++) {
        if (each->fate != ILLEGAL && each->test.answer) {
            keep_memory(executor,
                        case_list_add(&self->problem.cases[is_given ? FROM_USER : FROM_LAST_CHECK],
                                      each->test));
        } else if (is_given && each->judged_by == text_string(&materials->format_name)) {
            const struct judgement refusal = {.texts.errors = each->why};
            blame_problem(executor, FORMAT_REFUSES_CASE, each->judged_by, each->test.name,
                          &each->test, &refusal);
        } else if (is_given && each->fate != ALIVE) {
            add_discard(&self->left_out, each);
        }
    }
}

bool prepare(struct preparation *self, struct executor *executor, const struct problem *given,
             struct check_request *request, unsigned roles)
{
    const struct case_list *standing = &self->problem.cases[FROM_USER];
    RESUME(executor) {
        self->problem = *given;
        memset(self->problem.cases, 0, sizeof self->problem.cases);
        self->maker = (struct maker){&self->workshop, true, .words = request->words};
        AWAIT(executor, open_workshop(&self->workshop, executor, request, roles));
        request->problem = &self->problem;
        for (self->list = 0; self->list < LIST_COUNT; self->list++) {
            for (self->next = 0; self->next < list_of(given, self->list)->count;) {
                take_next_cases(self, list_of(given, self->list));
                AWAIT(executor, screen_inputs(&self->maker, executor));
                AWAIT(executor, answer_inputs(&self->maker, executor));
                keep_cases(self, executor);
            }
        }
        maker_clear(&self->maker);
        AWAIT(executor, corroborate(&self->corroboration, executor, &self->workshop,
                                    (const struct test_case *const *)standing->items,
                                    standing->count, false));
    }
    return executor->status == MALPAN_OK;
}

void preparation_free(struct preparation *self)
{
    maker_clear(&self->maker);
    self->problem.materials = (struct materials){0};
    problem_free(&self->problem);
}
