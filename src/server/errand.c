#include "server/errand.h"

#include <string.h>

#include "base/catalogue.h"
#include "base/json.h"
#include "os/threads.h"
#include "runner/runner.h"
#include "server/form.h"

#define SECONDS_BETWEEN_PARTS 0.05

/* What the thread that checks has for the one that serves. */
struct mailbox {
    struct errand *errand;
    struct share *share;
    bool keeps_printed;
    struct text printed; /* the members for the last run of the solution */
    atomic_bool is_over;

    struct monitor *monitor; /* guards these two */
    struct text progress, news;
};

/* ---- The thread that checks ---- */

static bool should_cancel(void *user)
{
    const struct errand *errand = ((struct mailbox *)user)->errand;
    return errand->is_cancelled || errand->options->should_stop();
}

static void post_progress(void *user, const char *line)
{
    struct mailbox *mailbox = user;
    monitor_enter(mailbox->monitor);
    text_clear(&mailbox->progress);
    json_begin_object(&mailbox->progress, NULL);
    json_string(&mailbox->progress, "line", line);
    text_add(&mailbox->progress, "}\n");
    monitor_leave(mailbox->monitor);
}

static void post_news(void *user, const struct checker *checker)
{
    (void)checker;
    struct mailbox *mailbox = user;
    struct text report = {0};
    page_check_add_report(mailbox->errand->check, &report);
    monitor_enter(mailbox->monitor);
    if (!report.failed) {
        text_format(&mailbox->news, "{\"early\":{%s}}\n", text_string(&report));
    }
    monitor_leave(mailbox->monitor);
    text_free(&report);
}

static void keep_printed(void *user, const struct run *run)
{
    static const char *const names[] = {
        [CHANNEL_OUTPUT] = "output", [CHANNEL_ERRORS] = "errors", [CHANNEL_EVENTS] = "events"};
    struct mailbox *mailbox = user;
    text_clear(&mailbox->printed);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        json_string(&mailbox->printed, names[i], text_string(&run->channels[i]));
    }
}

static void do_jobs(struct mailbox *mailbox)
{
    struct page_check *check = mailbox->errand->check;
    const struct runner_options options = {.confinement = mailbox->errand->options->confinement,
                                           .words = translate,
                                           .should_cancel = should_cancel,
                                           .progress = post_progress,
                                           .on_news = post_news,
                                           .on_run = mailbox->keeps_printed ? keep_printed : NULL,
                                           .user = mailbox};
    runner_run_on(mailbox->share, check->checker, &options, &check->trouble);
    mailbox->is_over = true;
}

/* ---- The thread that serves ---- */

/* Nobody is left to want a check whose page has been closed. */
static void deliver(struct mailbox *mailbox, struct text *lines)
{
    struct errand *errand = mailbox->errand;
    monitor_enter(mailbox->monitor);
    if (lines->size > 0 && !lines->failed && !http_add_part(errand->request, lines->data)) {
        errand->is_cancelled = true;
    }
    text_clear(lines);
    monitor_leave(mailbox->monitor);
}

static void keep_serving(struct mailbox *mailbox)
{
    for (double due = 0; !mailbox->is_over;) {
        if (os_clock() >= due) {
            deliver(mailbox, &mailbox->news);
            deliver(mailbox, &mailbox->progress);
            due = os_clock() + SECONDS_BETWEEN_PARTS;
        }
        http_serve(mailbox->errand->http, SECONDS_BETWEEN_PARTS);
    }
}

/* ---- Both ---- */

static void check_or_serve(void *mailbox, int thread)
{
    (thread == 0 ? do_jobs : keep_serving)(mailbox);
}

/* The pool must be made while the process has one thread, so the second begins within its task. */
static bool run_task(void *user, size_t index, struct share *share)
{
    (void)index;
    struct mailbox *mailbox = user;
    mailbox->share = share;
    os_run_parallel(2, check_or_serve, mailbox);
    return true;
}

static void run_checker(struct mailbox *mailbox)
{
    struct page_check *check = mailbox->errand->check;
    mailbox->monitor = monitor_new();
    if (!mailbox->monitor ||
        !pool_run(os_cores(), lanes_for(checker_problem(check->checker)),
                  mailbox->errand->options->confinement, 1, run_task, mailbox)) {
        explain_no_workspace(translate, &check->trouble);
    }
    monitor_free(mailbox->monitor);
}

static void add_result(struct errand *errand, const struct check_form *form, struct text *out)
{
    const struct page_question question = form_question(form);
    struct mailbox mailbox = {errand, .keeps_printed = *question.input};
    page_check_begin(errand->check, &question);
    if (errand->check->checker) {
        run_checker(&mailbox);
    }
    page_check_add_result(errand->check, out);
    if (mailbox.printed.size > 0) {
        text_format(out, ",\"printed\":{%s}", mailbox.printed.data);
    }
    text_free(&mailbox.printed);
    text_free(&mailbox.progress);
    text_free(&mailbox.news);
}

void errand_run(struct errand *errand)
{
    const char *own_language = language_code();
    struct check_form form = {0};
    struct text out = {0};
    bool is_read = form_read(&form, errand->request);
    http_begin_parts(errand->request, "application/x-ndjson");
    text_format(&out, "{\"number\":%lld}\n", errand->number);
    errand->is_cancelled = !http_add_part(errand->request, text_string(&out));
    text_clear(&out);
    json_begin_object(&out, NULL);
    json_begin_object(&out, "result");
    if (is_read) {
        add_result(errand, &form, &out);
    } else {
        json_null(&out, "report");
        json_string(&out, "trouble", text_string(&form.trouble));
    }
    text_add(&out, "}}\n");
    form_free(&form);
    /* A page that gets no result says that the program has gone. */
    if (!out.failed && !errand->options->should_stop()) {
        http_add_part(errand->request, out.data);
    }
    http_end_parts(errand->request);
    text_free(&out);
    language_choose(own_language);
}
