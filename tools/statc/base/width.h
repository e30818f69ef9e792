/* How wide a character is in a terminal. wcwidth would depend on the locale, and Windows has none. */
#ifndef STATC_WIDTH_H
#define STATC_WIDTH_H

#include <stdint.h>

/* 0, 1 or 2. */
int columns_taken(uint32_t code);

#endif
