/* What another language of the JVM takes from Java, so that one harness runs them both. */
#ifndef MALPAN_LANGUAGES_JAVA_JAVA_H
#define MALPAN_LANGUAGES_JAVA_JAVA_H

#include "languages/build.h"

extern const struct language java_language;
extern const struct note note_unflushed;
extern const struct embedded_file java_harness[];

/* For both of these, build->tool must be javac. */

/* Compiles the files and the harness into the folder "classes". */
enum build_status java_compile(struct build *build, const char *const *names);

/* Fills in build->plain, and uses build->strings. Options for the JVM may come before the class. */
void java_choose_arguments(struct build *build, const char *const *main_class);

#endif
