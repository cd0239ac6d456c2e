#include "server/form.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/catalogue.h"
#include "os/file_names.h"
#include "os/files.h"
#include "os/process.h"
#include "os/scratch.h"
#include "runner/pool.h"

enum { MOST_FILES = 2000 };

static const char *const field_names[FIELD_COUNT] = {
    [FIELD_GAME] = "game",           [FIELD_TITLE] = "title",
    [FIELD_TOLERANCE] = "tolerance", [FIELD_LANGUAGE] = "language",
    [FIELD_NAME] = "name",           [FIELD_CODE] = "code",
    [FIELD_INPUT] = "input",         [FIELD_WANTS_INPUTS] = "wantsInputs",
    [FIELD_WORDS] = "words",         [FIELD_PATH] = "path"};

static bool write_file(struct check_form *form, const char *text)
{
    const char *path = text_string(&form->fields[FIELD_PATH]);
    if (++form->file_count > MOST_FILES) {
        text_format(&form->trouble, _("The problem has more files than the limit of %lld."),
                    (long long)MOST_FILES);
    } else if (!is_inner_path(path)) {
        text_format(&form->trouble, _("%s cannot be the name of a file in a problem's folder"),
                    path);
    } else if (!workspace_write(text_string(&form->folder), path, text)) {
        text_format(&form->trouble, _("cannot write in %s: %s"), os_temporary_place(),
                    _(strerror(errno)));
    }
    return form->trouble.size == 0;
}

static bool take_field(void *user, const char *name, const char *value)
{
    struct check_form *form = user;
    for (int field = 0; field < FIELD_COUNT; field++) {
        if (strcmp(name, field_names[field]) == 0) {
            text_clear(&form->fields[field]);
            text_add(&form->fields[field], value);
            if (field == FIELD_WORDS) {
                language_choose(value);
            }
            return !form->fields[field].failed;
        }
    }
    return strcmp(name, "text") == 0 && write_file(form, value);
}

bool form_read(struct check_form *form, struct http_request *request)
{
    form->scratch = scratch_new();
    os_join_path(form->scratch ? form->scratch : "", "problem", &form->folder);
    if (!form->scratch || !scratch_make_folder(text_string(&form->folder))) {
        explain_no_workspace(translate, &form->trouble);
    } else if (!http_read_form(request, take_field, form) && form->trouble.size == 0) {
        text_add(&form->trouble, _("malpan could not read what the page sent. Reload the page."));
    }
    return form->trouble.size == 0;
}

struct page_question form_question(const struct check_form *form)
{
    const struct text *fields = form->fields;
    return (struct page_question){.game = text_string(&fields[FIELD_GAME]),
                                  .folder = text_string(&form->folder),
                                  .title = text_string(&fields[FIELD_TITLE]),
                                  .tolerance = strtod(text_string(&fields[FIELD_TOLERANCE]), NULL),
                                  .language = text_string(&fields[FIELD_LANGUAGE]),
                                  .name = text_string(&fields[FIELD_NAME]),
                                  .code = text_string(&fields[FIELD_CODE]),
                                  .input = text_string(&fields[FIELD_INPUT]),
                                  .wants_inputs = fields[FIELD_WANTS_INPUTS].size > 0};
}

void form_free(struct check_form *form)
{
    if (form->scratch) {
        scratch_remove(form->scratch);
    }
    for (int field = 0; field < FIELD_COUNT; field++) {
        text_free(&form->fields[field]);
    }
    free(form->scratch);
    text_free(&form->folder);
    text_free(&form->trouble);
}
