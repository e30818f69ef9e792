#include "rules/checker.h"

void write_tooltips(Checker *checker)
{
    for (Role role = ROLE_ITEMS; role <= ROLE_ACTIONS; role++) {
        const Table *table = rule_table(checker->rules, role);
        checker->rules->tooltips[role] = NEW_ARRAY(checker->context->arena, const char *, table->row_count);
        for (Index row = 0; row < table->row_count; row++)
            checker->rules->tooltips[role][row] = "";
    }
}
