/* The Depths in a terminal: depths [SEED [SAVE_FILE]] */
#include "save.h"
#include "ui.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The letter for each Key. */
static const char letters[KEY_COUNT + 1] = "jk.pdawseq";
static const char help[] = "w a s d: pad  j: A  k: B  q e: L R  p: START. Enter sends them; alone it is A.";

static const char *save_path = "depths.sav";

bool storage_write(size_t offset, const uint8_t *bytes, size_t count)
{
    FILE *file = fopen(save_path, "r+b");
    if (!file && errno == ENOENT)
        file = fopen(save_path, "wb");
    if (!file)
        return false;
    bool written = fseek(file, (long)offset, SEEK_SET) == 0 && fwrite(bytes, 1, count, file) == count;
    return fclose(file) == 0 && written;
}

bool storage_read(size_t offset, uint8_t *bytes, size_t count)
{
    FILE *file = fopen(save_path, "rb");
    if (!file)
        return false;
    bool whole = fseek(file, (long)offset, SEEK_SET) == 0 && fread(bytes, 1, count, file) == count;
    fclose(file);
    return whole;
}

static void show(const Ui *ui)
{
    Screen screen;
    ui_draw(ui, &screen);
    for (int row = 0; row < ROWS; row++) {
        char line[COLUMNS];
        int length = 0;
        for (int column = 0; column < COLUMNS; column++) {
            line[column] = plain_glyph(screen.cells[row][column]);
            if (line[column] != ' ')
                length = column + 1;
        }
        if (length || screen.cells[row][0].paper != SCENE)
            printf("%.*s\n", length, line);
    }
    puts("----------------------------------------");
    fflush(stdout);
}

static void press(Ui *ui, Key key, uint32_t seed)
{
    ui_press(ui, key, seed);
    ui_advance(ui);
}

int main(int argc, char **argv)
{
    static Ui ui;
    char *end = "";
    uint32_t seed = argc > 1 ? (uint32_t)strtoul(argv[1], &end, 10) : (uint32_t)time(NULL);
    if (argc > 3 || *end) {
        fputs("usage: depths [SEED [SAVE_FILE]]\n", stderr);
        return 2;
    }
    if (argc > 2)
        save_path = argv[2];

    puts(help);
    ui_open(&ui);
    show(&ui);
    for (int c, last = '\n'; (c = getchar()) != EOF; last = c == '\r' ? last : c) {
        const char *letter = memchr(letters, c, KEY_COUNT);
        if (letter || (c == '\n' && last == '\n'))
            press(&ui, letter ? (Key)(letter - letters) : KEY_A, seed);
        else if (c > ' ')
            puts(help);
        if (c == '\n')
            show(&ui);
        if (ui.game.phase == WON || ui.game.phase == LOST)
            seed++; /* so that the next game is another */
    }
    return 0;
}
