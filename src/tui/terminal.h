/* Taking over the terminal, reading its keys, and giving it back as it was. */
#ifndef MALPAN_TUI_TERMINAL_H
#define MALPAN_TUI_TERMINAL_H

#include <stdbool.h>

#include "base/text.h"

/* A key is its character, or one of these. */
enum press {
    PRESS_NOTHING = 0, /* the wait is over, or the window has a new size: draw again */
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 256,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_SHIFT_UP,
    PRESS_SHIFT_DOWN,
    PRESS_SHIFT_LEFT,
    PRESS_SHIFT_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_OTHER,
    PRESS_QUIT /* q, a signal to end, or a terminal that has gone */
};

enum { WAIT_FOR_EVER = -1 };

/* Is there a terminal to draw on and to read keys from? If not, adds the reason to `why_not`. */
bool terminal_usable(struct text *why_not);

/* Between these two, a signal that would end the program gives PRESS_QUIT, and takes its course
 * once the terminal is restored. */
bool terminal_open(bool colour);
void terminal_close(void);

/* Waits for a key for at most that long. */
int terminal_key(int milliseconds);
/* Waits in the same way, but leaves the key to be read. */
void terminal_pause(int milliseconds);

#endif
