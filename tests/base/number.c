#include "base/number.h"

#include "support.h"

static void scans_one_number_and_leaves_the_rest(void **)
{
    static const struct {
        const char *text;
        double value;
        const char *rest;
    } cases[] = {
        {"12", 12, ""},   {"-.5.5", -.5, ".5"}, {"+2.", 2, ""},   {"1e-3,", .001, ","},
        {"1em", 1, "em"}, {"1e+", 1, "e+"},     {"0e999", 0, ""}, {"0.1-2", .1, "-2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *cursor = cases[i].text;
        double value;
        assert_true(number_scan(&cursor, cursor + strlen(cursor), &value));
        assert_true(value == cases[i].value);
        assert_string_equal(cursor, cases[i].rest);
    }
}

static void refuses_what_is_not_a_finite_number(void **)
{
    static const char *const cases[] = {"", "-", ".", "nan", "inf", "e5", "1e999"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *cursor = cases[i];
        double value;
        assert_false(number_scan(&cursor, cursor + strlen(cursor), &value));
        assert_ptr_equal(cursor, cases[i]);
    }
}

static void formats_without_needless_zeros(void **)
{
    static const struct {
        double value;
        int places;
        const char *text;
    } cases[] = {
        {0, 3, "0"},       {-.0004, 3, "0"}, {.5, 3, ".5"},    {-.025, 3, "-.025"},
        {1200, 2, "1200"}, {9.996, 2, "10"}, {1.26, 1, "1.3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[NUMBER_MAX_LENGTH];
        assert_int_equal(number_format(text, cases[i].value, cases[i].places),
                         strlen(cases[i].text));
        assert_string_equal(text, cases[i].text);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scans_one_number_and_leaves_the_rest),
        cmocka_unit_test(refuses_what_is_not_a_finite_number),
        cmocka_unit_test(formats_without_needless_zeros),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
