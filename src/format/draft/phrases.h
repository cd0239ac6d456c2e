/* How each language says the few things that a drafted generator does. */
#ifndef MALPAN_FORMAT_DRAFT_PHRASES_H
#define MALPAN_FORMAT_DRAFT_PHRASES_H

/* A function that is written only if the program has this text. */
struct helper {
    const char *call, *code;
};

struct phrases {
    const char *language, *ending, *comment;
    const char *opening; /* then the helpers, `main`, the statements and `closing` */
    const struct helper *helpers;
    const char *main, *closing;
    int indent;

    /* What $1, $2 and $3 stand for. */
    const char *number, *size, *decimal;           /* least, most, places */
    const char *quotient, *power, *least, *most;   /* two numbers */
    const char *choice, *row, *line;               /* values, with commas between */
    const char *string, *list, *sorted, *argument; /* one value */
    const char *word;                              /* length, alphabet */
    const char *many, *loop;                       /* count, counter from 0, item */
    const char *sample;                            /* count, least, most */
    const char *declaration;                       /* name, value */
    const char *condition;                         /* test */
    const char *end, *boolean, *spread, *long_suffix;
};

/* NULL if there are none for it. */
const struct phrases *phrases_of(const char *language);

#endif
