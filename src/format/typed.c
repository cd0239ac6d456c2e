#include "format/typed.h"

#include "base/utf8.h"

static const struct {
    uint32_t first, last, plain;
} forms[] = {
    {0xa0, 0xa0, ' '},           {0xad, 0xad, INVISIBLE},     {0xb7, 0xb7, '*'},
    {0xd7, 0xd7, '*'},           {0xf7, 0xf7, '/'},           {0x2000, 0x200a, ' '},
    {0x200b, 0x200f, INVISIBLE}, {0x2010, 0x2015, '-'},       {0x2018, 0x2019, '\''},
    {0x201c, 0x201d, '"'},       {0x202a, 0x202e, INVISIBLE}, {0x202f, 0x202f, ' '},
    {0x205f, 0x205f, ' '},       {0x2060, 0x2064, INVISIBLE}, {0x2212, 0x2212, '-'},
    {0x223c, 0x223c, '~'},       {0x22c5, 0x22c5, '*'},       {0x3000, 0x3000, ' '},
    {0x301c, 0x301c, '~'},
};

uint32_t plain_character(const char **at)
{
    size_t size = 0;
    while (size < 4 && (*at)[size]) {
        size++;
    }
    if (size == 0) {
        return 0;
    }
    struct character character = utf8_read(*at, size);
    uint32_t code = character.code;
    *at += character.size;
    for (size_t i = 0; i < COUNT_OF(forms) && forms[i].first <= code; i++) {
        if (code <= forms[i].last) {
            return forms[i].plain;
        }
    }
    if (code >= 0xff01 && code <= 0xff5e) {
        return code - 0xff01 + '!';
    }
    return code == '\t' || code == '\r' ? ' ' : code;
}

int raised_digit(uint32_t code)
{
    static const uint32_t raised[] = {0x2070, 0xb9,   0xb2,   0xb3,   0x2074,
                                      0x2075, 0x2076, 0x2077, 0x2078, 0x2079};
    for (int digit = 0; digit < 10; digit++) {
        if (raised[digit] == code) {
            return digit;
        }
    }
    return -1;
}

struct position position_in(const char *text, const char *at)
{
    struct position position = {1, 1, text};
    for (; text < at; text++) {
        if (*text == '\n') {
            position = (struct position){position.line + 1, 1, text + 1};
        } else {
            position.column += !continues_character(*text);
        }
    }
    return position;
}
