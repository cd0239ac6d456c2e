#include "gen/package.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "gen/cover.h"
#include "gen/statement.h"

#define LOWER_CASE_AND_DIGITS "abcdefghijklmnopqrstuvwxyz0123456789"

static const char every_game[] = "all";
static const char sample_folder[] = "data/sample/";

/* Returns its contents, which are empty. */
static struct text *add_file(struct package *package, const char *path, const char *ending)
{
    struct package_file *file = &package->files[package->count++];
    text_format(&file->path, "%s%s", path, ending);
    return &file->contents;
}

static void add_case(struct package *package, const char *path, const struct game_case *test)
{
    write_position(test->position, true, add_file(package, path, ".in"));
    text_format(add_file(package, path, ".ans"), "%lld\n", (long long)test->expected);
}

/* ---- From the templates ---- */

static bool applies_to(const malpan_game *game, const char *name, size_t size)
{
    return (size == strlen(every_game) && strncmp(name, every_game, size) == 0) ||
           (size == strlen(game->name) && strncmp(name, game->name, size) == 0);
}

static void add_lines_for(const malpan_game *game, const char *text, struct text *out)
{
    bool is_kept = true;
    for (const char *line = text; *line; line = next_line(line)) {
        const char *mark = line + strcspn(line, "@\n");
        size_t size = *mark == '@' ? strspn(mark + 1, LOWER_CASE_AND_DIGITS) : 0;
        if (size > 0 && mark > line && mark[-1] == ' ' && mark[1 + size] == '\n') {
            is_kept = applies_to(game, mark + 1, size);
        } else if (is_kept) {
            text_add_bytes(out, line, (size_t)(next_line(line) - line));
        }
    }
}

static malpan_status add_sample(struct package *package, const malpan_game *game, const char *path,
                                const char *input)
{
    struct suite solved = {0};
    struct text stem = {0};
    text_add_bytes(&stem, path, strcspn(path, "."));
    malpan_position *position = NULL;
    malpan_status status =
        stem.failed ? MALPAN_NO_MEMORY : malpan_read(game, input, strlen(input), &position, NULL);
    status = status == MALPAN_OK ? suite_add(&solved, position, "") : status;
    if (status == MALPAN_OK) {
        add_case(package, text_string(&stem), solved.cases);
        package->sample_count++;
    }
    suite_free(&solved);
    text_free(&stem);
    return status;
}

static malpan_status add_template(struct package *package, const malpan_game *game,
                                  const struct embedded_file *file)
{
    size_t size = strcspn(file->path, "/");
    if (!applies_to(game, file->path, size)) {
        return MALPAN_OK;
    }
    const char *path = file->path + size + 1;
    if (strncmp(path, sample_folder, strlen(sample_folder)) == 0) {
        return add_sample(package, game, path, file->text);
    }
    add_lines_for(game, file->text, add_file(package, path, ""));
    return MALPAN_OK;
}

/* ---- From the game and the set ---- */

/* It is of version 8, whose bits are its maker's affair. */
void package_add_uuid(const char *name, struct text *out)
{
    struct random random = {hash_bytes(0, name, strlen(name))};
    unsigned long long high = random_next(&random);
    unsigned long long low = random_next(&random);
    text_format(out, "%08llx-%04llx-8%03llx-8%03llx-%012llx", high >> 32, high >> 16 & 0xffff,
                high & 0xfff, low >> 52, low & 0xffffffffffff);
}

/* DOMjudge takes the time limit from a file of its own. It leaves room for Python. */
static void add_metadata(struct package *package, const malpan_game *game)
{
    enum { LEAST_SECONDS = 2 };
    struct text *yaml = add_file(package, "problem", ".yaml");
    text_format(yaml, "name: %s\nuuid: ", game->title);
    package_add_uuid(game->name, yaml);
    text_add(yaml, "\n# Whoever sets the problem adds author, source, license and rights_owner.\n");
    int seconds = (int)game->teaching->least_seconds;
    text_format(add_file(package, "", ".timelimit"), "%d\n",
                seconds > LEAST_SECONDS ? seconds : LEAST_SECONDS);
}

