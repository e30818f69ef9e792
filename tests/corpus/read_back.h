#ifndef STATC_READ_BACK_H
#define STATC_READ_BACK_H

#include "support.h"

/* A scratch folder whose pack, pack/, has links to the files that match a pattern within the corpus. */
const char *pack_of_links(const char *pattern);

/* Builds the pack of one CSV file, and compares each cell as a C program reads it with the file's own. */
void assert_cells_reach_c(const char *folder, const char *csv, bool has_header);

#endif
