/* Brings grids into the one shape that later stages know: a row for each thing. Each is false after an error.
 */
#ifndef STATC_RESHAPE_H
#define STATC_RESHAPE_H

#include "read/grid.h"

/* The first column becomes the header. */
bool transpose_grid(Context *context, Grid *grid);

/* Makes a row of each cell: the label of its row, the label of its column, and the cell. */
bool unfold_matrix(Context *context, Grid *grid, const Cell names[3]);

/* The rows of several grids, with columns matched by name. A cell that its own grid had no column for has no
 * place. */
bool join_grids(Context *context, const Grid *parts, size_t count, Grid *whole);

#endif
