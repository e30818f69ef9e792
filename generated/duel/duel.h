/* Made by statc from the pack `duel`. Edit the tables, not this file. */
#ifndef SC_PACK_DUEL_H
#define SC_PACK_DUEL_H

#include "statc.h"
#if SC_VERSION != 1
#error "This pack needs the runtime of the statc that made it: build it with --with-runtime."
#endif

#ifdef __cplusplus
extern "C" {
#endif

#include "duel_actions.h"
#include "duel_formulas.h"
#include "duel_meters.h"
#include "duel_stats.h"
#include "duel_kinds.h"
#include "duel_rules.h"

#ifdef __cplusplus
}
#endif

#endif
