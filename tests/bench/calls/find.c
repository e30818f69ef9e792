/* Looks keys up with statc's `_find`, with gperf and with bsearch. */
#include "armory.h"
#include "mark.h"
#include "peers.h"
#include "words.h"

#include <stdlib.h>
#include <string.h>

/* The key is a whole row too, since cc65's bsearch passes the two the other way round. */
static int compare_names(const void *left, const void *right)
{
    return strcmp(((const Named *)left)->key, ((const Named *)right)->key);
}

static int compare_numbers(const void *left, const void *right)
{
    uint16_t a = ((const Numbered *)left)->key, b = ((const Numbered *)right)->key;
    return a < b ? -1 : a > b;
}

#define SEARCH(type, rows, compare) \
    ((const type *)bsearch(&(rows)[id], rows, WORD_COUNT, sizeof(type), compare))->id

#define FIND_EACH(name, call) \
    MEASURE(name, WORD_COUNT, for (id = 0; id < WORD_COUNT; id++) wrong |= (call) ^ id)

void play(void)
{
    unsigned id, wrong = 0;
    MEASURE_NOTHING();
    FIND_EACH("Text: statc, data table", word_find(named[id].key));
    FIND_EACH("Text: statc, rule table", item_find(named[id].key));
    FIND_EACH("Text: `bsearch`", SEARCH(Named, named, compare_names));
    FIND_EACH("Text: gperf", gperf_find(named[id].key, strlen(named[id].key))->id);
    FIND_EACH("Number: statc", code_find(numbered[id].key));
    FIND_EACH("Number: `bsearch`", SEARCH(Numbered, numbered, compare_numbers));
    expect(!wrong);
}
