/* The table never confuses two positions, and keeps to its size. */
#include "duel/boards.h"

static struct range recalled(const struct table *table, const struct key *key)
{
    struct range range = ANY_SCORE;
    table_look_up(table, key, &range);
    return range;
}

static struct key some_key(int words, struct random *random)
{
    struct key key = {.words = words, .mover = 3, .other = 9};
    for (int i = 0; i < words; i++) {
        key.tiles[i] = random_next(random);
    }
    key_finish(&key);
    return key;
}

static void positions_with_the_same_hash_stay_apart(void **state)
{
    (void)state;
    struct random random = {1};
    for (int words = 1; words <= MOST_WORDS; words *= 2) {
        struct table table;
        assert_true(table_open(&table, words, 4096));
        struct key key = some_key(words, &random);
        table_store(&table, &key, exactly(7), 1);
        for (int bit = 0; bit < 64 * words + 2; bit++) {
            struct key twin = key;
            twin.mover += bit == 64 * words;
            twin.other += bit == 64 * words + 1;
            if (bit < 64 * words) {
                twin.tiles[bit / 64] ^= (uint64_t)1 << bit % 64;
            }
            assert_int_equal(recalled(&table, &twin).high, WIN);
        }
        assert_int_equal(recalled(&table, &key).high, 7);
        table_close(&table);
    }
}

static void ranges_narrow_and_hard_work_is_kept(void **state)
{
    (void)state;
    struct random random = {2};
    struct table table;
    assert_true(table_open(&table, 1, 256));
    struct key key = some_key(1, &random);
    table_store(&table, &key, (struct range){5, WIN}, 20);
    table_store(&table, &key, (struct range){-WIN, 9}, 1);
    for (int i = 0; i < 100; i++) {
        struct key other = some_key(1, &random);
        table_store(&table, &other, exactly(i), 2);
        assert_int_equal(recalled(&table, &other).low, i);
    }
    assert_int_equal(recalled(&table, &key).low, 5);
    assert_int_equal(recalled(&table, &key).high, 9);
    table_close(&table);
}

static void a_larger_table_takes_over_every_entry(void **state)
{
    (void)state;
    struct random random = {3};
    struct table small;
    struct table large;
    assert_true(table_open(&small, MOST_WORDS, 1 << 16));
    assert_true(table_open(&large, MOST_WORDS, 1 << 18));
    assert_true(table_bytes(&small) <= 1 << 16);
    struct key keys[50];
    for (int i = 0; i < 50; i++) {
        keys[i] = some_key(MOST_WORDS, &random);
        table_store(&small, &keys[i], exactly(i), 1);
    }
    table_copy(&large, &small, 0, small.bucket_count);
    for (int i = 0; i < 50; i++) {
        assert_int_equal(recalled(&large, &keys[i]).high, i);
    }
    table_close(&small);
    table_close(&large);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_with_the_same_hash_stay_apart),
        cmocka_unit_test(ranges_narrow_and_hard_work_is_kept),
        cmocka_unit_test(a_larger_table_takes_over_every_entry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
