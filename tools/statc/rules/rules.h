/* The rules stage: formulas, stats and steps, checked against the tables. */
#ifndef STATC_RULES_H
#define STATC_RULES_H

#include "rules/expr.h"

typedef VECTOR(Index) Indexes;

/* A running sum of the modifiers that act on one stat in one way, under one condition. */
typedef struct {
    Fraction factor; /* of a multiplier, whose sum counts how often it applies */
    Index stat;
    ModKind kind;
    const Expr *when;
    const char *source; /* the first item or effect with this `when` */
} Bonus;

/* A stat as one creature table has it. */
typedef struct {
    bool has_min, has_max, has_column;
    int64_t min, max;
    int64_t lowest_base, highest_base; /* what a base may be set to */
} StatLimits;

typedef struct {
    const char *name;
    Span span;
    Cell source;
    const Expr *formula;
    const Column *column;  /* of `kinds` */
    StatLimits *limits;    /* for each group */
    Indexes bonuses;       /* flat, then percent, then multipliers from the smallest */
    int64_t percent_scale; /* percent sums count in steps of 1 / this */
    bool broken, in_cycle;
} Stat;

typedef struct {
    const char *name;
    Span span;
    Index max_stat; /* NO_INDEX if the max is the number `max` */
    int64_t max, start;
    bool starts_full, vital, broken;
} Meter;

/* Something of a creature that a stat can read. */
typedef enum { INPUT_STAT, INPUT_METER, INPUT_BASE, INPUT_SLOT, INPUT_EFFECT, INPUT_KINDS } InputKind;

typedef struct Input Input;
typedef VECTOR(Input *) Inputs;
struct Input {
    InputKind kind;
    Index index;
    Inputs reads;   /* of a stat; of a meter, its max */
    Inputs readers; /* the stats that read it */
    size_t rank;    /* a stat or a meter ranks after all that it reads */
};

#define TRIGGERS(X)        \
    X(ON_USE, "use")       \
    X(ON_EACH, "each")     \
    X(ON_TURN, "turn")     \
    X(ON_APPLY, "apply")   \
    X(ON_EXPIRE, "expire") \
    X(ON_HURT, "hurt")     \
    X(ON_DEATH, "death")

typedef enum { TRIGGERS(FIRST_OF) TRIGGER_COUNT } Trigger;

typedef enum { DO_SET, DO_ADD, DO_SUBTRACT, DO_LET, DO_APPLY, DO_REMOVE, DO_CALL, DO_STOP } StatementKind;

/* C that the game provides. */
typedef struct {
    Cell name;
    Exprs arguments; /* of its first call */
} GameFunction;

typedef struct {
    StatementKind kind;
    Span span;
    const Expr *subject; /* a meter, base or state to change; the creature of `apply` and `remove` */
    const Expr *value;   /* the amount, the effect, or the row that gives the outcome */
    const Expr *turns;
    const Variable *variable;
    Index function;
    Exprs arguments;
    Index outcome; /* of `stop word`; 0 is none */
} Statement;

typedef struct {
    Cell written_if, written_do;
    const Expr *condition;
    VECTOR(Statement) statements;
    Index row; /* in `steps` */
} Step;

/* The steps of one action, effect or item for one `on`. */
typedef struct {
    const Table *table;
    Index row;
    Trigger on;
    Variables variables; /* self; then target and the parameters, or target and amount */
    VECTOR(Step) steps;
    bool broken;
} Script;

typedef struct {
    Variables variables; /* self, target and the parameters */
    const Expr *requirement;
    Cell written_requirement;
    bool broken;
} Action;

/* A table's weighted draw. The formula's first parameter is the row. */
typedef struct {
    const Table *table;
    const Formula *weight;
} Draw;

typedef struct {
    const Pack *pack;
    Formula *formulas; /* each of these has one entry for each row of its table */
    Stat *stats;
    Meter *meters;
    Action *actions;
    size_t formula_count, stat_count, meter_count, action_count;
    bool playable; /* a rule set whose rule tables could all be read */

    Variable *self; /* whose stats a stat's formula and a `when` read */
    VECTOR(Bonus) bonuses;
    Input *inputs[INPUT_KINDS];
    Inputs order; /* stats and meters, by rank */
    size_t max_effects;

    VECTOR(Script *) scripts;
    Script **script_index[ROLE_COUNT]; /* by row and trigger */
    Cells outcomes;                    /* the first is `none` */
    NameMap outcomes_by_name;
    VECTOR(GameFunction) game_functions;
    VECTOR(Draw) draws;
    const char **tooltips[ROLE_COUNT]; /* of actions, items and effects */
} Rules;

Rules *check_rules(Context *context, const Pack *pack);

/* Compiles a command's expression. With a table, its columns are those of `*row`. NULL after an error. */
Expr *check_query(Context *context, const Rules *rules, Cell text, const Table *table, const Variable **row);

static inline const Table *rule_table(const Rules *rules, Role role)
{
    return rules->pack->with_role[role];
}

const Table *input_table(const Rules *rules, InputKind kind);
size_t input_count(const Rules *rules, InputKind kind);

/* What a mod adds to its bonus. */
int64_t mod_amount(const Rules *rules, const Mod *mod);

bool slot_accepts(const Rules *rules, Index slot, Index item);

/* Where `sc_equip` puts an item, given what each slot holds, if a free slot accepts it. Else NO_INDEX. */
Index free_slot_for(const Rules *rules, const Index *worn, Index item);

bool meter_applies(const Rules *rules, const Meter *meter, Index group);

/* How many of an effect can be on a creature at once. */
int64_t most_stacks(const Rules *rules, Index effect);

const char *trigger_name(Trigger on);
bool ends_with_stop(const Step *step);

/* NULL if the row has no steps for this. */
const Script *find_script(const Rules *rules, Role role, Index row, Trigger on);

/* Visits every expression of a script. */
void walk_script(Visitor *visitor, const Script *script);

/* Marks the rows or enum values that an expression can give. */
void mark_possible_rows(const Expr *expr, bool *possible);

#endif
