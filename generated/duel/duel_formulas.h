/* Made by statc from the pack `duel`. Edit the tables, not this file. */
#ifndef SC_PACK_DUEL_FORMULAS_H
#define SC_PACK_DUEL_FORMULAS_H

#include "statc.h"

int formula_initiative_x100(const sc_creature *attacker, const sc_creature *target);
int formula_hit_chance_x1000(const sc_creature *attacker, const sc_creature *target, int distance);
int formula_death_chance_x100(const sc_creature *target);
int formula_wound_chance_x100(const sc_creature *target);

#endif
