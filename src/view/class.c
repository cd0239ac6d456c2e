/* The rows of a class's table, and their tally, which all of its forms share. */
#include "view/class.h"

#include <stdlib.h>
#include <string.h>

#include "base/catalogue.h"
#include "base/json.h"
#include "base/visible.h"
#include "view/class_finding.h"
#include "view/report.h"
#include "view/report_words.h"

/* ---- A row ---- */

/* A figure is rounded up, so that none seems to be within a limit that it passed. */
static long long rounded_up(double number)
{
    long long whole = (long long)number;
    return whole + ((double)whole < number - 1e-6);
}

static bool has_run(struct usage usage)
{
    return usage.seconds > 0 || usage.memory > 0;
}

void add_seconds(struct usage usage, struct text *out)
{
    long long milliseconds = rounded_up(usage.seconds * 1000);
    if (has_run(usage)) {
        text_format(out, "%lld.%03lld", milliseconds / 1000, milliseconds % 1000);
    }
}

void add_megabytes(struct usage usage, struct text *out)
{
    if (has_run(usage)) {
        text_add_number(out, (usage.memory + MEGABYTE - 1) / MEGABYTE);
    }
}

static void keep_json(struct class_row *row, const struct check_report *report,
                      const char *reproduce)
{
    struct text *out = &row->json;
    report_add_members(report, reproduce, out);
    if (has_run(row->greatest)) {
        json_begin_object(out, "greatest");
        json_number(out, "milliseconds", rounded_up(row->greatest.seconds * 1000));
        json_number(out, "bytes", row->greatest.memory);
        json_end_object(out);
    } else {
        json_null(out, "greatest");
    }
}

void class_row_fill(struct class_row *row, const struct check_report *report, struct usage greatest,
                    const char *reproduce)
{
    enum { SHORT_INPUT = 200 };
    row->state = ROW_CHECKED;
    row->verdict = report->verdict;
    row->score = report->score;
    row->answers_right = report->answers_right;
    describe_warnings(report, &row->warnings);
    row->greatest = report->cases == 0 ? (struct usage){0} : greatest;
    row->diagnosis = report->diagnosis;
    if (report->counterexample && report->input.size <= SHORT_INPUT) {
        add_shown_input(report, &row->input);
    }
    if (report->counterexample && shows_output(report)) {
        add_passage(report, &report->failure.texts.expected, false, &row->expected);
        add_passage(report, &report->failure.texts.got, false, &row->got);
    }
    describe_verdict(report, translate, &row->result);
    row->line = describe_failure_briefly(report, &row->finding);
    keep_json(row, report, reproduce);
}

void class_row_refuse(struct class_row *row, enum row_state state, const struct problem *problem,
                      const char *path, const char *reason)
{
    row->state = state;
    add_visible(reason, strlen(reason), &row->result);
    json_add_problem(&row->json, problem);
    json_string(&row->json, "solution", path);
    json_null(&row->json, "verdict");
    json_string(&row->json, "error", reason);
}

static void add_sentence(const char *sentence, struct text *out)
{
    text_format(out, "%s%s", out->size > 0 && *sentence ? " " : "", sentence);
}

void describe_marking(const struct class_row *row, translator words, struct text *out)
{
    if (row->state != ROW_CHECKED) {
        return;
    }
    add_visible(row->student.remark, strlen(row->student.remark), out);
    if (!has_mark(row) && row->score.total > 0) {
        add_sentence(
            say(words,
                "It has no mark: it does not run, and malpan may not have taken just the code that was meant."),
            out);
    } else if (row->score.counts_counterexample) {
        add_sentence(
            say(words,
                "It passes every case that is marked, so its counterexample counts as one more."),
            out);
    }
}

void list_twins(const struct class_row *row, struct text *out)
{
    enum { MOST_NAMED = 5 };
    const struct class_row *twin = row->twin;
    for (int i = 0; twin && twin != row && i <= MOST_NAMED; i++, twin = twin->twin) {
        text_format(out, "%s%s", i > 0 ? ", " : "",
                    i < MOST_NAMED ? text_string(&twin->name) : "...");
    }
}

void describe_work(const struct class_row *row, struct text *out)
{
    struct text twins = {0};
    describe_marking(row, translate, out);
    list_twins(row, &twins);
    if (twins.size > 0) {
        text_add(out, out->size > 0 ? " " : "");
        text_format(out, _("Identical code: %s."), twins.data);
    }
    text_free(&twins);
}

void add_score(const struct class_row *row, struct text *out)
{
    if (has_mark(row)) {
        text_format(out, "%zu/%zu", row->score.passed, row->score.total);
    }
}

static void json_add_score(const struct class_row *row, struct text *out)
{
    struct text fingerprint = {0};
    if (has_mark(row)) {
        json_begin_object(out, "score");
        json_number(out, "passed", (long long)row->score.passed);
        json_number(out, "total", (long long)row->score.total);
        json_end_object(out);
    } else {
        json_null(out, "score");
    }
    if (has_mark(row) && row->score.passed < row->score.total) {
        text_format(&fingerprint, "%016llx", (unsigned long long)row->score.fingerprint);
    }
    json_string(out, "fingerprint", fingerprint.data);
    text_free(&fingerprint);
}

