#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include "os/libarchive.h"

#include <dlfcn.h>
#include <locale.h>
#include <string.h>

any_function libarchive_find(const char *name)
{
#ifdef __APPLE__
    static const char file[] = "libarchive.dylib";
#else
    static const char file[] = "libarchive.so.13";
#endif
    void *library = dlopen(file, RTLD_LAZY | RTLD_LOCAL);
    void *address = library ? dlsym(library, name) : NULL;
    any_function function;
    memcpy(&function, &address, sizeof function); /* ISO C has no such cast */
    return function;
}

void *libarchive_enter_locale(void)
{
    static locale_t utf8;
    utf8 = utf8 ? utf8 : newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    utf8 = utf8 ? utf8 : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", (locale_t)0);
    return uselocale(utf8);
}

void libarchive_leave_locale(void *earlier)
{
    uselocale(earlier);
}
