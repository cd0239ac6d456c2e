/* The one buffer in which the engine answers the page. */
#ifndef MALPAN_WEB_REPLY_H
#define MALPAN_WEB_REPLY_H

#include "base/text.h"

/* Lets go of the last reply, and returns the empty text of the next. */
struct text *reply_begin(void);

/* NULL if memory ran out, in writing the reply or before. */
const char *reply_end(bool succeeded);

#endif
