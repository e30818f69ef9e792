/* The limits on input, each well above real use. docs/tables.md lists them. */
#ifndef STATC_INPUT_LIMITS_H
#define STATC_INPUT_LIMITS_H

enum {
    /* Places are 32 bits, and decoding can triple a file. */
    MOST_PACK_MEBIBYTES = 1024,
    MOST_ROWS = 4000000,
    MOST_COLUMNS = 4096,
    /* Short rows of a ragged table still take a full row of memory. */
    MOST_CELLS = 100000000,
    MOST_CELL_BYTES = 1024 * 1024,
    /* Values are kept in 64 bits. */
    MOST_DECIMALS = 18,
    /* Every row holds a bit for each possible member. */
    MOST_SET_MEMBERS = 4096,
    /* Formulas are walked by recursion. */
    MOST_FORMULA_DEPTH = 500,
    /* Calls are expanded in place, so a few rows could otherwise ask for billions of terms. */
    MOST_FORMULA_TERMS = 20000,
    /* The order of recalculation takes time by the square of the stats. */
    MOST_STATS = 2000,
    /* A creature counts its slots and meters in bytes. */
    MOST_SLOTS = 250,
    MOST_METERS = 250,
};

#endif
