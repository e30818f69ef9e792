#include "iconv.h"

#include "base/text.h"

#include <ctype.h>
#include <windows.h>

/* Windows numbers the first four but does not convert them. The fifth is statc's own number. */
enum { UTF_16LE = 1200, UTF_16BE, UTF_32LE = 12000, UTF_32BE, SHIFT_JIS = 100932, WINDOWS_JIS = 932 };
enum { LONGEST_CHARACTER = 4, ISO_8859 = 28590 };

/* Only pages that read as they do in GNU's iconv are here, so that the same tables give the same C. */
iconv_t iconv_open(const char *to, const char *from)
{
    static const struct {
        const char *name;
        iconv_t page;
    } pages[] = {{"utf8", CP_UTF8},
                 {"utf16le", UTF_16LE},
                 {"utf16be", UTF_16BE},
                 {"utf32le", UTF_32LE},
                 {"utf32be", UTF_32BE},
                 {"shiftjis", SHIFT_JIS},
                 {"sjis", SHIFT_JIS},
                 {"cp932", WINDOWS_JIS},
                 {"gbk", 936},
                 {"cp936", 936},
                 {"cp949", 949},
                 {"cp437", 437},
                 {"cp850", 850},
                 {"cp866", 866},
                 {"koi8r", 20866},
                 {"latin1", ISO_8859 + 1},
                 {"iso88591", ISO_8859 + 1},
                 {"iso88592", ISO_8859 + 2},
                 {"iso885915", ISO_8859 + 15},
                 {"cp1250", 1250},
                 {"cp1251", 1251},
                 {"cp1252", 1252},
                 {"cp1254", 1254},
                 {"cp1256", 1256},
                 {"cp1257", 1257},
                 {"cp874", 874}};
    char name[32] = "";
    size_t length = 0;
    if (_strnicmp(from, "windows", strlen("windows")) == 0) {
        from += strlen("windows");
        length = strlen(strcpy(name, "cp"));
    }
    for (; *from && length + 1 < sizeof name; from++)
        if (*from != '-' && *from != '_')
            name[length++] = (char)tolower((unsigned char)*from);
    for (size_t i = 0; i < COUNT_OF(pages) && same_text(to, "UTF-8"); i++)
        if (same_text(name, pages[i].name))
            return pages[i].page;
    return -1;
}

static uint32_t read_number(const char *bytes, int size, bool big_endian)
{
    uint32_t number = 0;
    for (int i = 0; i < size; i++)
        number = number << 8 | (unsigned char)bytes[big_endian ? i : size - 1 - i];
    return number;
}

/* Where the standard and Microsoft's page disagree. */
static WCHAR standard_jis(WCHAR unit, const char *bytes, int length)
{
    static const uint16_t pairs[][2] = {{0x5C, 0xA5},     {0x7E, 0x203E}, {0x8160, 0x301C}, {0x8161, 0x2016},
                                        {0x817C, 0x2212}, {0x8191, 0xA2}, {0x8192, 0xA3},   {0x81CA, 0xAC}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (read_number(bytes, length, true) == pairs[i][0])
            return pairs[i][1];
    return unit;
}

/* The number of UTF-16 units that these bytes are, or 0. */
static int to_units(iconv_t page, const char *bytes, int length, WCHAR units[2])
{
    if (page == UTF_16LE || page == UTF_16BE) {
        for (int at = 0; at + 2 <= length; at += 2)
            units[at / 2] = (WCHAR)read_number(bytes + at, 2, page == UTF_16BE);
        return length / 2;
    }
    if (page == UTF_32LE || page == UTF_32BE) {
        uint32_t code = length == 4 ? read_number(bytes, 4, page == UTF_32BE) : UINT32_MAX;
        units[0] = (WCHAR)(code > 0xFFFF ? 0xD7C0 + (code >> 10) : code);
        units[1] = (WCHAR)(0xDC00 + code % 0x400);
        return code > 0x10FFFF ? 0 : code > 0xFFFF ? 2 : 1;
    }
    int count = MultiByteToWideChar(page == SHIFT_JIS ? WINDOWS_JIS : (UINT)page, MB_ERR_INVALID_CHARS, bytes,
                                    length, units, 2);
    if (count && page == SHIFT_JIS)
        units[0] = standard_jis(units[0], bytes, length);
    /* Windows reads a byte that its own pages leave unused as a control character. */
    return count && page < ISO_8859 && units[0] >= 0x80 && units[0] < 0xA0 ? 0 : count;
}

/* One character at a time, since Windows does not say where a longer text went wrong. */
size_t iconv(iconv_t page, char **in, size_t *in_left, char **out, size_t *out_left)
{
    for (size_t length = 1; *in_left; length++) {
        if (length > LONGEST_CHARACTER || length > *in_left || !*out_left)
            return (size_t)-1;
        WCHAR units[2];
        int count = to_units(page, *in, (int)length, units), room = (int)min(*out_left, LONGEST_CHARACTER);
        size_t written =
            (size_t)WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, count, *out, room, NULL, NULL);
        if (written) {
            *in += length;
            *in_left -= length;
            *out += written;
            *out_left -= written;
            length = 0;
        }
    }
    return 0;
}

int iconv_close(iconv_t page)
{
    (void)page;
    return 0;
}
