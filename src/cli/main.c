#include "cli/arguments.h"
#include "cli/flags.h"
#include "cli/help.h"
#include "cli/messages.h"
#include "cli/problem_zip.h"
#include "cli/progress.h"
#include "os/files.h"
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
        return call->problem_zip ? run_on_problem_zip(call) : call->command->run(call);
    } else {
        help_for_program(&out);
        print_aside("%s", text_string(&out));
        text_free(&out);
        return EXIT_TROUBLE;
    }
    return print_and_free(&out);
}

/* Was it started by a double click, or by dropping a file on it? That file has a whole path, which
 * no command's name is. */
static bool is_started_by_mouse(int argc, char **argv)
{
    return os_has_own_window() && (argc == 1 || (argc == 2 && os_last_name(argv[1]) > argv[1]));
}

/* The window would close before the message could be read. */
static void hold_window(void)
{
    print_aside("\n%s\n", _("Press Enter to close this window."));
    os_read(os_open(NULL), &(char){0}, 1);
}

int main(int argc, char **argv)
{
    os_start();
    bool by_mouse = is_started_by_mouse(argc, argv);
    char *opening[] = {argv[0], (char[]){"open"}, by_mouse ? argv[1] : NULL, NULL};
    struct call call = {0};
    enum exit_status status = read_arguments(argc + by_mouse, by_mouse ? opening : argv, &call)
                                  ? run(&call)
                                  : EXIT_TROUBLE;
    progress_clear();
    if (!flush_output()) {
        status = EXIT_TROUBLE;
    }
    if (by_mouse && status != EXIT_DONE) {
        hold_window();
    }
    os_die_if_interrupted();
    return (int)status;
}
