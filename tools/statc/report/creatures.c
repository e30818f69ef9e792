/* Each kind as it spawns, and what feeds its stats. */
#include "report/sections.h"

/* A stat that the rules have moved is its total and its base. */
static void add_stat(Buffer *out, const Spawned *creature, Index stat)
{
    bool has_moved = creature->totals[stat] != creature->bases[stat];
    if (has_moved)
        open_array(out, NULL);
    add_text(out, NULL, wide_text(out->arena, creature->totals[stat]));
    if (has_moved) {
        add_text(out, NULL, wide_text(out->arena, creature->bases[stat]));
        close_array(out);
    }
}

static void add_kind(Buffer *out, const Spawned *creature, Index group)
{
    const Rules *rules = creature->program->rules;
    open_array(out, NULL);
    for (Index stat = 0; stat < rules->stat_count; stat++)
        add_stat(out, creature, stat);
    for (Index meter = 0; meter < rules->meter_count; meter++)
        add_text(out, NULL,
                 meter_applies(rules, &rules->meters[meter], group)
                     ? wide_text(out->arena, creature->meters[meter])
                     : NULL);
    close_array(out);
}

void add_creatures(Buffer *out, const Program *program)
{
    const Rules *rules = program->rules;
    const Table *kinds = rule_table(rules, ROLE_KINDS);
    Spawned *creature = new_spawned(out->arena, program);
    open_object(out, "creatures");
    add_count(out, "table", kinds->index);
    add_count(out, "stats", rule_table(rules, ROLE_STATS)->index);
    open_array(out, "columns");
    for (Index stat = 0; stat < rules->stat_count; stat++)
        add_link(out, NULL, rule_table(rules, ROLE_STATS), stat);
    for (Index meter = 0; meter < rules->meter_count; meter++)
        add_link(out, NULL, rule_table(rules, ROLE_METERS), meter);
    close_array(out);
    open_array(out, "rows");
    for (Index group = 0; group < kinds->groups.count; group++)
        for (Index i = 0; i < kinds->groups.at[group].count; i++) {
            spawn(creature, kinds->groups.at[group].first + i);
            add_kind(out, creature, group);
        }
    close_array(out);
    close_object(out);
}

static void add_input(Buffer *out, const char *key, const Rules *rules, const Input *input)
{
    add_link(out, key, input_table(rules, input->kind), input->index);
}

/* Every stat reads its own base, which says nothing. */
void add_graph(Buffer *out, const Rules *rules)
{
    open_array(out, "graph");
    EACH (Input *const, each, rules->order) {
        const Input *reader = *each;
        open_object(out, NULL);
        add_input(out, "row", rules, reader);
        for (int of_bases = 0; of_bases < 2; of_bases++) {
            open_array(out, of_bases ? "bases" : "reads");
            EACH (Input *const, read, reader->reads)
                if (((*read)->kind == INPUT_BASE) == of_bases &&
                    (!of_bases || (*read)->index != reader->index))
                    add_input(out, NULL, rules, *read);
            close_array(out);
        }
        close_object(out);
    }
    close_array(out);
}
