#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include "os/terminal.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.h"

static void do_nothing(int signal_number)
{
    (void)signal_number;
}

void os_start(void)
{
    /* A closed standard stream must go on failing, and not turn into the next file opened. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
    /* Makes a file that outgrows its quota a failed write. Children would inherit SIG_IGN. */
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = do_nothing}, NULL);
}

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

int os_terminal_width(FILE *stream)
{
    struct winsize size;
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

/* ---- Interrupts ---- */

enum { SECONDS_TO_TIDY_UP = 10 };

static atomic_int interrupt;

static void note_interrupt(int signal_number)
{
    if (atomic_exchange(&interrupt, signal_number) == 0) {
        alarm(SECONDS_TO_TIDY_UP); /* ends even a program that is stuck on a full pipe */
    }
}

void os_catch_interrupts(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction old;
        bool under_nohup =
            signals[i] == SIGHUP && sigaction(SIGHUP, NULL, &old) == 0 && old.sa_handler == SIG_IGN;
        if (!under_nohup) {
            sigaction(signals[i], &(struct sigaction){.sa_handler = note_interrupt}, NULL);
        }
    }
}

bool os_interrupted(void)
{
    return atomic_load(&interrupt) != 0;
}

void os_die_if_interrupted(void)
{
    int signal_number = atomic_load(&interrupt);
    if (signal_number) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
}
