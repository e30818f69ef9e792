/* The lab's commands, and what they keep from one line to the next. */
#ifndef STATC_LAB_SESSION_H
#define STATC_LAB_SESSION_H

#include "lab/fight.h"
#include "lab/line.h"
#include "lab/sheet.h"

typedef struct {
    const char *name;
    sc_creature *body;
} Actor;

typedef VECTOR(Figure) Figures;

typedef struct {
    Arena arena;
    const Game *game;
    const char *pack_path;
    sc_world world;
    uint32_t seed;
    VECTOR(Actor) actors;
    NameMap actors_by_name;

    Arena answer_arena;
    Figures answer;         /* of the latest question, for `expect` */
    size_t latest_question; /* where its line starts in the script, plus one; 0 if there is none */

    size_t check_count, failure_count;
    bool is_check_file; /* only refusals and failures are printed */
    bool has_quit;
} Session;

/* The one thing that `sweep` varies: a parameter, or a stat or meter of a creature. */
typedef struct {
    Cell creature, name;
    Fraction value;
    Span range;
    bool was_used;
} Variation;

/* One command as it is read and run. */
typedef struct {
    Session *session;
    const Game *game;
    Context *context;
    Arena *arena;
    Line line;
    Buffer out;
    Figures figures;
    bool is_sparse;        /* most of its figures are 0, and say nothing */
    bool has_failed_check; /* its error is no mistake, so a script goes on */
    Variation *variation;
    Progress *progress;
} Order;

/* session.c */
void start_session(Session *session, const Game *game, const char *pack_path);
void end_session(Session *session);

/* Runs the line that starts at `start` in a script. False if it has a mistake. */
bool run_line(Session *session, const Source *script, size_t start);

/* The same for every line from there on, until one has a mistake. */
bool run_lines(Session *session, const Source *script, size_t start);
bool run_script(Session *session, const char *path);

/* Reads and runs the question that `sweep` repeats. */
void run_swept_question(Order *order);

Figures copy_figures(Arena *arena, const Figures *figures);
void print_problems(Context *context);

/* actors.c */
void keep_actor(Session *session, const char *name, const sc_creature *body);

/* A creature that was spawned. Its body is NULL after an error. */
Actor take_actor(Order *order);

/* A copy of one, or a new one of a kind, as `sweep` wants it. */
Actor take_subject(Order *order);

/* A stat's base, a meter, or the state of what a slot holds. Reports a value out of range. */
void set_value(Order *order, sc_world *world, Actor actor, Cell name, int64_t value, Span value_span);

/* Carries the creatures over to edited tables, and says what they lost. */
void move_session(Session *session, const Game *game);

/* changes.c */
void describe_changes(Strings *changes, Arena *arena, const Game *game, const sc_creature *before,
                      Actor after);
const char *describe_effect(Arena *arena, const Game *game, const sc_creature *creature, Index effect);
void print_refusal(Order *order, sc_status status);

/* arguments.c: `name=value`, for the parameters of some actions. */
typedef struct {
    Cell name;
    Line value; /* about to read it */
    bool was_used;
} Argument;

typedef VECTOR(Argument) Arguments;

bool take_argument(Order *order, Arguments *arguments);

/* With no `named_at`, a parameter that is not given keeps its value. */
void fill_arguments(Order *order, Arguments *arguments, Choice *choice, Span named_at);
void report_unused_arguments(Order *order, const Arguments *arguments, const Tactics *choices);

/* False after an error. */
bool check_target(Order *order, Index action, size_t target_count, Span named_at);

uint64_t take_samples(Line *line);

/* play.c */
void order_spawn(Order *order);
void order_equip(Order *order);
void order_remove(Order *order);
void order_apply(Order *order);
void order_set(Order *order);
void order_tick(Order *order);
void order_act(Order *order);
void order_seed(Order *order);

/* show.c */
void order_show(Order *order);
void order_explain(Order *order);

/* odds.c */
void order_odds(Order *order);

/* fight_orders.c */
void order_fight(Order *order);
void order_matchups(Order *order);

/* Reads the rest of the line as the rules of a fight between these two, and holds it. */
void hold_fight(Order *order, Actor first, Actor second);

/* sweep.c */
void order_sweep(Order *order);

/* checks.c */
void order_expect(Order *order);
void order_check(Order *order);

/* Runs the pack's .lab files, each in a session of its own. True if all their checks pass. */
bool run_check_files(Context *context, const Game *game, const char *pack_path);

#endif
