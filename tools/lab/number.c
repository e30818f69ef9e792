#include "lab/number.h"

#include <float.h>
#include <math.h>

/* 95% of a normal distribution lies within this many standard deviations. */
static const double z = 1.959964;

Figure known_figure(const char *name, Number number)
{
    return (Figure){.name = name, .number = is_exact(number) ? exactly(number.exact) : number};
}

Figure known_chance(const char *name, Number number)
{
    Figure figure = known_figure(name, number);
    figure.is_chance = true;
    if (!is_exact(number) || number.exact.denominator > 1)
        figure.number.value = fmin(fmax(figure.number.value, DBL_MIN), 1 - DBL_EPSILON);
    return figure;
}

/* Wilson's interval, which stays honest near 0 and 1. */
Figure sampled_chance(const char *name, double hits, double samples)
{
    double middle = (hits + z * z / 2) / (samples + z * z);
    double margin = z * sqrt(hits * (samples - hits) / samples + z * z / 4) / (samples + z * z);
    return (Figure){name,
                    true,
                    true,
                    roughly(hits / samples),
                    hits > 0 ? middle - margin : 0,
                    hits < samples ? middle + margin : 1};
}

Figure sampled_mean(const char *name, double sum, double sum_of_squares, double samples)
{
    double mean = sum / samples;
    double margin =
        samples > 1 ? z * sqrt(fmax(sum_of_squares - sum * mean, 0) / (samples - 1) / samples) : INFINITY;
    return (Figure){name, false, true, roughly(mean), mean - margin, mean + margin};
}

const char *decimal_text(Arena *arena, double value, int places)
{
    const char *text = format(arena, "%.*f", places, round(value * pow(10, places)) / pow(10, places));
    size_t length = strlen(text);
    while (places && text[length - 1] == '0')
        length--;
    text = copy_text(arena, text, length - (text[length - 1] == '.'));
    return same_text(text, "-0") ? "0" : text;
}

static const char *percent_text(Arena *arena, double chance, int places)
{
    const char *text = decimal_text(arena, chance * 100, places);
    double step = pow(10, -places);
    return chance > 0 && same_text(text, "0")     ? format(arena, "<%.*f%%", places, step)
           : chance < 1 && same_text(text, "100") ? format(arena, ">%.*f%%", places, 100 - step)
                                                  : format(arena, "%s%%", text);
}

static const char *text_like(Arena *arena, const Figure *figure, double value, int places)
{
    places = figure->is_sampled && places > 2 ? 2 : places;
    return (figure->is_chance ? percent_text : decimal_text)(arena, value, places);
}

const char *figure_text(Arena *arena, const Figure *figure, int places)
{
    const char *text = text_like(arena, figure, figure->number.value, places);
    if (!figure->is_chance && is_exact(figure->number) && figure->number.exact.denominator == 1)
        return wide_text(arena, figure->number.exact.numerator);
    return figure->is_sampled ? format(arena, "~%s", text) : text;
}

const char *precision_text(Arena *arena, const Figure *figure)
{
    Fraction exact = figure->number.exact;
    if (figure->is_sampled)
        return format(arena, "%s to %s", text_like(arena, figure, figure->low, 2),
                      text_like(arena, figure, figure->high, 2));
    if (exact.denominator <= 1)
        return exact.denominator && figure->is_chance ? wide_text(arena, exact.numerator) : "";
    return format(arena, "%s/%s", wide_text(arena, exact.numerator), wide_text(arena, exact.denominator));
}
