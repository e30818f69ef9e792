/* Finds what would break a save: numbers that now mean something else, and keys that are gone. */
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
}
