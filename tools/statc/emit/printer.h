/* Prints the integer form as C that gives the same result whether `int` has 16 bits or 32. */
#ifndef STATC_PRINTER_H
#define STATC_PRINTER_H

#include "emit/emitter.h"

/* The types that arithmetic is done in. C_INT and C_UNSIGNED are counted on for 16 bits only. */
typedef enum { C_INT, C_UNSIGNED, C_INT32, C_INT64 } CType;

typedef enum {
    BINDS_CHOICE,
    BINDS_OR,
    BINDS_AND,
    BINDS_COMPARISON,
    BINDS_SHIFT,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_UNARY
} Precedence;

typedef struct {
    Range range;
    const char *text;
    const char *uncast; /* the same value before its last cast, if it has one */
    Precedence precedence;
    CType type;
    bool is_literal;
    bool may_be_unsigned; /* cc65 makes all arithmetic on a uint8_t unsigned: the bits are right, the sign is
                             not */
} Printed;

typedef struct {
    Emitter *emitter;
    Arena *arena;
    const Function *function;
    const Script *script; /* NULL if the function is not one */
    const char **names;   /* of the locals */
    bool *mentioned;
    bool uses_world, uses_args;
    Buffer *ahead; /* takes the functions that a script calls */
} Printer;

/* c_types.c */
CType type_for(Range range);
CType signed_type_for(Range range);
const char *type_name(CType type);
Printed literal(Arena *arena, Wide value, CType type);
Printed stored(Arena *arena, const char *text, const Storage *storage, Range range);
Printed cast(Arena *arena, Printed value, CType type);
const char *binding(Arena *arena, Printed value, Precedence least);

/* Makes a negative value safe to compare or to widen. */
Printed with_true_sign(Arena *arena, Printed value);

/* Casts only where C's own conversion to this type would be wrong or be warned of. */
Printed converted(Arena *arena, Printed value, CType type);

/* print_expression.c */
Printed print_expression(Printer *printer, const Ir *ir);
const char *print_as(Printer *printer, const Ir *ir, CType type);
const char *local_name(Printer *printer, const Local *local);

/* print_arithmetic.c */
Printed print_arithmetic(Printer *printer, const Ir *ir);
Printed print_logic(Printer *printer, const Ir *ir);

/* print_function.c */
Printer start_printer(Emitter *emitter, const Function *function);
const char *value_type_name(Emitter *emitter, ValueType type, Range range);
const char *parameter_list(Printer *printer, size_t first);

/* Prints from the opening brace to the closing one. Print `ending` first, so that what it reads counts as
 * used. `others` names parameters that the integer form does not know, and that may be unused. */
void put_body(Printer *printer, const char *ending, const char *const *others, Buffer *out);

/* What keys and the game's functions take. */
static inline CType widest_type(const Emitter *emitter)
{
    return emitter->pack->max_bits == 64 ? C_INT64 : C_INT32;
}

static inline CType value_type(const Emitter *emitter)
{
    return signed_type_for(emitter->program->values);
}

#endif
