#include "check/edits/edits.h"

#include <stdlib.h>
#include <string.h>

#include "check/edits/kinds.h"

static int by_cost(const void *left, const void *right)
{
    const struct edit *one = left;
    const struct edit *other = right;
    return one->cost != other->cost ? one->cost - other->cost
                                    : (one->text > other->text) - (one->text < other->text);
}

void edits_find(struct edits *edits, const struct outline *outline, const int *suspect_lines)
{
    struct editor editor = {.outline = outline,
                            .tokens = &outline->tokens,
                            .edits = edits,
                            .suspect_lines = suspect_lines};
    edit_tokens(&editor);
    edit_names(&editor);
    edit_expressions(&editor);
    edit_idioms(&editor);
    edit_statements(&editor);
    edit_omissions(&editor);
    edits->texts.failed |= editor.texts.failed;
    text_free(&editor.texts);
    if (edits->count > 0) {
        qsort(edits->items, edits->count, sizeof *edits->items, by_cost);
    }
}

void edit_apply(const struct edits *edits, size_t index, const char *source, struct text *out)
{
    struct edit edit = edits->items[index];
    text_add_bytes(out, source, edit.span.start);
    text_add(out, edits->texts.data + edit.text);
    text_add(out, source + edit.span.end);
}

void edited_source_write(const char *source, struct text *out)
{
    for (size_t size; *source; source += size + (source[size] != '\0')) {
        size = strcspn(source, NEW_LINE);
        text_add_bytes(out, source, size);
        text_add(out, source[size] ? "\n" : "");
    }
}

void edits_free(struct edits *edits)
{
    free(edits->items);
    text_free(&edits->texts);
    *edits = (struct edits){0};
}
