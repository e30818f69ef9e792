/* A pack's tables once every cell has a type and a value. All later stages read this. */
#ifndef STATC_MODEL_H
#define STATC_MODEL_H

#include "base/context.h"
#include "base/fraction.h"

typedef struct Table Table;
typedef struct Column Column;
typedef struct Type Type;
typedef struct Charmap Charmap;

/* The part that a table plays, and the table name that gives it that part. */
#define ROLES(X)                 \
    X(ROLE_DATA, "data")         \
    X(ROLE_FORMULAS, "formulas") \
    X(ROLE_STATS, "stats")       \
    X(ROLE_METERS, "meters")     \
    X(ROLE_KINDS, "creatures")   \
    X(ROLE_SLOTS, "slots")       \
    X(ROLE_ITEMS, "items")       \
    X(ROLE_EFFECTS, "effects")   \
    X(ROLE_ACTIONS, "actions")   \
    X(ROLE_STEPS, "steps")       \
    X(ROLE_PHRASES, "phrases")

#define FIRST_OF(first, ...) first,
#define SECOND_OF(first, second) second,
typedef enum { ROLES(FIRST_OF) ROLE_COUNT } Role;

/* The ids that the game sees. Without ids.lock they are the positions of rows or values, and this is empty.
 * Only the emit stage needs them: everywhere else a row is its position. */
typedef struct {
    Index *ids;     /* by position */
    Index *members; /* by id: a position, or NO_INDEX for a gap */
    size_t count;   /* with the gaps */
    bool is_locked;
} Numbering;

typedef struct {
    const Table *table; /* with `name`, where its C names come from */
    const char *name;
    Cells values;
    NameMap by_name;
    Numbering numbering;
    bool open; /* its values are whatever the cells say, in alphabetical order */
    Index index;
} Enumeration;

typedef enum {
    TYPE_NUMBER,
    TYPE_BOOL,
    TYPE_CHAR,
    TYPE_ENUM,
    TYPE_ROW,
    TYPE_DICE,
    TYPE_TEXT,
    TYPE_SYMBOL,
    TYPE_LIST,
    TYPE_SET,
    TYPE_MAP,
    TYPE_MODS,
    TYPE_STACKING,
    TYPE_SOURCE, /* text that the rules stage compiles */
    TYPE_IGNORE
} TypeKind;

struct Type {
    TypeKind kind;
    bool optional;
    bool bounded;      /* `low` and `high` were declared; otherwise they are what the cells hold */
    int64_t low, high; /* of a number, times 10^decimals; of the bonus of dice */
    int decimals;
    uint16_t most_dice, most_sides;
    Enumeration *enumeration;
    Table *table;   /* of a row; the stats, of mods */
    Index group;    /* a reference to one creature table takes only its rows; else NO_INDEX */
    Type *key;      /* of a map */
    Type *element;  /* of a list, a set or a map */
    size_t longest; /* the most entries in one cell */
};

typedef struct {
    int32_t bonus;
    uint16_t count, sides;
} Dice;

typedef enum { MOD_FLAT, MOD_PERCENT, MOD_TIMES } ModKind;

typedef struct {
    Fraction amount; /* 10% is 10 */
    Index stat;
    ModKind kind;
    Span span;
    Index bonus; /* the sum that it goes into; set by the rules stage */
} Mod;

/* Any other value of `stacking` is the most stacks. */
enum { STACKING_EXTEND = -1, STACKING_IGNORE = 0, STACKING_REFRESH = 1 };

typedef struct List List;

typedef union {
    int64_t number; /* also a bool, a char, an enum value, a row and a stacking */
    Dice dice;
    const char *text;
    const List *list;
    Mod *mod;
} Value;

/* A set is in order. So is a map, which holds each key followed by its value. */
struct List {
    size_t count;
    Value at[];
};

struct Column {
    Table *table;
    const char *name; /* in snake case, after any rename */
    Cell header;
    const Cell *written;
    Cell formula; /* has text if the column is computed; it is `broken` until the rules stage has done that */
    Type *type;
    Value *values;
    bool *filled; /* false where a cell is none */
    bool has_default;
    Value default_value;
    /* With the setting `index`: the rows in the order of this column's values (bytewise for text), and of
     * their ids where values are equal. None-cells are left out. NULL without the setting. */
    Index *by_value;
    size_t indexed_count;
    const Charmap *charmap; /* NULL if its text stays UTF-8 */
    bool built_in;          /* the rules give it its meaning and type */
    bool broken;            /* an error was reported in it */
    Index index;
};

/* The rows of `kinds` that came from one creature table. */
typedef struct {
    const char *name;
    Index first, count;
} Group;

typedef VECTOR(Column *) Columns;

typedef enum { KEY_POSITION, KEY_TEXT, KEY_NUMBERS } KeyKind;

