/* Reads one line of the lab from left to right. After its first mistake every call here does nothing, so a
 * command reads all of its words and then asks `finish` whether to go on. */
#ifndef STATC_LAB_LINE_H
#define STATC_LAB_LINE_H

#include "lab/lab_lexer.h"
#include "schema/model.h"

typedef struct {
    Context *context;
    const Source *source;
    Lexeme next;
    Span last;         /* of what was taken last */
    const char *usage; /* of the command being read */
} Line;

Line start_line(Context *context, const Source *source, const char *start);

static inline bool has_failed(const Line *line)
{
    return line->context->error_count > 0;
}

/* Whether a word comes next; whether it is this one; whether it is followed by `=`. */
bool at_word(const Line *line);
bool at_keyword(const Line *line, const char *keyword);
bool at_argument(const Line *line);

bool take_sign(Line *line, LexemeKind sign);
bool take_keyword(Line *line, const char *keyword);

/* Reports that `what` should come next. */
void report_wanted(Line *line, const char *what);

/* These report what is missing or wrong. A name then has no text, a row is NO_INDEX and a number is 0. */
Cell take_name(Line *line, const char *what);
Index take_row(Line *line, const Table *table);
int64_t take_whole(Line *line, const char *what, int64_t low, int64_t high);

/* `7`, `0.5`, `90%` or `3/16`. */
Fraction take_number(Line *line, const char *what);

/* Reports anything left over, with the nearest of `keywords`, which end with NULL. True if all was well. */
bool finish_among(Line *line, const char *const *keywords);
bool finish(Line *line);

/* Looks for a name in several tables, which end with NULL. Gives the one that has it, or NULL after an error.
 */
const Table *find_among(Line *line, Cell name, const Table *const *tables, const char *what, Index *row);

#endif
