/* The two ways to compile and run C#: the .NET SDK, and Mono. */
#ifndef MALPAN_LANGUAGES_CSHARP_TOOLCHAIN_H
#define MALPAN_LANGUAGES_CSHARP_TOOLCHAIN_H

#include "languages/build.h"

/*
 * Settles on one, and builds Harness.exe with it. Afterwards build->tool runs a program,
 * build->compiler is the start of a command that compiles, and the file solution.rsp has the
 * further options that a solution needs. It uses build->strings.
 */
enum build_status prepare_toolchain(struct build *build);

/* The start of a command that runs a program. */
void add_runtime(const struct build *build, struct string_list *arguments);

/* Builds Mutants.exe, which calls the same compiler from within. */
enum build_status build_mutants_harness(struct build *build);

#endif
