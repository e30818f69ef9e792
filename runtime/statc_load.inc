/* statc runtime: loads a save. It is read twice, first with no creature, so that a refusal changes nothing
 * and needs no second creature on the stack. */

typedef struct {
    /* By sc_table, where its records begin and end. Those of slots count as those of items. */
    const uint8_t *first[SC_ACTIONS + 1], *end[SC_ACTIONS + 1];
    const uint8_t *at; /* NULL between tables */

    /* The latest record. */
    sc_table table;
    uint32_t key;
    sc_row id; /* SC_NO_ROW if the pack has no such key */
    sc_difference number;

    sc_creature *c; /* NULL on the first reading, which is the one that counts losses */
    sc_world silent;
    sc_loss *losses;
    size_t room, count;
} sc_reader;

#define SC_NO_ROW ((sc_row)-1)

#define SC_TABLE_OF(tag) ((uint8_t)((tag) & ~SC_NEGATIVE))
#define SC_GROUP_OF(table) ((table) == SC_SLOTS ? (uint8_t)SC_ITEMS : (table))

static uint16_t sc_read_pair(const uint8_t *in)
{
    return (uint16_t)((unsigned)in[1] << 8 | in[0]);
}

/* False unless the bytes are whole records, and just one is a kind. */
static int sc_find_records(sc_reader *reader, SC_REGISTER const uint8_t *at, const uint8_t *end)
{
    uint8_t table;
    for (table = 0; table <= SC_ACTIONS; table++)
        reader->first[table] = reader->end[table] = NULL;
    while (at != end) {
        table = SC_TABLE_OF(*at);
        if (end - at <= SC_RECORD_HEAD || table > SC_ACTIONS ||
            (table == SC_KINDS && reader->first[SC_KINDS]))
            return 0;
        table = SC_GROUP_OF(table);
        if (!reader->first[table])
            reader->first[table] = at;
        for (at += SC_RECORD_HEAD; *at++ & 0x80;)
            if (at == end)
                return 0;
        reader->end[table] = at;
    }
    reader->at = NULL;
    return reader->first[SC_KINDS] != NULL;
}

static sc_row sc_row_for(sc_table table, uint32_t hash)
{
    SC_REGISTER const SC_ROM sc_key *key = sc_keys[table].at;
    sc_row left = sc_keys[table].count;
#ifdef SC_NEAREST_KEY
    sc_row sorted = sc_keys[table].sorted;
    if (sorted) {
        const SC_ROM sc_key *nearest = SC_NEAREST_KEY(key, sorted, hash);
        if (nearest->hash == hash)
            return nearest->id;
        key += sorted;
        left = (sc_row)(left - sorted);
    }
#endif
    for (; left; left--, key++)
        if (key->hash == hash)
            return key->id;
    return SC_NO_ROW;
}

/* Moves to the table's next record. After the last it gives 0, and is ready for any table. */
static int sc_next_record(sc_reader *reader, sc_table table)
{
    SC_REGISTER const uint8_t *at = reader->at ? reader->at : reader->first[table];
    const uint8_t *record;
    sc_magnitude size;
    do {
        if (at == reader->end[table]) {
            reader->at = NULL;
            return 0;
        }
        record = at;
        for (at += SC_RECORD_HEAD; *at & 0x80;)
            at++;
        size = *at++;
    } while (SC_GROUP_OF(SC_TABLE_OF(*record)) != (uint8_t)table);
    reader->at = at;
    /* A number too large for this pack reads as the largest. */
    for (at--; at != record + SC_RECORD_HEAD; at--)
        size = size >> (sizeof size * 8 - 7) ? (sc_magnitude)-1 : size << 7 | (at[-1] & 0x7FU);
    reader->number.size = size;
    reader->number.negative = *record >= SC_NEGATIVE;
    reader->table = (sc_table)SC_TABLE_OF(*record);
    reader->key = (uint32_t)sc_read_pair(record + 3) << 16 | sc_read_pair(record + 1);
    reader->id = sc_row_for(reader->table, reader->key);
    return 1;
}

static void sc_lose(sc_reader *reader, sc_table table, uint32_t key)
{
    if (reader->c)
        return;
    if (reader->count < reader->room) {
        reader->losses[reader->count].table = table;
        reader->losses[reader->count].key = key;
    }
    reader->count++;
}

