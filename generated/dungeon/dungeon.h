/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_H
#define SC_PACK_DUNGEON_H

#include "statc.h"
#if SC_VERSION != 1
#error "This pack needs the runtime of the statc that made it: build it with --with-runtime."
#endif

/* On AVR, SC_ROM and SC_TEXT keep data in flash, and SC_ANY points into flash or RAM. */
#ifndef SC_ROM
#if defined(__FLASH) && !defined(__STRICT_ANSI__)
#define SC_ROM __flash
#define SC_ANY __memx
#define SC_TEXT(text) (__extension__(const __flash char[]){text})
/* With a plain `*`, avr-gcc 5 can overwrite the address before it has read from RAM. */
#define SC_ANY_CHAR(at) (__builtin_avr_flash_segment(at) < 0 ? *(const char *)(unsigned)(__uint24)(at) \
                                                             : *(const __flash char *)(unsigned)(__uint24)(at))
#else
#define SC_ROM
#define SC_ANY
#define SC_TEXT(text) text
#define SC_ANY_CHAR(at) (*(at))
#endif
/* Unlike a plain string, this is dropped by the linker along with the array that points to it. */
#if defined(__GNUC__) && !defined(__cplusplus)
#define SC_OWN_TEXT(text) (__extension__(const SC_ROM char[]){text})
#else
#define SC_OWN_TEXT(text) text
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

#include "dungeon_actions.h"
#include "dungeon_effects.h"
#include "dungeon_elements.h"
#include "dungeon_floors.h"
#include "dungeon_formulas.h"
#include "dungeon_items.h"
#include "dungeon_loot.h"
#include "dungeon_meters.h"
#include "dungeon_slots.h"
#include "dungeon_stats.h"
#include "dungeon_kinds.h"
#include "dungeon_rules.h"

#ifdef __cplusplus
}
#endif

#endif
