#include "os/windows/console.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "os/drafts.h"
#include "os/terminal.h"

/* cmd and PowerShell leave *.py to the program, and this has the C library expand it. */
int _dowildcard = -1;

HANDLE handle_of(int file)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library has it as a number */
    return file < 0 ? NULL : (HANDLE)_get_osfhandle(file);
}

bool is_console(HANDLE handle)
{
    return GetConsoleMode(handle, &(DWORD){0});
}

/* ---- Ctrl-C, Ctrl-Break, and closing the window ---- */

enum { MILLISECONDS_TO_TIDY_UP = 10000 };

static atomic_bool catching, interrupted;
static atomic_int holds;

void hold_interruptions(void)
{
    holds++;
}

void allow_interruptions(void)
{
    holds--;
}

void os_defer_signals(void)
{
    hold_interruptions();
}

void os_release_signals(void)
{
    allow_interruptions();
    os_die_if_interrupted();
}

/* It has a thread of its own. Returning ends the program. */
static BOOL WINAPI on_interrupt(DWORD kind)
{
    (void)kind;
    interrupted = true;
    if (catching) {
        CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
        Sleep(MILLISECONDS_TO_TIDY_UP);
    }
    while (holds > 0) {
        Sleep(1);
    }
    return FALSE;
}

void os_catch_interrupts(void)
{
    catching = true;
}

bool os_interrupted(void)
{
    return interrupted;
}

void os_die_if_interrupted(void)
{
    if (interrupted) {
        exit((int)STATUS_CONTROL_C_EXIT);
    }
}

/* ---- Writing ---- */

static HANDLE screen;
static DWORD screen_mode;
static bool takes_escapes;

static void restore_screen(void)
{
    SetConsoleMode(screen, screen_mode);
}

void os_start(void)
{
    /* Files and pipes get the same bytes as on Linux. */
    for (int file = 0; file <= 2; file++) {
        _setmode(file, _O_BINARY);
    }
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    screen = handle_of(_fileno(os_is_terminal(stdout) ? stdout : stderr));
    if (GetConsoleMode(screen, &screen_mode)) {
        takes_escapes = SetConsoleMode(screen, screen_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        atexit(restore_screen);
    }
}

static bool check_stream(bool written)
{
    enum { STATUS_OF_A_BROKEN_PIPE = 141 };
    if (!written && (_doserrno == ERROR_NO_DATA || _doserrno == ERROR_BROKEN_PIPE ||
                     _doserrno == ERROR_PIPE_NOT_CONNECTED)) {
        exit(STATUS_OF_A_BROKEN_PIPE);
    }
    return written;
}

bool os_print(FILE *stream, const char *bytes, size_t size)
{
    if (!os_is_terminal(stream)) {
        return check_stream(fwrite(bytes, 1, size, stream) == size);
    }
    int units;
    wchar_t *wide = widen(CP_UTF8, bytes, size, &units);
    errno = ENOMEM;
    bool written =
        wide && (WriteConsoleW(handle_of(_fileno(stream)), wide, (DWORD)units, &(DWORD){0}, NULL) ||
                 fail_as_windows_did());
    free(wide);
    return written;
}

bool os_flush(FILE *stream)
{
    return check_stream(fflush(stream) == 0 && !ferror(stream));
}

bool os_has_own_window(void)
{
    DWORD sharers[2];
    return os_is_terminal(stdin) && GetConsoleProcessList(sharers, COUNT_OF(sharers)) == 1;
}

/* NUL is a device of characters too, and _isatty alone is the quick test. */
bool os_is_terminal(FILE *stream)
{
    int file = _fileno(stream);
    return file >= 0 && _isatty(file) && is_console(handle_of(file));
}

int os_terminal_width(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO about;
    return GetConsoleScreenBufferInfo(handle_of(_fileno(stream)), &about)
               ? about.srWindow.Right - about.srWindow.Left + 1
               : 0;
}

const char *os_terminal_kind(void)
{
    return takes_escapes ? "" : "dumb";
}

/* ---- Reading ---- */

static struct text typed;
static size_t typed_taken;
static bool typing_is_over;

bool console_has_text(void)
{
    return typed_taken < typed.size || typing_is_over;
}

static bool read_line(HANDLE console)
{
    enum { CTRL_D = 4, CTRL_Z = 26 };
    wchar_t line[4096];
    DWORD count = 0;
    CONSOLE_READCONSOLE_CONTROL control = {sizeof control,
                                           .dwCtrlWakeupMask = 1 << CTRL_D | 1 << CTRL_Z};
    if (!ReadConsoleW(console, line, COUNT_OF(line), &count, &control)) {
        return fail_as_windows_did();
    }
    DWORD kept = 0;
    while (kept < count && line[kept] != CTRL_D && line[kept] != CTRL_Z) {
        kept++;
    }
    typing_is_over = kept < count;
    text_clear(&typed);
    typed_taken = 0;
    add_narrowed(CP_UTF8, line, (int)kept, &typed);
    errno = EINTR; /* Ctrl-C gives no characters */
    return count > 0;
}

long console_read(HANDLE console, char *bytes, size_t room)
{
    if (!console_has_text() && !read_line(console)) {
        return -1;
    }
    size_t size = typed.size - typed_taken < room ? typed.size - typed_taken : room;
    memcpy(bytes, text_string(&typed) + typed_taken, size);
    typed_taken += size;
    return (long)size;
}
