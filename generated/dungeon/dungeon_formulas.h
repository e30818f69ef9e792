/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_FORMULAS_H
#define SC_PACK_DUNGEON_FORMULAS_H

#include "statc.h"

#include "dungeon_elements.h"
#include "dungeon_loot.h"

int formula_exposure_x10(const sc_creature *target, element_id element);
int formula_ambush(const sc_creature *foe, const sc_creature *hero);
int formula_loot_weight(loot_id drop, const sc_creature *finder, int depth);

#endif
