/* MinGW has no iconv. This one converts only to UTF-8, which is all that the compiler asks. */
#ifndef STATC_ICONV_H
#define STATC_ICONV_H

#include <stddef.h>
#include <stdint.h>

/* The number of a Windows code page, or -1. */
typedef intptr_t iconv_t;

iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t page, char **in, size_t *in_left, char **out, size_t *out_left);
int iconv_close(iconv_t page);

#endif
