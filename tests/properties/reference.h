/* The rules as the docs state them. It keeps only the truth, and works out all else each time it is asked. */
#ifndef PROPERTIES_REFERENCE_H
#define PROPERTIES_REFERENCE_H

#include "driver/protocol.h"
#include "pack.h"

typedef struct {
    int stacks, turns; /* 0 turns: no end */
    bool sits_out;
} Timer;

typedef struct {
    int kind, worn[MOST_ROWS];
    int64_t base[MOST_ROWS], state[MOST_ROWS], meter[MOST_ROWS];
    Timer effect[MOST_ROWS], cooldown[MOST_ROWS];
    bool alive, awaits_verdict;
} Being;

typedef struct {
    const RandomPack *pack;
    Being beings[CREATURES];
    uint16_t random[4];
    const char *outcome;
    const Being *in_own_turn;
    Buffer transcript;
} Game;

/* What one formula or list of steps can name. */
typedef struct {
    Game *game;
    Being *who[2];
    Ratio variables[MOST_VARIABLES];
    bool is_action;
} Scene;

typedef struct {
    int64_t base, formula, gear, effects, raw, total;
} Layers;

typedef struct {
    int64_t low, high;
} Interval;

/* reference_values.c */
int64_t draw_below(Game *game, int64_t count);
int64_t draw_dice(Game *game, Roll roll);
bool draw_chance(Game *game, Ratio chance);
Ratio value_of(const Scene *scene, const Term *term);
void pass_argument(Scene *scene, const Signature *signature, int position, Ratio value);
Layers layers_of(Game *game, Being *being, int stat);
Interval base_limits(const RandomPack *pack, int kind, int stat);
bool meter_applies(const RandomPack *pack, int kind, int meter);
int64_t max_of(Game *game, Being *being, int meter);
int item_in(const RandomPack *pack, const Being *being, int slot);
bool is_wearing(const RandomPack *pack, const Being *being, int item);
bool is_immune(const RandomPack *pack, const Being *being, int effect);
int slot_for(const RandomPack *pack, const Being *being, int item);

/* reference_changes.c: one function for each call of the runtime. Ids are already known to exist. */
void play_spawn(Game *game, Being *being, int kind);
void play_set_kind(Game *game, Being *being, int kind);
Answer play_set_base(Game *game, Being *being, int stat, int64_t value);
void play_meter_add(Game *game, Being *being, int meter, int64_t amount);
int play_next_turn(Game *game, int count, int meter);
Answer play_equip(Game *game, Being *being, int slot, int item); /* NONE takes it off */
Answer play_set_state(Game *game, Being *being, int slot, int64_t value);
Answer play_apply(Game *game, Being *being, int effect);
void play_remove(Game *game, Being *being, int effect);
void play_tick(Game *game, Being *being);

typedef struct {
    Being *self, *targets[CREATURES];
    int action, target_count;
    const int64_t *arguments;
} Attempt;

Answer why_not(Game *game, const Attempt *attempt);
Answer play_action(Game *game, const Attempt *attempt);

#endif
