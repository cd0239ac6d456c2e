/* The types of a solution function, in no one language's terms. */
#ifndef MALPAN_BASE_SIGNATURE_H
#define MALPAN_BASE_SIGNATURE_H

#include "base/text.h"

/* Each kind of number holds those before it. */
enum scalar {
    SCALAR_UNKNOWN, /* as in a list that is empty */
    SCALAR_INT,
    SCALAR_LONG,
    SCALAR_DECIMAL,
    SCALAR_BOOLEAN,
    SCALAR_STRING,
    SCALAR_MIXED,
    SCALAR_NONE /* a word that is no value, such as null or NaN */
};

struct type {
    enum scalar scalar;
    int depth;      /* of the lists round it */
    bool is_ragged; /* its rows differ in length */
};

enum { MOST_PARAMETERS = 16 };

/* Start from {0}. */
struct signature {
    int count; /* 0 if no example shows it */
    struct type parameters[MOST_PARAMETERS], result;
};

/* The parameters' names are a list such as "n, edges". One that is NULL has none. */
int count_names(const char *names);
void add_next_name(const char **names, struct text *out);

#endif