typedef enum { LAYOUT_ROWS, LAYOUT_COLUMNS, LAYOUT_PACKED } Layout;

typedef struct {
    size_t bytes;
    Span span; /* NOWHERE if there is no budget */
} Budget;

struct Table {
    const char *name, *singular; /* in snake case */
    Role role;
    Span header;
    Columns columns;
    NameMap columns_by_name;
    size_t row_count;
    KeyKind key_kind;
    Columns key;
    Column *names; /* the column that names the ids, if one does */
    NameMap by_name;
    Index *by_key; /* with KEY_NUMBERS, the rows in the order of their keys */
    Numbering numbering;
    VECTOR(Group) groups;
    Layout layout;
    const char *section; /* NULL if it has none */
    Budget budget;
    const Charmap *charmap; /* for its tooltips, and for columns with none of their own */
    Charmap *as_charmap;    /* NULL unless this table is one */
    bool absent;            /* a stand-in with no rows, for a rule table that the pack does not have */
    bool broken;            /* rows or keys were lost to an error, so a name that is not found is no news */
    Index index;
};

typedef struct Settings Settings;

typedef struct {
    const char *name;
    const char *folder;
    const char *prefix; /* "" if there is none */
    int max_bits;
    Budget budget;
    VECTOR(Table *) tables;
    NameMap tables_by_name; /* a creature table's name gives `kinds` */
    Table *with_role[ROLE_COUNT];
    bool is_rule_set;
    VECTOR(Enumeration *) enumerations;
    Settings *settings;
} Pack;

/* These give NULL or NO_INDEX when there is no such thing. */
Table *find_table(const Pack *pack, const char *name);
Column *find_column(const Table *table, const char *name);
Index find_group(const Table *kinds, const char *name);
Index find_row(const Table *table, const char *key);
Index find_row_by_numbers(const Table *table, const int64_t *key);

/* Whether a cell can name a row of this table. */
bool can_be_referred_to(const Table *table);

int compare_keys(const Table *table, Index a, Index b);

/* The row's name if it has one, else its key as written, else its position. */
const char *row_label(Arena *arena, const Table *table, Index row);
Span row_span(const Table *table, Index row);

/* The cell of a column that the table need not have. Its text is NULL where it is none. */
Cell optional_cell(const Table *table, const char *column, Index row);

/* An empty list where the cell is none or the table has no such column. */
const List *list_in(const Table *table, const char *column, Index row);

/* 0 where the cell is none or the table has no such column. */
int64_t number_in(const Table *table, const char *column, Index row);

/* Whether the table has this column with at least one cell filled. */
bool is_used(const Table *table, const char *column);

/* A text key that is called `id`, or is a rule table's, is no column in C: a game need not store it. */
bool is_only_a_key(const Column *column);

/* Whether a list or a set holds this row or enum value. */
bool list_has(const List *list, int64_t member);

/* The creature table that a row of `kinds` came from. 0 in any other table. */
static inline Index group_of(const Table *table, Index row)
{
    Index group = 0;
    while (group + 1 < table->groups.count && row >= table->groups.at[group + 1].first)
        group++;
    return group;
}

/* Every row is in the group NO_INDEX. */
static inline bool is_in_group(const Table *table, Index group, Index row)
{
    return group == NO_INDEX || group_of(table, row) == group;
}

/* The type of a collection's elements, or else the type itself. */
static inline const Type *single_of(const Type *type)
{
    return type->element ? type->element : type;
}

bool is_collection(const Type *type);
bool holds_text(const Type *type);

/* value_text.c: as a cell would write it. */
const char *value_text(Arena *arena, const Type *type, Value value);
const char *entry_text(Arena *arena, const Type *type, const List *list, size_t entry);

static inline Index id_of(const Numbering *numbering, Index member)
{
    return numbering->ids ? numbering->ids[member] : member;
}

/* NO_INDEX for a gap. */
static inline Index member_with(const Numbering *numbering, Index id)
{
    return !numbering->ids ? id : id < numbering->count ? numbering->members[id] : NO_INDEX;
}

/* These take a table or an enumeration, and NULL for the other. The count includes the gaps. */
const Numbering *numbering_of(const Table *table, const Enumeration *enumeration);
size_t id_count(const Table *table, const Enumeration *enumeration);

/* How many ids a row or enum type has. */
size_t domain_size(const Type *type);

/* Offers the name of each row. */
void offer_keys(Nearest *nearest, const Table *table);

/* These add "did you mean" to the latest error, if a name is near. */
bool suggest_table(Context *context, const Pack *pack, const char *name);
bool suggest_column(Context *context, const Table *table, const char *name);

/* These report a name that was not found, with the nearest one. */
void report_no_row(Context *context, Span span, const Table *table, const char *name);
void report_no_value(Context *context, Span span, const Enumeration *enumeration, const char *name);

#endif
