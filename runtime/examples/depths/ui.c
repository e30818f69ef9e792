#include "ui.h"

#include "save.h"

static Text *new_line(Ui *ui, Color ink)
{
    for (int i = 1; i < LOG_LINES; i++)
        ui->log[i - 1] = ui->log[i];
    ui->log[LOG_LINES - 1] = (LogLine){.ink = ink};
    return &ui->log[LOG_LINES - 1].text;
}

/* Adds to the line of the action, or starts another when that is full. */
static void tell_result(Ui *ui, const char *result)
{
    LogLine *line = &ui->log[LOG_LINES - 1];
    Text more = {0};
    append(&more, ui->move_is_told ? ", %s" : ": %s", result);
    if (line->text.length + more.length <= COLUMNS - 2)
        append(&line->text, "%s", more.chars);
    else
        append(new_line(ui, line->ink), "  %s", result);
    ui->move_is_told = true;
}

static void tell_meter(Ui *ui, const sc_creature *whose, meter_id meter, int change)
{
    if (whose == ui->mover) {
        tell_result(ui, TEXT("%+ %s", change, meter_name(meter)));
    } else {
        tell_result(ui, TEXT("%d damage", -change));
        ui->struck = whose;
    }
}

/* The runtime reports what the rules did, so a new action or effect needs no code here. */
static void hear(sc_world *world, const sc_event *event)
{
    Ui *ui = world->user;
    bool hero = event->creature == &ui->game.hero;
    if (event->kind == SC_EVENT_ACTION) {
        append(new_line(ui, hero ? WHITE : RED), "%s %s", hero ? "You use" : "Foe uses",
               action_name(event->id));
        ui->mover = event->creature;
        ui->move_is_told = false;
    }
    if (!ui->mover)
        return; /* a change of gear */
    switch (event->kind) {
    case SC_EVENT_ACTION:
    case SC_EVENT_DEATH: break;
    case SC_EVENT_METER: tell_meter(ui, event->creature, (meter_id)event->id, (int)event->amount); break;
    case SC_EVENT_APPLIED: tell_result(ui, effect_name(event->id)); break;
    case SC_EVENT_GONE: tell_result(ui, TEXT("%s ends", effect_name(event->id))); break;
    case SC_EVENT_OUTCOME: tell_result(ui, sc_outcome_key((sc_outcome_id)event->id)); break;
    }
}

static void tell_arrival(Ui *ui)
{
    const char *pattern = ui->game.phase == FOE_TURN ? "The %s is upon you!" : "You face the %s.";
    append(new_line(ui, BLUE), pattern, kind_name(sc_kind(&ui->game.foe)));
    ui->cursor[PAGE_FIGHT] = 0;
}

static void after_turn(Ui *ui)
{
    const sc_creature *fallen = ui->game.phase == LOST ? &ui->game.hero : &ui->game.foe;
    if (!sc_alive(fallen))
        append(new_line(ui, GOLD), "The %s falls.", kind_name(sc_kind(fallen)));
    if (ui->game.phase != CLEARED)
        return;
    if (ui->game.found != NO_ITEM)
        append(new_line(ui, GREEN), "You find: %s.", item_name(ui->game.found));
    ui->cursor[PAGE_FIGHT] = ui->game.found != NO_ITEM ? EQUIP : DESCEND;
}

void ui_open(Ui *ui)
{
    *ui = (Ui){.page = PAGE_TITLE};
    ui->can_continue = load_game(&ui->game);
    ui->cursor[PAGE_TITLE] = ui->can_continue ? CONTINUE : NEW_GAME;
}

static void choose_on_title(Ui *ui, uint32_t seed)
{
    Game *game = &ui->game;
    if (ui->cursor[PAGE_TITLE] == NEW_GAME) {
        sc_world_init(&game->world, seed);
        game_start(game);
        tell_arrival(ui);
    } else {
        append(new_line(ui, BLUE), "Welcome back.");
    }
    game->world.on_event = hear;
    game->world.user = ui;
    ui->page = PAGE_FIGHT;
}

