/* Finds where a table starts in its file, and what separates its cells. */
#ifndef STATC_HEADER_H
#define STATC_HEADER_H

#include "read/grid.h"
#include "read/record.h"

/* The start of the header's line (of the first row's, if the header is declared), having set the splitter's
 * separator. NULL after an error. */
const char *find_header(Context *context, Splitter *splitter, Format file_format, const ReadOptions *options);

#endif
