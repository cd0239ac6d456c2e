/*
 * The form in which the page asks for a check. Its fields are those of struct page_question, and
 * `words`, the language to answer in. Each of the problem's files is a `path` and then a `text`.
 */
#ifndef MALPAN_SERVER_FORM_H
#define MALPAN_SERVER_FORM_H

#include "bridge/page_check.h"
#include "os/http.h"

enum form_field {
    FIELD_GAME,
    FIELD_TITLE,
    FIELD_TOLERANCE,
    FIELD_LANGUAGE,
    FIELD_NAME,
    FIELD_CODE,
    FIELD_INPUT,
    FIELD_WANTS_INPUTS,
    FIELD_WORDS,
    FIELD_PATH,
    FIELD_COUNT
};

/* Start from {0}. */
struct check_form {
    struct text fields[FIELD_COUNT];
    struct text folder; /* a temporary one, with the problem's files */
    char *scratch;      /* that this is in */
    int file_count;
    struct text trouble;
};

/* Chooses the language that the form names. False with a sentence in form->trouble. */
bool form_read(struct check_form *form, struct http_request *request);
/* It points into the form. */
struct page_question form_question(const struct check_form *form);
/* Removes the files too. */
void form_free(struct check_form *form);

#endif
