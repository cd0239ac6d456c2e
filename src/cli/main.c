#include "cli/arguments.h"
#include "cli/flags.h"
#include "cli/help.h"
#include "cli/messages.h"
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
        return call->command->run(call);
    } else {
        help_for_program(&out);
        print_aside("%s", text_string(&out));
        text_free(&out);
        return EXIT_TROUBLE;
    }
    return print_and_free(&out);
}

/* Whoever started it with a double click has no command line, and would see only a flash. */
static void greet_double_click(void)
{
    print_aside("\n%s\n\n    malpan check newgame2 Main.java\n\n%s\n",
                _("To check Python, C, C++ or JavaScript, open malpan.html in this folder.\n"
                  "\n"
                  "This program is for a terminal. Type cmd in the folder's address bar, press "
                  "Enter,\nand then type a command such as:"),
                _("Press Enter to close this window."));
    os_read(os_open(NULL), &(char){0}, 1);
}

int main(int argc, char **argv)
{
    os_start();
    struct call call = {0};
    enum exit_status status = read_arguments(argc, argv, &call) ? run(&call) : EXIT_TROUBLE;
    progress_clear();
    if (!flush_output()) {
        status = EXIT_TROUBLE;
    }
    if (!call.command && status != EXIT_DONE && os_has_own_window()) {
        greet_double_click();
    }
    os_die_if_interrupted();
    return (int)status;
}
