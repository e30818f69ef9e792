/* schema.tbl: what a pack declares about itself, its tables and their columns. */
#ifndef STATC_SETTINGS_H
#define STATC_SETTINGS_H

#include "read/grid.h"
#include "schema/model.h"

/* What a setting can be for. One that is FOR_TABLE may also be given for `*`, as their default. */
typedef enum { FOR_PACK = 1, FOR_TABLE = 2, FOR_COLUMN = 4, FOR_ONE_TABLE = 8 } SettingScope;

#define SETTINGS(X)                                           \
    X(SETTING_NAME, "name", FOR_PACK)                         \
    X(SETTING_PREFIX, "prefix", FOR_PACK)                     \
    X(SETTING_REQUIRE, "require", FOR_PACK)                   \
    X(SETTING_MAX_EFFECTS, "max_effects", FOR_PACK)           \
    X(SETTING_MAX_BITS, "max_bits", FOR_PACK)                 \
    X(SETTING_FILE, "file", FOR_ONE_TABLE)                    \
    X(SETTING_ENCODING, "encoding", FOR_TABLE)                \
    X(SETTING_SEPARATOR, "separator", FOR_TABLE | FOR_COLUMN) \
    X(SETTING_DECIMAL_MARK, "decimal_mark", FOR_TABLE)        \
    X(SETTING_QUOTES, "quotes", FOR_TABLE)                    \
    X(SETTING_TRIM, "trim", FOR_TABLE)                        \
    X(SETTING_COMMENT, "comment", FOR_TABLE)                  \
    X(SETTING_HEADER, "header", FOR_TABLE)                    \
    X(SETTING_SKIP, "skip", FOR_TABLE)                        \
    X(SETTING_TRANSPOSED, "transposed", FOR_TABLE)            \
    X(SETTING_MATRIX, "matrix", FOR_TABLE)                    \
    X(SETTING_RAGGED, "ragged", FOR_TABLE)                    \
    X(SETTING_KEY, "key", FOR_TABLE)                          \
    X(SETTING_NAMES, "names", FOR_TABLE)                      \
    X(SETTING_SINGULAR, "singular", FOR_ONE_TABLE)            \
    X(SETTING_ROLE, "role", FOR_TABLE)                        \
    X(SETTING_CHECK, "check", FOR_TABLE)                      \
    X(SETTING_WEIGHT, "weight", FOR_TABLE)                    \
    X(SETTING_LAYOUT, "layout", FOR_TABLE)                    \
    X(SETTING_SECTION, "section", FOR_TABLE)                  \
    X(SETTING_BUDGET, "budget", FOR_TABLE)                    \
    X(SETTING_TARGET, "target", FOR_PACK)                     \
    X(SETTING_LANGUAGE, "language", FOR_PACK)                 \
    X(SETTING_CHARMAP, "charmap", FOR_TABLE | FOR_COLUMN)     \
    X(SETTING_MAX_LENGTH, "max_length", FOR_COLUMN)           \
    X(SETTING_TYPE, "type", FOR_COLUMN)                       \
    X(SETTING_DEFAULT, "default", FOR_COLUMN)                 \
    X(SETTING_RENAME, "rename", FOR_COLUMN)                   \
    X(SETTING_FORMULA, "formula", FOR_COLUMN)                 \
    X(SETTING_INDEX, "index", FOR_COLUMN)                     \
    X(SETTING_NONE, "none", FOR_COLUMN)

typedef enum { SETTINGS(FIRST_OF) SETTING_COUNT } SettingId;

typedef struct {
    SettingId id;
    Cell table, column; /* `column` has no text unless it is for a column */
    Cell value;
    bool used;
} Setting;

struct Settings {
    VECTOR(Setting) all;
    NameMap by_target;
    Fixes fixes;
    bool broken; /* a row was lost, so what follows from its absence is no news */
};

/* Reads the pack's schema. A `replacement` that is not NULL is read in place of schema.tbl. */
void read_settings(Context *context, const PackFiles *files, const char *replacement, Settings *settings);

const char *setting_name(SettingId id);

/* Where the pack's schema.tbl is, or would be. */
const char *schema_path(Arena *arena, const PackFiles *files);

/* These give a cell with no text when the setting is absent. */
Cell pack_setting(Context *context, const Settings *settings, SettingId id);
Cell table_setting(Context *context, const Settings *settings, const char *table, SettingId id);
Cell column_setting(Context *context, const Settings *settings, const char *table, const char *column,
                    SettingId id);

/* Reports a value that is not a whole number from `low` to `high`, and gives `low` for it. */
int64_t setting_number(Context *context, Cell value, int64_t low, int64_t high);

/* False if the setting is absent. Reports a value that is neither `yes` nor `no`. */
bool setting_is_yes(Context *context, Cell value);

/* The text of a separator: `bar`, `tab` and `space` are hard to write in schema.tbl, so they have names. */
const char *separator_text(const char *value);

ReadOptions read_options_for(Context *context, Settings *settings, const char *table);

#endif
