/*
 * What the playground can ask of the engine; web/playground/engine.js is the other side.
 * Each call returns a string that lasts until the next one, or NULL when memory runs out.
 */
#ifndef MALPAN_WEB_ENGINE_H
#define MALPAN_WEB_ENGINE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name
#else /* for the linter, which reads these files as native code */
#define EXPORT(name) name
#define IMPORT(name) name
#endif

const char *EXPORT(engine_set_language)(const char *language);
const char *EXPORT(engine_translate)(const char *english);
const char *EXPORT(engine_games)(void);
/* The name of the game that people call so, or "". */
const char *EXPORT(engine_find)(const char *name);

/* These two return an input. `pieces` has the row, column and direction of each. */
const char *EXPORT(engine_draw)(const char *name, uint32_t seed);
const char *EXPORT(engine_write)(const char *name, int rows, int columns, const uint8_t *ground,
                                 int piece_count, const int32_t *pieces);

/* JSON for the position, or for what is wrong with the input. */
const char *EXPORT(engine_read)(const char *name, const char *input, size_t size);

/* These return JSON, and need an input that can be read. Each digit of `path` picks one of a
 * two-player game's legal moves, and the first that picks none ends the path. */
const char *EXPORT(engine_solve)(const char *name, const char *input, size_t size);
const char *EXPORT(engine_follow)(const char *name, const char *input, size_t size,
                                  const char *path);
const char *EXPORT(engine_analyze)(const char *name, const char *input, size_t size,
                                   const char *path);

/* Hands the page some JSON on how a search is going. */
void IMPORT(show_progress)(const char *json);

#endif
