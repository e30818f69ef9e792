/* Writes JSON a value at a time. */
#include "report/sections.h"

#include "emit/json.h"

static void start_value(Buffer *out, const char *key)
{
    if (out->length && !strchr("[{", out->at[out->length - 1]))
        put_char(out, ',');
    if (key) {
        put_json_string(out, key);
        put_char(out, ':');
    }
}

void open_object(Buffer *out, const char *key)
{
    start_value(out, key);
    put_char(out, '{');
}

void open_array(Buffer *out, const char *key)
{
    start_value(out, key);
    put_char(out, '[');
}

void add_text(Buffer *out, const char *key, const char *text)
{
    start_value(out, key);
    if (text)
        put_json_string(out, text);
    else
        put(out, "null");
}

void add_count(Buffer *out, const char *key, size_t count)
{
    start_value(out, key);
    put_integer(out, (int64_t)count);
}

void add_flag(Buffer *out, const char *key, bool flag)
{
    start_value(out, key);
    put(out, flag ? "true" : "false");
}

void add_link(Buffer *out, const char *key, const Table *table, Index row)
{
    open_array(out, key);
    add_count(out, NULL, table->index);
    add_count(out, NULL, row);
    close_array(out);
}
