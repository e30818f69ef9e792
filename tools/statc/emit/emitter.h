/* What the files of the emit stage share. Every name that a game can see is fixed before anything is printed.
 */
#ifndef STATC_EMITTER_H
#define STATC_EMITTER_H

#include "emit/c_names.h"
#include "emit/c_text.h"
#include "emit/emit.h"
#include "emit/targets.h"
#include "emit/timers.h"
#include "schema/ids.h"

/* Data is counted as it is printed. */
typedef struct {
    uint64_t bits;
} Tally;

static inline void count_bytes(Tally *tally, size_t bytes)
{
    tally->bits += (uint64_t)bytes * 8;
}

/* What a table stores beside its columns. */
typedef enum { EXTRA_KEYS, EXTRA_LOOKUPS, EXTRA_TOOLTIPS, EXTRA_PADDING, EXTRA_COUNT } Extra;

/* A string literal, which may share its room with another. */
typedef struct {
    const char *text;
    size_t length, sequence;
    Tally *tally;
} Literal;

/* The ids of a table's rows, or of an enum's values. */
typedef struct {
    const char *stem; /* `enemy` */
    const char *type, *count, *none;
    const char **members;   /* NULL if rows have only numbers */
    const char *key, *keys; /* an accessor, and the array behind it if it has one of its own */
    const char *exists;     /* only under a lock */
    const Numbering *numbering;
    size_t size, used; /* with and without the gaps; `members` is by position, and has none */
    const Table *home; /* whose header declares them */
} IdNames;

static inline bool has_gaps(const IdNames *ids)
{
    return ids->size > ids->used;
}

typedef struct {
    const char *field, *accessor; /* NULL if the column is not in the C */
    const char *cell, *flag_cell; /* what the accessors read, with `$0` for the row */
    const char *flag;             /* the field that tells none from 0, if one is needed */
    const char *is_filled;        /* `enemy_has_speed` */
    const char *search;           /* `_has` of a set, `_get` of a map */
    const char *value_type;       /* the name given to dice or to symbols */
    const char *entry_type;       /* of a map */
    const char *find_by, *next_by, *index;
    Tally tally;
} ColumnNames;

typedef struct {
    const Column *column;
    bool is_flag;
    const char *label; /* what comes before its value in a row */
} Field;

/* An array of structs, or of the values of one field. */
typedef struct {
    const char *name, *type; /* a column has a type of its own only if it holds lists */
    VECTOR(Field) fields;    /* widest first, so that there is no padding between them */
    bool is_column;
} Array;

/* A column's place in a packed row. Its value is stored as a distance from `low`. */
typedef struct {
    const Column *column;
    const char *reader, *flag_reader;
    Wide low;
    size_t offset, width;
    bool zero_is_none;
} PackedField;

/* Rows are laid end to end, and a line holds as many as make whole bytes. */
typedef struct {
    const char *name;
    VECTOR(PackedField) fields;
    size_t row_bits, rows_per_line;
} PackedRows;

typedef struct {
    IdNames ids;
    const char *header, *rows_header;
    const char *terminator; /* of a charmap */
    Array rows, texts;      /* the runtime reads the rows of a rule table, so its texts are kept apart */
    VECTOR(Array) arrays;   /* those that its layout uses */
    PackedRows packed;
    Tally extras[EXTRA_COUNT];
    ColumnNames *columns;
    const char *find, *find_name, *key_order, *name_order, *tooltip, *tooltips, *pick;
    bool is_wanted; /* rule tables that become code are printed as data only if something needs that */
} TableNames;

/* The runtime's optional parts that printed code has called. */
typedef enum {
    NEEDS_PUT_METER,
    NEEDS_HARM,
    NEEDS_PUT_BASE,
    NEEDS_OUTCOME,
    NEEDS_GEAR_BONUS,
    NEED_COUNT
} Need;

typedef struct {
    const char *name, *field;
} BonusNames;

typedef struct {
    bool meters, vitals, gear, defaults, state, effects, actions;
} Features;

