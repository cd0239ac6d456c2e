/* What is to be built. */
#ifndef MALPAN_LANGUAGES_REQUEST_H
#define MALPAN_LANGUAGES_REQUEST_H

#include "base/embedded.h"
#include "base/run.h"
#include "languages/language.h"

/* A build has an id, from 1, and lasts as long as its check. One that is sanitized or has mutants
 * is made beside a plain one, its base, and takes all else from that. */
struct build_request {
    int id, base; /* a plain build has no base */

    const struct language *language;
    const char *source; /* NULL for a command of the user's own */
    enum role role;
    const struct embedded_file *headers; /* that it includes; may be NULL */
    bool is_function;           /* a harness calls solution(...), and reports what it returns */
    struct signature signature; /* of that function, as far as the problem shows it */
    bool is_shallow;            /* no right solution recurses deeply */
    bool may_label_tests;       /* a right output may begin with "#1" */
    int64_t memory;             /* that a run may use */

    bool will_be_sanitized; /* of a plain build: there is a gain in making both at once */
    bool is_sanitized;
    bool fills_unset; /* of mutants: a variable that is never set is as in the sanitized build */
    const struct text *mutants;
    size_t mutant_count;
};

/* What came of it. */
struct build_result {
    bool built;
    const struct notes *notes;
    const char *errors; /* a compiler's own words, if it was not built */
    const char *folder; /* that the copy of the source is in, as tools may mention it */
};

#endif
