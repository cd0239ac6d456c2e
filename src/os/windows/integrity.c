#include "os/windows/integrity.h"

#include <sddl.h>
#include <stdlib.h>

#include "os/confinement.h"
#include "os/files.h"
#include "os/process.h"

HANDLE make_low_token(void)
{
    HANDLE own = NULL;
    HANDLE low = NULL;
    TOKEN_MANDATORY_LABEL label = {{NULL, SE_GROUP_INTEGRITY}};
    bool made =
        (OpenProcessToken(GetCurrentProcess(), TOKEN_ALL_ACCESS, &own) &&
         CreateRestrictedToken(own, DISABLE_MAX_PRIVILEGE, 0, NULL, 0, NULL, 0, NULL, &low) &&
         ConvertStringSidToSidA("S-1-16-4096", &label.Label.Sid) &&
         SetTokenInformation(low, TokenIntegrityLevel, &label,
                             sizeof label + GetLengthSid(label.Label.Sid))) ||
        fail_as_windows_did();
    LocalFree(label.Label.Sid);
    close_handle(&own);
    if (!made) {
        close_handle(&low);
    }
    return low;
}

PSECURITY_DESCRIPTOR make_low_label(void)
{
    PSECURITY_DESCRIPTOR label = NULL;
    ConvertStringSecurityDescriptorToSecurityDescriptorA("S:(ML;OICI;NW;;;LW)", SDDL_REVISION_1,
                                                         &label, NULL);
    return label;
}

bool mark_as_low(const char *folder)
{
    PSECURITY_DESCRIPTOR label = make_low_label();
    HANDLE handle = label ? open_existing(folder, READ_CONTROL | WRITE_OWNER) : NULL;
    bool marked = handle && (SetKernelObjectSecurity(handle, LABEL_SECURITY_INFORMATION, label) ||
                             fail_as_windows_did());
    close_handle(&handle);
    LocalFree(label);
    return marked;
}

enum protection os_protection(void)
{
    HANDLE token = make_low_token();
    enum protection protection = token ? STOPS_WRITING : STOPS_NOTHING;
    close_handle(&token);
    return protection;
}

/* Windows has marked LocalLow as low already. */
bool os_make_cache(const char *name, struct text *folder)
{
    const char *profile = getenv("USERPROFILE");
    text_format(folder, "%s\\AppData\\LocalLow\\malpan\\%s", profile ? profile : "", name);
    return profile && !folder->failed && os_make_folder(folder->data);
}

bool os_make_own_cache(struct text *folder)
{
    const char *local = getenv("LOCALAPPDATA");
    text_format(folder, "%s\\malpan\\checks", local ? local : "");
    return local && !folder->failed && os_make_folder(folder->data);
}
