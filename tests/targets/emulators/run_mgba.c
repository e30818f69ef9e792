/* Plays a Game Boy Advance or Game Boy cartridge in mGBA, with no window.
 *
 *   run_mgba ROM [SAVE] < SCRIPT
 *
 * SAVE is a file that holds the cartridge's RAM between runs. The script has a command on each line:
 *
 *   wait FRAMES          lets that many frames pass
 *   hold KEYS FRAMES     the same with keys down: a, b, select, start, right, left, up, down, r, l, or a+b
 *   press KEYS           holds them for 4 frames, then waits 4
 *   restart              switches off and on, which only the cartridge's RAM survives
 *   screenshot FILE      writes a PNG
 *   read ADDRESS COUNT   prints bytes of memory, in hex
 *   finish               runs until the program prints the line `end`
 *   cycles               prints the emulator's clock at that line
 *
 * Standard output also gets what the program prints: to mGBA's debug log on a Game Boy Advance, and to the
 * link cable on a Game Boy. A program that crashes is a failure. */

/* The layout of mGBA's structs depends on this header. */
#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/core/timing.h>
#include <mgba/internal/gb/gb.h>

#include <err.h>
#include <png.h>

enum { SCREEN_ROOM = 256, PRESS_FRAMES = 4, MOST_FRAMES = 60 * 600, LINE_ROOM = 1024 };

static struct mCore *core;
static color_t screen[SCREEN_ROOM * SCREEN_ROOM];
static bool finished;
static uint64_t finished_at;

static void print_line(const char *line)
{
    puts(line);
    if (strcmp(line, "end") == 0) {
        finished = true;
        finished_at = mTimingGlobalTime(core->timing);
    }
}

static void hear_log(struct mLogger *logger, int category, enum mLogLevel level, const char *pattern,
                     va_list arguments)
{
    char line[LINE_ROOM];
    (void)logger;
    vsnprintf(line, sizeof line, pattern, arguments);
    if (category == mLogCategoryById("gba.debug"))
        print_line(line);
    else if (level == mLOG_FATAL)
        errx(1, "the program crashed: %s", line);
}

static void hear_cable(struct GBSIODriver *driver, uint8_t byte)
{
    static char line[LINE_ROOM];
    static size_t length;
    (void)driver;
    if (byte == '\n') {
        line[length] = '\0';
        length = 0;
        print_line(line);
    } else if (length + 1 < sizeof line) {
        line[length++] = (char)byte;
    }
}

static uint8_t pass_control(struct GBSIODriver *driver, uint8_t control)
{
    (void)driver;
    return control;
}

static const char *next_word(void)
{
    const char *word = strtok(NULL, " \n");
    if (!word)
        errx(2, "a command lacks an argument");
    return word;
}

static uint32_t next_number(void)
{
    const char *word = next_word();
    char *end;
    unsigned long number = strtoul(word, &end, 0);
    if (*end || number > UINT32_MAX)
        errx(2, "`%s` is not a number", word);
    return (uint32_t)number;
}

static uint32_t next_keys(void)
{
    static const char *const names[] = {"a", "b", "select", "start", "right", "left", "up", "down", "r", "l"};
    uint32_t keys = 0;
    for (const char *name = next_word(); *name; name += *name == '+') {
        size_t length = strcspn(name, "+"), key = 0;
        while (strlen(names[key]) != length || strncmp(names[key], name, length) != 0)
            if (++key == sizeof names / sizeof *names)
                errx(2, "there is no key `%.*s`", (int)length, name);
        keys |= 1U << key;
        name += length;
    }
    return keys;
}

static void hold(uint32_t keys, uint32_t frames)
{
    core->setKeys(core, keys);
    while (frames--)
        core->runFrame(core);
    core->setKeys(core, 0);
}

static void screenshot(const char *path)
{
    static uint8_t rgb[SCREEN_ROOM * SCREEN_ROOM][3];
    png_image image = {.version = PNG_IMAGE_VERSION, .format = PNG_FORMAT_RGB};
    core->desiredVideoDimensions(core, &image.width, &image.height);
    for (size_t i = 0; i < sizeof screen / sizeof *screen; i++)
        for (unsigned channel = 0; channel < 3; channel++)
            rgb[i][channel] = (uint8_t)(screen[i] >> 8 * channel);
    if (!png_image_write_to_file(&image, path, 0, rgb, SCREEN_ROOM * 3, NULL))
        errx(2, "%s: %s", path, image.message);
}

static void print_memory(uint32_t address, uint32_t count)
{
    while (count--)
        printf("%02x", (unsigned)core->busRead8(core, address++));
    putchar('\n');
}

static void finish(void)
{
    for (unsigned frame = 0; !finished; frame++) {
        if (frame == MOST_FRAMES)
            errx(1, "the program has not finished after %d frames", MOST_FRAMES);
        core->runFrame(core);
    }
}

static void obey(const char *command)
{
    if (strcmp(command, "wait") == 0) {
        hold(0, next_number());
    } else if (strcmp(command, "hold") == 0) {
        uint32_t keys = next_keys();
        hold(keys, next_number());
    } else if (strcmp(command, "press") == 0) {
        hold(next_keys(), PRESS_FRAMES);
        hold(0, PRESS_FRAMES);
    } else if (strcmp(command, "restart") == 0) {
        core->reset(core);
        finished = false;
    } else if (strcmp(command, "screenshot") == 0) {
        screenshot(next_word());
    } else if (strcmp(command, "read") == 0) {
        uint32_t address = next_number();
        print_memory(address, next_number());
    } else if (strcmp(command, "finish") == 0) {
        finish();
    } else if (strcmp(command, "cycles") == 0) {
        printf("%" PRIu64 " cycles\n", finished_at);
    } else {
        errx(2, "there is no command `%s`", command);
    }
}

static void switch_on(const char *rom, const char *save)
{
    static struct mLogger logger = {.log = hear_log};
    static struct GBSIODriver cable = {.writeSB = hear_cable, .writeSC = pass_control};
    mLogSetDefaultLogger(&logger);
    core = mCoreFind(rom);
    if (!core || !core->init(core))
        errx(2, "%s is not a cartridge", rom);
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, screen, SCREEN_ROOM);
    if (!mCoreLoadFile(core, rom))
        errx(2, "cannot load %s", rom);
    if (save && !mCoreLoadSaveFile(core, save, false))
        errx(2, "cannot open %s", save);
    core->reset(core);
    if (core->platform(core) == mPLATFORM_GB)
        GBSIOSetDriver(&((struct GB *)core->board)->sio, &cable);
}

int main(int argc, char **argv)
{
    char line[LINE_ROOM];
    if (argc < 2 || argc > 3)
        errx(2, "usage: run_mgba ROM [SAVE] < SCRIPT");
    switch_on(argv[1], argv[2]);
    while (fgets(line, sizeof line, stdin)) {
        const char *command = strtok(line, " \n");
        if (command && *command != '#')
            obey(command);
    }
    mCoreConfigDeinit(&core->config);
    core->deinit(core);
    return 0;
}
