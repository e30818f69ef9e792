/* statc runtime: actions. */
#if SC_HAS_ACTIONS

/* True if the steps reached a `stop`. */
typedef int (*sc_action_steps)(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args);

/* Each function may be NULL. An action with no `each` steps has all of sc_perform written out for one target:
 * as `with_args` if it has parameters, else as `plain`. */
typedef struct {
    sc_status (*allows)(const sc_creature *self, const sc_creature *target, const int32_t *args);
    sc_action_steps use, each;
    sc_status (*plain)(sc_world *w, sc_creature *self, sc_creature *target);
    sc_status (*with_args)(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args);
    sc_action_id id;
    uint8_t needs_target, needs_args;
} sc_action;

/* The pack defines this after its steps. It gives NULL for an unknown id. */
static const SC_ROM sc_action *sc_action_for(sc_action_id action);

/* These serve both sc_perform and each action's own function. */
#define SC_IS_EITHER_DEAD(self, target) (!sc_alive(self) || !sc_alive(target))
#define SC_END_ACTION(w) ((w)->actor = NULL)
#define SC_ANNOUNCE(w, self, action) \
    (w)->outcome = SC_OUTCOME_NONE;  \
    (w)->actor = (self);             \
    SC_REPORT(w, SC_EVENT_ACTION, self, action, 0)

#if SC_SAVES_ROM
SC_APART static void sc_announce(sc_world *w, const sc_creature *self, sc_action_id action)
{
    SC_ANNOUNCE(w, self, action);
}
#define SC_BEGIN_ACTION(w, self, action) sc_announce(w, self, action)
#else
#define SC_BEGIN_ACTION(w, self, action) SC_ANNOUNCE(w, self, action)
#endif

/* With no target the action is aimed at `self`. */
static sc_status sc_refusal(const SC_ROM sc_action *action, const sc_creature *self,
                            const sc_creature *const *targets, int count, const int32_t *args, uint8_t busy)
{
    sc_status status = SC_DEAD;
    int i;
    if (!action || (action->needs_args && !args) || (action->needs_target && count < 1))
        return SC_INVALID;
    for (i = 0; i < count; i++)
        if (!targets[i])
            return SC_INVALID;
    if (count < 1) {
        targets = &self;
        count = 1;
    }
    for (i = 0; i < count; i++) {
        sc_status found = busy                                  ? SC_BUSY
                          : SC_IS_EITHER_DEAD(self, targets[i]) ? SC_DEAD
                          : sc_cooldown(self, action->id)       ? SC_COOLDOWN
                                                                : SC_OK;
        if (found == SC_OK && action->allows)
            found = action->allows(self, targets[i], args);
        if (found == SC_OK)
            status = found;
        else if (found != SC_DEAD)
            return found;
    }
    return status;
}

static sc_status sc_perform(sc_world *w, const SC_ROM sc_action *action, sc_creature *self,
                            sc_creature *const *targets, int count, const int32_t *args)
{
    sc_status status =
        sc_refusal(action, self, (const sc_creature *const *)targets, count, args, w->actor != NULL);
    int i = 0;
    if (status != SC_OK)
        return status;
    if (count < 1) {
        targets = &self;
        count = 1;
    }
    while (!sc_alive(targets[i]))
        i++;
    if (action->plain)
        return action->plain(w, self, targets[i]);
    if (action->with_args)
        return action->with_args(w, self, targets[i], args);
#if SC_HAS_COOLDOWNS
    sc_put_cooldown(self, action->id, SC_FULL_COOLDOWN(action->id));
#endif
    SC_BEGIN_ACTION(w, self, action->id);
    if (!(action->use && action->use(w, self, targets[i], args)))
        for (i = 0; i < count && sc_alive(self); i++)
            if (sc_alive(targets[i])) {
                w->outcome = SC_OUTCOME_NONE;
                action->each(w, self, targets[i], args);
            }
    SC_END_ACTION(w);
    return SC_OK;
}

sc_status sc_act(sc_world *w, sc_creature *self, sc_action_id action, sc_creature *target,
                 const int32_t *args)
{
    const SC_ROM sc_action *found = sc_action_for(action);
    if (found && found->plain)
        return found->plain(w, self, target);
    if (found && found->with_args && args)
        return found->with_args(w, self, target, args);
    return sc_perform(w, found, self, &target, target != NULL, args);
}

sc_status sc_act_all(sc_world *w, sc_creature *self, sc_action_id action, sc_creature *const targets[],
                     int count, const int32_t *args)
{
    return sc_perform(w, sc_action_for(action), self, targets, targets ? count : 0, args);
}

sc_status sc_why_not(const sc_creature *self, sc_action_id action, const sc_creature *target,
                     const int32_t *args)
{
    return sc_refusal(sc_action_for(action), self, &target, target != NULL, args, 0);
}

#endif