/* The same, but passing over the rows that are gone. */
static int sc_next_row(sc_reader *reader, sc_table table)
{
    while (sc_next_record(reader, table)) {
        if (reader->id != SC_NO_ROW)
            return 1;
        sc_lose(reader, table, reader->key);
    }
    return 0;
}

#if SC_HAS_GEAR
static void sc_load_slot(sc_reader *reader, sc_item_id *gear, sc_slot_id slot, sc_item_id item)
{
    sc_creature *c = reader->c;
    gear[slot] = item;
    if (!c)
        return;
    sc_change_gear(&reader->silent, c, slot, item);
#if SC_HAS_STATE
    sc_put_state(c, slot,
                 sc_hold(sc_shifted(sc_state(c, slot), &reader->number), SC_LOWEST_STATE, SC_HIGHEST_STATE));
#endif
}

/* An item's record comes before its slot's. First each item goes back where it was; then those that could not
 * look for a free slot. `home` marks, by position in the save, the slots that took their item. */
static void sc_load_gear(sc_reader *reader)
{
    sc_item_id gear[SC_SLOT_COUNT], item;
    const uint8_t *home[SC_SLOT_COUNT];
    uint32_t item_key = 0;
    sc_slot_id slot;
    uint8_t moving, gone, displaced = 0;
    for (slot = 0; slot < SC_SLOT_COUNT; slot++) {
        gear[slot] = SC_NO_ITEM;
        home[slot] = NULL;
    }
    for (moving = 0; moving <= displaced; moving++) {
        item = SC_NO_ITEM;
        gone = 0;
        while (sc_next_record(reader, SC_ITEMS)) {
            if (!moving && reader->id == SC_NO_ROW)
                sc_lose(reader, reader->table, reader->key);
            if (reader->table == SC_ITEMS) {
                gone = reader->id == SC_NO_ROW;
                item = gone ? SC_NO_ITEM : (sc_item_id)reader->id;
                item_key = reader->key;
                continue;
            }
            slot = (sc_slot_id)(reader->id == SC_NO_ROW ? SC_NO_SLOT : reader->id);
            if (!moving && !gone && slot != SC_NO_SLOT && !home[slot] &&
                (item == SC_NO_ITEM || sc_can_wear(gear, slot, item) == SC_OK)) {
                home[slot] = reader->at;
                sc_load_slot(reader, gear, slot, item);
            } else if (moving && item != SC_NO_ITEM && (slot == SC_NO_SLOT || home[slot] != reader->at)) {
                slot = sc_choose_slot(gear, item);
                if (sc_can_wear(gear, slot, item) == SC_OK && gear[slot] == SC_NO_ITEM)
                    sc_load_slot(reader, gear, slot, item);
                else
                    sc_lose(reader, SC_ITEMS, item_key);
            } else if (item != SC_NO_ITEM) {
                displaced = 1;
            }
            item = SC_NO_ITEM;
            gone = 0;
        }
    }
}
#else
static void sc_load_gear(sc_reader *reader)
{
    while (sc_next_record(reader, SC_ITEMS))
        sc_lose(reader, reader->table, reader->key);
}
#endif

#if SC_HAS_EFFECTS
static void sc_load_effect(sc_reader *reader)
{
    sc_creature *c = reader->c;
    sc_effect_id effect = (sc_effect_id)reader->id;
    sc_place place = sc_place_of(c, effect);
    uint8_t turns = (uint8_t)reader->number.size;
    if (SC_HOLDS(c, place, effect) || sc_immune(c, effect))
        return;
    /* An effect that had no end may have been given one. */
    if (!turns)
        turns = sc_usual_turns(effect);
#if SC_MOST_TURNS < 255
    if (turns > SC_MOST_TURNS)
        turns = SC_MOST_TURNS;
#endif
    SC_INSERT(c, place, effect, turns);
    sc_count_stack(c, effect, 0);
#if SC_HAS_STEPS
    if (reader->number.size >> SC_SAVED_FRESH & 1)
        SC_FRESHEN(c, place);
#endif
#if SC_STACK_BITS
    for (turns = (uint8_t)(reader->number.size >> SC_SAVED_STACKS); turns > 1; turns--)
        sc_add_stack(c, place, effect);
#endif
#ifdef SC_EFFECT_IMMUNE
    sc_shed_effects(&reader->silent, c);
#endif
}
#endif

