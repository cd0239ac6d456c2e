/* What a student typed or pasted into a web page's editor, which is handed on as HTML. */
#ifndef MALPAN_CLASS_ONLINE_TEXT_H
#define MALPAN_CLASS_ONLINE_TEXT_H

#include "base/text.h"

/* Adds the text as it was shown, without its headings. A <pre> becomes a Markdown fence. */
void read_online_text(const char *html, struct text *out);

#endif
