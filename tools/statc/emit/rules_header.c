/* Prints a rule set's own header: the creature, with storage for only what the pack can change. */
#include "emit/printer.h"

Range mod_amounts(const Rules *rules)
{
    Range range = {-1, 1};
    for (Role role = ROLE_ITEMS; role <= ROLE_EFFECTS; role++)
        for (Index row = 0; row < rule_table(rules, role)->row_count; row++) {
            const List *mods = list_in(rule_table(rules, role), "mods", row);
            for (size_t i = 0; i < mods->count; i++) {
                Wide size = wide_abs(mod_amount(rules, mods->at[i].mod));
                range = hull(range, (Range){-size, size});
            }
        }
    return range;
}

bool is_stored(const Emitter *emitter, Index bonus)
{
    return emitter->program->bonuses[bonus].low != emitter->program->bonuses[bonus].high;
}

/* Past a byte it is signed, so that adding a negative amount needs no cast. */
const Storage *bonus_storage(const Emitter *emitter, Index bonus)
{
    Range range = emitter->program->bonuses[bonus];
    return storage_for(range.high > UINT8_MAX ? hull(range, point(-1)) : range);
}

const Storage *stat_storage(const Emitter *emitter)
{
    Range range = point(0);
    for (size_t i = 0; i < emitter->rules->stat_count; i++)
        range = hull(range, emitter->program->stats[i].total);
    return storage_for(range);
}

static const Storage *meter_storage(const Emitter *emitter)
{
    Range range = point(0);
    for (size_t i = 0; i < emitter->rules->meter_count; i++)
        range = hull(range, emitter->program->meters[i]);
    return storage_for(range);
}

typedef struct {
    const char *text;
    int alignment;
    size_t bytes;
    int rank; /* 0 comes first */
} Member;

typedef VECTOR(Member) Members;

/* Thumb reaches a field with one instruction only near the start, so meters and single values lead. */
enum { METERS_RANK, STRUCT_RANK, LAST_RANK };

static void add_array(Arena *arena, Members *members, const Storage *storage, const char *type,
                      const char *name, size_t count)
{
    Member member = {format(arena, "%s %s;", type ? type : storage->name, name), storage->bytes,
                     count * (size_t)storage->bytes, LAST_RANK};
    PUSH(arena, *members, member);
}

static void add_member(Arena *arena, Members *members, const Storage *storage, const char *type,
                       const char *name)
{
    add_array(arena, members, storage, type, name, 1);
}

/* Prints each rank widest first, for less padding. Gives them as one member, with no text. */
static Member put_members(const Emitter *emitter, const Members *members, const char *indent, Buffer *out)
{
    Extent whole = EMPTY_STRUCT;
    int widest = 0;
    for (int rank = 0; rank <= LAST_RANK; rank++)
        for (int alignment = 8; alignment; alignment /= 2)
            EACH (const Member, member, *members) {
                if (member->alignment != alignment || member->rank != rank)
                    continue;
                putf(out, "%s%s\n", indent, member->text);
                extend(&whole,
                       (Extent){member->bytes, scalar_extent(emitter->target, (size_t)alignment).alignment},
                       1);
                widest = alignment > widest ? alignment : widest;
            }
    return (Member){NULL, widest, closed(whole).bytes, STRUCT_RANK};
}

static void add_struct(Emitter *emitter, Members *members, const Members *inner, const char *name)
{
    Arena *arena = emitter->arena;
    Buffer text = {.arena = arena};
    put(&text, "struct {\n");
    Member member = put_members(emitter, inner, "        ", &text);
    putf(&text, "    } %s;", name);
    member.text = buffer_text(&text);
    if (inner->count)
        PUSH(arena, *members, member);
}

static const Storage *id_storage(const Emitter *emitter, Role role)
{
    return storage_for(point(none_id(id_count(rule_table(emitter->rules, role), NULL))));
}

static void add_timers(Emitter *emitter, Members *members)
{
    Arena *arena = emitter->arena;
    const Rules *rules = emitter->rules;
    Timers timers = plan_timers(emitter->program);
    const Storage *byte = storage_for(point(0)), *set = storage_for(point(UINT16_MAX));
    size_t first = members->count;
    if (timers.groups)
        add_array(arena, members, set, "sc_timers", format(arena, "timers[%zu]", timers.groups),
                  timers.groups * (4U + timers.has_fresh));
    if (timers.has_endless)
        add_member(arena, members, set, NULL, "endless");
    if (timers.effects && has_immunity(emitter))
        add_member(arena, members, set, NULL, "immune");
    for (; first < members->count; first++)
        members->at[first].rank = METERS_RANK;
    if (timers.has_long)
        add_array(arena, members, byte, NULL, "eights[SC_EFFECT_COUNT]", timers.effects);
    if (timers.effects && timers.stack_bits)
        add_array(arena, members, byte, NULL, "stacks[SC_EFFECT_COUNT]", timers.effects);
    if (timers.cooldown_entry)
        add_array(arena, members, timers.cooldown_entry, "sc_cooldown_cell",
                  "cooldown[SC_COOLDOWN_COUNT + 1]", cooldown_count(rules) + 1);
    if (timers.effect_entry)
        add_array(arena, members, timers.effect_entry, "sc_active", "active[SC_MAX_EFFECTS + 1]",
                  rules->max_effects + 1);
}

