/* A compiler's errors in the one form that the checker reads, whatever form they came in. */
#ifndef MALPAN_LANGUAGES_COMPILER_ERRORS_H
#define MALPAN_LANGUAGES_COMPILER_ERRORS_H

#include <string.h>

#include "languages/build.h"

/* As build_run_tool, but build->errors has what it said on standard output too. */
enum build_status run_compiler(struct build *build, const char *const *arguments);

/* For a tool that was given nothing of the learner's: its refusal becomes BUILD_TROUBLE. */
enum build_status blame_tool(struct build *build, enum build_status built);

/* After a refusal, leaves in build->errors only those that name a line of the learner's, each as
 * "FILE:LINE: error: ..." above that line as it was written. If none does, the tool is blamed. The
 * compiler must have been told to give no warnings. */
enum build_status restate_errors(struct build *build, enum build_status built);

static inline bool compiler_said(const struct build *build, const char *words)
{
    return strstr(text_string(&build->errors), words) != NULL;
}

#endif
