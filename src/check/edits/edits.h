/* Small edits that might mend a program: the slips that people make, undone. */
#ifndef MALPAN_CHECK_EDITS_EDITS_H
#define MALPAN_CHECK_EDITS_EDITS_H

#include "check/edits/outline.h"

/* It replaces a span with a text that has as many lines, NEW_LINE apart. */
struct edit {
    struct span span;
    size_t text; /* where that begins in the list's `texts` */
    int cost;    /* 10 for the commonest slips, and more for the rarer and the uglier */
};

/* Start from {0}. If memory runs out, texts.failed is set. */
struct edits {
    struct edit *items;
    size_t count, capacity;
    struct text texts;
};

/* Adds every edit, the likeliest first. Those on the suspects, which end with 0, come earlier. */
void edits_find(struct edits *edits, const struct outline *outline, const int *suspect_lines);

/* Adds the source with one of its edits made. */
void edit_apply(const struct edits *edits, size_t index, const char *source, struct text *out);

/* Adds an edited source as a compiler is to see it. */
void edited_source_write(const char *source, struct text *out);

void edits_free(struct edits *edits);

#endif
