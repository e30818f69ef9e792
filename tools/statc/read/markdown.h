/* Finds the tables among the prose of a Markdown page. */
#ifndef STATC_MARKDOWN_H
#define STATC_MARKDOWN_H

#include "read/grid.h"

/* Gives READ_OK and the header line of the table that the options ask for. */
ReadResult find_markdown_table(Context *context, const Source *source, const ReadOptions *options,
                               const char **header);

/* Reports rows that a gap has cut off from the table that ends at `end`. */
bool check_markdown_end(Context *context, const Source *source, const char *end);

#endif
