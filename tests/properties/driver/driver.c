/* Plays the calls on its input against a generated pack, and prints what changed after each. It is C89 for a
 * 16-bit int, and valid C++. glue.h, written for each pack, has what goes by name. */
#include "game.h"

#include "protocol.h"

#include <stdio.h>
#include <string.h>

static long values[CALL_VALUES];
static int32_t arguments[CALL_VALUES - 2];

#ifdef RULE_SET
static sc_world world;
static sc_creature creatures[CREATURES];
#endif

#include "glue.h"

#ifdef RULE_SET
#include "rules.inc"
#endif

/* False at the end of the input. scanf would crowd the pack out of a 6502's memory. */
static int read_word(char *word)
{
    int character = getchar();
    for (; character > ' '; character = getchar())
        *word++ = (char)character;
    *word = '\0';
    return character != EOF;
}

static long read_number(void)
{
    char word[16];
    const char *digit = word;
    long negated = 0;
    read_word(word);
    for (digit += *word == '-'; *digit; digit++)
        negated = negated * 10 - (*digit - '0');
    return *word == '-' ? negated : -negated;
}

int main(void)
{
    static const char *const spellings[CALL_NAMES] = {CALL_SPELLINGS};
    char word[16];
    int number = 0, name, who, i;
    while (read_word(word)) {
        for (name = 0; name < CALL_NAMES - 1 && strcmp(word, spellings[name]) != 0;)
            name++;
        who = (int)read_number();
        for (i = 0; i < CALL_VALUES; i++)
            values[i] = read_number();
        for (i = 2; i < CALL_VALUES; i++)
            arguments[i - 2] = (int32_t)values[i];
        printf("%d %s\n", ++number, word);
        if (name == DO_FORMULA)
            printf("  = %ld\n", formula_by_number(who));
#ifdef RULE_SET
        else
            play((CallName)name, &creatures[who]);
#endif
    }
    return 0;
}
