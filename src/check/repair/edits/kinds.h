/* The kinds of edit, each in a file of its own. */
#ifndef MALPAN_CHECK_REPAIR_EDITS_KINDS_H
#define MALPAN_CHECK_REPAIR_EDITS_KINDS_H

#include "check/repair/edits/editor.h"

void edit_tokens(struct editor *editor);      /* one operator, word or number for another */
void edit_names(struct editor *editor);       /* one variable for another */
void edit_expressions(struct editor *editor); /* conditions, arguments, and being out by one */
void edit_idioms(struct editor *editor);      /* one phrase for another */
void edit_statements(struct editor *editor);  /* one too many, or in the wrong place */
void edit_omissions(struct editor *editor);   /* a statement that was forgotten */

#endif
