/* Finds what would break a save: numbers that now mean something else, keys that are gone, and gear or
 * effects for which there is no longer room. */
#include "diff/review.h"

typedef struct {
    Strings first;
    size_t count;
} Examples;

/* Whether the caller is to add this one's text. */
static bool count_example(Examples *examples)
{
    return ++examples->count <= MOST_LISTED;
}

static void note_number(const Review *review, Examples *moved, const char *key, Index old, Index newer)
{
    PUSH(review->arena, moved->first,
         format(review->arena, "%s %u -> %u", key, (unsigned)old, (unsigned)newer));
}

static void tell(Review *review, const char *subject, const char *problem, const Examples *examples)
{
    if (!examples->count)
        return;
    review->breaking_count++;
    add_line(review, &review->breaking, "%s: %s %s", shown(review, subject), problem,
             listed(review, &examples->first, examples->count));
}

static void find_renumbered_rows(Review *review, const TablePair *pair)
{
    const Table *old = pair->table[OLD], *newer = pair->table[NEWER];
    Examples moved = {0};
    for (Index row = 0; row < old->row_count; row++) {
        Index twin = pair->rows.other[OLD][row];
        Index before = id_of(&old->numbering, row),
              after = twin == NO_INDEX ? before : id_of(&newer->numbering, twin);
        if (before != after && count_example(&moved))
            note_number(review, &moved,
                        has_keys(old) ? shown_key(review, newer, row_key(review->arena, newer, twin)) : "row",
                        before, after);
    }
    tell(review, old->name, "renumbered", &moved);
}

/* A save has no record of an action with no cooldown, or of a stat whose base is fixed. */
static bool can_be_saved(const Program *program, const Table *table, Index row)
{
    return table->role == ROLE_ACTIONS ? number_in(table, "cooldown", row) != 0
           : table->role == ROLE_STATS ? can_set_base(&program->stats[row])
                                       : true;
}

static NameMap keys_in_was(Context *context, const Table *table)
{
    NameMap known = {0};
    for (Index row = 0; row < table->row_count; row++) {
        Cells keys = old_keys(context, table, row);
        EACH (const Cell, key, keys)
            name_map_add(context->arena, &known, key->text, row);
    }
    return known;
}

static void find_lost_keys(Review *review, const TablePair *pair)
{
    Arena *arena = review->arena;
    const Table *old = pair->table[OLD], *newer = pair->table[NEWER];
    NameMap former = keys_in_was(review->context, newer);
    Examples lost = {0};
    for (Index row = 0; has_keys(old) && row < old->row_count; row++) {
        Index twin = pair->rows.other[OLD][row];
        Cells keys = old_keys(review->context, old, row);
        Cell own = {row_key(arena, old, row), NOWHERE};
        bool is_kept =
            twin != NO_INDEX && (newer->key.count > 1 || !has_keys(newer) ||
                                 same_name(comparable_key(arena, old, own.text),
                                           comparable_key(arena, newer, row_key(arena, newer, twin))));
        if (!is_kept)
            PUSH(arena, keys, own);
        EACH (const Cell, key, keys) {
            if (!can_be_saved(review->program[OLD], old, row) ||
                name_map_find(&former, key->text) != NO_INDEX ||
                name_map_find(&newer->by_name, key->text) != NO_INDEX || !count_example(&lost))
                continue;
            const char *text = shown_key(review, old, key->text);
            if (twin != NO_INDEX && newer->key_kind == KEY_TEXT)
                text = format(arena, "%s (put it in the %s of %s)", text, shown_prose(review, "was"),
                              shown(review, row_key(arena, newer, twin)));
            PUSH(arena, lost.first, text);
        }
    }
    tell(review, old->name, "saves can no longer find", &lost);
}

