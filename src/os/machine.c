/* What machine.h does in the same way on every system. */
#include "os/machine.h"

#include <stdlib.h>
#include <time.h>

#include "os/threads.h"

const char *os_variable(const char *name)
{
    return getenv(name);
}

uint64_t os_fresh_seed(void)
{
    return (uint64_t)time(NULL) << 32 ^ (uint64_t)(os_clock() * 1e9);
}
