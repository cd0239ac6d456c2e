/* Which language is chosen, and what choosing it leaves alone. */
#define _POSIX_C_SOURCE 200809L
#include <locale.h>
#include <stdlib.h>

#include "base/catalogue.h"
#include "os/locale.h"
#include "support/unit.h"

static void set_variable(const char *name, const char *value)
{
    assert_int_equal(value ? setenv(name, value, 1) : unsetenv(name), 0);
}

static void follows_the_environment(void **state)
{
    (void)state;
    static const struct {
        const char *language, *all, *messages, *lang, *chosen;
    } cases[] = {
        {NULL, NULL, NULL, NULL, "en"},
        {NULL, NULL, NULL, "ko_KR.UTF-8", "ko"},
        {NULL, NULL, NULL, "ko_KR.utf8", "ko"},
        {"", "", "", "ko", "ko"},
        {NULL, NULL, NULL, "kok_IN.UTF-8", "en"},
        {NULL, NULL, NULL, "ko_KR.EUC-KR", "en"},
        {NULL, NULL, "ko_KR.UTF-8", "en_US.UTF-8", "ko"},
        {NULL, "C", "ko_KR.UTF-8", "ko_KR.UTF-8", "en"},
        {"ko", "C.UTF-8", NULL, NULL, "ko"},
        {"ko", NULL, NULL, NULL, "ko"},
        {"fr::ko_KR:en", NULL, NULL, NULL, "ko"},
        {"en_GB:ko", NULL, NULL, "ko_KR.UTF-8", "en"},
        {"fr:", NULL, NULL, "ko_KR.UTF-8", "ko"},
        {"ko", "C", NULL, "ko_KR.UTF-8", "en"},
        {"ko", NULL, NULL, "POSIX", "en"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        set_variable("LANGUAGE", cases[i].language);
        set_variable("LC_ALL", cases[i].all);
        set_variable("LC_MESSAGES", cases[i].messages);
        set_variable("LANG", cases[i].lang);
        language_choose(os_preferred_language(language_codes));
        if (language_code()[0] != cases[i].chosen[0]) {
            fail_msg("case %zu chose %s", i, language_code());
        }
    }
}

static void leaves_the_locale_and_the_environment_alone(void **state)
{
    (void)state;
    set_variable("LANGUAGE", NULL);
    set_variable("LC_ALL", "C.UTF-8");
    assert_null(os_preferred_language(language_codes));
    language_choose("ko");
    assert_string_equal(setlocale(LC_ALL, NULL), "C");
    assert_string_equal(getenv("LC_ALL"), "C.UTF-8");
    assert_null(getenv("LANGUAGE"));
}

static void translates_only_what_the_catalogue_has(void **state)
{
    (void)state;
    language_choose("ko");
    assert_string_equal(translate("Permission denied"), "권한이 없습니다");
    static const char *const unknown[] = {"", "\x01", "Permission", "Permission denied!", "\xff"};
    for (size_t i = 0; i < COUNT_OF(unknown); i++) {
        assert_ptr_equal(translate(unknown[i]), unknown[i]);
    }
    language_choose("en");
    assert_string_equal(translate("Permission denied"), "Permission denied");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(follows_the_environment),
        cmocka_unit_test(leaves_the_locale_and_the_environment_alone),
        cmocka_unit_test(translates_only_what_the_catalogue_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
