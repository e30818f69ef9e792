#include "report/probe.h"

/* A stat's range is shown whole up to this width; a wider one is cut to what the creatures come near. */
enum { WIDEST_WHOLE_RANGE = 256, NARROWEST_CUT_RANGE = 20 };

Cast gather_cast(Arena *arena, const Program *program, size_t most)
{
    Cast cast = {.program = program};
    Sample kinds = sample_rows(arena, rule_table(program->rules, ROLE_KINDS), most);
    EACH (const Wide, kind, kinds) {
        Spawned *creature = new_spawned(arena, program);
        spawn(creature, (Index)*kind);
        PUSH(arena, cast.creatures, creature);
    }
    return cast;
}

static bool is_creature(const Dial *dial)
{
    return dial->reading == IR_LOCAL && dial->parameter->type.sort == SORT_CREATURE;
}

bool is_choice(const Dial *dial)
{
    return dial->reading == IR_LOCAL && dial->parameter->type.sort != SORT_NUMBER;
}

static const Spawned *creature_of(const Probe *probe, const Variable *parameter)
{
    const Dial *dial = probe->dials.at;
    while (dial->parameter != parameter)
        dial++;
    return probe->cast->creatures.at[dial->value];
}

static IrKind reading_of(ExprKind kind)
{
    static const IrKind readings[] = {
        [EXPR_STAT] = IR_STAT,   [EXPR_RAW] = IR_RAW,       [EXPR_BASE] = IR_BASE,
        [EXPR_METER] = IR_METER, [EXPR_KIND] = IR_KIND,     [EXPR_WORN] = IR_WORN,
        [EXPR_STATE] = IR_STATE, [EXPR_STACKS] = IR_STACKS, [EXPR_WEARS] = IR_WEARS};
    return readings[kind];
}

static bool same_input(const Dial *a, const Dial *b)
{
    return a->parameter == b->parameter && a->reading == b->reading && a->index == b->index;
}

static void add_dial(Probe *probe, Dial dial)
{
    EACH (const Dial, known, probe->dials)
        if (same_input(known, &dial))
            return;
    PUSH(probe->arena, probe->dials, dial);
}

static Result result_of(bool is_row, Fraction value)
{
    Index member = is_row ? (Index)value.numerator : NO_INDEX;
    return (Result){
        .number = is_row ? whole(0) : value, .member = member, .none = is_row && member == NO_INDEX};
}

/* A creature is passed around as the position of its parameter. */
static Result read_creature(Creatures *creatures, const Expr *expr, Result creature, Index row)
{
    Probe *probe = (Probe *)creatures;
    Dial dial = {probe->formula->parameters.at[creature.member], reading_of(expr->kind),
                 expr->parts.count > 1 ? row : expr->index, 0};
    dial.value = probe->moved && same_input(probe->moved, &dial)
                     ? probe->moved->value
                     : read_spawned(creature_of(probe, dial.parameter), dial.reading, dial.index);
    if (probe->is_listening && !is_member(expr->type) && dial.index != NO_INDEX)
        add_dial(probe, dial);
    return result_of(is_member(expr->type), whole(dial.value));
}

static Wide scale_of(const Dial *dial)
{
    return is_choice(dial) || dial->reading != IR_LOCAL ? 1
                                                        : power_of_ten(dial->parameter->declared->decimals);
}

Result run_probe(Probe *probe)
{
    Arena scratch = {0};
    Known *known = NULL;
    for (size_t i = 0; i < probe->formula->parameters.count; i++) {
        const Dial *dial = &probe->dials.at[i];
        Known *next = NEW(&scratch, Known);
        *next = (Known){dial->parameter,
                        is_creature(dial) ? result_of(true, whole((Wide)i))
                                          : result_of(is_member(dial->parameter->type),
                                                      fraction(dial->value, scale_of(dial))),
                        known};
        known = next;
    }
    Result result;
    if (!evaluate_with(&(Context){.arena = &scratch}, probe->formula->body, known, &probe->creatures,
                       &result))
        result.none = true;
    arena_free(&scratch);
    return result;
}

