/* A small change to a shipped pack is a small change to its generated C. */
#include "packs.h"

#include <stdlib.h>

/* Its id, numbers, texts, place among the keys, and either its key or its tooltip. */
enum { MOST_LINES_FOR_A_ROW = 5 };

typedef struct {
    const char *folder;
    Compiled *before;
    const Table *table;
    const char *what; /* the edit being tried */
} Trial;

static size_t fault_count, tried[TYPE_IGNORE], rows_tried[ROLE_COUNT];

static void fault(const Trial *trial, const char *file, const char *problem)
{
    print_error("%s: %s %s\n", trial->what, file, problem);
    fault_count++;
}

/* Compiles the pack with some bytes of one file replaced, and puts the file back. */
static Compiled *compile_with(Trial *trial, Arena *arena, Span span, const char *text)
{
    const Source *source = source_at(&trial->before->context, span.start);
    const char *name = strrchr(source->path, '/') + 1;
    size_t start = span.start - source->start;
    trial->what = FORMAT("%s:%zu: `%.*s` to `%s`", source->path, line_at(&trial->before->context, span.start),
                         (int)span.length, source->text + start, text);
    write_file(trial->folder, name,
               format(arena, "%.*s%s%s", (int)start, source->text, text, source->text + start + span.length));
    Compiled *after = compile_in(arena, trial->folder);
    write_file(trial->folder, name, source->text);
    return after;
}

typedef struct {
    Strings removed, added;
} LineChanges;

/* By a longest common subsequence, so a line that moves is both removed and added. */
static LineChanges changed_lines(Arena *arena, const char *before, const char *after)
{
    Strings a = lines_of(arena, before), b = lines_of(arena, after);
    size_t skip = 0;
    while (skip < a.count && skip < b.count && same_text(a.at[skip], b.at[skip]))
        skip++;
    while (skip < a.count && skip < b.count && same_text(a.at[a.count - 1], b.at[b.count - 1]))
        a.count--, b.count--;
    size_t width = b.count + 1;
    uint16_t *common = NEW_ARRAY(arena, uint16_t, (a.count + 1) * width);
    for (size_t i = a.count; i-- > skip;)
        for (size_t j = b.count; j-- > skip;) {
            uint16_t *here = &common[i * width + j];
            *here = same_text(a.at[i], b.at[j]) ? (uint16_t)(here[width + 1] + 1)
                    : here[width] > here[1]     ? here[width]
                                                : here[1];
        }
    LineChanges changes = {0};
    for (size_t i = skip, j = skip; i < a.count || j < b.count;)
        if (i < a.count && j < b.count && same_text(a.at[i], b.at[j]))
            i++, j++;
        else if (j == b.count || (i < a.count && common[(i + 1) * width + j] >= common[i * width + j + 1]))
            PUSH(arena, changes.removed, a.at[i++]);
        else
            PUSH(arena, changes.added, b.at[j++]);
    return changes;
}

static size_t count_data_lines(const Strings *lines)
{
    size_t count = 0;
    EACH (const char *, line, *lines)
        count += !strstr(*line, "SC_OWN_TEXT(") && !strstr(*line, "_tooltip_of[] = ");
    return count;
}

static bool same_range(Range a, Range b)
{
    return a.low == b.low && a.high == b.high;
}

static Range cell_range(const Column *column)
{
    Range range = {column->type->low, column->type->high};
    for (size_t row = 0; column->type->kind == TYPE_DICE && row < column->table->row_count; row++) {
        Dice dice = column->values[row].dice;
        Range rolls = {dice.bonus + dice.count, dice.bonus + dice.count * dice.sides};
        range = row ? hull(range, rolls) : rolls;
    }
    return range;
}

static bool bonus_ranges_moved(const Program *a, const Program *b)
{
    for (size_t i = 0; i < a->rules->bonuses.count && i < b->rules->bonuses.count; i++)
        if (!same_range(a->bonuses[i], b->bonuses[i]) || !same_range(a->gear_bonuses[i], b->gear_bonuses[i]))
            return true;
    return false;
}

static bool ranges_moved(const Program *a, const Program *b, const Column *column)
{
    const Column *edited = b->rules->pack->tables.at[column->table->index]->columns.at[column->index];
    return bonus_ranges_moved(a, b) || !same_range(cell_range(column), cell_range(edited));
}

/* A multiplier is compiled into its stat, and `vital` into the test for death. */
static bool is_code(const Column *column, Index row)
{
    return column->type->kind == TYPE_SOURCE || same_text(column->name, "vital") ||
           (column->type->kind == TYPE_MODS && column->values[row].list->at[0].mod->kind == MOD_TIMES);
}

