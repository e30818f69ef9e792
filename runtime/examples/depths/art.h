/* The font and the pictures, as text that the Game Boy Advance reads in place. */
#ifndef DEPTHS_ART_H
#define DEPTHS_ART_H

#include "dungeon.h"

enum { CELL_WIDTH = 6, CELL_HEIGHT = 10, FONT_HEIGHT = 9, FONT_STRIPS = 6, STRIP_GLYPHS = 16 };

/* ASCII from the space on, in strips. The last glyph stands for all other characters. */
extern const char font[FONT_STRIPS][FONT_HEIGHT][STRIP_GLYPHS * CELL_WIDTH + 1];

enum { PICTURE_SIZE = 16, PAINTS = 128 };

/* A letter is a paint, and a space is clear. */
typedef struct {
    char rows[PICTURE_SIZE][PICTURE_SIZE + 1];
} Picture;

extern const uint32_t paints[PAINTS]; /* 0xRRGGBB */
extern const Picture chest_picture, grave_picture, torch_picture;

/* Here a digit says how much light the stone gives back. */
extern const Picture wall_picture;

/* A kind with no picture of its own is a shadow, so a new enemy needs no C. */
const Picture *kind_picture(kind_id kind);

#endif