static void choose_in_fight(Ui *ui, int choice)
{
    Game *game = &ui->game;
    if (game->phase == HERO_TURN) {
        if (game_hero_turn(game, kind_moves(sc_kind(&game->hero)).at[choice]) == SC_OK)
            after_turn(ui);
    } else if (game->phase != CLEARED) {
        ui_open(ui);
    } else if (choice == DESCEND) {
        game_descend(game);
        ui->mover = NULL; /* a rest is no lunge */
        tell_arrival(ui);
    } else {
        if (game->found != NO_ITEM && game_equip(game, game->found))
            append(new_line(ui, WHITE), "You equip the %s.", item_name(game->found));
        ui->cursor[PAGE_FIGHT] = DESCEND;
    }
}

item_id ui_gear_at(const Ui *ui, int place)
{
    if (place < SLOT_COUNT)
        return sc_item(&ui->game.hero, (slot_id)place);
    for (item_id item = 0; item < ITEM_COUNT; item++)
        if (ui->game.bag[item] && place-- == SLOT_COUNT)
            return item;
    return NO_ITEM;
}

static int count_choices(const Ui *ui)
{
    int places = SLOT_COUNT;
    switch (ui->page) {
    case PAGE_TITLE: return ui->can_continue ? CONTINUE + 1 : 1;
    case PAGE_FIGHT:
        return ui->game.phase == CLEARED ? DESCEND + 1 : kind_moves(sc_kind(&ui->game.hero)).count;
    case PAGE_LORE: return ACTION_COUNT + EFFECT_COUNT;
    case PAGE_GEAR:
        while (ui_gear_at(ui, places) != NO_ITEM)
            places++;
        return places;
    default: return 1;
    }
}

static void choose(Ui *ui, uint32_t seed)
{
    int choice = ui->cursor[ui->page];
    if (ui->page == PAGE_TITLE)
        choose_on_title(ui, seed);
    else if (ui->page == PAGE_FIGHT)
        choose_in_fight(ui, choice);
    else if (ui->page == PAGE_GEAR && choice < SLOT_COUNT)
        game_take_off(&ui->game, (slot_id)choice);
    else if (ui->page == PAGE_GEAR)
        game_equip(&ui->game, ui_gear_at(ui, choice));
}

static void save(Ui *ui)
{
    bool saved = save_game(&ui->game);
    append(new_line(ui, saved ? BLUE : RED), saved ? "Saved." : "The game could not be saved.");
    ui->page = PAGE_FIGHT;
}

static void move_cursor(Ui *ui, int step)
{
    int count = count_choices(ui), *cursor = &ui->cursor[ui->page];
    *cursor = *cursor < count ? (*cursor + count + step) % count : count - 1;
}

void ui_press(Ui *ui, Key key, uint32_t seed)
{
    bool playing = ui->page != PAGE_TITLE && ui->game.phase != WON && ui->game.phase != LOST;
    ui->mover = ui->struck = NULL;

    if (key == KEY_A || (key == KEY_START && !playing))
        choose(ui, seed);
    else if (key == KEY_START)
        save(ui);
    else if (key == KEY_B && playing)
        ui->page = PAGE_FIGHT;
    else if ((key == KEY_L || key == KEY_R) && playing)
        ui->page = (Page)((ui->page + (key == KEY_R ? 1 : TABS - 1)) % TABS);
    move_cursor(ui, (key == KEY_RIGHT || key == KEY_DOWN) - (key == KEY_LEFT || key == KEY_UP));
}

bool ui_advance(Ui *ui)
{
    if (ui->game.phase != FOE_TURN)
        return false;
    ui->struck = NULL;
    game_foe_turn(&ui->game);
    after_turn(ui);
    return true;
}