static const struct text *contents_of(const struct package *package, const char *path)
{
    for (size_t i = 0; i < package->count; i++) {
        if (strcmp(text_string(&package->files[i].path), path) == 0) {
            return &package->files[i].contents;
        }
    }
    return NULL;
}

/* DOMjudge shows one statement, and reads no TeX. */
static void add_html_statement(struct package *package, const malpan_game *game)
{
    static const char *const languages[] = {"ko", "en"};
    struct text *page = add_file(package, "problem", ".html");
    struct text path = {0};
    text_format(page, "<!doctype html>\n<meta charset=\"utf-8\">\n<title>%s</title>\n",
                game->title);
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        text_clear(&path);
        text_format(&path, "problem_statement/problem.%s.tex", languages[i]);
        const struct text *tex = contents_of(package, text_string(&path));
        if (tex) {
            text_format(page, "<article lang=\"%s\">\n", languages[i]);
            statement_to_html(text_string(tex), page);
            text_add(page, "</article>\n");
        }
    }
    page->failed |= path.failed;
    text_free(&path);
}

static malpan_status add_secret_case(struct package *package, const struct test_set *set,
                                     size_t index)
{
    struct text path = {0};
    struct text caught = {0};
    text_add(&path, PACKAGE_SECRET_FOLDER);
    test_set_name_case(set, index, &path);
    for (size_t i = strlen(PACKAGE_SECRET_FOLDER); i < path.size; i++) {
        if (!strchr(LOWER_CASE_AND_DIGITS "-", path.data[i])) {
            path.data[i] = '_'; /* the format forbids the + of "onto-white+meets-blue" */
        }
    }
    add_case(package, text_string(&path), test_set_case(set, index));
    if (index < set->core.count) {
        list_mistakes_caught(test_set_case(set, index), &caught);
    }
    if (caught.size > 0) {
        text_format(add_file(package, text_string(&path), ".desc"), "Catches: %s\n", caught.data);
    }
    bool failed = path.failed || caught.failed;
    text_free(&path);
    text_free(&caught);
    return failed ? MALPAN_NO_MEMORY : MALPAN_OK;
}

malpan_status package_make(struct package *package, const malpan_game *game,
                           const struct test_set *set)
{
    enum { OWN_FILES = 3, MOST_FILES_EACH = 3 };
    const struct embedded_file *templates = game->teaching->package;
    assert(templates);
    size_t template_count = 0;
    while (templates[template_count].path) {
        template_count++;
    }
    size_t most = OWN_FILES + MOST_FILES_EACH * (template_count + test_set_count(set));
    *package = (struct package){.files = calloc(most, sizeof *package->files)};
    if (!package->files) {
        return MALPAN_NO_MEMORY;
    }
    add_metadata(package, game);
    malpan_status status = MALPAN_OK;
    for (size_t i = 0; i < template_count && status == MALPAN_OK; i++) {
        status = add_template(package, game, &templates[i]);
    }
    add_html_statement(package, game);
    for (size_t i = 0; i < test_set_count(set) && status == MALPAN_OK; i++) {
        status = add_secret_case(package, set, i);
    }
    return status == MALPAN_OK ? package_status(package) : status;
}

malpan_status package_status(const struct package *package)
{
    for (size_t i = 0; i < package->count; i++) {
        if (package->files[i].path.failed || package->files[i].contents.failed) {
            return MALPAN_NO_MEMORY;
        }
    }
    return MALPAN_OK;
}

void package_free(struct package *package)
{
    for (size_t i = 0; i < package->count; i++) {
        text_free(&package->files[i].path);
        text_free(&package->files[i].contents);
    }
    free(package->files);
    *package = (struct package){0};
}

bool package_has(const struct package *package, const char *path)
{
    return contents_of(package, path) != NULL;
}

bool package_may_be_called(const char *name)
{
    return *name && name[strspn(name, LOWER_CASE_AND_DIGITS)] == '\0';
}
