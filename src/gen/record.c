#include "gen/record.h"

#include <stdint.h>

/* The checksum is FNV-1a. It has to notice an edit, and not to resist a forger. */
void record_add(struct text *record, const char *name, const struct text *contents)
{
    uint64_t sum = 0xcbf29ce484222325U;
    for (size_t i = 0; i < contents->size; i++) {
        sum = (sum ^ (unsigned char)contents->data[i]) * 0x100000001b3U;
    }
    text_format(record, "%0*llx %s\n", RECORD_SUM_SIZE, (unsigned long long)sum, name);
}
