/* What zip.c needs of each system, to use libarchive. */
#ifndef MALPAN_OS_LIBARCHIVE_H
#define MALPAN_OS_LIBARCHIVE_H

typedef void (*any_function)(void);

/* Loads the library if need be. NULL if it, or the function, is missing. */
any_function libarchive_find(const char *name);

/* It gives names in the thread's locale, and none that the locale cannot spell. So these make that
 * one of UTF-8 for a while. */
void *libarchive_enter_locale(void);
void libarchive_leave_locale(void *earlier);

#endif
