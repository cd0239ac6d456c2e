/* Finds code where students put it: in a program's file, a text, a notebook or a web page. */
#ifndef MALPAN_CLASS_CODE_H
#define MALPAN_CLASS_CODE_H

#include "languages/languages.h"

enum file_kind { FILE_PROGRAM, FILE_TEXT, FILE_ONLINE_TEXT, FILE_NOTEBOOK, FILE_ZIP, FILE_OTHER };

/* By its name. */
enum file_kind kind_of_file(const char *path);

struct code {
    struct text path; /* of its file. A zip is a folder in it */
    const struct language *language;
    struct text source;
    bool is_extracted; /* from something that is more than a program */
};

/* What was found in some files. Start from {0}. */
struct contents {
    struct code *items;
    size_t count;
    size_t size;          /* of their sources together */
    struct text refusals; /* why some were not read, with "; " between */
    bool has_header;      /* of C or C++ */
    bool out_of_memory;
};

/* Adds the code in the bytes of a file, which is no zip. False if it is not what its name says. */
bool find_code(const char *path, const struct text *bytes, struct contents *contents);

void contents_free(struct contents *contents);

#endif
