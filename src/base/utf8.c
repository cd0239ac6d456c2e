#include "base/utf8.h"

struct character utf8_read(const char *bytes, size_t size)
{
    static const uint32_t least_for_size[] = {0, 0, 0x80, 0x800, 0x10000};
    struct character bad = {.code = REPLACEMENT_CHARACTER, .size = 1};
    unsigned char first = (unsigned char)bytes[0];
    if (first < 0x80) {
        return (struct character){.code = first, .size = 1, .valid = true};
    }
    if (first < 0xc2 || first > 0xf4) {
        return bad;
    }
    size_t needed = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    uint32_t code = first & (0x7fU >> needed);
    for (size_t i = 1; i < needed; i++) {
        if (i == size || !continues_character(bytes[i])) {
            bad.cut_off = i == size;
            return bad;
        }
        code = code << 6 | ((unsigned char)bytes[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < least_for_size[needed] || code > 0x10ffff || surrogate) {
        return bad;
    }
    return (struct character){.code = code, .size = needed, .valid = true};
}

/* A loop with no branch inside is one that the compiler makes a single vector step. */
enum { BLOCK = 16 };
static bool block_is_ascii(const char *bytes)
{
    unsigned char all = 0;
    for (size_t i = 0; i < BLOCK; i++) {
        all |= (unsigned char)bytes[i];
    }
    return all < 0x80;
}

size_t utf8_valid_size(const char *bytes, size_t size)
{
    size_t valid = 0;
    while (valid < size) {
        if (size - valid >= BLOCK && block_is_ascii(bytes + valid)) {
            valid += BLOCK;
            continue;
        }
        struct character next = utf8_read(bytes + valid, size - valid);
        if (!next.valid) {
            break;
        }
        valid += next.size;
    }
    return valid;
}

void utf8_add(uint32_t code, struct text *out)
{
    static const uint32_t first_byte_for_size[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    char bytes[4];
    for (size_t i = size - 1; i > 0; i--, code >>= 6) {
        bytes[i] = (char)(0x80 | (code & 0x3f));
    }
    bytes[0] = (char)(first_byte_for_size[size] | code);
    text_add_bytes(out, bytes, size);
}

size_t utf8_fit(const char *string, size_t size, size_t most)
{
    if (size <= most) {
        return size;
    }
    for (int back = 0; back < 3 && most > 0 && continues_character(string[most]); back++) {
        most--;
    }
    return most;
}
