#define _XOPEN_SOURCE 700
#include "os/locale.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>

const char *os_system_locale(void)
{
    return "";
}

static bool try_locale(const char *name)
{
    return setlocale(LC_CTYPE, name) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool os_use_own_encoding(void)
{
    return try_locale("");
}

bool os_use_utf8(void)
{
    return try_locale("C.UTF-8") || try_locale("en_US.UTF-8");
}
