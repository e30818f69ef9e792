/* What each page shows. Every name, number and tooltip comes from the tables. */
#include "ui.h"

enum { LEFT = 1, MIDDLE = COLUMNS / 2 + 1, RIGHT = COLUMNS - 1 };
enum {
    BAR_ROW = SCENE_TOP + SCENE_ROWS,
    MENU_ROW = ROWS - 3,
    HINT_ROW = ROWS - 2,
    HINT_ROWS = 2,
    LIST_TOP = 2
};

/* Gives the column of the next choice in a row. */
static int put_choice(Screen *screen, int column, int row, bool chosen, Color ink, const char *label)
{
    int end = put_left(screen, column, row, chosen && ink == WHITE ? GOLD : ink,
                       TEXT("%s%S ", chosen ? ">" : " ", label));
    if (chosen)
        shade(screen, column, row, end - column, CHOSEN);
    return end;
}

static void put_hint(Screen *screen, const char *hint)
{
    put_wrapped(screen, LEFT, HINT_ROW, HINT_ROWS, GREY, hint);
}

static void draw_title(const Ui *ui, Screen *screen)
{
    clear_rows(screen, SCENE_TOP, SCENE_ROWS, SCENE);
    put_large(screen, BAR_ROW + 1, GOLD, "THE DEPTHS");
    put_choice(screen, 15, BAR_ROW + 4, ui->cursor[PAGE_TITLE] == NEW_GAME, WHITE, "new game");
    put_choice(screen, 15, BAR_ROW + 5, ui->cursor[PAGE_TITLE] == CONTINUE, ui->can_continue ? WHITE : GREY,
               "continue");
    clear_rows(screen, ROWS - 1, 1, PANEL);
    put_centered(screen, ROWS - 1, GREY, "A: choose   L/R: pages   START: save");
}

static void draw_tabs(const Ui *ui, Screen *screen)
{
    static const char *const names[TABS] = {"fight", "gear", "stats", "foe", "lore"};
    int column = 4;
    clear_rows(screen, 0, 1, PANEL);
    put_left(screen, LEFT, 0, BLUE, "L");
    put_right(screen, RIGHT, 0, BLUE, "R");
    for (Page page = 0; page < PAGE_TITLE; page++) {
        int end = put_left(screen, column, 0, page == ui->page ? WHITE : GREY, TEXT(" %S ", names[page]));
        shade(screen, column, 0, end - column, page == ui->page ? CHOSEN : PANEL);
        column = end;
    }
}

static const char *describe_effect(Text *text, const sc_creature *creature, effect_id effect)
{
    append(text, "%S", effect_name(effect));
    if (sc_stacks(creature, effect) > 1)
        append(text, " x%d", sc_stacks(creature, effect));
    else if (sc_turns_left(creature, effect))
        append(text, " %d", sc_turns_left(creature, effect));
    return text->chars;
}

static void put_beside(Screen *screen, bool left, int row, Color ink, const char *string)
{
    if (left)
        put_left(screen, LEFT, row, ink, string);
    else
        put_right(screen, RIGHT, row, ink, string);
}

static void draw_fighter(Screen *screen, const sc_creature *fighter, bool left)
{
    int health = (int)sc_meter(fighter, METER_HP), most = (int)sc_meter_max(fighter, METER_HP), width = 10;
    put_beside(screen, left, BAR_ROW - 1, WHITE, TEXT("%S", kind_name(sc_kind(fighter))));
    put_bar(screen, left ? LEFT : RIGHT - width, BAR_ROW, width, left ? GREEN : RED, health, most);
    if (left)
        put_left(screen, LEFT + width + 1, BAR_ROW, WHITE, TEXT("%d/%d", health, most));
    else
        put_right(screen, RIGHT - width - 1, BAR_ROW, WHITE, TEXT("%d/%d", health, most));

    int row = SCENE_TOP + 1;
    for (effect_id effect = 0; effect < EFFECT_COUNT && row < BAR_ROW - 1; effect++)
        if (sc_stacks(fighter, effect))
            put_beside(screen, left, row++, GOLD, describe_effect(&(Text){0}, fighter, effect));
}

