#include "check/repair/edits/edits.h"

#include <stdlib.h>

#include "check/repair/edits/focus.h"
#include "check/repair/edits/kinds.h"

static int by_cost(const void *left, const void *right)
{
    const struct edit *one = left;
    const struct edit *other = right;
    return one->cost != other->cost ? one->cost - other->cost
                                    : (one->text > other->text) - (one->text < other->text);
}

static void edit_window(struct editor editor, const struct outline *window)
{
    editor.outline = window;
    editor.source = &window->source;
    edit_prints(&editor);
    edit_strings(&editor);
    edit_tokens(&editor);
    edit_names(&editor);
    edit_expressions(&editor);
    edit_idioms(&editor);
    edit_declarations(&editor);
    edit_returns(&editor);
    edit_statements(&editor);
    edit_omissions(&editor);
    edit_collections(&editor);
    edit_keys(&editor);
    edit_modulus(&editor);
    size_t own = editor.edits->count;
    edit_like_reference(&editor);
    edit_by_alignment(&editor);
    while (own < editor.edits->count) {
        editor.edits->items[own++].is_borrowed = true;
    }
    editor.edits->texts.failed |= editor.texts.failed;
    text_free(&editor.texts);
}

void edits_find(struct edits *edits, const struct outline *outline, const struct clues *clues)
{
    size_t count = (size_t)outline->source.count;
    bool *left = calloc(2 * count + 1, sizeof *left);
    int *weights = weigh_lines(outline, clues);
    edits->texts.failed |= !left || !weights || !focus(outline, clues->spectrum, left);
    for (int taken = 0;
         !edits->texts.failed && taken < MOST_WINDOWS && take_window(outline, left, left + count);
         taken++) {
        struct outline window;
        edits->texts.failed |= !outline_select(&window, &outline->source, left + count);
        if (!edits->texts.failed) {
            edit_window((struct editor){.edits = edits, .clues = clues, .weights = weights},
                        &window);
        }
        outline_free(&window);
    }
    free(left);
    free(weights);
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

void edits_free(struct edits *edits)
{
    free(edits->items);
    text_free(&edits->texts);
    *edits = (struct edits){0};
}
