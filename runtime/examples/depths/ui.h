/* The menus. A platform passes in buttons, and shows the screen that it gets back. */
#ifndef DEPTHS_UI_H
#define DEPTHS_UI_H

#include "game.h"
#include "screen.h"

/* In the order of the Game Boy Advance's key register. */
typedef enum {
    KEY_A,
    KEY_B,
    KEY_SELECT,
    KEY_START,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_UP,
    KEY_DOWN,
    KEY_R,
    KEY_L,
    KEY_COUNT
} Key;

typedef enum { PAGE_FIGHT, PAGE_GEAR, PAGE_STATS, PAGE_FOE, PAGE_LORE, PAGE_TITLE } Page;
enum { TABS = PAGE_TITLE, LOG_LINES = 4 };

/* The choices of the title, and of a cleared floor. */
enum { NEW_GAME, CONTINUE };
enum { EQUIP, DESCEND };

typedef struct {
    Text text;
    Color ink;
} LogLine;

/* It starts as all zeros. */
typedef struct {
    Game game;
    Page page;
    int cursor[PAGE_TITLE + 1];
    bool can_continue;
    LogLine log[LOG_LINES];    /* the newest is last */
    const sc_creature *mover;  /* who started an action since the last button, for animation */
    const sc_creature *struck; /* whom that action hurt */
    bool move_is_told;         /* whether the action's line already has a result */
} Ui;

void ui_open(Ui *ui);

/* Not for the foe's turn: call ui_advance first. A new game takes its dice from `seed`. */
void ui_press(Ui *ui, Key key, uint32_t seed);

/* Plays the foe's turn if that is due, and says whether it was. The platform picks the moment. */
bool ui_advance(Ui *ui);

void ui_draw(const Ui *ui, Screen *screen);

/* The gear page lists the slots and then the bag. This gives the item in a place, or NO_ITEM. */
item_id ui_gear_at(const Ui *ui, int place);

#endif
