/* Draws on the Game Boy Advance: cells in a bitmap, and pictures as sprites over it. */
#ifndef DEPTHS_VIDEO_H
#define DEPTHS_VIDEO_H

#include "art.h"
#include "screen.h"

enum { WIDTH = COLUMNS * CELL_WIDTH, GROUND = (SCENE_TOP + SCENE_ROWS - 1) * CELL_HEIGHT - 1 };

typedef enum { HERO_SPRITE, FOE_SPRITE, TORCH_SPRITE, SPRITE_COUNT } Sprite;

void video_open(void);
void video_wait_for_blank(void);

/* Colors the walls, by 0xRRGGBB. */
void video_tint(uint32_t tint);

/* Draws what has changed, or as much as takes a frame or two, to miss no button. True when done. */
bool video_show(const Screen *screen);

/* Stands a picture on a point, or hides the sprite if it is NULL. */
void video_place(Sprite sprite, const Picture *picture, int x, int y, bool mirrored);

#endif