static void draw_scene(const Game *game, Screen *screen)
{
    clear_rows(screen, SCENE_TOP, SCENE_ROWS, SCENE);
    clear_rows(screen, BAR_ROW, 1, PANEL);
    put_centered(screen, SCENE_TOP, WHITE,
                 TEXT("%d/%d %s", game->floor + 1, FLOOR_COUNT, floor_name(game->floor)));
    draw_fighter(screen, &game->hero, true);
    if (sc_alive(&game->foe))
        draw_fighter(screen, &game->foe, false);
}

static void draw_moves(const Game *game, Screen *screen, int cursor)
{
    kind_id kind = sc_kind(&game->hero);
    for (int i = 0, column = 0; i < kind_moves(kind).count; i++) {
        action_id move = kind_moves(kind).at[i];
        bool ready = sc_can_act(&game->hero, move, &game->foe, NULL);
        column = put_choice(screen, column, MENU_ROW, i == cursor, ready ? WHITE : GREY, action_name(move));
    }
    action_id move = kind_moves(kind).at[cursor];
    int wait = sc_cooldown(&game->hero, move);
    put_hint(screen, wait ? TEXT("Turns until it is ready: %d.", wait) : action_tooltip(move));
}

static void draw_cleared(const Game *game, Screen *screen, int cursor)
{
    bool in_bag = game->found != NO_ITEM && game->bag[game->found];
    int column = put_choice(screen, 0, MENU_ROW, cursor == EQUIP, in_bag ? WHITE : GREY, "equip");
    put_choice(screen, column, MENU_ROW, cursor == DESCEND, WHITE, "rest and descend");
    if (cursor == DESCEND)
        put_hint(screen, action_tooltip(ACTION_REST));
    else if (game->found != NO_ITEM)
        put_hint(screen, item_tooltip(game->found));
}

static void draw_fight(const Ui *ui, Screen *screen)
{
    const Game *game = &ui->game;
    draw_scene(game, screen);
    for (int i = 0; i < LOG_LINES; i++)
        put_left(screen, LEFT, BAR_ROW + 1 + i, ui->log[i].ink, ui->log[i].text.chars);
    clear_rows(screen, MENU_ROW, ROWS - MENU_ROW, PANEL);
    switch (game->phase) {
    case HERO_TURN:
    case FOE_TURN: draw_moves(game, screen, ui->cursor[PAGE_FIGHT]); break;
    case CLEARED: draw_cleared(game, screen, ui->cursor[PAGE_FIGHT]); break;
    case WON: put_large(screen, MENU_ROW, GOLD, "VICTORY"); break;
    case LOST: put_large(screen, MENU_ROW, RED, "YOU DIED"); break;
    }
    if (game->phase == WON || game->phase == LOST)
        put_centered(screen, ROWS - 1, GREY, "Press A");
}

/* Tries the choice on a copy of the game, and lists the stats that moved. */
static void draw_preview(const Ui *ui, Screen *screen, int row)
{
    int place = ui->cursor[PAGE_GEAR];
    Game trial = ui->game;
    trial.world.on_event = NULL;
    if (place < SLOT_COUNT)
        game_take_off(&trial, (slot_id)place);
    else
        game_equip(&trial, ui_gear_at(ui, place));
    for (stat_id stat = 0; stat < STAT_COUNT && row < MENU_ROW; stat++) {
        int now = sc_stat(&ui->game.hero, stat), then = sc_stat(&trial.hero, stat);
        if (then != now) {
            put_left(screen, LEFT, row, GREY, TEXT("%S", stat_name(stat)));
            put_right(screen, MIDDLE + 4, row++, then > now ? GREEN : RED, TEXT("%d > %d", now, then));
        }
    }
    /* A weapon's damage is no stat, so the tooltip of what would go is worth comparing. */
    for (slot_id slot = 0; slot < SLOT_COUNT && place >= SLOT_COUNT; slot++) {
        item_id old = sc_item(&ui->game.hero, slot);
        if (old != NO_ITEM && old != sc_item(&trial.hero, slot) && row + HINT_ROWS < MENU_ROW) {
            put_left(screen, LEFT, MENU_ROW - HINT_ROWS - 1, BLUE, TEXT("In place of: %s", item_name(old)));
            put_wrapped(screen, LEFT, MENU_ROW - HINT_ROWS, HINT_ROWS, GREY, item_tooltip(old));
        }
    }
}

