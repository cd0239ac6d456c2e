/* Go's account of a panic or a fatal error, without the runtime's frames and addresses. */
#ifndef MALPAN_LANGUAGES_GO_CRASH_H
#define MALPAN_LANGUAGES_GO_CRASH_H

#include "base/text.h"

/* As read_crash in struct language. */
void read_go_crash(const char *errors, struct text *out);

#endif
