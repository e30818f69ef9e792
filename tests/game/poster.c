/* poster OUT.png SCREEN.png... puts screenshots side by side at twice their size, for the manual. */
#include <err.h>
#include <png.h>
#include <string.h>

enum { WIDTH = 240, HEIGHT = 160, ZOOM = 2, GAP = 4, MOST_SCREENS = 3 };

int main(int argc, char **argv)
{
    static png_byte screen[HEIGHT][WIDTH][4], poster[HEIGHT * ZOOM][MOST_SCREENS * (WIDTH + GAP) * ZOOM][4];
    if (argc < 3 || argc > 2 + MOST_SCREENS)
        errx(2, "usage: poster OUT.png SCREEN.png... (up to %d)", MOST_SCREENS);
    png_uint_32 left = 0;
    for (int i = 2; i < argc; i++, left += (WIDTH + GAP) * ZOOM) {
        png_image in = {.version = PNG_IMAGE_VERSION};
        int opened = png_image_begin_read_from_file(&in, argv[i]);
        in.format = PNG_FORMAT_RGBA;
        if (!opened || in.width != WIDTH || in.height != HEIGHT ||
            !png_image_finish_read(&in, NULL, screen, 0, NULL))
            errx(2, "%s is not a screenshot", argv[i]);
        for (size_t y = 0; y < (size_t)HEIGHT * ZOOM; y++)
            for (size_t x = 0; x < (size_t)WIDTH * ZOOM; x++)
                memcpy(poster[y][left + x], screen[y / ZOOM][x / ZOOM], sizeof **screen);
    }
    png_image out = {.version = PNG_IMAGE_VERSION,
                     .format = PNG_FORMAT_RGBA,
                     .width = left - GAP * ZOOM,
                     .height = HEIGHT * ZOOM};
    if (!png_image_write_to_file(&out, argv[1], 0, poster, sizeof *poster, NULL))
        errx(2, "%s: %s", argv[1], out.message);
    return 0;
}
