#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include "os/desktop.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/files.h"
#include "os/process.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

bool os_add_own_folder(struct text *folder)
{
    char path[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(path, &(uint32_t){sizeof path});
#endif
    char *real = realpath(path, NULL);
    bool is_found = real != NULL;
    if (is_found) {
        text_add_bytes(folder, real, (size_t)(os_last_name(real) - real));
    }
    free(real);
    return is_found;
}

static void pass_over(int signal_number)
{
    (void)signal_number;
}

/* Checked programs would inherit SIG_IGN. */
bool os_start_sockets(void)
{
    return sigaction(SIGPIPE, &(struct sigaction){.sa_handler = pass_over}, NULL) == 0;
}

/* The browser may come to be this very process, so it is nobody's child, and hears no Ctrl-C. */
static void become_opener(const char *opener, const char *address)
{
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    if (setsid() >= 0 && fork() == 0) {
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
            dup2(nothing, stream);
        }
        execl(opener, opener, address, (char *)NULL);
    }
    _exit(0);
}

bool os_open_browser(const char *address)
{
    struct text opener = {0};
    pid_t child = os_find_program(OPENER, NULL, &opener) ? fork() : -1;
    if (child == 0) {
        become_opener(opener.data, address);
    }
    text_free(&opener);
    return child > 0 && waitpid(child, NULL, 0) == child;
}
