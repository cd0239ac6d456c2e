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

/* ---- The known mistakes, as JSON: mistakes.c. `number` counts them from 0. ---- */

const char *EXPORT(engine_mistakes)(const char *name);
const char *EXPORT(engine_show_mistake)(const char *name, int number);

/* ---- Solutions: solutions.c. A language goes by the first ending of its files, such as ".py".
 * ---- */

/* The language of a file so named; with an empty name, the one that the text looks like; or "". */
const char *EXPORT(engine_detect)(const char *file, const char *source);
/* A file's bytes as UTF-8, with LF line ends. */
const char *EXPORT(engine_decode)(const char *bytes, size_t size);
/* JSON for the files of `malpan gen --suite`, by name. */
const char *EXPORT(engine_test_set)(const char *name);

/* ---- A problem of the visitor's own: problems.c. The page has put its files in this folder. ----
 */

#define PROBLEM_FOLDER "/problem"

/* JSON for what its cases are, or for what is wrong with them. */
const char *EXPORT(engine_survey)(int wants_draft);
/* JSON for some inputs of a format, and for what is wrong with it. */
const char *EXPORT(engine_sample)(const char *text);
/* A first generator for a drafted format, in a language as `malpan draft --as` names it. */
const char *EXPORT(engine_draft_generator)(const char *draft, const char *language);

/* ---- One check at a time: checking.c. A reply of "yes" or "" is true or false. ---- */

/* These are the members of a struct page_question. */
const char *EXPORT(engine_check_begin)(const char *game, const char *title, double tolerance,
                                       const char *language, const char *file, const char *source,
                                       const char *input, int wants_inputs);
/* JSON for what the page is to do next, or null at the end. */
const char *EXPORT(engine_check_next)(double now);
/* Of one of the job's runs. */
const char *EXPORT(engine_check_wants)(size_t index);
const char *EXPORT(engine_check_input)(size_t index);
const char *EXPORT(engine_check_order)(size_t index);
/* A run comes back as the bytes of each channel, and then its ending. The reply to that is whether
 * the problem's checker must review it, and be fed in turn. */
const char *EXPORT(engine_check_capture)(int channel, const char *bytes, size_t size);
const char *EXPORT(engine_check_feed)(size_t index, int ending, int code, const char *signal,
                                      int warm, double seconds, int is_review);
/* JSON for that checker's standard input, and the files that it reads. */
const char *EXPORT(engine_check_review)(size_t index);
const char *EXPORT(engine_check_progress)(void);
/* JSON for all that is known so far. */
const char *EXPORT(engine_check_result)(int is_over);

/* Hands the page some JSON on how a search is going. */
void IMPORT(show_progress)(const char *json);

#endif
