/* statc runtime: slots and the items in them. */
#if SC_HAS_GEAR

#if SC_HAS_DEFAULTS
sc_item_id sc_item(const sc_creature *c, sc_slot_id slot)
{
    return sc_worn(c, slot) == SC_NO_ITEM ? SC_SLOT_DEFAULT(slot) : c->gear[slot];
}
#endif

int sc_wears(const sc_creature *c, sc_item_id item)
{
    sc_slot_id slot;
    for (slot = 0; slot < SC_SLOT_COUNT && item != SC_NO_ITEM; slot++)
        if (sc_item(c, slot) == item)
            return 1;
    return 0;
}

static sc_slot_id sc_choose_slot(const sc_item_id *gear, sc_item_id item)
{
#ifdef SC_ONLY_SLOT
    (void)gear;
    return (sc_slot_id)SC_ONLY_SLOT(item);
#else
    sc_slot_id slot, first = SC_NO_SLOT;
    for (slot = 0; slot < SC_SLOT_COUNT; slot++) {
        if (!sc_accepts(slot, item))
            continue;
        if (gear[slot] == SC_NO_ITEM)
            return slot;
        if (first == SC_NO_SLOT)
            first = slot;
    }
    return first;
#endif
}

sc_slot_id sc_slot_for(const sc_creature *c, sc_item_id item)
{
    return SC_IS_ITEM(item) ? sc_choose_slot(c->gear, item) : SC_NO_SLOT;
}

static sc_status sc_can_wear(const sc_item_id *gear, sc_slot_id slot, sc_item_id item)
{
#ifdef SC_ITEM_UNIQUE
    sc_slot_id other;
#endif
    if (!SC_IS_SLOT(slot) || !SC_IS_ITEM(item) || !sc_accepts(slot, item))
        return SC_INVALID;
#ifdef SC_ITEM_UNIQUE
    for (other = 0; SC_ITEM_UNIQUE(item) && other < SC_SLOT_COUNT; other++)
        if (other != slot && gear[other] == item)
            return SC_UNIQUE;
#endif
    (void)gear;
    return SC_OK;
}

#if SC_HAS_STATE
static sc_value sc_starting_state(const sc_creature *c, sc_slot_id slot)
{
    return sc_item(c, slot) == SC_NO_ITEM ? 0 : (sc_value)SC_ITEM_STATE(sc_item(c, slot));
}

/* The value is within the limits. */
static void sc_put_state(sc_creature *c, sc_slot_id slot, sc_value value)
{
    c->state[slot] = (sc_state_cell)(sc_item(c, slot) == SC_NO_ITEM ? 0 : value);
#if SC_HAS_SLOT_READERS
    sc_slot_changed(c, slot);
#endif
}

sc_status sc_set_state(sc_world *w, sc_creature *c, sc_slot_id slot, sc_wide value)
{
    if (!SC_IS_SLOT(slot) || sc_item(c, slot) == SC_NO_ITEM)
        return SC_INVALID;
    if (value != sc_hold(value, SC_LOWEST_STATE, SC_HIGHEST_STATE))
        return SC_OUT_OF_RANGE;
    sc_put_state(c, slot, (sc_value)value);
    sc_settle(w, c);
    return SC_OK;
}
#endif

/* Brings the creature up to date with a slot in which `item` now counts instead of `old`. */
static void sc_count_item(sc_creature *c, sc_slot_id slot, sc_item_id old, sc_item_id item)
{
#if SC_HAS_WATCHING_ITEMS
    c->watching = (sc_slot_id)(c->watching - sc_watches(old) + sc_watches(item));
#endif
#ifdef SC_ITEM_MODS
    if (old != SC_NO_ITEM)
        sc_add_mods(c, &SC_ITEM_MODS(old).at[0], SC_ITEM_MODS(old).count, 1);
    if (item != SC_NO_ITEM)
        sc_add_mods(c, &SC_ITEM_MODS(item).at[0], SC_ITEM_MODS(item).count, 0);
#endif
#if SC_HAS_STATE
    sc_put_state(c, slot, sc_starting_state(c, slot));
#elif SC_HAS_SLOT_READERS
    sc_slot_changed(c, slot);
#endif
    (void)c, (void)slot, (void)old, (void)item;
}

#if defined(SC_ITEM_IMMUNE) && !SC_LISTS_EFFECTS
static int sc_gives_immunity(sc_item_id item)
{
    return item != SC_NO_ITEM && SC_ITEM_IMMUNE(item);
}
#endif

/* The caller settles the creature. */
static void sc_change_gear(sc_world *w, sc_creature *c, sc_slot_id slot, sc_item_id item)
{
    sc_item_id old = sc_item(c, slot);
    c->gear[slot] = item;
#if SC_HAS_DEFAULTS
    item = sc_item(c, slot);
#endif
    sc_count_item(c, slot, old, item);
#ifdef SC_ITEM_IMMUNE
#if !SC_LISTS_EFFECTS
    if (sc_gives_immunity(old) || sc_gives_immunity(item))
#endif
        sc_shed_effects(w, c);
#endif
#if SC_ITEMS_ON_EXPIRE
    sc_item_on_expire(w, c, old);
#endif
#if SC_ITEMS_ON_APPLY
    sc_item_on_apply(w, c, item);
#endif
    (void)w;
}

sc_status sc_equip_in(sc_world *w, sc_creature *c, sc_slot_id slot, sc_item_id item)
{
    sc_status status = sc_can_wear(c->gear, slot, item);
    if (status == SC_OK) {
        sc_change_gear(w, c, slot, item);
        sc_settle(w, c);
    }
    return status;
}

sc_status sc_equip(sc_world *w, sc_creature *c, sc_item_id item)
{
    return sc_equip_in(w, c, sc_slot_for(c, item), item);
}

sc_status sc_unequip(sc_world *w, sc_creature *c, sc_slot_id slot)
{
    if (!SC_IS_SLOT(slot))
        return SC_INVALID;
    if (c->gear[slot] != SC_NO_ITEM) {
        sc_change_gear(w, c, slot, SC_NO_ITEM);
        sc_settle(w, c);
    }
    return SC_OK;
}

#endif

#if SC_NEEDS_GEAR_BONUS
/* Only sc_explain needs to tell gear from effects, so a creature does not store them apart. */
static sc_value sc_gear_bonus(const sc_creature *c, sc_bonus_id bonus)
{
    sc_value sum = 0;
    sc_slot_id slot;
    sc_mod_count i;
    for (slot = 0; slot < SC_SLOT_COUNT; slot++) {
        sc_item_id item = sc_item(c, slot);
        for (i = 0; item != SC_NO_ITEM && i < SC_ITEM_MODS(item).count; i++)
            if (SC_ITEM_MODS(item).at[i].bonus == bonus)
                sum += (sc_value)SC_ITEM_MODS(item).at[i].amount;
    }
    return sum;
}
#endif
