/* The code of a Jupyter notebook. */
#ifndef MALPAN_CLASS_NOTEBOOK_H
#define MALPAN_CLASS_NOTEBOOK_H

#include "base/text.h"

/* Adds its code cells in order, with a blank line for each of IPython's own commands, and the name
 * of its language if it gives one. False if it is not JSON. */
bool read_notebook(const char *json, struct text *code, struct text *language);

#endif
