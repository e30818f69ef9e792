/* Prints a random pack as tables. */
#include "pack.h"

#include <inttypes.h>
#include <stdlib.h>

const char *const table_names[TABLES] = {"moves", "levels", "items", "kinds", "elements", "effects"};
const char *const column_names[COLUMNS] = {"power",   "bonus",    "rate", "heavy",
                                           "element", "inflicts", "tags", "damage"};
static const char *const group_names[GROUPS] = {"creatures", "enemies", "heroes"};

typedef struct {
    const RandomPack *pack;
    const char *folder;
    Buffer schema, table;
    Strings steps;
} Writer;

const char *row_key(TableName table, int row)
{
    static const char *const stems[TABLES] = {"move", "level", "i", "k", "el", "e"};
    return row == NONE ? "-" : FORMAT("%s%d", stems[table], row);
}

const char *decimal_text(int64_t value, int64_t scale)
{
    Buffer text = {.arena = test_arena};
    putf(&text, "%s%lld", value < 0 ? "-" : "", llabs(value) / scale);
    int64_t rest = llabs(value) % scale;
    if (rest)
        put_char(&text, '.');
    for (; rest; rest = rest * 10 % scale)
        put_integer(&text, rest * 10 / scale);
    return buffer_text(&text);
}

static const char *number_or_none(int64_t value)
{
    return value ? decimal_text(value, 1) : "-";
}

static const char *list_text(const Strings *parts)
{
    return parts->count ? join(test_arena, parts, ",", ",") : "-";
}

static const char *set_text(TableName table, RowSet set)
{
    Strings keys = {0};
    for (int i = 0; i < MOST_ROWS; i++)
        if (has(set, i))
            PUSH(test_arena, keys, row_key(table, i));
    return list_text(&keys);
}

static const char *term_text(const Term *term)
{
    return term ? term->text : "-";
}

/* Writes the table in hand, unless it has no rows. */
static void finish_table(Writer *writer, const char *name, int rows)
{
    if (rows)
        write_file(writer->folder, FORMAT("%s.tbl", name), FORMAT("%s\n", buffer_text(&writer->table)));
    writer->table.length = 0;
}

static void put_data_header(Writer *writer, const char *table)
{
    static const char *const types[COLUMNS] = {"int",
                                               "optional int",
                                               "decimal 2",
                                               "bool",
                                               "optional elements",
                                               "optional effects",
                                               "set of elements",
                                               "optional dice"};
    for (int column = 0; column < COLUMNS; column++) {
        if (column == INFLICTS && !writer->pack->rows[EFFECTS])
            continue;
        putf(&writer->table, "|%s", column_names[column]);
        putf(&writer->schema, "%s.%s|type|%s\n", table, column_names[column], types[column]);
    }
}

static const char *cell_text(const DataRow *row, ColumnName column)
{
    int64_t value = row->cell[column];
    switch (column) {
    case RATE: return decimal_text(value, 100);
    case HEAVY: return value ? "yes" : "no";
    case ELEMENT: return row_key(ELEMENTS, (int)value);
    case INFLICTS: return row_key(EFFECTS, (int)value);
    case TAGS: return set_text(ELEMENTS, (RowSet)value);
    case DAMAGE:
        return FORMAT("%dd%d%s", row->damage.count, row->damage.sides,
                      row->damage.bonus ? FORMAT("%+d", row->damage.bonus) : "");
    default: return decimal_text(value, 1);
    }
}

static void put_data(Writer *writer, TableName table, int id)
{
    const DataRow *row = &writer->pack->data[table][id];
    for (int column = 0; column < COLUMNS; column++)
        if (column != INFLICTS || writer->pack->rows[EFFECTS])
            putf(&writer->table, "|%s", row->filled[column] ? cell_text(row, (ColumnName)column) : "-");
}

