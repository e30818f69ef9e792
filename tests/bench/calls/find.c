/* Looks keys up with statc's `_find`, with gperf and with bsearch. */
#include "armory.h"
#include "mark.h"
#include "peers.h"
#include "words.h"

#include <stdlib.h>
#include <string.h>

static int compare_names(const void *key, const void *row)
{
    return strcmp(key, ((const Named *)row)->key);
}

static int compare_numbers(const void *key, const void *row)
{
    uint16_t wanted = *(const uint16_t *)key, found = ((const Numbered *)row)->key;
    return wanted < found ? -1 : wanted > found;
}

#define SEARCH(type, rows, key, compare) ((const type *)bsearch(key, rows, WORD_COUNT, sizeof(type), compare))->id

#define FIND_EACH(name, call)                                          \
    MEASURE(name, WORD_COUNT, for (id = 0; id < WORD_COUNT; id++) wrong |= (call) ^ id)

void play(void)
{
    unsigned id, wrong = 0;
    MEASURE_NOTHING();
    FIND_EACH("Text: statc, data table", word_find(named[id].key));
    FIND_EACH("Text: statc, rule table", item_find(named[id].key));
    FIND_EACH("Text: `bsearch`", SEARCH(Named, named, named[id].key, compare_names));
    FIND_EACH("Text: gperf", gperf_find(named[id].key, strlen(named[id].key))->id);
    FIND_EACH("Number: statc", code_find(numbered[id].key));
    FIND_EACH("Number: `bsearch`", SEARCH(Numbered, numbered, &numbered[id].key, compare_numbers));
    expect(!wrong);
}