static void put_timer_types(const Program *program, Buffer *out)
{
    Timers timers = plan_timers(program);
    if (timers.cooldown_entry)
        putf(out, "typedef %s sc_cooldown_cell;\n", timers.cooldown_entry->name);
    if (timers.effect_entry)
        putf(out, "typedef %s sc_active;\n", timers.effect_entry->name);
    if (timers.groups)
        putf(out, "typedef struct {\n    uint16_t active, %sdigits[3];\n} sc_timers;\n",
             timers.has_fresh ? "fresh, " : "");
}

static void put_creature(Emitter *emitter, Buffer *out)
{
    Arena *arena = emitter->arena;
    const Program *program = emitter->program;
    const Storage *byte = storage_for(point(0));
    size_t slots = id_count(rule_table(emitter->rules, ROLE_SLOTS), NULL);
    Members members = {0}, bases = {0}, bonuses = {0}, raws = {0};
    for (size_t i = 0; i < emitter->rules->stat_count; i++) {
        if (program->stats[i].stores_base)
            add_member(arena, &bases, storage_for(program->stats[i].base), NULL, emitter->stat_fields[i]);
        if (program->stats[i].stores_raw)
            add_member(arena, &raws, storage_for(program->stats[i].raw), NULL, emitter->stat_fields[i]);
    }
    EACH (const Index, bonus, emitter->bonus_order)
        if (is_stored(emitter, *bonus))
            add_member(arena, &bonuses, bonus_storage(emitter, *bonus), NULL, emitter->bonuses[*bonus].field);
    if (emitter->has.meters) {
        add_array(arena, &members, meter_storage(emitter), "sc_meter_cell", "meter[SC_METER_COUNT]",
                  id_count(rule_table(emitter->rules, ROLE_METERS), NULL));
        members.at[0].rank = METERS_RANK;
    }
    add_array(arena, &members, stat_storage(emitter), NULL, "stat[SC_STAT_COUNT]",
              id_count(rule_table(emitter->rules, ROLE_STATS), NULL));
    add_struct(emitter, &members, &bases, "base");
    add_struct(emitter, &members, &bonuses, "bonus");
    add_struct(emitter, &members, &raws, "raw");
    add_member(arena, &members, id_storage(emitter, ROLE_KINDS), "sc_kind_id", "kind");
    if (emitter->has.vitals) {
        add_member(arena, &members, byte, NULL, "dead");
        members.at[members.count - 1].rank = METERS_RANK;
    }
    if (emitter->has.gear)
        add_array(arena, &members, id_storage(emitter, ROLE_ITEMS), "sc_item_id", "gear[SC_SLOT_COUNT]",
                  slots);
    if (has_watching_items(emitter))
        add_member(arena, &members, id_storage(emitter, ROLE_SLOTS), "sc_slot_id", "watching");
    if (emitter->has.state)
        add_array(arena, &members, storage_for(program->states), "sc_state_cell", "state[SC_SLOT_COUNT]",
                  slots);
    add_timers(emitter, &members);
    if (program->sweep.count)
        add_array(arena, &members, byte, NULL, "due[(SC_STAT_COUNT + 7) / 8]",
                  (id_count(rule_table(emitter->rules, ROLE_STATS), NULL) + 7) / 8);
    put(out, "\n/* Copy it freely, but change it only through the runtime. */\nstruct sc_creature {\n");
    emitter->creature_bytes = put_members(emitter, &members, "    ", out).bytes;
    put(out, "};\n");
}

static void put_aliases(Emitter *emitter, Buffer *out)
{
    static const char *const words[] = {
        [ROLE_STATS] = "stat", [ROLE_METERS] = "meter",   [ROLE_KINDS] = "kind",    [ROLE_SLOTS] = "slot",
        [ROLE_ITEMS] = "item", [ROLE_EFFECTS] = "effect", [ROLE_ACTIONS] = "action"};
    put(out, "\n/* The runtime's names for the rule tables. */\n");
    for (Role role = ROLE_STATS; role <= ROLE_ACTIONS; role++) {
        const IdNames *ids = ids_of(emitter, rule_table(emitter->rules, role), NULL);
        PUT_PATTERN(out,
                    ids->size ? "typedef $0 sc_$1_id;\n#define SC_$2_COUNT ((int)$3)\n#define SC_NO_$2 $4\n"
                              : "#define SC_$2_COUNT 0\n",
                    ids->type, words[role], upper_case(emitter->arena, words[role]), ids->count, ids->none);
        if (has_gaps(ids))
            putf(out, "#define SC_IS_%s(id) %s(id)\n", upper_case(emitter->arena, words[role]), ids->exists);
    }
}

