/* Works out which parts of the runtime a rule set uses, and prints the macros that tell the runtime so. */
#include "emit/emitter.h"

/* Whether any cell says more than "no", 0 or none. */
static bool has_value(const Table *table, const char *name)
{
    const Column *column = find_column(table, name);
    for (size_t row = 0; column && is_emitted(column) && row < table->row_count; row++)
        if (column->filled[row] && (column->type->kind > TYPE_BOOL || column->values[row].number))
            return true;
    return false;
}

Features features_of(const Rules *rules)
{
    const Table *effects = rule_table(rules, ROLE_EFFECTS), *slots = rule_table(rules, ROLE_SLOTS),
                *items = rule_table(rules, ROLE_ITEMS);
    Features has = {.meters = rules->meter_count,
                    .vitals = has_value(rule_table(rules, ROLE_METERS), "vital"),
                    .gear = slots->row_count && items->row_count,
                    .effects = effects->row_count,
                    .actions = rules->action_count};
    has.defaults = has.gear && has_value(slots, "default");
    has.state = has.gear && find_column(items, "state");
    return has;
}

bool can_run(const Emitter *emitter, const Script *script)
{
    return (script->table->role != ROLE_ITEMS || emitter->has.gear) &&
           (script->on < ON_HURT || emitter->has.vitals);
}

size_t count_triggers(const Emitter *emitter, Role role, Trigger on)
{
    size_t count = 0;
    EACH (Script *const, script, emitter->rules->scripts)
        count += (*script)->table->role == role && (*script)->on == on && can_run(emitter, *script);
    return count;
}

bool has_trigger(const Emitter *emitter, Trigger on)
{
    return count_triggers(emitter, ROLE_ITEMS, on) || count_triggers(emitter, ROLE_EFFECTS, on);
}

bool has_immunity(const Emitter *emitter)
{
    return has_value(rule_table(emitter->rules, ROLE_KINDS), "immune") ||
           has_value(rule_table(emitter->rules, ROLE_EFFECTS), "immune") ||
           (emitter->has.gear && has_value(rule_table(emitter->rules, ROLE_ITEMS), "immune"));
}

bool uses_mods(const Emitter *emitter)
{
    return (emitter->has.gear && has_value(rule_table(emitter->rules, ROLE_ITEMS), "mods")) ||
           has_value(rule_table(emitter->rules, ROLE_EFFECTS), "mods");
}

static void put_column_aliases(Emitter *emitter, Buffer *out)
{
    static const struct {
        Role role;
        const char *column, *alias;
    } aliases[] = {
        {ROLE_STATS, "labels", "STAT_LABELS"},
        {ROLE_METERS, "labels", "METER_LABELS"},
        {ROLE_KINDS, "immune", "KIND_IMMUNE"},
        {ROLE_KINDS, "gear", "KIND_GEAR"},
        {ROLE_KINDS, "effects", "KIND_EFFECTS"},
        {ROLE_SLOTS, "default", "SLOT_DEFAULT"},
        {ROLE_ITEMS, "mods", "ITEM_MODS"},
        {ROLE_ITEMS, "immune", "ITEM_IMMUNE"},
        {ROLE_ITEMS, "unique", "ITEM_UNIQUE"},
        {ROLE_ITEMS, "state", "ITEM_STATE"},
        {ROLE_EFFECTS, "mods", "EFFECT_MODS"},
        {ROLE_EFFECTS, "turns", "EFFECT_TURNS"},
        {ROLE_EFFECTS, "stacking", "EFFECT_STACKING"},
        {ROLE_EFFECTS, "cancels", "EFFECT_CANCELS"},
        {ROLE_EFFECTS, "immune", "EFFECT_IMMUNE"},
        {ROLE_ACTIONS, "cooldown", "ACTION_COOLDOWN"},
    };
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        const Table *table = rule_table(emitter->rules, aliases[i].role);
        const Column *column = find_column(table, aliases[i].column);
        if ((aliases[i].role == ROLE_ITEMS && !emitter->has.gear) ||
            !(same_text(aliases[i].column, "state") ? emitter->has.state
                                                    : has_value(table, aliases[i].column)))
            continue;
        const ColumnNames *names = column_names(emitter, column);
        /* The sets are of effects, and beside timers they are used whole. */
        bool is_set = column->type->kind == TYPE_SET && lists_effects(emitter->rules);
        PUT_PATTERN(out, is_set ? "#define SC_$0(id, member) $1(id, member)\n" : "#define SC_$0(id) $1(id)\n",
                    aliases[i].alias, is_set ? names->search : names->accessor);
    }
}

static void put_flag(Buffer *out, const char *name, size_t value)
{
    putf(out, "#define SC_%s %zu\n", name, value);
}

/* Whether a max can move other than by the game's setting a base or a kind. */
static bool play_moves_max(const Emitter *emitter)
{
    const Rules *rules = emitter->rules;
    bool moves = false;
    for (InputKind kind = INPUT_METER; kind < INPUT_KINDS; kind++)
        for (Index i = 0; i < input_count(rules, kind); i++) {
            /* What a bonus reaches is what its stat's base does. */
            bool can_change =
                kind != INPUT_BASE || rules->stats[i].bonuses.count || emitter->needs[NEEDS_PUT_BASE];
            moves = moves || (can_change && emitter->program->refresh[kind][i].moves_max);
        }
    return moves;
}