static const char *name_slot(slot_id slot)
{
    for (slot_accepts_id word = 0; word < SLOT_ACCEPTS_COUNT; word++)
        if (slot_accepts_has(slot, word))
            return slot_accepts_key(word);
    return slot_key(slot);
}

static void draw_gear(const Ui *ui, Screen *screen)
{
    enum { BAG_ROWS = SLOT_COUNT, BAG_LEFT = MIDDLE - 1 };
    int cursor = ui->cursor[PAGE_GEAR];
    put_left(screen, LEFT, LIST_TOP - 1, BLUE, "Worn");
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        item_id item = ui_gear_at(ui, slot);
        put_choice(screen, 0, LIST_TOP + slot, slot == cursor, item == NO_ITEM ? GREY : WHITE,
                   item == NO_ITEM ? TEXT("no %s", name_slot((slot_id)slot)) : item_name(item));
    }

    int place = cursor < SLOT_COUNT + BAG_ROWS ? SLOT_COUNT : cursor - BAG_ROWS + 1;
    put_left(screen, BAG_LEFT + 1, LIST_TOP - 1, BLUE, "Bag");
    for (int row = LIST_TOP; ui_gear_at(ui, place) != NO_ITEM; row++, place++) {
        item_id item = ui_gear_at(ui, place);
        if (row == LIST_TOP + BAG_ROWS) {
            put_left(screen, BAG_LEFT + 1, row, GREY, "...");
            break;
        }
        put_choice(screen, BAG_LEFT, row, place == cursor, WHITE,
                   TEXT(ui->game.bag[item] > 1 ? "%s x%d" : "%s", item_name(item), ui->game.bag[item]));
    }

    item_id chosen = ui_gear_at(ui, cursor);
    draw_preview(ui, screen, LIST_TOP + SLOT_COUNT + 1);
    clear_rows(screen, MENU_ROW, ROWS - MENU_ROW, PANEL);
    if (cursor >= SLOT_COUNT || sc_worn(&ui->game.hero, (slot_id)cursor) != NO_ITEM)
        put_left(screen, LEFT, MENU_ROW, WHITE, cursor < SLOT_COUNT ? "A: take off" : "A: equip");
    if (chosen != NO_ITEM)
        put_hint(screen, item_tooltip(chosen));
}

static void put_modifier(Screen *screen, int end, int row, int amount)
{
    put_right(screen, end, row,
              amount > 0   ? GREEN
              : amount < 0 ? RED
                           : GREY,
              amount ? TEXT("%+", amount) : ".");
}

static void draw_stats(const sc_creature *hero, Screen *screen)
{
    enum { BASE = 20, GEAR = 25, EFFECTS = 33 };
    put_right(screen, BASE, LIST_TOP - 1, BLUE, "Base");
    put_right(screen, GEAR, LIST_TOP - 1, BLUE, "Gear");
    put_right(screen, EFFECTS, LIST_TOP - 1, BLUE, "Effects");
    put_right(screen, RIGHT, LIST_TOP - 1, BLUE, "Total");
    int row = LIST_TOP;
    for (stat_id stat = 0; stat < STAT_COUNT; stat++, row++) {
        sc_layers layers;
        sc_explain(hero, stat, &layers);
        shade(screen, 0, row, COLUMNS, stat % 2 ? NIGHT : PANEL);
        put_left(screen, LEFT, row, WHITE, TEXT("%S", stat_name(stat)));
        put_right(screen, BASE, row, WHITE, TEXT("%d", (int)(layers.base + layers.formula)));
        put_modifier(screen, GEAR, row, (int)layers.gear);
        put_modifier(screen, EFFECTS, row, (int)(layers.effects + layers.scaled));
        put_right(screen, RIGHT, row, GOLD, TEXT("%d", (int)layers.total));
    }
    for (effect_id effect = 0; effect < EFFECT_COUNT; effect++)
        if (sc_stacks(hero, effect)) {
            int column = put_left(screen, LEFT, row, GOLD, TEXT("%S ", effect_name(effect)));
            row = put_wrapped(screen, column, row, ROWS - row < HINT_ROWS ? ROWS - row : HINT_ROWS, GREY,
                              effect_tooltip(effect));
        }
}

