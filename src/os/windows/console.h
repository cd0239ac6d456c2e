/* The console, which speaks UTF-16 whatever its code page, and its Ctrl-C. */
#ifndef MALPAN_OS_WINDOWS_CONSOLE_H
#define MALPAN_OS_WINDOWS_CONSOLE_H

#include "os/windows/win32.h"

/* Of a descriptor of the C library. */
HANDLE handle_of(int file);
bool is_console(HANDLE handle);

/* As os_read. Ctrl-D ends the input, as it does elsewhere, and so does Ctrl-Z. */
long console_read(HANDLE console, char *bytes, size_t room);
/* Is some of the last line still to be read? */
bool console_has_text(void);

#endif
