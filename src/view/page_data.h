/*
 * What the pages' scripts read, as JSON that is safe inside a <script> element. The playground's
 * engine writes it too, and WebAssembly has no jansson. web/viewer/data.js describes each shape.
 */
#ifndef MALPAN_VIEW_PAGE_DATA_H
#define MALPAN_VIEW_PAGE_DATA_H

#include "core/history.h"

/* A string of any bytes. Those that are not UTF-8 become U+FFFD. */
void data_add_bytes(const char *bytes, size_t size, struct text *out);

/* Adds `,"name":"string"`, or nothing if the string is NULL or empty. */
void data_add_member(const char *name, const char *string, struct text *out);

/* The same for a text, which is then freed. */
void data_take_member(const char *name, struct text *text, struct text *out);

void data_add_game(const malpan_game *game, translator words, struct text *out);
void data_add_position(const malpan_position *position, struct text *out);

/* A game whose result is not proved is still being played, and gets no ending. */
void data_add_replay(const struct history *history, translator words, struct text *out);

#endif
