#include "video.h"

/* Video memory takes 16 bits at a time: two pixels, each an index into a palette. */
#define DISPLAY_CONTROL (*(volatile uint16_t *)0x04000000)
#define SCANLINE (*(volatile uint16_t *)0x04000006)
#define BITMAP_PALETTE ((volatile uint16_t *)0x05000000)
#define SPRITE_PALETTE ((volatile uint16_t *)0x05000200)
#define BITMAP ((volatile uint16_t *)0x06000000)
#define SPRITE_TILES ((volatile uint16_t *)0x06014000)
#define SPRITE_ATTRIBUTES ((volatile uint16_t(*)[4])0x07000000)
#define IN_SLOW_RAM __attribute__((section(".ewram")))

enum { MODE_4 = 4, TILES_IN_A_ROW = 1 << 6, SHOW_BITMAP = 1 << 10, SHOW_SPRITES = 1 << 12 };
enum {
    HIDDEN = 1 << 9,
    BYTE_PIXELS = 1 << 13,
    MIRRORED = 1 << 12,
    SIZE_64 = 3 << 14,
    HARDWARE_SPRITES = 128
};
enum { SPRITE_SIZE = 64, TILE_SIZE = 8, FIRST_TILE = 512, TILE_BYTES = 32, HEIGHT = ROWS * CELL_HEIGHT };

/* The bitmap's palette holds the Colors, and then the stone from dark to bright. */
enum { STONE = SCENE, SHADES = 32, SCENE_HEIGHT = SCENE_ROWS * CELL_HEIGHT };

enum { CELLS_A_FRAME = 96 };

static const uint32_t colors[STONE] = {
    [WHITE] = 0xF0F0E8, [GREY] = 0x9090B0,  [GOLD] = 0xF8D050,  [RED] = 0xF87068,    [GREEN] = 0x78D868,
    [BLUE] = 0x78B0F8,  [NIGHT] = 0x101020, [PANEL] = 0x202038, [CHOSEN] = 0x484078,
};

static uint8_t backdrop[SCENE_HEIGHT][WIDTH] IN_SLOW_RAM;
static Screen shown;

static uint16_t hardware_color(uint32_t rgb)
{
    return (uint16_t)((rgb >> 19 & 31) | (rgb >> 11 & 31) << 5 | (rgb >> 3 & 31) << 10);
}

/* A wall and a floor, lit by the torch in the middle. */
static void paint_backdrop(void)
{
    enum { ZOOM = 2, FLAME = 22, WALL_FOOT = 52, FULL_LIGHT = 64 };
    for (int y = 0; y < SCENE_HEIGHT; y += ZOOM)
        for (int x = 0; x < WIDTH; x += ZOOM) {
            int across = x - WIDTH / 2, down = y - FLAME;
            int light = FULL_LIGHT * 2048 / (2048 + across * across / 2 + down * down * 2);
            int stone = wall_picture.rows[y / ZOOM % PICTURE_SIZE][x / ZOOM % PICTURE_SIZE] - '0';
            if (y >= WALL_FOOT)
                stone = y == WALL_FOOT ? 1 : 5;
            uint8_t shade = (uint8_t)(STONE + stone * light * SHADES / (8 * FULL_LIGHT));
            backdrop[y][x] = backdrop[y][x + 1] = backdrop[y + 1][x] = backdrop[y + 1][x + 1] = shade;
        }
}

void video_open(void)
{
    for (int i = 0; i < STONE; i++)
        BITMAP_PALETTE[i] = hardware_color(colors[i]);
    for (int i = 0; i < PAINTS; i++)
        SPRITE_PALETTE[i] = hardware_color(paints[i]);
    for (int i = 0; i < HARDWARE_SPRITES; i++)
        SPRITE_ATTRIBUTES[i][0] = HIDDEN;
    paint_backdrop();
    DISPLAY_CONTROL = MODE_4 | TILES_IN_A_ROW | SHOW_BITMAP | SHOW_SPRITES;
}

void video_wait_for_blank(void)
{
    while (SCANLINE >= HEIGHT)
        continue;
    while (SCANLINE < HEIGHT)
        continue;
}

void video_tint(uint32_t tint)
{
    for (uint32_t shade = 0; shade < SHADES; shade++) {
        uint32_t rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            uint32_t dark = colors[NIGHT] >> shift & 0xFF, bright = tint >> shift & 0xFF;
            rgb |= (dark * (SHADES - shade) + bright * shade) / SHADES << shift;
        }
        BITMAP_PALETTE[STONE + shade] = hardware_color(rgb);
    }
}

static void ink_bar(uint8_t *pixels, Cell cell, int y)
{
    if (y >= 2 && y < CELL_HEIGHT - 2)
        for (int x = 0; x < CELL_WIDTH; x++)
            pixels[x] = x < cell.glyph - BAR ? cell.ink : NIGHT;
}

