/* What a program that shows itself in the user's browser needs of the system. */
#ifndef MALPAN_OS_DESKTOP_H
#define MALPAN_OS_DESKTOP_H

#include "base/text.h"

/* Adds the folder that malpan itself is in, beyond any links, with a separator at its end. */
bool os_add_own_folder(struct text *folder);

/* Before any socket is made. From then on, a write to a closed one only fails. */
bool os_start_sockets(void);

/* Asks the user's browser to show the address, and does not wait. False if there is none to ask. */
bool os_open_browser(const char *address);

#endif
