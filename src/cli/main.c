#include "cli/arguments.h"
#include "cli/flags.h"
#include "cli/help.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "os/terminal.h"

static enum exit_status run(const struct call *call)
{
    struct text out = {0};
    if (flag_text(call, &version_flag)) {
        text_format(&out, "malpan %s\n", malpan_version());
    } else if (flag_text(call, &help_flag) && call->command) {
        help_for_command(call->command, &out);
    } else if (flag_text(call, &help_flag)) {
        help_for_program(&out);
    } else if (call->command) {
        return call->command->run(call);
    } else {
        help_for_program(&out);
        fputs(text_string(&out), stderr);
        text_free(&out);
        return EXIT_TROUBLE;
    }
    return print_and_free(&out);
}

int main(int argc, char **argv)
{
    os_start();
    struct call call;
    enum exit_status status = read_arguments(argc, argv, &call) ? run(&call) : EXIT_TROUBLE;
    progress_clear();
    if (!flush_output()) {
        status = EXIT_TROUBLE;
    }
    os_die_if_interrupted();
    return (int)status;
}
