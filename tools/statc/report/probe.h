/* Evaluates a formula exactly while one or two of its inputs move and the others are held. */
#ifndef STATC_REPORT_PROBE_H
#define STATC_REPORT_PROBE_H

#include "report/sections.h"
#include "rules/evaluate.h"

/* The creatures that formulas are tried on. A data pack has none. */
typedef struct {
    const Program *program;
    VECTOR(Spawned *) creatures;
} Cast;

/* One input. Its value is a scaled number, a row, an enum value, or a position in the cast. */
typedef struct {
    const Variable *parameter;
    IrKind reading; /* what is read of a creature; IR_LOCAL for the parameter itself */
    Index index;
    Wide value;
} Dial;

typedef struct {
    Creatures creatures;
    Arena *arena;
    const Cast *cast;
    const Formula *formula;
    VECTOR(Dial) dials; /* the parameters, then the numbers that are read of creatures */
    bool is_listening;  /* a number that is read becomes a dial */
    const Dial *moved;  /* a reading that takes the place of what its creature has */
} Probe;

Cast gather_cast(Arena *arena, const Program *program, size_t most);

/* Holds each input at an ordinary value. False if one has no values at all. */
bool start_probe(Probe *probe, Arena *arena, const Cast *cast, const Formula *formula);

/* The result is none where the formula has no value. */
Result run_probe(Probe *probe);

/* Whether its values are names, which have no order. */
bool is_choice(const Dial *dial);

/* The values that are worth showing. */
Sample dial_values(const Probe *probe, const Dial *dial, size_t most);

/* `distance`, `target.luck` or `raw(evasion)`. */
const char *dial_name(const Probe *probe, const Dial *dial);
const char *dial_text(const Probe *probe, const Dial *dial, Wide value);

#endif
