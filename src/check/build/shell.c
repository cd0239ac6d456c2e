/* Any other language: the user's own command, run in the user's own folder. */
#include "check/build/program.h"

static enum build build(struct program *program)
{
    /* The file's name is $1, so the shell never parses it. */
    arguments_add(&program->arguments,
                  LIST("/bin/sh", "-c", program->command, "sh", program->path));
    program->job.environment = NULL;
    program->job.folder = ".";
    return BUILD_DONE;
}

const struct language shell_language = {
    .name = "sh",
    .seconds = 5,
    .search_seconds = 10,
    .megabytes = 1024,
    .random_programs = 300,
    .random_functions = 200,
    .build = build,
};
