/* Formula trees, each with its text and a rough idea of how large its numbers get. */
#ifndef PROPERTIES_TERMS_H
#define PROPERTIES_TERMS_H

#include "pack.h"

enum { LOOSEST, BINDS_OR, BINDS_AND, BINDS_NOT, BINDS_COMPARE, BINDS_ADD, BINDS_TIMES, BINDS_SIGN, TIGHTEST };

/* What a formula may name. */
typedef struct {
    const RandomPack *pack;
    int creatures;      /* 0, self, or self and target */
    bool may_omit_self; /* as in a stat's formula */
    bool may_roll;
    int rank; /* stats below it can be read */
    const char *names[2];
    const Term *tested; /* by a condition around it; naming it again tries the narrowing of ranges */
    int variable_count;
    const Term *variables[MOST_VARIABLES];
} Surroundings;

/* terms.c */
Term *leaf(Operation operation, int id, double size, const char *text);
const Term *number_term(int64_t value, int64_t scale);
const Term *row_term(TableName table, int row);
Term *combine(Operation operation, const Term *a, const Term *b, const Term *c);
double larger(double a, double b);

/* random_terms.c */
const Term *random_number(const Surroundings *around, int depth);
const Term *random_number_within(const Surroundings *around, int depth, int64_t size);
const Term *random_condition(const Surroundings *around, int depth);
const Term *random_row(const Surroundings *around, TableName table, int depth, bool may_be_none);

const Term *tested_by(const Term *condition);

/* Also makes them the first variables. */
Signature random_parameters(Surroundings *around, int count);

#endif