void class_row_write_json(const struct class_row *row, struct text *out)
{
    struct text remark = {0};
    describe_marking(row, NULL, &remark);
    json_begin_object(out, NULL);
    text_add(out, text_string(&row->json));
    json_string(out, "student", row->student.name);
    json_string(out, "id", *row->student.id ? row->student.id : NULL);
    json_boolean(out, "late", row->student.is_late);
    json_add_score(row, out);
    json_take_text(out, "remark", &remark);
    json_begin_array(out, "identical_to");
    for (const struct class_row *twin = row->twin; twin && twin != row; twin = twin->twin) {
        json_string(out, NULL, twin->student.name);
    }
    json_end_array(out);
    json_boolean(out, "recalled", row->is_recalled);
    json_end_object(out);
    text_add(out, "\n");
    out->failed |= row->json.failed;
}

const char *class_row_result(const struct class_row *row)
{
    return row->state == ROW_UNFINISHED ? _("The check was stopped before this file had a verdict.")
                                        : text_string(&row->result);
}

const char *class_row_remark(const struct class_row *row)
{
    bool says_enough = row->state == ROW_ABSENT || (row->state == ROW_CHECKED &&
                                                    (!has_failed(row) || row->diagnosis.count > 0));
    return row->finding.size > 0 || says_enough ? text_string(&row->finding)
                                                : class_row_result(row);
}

void class_table_free(struct class_table *table)
{
    for (size_t i = 0; i < table->count; i++) {
        struct class_row *row = &table->rows[i];
        text_free(&row->name);
        text_free(&row->result);
        text_free(&row->input);
        text_free(&row->feedback[0]);
        text_free(&row->feedback[1]);
        text_free(&row->finding);
        text_free(&row->warnings);
        text_free(&row->expected);
        text_free(&row->got);
        text_free(&row->json);
        text_free(&row->page);
    }
    free(table->rows);
    *table = (struct class_table){0};
}

/* ---- The tally ---- */

static void count_mistake(struct class_tally *tally, const struct mistake *mistake)
{
    int place = 0;
    while (place < tally->mistake_count && tally->mistakes[place].mistake != mistake) {
        place++;
    }
    tally->mistake_count += place == tally->mistake_count;
    tally->mistakes[place].mistake = mistake;
    tally->mistakes[place].count++;
}

static int commonest_first(const void *one, const void *other)
{
    const struct mistake_count *left = one, *right = other;
    return left->count == right->count  ? strcmp(left->mistake->id, right->mistake->id)
           : left->count > right->count ? -1
                                        : 1;
}

struct class_tally class_tally_of(const struct class_table *table)
{
    struct class_tally tally = {0};
    for (size_t i = 0; i < table->count; i++) {
        const struct class_row *row = &table->rows[i];
        tally.verdicts[row->verdict] += row->state == ROW_CHECKED && !row->answers_right;
        tally.answers_right += row->answers_right;
        tally.warned += !has_failed(row) && row->warnings.size > 0;
        tally.failed += has_failed(row);
        tally.unnamed += has_failed(row) && !row->answers_right && row->diagnosis.count == 0;
        tally.refused += row->state == ROW_REFUSED;
        tally.unfinished += row->state == ROW_UNFINISHED;
        tally.absent += row->state == ROW_ABSENT;
        tally.recalled += row->is_recalled;
        tally.unmarked += row->state == ROW_CHECKED && !has_mark(row);
        for (int named = 0; named < row->diagnosis.count; named++) {
            count_mistake(&tally, row->diagnosis.mistakes[named]);
        }
    }
    qsort(tally.mistakes, (size_t)tally.mistake_count, sizeof *tally.mistakes, commonest_first);
    return tally;
}

void describe_tally(const struct class_tally *tally, struct text *out)
{
    size_t passed = tally->verdicts[VERDICT_AC];
    size_t unchecked = tally->refused + tally->unfinished;
    text_format(out, _("%zu of %zu passed"), passed,
                passed + tally->failed + unchecked + tally->absent);
    if (tally->warned > 0) {
        /* TRANSLATORS: it follows "3 of 5 passed". */
        text_format(out, _(" (%zu with a warning)"), tally->warned);
    }
    const char *separator = ": ";
    for (enum verdict verdict = VERDICT_WA; verdict <= VERDICT_UNSURE; verdict++) {
        if (tally->verdicts[verdict] > 0) {
            text_add(out, separator);
            /* TRANSLATORS: how many files have a verdict, such as WA. */
            text_format(out, _("%zu %s"), tally->verdicts[verdict], verdict_name(verdict));
            separator = ", ";
        }
    }
    if (tally->answers_right > 0) {
        text_add(out, separator);
        text_format(out, _("%zu with right answers that a judge would fail"), tally->answers_right);
        separator = ", ";
    }
    if (unchecked > 0) {
        text_add(out, separator);
        text_format(out, _("%zu not checked"), unchecked);
        separator = ", ";
    }
    if (tally->absent > 0) {
        text_add(out, separator);
        text_format(out, _("%zu with nothing handed in"), tally->absent);
    }
}
