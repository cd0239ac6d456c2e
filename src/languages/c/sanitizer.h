/* What AddressSanitizer, UBSan and the C++ library's assertions say. */
#ifndef MALPAN_LANGUAGES_C_SANITIZER_H
#define MALPAN_LANGUAGES_C_SANITIZER_H

#include "base/text.h"

/* As struct language describes it. It leaves out addresses, which differ from run to run. */
void read_sanitizer(const char *errors, struct text *out);

#endif