static void write_data_table(Writer *writer, TableName table)
{
    put(&writer->table, "# id");
    put_data_header(writer, table_names[table]);
    for (int i = 0; i < writer->pack->rows[table]; i++) {
        putf(&writer->table, "\n%s", row_key(table, i));
        put_data(writer, table, i);
    }
    finish_table(writer, table_names[table], 1);
}

static void write_elements(Writer *writer)
{
    const RandomPack *pack = writer->pack;
    put(&writer->table, "# id|name");
    for (int i = 0; i < pack->rows[ELEMENTS]; i++)
        putf(&writer->table, "\n%s|Element %d", row_key(ELEMENTS, i), i);
    finish_table(writer, "elements", 1);
    put(&writer->table, "# attack|defense|factor");
    for (int a = 0; a < pack->rows[ELEMENTS]; a++)
        for (int b = 0; b < pack->rows[ELEMENTS]; b++)
            if (pack->chart[a][b].given)
                putf(&writer->table, "\n%s|%s|%s", row_key(ELEMENTS, a), row_key(ELEMENTS, b),
                     decimal_text(pack->chart[a][b].value, 100));
    finish_table(writer, "chart", 1);
    putf(&writer->schema,
         "chart|key|attack,defense\nchart.attack|type|elements\nchart.defense|type|elements\n"
         "chart.factor|type|decimal 2\nchart.factor|default|%s\n",
         decimal_text(pack->chart_default, 100));
}

static const char *end_text(const Parameter *parameter, int64_t end)
{
    return FORMAT("%.*f", parameter->scale == 100 ? 2 : 0, (double)end / (double)parameter->scale);
}

static const char *parameters_text(int creatures, const Signature *signature)
{
    Strings parts = {0};
    for (int i = 0; i < creatures; i++)
        PUSH(test_arena, parts, i ? "other" : "who");
    for (int i = 0; i < signature->count; i++) {
        const Parameter *at = &signature->at[i];
        PUSH(test_arena, parts,
             at->table == NUMBERS ? FORMAT("p%d:%s..%s", i, end_text(at, at->low), end_text(at, at->high))
                                  : FORMAT("p%d:%s", i, table_names[at->table]));
    }
    return list_text(&parts);
}

static void write_functions(Writer *writer)
{
    put(&writer->table, "# id|params|formula");
    for (int i = 0; i < writer->pack->function_count; i++) {
        const Function *function = &writer->pack->functions[i];
        putf(&writer->table, "\nf%d|%s|%s", i, parameters_text(function->creatures, &function->parameters),
             function->body->text);
    }
    finish_table(writer, "formulas", writer->pack->function_count);
}

static const char *bounds_text(const Bound *bounds)
{
    Strings parts = {0};
    if (bounds[GROUPS].given)
        PUSH(test_arena, parts, decimal_text(bounds[GROUPS].value, 1));
    for (int group = 0; group < GROUPS; group++)
        if (bounds[group].given)
            PUSH(test_arena, parts, FORMAT("%s:%" PRId64, group_names[group], bounds[group].value));
    return list_text(&parts);
}

static void write_stats_and_meters(Writer *writer)
{
    const RandomPack *pack = writer->pack;
    put(&writer->table, "# id|formula|min|max");
    for (int i = 0; i < pack->stat_count; i++)
        putf(&writer->table, "\ns%d|%s|%s|%s", i, term_text(pack->stats[i].formula),
             bounds_text(pack->stats[i].min), bounds_text(pack->stats[i].max));
    finish_table(writer, "stats", pack->stat_count);
    put(&writer->table, "# id|max|start|vital");
    for (int i = 0; i < pack->meter_count; i++) {
        const MeterRow *meter = &pack->meters[i];
        putf(&writer->table, "\nm%d|%s|%s|%s", i,
             meter->max_stat == NONE ? decimal_text(meter->max, 1) : FORMAT("s%d", meter->max_stat),
             meter->start == START_FULL ? "full"
             : meter->start             ? decimal_text(meter->start, 1)
                                        : "empty",
             meter->vital ? "yes" : "no");
    }
    finish_table(writer, "meters", pack->meter_count);
}

