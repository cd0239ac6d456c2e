/* Which of the code that a student handed in is the program to mark. */
#ifndef MALPAN_CLASS_SELECTION_H
#define MALPAN_CLASS_SELECTION_H

#include "class/code.h"

struct offer {
    const struct code *code;
    const char *name; /* its path as the student knows it */
};

/* Start from {0}. */
struct selection {
    const struct offer *offer; /* NULL if there is no program, or no telling which */
    struct text source;        /* with the files that it uses joined to it */
    struct text reason;        /* whole sentences, or nothing if there was one plain file */
    size_t joined;             /* how many files make it */
    bool leaves_part;          /* some file is no program by itself, and yet was not joined */
};

/* `takes_function` is the problem's. */
void select_program(const struct offer *offers, size_t count, bool takes_function, translator words,
                    struct selection *selection);
void selection_free(struct selection *selection);

/* Adds a name to a list with commas, which has only the first few and then "...". */
void add_to_list(const char *name, struct text *list);

#endif
