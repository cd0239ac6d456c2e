#include "reader.h"

#include <ctype.h>

_Noreturn void refuse(struct reader *reader, const char *reason)
{
    reader->refusal = ferror(reader->file) ? "the file cannot be read" : reason;
    longjmp(reader->way_out, 1);
}

int peek_sign(struct reader *reader)
{
    int sign;
    while (isspace(sign = getc(reader->file))) {
        reader->line += sign == '\n';
    }
    return ungetc(sign, reader->file);
}

int take_sign(struct reader *reader)
{
    if (peek_sign(reader) == EOF) {
        refuse(reader, "the certificate is cut short");
    }
    return getc(reader->file);
}

void take_label(struct reader *reader, const char *word, const char *refusal)
{
    for (; *word; word++) {
        if (take_sign(reader) != *word) {
            refuse(reader, refusal);
        }
    }
}

int take_value(struct reader *reader, int least, int most, const char *refusal)
{
    int sign = take_sign(reader);
    long long number = isdigit(sign) ? 0 : -1;
    for (; isdigit(sign) && number <= most; sign = getc(reader->file)) {
        number = 10 * number + (sign - '0');
    }
    ungetc(sign, reader->file);
    if (number < least || number > most) {
        refuse(reader, refusal);
    }
    return (int)number;
}
