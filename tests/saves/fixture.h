/* Reads version_1.hex, and makes saves by the documented format with no help from the runtime. Include the
 * pack's header first. */
#ifndef STATC_TEST_FIXTURE_H
#define STATC_TEST_FIXTURE_H

#include "support.h"

#include <stdlib.h>

typedef struct {
    uint8_t at[512];
    size_t length;
} Bytes;

static sc_world world;

static inline Bytes fixture(void)
{
    Bytes bytes = {0};
    const char *text = read_file(SOURCE_FOLDER "/tests/saves/version_1.hex");
    for (char *end; *(text += strspn(text, " \r\n")); text = end)
        if (*text == '#')
            end = strchr(text, '\n');
        else
            bytes.at[bytes.length++] = (uint8_t)strtol(text, &end, 16);
    return bytes;
}

/* Makes the length and the checksum right. */
static inline void seal(Bytes *bytes)
{
    unsigned crc = 0xFFFF;
    for (size_t i = 0; i < 2; i++) {
        bytes->at[1 + i] = (uint8_t)(bytes->length >> 8 * i);
        bytes->at[3 + i] = (uint8_t)~bytes->at[1 + i];
    }
    for (size_t bit = 0; bit < (bytes->length - 2) * 8; bit++)
        crc = crc << 1 ^ ((crc >> 15 ^ (unsigned)bytes->at[bit / 8] >> (7 - bit % 8)) & 1 ? 0x1021 : 0);
    bytes->at[bytes->length - 2] = (uint8_t)crc;
    bytes->at[bytes->length - 1] = (uint8_t)(crc >> 8);
}

static inline void add_record(Bytes *bytes, unsigned tag, const char *key, uint64_t number)
{
    bytes->length -= 2;
    bytes->at[bytes->length++] = (uint8_t)tag;
    for (int i = 0; i < 4; i++)
        bytes->at[bytes->length++] = (uint8_t)(sc_key_hash(key) >> 8 * i);
    do
        bytes->at[bytes->length++] = (uint8_t)(number > 127 ? number | 128 : number);
    while (number >>= 7);
    bytes->length += 2;
    seal(bytes);
}

/* From a block of exactly this size, so that the sanitizer sees a read past its end. */
static inline sc_status load(sc_creature *c, const Bytes *bytes)
{
    sc_creature before;
    uint8_t *exact = memcpy(malloc(bytes->length + !bytes->length), bytes->at, bytes->length);
    memcpy(&before, c, sizeof before);
    sc_status status = sc_load(&world, c, exact, bytes->length);
    free(exact);
    if (status != SC_OK)
        assert_memory_equal(c, &before, sizeof before);
    return status;
}

#endif
