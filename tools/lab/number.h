/* Chances and means: exact for as long as they fit in a fraction, and a double beside that. */
#ifndef STATC_LAB_NUMBER_H
#define STATC_LAB_NUMBER_H

#include "base/fraction.h"

typedef struct {
    Fraction exact; /* does not fit where only `value` is known */
    double value;
} Number;

static inline Number exactly(Fraction value)
{
    return (Number){value, (double)value.numerator / (double)value.denominator};
}

static inline Number roughly(double value)
{
    return (Number){.value = value};
}

#define ZERO ((Number){{0, 1}, 0})
#define ONE ((Number){{1, 1}, 1})

static inline bool is_exact(Number number)
{
    return fraction_fits(number.exact);
}

static inline bool is_zero(Number number)
{
    return is_exact(number) && !number.exact.numerator;
}

static inline Number plus(Number a, Number b)
{
    return (Number){is_exact(a) && is_exact(b) ? fraction_add(a.exact, b.exact) : (Fraction){0, 0},
                    a.value + b.value};
}

static inline Number times(Number a, Number b)
{
    return (Number){is_exact(a) && is_exact(b) ? fraction_multiply(a.exact, b.exact) : (Fraction){0, 0},
                    a.value * b.value};
}

static inline Number over(Number a, Number b)
{
    return (Number){is_exact(a) && is_exact(b) ? fraction_divide(a.exact, b.exact) : (Fraction){0, 0},
                    a.value / b.value};
}

/* One result of a question. */
typedef struct {
    const char *name;
    bool is_chance, is_sampled;
    Number number;
    double low, high; /* the 95% interval, if it is sampled */
} Figure;

Figure known_figure(const char *name, Number number);

/* A chance that is not exact is known to be neither 0 nor 1, and is kept from rounding to them. */
Figure known_chance(const char *name, Number number);

Figure sampled_chance(const char *name, double hits, double samples);
Figure sampled_mean(const char *name, double sum, double sum_of_squares, double samples);

/* Rounded, with no zeros at its end. */
const char *decimal_text(Arena *arena, double value, int places);

/* `25%`, `14.3606%` or `-0.6562`, rounded to at most so many places. Only a certainty is `0%` or `100%`. */
const char *figure_text(Arena *arena, const Figure *figure, int places);

/* `3/16`, `from 18.51% to 18.99%`, or nothing. */
const char *precision_text(Arena *arena, const Figure *figure);

#endif
