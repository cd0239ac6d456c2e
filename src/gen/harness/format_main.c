/* Says with 42 or 43 whether standard input is as that format allows. The other files here are
 * malpan's reader of formats. */
#include <stdio.h>
#include <string.h>

#include "format_format.h"

int main(void)
{
    struct text input = {0};
    struct text why = {0};
    char block[65536];
    for (size_t size; (size = fread(block, 1, sizeof block, stdin)) > 0;) {
        text_add_bytes(&input, block, size);
    }
    struct format *format = format_read(input_format, "input.format", NULL, &why);
    bool is_legal = format && !input.failed && strlen(text_string(&input)) == input.size &&
                    format_validate(format, text_string(&input), NULL, &why);
    fprintf(stderr, "%s%s", text_string(&why), why.size > 0 ? "\n" : "");
    return is_legal ? 42 : 43;
}
