/* A pack as one web page: the files of page/, and the JSON from which their scripts draw everything. */
#ifndef STATC_REPORT_H
#define STATC_REPORT_H

#include "lower/program.h"

/* The pack has no errors. Warns if the matchups cannot be played. */
const char *report_page(Context *context, const Program *program);

#endif
