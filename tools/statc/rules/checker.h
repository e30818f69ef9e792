/* What the files of the rules stage share. A NULL tree means that an error has been reported. */
#ifndef STATC_CHECKER_H
#define STATC_CHECKER_H

#include "rules/rules.h"
#include "rules/syntax.h"

/* A mistake that runs down a column is shown for this many rows, and then counted. */
enum { MOST_ALIKE_SHOWN = 5 };

typedef struct {
    Context *context;
    Rules *rules;
    const Pack *pack;
    bool *formula_started;
    Indexes formula_path; /* the formulas being checked, each called by the one before */
    int nesting;
    NameMap lost; /* names whose `let` had an error, so that their uses are no news */
    NameMap game_functions_by_name;
    VECTOR(ValueType) outcome_types; /* whose members are all outcomes already */
    VECTOR(const Variable *) lets;   /* of every script so far */
} Checker;

typedef struct {
    Checker *checker;
    Context *context;
    Variables variables;
    const Variable *self; /* whose stats a bare name reads */
    const Variable *row;  /* whose columns a bare name reads */
    bool may_roll;
} Scope;

/* check.c. `hint` says what a bare word would be a row or a value of; it may be NULL. */
Scope new_scope(Checker *checker);
Variable *add_variable(Scope *scope, Cell name, ValueType type);
Expr *new_expr(const Scope *scope, ExprKind kind, ValueType type, Span span);
Expr *with_parts(const Scope *scope, Expr *expr, Expr *const *parts, size_t count);
Expr *make_expr(const Scope *scope, ExprKind kind, Sort sort, Span span, Expr *first, Expr *second);
Expr *number_expr(const Scope *scope, Fraction number, Span span);
Expr *check_syntax(Scope *scope, const Syntax *syntax, const ValueType *hint);
Expr *check_as(Scope *scope, const Syntax *syntax, ValueType wanted);
Expr *check_number(Scope *scope, const Syntax *syntax);
Expr *check_number_cell(Scope *scope, Cell cell);

/* Any number can stand as a condition, so these differ from the two above only in their messages. */
Expr *check_condition(Scope *scope, const Syntax *syntax);
Expr *check_condition_cell(Scope *scope, Cell cell);

/* Reports a value of the wrong type, and gives NULL for it. */
Expr *require_type(const Scope *scope, Expr *expr, ValueType wanted);

/* Checks two things that must have one type, letting either tell what a bare word in the other means. */
bool check_pair(Scope *scope, const Syntax *left, const Syntax *right, const ValueType *hint, Expr *pair[2]);

/* Adds to the error about a roll outside of steps. */
void help_with_roll(const Scope *scope);

/* check_names.c. `require_` reports a name that is not found. */
const Table *require_table(const Scope *scope, Cell name);
const Column *require_column(const Scope *scope, const Table *table, Cell name);
const Variable *find_variable(const Scope *scope, const char *name);
Expr *check_name(Scope *scope, const Syntax *syntax, const ValueType *hint);
Expr *check_field(Scope *scope, const Syntax *syntax);
Expr *check_index(Scope *scope, const Syntax *syntax);

/* Whether this is a word that means nothing until a hint says what it is a row or a value of. */
bool needs_hint(const Scope *scope, const Syntax *syntax);

/* check_calls.c */
Expr *check_call(Scope *scope, const Syntax *call, const ValueType *hint);
bool is_built_in_function(const char *name);

/* rules.c: parts of messages. A path reads `a -> b -> last`. */
const char *path_text(Arena *arena, const Strings *names, const char *last);
void offer_rows(const Context *context, const Table *table, Nearest *nearest);
void note_more_alike(Context *context, size_t count);

/* formulas.c */
const Formula *checked_formula(Checker *checker, Index row, Span used_at);
bool check_parameters(Scope *scope, Cell written, bool creatures_allowed);
void check_formulas(Checker *checker);
void check_table_settings(Checker *checker);

/* computed_columns.c */
void compute_columns(Checker *checker);

/* statements.c */
bool check_statements(Scope *scope, Step *step);
void mark_lets_lost(Checker *checker, Cell statements);
Index find_or_add_outcome(Checker *checker, Cell name);

/* slips.c. `warn_of_turned_sign` takes the parser at a statement's `=`. */
void warn_of_dashed_range(const Scope *scope, const Syntax *difference);
void warn_of_bare_percent(const Scope *scope, const Expr *count, const Syntax *written, const Expr *percent);
void warn_of_turned_sign(const Scope *scope, const Parser *parser, const Expr *subject);
void warn_of_total_as_base(const Scope *scope, const Statement *statement);

/* stats.c, sources.c, order.c, steps.c, trigger_loops.c and tooltips.c */
void check_stats(Checker *checker);
void check_sources(Checker *checker);
void order_stats(Checker *checker);
void check_actions_and_steps(Checker *checker);
void check_trigger_loops(Checker *checker);
void write_tooltips(Checker *checker);

#endif
