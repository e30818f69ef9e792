/* Packs that both of the report's tests use. Those that are written go to `folder`/pack. */
#ifndef STATC_TEST_REPORT_PACKS_H
#define STATC_TEST_REPORT_PACKS_H

#include "support.h"

#define CAVE SOURCE_FOLDER "/tests/report/cave"

/* Text that looks like HTML, JSON or the page's template, and numbers that a double cannot hold. */
void write_awkward_pack(const char *folder);

/* One hero, and enemies e0, e1... whose max_hp is their number times 7, modulo 101, plus 1. */
void write_crowded_pack(const char *folder, int enemy_count);

/* Writes `folder`/report.html, with the lab's cache in that folder too. */
Run run_report_in(const char *folder, const char *pack, const char *compiler);

#endif
