/* The habits of learners' C and C++: finding them in the source and in a compiler's words. */
#ifndef MALPAN_LANGUAGES_C_HABITS_H
#define MALPAN_LANGUAGES_C_HABITS_H

#include "languages/language.h"

extern const struct note note_void_main, note_allowances, note_other_version, note_built_as_cpp14,
    note_built_as_cpp;

/* Makes it an int main, whose bare returns give 0. */
void mend_void_main(struct source *source);

/* Gives a main that has no type the int that gcc assumes, and clang does not. */
void mend_bare_main(struct source *source);

/* Puts the learner's own lines back where the errors quote edited ones. */
void restore_quoted_lines(struct text *errors, const char *edited, const char *original);

/* Takes out what they say of malpan's own options. */
void drop_own_options(struct text *errors);

bool looks_like_cpp(const struct source *source);

/* Did the linker miss something? */
bool lacks_a_symbol(const char *errors);

/* The note, with the line and the words of the first error. */
struct note first_error(struct note note, const char *errors);

/* note_allowances, with the first line that only builds on Windows; or with line 0. */
struct note first_studio_name(const struct source *source);

/* A note that quotes the head of the function that the warnings speak of. */
struct note describe_missing_return(const struct source *source, const char *warnings);

#endif
