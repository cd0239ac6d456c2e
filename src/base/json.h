/*
 * The one JSON writer. It adds to a text as it goes, and puts in a comma wherever the text ends
 * with a value. `name` is the member's name, or NULL in an array and at the top.
 *
 *     json_begin_object(out, NULL);
 *     json_number(out, "answer", 5);
 *     json_end_object(out);
 */
#ifndef MALPAN_BASE_JSON_H
#define MALPAN_BASE_JSON_H

#include "base/text.h"

void json_begin_object(struct text *out, const char *name);
void json_end_object(struct text *out);
void json_begin_array(struct text *out, const char *name);
void json_end_array(struct text *out);

void json_null(struct text *out, const char *name);
void json_boolean(struct text *out, const char *name, bool value);
void json_number(struct text *out, const char *name, long long value);
/* To the microsecond. It must not be negative. */
void json_seconds(struct text *out, const char *name, double seconds);

/* Takes any bytes, or NULL for null. Those that are not UTF-8 become U+FFFD. What it writes is safe
 * on a terminal and inside a <script> element. */
void json_string(struct text *out, const char *name, const char *string);

/* The same for a text, which is then freed. */
void json_take_text(struct text *out, const char *name, struct text *text);

#endif
