/* statc runtime: the part that is the same for every pack. A game includes its pack's header, not this one.
 */
#ifndef STATC_H
#define STATC_H

#include <stddef.h>
#include <stdint.h>

/* Generated code refuses a runtime with another number. */
#define SC_VERSION 1

/* cc65 reaches a struct several times faster through a pointer in its zero page. */
#ifdef __CC65__
#define SC_REGISTER register
#else
#define SC_REGISTER
#endif

/* These keep a function out of its callers, so that their usual path needs no stack frame. */
#ifdef __GNUC__
#define SC_APART __attribute__((noinline))
#define SC_SELDOM __attribute__((noinline, cold))
#else
#define SC_APART
#define SC_SELDOM
#endif

/* Under -Os, gcc copies small functions into their callers even where that makes Thumb code larger. */
#ifdef __OPTIMIZE_SIZE__
#define SC_SHARED SC_APART
#else
#define SC_SHARED
#endif

/* For a function that shrinks to a few instructions once its caller's ids are known. */
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define SC_SPECIALISES 1
#define SC_INLINE static __inline__ __attribute__((always_inline))
#else
#define SC_SPECIALISES 0
#define SC_INLINE static
#endif

#if SC_SPECIALISES && __GNUC__ >= 8
#define SC_UNROLLED _Pragma("GCC unroll 64")
#else
#define SC_UNROLLED
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* A call that does not give SC_OK has changed nothing. */
typedef enum {
    SC_OK,
    SC_INVALID,
    SC_OUT_OF_RANGE,
    SC_UNIQUE,
    SC_IMMUNE,
    SC_FULL,
    SC_DEAD,
    SC_COOLDOWN,
    SC_REQUIREMENT,
    SC_BUSY,
    SC_CORRUPT,
    SC_NEWER,
    SC_MISSING
} sc_status;

/* The values of an effect's `stacking`. Any other is the most stacks. */
enum { SC_STACKING_EXTEND = -1, SC_STACKING_IGNORE, SC_STACKING_REFRESH };

typedef struct sc_creature sc_creature;
typedef struct sc_world sc_world;

typedef enum {
    SC_EVENT_ACTION,
    SC_EVENT_METER,   /* `amount` is the change */
    SC_EVENT_APPLIED, /* `amount` is the stacks */
    SC_EVENT_GONE,
    SC_EVENT_OUTCOME,
    SC_EVENT_DEATH
} sc_event_kind;

typedef struct {
    sc_event_kind kind;
    unsigned id; /* the action, meter, effect or outcome */
    const sc_creature *creature;
    int32_t amount;
} sc_event;

struct sc_world {
    uint16_t random[4];

    /* Optional. It may read creatures, and must not change them. */
    void (*on_event)(sc_world *w, const sc_event *event);
    void *user;

    /* The rest is the runtime's own. */
    const void *actor; /* whose action or `turn` steps are running; the world itself during other steps */
    const sc_creature *hurting; /* whose `hurt` steps are running */
    const sc_creature *dying;   /* whose `death` steps are */
    unsigned outcome;
    uint8_t silent; /* no steps run in a world that only builds a creature */
};

void sc_world_init(sc_world *w, uint32_t seed);

/* From 0 to below - 1. Each call that ends in 16 draws as its twin does, and is cheaper on small CPUs. */
uint32_t sc_rand(sc_world *w, uint32_t below);
unsigned sc_rand16(sc_world *w, uint16_t below);

int sc_chance(sc_world *w, int32_t times, int32_t out_of);
int sc_chance16(sc_world *w, int times, int out_of);

/* For generated code: one or more dice of two or more sides, numbered from 0. The mask is the least 2^n - 1
 * that is sides - 1 or more. */
unsigned sc_dice(sc_world *w, uint8_t count, uint8_t sides, uint8_t mask);

/* For generated code: sc_chance16 for constants that leave the result open. The C compiler works out the
 * chance's first 16 binary digits, and what is left of it. The lab, which must see every draw, defines
 * SC_CALL_DICE. */
#ifdef SC_CALL_DICE
#define SC_CHANCE sc_chance16
#else
#define SC_CHANCE(w, times, out_of) \
    sc_is_below(w, (uint16_t)((times)*65536UL / (out_of)), (int)((times)*65536UL % (out_of)), (int)(out_of))
#endif
int sc_is_below(sc_world *w, uint16_t digits, int rest, int out_of);
uint16_t sc_next_bits(sc_world *w);

/* The sum must fit in 32 bits. */
int32_t sc_roll(sc_world *w, uint16_t count, uint16_t sides, int32_t bonus);

#if SC_SPECIALISES && !defined(SC_CALL_DICE)
#define SC_DRAW extern __inline__ __attribute__((gnu_inline))
#include "statc_dice.inc"
#endif

#ifdef __cplusplus
}
#endif

#endif
