/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_FORMULAS_H
#define SC_PACK_DUNGEON_FORMULAS_H

#include "statc.h"

#include "dungeon_elements.h"

int formula_exposure_x10(const sc_creature *target, element_id element);

#endif
