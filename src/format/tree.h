/*
 * A format as a tree, which generating, validating and measuring each walk in the input's order.
 *
 *     text ─► tokens ─► parse ─► resolve ─► measure, and a trial ─► struct format
 */
#ifndef MALPAN_FORMAT_TREE_H
#define MALPAN_FORMAT_TREE_H

#include "format/format.h"
#include "format/tokens.h"

enum operation {
    OP_NUMBER,
    OP_NAME,
    OP_SUM,
    OP_ABS,
    OP_MIN,
    OP_MAX,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_POWER,
    OP_LESS,
    OP_AT_MOST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AND,
    OP_OR
};

/* Arithmetic, or a condition. */
struct formula {
    enum operation operation;
    const struct token *token;
    struct formula *left, *right;
    int64_t number;
    int places, width;   /* as a token's */
    struct node *source; /* of a name: a value, or for `index` a repeat */
    struct formula *next_condition;
};

/* One of the ranges or texts between bars. */
struct option {
    struct formula *low, *high; /* the same, unless it is a range; NULL for a text */
    const char *text;
    int64_t first, last; /* what a text stands for: characters, or a place among the words */
    int64_t weight;      /* 0 unless one was written */
    struct option *next;
};

enum { UNIT_WEIGHT = 1024, MOST_MARKS = 16 };

/* What follows `with`. */
struct mark {
    enum { MARK_COUNTED, MARK_BORDER, MARK_DIAGONAL, MARK_CELL, MARK_SYMMETRIC } kind;
    struct node *value;
    struct formula *first, *second; /* the least and most of it, or its row and column */
    struct mark *next;
};

enum node_kind {
    NODE_VALUE,    /* a number, a character or a fixed word */
    NODE_SEQUENCE, /* its children, in turn */
    NODE_EITHER,   /* one of its children */
    NODE_REPEAT,   /* its child, in as many rounds as its count says */
    NODE_DISTINCT, /* its child, unlike in any earlier round */
    NODE_EDGE      /* two of its child */
};

/* What a sequence puts round and between its values. A group's join those of what it is in. */
enum layout { AS_GROUP, AS_LINE, AS_LIST, AS_STRING };
enum spelling { AS_NUMBER, AS_CHARACTER, AS_WORD };
enum repetition { REPEAT_OF, REPEAT_CHARS, REPEAT_LINES, REPEAT_TIMES };
enum role { ROLE_DATA, ROLE_BOUND, ROLE_COUNT };
enum { EDGE_CONNECTED = 1, EDGE_TREE = 2, EDGE_DIRECTED = 4, EDGE_ACYCLIC = 8 };

struct node {
    enum node_kind kind;
    size_t id; /* its place in the format's array */
    const struct token *token, *name;
    struct node *parent, *child, *next;
    struct node *repeat; /* the nearest that it is in */
    /* Unless this is NULL, the node remembers its earlier rounds until that repeat starts anew. */
    struct node *owner;
    struct node *members, *next_member; /* those that a repeat owns */
    int choice_count;                   /* that it takes, or -1 if that varies */
    int value_count;                    /* that it adds to its line or list, or -1 */
    bool is_json;                       /* it is within a function's argument */
    int64_t weight;                     /* as an option's */

    /* A sequence's, as they were written. Resolving hands them to the values that they concern. */
    struct formula *conditions;
    struct mark *marks;

    /* A value's. */
    struct option *options;
    enum spelling spelling;
    enum role role;
    int places, width;
    int64_t step;
    int order;             /* 1 if sorted, -1 if descending */
    bool is_strict;        /* and distinct too */
    bool is_fixed;         /* there is nothing to choose */
    bool is_constant;      /* its bounds use no name */
    bool is_weighed;       /* a later value's condition uses it */
    struct formula *total; /* the most that it may add up to */

    enum layout layout;
    bool is_quoted;

    enum repetition repetition;
    struct node *count, *until; /* a count is a value that is not written */

    bool spans_rows;  /* `all distinct` */
    bool is_numbered; /* a distinct node's values have bounds that stay the same in all rounds */
    int edge;
};

struct format {
    char *source, *name;
    struct tokens tokens;
    struct node *root;
    struct text parameters;
    struct text words; /* as an input spells them, each with its 0. A word's value is its offset */

    /* Each has room for as many as the tokens could need. */
    struct node *nodes;
    struct formula *formulas;
    struct option *options;
    struct mark *marks;
    size_t node_count, formula_count, option_count, mark_count;
};

/* Each is false if there is a flaw, or if memory runs out. */
bool format_parse(struct format *format, struct flaw *flaw);
/* Ties names to values, and works out all that the parser left out of the nodes. */
bool format_resolve(struct format *format, struct flaw *flaw);
bool format_fits(const struct format *format, struct flaw *flaw);
bool format_can_be_met(const struct format *format, struct flaw *flaw);
/* As format_validate, with the part of the format that the input breaks. */
bool format_accepts(const struct format *format, const char *input, struct flaw *flaw);

#endif
