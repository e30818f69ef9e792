/* Made by statc from the pack `attributes`. Edit the tables, not this file. */
#ifndef SC_PACK_ATTRIBUTES_FORMULAS_H
#define SC_PACK_ATTRIBUTES_FORMULAS_H

#include "statc.h"

#include "attributes_outcomes.h"

int formula_modifier(int score, int step);
outcome_id formula_resolution(const sc_creature *performer, int defense, int roll);
int formula_might_factor_x100(const sc_creature *who);

#endif