static size_t number_bytes(const Program *program)
{
    size_t bytes = 1;
    for (Wide size = program->values.high - program->values.low; size > INT8_MAX; size >>= 7)
        bytes++;
    return bytes;
}

/* The same sum as SC_SAVE_SIZE. */
size_t largest_save(const Program *program)
{
    const Rules *rules = program->rules;
    size_t slots = id_count(rule_table(rules, ROLE_SLOTS), NULL),
           values =
               id_count(rule_table(rules, ROLE_STATS), NULL) + id_count(rule_table(rules, ROLE_METERS), NULL);
    return 13 + (5 + number_bytes(program)) * (values + slots) + 6 * slots + 8 * rules->max_effects +
           7 * cooldown_count(rules);
}

static void put_cooldown_places(const Emitter *emitter, Buffer *out)
{
    if (!cooldown_count(emitter->rules)) {
        put(out, "#define SC_COOLDOWN_COUNT 0\n");
        return;
    }
    put(out, "\nenum {\n");
    for (size_t i = 0; i < emitter->rules->action_count; i++)
        if (emitter->cooldowns[i])
            putf(out, "    %s,\n", emitter->cooldowns[i]);
    put(out, "    SC_COOLDOWN_END\n};\n#define SC_COOLDOWN_COUNT ((int)SC_COOLDOWN_END)\n");
}

static void put_sizes(Emitter *emitter, Buffer *out)
{
    const Rules *rules = emitter->rules;
    const Features *has = &emitter->has;
    bool is_wide = value_type(emitter) == C_INT64;
    const struct {
        const char *name;
        bool value;
    } flags[] = {{"METERS", has->meters},
                 {"VITALS", has->vitals},
                 {"GEAR", has->gear},
                 {"DEFAULTS", has->defaults},
                 {"STATE", has->state},
                 {"EFFECTS", has->effects},
                 {"ACTIONS", has->actions},
                 {"COOLDOWNS", cooldown_count(rules)},
                 {"STEPS", rules->scripts.count},
                 {"64_BITS", is_wide}};
    put_char(out, '\n');
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        putf(out, "#define SC_HAS_%s %d\n", flags[i].name, flags[i].value);
    if (rules->max_effects < id_count(rule_table(rules, ROLE_EFFECTS), NULL))
        putf(out, "#define SC_MAX_EFFECTS %zu\n", rules->max_effects);
    else
        put(out, "#define SC_MAX_EFFECTS SC_EFFECT_COUNT\n");
    putf(out, "#define SC_NUMBER_BYTES %zu\n", number_bytes(emitter->program));
    put_cooldown_places(emitter, out);
    putf(out, "\ntypedef %s sc_value;\n", type_name(value_type(emitter)));
    if (has->meters)
        putf(out, "typedef %s sc_meter_cell;\n", meter_storage(emitter)->name);
    if (has->state)
        putf(out, "typedef %s sc_state_cell;\n", storage_for(emitter->program->states)->name);
    put_timer_types(emitter->program, out);
}

const char *argument_type(Emitter *emitter, const Expr *argument)
{
    Range number = point(emitter->pack->max_bits == 64 ? INT64_MAX : INT32_MAX);
    return argument->type.sort == SORT_CREATURE ? "sc_creature *"
                                                : value_type_name(emitter, argument->type, number);
}

static void put_game_functions(Emitter *emitter, Buffer *out)
{
    if (emitter->rules->game_functions.count)
        put(out, "\n/* The game defines these. */\n");
    EACH (const GameFunction, function, emitter->rules->game_functions) {
        putf(out, "void %s(sc_world *", function->name.text);
        EACH (Expr *const, argument, function->arguments)
            putf(out, ", %s", argument_type(emitter, *argument));
        put(out, ");\n");
    }
}

void put_rules_header(Emitter *emitter, Buffer *out)
{
    size_t outcome_count = emitter->rules->outcomes.count;
    put_aliases(emitter, out);
    put_sizes(emitter, out);
    put_creature(emitter, out);
    putf(out, "\ntypedef %s sc_outcome_id;\nenum {\n", storage_for(point((Wide)outcome_count))->name);
    for (size_t i = 0; i < outcome_count; i++)
        putf(out, "    %s,\n", emitter->outcomes[i]);
    put(out, "    SC_OUTCOME_COUNT\n};\n\n#include \"statc_rules.h\"\n");
    put(out, emitter->has.actions ? "\n" : "");
    put_action_declarations(emitter, out);
    put_game_functions(emitter, out);
}