/* A number is held at 0 if it can be, and else halfway. Each creature is another one. */
bool start_probe(Probe *probe, Arena *arena, const Cast *cast, const Formula *formula)
{
    *probe = (Probe){.creatures = {read_creature}, .arena = arena, .cast = cast, .formula = formula};
    size_t creature_count = 0;
    EACH (Variable *const, parameter, formula->parameters) {
        Dial dial = {*parameter, IR_LOCAL, NO_INDEX, 0};
        Sample ends = dial_values(probe, &dial, 2);
        if (!ends.count)
            return false;
        Range range = {ends.at[0], ends.at[ends.count - 1]};
        dial.value = is_creature(&dial)  ? (Wide)(creature_count++ % cast->creatures.count)
                     : is_choice(&dial)  ? range.low
                     : holds_zero(range) ? 0
                                         : (range.low + range.high) / 2;
        PUSH(arena, probe->dials, dial);
    }
    /* What is not read here cannot change the result by itself. */
    probe->is_listening = true;
    run_probe(probe);
    probe->is_listening = false;
    return true;
}

static Range usual_part(const Probe *probe, const Dial *dial, Range possible)
{
    if (possible.high - possible.low <= WIDEST_WHOLE_RANGE)
        return possible;
    Range usual = {0, NARROWEST_CUT_RANGE};
    EACH (Spawned *const, creature, probe->cast->creatures) {
        Wide value = read_spawned(*creature, dial->reading, dial->index);
        usual = hull(usual, point(2 * value));
    }
    return meet(possible, usual);
}

static Range reading_range(const Probe *probe, const Dial *dial)
{
    const Program *program = probe->cast->program;
    switch (dial->reading) {
    case IR_STAT: return usual_part(probe, dial, program->stats[dial->index].total);
    case IR_RAW: return usual_part(probe, dial, program->stats[dial->index].raw);
    case IR_BASE: return usual_part(probe, dial, program->stats[dial->index].base);
    case IR_STATE: return usual_part(probe, dial, program->states);
    case IR_STACKS: return (Range){0, most_stacks(program->rules, dial->index)};
    case IR_WEARS: return (Range){0, 1};
    default: break;
    }
    const Meter *meter = &program->rules->meters[dial->index];
    return (Range){0, meter->max_stat == NO_INDEX
                          ? meter->max
                          : creature_of(probe, dial->parameter)->totals[meter->max_stat]};
}

Sample dial_values(const Probe *probe, const Dial *dial, size_t most)
{
    ValueType type = dial->parameter->type;
    const Type *declared = dial->parameter->declared;
    Range range = {0, 1};
    if (dial->reading != IR_LOCAL) {
        range = reading_range(probe, dial);
    } else if (type.sort == SORT_CREATURE) {
        range.high = (Wide)probe->cast->creatures.count - 1;
    } else if (type.sort == SORT_NUMBER) {
        range = (Range){declared->low, declared->high};
    } else if (type.sort == SORT_ENUM) {
        range.high = (Wide)member_count(type) - 1;
    } else if (type.sort == SORT_ROW && declared && declared->group != NO_INDEX) {
        const Group *group = &type.table->groups.at[declared->group];
        range = (Range){group->first, (Wide)group->first + group->count - 1};
    } else if (type.sort == SORT_ROW) {
        return sample_rows(probe->arena, type.table, most);
    }
    return sample_range(probe->arena, range, most);
}

const char *dial_name(const Probe *probe, const Dial *dial)
{
    Arena *arena = probe->arena;
    const Rules *rules = probe->cast->program->rules;
    const char *who = dial->parameter->name;
    if (dial->reading == IR_LOCAL)
        return who;
    Role role = dial->reading == IR_METER    ? ROLE_METERS
                : dial->reading == IR_STATE  ? ROLE_SLOTS
                : dial->reading == IR_STACKS ? ROLE_EFFECTS
                : dial->reading == IR_WEARS  ? ROLE_ITEMS
                                             : ROLE_STATS;
    const char *row = row_label(arena, rule_table(rules, role), dial->index);
    const char *path = dial->parameter == rules->self ? row : format(arena, "%s.%s", who, row);
    switch (dial->reading) {
    case IR_RAW: return format(arena, "raw(%s)", path);
    case IR_BASE: return format(arena, "base(%s)", path);
    case IR_STATE: return format(arena, "%s.state", path);
    case IR_STACKS: return format(arena, "stacks(%s, %s)", who, row);
    case IR_WEARS: return format(arena, "wears(%s, %s)", who, row);
    default: return path;
    }
}

const char *dial_text(const Probe *probe, const Dial *dial, Wide value)
{
    if (!is_choice(dial))
        return fraction_text(probe->arena, fraction(value, scale_of(dial)));
    if (is_creature(dial))
        return row_label(probe->arena, rule_table(probe->cast->program->rules, ROLE_KINDS),
                         probe->cast->creatures.at[value]->kind);
    if (is_member(dial->parameter->type))
        return member_name(probe->arena, dial->parameter->type, (Index)value);
    return value ? "yes" : "no";
}