typedef struct {
    Arena *arena;
    Context *context;
    const Program *program;
    const Rules *rules;
    const Pack *pack;
    Features has;
    bool is_split;

    const Target *target; /* these serve only to measure */
    bool is_measuring, packs_all;
    VECTOR(Literal) literals;
    size_t creature_bytes;

    Namespace names, files;
    TableNames *tables;
    IdNames *enums; /* one that no column uses has no type */
    const char **formulas, **actions, **outcomes, **stat_fields;
    const char **cooldowns; /* each action's place among a creature's cooldowns, if it has one */
    BonusNames *bonuses;
    Indexes bonus_order; /* by stat, so that moving a row does not move them */

    bool *mentioned; /* the tables whose ids the header being printed has used */
    bool needs[NEED_COUNT];
    Buffer helpers; /* static functions and macros, printed when first used */
    NameMap helper_keys;
    Strings helper_names;
    NameMap printed_helpers; /* in the C file being printed */
} Emitter;

/* emit.c */
Emitter new_emitter(Context *context, const Program *program);
Output print_pack(Emitter *emitter);

/* naming.c */
void name_everything(Emitter *emitter);
const char *claim_file(Emitter *emitter, const char *stem, const char *ending);
const char *own_name(Emitter *emitter, const char *pattern, const char *user_name);
const IdNames *ids_of(Emitter *emitter, const Table *table, const Enumeration *enumeration);
const char *member_text(Emitter *emitter, const IdNames *ids, Index member);
const char *row_text(Emitter *emitter, Role role, Index row);

/* Gives the name of a helper. True if this is its first use in this file, so that the caller must print it.
 */
bool is_new_helper(Emitter *emitter, const char *wish, const char **name);

static inline TableNames *names_of(const Emitter *emitter, const Table *table)
{
    return &emitter->tables[table->index];
}

static inline ColumnNames *column_names(const Emitter *emitter, const Column *column)
{
    return &names_of(emitter, column->table)->columns[column->index];
}

/* fields.c: how each type is stored. */
enum { SET_WORD_BITS = 32 };

#define TEXT_TYPE "const SC_ROM char *"

void plan_fields(Emitter *emitter, const Table *table);
bool is_emitted(const Column *column);
bool is_inline_list(const Type *type);
size_t set_words(const Type *type);
const Storage *storage_of(const Type *type);
const char *single_type(Emitter *emitter, const Column *column, const Type *type);
const char *entry_type(Emitter *emitter, const Column *column);
const char *declare(Arena *arena, const char *type, const char *name);
const char *declare_const(Arena *arena, const char *type, const char *name);
const char *declare_field(Emitter *emitter, const Field *field, const char *name);
const char *declare_array(Emitter *emitter, const Table *table, const Array *array);
Extent field_extent(const Emitter *emitter, const Field *field);
Extent entry_extent(const Emitter *emitter, const Type *type);

/* Keys are characters in place, in this many bytes each. 0 where they are too long for that. */
size_t key_width(const IdNames *ids, const Enumeration *enumeration);
const char *declare_keys(Emitter *emitter, const IdNames *ids, const Enumeration *enumeration);

/* table_packed.c. `pack_column` is false for a column that has to stay an array. */
bool pack_column(Emitter *emitter, const Column *column);
void close_packed_row(Emitter *emitter, const Table *table);
void put_packed_readers(Emitter *emitter, const Table *table, bool define, Buffer *out);

/* table_header.c, table_rows.c and table_values.c */
void put_table_ids(Emitter *emitter, const Table *table, Buffer *out);
void put_table_declarations(Emitter *emitter, const Table *table, Buffer *out);
const LateText *late_rows(Emitter *emitter, const Table *table);
const char *none_text(Emitter *emitter, const Type *type);

/* table_code.c and formulas.c. With `define` false these print only the declarations. */
void put_table_functions(Emitter *emitter, const Table *table, bool define, Buffer *out);
void put_formulas(Emitter *emitter, bool define, Buffer *out);
void put_draws(Emitter *emitter, const Table *table, bool define, Buffer *out);

/* table_code.c. The first is NULL where the rows are in the order of their keys. */
const Index *key_order(Arena *arena, const Table *table);
const char *key_text(Emitter *emitter, const Table *table);
const char *key_parameter_type(Emitter *emitter, const Column *column);
const char *lookup_helper(Emitter *emitter, const Column *column);

