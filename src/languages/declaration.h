/* The head of the function that a problem asks for, as a learner would write it. */
#ifndef MALPAN_LANGUAGES_DECLARATION_H
#define MALPAN_LANGUAGES_DECLARATION_H

#include "base/signature.h"

/* How a language spells one. Start from {0}. */
struct declaration_form {
    const char *function;  /* with $P for the parameters, and $T for the result's type */
    const char *parameter; /* with $N for its name, and $T for its type */
    const char *scalars[SCALAR_STRING + 1]; /* from SCALAR_INT on */
    const char *list;                       /* with $T for the type of its items */
    /* May be NULL. Where that is not enough, it returns a type with $T for the scalar; or, for a
     * parameter, a whole one with $N too. */
    const char *(*special)(struct type type, bool is_parameter);
};

/* `names` is as "n, edges", or NULL. */
void write_declaration(const struct declaration_form *form, const struct signature *signature,
                       const char *names, struct text *out);

#endif
