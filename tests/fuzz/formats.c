/* A libFuzzer target for input.format; `make fuzz` runs it. The bytes are a format, and after a 0
 * they are both an input to validate and choices to generate from. */
#include <stdlib.h>
#include <string.h>

#include "format/format.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void generate(const struct format *format, const struct recipe *recipe)
{
    struct text input = {0}, again = {0};
    struct recipe replay = {.seed = recipe->seed, .size = recipe->size};
    struct choices made = {0};
    if (format_generate(format, recipe, &input, &replay.given) &&
        (!format_validate(format, text_string(&input), NULL, NULL) ||
         (replay.given.count < MOST_CHOICES && format_generate(format, &replay, &again, &made) &&
          strcmp(text_string(&input), text_string(&again)) != 0))) {
        abort();
    }
    text_free(&input);
    text_free(&again);
    choices_free(&replay.given);
    choices_free(&made);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text bytes = {0}, trouble = {0};
    text_add_bytes(&bytes, size ? (const char *)data : "", size);
    size_t rest = strlen(text_string(&bytes));
    struct format *format = format_read(text_string(&bytes), "f", NULL, &trouble);
    if (!format && trouble.size == 0) {
        abort();
    }
    if (format) {
        struct recipe recipe = {.seed = size, .size = (int)(size % 30)};
        if (!format_validate(format, bytes.data + rest + (rest < size), NULL, &trouble) &&
            trouble.size == 0) {
            abort();
        }
        for (size_t i = rest + 1; i < size; i++) {
            choices_add(&recipe.given, (struct choice){data[i] % 16, 0});
        }
        generate(format, &recipe);
        choices_free(&recipe.given);
    }
    format_free(format);
    text_free(&bytes);
    text_free(&trouble);
    return 0;
}
