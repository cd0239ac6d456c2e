/* A libFuzzer target for pasted examples and what is drafted from them; `make fuzz` runs it. A
 * paste is refused with a reason, or its draft accepts all its examples. */
#include <stdlib.h>

#include "format/draft.h"
#include "problem/examples.h"

enum { MOST_INPUTS = 8 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void draft(const struct examples *examples, const char *language)
{
    const char *inputs[MOST_INPUTS];
    struct draft_source source = {inputs, 0, examples->parameters.data,
                                  .statement = examples->rest.data};
    for (; source.count < examples->cases.count && source.count < MOST_INPUTS; source.count++) {
        inputs[source.count] = examples->cases.items[source.count]->input;
    }
    struct text text = {0}, other = {0};
    if (draft_format(&source, NULL, &text)) {
        struct format *format = format_read(text_string(&text), "f", NULL, &other);
        for (size_t i = 0; i < source.count; i++) {
            if (!format || !format_validate(format, inputs[i], NULL, NULL)) {
                abort();
            }
        }
        draft_generator(format, language, NULL, &other);
        format_free(format);
    }
    text_free(&text);
    text_free(&other);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text bytes = {0}, trouble = {0};
    struct examples examples = {0};
    text_add_bytes(&bytes, size ? (const char *)data : "", size);
    if (examples_read(&examples, text_string(&bytes), "e", NULL, &trouble)) {
        draft(&examples, size % 2 ? "python" : "java");
    } else if (trouble.size == 0) {
        abort();
    }
    examples_free(&examples);
    text_free(&bytes);
    text_free(&trouble);
    return 0;
}
