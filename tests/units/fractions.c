#include "support.h"

#include "base/fraction.h"

#define HIGHEST (((Wide)1 << 126) - 1 + ((Wide)1 << 126))

static void assert_fraction(Fraction value, const char *expected)
{
    assert_true(fraction_fits(value));
    assert_string_equal(fraction_text(test_arena, value), expected);
}

static void small_fractions_agree_with_cross_multiplying(void **state)
{
    (void)state;
    enum { MOST = 7 };
    for (int a = -MOST; a <= MOST; a++)
        for (int b = 1; b <= MOST; b++)
            for (int c = -MOST; c <= MOST; c++)
                for (int d = 1; d <= MOST; d++) {
                    Fraction left = fraction(a, b), right = fraction(-c, -d), sum = fraction_add(left, right);
                    int order = fraction_compare(left, right);
                    assert_int_equal((order > 0) - (order < 0), (a * d > c * b) - (a * d < c * b));
                    assert_true(sum.denominator > 0 &&
                                sum.numerator * b * d == (a * d + c * b) * sum.denominator);
                }
}

static void neighbours_too_large_to_cross_multiply_compare(void **state)
{
    (void)state;
    Fraction lower = fraction(HIGHEST - 2, HIGHEST - 1), higher = fraction(HIGHEST - 1, HIGHEST);
    assert_true(fraction_compare(lower, higher) < 0);
    assert_true(fraction_compare(fraction_negate(lower), fraction_negate(higher)) > 0);
    assert_int_equal(fraction_compare(higher, higher), 0);
}

static void what_does_not_fit_stays_so(void **state)
{
    (void)state;
    Fraction past = fraction_add(whole(HIGHEST), whole(1));
    assert_false(fraction_fits(past));
    assert_false(fraction_fits(fraction_subtract(whole(-HIGHEST), whole(1))));
    assert_false(fraction_fits(fraction_multiply(whole(-((Wide)1 << 126)), whole(2))));
    assert_false(fraction_fits(fraction_multiply(past, whole(0))));
    assert_false(fraction_fits(fraction_divide(whole(0), past)));
    assert_false(fraction_fits(fraction_divide(whole(1), whole(0))));
    assert_false(fraction_fits(fraction_round(past, ROUND_FLOOR)));
}

static void products_cancel_before_they_overflow(void **state)
{
    (void)state;
    assert_fraction(fraction_multiply(fraction(HIGHEST, 3), fraction(6, HIGHEST)), "2");
    assert_fraction(fraction_add(fraction(1, HIGHEST), fraction(HIGHEST - 1, HIGHEST)), "1");
}

static void rounding_follows_its_rule_on_both_sides_of_zero(void **state)
{
    (void)state;
    static const struct {
        int numerator, denominator, rounded[4];
    } cases[] = {
        {5, 2, {2, 3, 3, 2}},   {-5, 2, {-3, -2, -3, -2}}, {1, 3, {0, 1, 0, 0}},
        {-1, 3, {-1, 0, 0, 0}}, {-5, 3, {-2, -1, -2, -1}}, {-4, 2, {-2, -2, -2, -2}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (Rounding way = ROUND_FLOOR; way <= ROUND_TRUNC; way++)
            assert_fraction(fraction_round(fraction(cases[i].numerator, cases[i].denominator), way),
                            FORMAT("%d", cases[i].rounded[way]));
    assert_fraction(fraction_round(fraction(HIGHEST - 1, HIGHEST), ROUND_NEAREST), "1");
}

static void roots_are_exact_around_squares(void **state)
{
    (void)state;
    const Wide roots[] = {1, 2, 65535, (Wide)1 << 32, ((Wide)1 << 63) + 1};
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        assert_true(wide_isqrt(roots[i] * roots[i]) == roots[i]);
        assert_true(wide_isqrt(roots[i] * roots[i] - 1) == roots[i] - 1);
    }
    assert_fraction(whole(wide_isqrt(HIGHEST)), "13043817825332782212");
}

static void text_is_a_decimal_only_where_that_is_exact(void **state)
{
    (void)state;
    assert_fraction(fraction(-1, 40), "-0.025");
    assert_fraction(fraction(1001, 1000), "1.001");
    assert_fraction(fraction(2, -6), "-1/3");
    assert_fraction(fraction(1, (Wide)1 << 36), "0.000000000014551915228366851806640625");
    assert_fraction(fraction(1, (Wide)1 << 37), "1/137438953472");
    assert_fraction(whole(-HIGHEST), "-170141183460469231731687303715884105727");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_fractions_agree_with_cross_multiplying),
        cmocka_unit_test(neighbours_too_large_to_cross_multiply_compare),
        cmocka_unit_test(what_does_not_fit_stays_so),
        cmocka_unit_test(products_cancel_before_they_overflow),
        cmocka_unit_test(rounding_follows_its_rule_on_both_sides_of_zero),
        cmocka_unit_test(roots_are_exact_around_squares),
        cmocka_unit_test(text_is_a_decimal_only_where_that_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
