#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <signal.h>
#include <stdatomic.h>
#include <termios.h>
#include <unistd.h>

#include "base/text.h"
#include "os/terminal.h"

/* Returns what the signal did before. */
static struct sigaction catch_unless_ignored(int number, void (*handler)(int))
{
    struct sigaction earlier;
    sigaction(number, NULL, &earlier);
    if (earlier.sa_handler != SIG_IGN) {
        sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
    }
    return earlier;
}

/* ---- Interrupts ---- */

enum { SECONDS_TO_TIDY_UP = 10 };

static atomic_int interrupt;

static void note_interrupt(int number)
{
    if (atomic_exchange(&interrupt, number) == 0) {
        alarm(SECONDS_TO_TIDY_UP); /* ends even a program that is stuck on a full pipe */
    }
}

void os_catch_interrupts(void)
{
    catch_unless_ignored(SIGINT, note_interrupt);
    catch_unless_ignored(SIGTERM, note_interrupt);
    catch_unless_ignored(SIGHUP, note_interrupt);
}

bool os_interrupted(void)
{
    return atomic_load(&interrupt) != 0;
}

void os_die_if_interrupted(void)
{
    int number = atomic_load(&interrupt);
    if (number) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

/* ---- Deferred signals ---- */

/* ncurses would catch Ctrl-Z too, but it loses one that comes while it draws. */
static const int deferred[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGALRM,
                               SIGUSR1, SIGUSR2, SIGXCPU, SIGTSTP};
static struct sigaction earlier_actions[COUNT_OF(deferred)];
static atomic_int ending_signal;
static atomic_bool must_suspend;

static void note_deferred(int number)
{
    if (number == SIGTSTP) {
        must_suspend = true;
    } else {
        ending_signal = number;
    }
}

void os_defer_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(deferred); i++) {
        earlier_actions[i] = catch_unless_ignored(deferred[i], note_deferred);
    }
}

void os_release_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(deferred); i++) {
        sigaction(deferred[i], &earlier_actions[i], NULL);
    }
    if (ending_signal) {
        raise(ending_signal);
    }
}

bool os_end_is_requested(void)
{
    return ending_signal != 0;
}

bool os_suspension_is_requested(void)
{
    return must_suspend;
}

/* After `bg` it stops again at once, since only a program in the foreground may wait for its
 * terminal to drain. */
void os_suspend(void)
{
    must_suspend = false;
    os_release_signals();
    raise(SIGTSTP);
    tcdrain(STDOUT_FILENO);
    os_defer_signals();
}
