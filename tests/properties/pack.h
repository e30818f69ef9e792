/* A random pack, as the generator makes it and the reference reads it. */
#ifndef PROPERTIES_PACK_H
#define PROPERTIES_PACK_H

#include "exact.h"
#include "support.h"

enum { MOST_ROWS = 17, MOST_PARAMETERS = 3, MOST_VARIABLES = 16, MOST_PARTS = 4, GROUPS = 3, NONE = -1 };

typedef uint32_t RowSet;

static inline bool has(RowSet set, int row)
{
    return row != NONE && (set >> row & 1);
}

typedef enum { NUMBERS = NONE, MOVES, LEVELS, ITEMS, KINDS, ELEMENTS, EFFECTS, TABLES } TableName;
enum { DATA_TABLES = ELEMENTS };

/* Every table before ELEMENTS has these columns. The power of LEVELS ascends. */
typedef enum { POWER, BONUS, RATE, HEAVY, ELEMENT, INFLICTS, TAGS, DAMAGE, COLUMNS } ColumnName;

typedef struct {
    int count, sides, bonus;
} Roll;

typedef struct {
    bool filled[COLUMNS];
    int64_t cell[COLUMNS]; /* RATE in hundredths, TAGS as a RowSet */
    Roll damage;
} DataRow;

typedef enum { SELF, TARGET } Who;

// clang-format off
typedef enum {
    CONSTANT, VARIABLE, STAT, RAW, BASE, METER, STATE, STACKS, WEARS, KIND, SLOT, CELL, CHART, LOOKUP, CALL,
    NEGATE, ADD, SUBTRACT, MULTIPLY, DIVIDE, RAISE, MOD, MIN, MAX, CLAMP, ABS, ISQRT, FLOOR, CEIL, ROUND, TRUNC,
    LESS, AT_MOST, MORE, AT_LEAST, EQUAL, UNEQUAL, AND, OR, NOT, IN, IF, DICE, ROLL, CHANCE
} Operation;
// clang-format on

/* A row's value is its position, or NONE; a condition's is 0 or 1. */
typedef struct Term Term;
struct Term {
    Operation operation;
    const Term *part[MOST_PARTS];
    Ratio value;
    int id; /* of the variable, stat, meter, slot, column or function */
    Who who[2];
    TableName table, source; /* of the row that it gives, and of the cell that it reads */
    Roll dice;

    const char *text;
    int binding;           /* how tightly the text holds together */
    double size, fineness; /* rough bounds of the value and of its denominator */
    double widest;         /* and of any integer on the way */
    bool may_recur;        /* it may have no finite decimal form */
};

typedef struct {
    TableName table;
    int64_t low, high, scale; /* the ends are multiplied by the scale */
} Parameter;

typedef struct {
    int count;
    Parameter at[MOST_PARAMETERS];
} Signature;

typedef struct {
    int creatures;
    Signature parameters;
    const Term *body;
} Function;

typedef struct {
    bool given;
    int64_t value;
} Bound;

typedef struct {
    const Term *formula;
    Bound min[GROUPS + 1], max[GROUPS + 1]; /* the last is for tables without their own */
    bool has_column[GROUPS];
    int rank; /* it reads only stats of lower rank */
    double size, raw_size, base_size;
} StatRow;

enum { START_FULL = -1 };

typedef struct {
    int max_stat; /* or NONE */
    int64_t max, start;
    bool vital;
} MeterRow;

typedef enum { FLAT, PERCENT, MULTIPLIER } Layer;

typedef struct {
    int stat;
    Layer layer;
    int64_t amount; /* in thousandths, unless flat */
} Change;

typedef enum { ASSIGN, INCREASE, DECREASE, LET, APPLY, REMOVE, NOTE, STOP } Verb;

typedef struct {
    Verb verb;
    Who who;
    Operation place; /* METER, BASE or STATE */
    int id;          /* of the place, variable or outcome */
    const Term *amount, *row;
    const char *text;
} Order;

typedef struct {
    const Term *condition;
    int count;
    Order orders[MOST_PARTS];
} StepRow;

typedef struct {
    int count;
    StepRow rows[MOST_PARTS];
} StepList;

typedef enum { ON_TURN, ON_APPLY, ON_EXPIRE, ON_HURT, ON_DEATH, MOMENTS } Moment;

/* What items and effects have in common. */
typedef struct {
    int change_count;
    Change changes[MOST_PARTS];
    const Term *when;
    RowSet immune;
    StepList steps[MOMENTS];
} Bearer;

typedef struct {
    Bearer bearer;
    int slot; /* the first slot that accepts it, or NONE */
    bool unique;
    int64_t state;
} ItemRow;

typedef struct {
    int accepts, fallback;
} SlotRow;

typedef enum { REFRESH, IGNORE, EXTEND, STACK } Restacking;

typedef struct {
    Bearer bearer;
    int turns, most_stacks;
    Restacking stacking;
    RowSet cancels;
} EffectRow;

typedef struct {
    int group;
    int64_t base[MOST_ROWS];
    RowSet immune, effects;
    int gear_count, gear[MOST_ROWS];
} KindRow;

typedef struct {
    Signature parameters;
    const Term *requires;
    int cooldown;
    bool names_target, needs_target; /* between the two, statc may or may not find that it never looks */
    StepList use, each;
} ActionRow;

typedef struct {
    bool is_rule_set, is_wide, has_state, declares_state, has_notes, orders_steps;
    int max_effects; /* 0: no limit */
    int64_t state_low, state_high;
    int rows[TABLES], stat_count, meter_count, slot_count, action_count, function_count;
    bool group_has_data[GROUPS];
    DataRow data[DATA_TABLES][MOST_ROWS];
    Bound chart[MOST_ROWS][MOST_ROWS]; /* in hundredths */
    int64_t chart_default;
    StatRow stats[MOST_ROWS];
    MeterRow meters[MOST_ROWS];
    SlotRow slots[MOST_ROWS];
    ItemRow items[MOST_ROWS];
    EffectRow effects[MOST_ROWS];
    KindRow kinds[MOST_ROWS];
    ActionRow actions[MOST_ROWS];
    Function functions[MOST_ROWS];
} RandomPack;

static inline Bound bound_for(const Bound bounds[GROUPS + 1], int group)
{
    return bounds[group].given ? bounds[group] : bounds[GROUPS];
}

/* random_pack.c */
const RandomPack *random_pack(bool is_rule_set);
int random_stat(const RandomPack *pack); /* often the max of a meter */

/* random_steps.c */
void add_random_steps(RandomPack *pack);

/* pack_files.c */
extern const char *const table_names[TABLES], *const column_names[COLUMNS];
const char *row_key(TableName table, int row);
const char *decimal_text(int64_t value, int64_t scale);
void write_pack(const RandomPack *pack, const char *folder);

#endif
