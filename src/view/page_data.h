/* What the pages' scripts read. The playground's engine writes it too, and web/viewer/data.js
 * describes each shape. */
#ifndef MALPAN_VIEW_PAGE_DATA_H
#define MALPAN_VIEW_PAGE_DATA_H

#include "check/report.h"
#include "teaching/explanation.h"
#include "view/json.h"

void json_game(struct text *out, const char *name, const malpan_game *game, translator words);

/* A game whose result is not proved gets no answer and no ending. */
void json_packed_replay(struct text *out, const char *name, const struct history *history,
                        translator words);

/* These are in the program's language. `reproduce` may be NULL. */
void json_mistake(struct text *out, const char *name, const struct mistake *mistake);
void json_add_explanation(struct text *out, const struct explanation *explanation);
void json_report(struct text *out, const char *name, const struct check_report *report,
                 const char *reproduce);
/* The same with nothing of the teacher's folder but the counterexample. What is kept back is not in
 * the data at all. */
void json_report_for_student(struct text *out, const char *name, const struct check_report *report,
                             bool shows_fix);

#endif
