/* Building C and C++ under sanitizers, and reading what they find. */
#ifndef MALPAN_LANGUAGES_C_SANITIZER_H
#define MALPAN_LANGUAGES_C_SANITIZER_H

#include "languages/build.h"

/* It gives a variable that is never set a value that no program wants, where luck often gives 0. */
#define FILL_UNSET_NAME "trivial-auto-var-init"
#define FILL_UNSET "-f" FILL_UNSET_NAME "=pattern"

/* What a compiler may have. */
struct sanitizers {
    bool has_library; /* without it, only indexes and divisors are checked */
    bool fills_unset;
};

/* They are for a build without optimisation, which is how it differs most from a judge's. */
void add_sanitizer_options(struct sanitizers wanted, struct string_list *options);
extern const char *const sanitizer_environment[];

/* As in struct failures. The first leaves out addresses, which differ from run to run. */
void read_sanitizer(const char *errors, struct text *out);
enum sanitizer_finding weigh_finding(const char *finding, const struct source *source);

#endif