/* locked_ids.c. A row or an enum value is stored as its id, so that is what the C sorts by. */
int64_t stored_number(const Type *type, Value value);
const Index *in_stored_order(Arena *arena, const Columns *by, const Index *rows, size_t count);
const List *entries_in_stored_order(Arena *arena, const Type *type, const List *list);
void put_exists_functions(const Emitter *emitter, const Table *table, bool define, Buffer *out);

/* Expressions for how many rows there are, and for the id of the row at a position in its table. */
const char *count_without_gaps(Arena *arena, const IdNames *ids);
const char *id_at_position(Emitter *emitter, const Table *table, const char *position);

/* save_keys.c: the rule tables whose keys a save can hold. */
bool is_saved(const Table *table);
bool is_found_by_hash(const Table *table);
const char *nearest_key_helper(Emitter *emitter);
void check_save_keys(Context *context, const Table *table);
size_t save_key_count(const Emitter *emitter, const Table *table);
Extent save_key_extent(const Emitter *emitter);
void put_key_type(Emitter *emitter, Buffer *out);
void put_save_keys(Emitter *emitter, Buffer *out);

/* features.c: what the pack switches on in the runtime. */
Features features_of(const Rules *rules);
bool can_run(const Emitter *emitter, const Script *script);
size_t count_triggers(const Emitter *emitter, Role role, Trigger on);
bool has_trigger(const Emitter *emitter, Trigger on);
bool has_immunity(const Emitter *emitter);
bool uses_mods(const Emitter *emitter);

void put_switches(Emitter *emitter, Buffer *out);

/* rules_header.c */
void put_rules_header(Emitter *emitter, Buffer *out);
const char *argument_type(Emitter *emitter, const Expr *argument);
bool is_stored(const Emitter *emitter, Index bonus);
const Storage *bonus_storage(const Emitter *emitter, Index bonus);
const Storage *stat_storage(const Emitter *emitter);
Range mod_amounts(const Rules *rules);
size_t largest_save(const Program *program);

/* hooks.c and action_code.c */
void put_hooks(Emitter *emitter, Buffer *out);

/* The function through which steps change a meter. Its first use prints it. One that `harms` runs `hurt`
 * steps. */
const char *meter_setter(Emitter *emitter, Index meter, bool harms, Buffer *out);
void put_action_declarations(Emitter *emitter, Buffer *out);
void put_scripts(Emitter *emitter, Buffer *out);

/* trigger_code.c: the names of a row's steps, by trigger. */
typedef const char *ScriptNames[TRIGGER_COUNT];

/* Items with `turn`, `hurt` or `death` steps. A creature counts those that it wears. */
bool has_watching_items(const Emitter *emitter);
void put_trigger_tests(Emitter *emitter, Buffer *out);
void put_triggers(Emitter *emitter, ScriptNames *effects, ScriptNames *items, Buffer *out);

/* c_types.c: a number in an expression. */
const char *literal_text(Arena *arena, Wide value);

/* stat_code.c */
void put_stat_code(Emitter *emitter, Buffer *out);
bool has_byte_bonuses(const Emitter *emitter);
void put_base_limits(Emitter *emitter, Buffer *out);
void put_explanations(Emitter *emitter, Buffer *out);

/* An expression that picks one of the texts by the group of the creature `c`. */
const char *by_group(Emitter *emitter, const char *const *texts);

/* The statements that follow a change, or NULL if nothing reads what changed. */
const char *refresh_text(Emitter *emitter, InputKind kind, Index index);
bool has_readers(const Emitter *emitter, InputKind kind);

/* switches.c: a function whose body is one switch. A case with no body takes `otherwise`. */
typedef struct {
    const char *signature, *subject, *otherwise;
    const char *const *labels;
    const char **bodies;
    size_t count;
} Switch;

Switch switch_on(Emitter *emitter, Role role, const char *signature, const char *subject,
                 const char *otherwise);
void put_switch(Emitter *emitter, const Switch *choice, Buffer *out);

/* A function with no comment in its body. Marks the parameters that the body does not use. */
void put_plain_function(Emitter *emitter, const char *signature, const char *body, Buffer *out);

#endif