static void sc_load_timers(sc_reader *reader)
{
    size_t count = 0;
    while (sc_next_row(reader, SC_EFFECTS)) {
        if (++count > SC_MAX_EFFECTS)
            sc_lose(reader, SC_EFFECTS, reader->key);
#if SC_HAS_EFFECTS
        else if (reader->c)
            sc_load_effect(reader);
#endif
    }
    while (sc_next_row(reader, SC_ACTIONS)) {
#if SC_HAS_COOLDOWNS
        unsigned most = SC_ACTION_COOLDOWN(reader->id) * 2U + (unsigned)(reader->number.size & 1);
        if (reader->c)
            sc_put_cooldown(reader->c, (sc_action_id)reader->id,
                            reader->number.size < most ? (unsigned)reader->number.size : most);
#endif
    }
}

/* One meter's max may depend on another meter, so they are filled in the pack's order. */
static void sc_load_meters(sc_reader *reader)
{
#if SC_HAS_METERS
    if (reader->c) {
        sc_value values[SC_METER_COUNT];
        sc_meter_id meter;
        uint8_t i;
        for (meter = 0; meter < SC_METER_COUNT; meter++)
            values[meter] = sc_meter_start(meter);
        while (sc_next_row(reader, SC_METERS))
            values[reader->id] = sc_hold(sc_shifted(0, &reader->number), 0, SC_METER_TOP);
        for (i = 0; i < SC_METERS_IN_ORDER; i++) {
            meter = sc_meter_order[i];
            sc_fill_meter(&reader->silent, reader->c, meter,
                          sc_hold(values[meter], 0, sc_meter_max(reader->c, meter)));
        }
        return;
    }
#endif
    while (sc_next_row(reader, SC_METERS))
        continue;
}

/* False if there is no kind to load. */
static int sc_read_creature(sc_reader *reader)
{
    while (sc_next_row(reader, SC_KINDS))
        if (reader->c)
            sc_begin_creature(&reader->silent, reader->c, (sc_kind_id)reader->id);
    if (reader->count && !reader->c)
        return 0;
    while (sc_next_row(reader, SC_STATS))
        if (reader->c)
            sc_rebase(reader->c, (sc_stat_id)reader->id, &reader->number);
    sc_load_gear(reader);
    sc_load_timers(reader);
    sc_load_meters(reader);
    return 1;
}

static sc_status sc_restore(sc_reader *reader, sc_creature *c, const uint8_t *in, size_t size, int in_part)
{
    size_t length = size < SC_HEADER_BYTES ? 0 : sc_read_pair(in + 1);
    const uint8_t *end;
    reader->count = 0;
    if (length < SC_HEADER_BYTES + SC_CHECKSUM_BYTES || length > size ||
        (length ^ sc_read_pair(in + 3)) != 0xFFFFU)
        return SC_CORRUPT;
    end = in + length - SC_CHECKSUM_BYTES;
    if (sc_checksum(in, length - SC_CHECKSUM_BYTES) != sc_read_pair(end))
        return SC_CORRUPT;
    if (in[0] != SC_SAVE_VERSION)
        return in[0] ? SC_NEWER : SC_CORRUPT;
    if (!sc_find_records(reader, in + SC_HEADER_BYTES, end))
        return SC_CORRUPT;
    reader->c = NULL;
    if (!sc_read_creature(reader) || (reader->count && !in_part))
        return SC_MISSING;
    reader->c = c;
    sc_read_creature(reader);
    sc_judge(&reader->silent, c);
    return SC_OK;
}

sc_status sc_load(sc_world *w, sc_creature *c, const uint8_t *in, size_t size)
{
    sc_reader reader;
    reader.room = 0;
    (void)w;
    return sc_restore(&reader, c, in, size, 0);
}

sc_status sc_salvage(sc_world *w, sc_creature *c, const uint8_t *in, size_t size, sc_loss *losses,
                     size_t room, size_t *count)
{
    sc_reader reader;
    sc_status status;
    reader.losses = losses;
    reader.room = room;
    status = sc_restore(&reader, c, in, size, 1);
    *count = status == SC_CORRUPT ? 0 : reader.count;
    (void)w;
    return status;
}
