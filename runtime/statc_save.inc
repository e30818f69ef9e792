/* statc runtime: saves. A save is a frame around records, each a tag, the hash of a key and a number. */

enum { SC_SAVE_VERSION = 1, SC_HEADER_BYTES = 5, SC_CHECKSUM_BYTES = 2, SC_RECORD_HEAD = 5 };

/* A record's tag is its sc_table, with this added if its number is negative. */
enum { SC_NEGATIVE = 0x80 };

/* An effect's number holds its turns, and more from these bits on. */
enum { SC_SAVED_STACKS = 8, SC_SAVED_FRESH = 16 };

uint32_t sc_key_hash(const SC_ANY char *key)
{
    uint32_t hash = UINT32_C(2166136261);
    char letter;
    for (; (letter = SC_ANY_CHAR(key)) != 0; key++) {
        if (letter >= 'A' && letter <= 'Z')
            letter = (char)(letter - 'A' + 'a');
        if (letter != ' ' && letter != '_' && letter != '-')
            hash = (hash ^ (uint8_t)letter) * UINT32_C(16777619);
    }
    return hash;
}

/* CRC-16/CCITT-FALSE, a byte at a time with no table. */
static uint16_t sc_checksum(const uint8_t *bytes, size_t count)
{
    uint16_t crc = 0xFFFFU;
    for (; count; count--) {
        unsigned top = (unsigned)(crc >> 8 ^ *bytes++);
        top ^= top >> 4;
        crc = (uint16_t)((unsigned)crc << 8 ^ top << 12 ^ top << 5 ^ top);
    }
    return crc;
}

/* With no `out` it only counts. */
typedef struct {
    uint8_t *out;
    size_t length;
} sc_writer;

static void sc_write_pair(uint8_t *out, uint16_t value)
{
    out[0] = (uint8_t)value;
    out[1] = (uint8_t)(value >> 8);
}

static uint32_t sc_hash_of(sc_table table, sc_row id)
{
    SC_REGISTER const SC_ROM sc_key *key = sc_keys[table].at;
#ifdef SC_NEAREST_KEY
    if (sc_keys[table].sorted)
        return sc_key_hash(sc_long_table_key(table, id));
#endif
    while (key->id != id)
        key++;
    return key->hash;
}

static void sc_write_record(sc_writer *writer, sc_table table, sc_row id, sc_wide from, sc_wide to)
{
    uint8_t *out = writer->out;
    size_t length = writer->length;
    sc_difference number;
    sc_measure(from, to, &number);
    if (out) {
        uint32_t hash = sc_hash_of(table, id);
        out[length] = (uint8_t)(number.negative ? (unsigned)table | SC_NEGATIVE : (unsigned)table);
        sc_write_pair(out + length + 1, (uint16_t)hash);
        sc_write_pair(out + length + 3, (uint16_t)(hash >> 16));
    }
    for (length += SC_RECORD_HEAD; number.size > 0x7F; number.size >>= 7, length++)
        if (out)
            out[length] = (uint8_t)(number.size | 0x80);
    if (out)
        out[length] = (uint8_t)number.size;
    writer->length = length + 1;
}

static void sc_write_records(sc_writer *writer, const sc_creature *c)
{
    sc_row id;
#if SC_HAS_EFFECTS
    sc_place walk;
#endif
#if SC_LISTS_COOLDOWNS
    const sc_cooldown_cell *running;
#endif
    sc_write_record(writer, SC_KINDS, c->kind, 0, 0);
    for (id = 0; id < SC_STAT_COUNT; id++)
        if (sc_base(c, (sc_stat_id)id) != sc_row_base(c->kind, (sc_stat_id)id))
            sc_write_record(writer, SC_STATS, id, sc_row_base(c->kind, (sc_stat_id)id),
                            sc_base(c, (sc_stat_id)id));
#if SC_HAS_GEAR
    for (id = 0; id < SC_SLOT_COUNT; id++) {
#if SC_HAS_STATE
        sc_value start = sc_starting_state(c, (sc_slot_id)id);
#endif
        if (c->gear[id] != SC_NO_ITEM)
            sc_write_record(writer, SC_ITEMS, c->gear[id], 0, 0);
#if SC_HAS_STATE
        if (c->gear[id] != SC_NO_ITEM || sc_state(c, id) != start)
            sc_write_record(writer, SC_SLOTS, id, start, sc_state(c, id));
#else
        if (c->gear[id] != SC_NO_ITEM)
            sc_write_record(writer, SC_SLOTS, id, 0, 0);
#endif
    }
#endif
#if SC_HAS_EFFECTS
    for (walk = SC_FIRST(c); SC_IS_MORE(walk); walk = SC_NEXT(walk)) {
        sc_effect_id effect = SC_EFFECT_AT(walk);
        sc_place place = SC_ALONE(walk);
        sc_wide fields =
            (sc_wide)SC_STACKS_AT(c, place, effect) << SC_SAVED_STACKS | sc_turns_at(c, place, effect);
#if SC_HAS_STEPS
        if (SC_IS_FRESH(c, place))
            fields |= (sc_wide)1 << SC_SAVED_FRESH;
#endif
        sc_write_record(writer, SC_EFFECTS, effect, 0, fields);
    }
#endif
#if SC_LISTS_COOLDOWNS
    for (running = c->cooldown; *running; running++)
        sc_write_record(writer, SC_ACTIONS, SC_ACTION_OF(*running), 0,
                        (sc_wide)(*running & SC_COOLDOWN_TIME));
#elif SC_HAS_COOLDOWNS
    for (id = 0; id < SC_ACTION_COUNT; id++)
        if (sc_cooldown_time(c, (sc_action_id)id))
            sc_write_record(writer, SC_ACTIONS, id, 0, (sc_wide)sc_cooldown_time(c, (sc_action_id)id));
#endif
#if SC_HAS_METERS
    for (id = 0; id < SC_METER_COUNT; id++)
        if (sc_meter_applies(c, (sc_meter_id)id))
            sc_write_record(writer, SC_METERS, id, 0, sc_meter(c, id));
#endif
}

size_t sc_save(const sc_creature *c, uint8_t *out, size_t size)
{
    sc_writer writer;
    uint16_t length;
    if (size < SC_SAVE_SIZE) {
        writer.out = NULL;
        writer.length = SC_HEADER_BYTES + SC_CHECKSUM_BYTES;
        sc_write_records(&writer, c);
        if (writer.length > size)
            return 0;
    }
    writer.out = out;
    writer.length = SC_HEADER_BYTES;
    sc_write_records(&writer, c);
    length = (uint16_t)(writer.length + SC_CHECKSUM_BYTES);
    out[0] = SC_SAVE_VERSION;
    /* The length says where the checksum is, so it needs a check of its own. */
    sc_write_pair(out + 1, length);
    sc_write_pair(out + 3, (uint16_t)~length);
    sc_write_pair(out + writer.length, sc_checksum(out, writer.length));
    return length;
}

#include "statc_load.inc"