static void find_renumbered_values(Review *review, const Type *old, const Type *newer, bool *seen)
{
    if (!old || !newer || !old->enumeration || !newer->enumeration || seen[old->enumeration->index] ||
        !has_value_ids(old->enumeration))
        return;
    const Enumeration *before = old->enumeration, *after = newer->enumeration;
    Examples moved = {0}, lost = {0};
    seen[before->index] = true;
    for (Index value = 0; value < before->values.count; value++) {
        const char *key = before->values.at[value].text;
        Index twin = name_map_find(&after->by_name, key);
        if (twin == NO_INDEX && count_example(&lost))
            PUSH(review->arena, lost.first, shown(review, key));
        else if (twin != NO_INDEX && id_of(&after->numbering, twin) != id_of(&before->numbering, value) &&
                 count_example(&moved))
            note_number(review, &moved, shown(review, key), id_of(&before->numbering, value),
                        id_of(&after->numbering, twin));
    }
    const char *name = enumeration_name(review->arena, after);
    tell(review, name, "renumbered", &moved);
    tell(review, name, "saves can no longer find", &lost);
}

/* For each old row of a rule table, the row that a load takes it for, or NO_INDEX. */
static Index *rows_after_load(Review *review, Role role)
{
    const Table *old = pack_on(review, OLD)->with_role[role],
                *newer = pack_on(review, NEWER)->with_role[role];
    NameMap former = keys_in_was(review->context, newer);
    Index *rows = NEW_ARRAY(review->arena, Index, old->row_count);
    for (Index row = 0; row < old->row_count; row++) {
        const char *key = row_key(review->arena, old, row);
        Index same = name_map_find(&newer->by_name, key);
        rows[row] = same != NO_INDEX ? same : name_map_find(&former, key);
    }
    return rows;
}

static void find_crowded_effects(Review *review)
{
    const Rules *old = review->program[OLD]->rules, *newer = review->program[NEWER]->rules;
    const Table *effects = rule_table(old, ROLE_EFFECTS);
    const Index *after = rows_after_load(review, ROLE_EFFECTS);
    size_t most = 0;
    for (Index row = 0; row < effects->row_count && most < old->max_effects; row++)
        most += after[row] != NO_INDEX;
    if (most <= newer->max_effects)
        return;
    review->breaking_count++;
    add_line(review, &review->breaking, "%s: saves may hold %zu at once, and there is now room for %zu",
             shown(review, effects->name), most, newer->max_effects);
}

/* A load leaves an item in its slot if that still takes it, and otherwise looks for a free one. */
typedef struct {
    const Rules *old, *newer;
    const Index *item_after, *slot_after;
    size_t old_slots, new_slots;
    bool *is_shared; /* by old slot: `was` has merged it with another */
    Index *arrivals; /* by old slot and new slot: the item that can go from one to the other */
} GearLoad;

#define SEVERAL_ITEMS (NO_INDEX - 1)

static bool may_move(const GearLoad *load, Index slot, Index item)
{
    return load->slot_after[slot] == NO_INDEX || load->is_shared[slot] ||
           !slot_accepts(load->newer, load->slot_after[slot], load->item_after[item]);
}

static void find_arrivals(GearLoad *load, Index slot)
{
    Index *arrivals = &load->arrivals[slot * load->new_slots];
    for (Index other = 0; other < load->old_slots; other++)
        load->is_shared[slot] |= other != slot && load->slot_after[other] == load->slot_after[slot];
    for (Index to = 0; to < load->new_slots; to++)
        arrivals[to] = NO_INDEX;
    for (Index item = 0; item < rule_table(load->old, ROLE_ITEMS)->row_count; item++) {
        if (load->item_after[item] == NO_INDEX || !slot_accepts(load->old, slot, item))
            continue;
        bool moves = may_move(load, slot, item);
        for (Index to = 0; to < load->new_slots; to++)
            if (moves ? slot_accepts(load->newer, to, load->item_after[item]) : to == load->slot_after[slot])
                arrivals[to] = arrivals[to] == NO_INDEX ? item : SEVERAL_ITEMS;
    }
}