static bool effect_moves_max(const Emitter *emitter, Index effect)
{
    const Rules *rules = emitter->rules;
    bool moves = emitter->program->refresh[INPUT_EFFECT][effect].moves_max;
    const List *mods = list_in(rule_table(rules, ROLE_EFFECTS), "mods", effect);
    for (size_t i = 0; i < mods->count; i++)
        moves = moves || emitter->program->refresh[INPUT_BASE][mods->at[i].mod->stat].moves_max;
    return moves;
}

static void put_effects_that_move_max(Emitter *emitter, Buffer *out)
{
    Strings bits = {0};
    for (Index row = 0; row < rule_table(emitter->rules, ROLE_EFFECTS)->row_count; row++)
        if (effect_moves_max(emitter, row))
            PUSH(emitter->arena, bits,
                 format(emitter->arena, "SC_BIT(%s)", row_text(emitter, ROLE_EFFECTS, row)));
    if (bits.count)
        putf(out, "#define SC_EFFECTS_THAT_MOVE_MAX (%s)\n", join(emitter->arena, &bits, " | ", " | "));
}

static void put_timer_flags(const Program *program, Buffer *out)
{
    Timers timers = plan_timers(program);
    put_flag(out, "LISTS_EFFECTS", timers.effect_entry != NULL);
    put_flag(out, "HAS_ENDLESS_EFFECTS", timers.has_endless);
    put_flag(out, "HAS_LONG_EFFECTS", timers.has_long);
    if (timers.effect_entry)
        put_flag(out, "TURN_BITS", (size_t)timers.turn_bits);
    put_flag(out, "STACK_BITS", (size_t)timers.stack_bits);
    put_flag(out, "LISTS_COOLDOWNS", timers.cooldown_entry != NULL);
    if (timers.cooldown_entry)
        put_flag(out, "COOLDOWN_BITS", (size_t)timers.cooldown_bits);
    put_flag(out, "TIMER_GROUPS", timers.groups);
    put_flag(out, "HAS_FRESH_TIMERS", timers.has_fresh);
}

static void put_flags(Emitter *emitter, Buffer *out)
{
    static const char *const needs[] = {"NEEDS_PUT_METER", "NEEDS_HARM", "NEEDS_PUT_BASE", "NEEDS_OUTCOME",
                                        "NEEDS_GEAR_BONUS"};
    const Rules *rules = emitter->rules;
    bool moving_max = false, meters_move_max = false;
    for (size_t i = 0; i < rules->meter_count; i++) {
        moving_max = moving_max || rules->meters[i].max_stat != NO_INDEX;
        meters_move_max = meters_move_max || emitter->program->refresh[INPUT_METER][i].moves_max;
    }
    put_flag(out, "HAS_MOVING_MAX", moving_max);
    put_flag(out, "PLAY_MOVES_MAX", play_moves_max(emitter));
    put_flag(out, "METERS_MOVE_MAX", meters_move_max);
    put_flag(out, "HAS_BYTE_BONUSES", has_byte_bonuses(emitter));
    put_flag(out, "HAS_SLOT_READERS", has_readers(emitter, INPUT_SLOT));
    put_flag(out, "HAS_EFFECT_READERS", has_readers(emitter, INPUT_EFFECT));
    put_flag(out, "LIMITS_EFFECTS", rules->max_effects < rule_table(rules, ROLE_EFFECTS)->row_count);
    put_timer_flags(emitter->program, out);
    put_flag(out, "HAS_WATCHING_ITEMS", has_watching_items(emitter));
    put_flag(out, "ITEMS_ON_APPLY", count_triggers(emitter, ROLE_ITEMS, ON_APPLY) != 0);
    put_flag(out, "ITEMS_ON_EXPIRE", count_triggers(emitter, ROLE_ITEMS, ON_EXPIRE) != 0);
    put_flag(out, "EFFECTS_ON_APPLY", count_triggers(emitter, ROLE_EFFECTS, ON_APPLY) != 0);
    put_flag(out, "HAS_TURN_STEPS", has_trigger(emitter, ON_TURN));
    put_flag(out, "HAS_DEATH_STEPS", has_trigger(emitter, ON_DEATH));
    put_flag(
        out, "EXPIRING_EFFECTS",
        (size_t)wide_min((Wide)rules->max_effects, (Wide)count_triggers(emitter, ROLE_EFFECTS, ON_EXPIRE)));
    for (Need need = 0; need < NEED_COUNT; need++)
        put_flag(out, needs[need], emitter->needs[need]);
}

static size_t longest_mods(const Rules *rules, Role role)
{
    const Column *mods = find_column(rule_table(rules, role), "mods");
    return mods ? mods->type->longest : 0;
}

void put_switches(Emitter *emitter, Buffer *out)
{
    const Rules *rules = emitter->rules;
    put(out, "\n/* What the runtime is to know of this pack. */\n");
    put_flags(emitter, out);
    put_column_aliases(emitter, out);
    put_trigger_tests(emitter, out);
    if (!lists_effects(rules))
        put_effects_that_move_max(emitter, out);
    if (emitter->has.state)
        putf(out, "#define SC_LOWEST_STATE %s\n#define SC_HIGHEST_STATE %s\n",
             literal_text(emitter->arena, emitter->program->states.low),
             literal_text(emitter->arena, emitter->program->states.high));
    if (rules->bonuses.count)
        putf(out, "typedef %s sc_mod_count;\n",
             longest_mods(rules, ROLE_ITEMS) > UINT8_MAX || longest_mods(rules, ROLE_EFFECTS) > UINT8_MAX
                 ? "uint32_t"
                 : "uint_fast8_t");
}
