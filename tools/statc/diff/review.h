/* What changed between two versions of a pack, as lines under headings. */
#ifndef STATC_REVIEW_H
#define STATC_REVIEW_H

#include "diff/pairs.h"
#include "lower/spawned.h"

typedef struct {
    const char *title;
    Buffer lines;
} Section;

typedef struct {
    Context *context;
    Arena *arena;
    const Program *program[SIDES];
    Pairs pairs;
    bool markdown;
    Section breaking, schema, tooltips, types, sizes;
    VECTOR(Section *) tables;
    NameMap tables_by_name;
    size_t breaking_count;
} Review;

static inline const Pack *pack_on(const Review *review, Side side)
{
    return review->program[side]->rules->pack;
}

/* review.c */
Review review_change(Context *context, const Program *old, const Program *newer, bool markdown);
void print_review(Review *review, FILE *stream);
Section *table_section(Review *review, const char *table);
void add_line(const Review *review, Section *section, const char *pattern, ...) PRINTF_LIKE(3);

/* Anything from the tables goes through one of these, which keep it text and on one line. The second is for
 * prose, whose ends would otherwise not show. */
const char *shown(const Review *review, const char *text);
const char *shown_prose(const Review *review, const char *text);
const char *shown_key(const Review *review, const Table *table, const char *key);

/* "a, b and 5 more". `count` is of all, of which the first few are in `first`. */
enum { MOST_LISTED = 8 };
const char *listed(const Review *review, const Strings *first, size_t count);

/* rows.c */
void review_rows(Review *review, const TablePair *pair);

/* spawns.c, for two rule sets. */
typedef struct {
    Review *review;
    Spawned *creature[SIDES];
    bool rules_changed; /* something that every kind's stats may read */
    Strings results;    /* of the latest kind: `dodge 10 -> 12` */
} SpawnReview;

SpawnReview start_spawn_review(Review *review);

/* Leaves out a total that is just its cell, and a meter that is just its max. */
void find_changed_results(SpawnReview *spawns, Index old_row, Index row);

/* Whether nothing but the latest kind's own cells can be the cause of its results. */
bool is_own_doing(const SpawnReview *spawns);

/* consequences.c */
void review_consequences(Review *review);

/* breaking.c */
void review_ids(Review *review);

#endif
