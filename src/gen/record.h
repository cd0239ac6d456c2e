/*
 * The hidden file in which a written set lists its files, each with a checksum. Only a file that
 * is listed, and still has that checksum, is known to be malpan's own and safe to remove.
 */
#ifndef MALPAN_GEN_RECORD_H
#define MALPAN_GEN_RECORD_H

#include "base/text.h"

#define RECORD_NAME ".malpan-suite"
#define RECORD_HEADING "# The files that malpan gen --suite wrote here, for --force to remove.\n"

/* Adds the file's line: a checksum of RECORD_SUM_SIZE characters, a space and the name. */
enum { RECORD_SUM_SIZE = 16 };
void record_add(struct text *record, const char *name, const struct text *contents);

#endif
