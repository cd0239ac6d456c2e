/* The build puts this before every file, so that the other layers' standard C does on Windows what
 * it does elsewhere. */
#ifndef MALPAN_OS_WINDOWS_STANDARD_H
#define MALPAN_OS_WINDOWS_STANDARD_H

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* A translation may reorder its arguments, as in %2$s, which only the _p functions understand. */
static inline int vsnprintf_in_any_order(char *buffer, size_t room, const char *format,
                                         va_list arguments)
{
    return __stdio_common_vsprintf_p(_CRT_INTERNAL_PRINTF_STANDARD_SNPRINTF_BEHAVIOR, buffer, room,
                                     format, NULL, arguments);
}

/* The catalogue knows the reasons by glibc's words. */
static inline const char *strerror_as_translated(int number)
{
    return number == ENOMEM         ? "Cannot allocate memory"
           : number == ENAMETOOLONG ? "File name too long"
           : number == EBUSY        ? "Another program has it open"
                                    : strerror(number);
}

#define vsnprintf vsnprintf_in_any_order
#define strerror strerror_as_translated

#endif