static void check_cell_edit(Trial *trial, const Column *column, Index row, const char *text)
{
    Arena arena = {0};
    const Compiled *before = trial->before,
                   *after = compile_with(trial, &arena, column->written[row].span, text);
    const char *rows_header = FORMAT("%s_%s_rows.h", before->program->rules->pack->name, column->table->name);
    for (size_t i = 0; after->program && i < before->output.files.count; i++) {
        assert_int_equal(before->output.files.count, after->output.files.count);
        const OutputFile *old = &before->output.files.at[i], *new = &after->output.files.at[i];
        bool is_own = same_text(old->name, rows_header);
        if (same_text(old->text, new->text)) {
            if (is_own && !is_code(column, row))
                fault(trial, old->name, "did not change");
        } else if (ends_with(old->name, ".c")) {
            if (!is_code(column, row) && !ranges_moved(before->program, after->program, column))
                fault(trial, old->name, "changed, though no range moved");
        } else {
            LineChanges changes = changed_lines(&arena, old->text, new->text);
            if (!ends_with(old->name, "_rows.h") || changes.added.count != changes.removed.count ||
                count_data_lines(&changes.added) != (is_own && column->type->kind != TYPE_SOURCE))
                fault(trial, old->name,
                      FORMAT("has too many changes, such as\n%s",
                             changes.added.count ? changes.added.at[0] : ""));
        }
    }
    tried[column->type->kind] += after->program != NULL;
    arena_free(&arena);
}

/* The text with its first number changed by one. NULL if it has none. */
static const char *with_number_moved(const char *text, int step)
{
    for (const char *at = text; *at; at++)
        if (*at >= '0' && *at <= '9' && (at == text || strchr(" (:-x", at[-1]))) {
            char *end;
            long number = strtol(at, &end, 10) + step;
            return number < 1 ? NULL : FORMAT("%.*s%ld%s", (int)(at - text), text, number, end);
        }
    return NULL;
}

/* Taking away the only use of an enum value, or the only vital meter, changes a type. */
static bool is_repeated(const Column *column, Index row)
{
    for (Index other = 0; other < column->table->row_count; other++)
        if (other != row && same_text(column->written[other].text, column->written[row].text))
            return true;
    return false;
}

static Strings edits_for(const Column *column, Index row)
{
    const Type *type = column->type, *members = type->element ? type->element : type;
    const char *text = column->written[row].text;
    Strings edits = {0};
    if (type->kind == TYPE_TEXT) {
        PUSH(test_arena, edits, FORMAT("%s \"II\" /* of old */", text));
    } else if (members->kind == TYPE_TEXT) {
        PUSH(test_arena, edits, FORMAT("very %s", text));
    } else if (type->kind == TYPE_BOOL) {
        if (!column->values[row].number || is_repeated(column, row))
            PUSH(test_arena, edits, column->values[row].number ? "no" : "yes");
    } else if (members->kind == TYPE_ROW || members->kind == TYPE_ENUM) {
        const char *other =
            value_text(test_arena, members, (Value){.number = (row + 1) % (Index)domain_size(members)});
        /* The longest list sets the room in the row's type, so a list keeps its length. */
        if (type->kind == TYPE_LIST)
            other = FORMAT("%s%s", other, text + strcspn(text, ","));
        if (!same_name(other, text) && (members->kind == TYPE_ROW || is_repeated(column, row)))
            PUSH(test_arena, edits, other);
    } else if (!same_text(column->name, "min") || !same_text(text, "0")) {
        /* A min above 0 would need room for a base below it. Numbers go down where up would need a wider
         * type. */
        const char *moved = with_number_moved(text, strstr(text, "255") || strstr(text, "99") ? -1 : 1);
        if (moved)
            PUSH(test_arena, edits, moved);
    }
    return edits;
}

static void edit_cells(Trial *trial)
{
    const Table *table = trial->table;
    EACH (Column *const, each, table->columns) {
        const Column *column = *each;
        bool is_key = column == table->names || (table->key.count && column == table->key.at[0]);
        for (Index row = 0; !is_key && row < table->row_count; row++) {
            if (!column->written[row].span.start || (!column->filled[row] && column->type->kind != TYPE_SET))
                continue;
            Strings edits = edits_for(column, row);
            EACH (const char *, text, edits)
                check_cell_edit(trial, column, row, *text);
        }
    }
}

/* These rows are code as well as data. So is a row that a `stop` can give as its outcome. */
static bool has_own_code(const Program *before, const Program *after, Role role)
{
    return role == ROLE_FORMULAS || role == ROLE_STATS || role == ROLE_METERS || role == ROLE_ACTIONS ||
           before->rules->outcomes.count != after->rules->outcomes.count;
}

/* Only a line that names something can be told from its like. Rows that are alike share a `case`. */
static const char *moved_line(const LineChanges *changes)
{
    EACH (const char *, removed, changes->removed)
        EACH (const char *, added, changes->added)
            if (same_text(*removed, *added) && strchr(*removed, '_') && !starts_with(*removed, "    case "))
                return *removed;
    return NULL;
}

