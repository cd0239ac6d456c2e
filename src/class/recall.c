#include "class/recall.h"

#include <string.h>

#include "base/catalogue.h"
#include "os/files.h"
#include "os/machine.h"
#include "os/process.h"

/* ---- What a row depends on ---- */

static void add_text(struct digest *digest, const struct text *text)
{
    digest_add(digest, text_string(text), text->size);
}

static void add_cases(struct digest *digest, const struct case_list *cases)
{
    struct text text = {0};
    for (size_t i = 0; i < cases->count; i++) {
        digest_add_string(digest, cases->items[i]->name);
        text_clear(&text);
        case_read_input(cases->items[i], false, &text);
        add_text(digest, &text);
        text_clear(&text);
        if (cases->items[i]->answer) {
            case_read_answer(cases->items[i], &text);
        }
        add_text(digest, &text);
    }
    digest_add_string(digest, "end of the cases");
    text_free(&text);
}

static void add_materials(struct digest *digest, const struct materials *materials)
{
    for (const struct material *each = materials->programs;
         each && each < materials->programs + materials->count; each++) {
        add_text(digest, &each->name);
        add_text(digest, &each->source);
        for (const struct embedded_file *header = each->headers; header->path; header++) {
            digest_add_string(digest, header->text);
        }
    }
    add_text(digest, &materials->format_text);
    add_text(digest, &materials->checker_flags);
    add_cases(digest, &materials->unanswered);
}

struct digest digest_of_class(const struct check_request *request, const char *settings)
{
    enum { LAYOUT_VERSION = 1 }; /* of an entry, and of the pages' data within it */
    const struct problem *problem = request->problem;
    const struct leeway *leeway = &problem->leeway;
    struct digest digest = {0};
    struct text facts = {0};
    text_format(&facts, "row %d %s %s %s %d %d %d %a %a %a %a %lld %lld", LAYOUT_VERSION,
                malpan_version(), language_code(), problem->name, problem->takes_function,
                leeway->any_layout, leeway->any_case, leeway->absolute, leeway->relative,
                problem->least_seconds, problem->judge_seconds, (long long)problem->least_memory,
                (long long)problem->output_limit);
    add_text(&digest, &facts);
    text_free(&facts);
    digest_add_string(&digest, settings);
    digest_add_string(&digest, problem->parameters);
    add_cases(&digest, &problem->cases[FROM_USER]);
    add_cases(&digest, request->marking_cases);
    add_materials(&digest, &problem->materials);
    return digest;
}

static void add_toolchain(struct digest *digest, const struct toolchain *toolchain)
{
    const char *const *tools =
        os_is_windows && toolchain->windows.tools[0] ? toolchain->windows.tools : toolchain->tools;
    struct text path = {0};
    for (; *tools; tools++) {
        text_clear(&path);
        uint64_t stamp = os_find_program(*tools, NULL, &path) ? os_file_stamp(path.data) : 0;
        digest_add(digest, (const char *)&stamp, sizeof stamp);
    }
    digest_add_string(digest,
                      toolchain->windows.home ? os_variable(toolchain->windows.home) : NULL);
    text_free(&path);
}

struct digest digest_of_row(struct digest of_class, const struct check_request *request,
                            bool has_reproduction)
{
    digest_add_string(&of_class, request->name);
    digest_add_string(&of_class, request->language->name);
    digest_add_string(&of_class, request->source);
    digest_add_string(&of_class, has_reproduction ? "on disk" : "");
    add_toolchain(&of_class, &request->language->toolchain);
    return of_class;
}

/* ---- An entry: the figures, the texts, and the mistakes' ids ---- */

struct figures {
    int64_t verdict, answers_right, line, memory;
    uint64_t passed, total, counts_counterexample, fingerprint;
    double seconds;
};

#define TEXTS_OF(row)                                                                              \
    {                                                                                              \
        &(row)->result, &(row)->warnings, &(row)->finding, &(row)->input, &(row)->expected,        \
            &(row)->got, &(row)->json, &(row)->page, &(row)->feedback[0], &(row)->feedback[1]      \
    }

void keep_row(const struct cache *cache, struct digest key, struct class_row *row)
{
    const struct score *score = &row->score;
    const struct figures figures = {row->verdict,
                                    row->answers_right,
                                    row->line,
                                    row->greatest.memory,
                                    score->passed,
                                    score->total,
                                    score->counts_counterexample,
                                    score->fingerprint,
                                    row->greatest.seconds};
    struct text *texts[] = TEXTS_OF(row);
    struct text entry = {0};
    entry_add(&entry, (const char *)&figures, sizeof figures);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        entry_add(&entry, text_string(texts[i]), texts[i]->size);
        entry.failed |= texts[i]->failed;
    }
    for (int i = 0; i < MAX_NAMED_MISTAKES; i++) {
        const char *id = i < row->diagnosis.count ? row->diagnosis.mistakes[i]->id : "";
        entry_add(&entry, id, strlen(id));
    }
    cache_keep(cache, key, &entry);
    text_free(&entry);
}

static void add_mistake(const malpan_game *game, const char *id, struct diagnosis *diagnosis)
{
    for (const struct mistake *each = NULL; *id && (each = next_mistake(game, each));) {
        if (strcmp(each->id, id) == 0) {
            diagnosis->mistakes[diagnosis->count++] = each;
            return;
        }
    }
}

bool recall_row(const struct cache *cache, struct digest key, const struct problem *problem,
                struct class_row *row)
{
    struct text entry = {0};
    if (!cache_find(cache, key, &entry)) {
        text_free(&entry);
        return false;
    }
    const char *rest = entry.data;
    struct figures figures;
    size_t size;
    memcpy(&figures, entry_take(&rest, &size), sizeof figures);
    row->state = ROW_CHECKED;
    row->is_recalled = true;
    row->verdict = (enum verdict)figures.verdict;
    row->answers_right = figures.answers_right;
    row->line = (int)figures.line;
    row->greatest = (struct usage){.seconds = figures.seconds, .memory = figures.memory};
    row->score = (struct score){(size_t)figures.passed, (size_t)figures.total,
                                figures.counts_counterexample, figures.fingerprint};
    struct text *texts[] = TEXTS_OF(row);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *bytes = entry_take(&rest, &size);
        text_add_bytes(texts[i], bytes, size);
    }
    for (int i = 0; i < MAX_NAMED_MISTAKES; i++) {
        add_mistake(problem->game, entry_take(&rest, &size), &row->diagnosis);
    }
    text_free(&entry);
    return true;
}
