/* What a problem has besides its cases: a format, and programs of its own. */
#ifndef MALPAN_PROBLEM_MATERIALS_H
#define MALPAN_PROBLEM_MATERIALS_H

#include "base/embedded.h"
#include "base/run.h"
#include "format/format.h"
#include "problem/case.h"

enum { MOST_MATERIALS = 32, MOST_HEADERS = 8, MOST_REFERENCES = 3 };

/* The exit statuses of a package's validators and checkers. */
enum { YES_IN_PACKAGE = 42, NO_IN_PACKAGE = 43 };

struct material {
    enum role role;
    struct text path;
    struct text name; /* as a report shows it. Its ending tells the language */
    struct text source;
    struct embedded_file headers[MOST_HEADERS + 1]; /* which it owns */
    bool takes_no_seed;                             /* a generator of one input */
    bool is_of_package;
};

/* Start from {0}. */
struct materials {
    struct material *programs; /* the likeliest reference is the first of them */
    int count;
    struct format *format;
    struct text format_path, format_name, format_text;
    struct text examples_path;
    struct text parameters;      /* that problem->parameters may point to */
    struct text checker_flags;   /* a package's, for its checker */
    struct text left_out;        /* the names of programs in other languages, with commas */
    bool lacks_reference;        /* it has one, but among those */
    struct text cut_short;       /* a line on each pasted example that was left out for that */
    struct case_list unanswered; /* inputs that a reference has yet to answer */
};

/* The first of that role, or NULL. */
const struct material *find_material(const struct materials *materials, enum role role);

/* Is there anything to draw inputs from? */
bool can_make_inputs(const struct materials *materials);

void material_free(struct material *material);
void materials_free(struct materials *materials);

#endif