static void put_kind(Writer *writer, int id)
{
    const RandomPack *pack = writer->pack;
    const KindRow *kind = &pack->kinds[id];
    Strings gear = {0};
    putf(&writer->table, "\n%s|Kind %d", row_key(KINDS, id), id);
    for (int i = 0; i < pack->stat_count; i++)
        if (pack->stats[i].has_column[kind->group])
            putf(&writer->table, "|%" PRId64, kind->base[i]);
    for (int i = 0; i < kind->gear_count; i++)
        PUSH(test_arena, gear, row_key(ITEMS, kind->gear[i]));
    if (pack->slot_count)
        putf(&writer->table, "|%s", list_text(&gear));
    if (pack->rows[EFFECTS])
        putf(&writer->table, "|%s|%s", set_text(EFFECTS, kind->immune), set_text(EFFECTS, kind->effects));
    if (pack->group_has_data[kind->group])
        put_data(writer, KINDS, id);
}

static void write_group(Writer *writer, int group)
{
    const RandomPack *pack = writer->pack;
    int rows = 0;
    put(&writer->table, "# id|name");
    for (int i = 0; i < pack->stat_count; i++)
        if (pack->stats[i].has_column[group])
            putf(&writer->table, "|s%d", i);
    putf(&writer->table, "%s%s", pack->slot_count ? "|gear" : "",
         pack->rows[EFFECTS] ? "|immune|effects" : "");
    if (pack->group_has_data[group])
        put_data_header(writer, group_names[group]);
    for (int i = 0; i < pack->rows[KINDS]; i++)
        if (pack->kinds[i].group == group) {
            put_kind(writer, i);
            rows++;
        }
    finish_table(writer, group_names[group], rows);
}

static void note_steps(Writer *writer, const char *owner, const char *moment, const StepList *steps)
{
    for (const StepRow *row = steps->rows; row < steps->rows + steps->count; row++) {
        Strings orders = {0};
        for (int i = 0; i < row->count; i++)
            PUSH(test_arena, orders, row->orders[i].text);
        PUSH(test_arena, writer->steps,
             FORMAT("%s|%s|%s|%s", owner, moment, term_text(row->condition),
                    join(test_arena, &orders, "; ", "; ")));
    }
}

static const char *bearer_header(const RandomPack *pack)
{
    return pack->rows[EFFECTS] ? "# id|mods|when|immune" : "# id|mods|when";
}

static void put_bearer(Writer *writer, const char *key, const Bearer *bearer)
{
    static const char *const moments[MOMENTS] = {"turn", "apply", "expire", "hurt", "death"};
    Strings changes = {0};
    for (const Change *at = bearer->changes; at < bearer->changes + bearer->change_count; at++)
        PUSH(test_arena, changes,
             at->layer == FLAT      ? FORMAT("s%d:%" PRId64, at->stat, at->amount)
             : at->layer == PERCENT ? FORMAT("s%d:%s%%", at->stat, decimal_text(at->amount, 10))
                                    : FORMAT("s%d:x%s", at->stat, decimal_text(at->amount, 1000)));
    putf(&writer->table, "\n%s|%s|%s", key, list_text(&changes), term_text(bearer->when));
    if (writer->pack->rows[EFFECTS])
        putf(&writer->table, "|%s", set_text(EFFECTS, bearer->immune));
    for (int moment = 0; moment < MOMENTS; moment++)
        note_steps(writer, key, moments[moment], &bearer->steps[moment]);
}