static void ink_glyph(uint8_t *pixels, Cell cell, int y)
{
    int glyph = cell.glyph - ' ', large = cell.part & LARGE;
    if (glyph < 0 || glyph >= FONT_STRIPS * STRIP_GLYPHS)
        glyph = FONT_STRIPS * STRIP_GLYPHS - 1;
    y = ((cell.part & LOWER_HALF ? y + CELL_HEIGHT : y) >> large) - (CELL_HEIGHT - FONT_HEIGHT);
    if (y < 0)
        return;
    int left = glyph % STRIP_GLYPHS * CELL_WIDTH + (cell.part & RIGHT_HALF ? CELL_WIDTH / 2 : 0);
    const char *dots = &font[glyph / STRIP_GLYPHS][y][left];
    for (int x = 0; x < CELL_WIDTH; x++)
        if (dots[x >> large] != ' ')
            pixels[x] = cell.ink;
}

static void draw_cell(Cell cell, int left, int top)
{
    for (int y = 0; y < CELL_HEIGHT; y++) {
        union {
            uint8_t pixels[CELL_WIDTH];
            uint16_t pairs[CELL_WIDTH / 2];
        } line;
        if (cell.paper == SCENE)
            for (int x = 0; x < CELL_WIDTH; x++)
                line.pixels[x] = backdrop[top + y - SCENE_TOP * CELL_HEIGHT][left + x];
        else
            line.pairs[0] = line.pairs[1] = line.pairs[2] = (uint16_t)(cell.paper << 8 | cell.paper);
        if (is_bar(cell))
            ink_bar(line.pixels, cell, y);
        else if (cell.glyph != ' ')
            ink_glyph(line.pixels, cell, y);
        for (int pair = 0; pair < CELL_WIDTH / 2; pair++)
            BITMAP[((top + y) * WIDTH + left) / 2 + pair] = line.pairs[pair];
    }
}

static bool same_cell(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->ink == b->ink && a->paper == b->paper && a->part == b->part;
}

bool video_show(const Screen *screen)
{
    int budget = CELLS_A_FRAME;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            if (same_cell(&screen->cells[row][column], &shown.cells[row][column]))
                continue;
            if (budget-- == 0)
                return false;
            shown.cells[row][column] = screen->cells[row][column];
            draw_cell(shown.cells[row][column], column * CELL_WIDTH, row * CELL_HEIGHT);
        }
    return true;
}

typedef uint8_t Canvas[SPRITE_SIZE][SPRITE_SIZE];

/* Paints each dot as a square, grown by `rim` on every side. A rim is black. */
static void paint_dots(Canvas canvas, const Picture *picture, int zoom, int rim)
{
    int left = (SPRITE_SIZE - PICTURE_SIZE * zoom) / 2, top = SPRITE_SIZE - 1 - PICTURE_SIZE * zoom;
    for (int row = 0; row < PICTURE_SIZE; row++)
        for (int column = 0; column < PICTURE_SIZE; column++) {
            char paint = picture->rows[row][column];
            for (int y = -rim; paint > ' ' && y < zoom + rim; y++)
                for (int x = -rim; x < zoom + rim; x++)
                    canvas[top + row * zoom + y][left + column * zoom + x] = (uint8_t)(rim ? 'k' : paint);
        }
}

static void load_picture(Sprite sprite, const Picture *picture)
{
    static Canvas canvas; /* clear between calls */
    volatile uint16_t *out = &SPRITE_TILES[sprite * sizeof canvas / 2];
    if (sprite != TORCH_SPRITE)
        paint_dots(canvas, picture, 3, 1);
    paint_dots(canvas, picture, sprite == TORCH_SPRITE ? 2 : 3, 0);
    for (int top = 0; top < SPRITE_SIZE; top += TILE_SIZE)
        for (int left = 0; left < SPRITE_SIZE; left += TILE_SIZE)
            for (int y = top; y < top + TILE_SIZE; y++)
                for (uint8_t *in = &canvas[y][left], *end = in + TILE_SIZE; in < end; in += 2) {
                    *out++ = (uint16_t)(in[0] | in[1] << 8);
                    in[0] = in[1] = 0;
                }
}

void video_place(Sprite sprite, const Picture *picture, int x, int y, bool mirrored)
{
    static const Picture *loaded[SPRITE_COUNT];
    volatile uint16_t *attributes = SPRITE_ATTRIBUTES[sprite];
    if (picture && picture != loaded[sprite])
        load_picture(sprite, loaded[sprite] = picture);
    attributes[0] = (uint16_t)(picture ? BYTE_PIXELS | (uint8_t)(y - SPRITE_SIZE) : HIDDEN);
    attributes[1] = (uint16_t)(SIZE_64 | (mirrored ? MIRRORED : 0) | (x - SPRITE_SIZE / 2));
    attributes[2] = (uint16_t)(FIRST_TILE + sprite * sizeof(Canvas) / TILE_BYTES);
}
