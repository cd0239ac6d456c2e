#include "languages/java/join.h"

#include <string.h>

static bool is_at_top(const struct source *source, int at, const char *words)
{
    return source->tokens[at].parent < 0 && token_is(source, at, words);
}

static bool names_type(const struct source *source, int at)
{
    return token_is(source, at - 1, "class interface enum record") &&
           !token_is(source, at - 2, ".");
}

static bool is_spelt_as(const struct source *source, int at, const struct source *other, int place)
{
    struct token one = token_at(source, at), two = token_at(other, place);
    return one.end - one.start == two.end - two.start &&
           memcmp(source->text.data + one.start, other->text.data + two.start,
                  one.end - one.start) == 0;
}

static bool borrows(const struct source *file, const struct source *other, int name)
{
    bool is_used = false;
    for (int at = 0; at < file->count; at++) {
        if (is_spelt_as(file, at, other, name)) {
            is_used = true;
            if (names_type(file, at)) {
                return false;
            }
        }
    }
    return is_used;
}

bool java_uses(const struct source *file, const struct source *other)
{
    bool found = false;
    for (int at = 0; at < other->count && !found; at++) {
        found = other->tokens[at].parent < 0 && names_type(other, at) && borrows(file, other, at);
    }
    return found;
}

/* ---- Joining. All the classes come to be in the first file's package. ---- */

static struct token_range statement_at(const struct source *source, int first)
{
    int last = find_outside_brackets(source, range_from(first, source->count - 1), ";");
    return range_from(first, last < source->count ? last : first);
}

/* As `import model.Piece;` does, where one of the files has `package model;`. */
static bool imports_own_class(const struct source *const *files, size_t count,
                              const struct source *source, int import)
{
    bool found = false;
    for (size_t i = 0; i < count && !found; i++) {
        found = token_is(files[i], 0, "package") && is_spelt_as(source, import + 1, files[i], 1);
    }
    return found;
}

static void add_others_imports(const struct source *const *files, size_t count, struct text *out)
{
    for (size_t i = 1; i < count; i++) {
        for (int at = 0; at < files[i]->count; at++) {
            if (is_at_top(files[i], at, "import") &&
                !imports_own_class(files, count, files[i], at)) {
                struct token_range import = statement_at(files[i], at);
                text_format(out, "%.*s ", TEXT_OF(files[i], import));
            }
        }
    }
}

/* The tokens from `at` on that have no place in the joined source, if any. */
static struct token_range left_out_at(const struct source *const *files, size_t count, size_t file,
                                      int at)
{
    const struct source *source = files[file];
    if (is_at_top(source, at, "import") ? file > 0 || imports_own_class(files, count, source, at)
                                        : file > 0 && is_at_top(source, at, "package")) {
        return statement_at(source, at);
    }
    return range_from(at, file > 0 && is_at_top(source, at, "public") ? at : at - 1);
}

void java_join(const struct source *const *files, size_t count, struct text *out)
{
    for (size_t i = 0; i < count; i++) {
        const struct source *source = files[i];
        const char *text = text_string(&source->text);
        int after_package = token_is(source, 0, "package") ? statement_at(source, 0).last + 1 : 0;
        size_t copied = 0;
        for (int at = 0; at < source->count; at++) {
            text_add_bytes(out, text + copied, source->tokens[at].start - copied);
            copied = source->tokens[at].start;
            if (i == 0 && at == after_package) {
                add_others_imports(files, count, out);
            }
            struct token_range left_out = left_out_at(files, count, i, at);
            if (left_out.last >= at) {
                copied = span_of(source, left_out).end;
                at = left_out.last;
            }
        }
        text_add(out, text + copied);
        text_add(out, out->size > 0 && out->data[out->size - 1] != '\n' ? "\n" : "");
    }
}
