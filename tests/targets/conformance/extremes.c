/* Prints the formulas, cells, lookups and dice of the pack `extremes`, whose values lie at the ends of C's
 * types and where an `int` of 16 bits runs out. */
#include "pack.h"

enum { DRAWS = 8 };

static end_id x, y;
static sc_world world;

/* Steps x and y through every pair of rows. */
static int next_pair(void)
{
    if (++y == END_COUNT) {
        y = 0;
        x++;
    }
    if (x < END_COUNT)
        return 1;
    end_line();
    return 0;
}

static void begin_pairs(const char *name)
{
    put_word(name);
    x = 0;
    y = NO_END;
}

#define PUT_PAIRS(name, value)            \
    for (begin_pairs(name); next_pair();) \
    put_number((int32_t)(value))

#define PUT_FORMULA(name) PUT_PAIRS(#name, formula_##name(x, y))

static void put_formulas(void)
{
    PUT_FORMULA(sum_8);
    PUT_FORMULA(difference_8);
    PUT_FORMULA(product_8);
    PUT_FORMULA(square_8);
    PUT_FORMULA(less_8);
    PUT_FORMULA(difference_is_negative);
    PUT_FORMULA(sum_16);
    PUT_FORMULA(difference_16);
    PUT_FORMULA(negated_8);
    PUT_FORMULA(negated_16);
    PUT_FORMULA(product_16);
    PUT_FORMULA(mixed_product);
    PUT_FORMULA(less_16);
    PUT_FORMULA(equal_16);
    PUT_FORMULA(at_least_32);
    PUT_FORMULA(wrapping_product);
    PUT_FORMULA(least);
    PUT_FORMULA(greatest);
    PUT_FORMULA(held);
    PUT_FORMULA(distance);
    PUT_FORMULA(halves);
    PUT_FORMULA(sevenths);
    PUT_FORMULA(tenths);
    PUT_FORMULA(hundredths_32);
    PUT_FORMULA(rounded);
    PUT_FORMULA(raised);
    PUT_FORMULA(truncated);
    PUT_FORMULA(quotient_8);
    PUT_FORMULA(quotient_16);
    PUT_FORMULA(quotient_32);
    PUT_FORMULA(remainder_8);
    PUT_FORMULA(remainder_16);
    PUT_FORMULA(remainder_32);
    PUT_FORMULA(root);
    PUT_FORMULA(cube);
    PUT_FORMULA(percent);
    PUT_FORMULA(decimals);
    PUT_FORMULA(choice);
    PUT_FORMULA(choice_in_a_sum);
    PUT_FORMULA(choice_past_int);
    PUT_FORMULA(blank);
    PUT_FORMULA(followed);
    PUT_FORMULA(found);
    PUT_FORMULA(looked_up);
    PUT_PAIRS("clamped", formula_clamped(end_i16(x), end_i32(y)));
    PUT_PAIRS("clamped_past_int", formula_clamped_past_int((int32_t)end_u16(x) + end_i8(y)));
}

static void put_cells(end_id id)
{
    uint8_t i;
    put_text(end_key(id));
    put_text(end_name(id));
    put_bits(end_find(end_key(id)));
    put_number(end_u8(id));
    put_number(end_i8(id));
    put_number(end_u16(id));
    put_number(end_i16(id));
    put_number(end_i32(id));
    put_number(end_mid(id));
    put_number(end_tenths_x10(id));
    put_number(end_has_sometimes(id));
    put_number(end_sometimes(id));
    put_bits(end_next(id));
    put_number(sc_roll(&world, end_roll(id).count, end_roll(id).sides, end_roll(id).bonus));
    for (i = 0; i < END_TAGS_COUNT; i++)
        put_number(end_tags_has(id, i));
    for (i = 0; i < end_steps(id).count; i++)
        put_number(end_steps(id).at[i]);
    for (i = 0; i < END_COUNT; i++)
        put_number(end_prices_get(id, i));
    put_bits(code_find(end_i32(id)));
    end_line();
}

static void put_draws(end_id id)
{
    uint8_t i;
    put_word("draws");
    sc_world_init(&world, (uint32_t)end_i32(id));
    for (i = 0; i < DRAWS; i++) {
        put_bits(sc_rand(&world, (uint32_t)end_i32(id)));
        put_bits(sc_rand16(&world, end_u16(id)));
        put_number(sc_chance(&world, end_mid(id), 70001L));
        put_number(sc_chance(&world, INT32_MAX - end_u16(id) * INT32_C(30000), INT32_MAX));
        put_bits(end_pick(&world));
    }
    end_line();
}

void play(void)
{
    end_id id;
    put_formulas();
    for (id = 0; id < END_COUNT; id++) {
        put_draws(id);
        put_cells(id);
    }
    put_bits(end_find("zero"));
    put_bits(end_find("nothing"));
    end_line();
}