static void write_gear(Writer *writer)
{
    const RandomPack *pack = writer->pack;
    put(&writer->table, "# id|accepts|default");
    for (int i = 0; i < pack->slot_count; i++)
        putf(&writer->table, "\nslot%d|%s|%s", i,
             pack->slots[i].accepts == i ? "-" : FORMAT("slot%d", pack->slots[i].accepts),
             row_key(ITEMS, pack->slots[i].fallback));
    finish_table(writer, "slots", 1);
    putf(&writer->table, "%s|slot|unique%s", bearer_header(pack), pack->has_state ? "|state" : "");
    put_data_header(writer, "items");
    for (int i = 0; i < pack->rows[ITEMS]; i++) {
        const ItemRow *item = &pack->items[i];
        put_bearer(writer, row_key(ITEMS, i), &item->bearer);
        putf(&writer->table, "|%s|%s", item->slot == NONE ? "-" : FORMAT("slot%d", item->slot),
             item->unique ? "yes" : "no");
        if (pack->has_state)
            putf(&writer->table, "|%" PRId64, item->state);
        put_data(writer, ITEMS, i);
    }
    finish_table(writer, "items", 1);
    if (pack->has_state && pack->declares_state)
        putf(&writer->schema, "items.state|type|%" PRId64 "..%" PRId64 "\n", pack->state_low,
             pack->state_high);
}

static void write_effects(Writer *writer)
{
    static const char *const stackings[] = {"refresh", "ignore", "extend"};
    const RandomPack *pack = writer->pack;
    putf(&writer->table, "%s|turns|stacking|cancels", bearer_header(pack));
    for (int i = 0; i < pack->rows[EFFECTS]; i++) {
        const EffectRow *effect = &pack->effects[i];
        put_bearer(writer, row_key(EFFECTS, i), &effect->bearer);
        putf(&writer->table, "|%s|%s|%s", number_or_none(effect->turns),
             effect->stacking == STACK ? FORMAT("stack %d", effect->most_stacks)
                                       : stackings[effect->stacking],
             set_text(EFFECTS, effect->cancels));
    }
    finish_table(writer, "effects", pack->rows[EFFECTS]);
    if (pack->max_effects)
        putf(&writer->schema, "*|max_effects|%d\n", pack->max_effects);
}

static void write_actions_and_steps(Writer *writer)
{
    const RandomPack *pack = writer->pack;
    put(&writer->table, "# id|params|requires|cooldown");
    for (int i = 0; i < pack->action_count; i++) {
        const ActionRow *action = &pack->actions[i];
        putf(&writer->table, "\na%d|%s|%s|%s", i, parameters_text(0, &action->parameters),
             term_text(action->requires), number_or_none(action->cooldown));
        note_steps(writer, FORMAT("a%d", i), "each", &action->each);
        note_steps(writer, FORMAT("a%d", i), "use", &action->use);
    }
    finish_table(writer, "actions", pack->action_count);
    size_t count = writer->steps.count;
    putf(&writer->table, "# owner|on|if|do%s", pack->orders_steps ? "|order" : "");
    for (size_t i = 0; i < count; i++) {
        if (pack->orders_steps)
            putf(&writer->table, "\n%s|%zu", writer->steps.at[count - 1 - i], count - i);
        else
            putf(&writer->table, "\n%s", writer->steps.at[i]);
    }
    finish_table(writer, "steps", (int)count);
}

void write_pack(const RandomPack *pack, const char *folder)
{
    Writer writer = {pack, folder, {.arena = test_arena}, {.arena = test_arena}, {0}};
    putf(&writer.schema, "# for|setting|value\n%s", pack->is_wide ? "*|max_bits|64\n" : "");
    write_data_table(&writer, MOVES);
    write_data_table(&writer, LEVELS);
    write_elements(&writer);
    write_functions(&writer);
    write_stats_and_meters(&writer);
    for (int group = 0; group < GROUPS; group++)
        write_group(&writer, group);
    if (pack->slot_count)
        write_gear(&writer);
    write_effects(&writer);
    write_actions_and_steps(&writer);
    write_file(folder, "schema.tbl", buffer_text(&writer.schema));
}