/* It is safe only if more slots take it than the rest of a save's gear could fill. */
static bool may_find_no_slot(const GearLoad *load, Index slot, Index item)
{
    Index worn_once = number_in(rule_table(load->old, ROLE_ITEMS), "unique", item) ? item : NO_INDEX;
    size_t room = 0, rivals = 0;
    for (Index to = 0; to < load->new_slots; to++)
        room += slot_accepts(load->newer, to, load->item_after[item]);
    for (Index other = 0; other < load->old_slots && rivals < room; other++)
        for (Index to = 0; other != slot && to < load->new_slots; to++) {
            Index rival = load->arrivals[other * load->new_slots + to];
            if (rival != NO_INDEX && rival != worn_once &&
                slot_accepts(load->newer, to, load->item_after[item])) {
                rivals++;
                break;
            }
        }
    return rivals >= room;
}

static void find_crowded_gear(Review *review)
{
    Arena *arena = review->arena;
    GearLoad load = {.old = review->program[OLD]->rules,
                     .newer = review->program[NEWER]->rules,
                     .item_after = rows_after_load(review, ROLE_ITEMS),
                     .slot_after = rows_after_load(review, ROLE_SLOTS),
                     .old_slots = pack_on(review, OLD)->with_role[ROLE_SLOTS]->row_count,
                     .new_slots = pack_on(review, NEWER)->with_role[ROLE_SLOTS]->row_count};
    load.is_shared = NEW_ARRAY(arena, bool, load.old_slots);
    load.arrivals = NEW_ARRAY(arena, Index, load.old_slots * load.new_slots);
    for (Index slot = 0; slot < load.old_slots; slot++)
        find_arrivals(&load, slot);
    const Table *old = rule_table(load.old, ROLE_ITEMS), *newer = rule_table(load.newer, ROLE_ITEMS);
    Examples homeless = {0}, doubled = {0};
    for (Index item = 0; item < old->row_count; item++) {
        Index after = load.item_after[item];
        size_t places = 0;
        bool is_lost = false;
        for (Index slot = 0; after != NO_INDEX && slot < load.old_slots; slot++)
            if (slot_accepts(load.old, slot, item)) {
                places++;
                is_lost = is_lost || (may_move(&load, slot, item) && may_find_no_slot(&load, slot, item));
            }
        if (is_lost && count_example(&homeless))
            PUSH(arena, homeless.first, shown(review, row_key(arena, newer, after)));
        if (places > 1 && number_in(newer, "unique", after) && !number_in(old, "unique", item) &&
            count_example(&doubled))
            PUSH(arena, doubled.first, shown(review, row_key(arena, newer, after)));
    }
    tell(review, old->name, "saves may find no free slot for", &homeless);
    tell(review, old->name, "saves may wear two of what is now unique:", &doubled);
}

void review_ids(Review *review)
{
    bool *seen = NEW_ARRAY(review->arena, bool, pack_on(review, OLD)->enumerations.count);
    EACH (const TablePair, pair, review->pairs.tables) {
        if (has_ids(pair->table[OLD])) {
            find_renumbered_rows(review, pair);
            find_lost_keys(review, pair);
        }
        EACH (Column *const, column, pair->table[OLD]->columns) {
            Index twin = pair->columns.other[OLD][(*column)->index];
            if (twin == NO_INDEX)
                continue;
            const Type *old = (*column)->type, *newer = pair->table[NEWER]->columns.at[twin]->type;
            find_renumbered_values(review, single_of(old), single_of(newer), seen);
            find_renumbered_values(review, old->key, newer->key, seen);
        }
    }
    if (pack_on(review, OLD)->is_rule_set && pack_on(review, NEWER)->is_rule_set) {
        find_crowded_gear(review);
        find_crowded_effects(review);
    }
}
