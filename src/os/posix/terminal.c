#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include "os/terminal.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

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

bool os_print(FILE *stream, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size;
}

bool os_flush(FILE *stream)
{
    return fflush(stream) == 0 && !ferror(stream);
}

bool os_has_own_window(void)
{
    return false;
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

const char *os_terminal_kind(void)
{
    const char *kind = getenv("TERM");
    return kind ? kind : "";
}

FILE *os_open_keyboard(void)
{
    return isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
}

void os_close_keyboard(FILE *keyboard)
{
    if (keyboard && keyboard != stdin) {
        fclose(keyboard);
    }
}

bool os_keyboard_is_gone(FILE *keyboard)
{
    return !isatty(fileno(keyboard));
}
