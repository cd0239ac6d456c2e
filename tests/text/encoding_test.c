/* Bytes become the same UTF-8 whole, or one at a time. */
#include "support/unit.h"

#include "core/encoding.h"

#define BYTES(string) string, sizeof(string) - 1

static const struct sample {
    const char *bytes;
    size_t size;
    const char *as_stream, *as_file;
} samples[] = {
    {BYTES(""), "", ""},
    {BYTES("a"), "a", "a"},
    {BYTES("말판 😀\r\n"), "말판 😀\r\n", "말판 😀\r\n"},
    {BYTES("\xff\xfe\xd0\xb9\x3d\xd8\x00\xde"), "\ufeff말😀", "\ufeff말😀"},
    {BYTES("\0a\xb9\xd0"), "a말", "a말"},
    /* Half a pair, and half a unit, cost nothing that follows. */
    {BYTES("a\0\x3d\xd8z\0z"), "a\ufffdz\ufffd", "a\ufffdz\ufffd"},
    {BYTES("\xb8\xbb\xc6\xc7 \x8c\x63"), "말판 똠", "말판 똠"},
    {BYTES("말 \xb8\xbb\n"), "말 말\n", "말 ??\n"},
    {BYTES("1\xa0z\xff\n\xb8"), "1\u00a0z\ufffd\n\ufffd", "1?z?\n?"},
};

static void assert_streams_as(const struct sample *sample, size_t step)
{
    enum encoding encoding = ENCODING_UNKNOWN;
    struct text out = {0};
    size_t used = 0;
    for (size_t given = step; given < sample->size; given += step) {
        used += encoding_read(&encoding, sample->bytes + used, given - used, false, &out);
    }
    used += encoding_read(&encoding, sample->bytes + used, sample->size - used, true, &out);
    assert_int_equal(used, sample->size);
    assert_string_equal(text_string(&out), sample->as_stream);
    text_free(&out);
}

static void each_sample_is_converted(void **state)
{
    (void)state;
    for (const struct sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        for (size_t step = 1; step <= sample->size + 1; step++) {
            assert_streams_as(sample, step);
        }
        struct text out = {0};
        encoding_to_utf8(sample->bytes, sample->size, &out);
        assert_string_equal(text_string(&out), sample->as_file);
        text_free(&out);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_sample_is_converted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
