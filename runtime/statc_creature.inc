/* statc runtime: the calls that concern a whole creature. */

/* Makes a creature with nothing but its kind's bases, and a world to go on building it in, where nothing is
 * reported and no steps run. */
static void sc_begin_creature(sc_world *silent, sc_creature *c, sc_kind_id kind)
{
    SC_REGISTER uint8_t *byte = (uint8_t *)c;
    SC_REGISTER uint8_t *end = (uint8_t *)(c + 1);
#if SC_HAS_GEAR
    sc_slot_id slot;
#endif
#if SC_TIMER_GROUPS
    sc_timers *group;
#endif
    silent->on_event = NULL;
#if SC_HAS_STEPS
    silent->actor = NULL;
    silent->hurting = silent->dying = NULL;
    silent->silent = 1;
#endif
    SC_UNROLLED
    for (; byte != end; ++byte)
        *byte = 0;
    c->kind = kind;
#if SC_TIMER_GROUPS
    for (group = c->timers; group != c->timers + SC_TIMER_GROUPS; group++)
        sc_unwind(group, 0xFFFFU);
#endif
#if SC_LISTS_EFFECTS
    c->active[0] = SC_END;
#endif
#if SC_HAS_GEAR
    for (slot = 0; slot < SC_SLOT_COUNT; slot++)
        c->gear[slot] = SC_NO_ITEM;
#endif
    sc_copy_bases(c);
    sc_calculate_all(c);
#if SC_HAS_DEFAULTS
    for (slot = 0; slot < SC_SLOT_COUNT; slot++)
        sc_count_item(c, slot, SC_NO_ITEM, SC_SLOT_DEFAULT(slot));
#endif
#if SC_HAS_IMMUNITY && SC_TIMES_EFFECTS
    sc_gather_immunity(c);
#endif
}

sc_status sc_spawn(sc_world *w, sc_creature *c, sc_kind_id kind)
{
    sc_world silent;
    unsigned i = 0;
    if (!SC_IS_KIND(kind))
        return SC_INVALID;
    sc_begin_creature(&silent, c, kind);
#ifdef SC_KIND_GEAR
    for (i = 0; i < SC_KIND_GEAR(kind).count; i++)
        sc_change_gear(&silent, c, sc_choose_slot(c->gear, SC_KIND_GEAR(kind).at[i]),
                       SC_KIND_GEAR(kind).at[i]);
#endif
#ifdef SC_KIND_EFFECTS
    for (i = 0; i < SC_KIND_EFFECTS(kind).count; i++)
        sc_start_effect(&silent, c, SC_KIND_EFFECTS(kind).at[i], sc_usual_turns(SC_KIND_EFFECTS(kind).at[i]));
#endif
#if SC_HAS_METERS
    for (i = 0; i < SC_METERS_IN_ORDER; i++)
        sc_fill_meter(&silent, c, sc_meter_order[i], sc_meter_start(sc_meter_order[i]));
#endif
    sc_judge(&silent, c);
    (void)w, (void)i;
    return SC_OK;
}

sc_status sc_set_kind(sc_world *w, sc_creature *c, sc_kind_id kind)
{
    sc_kind_id old = c->kind;
    sc_stat_id stat;
    sc_difference gain;
#if SC_HAS_METERS
    uint8_t i, applied[SC_METER_COUNT];
    for (i = 0; i < SC_METERS_IN_ORDER; i++)
        applied[i] = (uint8_t)sc_meter_applies(c, sc_meter_order[i]);
#endif
    if (!SC_IS_KIND(kind))
        return SC_INVALID;
    c->kind = kind;
    for (stat = 0; stat < SC_STAT_COUNT; stat++) {
        sc_measure(sc_row_base(old, stat), sc_base(c, stat), &gain);
        sc_rebase(c, stat, &gain);
    }
    sc_calculate_all(c);
#if SC_HAS_IMMUNITY
    sc_shed_effects(w, c);
#endif
#if SC_HAS_METERS
    for (i = 0; i < SC_METERS_IN_ORDER; i++)
        sc_fill_meter(w, c, sc_meter_order[i],
                      applied[i] ? sc_meter(c, sc_meter_order[i]) : sc_meter_start(sc_meter_order[i]));
#endif
    sc_judge(w, c);
    return SC_OK;
}

sc_status sc_set_base(sc_world *w, sc_creature *c, sc_stat_id stat, sc_wide value)
{
    if (!SC_IS_STAT(stat))
        return SC_INVALID;
    if (value != sc_held_base(c, stat, value))
        return SC_OUT_OF_RANGE;
    sc_store_base(c, stat, (sc_value)value);
    sc_fit_meters(w, c);
    return SC_OK;
}

#if SC_NEEDS_PUT_BASE
/* What a step does to a base. */
static void sc_put_base(sc_creature *c, sc_stat_id stat, sc_value value)
{
    sc_store_base(c, stat, sc_held_base(c, stat, value));
}
#endif

void sc_tick(sc_world *w, SC_REGISTER sc_creature *c)
{
#if SC_TIMER_GROUPS
    SC_REGISTER unsigned ended;
    SC_REGISTER unsigned bits;
#endif
#if SC_TIMER_GROUPS > SC_TIMES_EFFECTS
    sc_timers *group;
#endif
#if SC_LISTS_EFFECTS
    sc_place place;
#endif
#if SC_HAS_STEPS
    if (w->actor)
        return;
#endif
#if SC_HAS_TURN_STEPS
    if (SC_MAY_FIRE_TURN(c)) {
        w->actor = c;
        sc_fire_turn(w, c);
        w->actor = NULL;
    }
#endif
#if SC_HAS_VITALS
    if (c->dead)
        return;
#endif
#if SC_LISTS_COOLDOWNS
    if (c->cooldown[0])
        sc_count_down_cooldowns(c);
#elif SC_TIMER_GROUPS > SC_TIMES_EFFECTS
    for (group = c->timers + SC_TIMES_EFFECTS; group != c->timers + SC_TIMER_GROUPS; ++group)
        if ((ended = group->active) != 0) {
            SC_COUNT_DOWN(*group);
            SC_DROP(group->active, ended);
        }
#endif
#if SC_LISTS_EFFECTS
    if ((place = sc_count_down_from(c->active)) != NULL)
        sc_expire_effects(w, c, place);
#elif SC_HAS_EFFECTS
    ended = c->timers[0].active;
    if (!ended)
        return;
#if SC_HAS_ENDLESS_EFFECTS
    ended &= ~(unsigned)c->endless;
#endif
    SC_COUNT_DOWN(c->timers[0]);
#if SC_HAS_COOLDOWNS && !SC_LISTS_COOLDOWNS
    SC_DROP(c->timers[0].active, ended & ~SC_EFFECT_BITS);
    ended &= SC_EFFECT_BITS;
#endif
    if (ended)
        sc_expire_effects(w, c, ended);
#endif
    (void)w, (void)c;
}
