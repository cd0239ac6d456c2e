/* malpan open: the page in the user's browser, with this machine's compilers behind it. */
#include <errno.h>
#include <string.h>

#include "base/columns.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/problem_folder.h"
#include "cli/progress.h"
#include "languages/languages.h"
#include "os/confinement.h"
#include "os/desktop.h"
#include "os/machine.h"
#include "server/server.h"

/* A browser keeps code and problems apart for each port, so the same one is used while it is free.
 */
enum { USUAL_PORT = 17837, LAST_PORT = 65535, MOST_PAGE_MEGABYTES = 32 };

static const struct flag port_flag = {"port", "N",
                                      N_("listen on this port, or with 0 on any that is free")},
                         no_browser_flag = {"no-browser", NULL, N_("only print the address")};

static bool can_follow(const char *path)
{
    struct file_identity identity = {0};
    os_identify(path, &identity);
    if (!os_exists(path)) {
        complain(_("cannot read %s: %s"), path, _(strerror(ENOENT)));
    } else if (!identity.is_file || !language_of(path)) {
        complain(
            _("%s is not the file of a solution, such as Main.java. To bring in a problem's folder or zip, run malpan open alone and drop it on the page"),
            path);
    } else {
        return true;
    }
    return false;
}

/* It is beside the program, or where `make install` puts it. */
static bool read_page(struct text *page)
{
    static const char *const places[] = {"malpan.html", MALPAN_PAGE_FROM_PROGRAM};
    bool is_read = false;
    for (size_t i = 0; i < COUNT_OF(places) && !is_read; i++) {
        struct text path = {0};
        text_clear(page);
        if (os_add_own_folder(&path)) {
            text_add(&path, places[i]);
            is_read = os_read_file(text_string(&path), MOST_PAGE_MEGABYTES * MEGABYTE, page) &&
                      server_takes_page(text_string(page));
        }
        text_free(&path);
    }
    if (!is_read) {
        complain(
            "%s",
            os_is_windows
                ? _("the malpan.html that came with malpan.exe must be beside it. Unpack the whole zip, and start malpan.exe in that folder")
                : _("the page, malpan.html, is missing or from another version. Build it with `make web`, and install again if you had installed"));
    }
    return is_read;
}

static void add_paragraph(const char *paragraph, struct text *out)
{
    columns_wrap(paragraph, 0, prose_width(), out);
}

static bool announce(const struct server *server, bool opens_browser, bool has_other_port)
{
    struct text out = {0};
    text_format(&out, "%s\n", server_address(server));
    bool is_printed = print_text(&out) && flush_output();
    add_paragraph(opens_browser && is_printed && os_open_browser(server_address(server))
                      ? _("malpan is opening in your browser. If it does not, open that address.")
                      : _("Open that address in a browser on this computer."),
                  &out);
    if (has_other_port) {
        add_paragraph(
            _("The usual port is taken, perhaps by another malpan, so the page will not show your earlier problems and code."),
            &out);
    }
    add_paragraph(_("Keep this window open while you use the page. Ctrl-C ends it."), &out);
    print_aside("\n%s", text_string(&out));
    text_free(&out);
    return is_printed;
}

static enum exit_status serve(const struct call *call, struct server_options options)
{
    struct server *server = server_open(&options);
    bool has_other_port = !server && !flag_text(call, &port_flag);
    if (has_other_port) {
        options.port = 0;
        server = server_open(&options);
    }
    if (!server) {
        return complain(_("cannot listen on port %d of this computer. Choose another with --port"),
                        options.port);
    }
    progress_catch_interrupts();
    bool is_announced = announce(server, !flag_text(call, &no_browser_flag), has_other_port);
    if (is_announced) {
        server_run(server);
    }
    server_close(server);
    return is_announced ? EXIT_DONE : EXIT_TROUBLE;
}

static enum exit_status run_open(const struct call *call)
{
    const struct confinement confinement = {.is_lifted = flag_text(call, &trust_flag) != NULL};
    int64_t port = USUAL_PORT;
    struct text page = {0};
    enum exit_status status = EXIT_TROUBLE;
    if (flag_number(call, &port_flag, 0, LAST_PORT, &port) &&
        (!call->operand || can_follow(call->operand)) && read_page(&page)) {
        status =
            serve(call, (struct server_options){(int)port, page.data, call->operand, &confinement,
                                                .should_stop = progress_interrupted});
    }
    text_free(&page);
    return status;
}

const struct command open_command = {
    .name = "open",
    .operand = "[SOLUTION]",
    .takes_no_game = true,
    .summary = N_("check in your browser, with this computer's compilers"),
    .details = N_(
        "Serves malpan's page to this computer alone, and opens it. Paste a problem and your code there, in any of the eight languages. With SOLUTION, the page follows that file, and checks it whenever you save it. On Windows, a double click on malpan.exe does the same, and so does dropping a file on it."),
    .examples = "malpan open\n"
                "malpan open src/Main.java\n",
    .flags = (const struct flag *const[]){&port_flag, &no_browser_flag, &trust_flag, NULL},
    .run = run_open,
};
