/* How a problem's answers are worded, and what a program prints that none of them has. */
#ifndef MALPAN_CHECK_LOCATE_WORDING_H
#define MALPAN_CHECK_LOCATE_WORDING_H

#include "problem/compare.h"
#include "syntax/literal.h"
#include "syntax/outline.h"

/* In a template it stands for a value. */
#define VALUE_MARK "\2"

enum { MOST_TEMPLATES = 16, TEMPLATE_SIZE = 64 };

/* Start from {0}. */
struct wording {
    struct text seen; /* all that is known to be printed by a right program */
    /* Lines of answers, and whole short ones, each with its numbers taken out. */
    char templates[MOST_TEMPLATES][TEMPLATE_SIZE];
    int count;
    int padding;  /* the digits of a number that begins with 0, or 0 */
    int decimals; /* that every fraction has; 0 if there is none, and -1 if they differ */
};

void wording_add_answer(struct wording *wording, struct slice answer);
/* The strings that it prints. */
void wording_add_reference(struct wording *wording, const struct outline *reference);
void wording_free(struct wording *wording);

/* The first word or sign of a printed text that no answer has. It is empty if there is none. */
struct slice find_foreign(const struct wording *wording, const char *printed);

enum { STRAY_SIZE = 48 };

/* Text in the source that is in a wrong output, and in no answer. */
struct stray {
    int line; /* or 0 */
    char text[STRAY_SIZE];
};

struct stray find_stray(const struct wording *wording, const struct outline *outline,
                        const char *output);

#endif
