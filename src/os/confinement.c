/* What confinement.h does in the same way on every system. */
#include "os/confinement.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void confinement_free(struct confinement *confinement)
{
    listing_free(&confinement->hidden);
    listing_free(&confinement->named);
}

bool is_bare_setting(const char *setting)
{
    static const char names[] =
        " PATH HOME LANG LC_ALL LC_CTYPE TZ LD_LIBRARY_PATH"
        /* Where a toolchain is, and which version of it a manager is to choose. */
        " JAVA_HOME GOROOT DEVELOPER_DIR SDKROOT PYENV_ROOT PYENV_VERSION RBENV_ROOT RBENV_VERSION"
        " ASDF_DIR ASDF_DATA_DIR VOLTA_HOME PY_PYTHON VIRTUAL_ENV"
        /* What Windows itself needs. */
        " PATHEXT COMSPEC SYSTEMROOT SYSTEMDRIVE WINDIR OS PROCESSOR_ARCHITECTURE"
        " NUMBER_OF_PROCESSORS USERPROFILE APPDATA LOCALAPPDATA PROGRAMDATA PROGRAMFILES ";
    char name[32];
    snprintf(name, sizeof name, " %.*s ", (int)strcspn(setting, "="), setting);
    for (char *letter = name; *letter; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return strstr(names, name) != NULL;
}