/* Puts a copy of the row `model`, under a new key, before the row `place`. */
static void check_added_row(Trial *trial, Index model, Index place)
{
    const Table *table = trial->table;
    const Compiled *before = trial->before;
    bool is_last = place == table->row_count;
    Span key = row_span(table, model), where = {row_span(table, place - is_last).start, 0};
    const Source *source = source_at(&before->context, key.start),
                 *into = source_at(&before->context, where.start);
    const char *rest = source->text + (key.start - source->start) + key.length;
    /* Rows with the same `when` share a bonus, which has the name of the first. */
    if (source != into || (place <= model && optional_cell(table, "when", model).text))
        return;
    if (is_last)
        where.start = into->start + (Place)into->length;
    const char *name =
        table->names ? "nu" : FORMAT("%d", (int)table->key.at[0]->values[model].number + (is_last ? 1 : -1));
    Arena arena = {0};
    const Compiled *after =
        compile_with(trial, &arena, where, FORMAT("%s%.*s\n", name, (int)strcspn(rest, "\n"), rest));
    if (!after->program) {
        assert_true(model + is_last != place); /* out of order for a `lookup` */
        arena_free(&arena);
        return;
    }
    bool is_code = has_own_code(before->program, after->program, table->role);
    const char *own = FORMAT("%s_%s", before->program->rules->pack->name, table->name);
    size_t added = 0;
    for (size_t i = 0; i < before->output.files.count; i++) {
        const OutputFile *old = &before->output.files.at[i];
        LineChanges changes = changed_lines(&arena, old->text, after->output.files.at[i].text);
        bool may_rewrite = ends_with(old->name, ".c") &&
                           (is_code || !table->names || bonus_ranges_moved(before->program, after->program));
        if (moved_line(&changes))
            fault(trial, old->name, FORMAT("has a line that moved:\n%s", moved_line(&changes)));
        /* Rows with no names are counted by a number, and found by the range of their keys. */
        if (!may_rewrite && table->names && count_data_lines(&changes.removed))
            fault(trial, old->name, FORMAT("lost the line\n%s", changes.removed.at[0]));
        if (starts_with(old->name, own) || !(is_code || may_rewrite))
            added += changes.added.count;
    }
    if (!added || added > MOST_LINES_FOR_A_ROW)
        fault(trial, "the C", FORMAT("gained %zu lines", added));
    rows_tried[table->role]++;
    arena_free(&arena);
}

static void add_rows(Trial *trial)
{
    const Table *table = trial->table;
    Index count = (Index)table->row_count;
    /* A key that refers to another table cannot be made up. */
    if (table->role == ROLE_STEPS || table->key.at[0]->type->kind == TYPE_ROW)
        return;
    check_added_row(trial, 0, 0);
    check_added_row(trial, count - 1, count);
    if (table->names) {
        check_added_row(trial, count / 2, count / 2);
        check_added_row(trial, count - 1, 0);
    }
}

static void for_each_table(void (*try)(Trial *trial))
{
    Strings packs = shipped_packs();
    fault_count = 0;
    EACH (const char *, name, packs) {
        Trial trial = {.folder = copy_pack(scratch_folder(), *name)};
        trial.before = compile_in(test_arena, trial.folder);
        assert_non_null(trial.before->program);
        EACH (Table *const, table, trial.before->program->rules->pack->tables) {
            trial.table = *table;
            try(&trial);
        }
    }
    assert_int_equal(fault_count, 0);
}

static void a_changed_cell_is_one_line(void **state)
{
    (void)state;
    static const TypeKind kinds[] = {TYPE_NUMBER, TYPE_BOOL, TYPE_ENUM, TYPE_ROW,      TYPE_DICE,  TYPE_TEXT,
                                     TYPE_LIST,   TYPE_SET,  TYPE_MODS, TYPE_STACKING, TYPE_SOURCE};
    for_each_table(edit_cells);
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        assert_true(tried[kinds[i]] > 0);
}

static void an_added_row_is_a_few_lines(void **state)
{
    (void)state;
    for_each_table(add_rows);
    for (Role role = 0; role < ROLE_STEPS; role++)
        assert_true(rows_tried[role] > 0);
}

static void so_it_is_under_a_lock_with_a_gap(void **state)
{
    (void)state;
    const char *pack = copy_pack(scratch_folder(), "dungeon");
    edit(pack, "floors.tbl", "|shaman|", "|goblin|");
    lock_pack(pack);
    edit(pack, "enemies.tbl", "shaman|goblin shaman|13|1|4|0|9|-|-|-|sleep\n", "");
    const Compiled *before = compile_in(test_arena, pack);
    edit(pack, "enemies.tbl", "rat|", "imp|imp|3|1|7|0|12|-|-|-|wander\nrat|");
    lock_pack(pack);
    const Compiled *after = compile_in(test_arena, pack);
    size_t added = 0;
    for (size_t i = 0; i < before->output.files.count; i++) {
        LineChanges changes =
            changed_lines(test_arena, before->output.files.at[i].text, after->output.files.at[i].text);
        assert_int_equal(changes.removed.count, 0);
        added += changes.added.count;
    }
    assert_in_range(added, 1, MOST_LINES_FOR_A_ROW);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_cell_is_one_line),
        cmocka_unit_test(an_added_row_is_a_few_lines),
        cmocka_unit_test(so_it_is_under_a_lock_with_a_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
