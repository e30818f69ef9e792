/* Picks what a chart shows, where there is too much to show it all. */
#include "report/sections.h"

Sample sample_range(Arena *arena, Range range, size_t most)
{
    Sample sample = {0};
    Wide width = range.high - range.low, count = wide_min(width + 1, (Wide)most);
    for (Wide i = 0; i < count; i++)
        PUSH(arena, sample, range.low + width * i / wide_max(count - 1, 1));
    return sample;
}

Sample sample_rows(Arena *arena, const Table *table, size_t most)
{
    if (!table->groups.count || table->row_count <= most)
        return sample_range(arena, (Range){0, (Wide)table->row_count - 1}, most);
    size_t *shares = NEW_ARRAY(arena, size_t, table->groups.count);
    for (size_t i = 0, given = 0; given < most; i = (i + 1) % table->groups.count)
        if (shares[i] < table->groups.at[i].count) {
            shares[i]++;
            given++;
        }
    Sample all = {0};
    EACH (const Group, group, table->groups) {
        Sample part =
            sample_range(arena, (Range){group->first, (Wide)group->first + group->count - 1}, *shares++);
        EACH (const Wide, row, part)
            PUSH(arena, all, *row);
    }
    return all;
}
