#include "emit/emitter.h"

/* A set is no wider than an int is on every CPU. */
enum { GROUP_SIZE = 16, MOST_COOLDOWN_TIMERS = 2 * GROUP_SIZE };

/* What a timer's three digits can count. */
enum { TIMER_TURNS = 8 };

/* Durations never get so few bits that small edits move them. */
enum { LEAST_LONGEST = 7 };

size_t cooldown_count(const Rules *rules)
{
    size_t count = 0;
    for (Index row = 0; row < rules->action_count; row++)
        count += number_in(rule_table(rules, ROLE_ACTIONS), "cooldown", row) != 0;
    return count;
}

/* A limit is there to save RAM, which only a list does. */
bool lists_effects(const Rules *rules)
{
    const Table *effects = rule_table(rules, ROLE_EFFECTS);
    return id_count(effects, NULL) > GROUP_SIZE || rules->max_effects < effects->row_count;
}

static Wide longest_cooldown(const Rules *rules)
{
    Wide longest = 0;
    for (Index row = 0; row < rules->action_count; row++)
        longest = wide_max(longest, number_in(rule_table(rules, ROLE_ACTIONS), "cooldown", row));
    return longest;
}

bool lists_cooldowns(const Rules *rules)
{
    return cooldown_count(rules) > MOST_COOLDOWN_TIMERS || longest_cooldown(rules) > TIMER_TURNS;
}

static Wide longest_duration(const Program *program)
{
    const Rules *rules = program->rules;
    const Table *effects = rule_table(rules, ROLE_EFFECTS);
    Wide longest = wide_max(LEAST_LONGEST, program->longest_apply);
    for (Index row = 0; row < effects->row_count; row++)
        longest = wide_max(longest, number_in(effects, "stacking", row) == STACKING_EXTEND
                                        ? UINT8_MAX
                                        : number_in(effects, "turns", row));
    return longest;
}

static const Storage *storage_of_bits(int bits)
{
    return storage_for(point(((Wide)1 << bits) - 1));
}

static void plan_effects(const Program *program, Timers *timers)
{
    const Rules *rules = program->rules;
    const Table *effects = rule_table(rules, ROLE_EFFECTS);
    Wide longest = longest_duration(program);
    timers->turn_bits = bits_for(longest);
    for (Index row = 0; row < effects->row_count; row++) {
        timers->stack_bits = (int)wide_max(timers->stack_bits, bits_for(most_stacks(rules, row) - 1));
        timers->has_endless = timers->has_endless || !number_in(effects, "turns", row);
    }
    if (!lists_effects(rules)) {
        timers->effects = id_count(effects, NULL);
        timers->has_long = longest > TIMER_TURNS;
        return;
    }
    int other_bits =
        bits_for((Wide)id_count(effects, NULL)) + timers->stack_bits + (rules->scripts.count != 0);
    timers->effect_entry = storage_of_bits(other_bits + timers->turn_bits);
    timers->has_endless = false;
    /* A whole byte is the cheapest to read, where it costs nothing. */
    if (other_bits + 8 <= 8 * timers->effect_entry->bytes)
        timers->turn_bits = 8;
}

Timers plan_timers(const Program *program)
{
    const Rules *rules = program->rules;
    Timers timers = {0};
    plan_effects(program, &timers);
    size_t count = timers.effects;
    if (lists_cooldowns(rules)) {
        timers.cooldown_bits = bits_for(2 * longest_cooldown(rules) + 1);
        timers.cooldown_entry = storage_of_bits(
            bits_for((Wide)id_count(rule_table(rules, ROLE_ACTIONS), NULL)) + timers.cooldown_bits);
    } else {
        count += cooldown_count(rules);
    }
    timers.groups = (count + GROUP_SIZE - 1) / GROUP_SIZE;
    timers.has_fresh = rules->scripts.count || count > timers.effects;
    return timers;
}
