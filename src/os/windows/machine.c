#include "os/machine.h"

#include "os/files.h"
#include "os/locale.h"
#include "os/threads.h"
#include "os/windows/win32.h"

#include <psapi.h>

const bool os_is_windows = true;
const char os_separators[] = "/\\";

int os_cores(void)
{
    DWORD_PTR own;
    DWORD_PTR all;
    return GetProcessAffinityMask(GetCurrentProcess(), &own, &all) && own
               ? __builtin_popcountll(own)
               : 1;
}

int64_t os_memory(void)
{
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    return GlobalMemoryStatusEx(&status) ? (int64_t)status.ullTotalPhys : INT64_MAX;
}

int64_t os_peak_memory(void)
{
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return (int64_t)counters.PeakWorkingSetSize;
}

const char *os_system_locale(void)
{
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN ? "ko" : "";
}
