/* The Depths on a Game Boy Advance: the buttons, the cartridge's RAM and the main loop. */
#include "save.h"
#include "ui.h"
#include "video.h"

#define KEYS_UP (*(volatile uint16_t *)0x04000130)
#define CARTRIDGE_RAM ((volatile uint8_t *)0x0E000000)

enum { LUNGE_FRAMES = 12, MOVE_FRAMES = 28, APART = 32 };

/* Emulators and flash cartridges look for this text to learn how the game saves. */
static const char save_type[12] __attribute__((aligned(4))) = "SRAM_V113";

/* Even with no C library, gcc calls these two to copy and to clear a struct. */
void *memcpy(void *to, const void *from, size_t count);
void *memset(void *to, int byte, size_t count);

void *memcpy(void *to, const void *from, size_t count)
{
    while (count--)
        ((uint8_t *)to)[count] = ((const uint8_t *)from)[count];
    return to;
}

void *memset(void *to, int byte, size_t count)
{
    while (count--)
        ((uint8_t *)to)[count] = (uint8_t)byte;
    return to;
}

/* The cartridge's RAM takes one byte at a time. Reading back shows whether there is any. */
bool storage_write(size_t offset, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        CARTRIDGE_RAM[offset + i] = bytes[i];
        if (CARTRIDGE_RAM[offset + i] != bytes[i])
            return false;
    }
    return true;
}

bool storage_read(size_t offset, uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        bytes[i] = CARTRIDGE_RAM[offset + i];
    return true;
}

static Ui ui;
static Screen screen;
static bool is_shown;
static uint32_t frame, moved_at;

/* A fighter breathes, lunges when it moves and blinks when it is struck. `side` is -1 for the left. */
static void place_fighter(Sprite sprite, const sc_creature *fighter, int side, const Picture *remains)
{
    uint32_t age = frame - moved_at;
    const Picture *picture = kind_picture(sc_kind(fighter));
    int x = WIDTH / 2 + side * APART, y = GROUND + (int)((frame / 32 + sprite) % 2);
    if (fighter == ui.mover && age < LUNGE_FRAMES)
        x -= side * (LUNGE_FRAMES - (int)age);
    if (fighter == ui.struck && age < MOVE_FRAMES)
        video_place(sprite, age / 4 % 2 ? NULL : picture, x + side * 2, y, false);
    else if (sc_alive(fighter))
        video_place(sprite, picture, x, y, false);
    else
        video_place(sprite, remains, x, GROUND, false);
}

static void animate(void)
{
    bool has_scene = screen.cells[SCENE_TOP][0].paper == SCENE;
    video_place(TORCH_SPRITE, has_scene ? &torch_picture : NULL, WIDTH / 2, GROUND - 13, frame / 8 % 2);
    if (!has_scene) {
        video_place(HERO_SPRITE, NULL, 0, 0, false);
        video_place(FOE_SPRITE, NULL, 0, 0, false);
    } else if (ui.page == PAGE_TITLE) {
        video_place(HERO_SPRITE, kind_picture(KIND_BARBARIAN), WIDTH / 2 - APART, GROUND, false);
        video_place(FOE_SPRITE, kind_picture(floor_enemy(FLOOR_COUNT - 1)), WIDTH / 2 + APART, GROUND, false);
    } else {
        place_fighter(HERO_SPRITE, &ui.game.hero, -1, &grave_picture);
        place_fighter(FOE_SPRITE, &ui.game.foe, 1, &chest_picture);
    }
}

static void redraw(void)
{
    ui_draw(&ui, &screen);
    video_tint(floor_tint(ui.page == PAGE_TITLE ? FLOOR_COUNT - 1 : ui.game.floor));
    is_shown = false;
}

int main(void)
{
    unsigned held = 0, pressed = 0;
    __asm__("" : : "r"(save_type)); /* keeps the linker from dropping it */
    video_open();
    ui_open(&ui);
    redraw();
    for (;; frame++) {
        video_wait_for_blank();
        animate();
        is_shown = is_shown || video_show(&screen);
        unsigned down = ~(unsigned)KEYS_UP & ((1U << KEY_COUNT) - 1);
        pressed |= down & ~held;
        held = down;

        /* A button cuts the pause before the foe's turn short, and counts after that turn. */
        if ((pressed || frame - moved_at >= MOVE_FRAMES) && ui_advance(&ui)) {
            if (ui.game.phase != HERO_TURN)
                pressed = 0; /* it was meant for a menu that has gone */
        } else if (pressed) {
            Key key = KEY_A;
            while (!(pressed >> key & 1))
                key++;
            pressed &= ~(1U << key);
            ui_press(&ui, key, frame);
        } else {
            continue;
        }
        moved_at = frame;
        redraw();
    }
}