static void add_name(Text *list, const char *name)
{
    append(list, list->length ? ", %s" : "%s", name);
}

static void put_trait(Screen *screen, int row, const char *label, const Text *list)
{
    put_left(screen, LEFT, row, BLUE, label);
    put_wrapped(screen, LEFT + 9, row, 1, list->length ? WHITE : GREY, list->length ? list->chars : "-");
}

static void draw_foe(const Game *game, Screen *screen)
{
    const sc_creature *foe = &game->foe;
    Text weapon = {0}, moves = {0}, resists = {0}, weak_to = {0}, immune = {0}, stats = {0};
    item_id held = sc_item(foe, SLOT_WEAPON);
    append(&weapon, "%s (%s)", item_name(held),
           item_has_element(held) ? element_name(item_element(held)) : "-");
    append(&stats, "%d %s, %d %s", sc_stat(foe, STAT_STRENGTH), stat_name(STAT_STRENGTH),
           sc_stat(foe, STAT_DEFENSE), stat_name(STAT_DEFENSE));
    for (action_id action = 0; action < ACTION_COUNT; action++)
        if (floor_moves_has(game->floor, action))
            add_name(&moves, action_name(action));
    for (element_id element = 0; element < ELEMENT_COUNT; element++) {
        if (kind_resists_has(sc_kind(foe), element))
            add_name(&resists, element_name(element));
        if (kind_weak_to_has(sc_kind(foe), element))
            add_name(&weak_to, element_name(element));
    }
    for (effect_id effect = 0; effect < EFFECT_COUNT; effect++)
        if (sc_immune(foe, effect))
            add_name(&immune, effect_name(effect));

    draw_scene(game, screen);
    put_left(screen, LEFT, BAR_ROW + 1, GOLD, TEXT("%S", kind_name(sc_kind(foe))));
    put_trait(screen, BAR_ROW + 2, "Stats", &stats);
    put_trait(screen, BAR_ROW + 3, "Weapon", &weapon);
    put_trait(screen, BAR_ROW + 4, "Moves", &moves);
    put_trait(screen, BAR_ROW + 5, "Resists", &resists);
    put_trait(screen, BAR_ROW + 6, "Weak to", &weak_to);
    put_trait(screen, BAR_ROW + 7, "Immune", &immune);
}

/* The actions and then the effects, each with its whole tooltip. */
static void draw_lore(Screen *screen, int cursor)
{
    enum { TEXT_LEFT = 12, LIST_ROWS = ROWS - LIST_TOP };
    for (int row = 1; row < ROWS; row++)
        shade(screen, 0, row, TEXT_LEFT - 1, PANEL);
    for (int row = LIST_TOP, entry = cursor < LIST_ROWS ? 0 : cursor - LIST_ROWS + 1;
         entry < ACTION_COUNT + EFFECT_COUNT; row++, entry++) {
        bool is_action = entry < ACTION_COUNT;
        uint8_t id = (uint8_t)(is_action ? entry : entry - ACTION_COUNT);
        const char *name = is_action ? action_name(id) : effect_name(id);
        put_choice(screen, 0, row, entry == cursor, is_action ? WHITE : BLUE, name);
        if (entry == cursor) {
            put_left(screen, TEXT_LEFT, LIST_TOP, GOLD, TEXT("%S (%s)", name, is_action ? "move" : "effect"));
            put_wrapped(screen, TEXT_LEFT, LIST_TOP + 1, LIST_ROWS - 1, WHITE,
                        is_action ? action_tooltip(id) : effect_tooltip(id));
        }
    }
}

void ui_draw(const Ui *ui, Screen *screen)
{
    clear_rows(screen, 0, ROWS, NIGHT);
    if (ui->page != PAGE_TITLE)
        draw_tabs(ui, screen);
    switch (ui->page) {
    case PAGE_TITLE: draw_title(ui, screen); break;
    case PAGE_FIGHT: draw_fight(ui, screen); break;
    case PAGE_GEAR: draw_gear(ui, screen); break;
    case PAGE_STATS: draw_stats(&ui->game.hero, screen); break;
    case PAGE_FOE: draw_foe(&ui->game, screen); break;
    case PAGE_LORE: draw_lore(screen, ui->cursor[PAGE_LORE]); break;
    }
}
