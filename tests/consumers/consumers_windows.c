/* Builds statc with MinGW, runs it under Wine, and compares what it writes with what this build's statc does.
 */
#include "project.h"

#include <iconv.h>
#include <stdlib.h>

static const char *home;

#define WINDOWS(folder, ...) RUN(folder, "wine", windows_statc(), __VA_ARGS__)

/* Built by the first test that gets this far. */
static const char *windows_statc(void)
{
    need_program("x86_64-w64-mingw32-gcc");
    need_program("wine");
    if (!home) {
        home = scratch_folder();
        setenv("WINEPREFIX", FORMAT("%s/wine", home), true);
        setenv("WINEDEBUG", "-all", true);
        setenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=", true);
        setenv("LC_ALL", "C.UTF-8", true);
        succeeded(RUN(home, CMAKE, "-S", SOURCE_FOLDER, "-B", BUILD, "-DCMAKE_BUILD_TYPE=None",
                      "-DSTATC_WERROR=ON", "--toolchain",
                      (SOURCE_FOLDER "/tools/cmake/toolchains/mingw.cmake")));
        succeeded(build_with_cmake(home));
    }
    return FORMAT("%s/" BUILD "/statc.exe", home);
}

static int stop_wine(void **state)
{
    (void)state;
    if (home)
        RUN(home, "wineserver", "--kill");
    return 0;
}

static void assert_same_run(Run windows, Run native)
{
    assert_int_equal(windows.status, native.status);
    assert_string_equal(windows.out, native.out);
    assert_has(windows.err, native.err);
}

#define ASSERT_SAME(folder, ...) assert_same_run(WINDOWS(folder, __VA_ARGS__), STATC(folder, __VA_ARGS__))

static void assert_same_c(const char *folder, const char *pack, const char *windows_pack,
                          const char *windows_out)
{
    succeeded(STATC(folder, "build", pack, "-o", "native", "--with-runtime"));
    succeeded(WINDOWS(folder, "build", windows_pack, "-o", windows_out, "--with-runtime"));
    succeeded(RUN(folder, "diff", "-r", "native", "deep/out"));
}

static void every_pack_gives_the_same_bytes(void **state)
{
    (void)state;
    Strings names = shipped_packs(), packs = {0};
    EACH (const char *, name, names)
        PUSH(test_arena, packs, FORMAT(SOURCE_FOLDER "/tables/%s", *name));
    PUSH(test_arena, packs, SOURCE_FOLDER "/tests/fuzz/everything");
    PUSH(test_arena, packs, SOURCE_FOLDER "/tests/tooltips/arena");
    EACH (const char *, pack, packs) {
        assert_same_c(scratch_folder(), *pack, *pack, "deep/out");
        ASSERT_SAME(".", "dump", *pack);
    }
}

static void windows_paths_work_and_files_are_replaced(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    const char *shops =
        write_file(folder, "données 日本/my game/shops.csv", "id,gold\r\nsmith,3000000000\r\n");
    write_file(folder, "données 日本/my game/enemies.tbl", "id|name\nrat|Ratón\n");
    assert_same_c(folder, "données 日本/my game", "données 日本\\my game\\",
                  FORMAT("Z:%s\\deep\\out", folder));
    write_file(folder, "données 日本/my game/enemies.tbl", "id|name\nbat|Murciélago\n");
    assert_int_equal(remove(shops), 0);
    assert_same_c(folder, "données 日本/my game", "données 日本\\my game\\.", "deep\\out");
    write_file(folder, "old/enemies.tbl", "id|name\nrat|Ratón\n");
    ASSERT_SAME(folder, "diff", "old", "données 日本/my game");
    write_file(folder, "bad.tbl", "id|health\nratón|1O\nbat|2\n");
    ASSERT_SAME(folder, "check", "bad.tbl");
    write_file(folder, "bad.tbl", "id|name\nrat|é\xE9\n");
    ASSERT_SAME(folder, "check", "bad.tbl");
}

static void put_encoded(FILE *stream, iconv_t converter, const uint32_t *codes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char bytes[8], *out = bytes;
        unsigned char code[] = {0, (uint8_t)(codes[i] >> 16), (uint8_t)(codes[i] >> 8), (uint8_t)codes[i]};
        char *in = (char *)code;
        size_t in_left = sizeof code, out_left = sizeof bytes;
        iconv(converter, &in, &in_left, &out, &out_left);
        fwrite(bytes, 1, (size_t)(out - bytes), stream);
    }
}

/* Each table holds every character of the first two planes that its encoding has, but for controls and `|`.
 */
static void every_encoding_reads_the_same(void **state)
{
    (void)state;
    static const char *const encodings[] = {
        "UTF-8",        "utf-16le",     "utf-16be",     "utf-32le",     "utf-32be",    "shift_jis",
        "cp932",        "gbk",          "cp949",        "cp437",        "cp850",       "cp866",
        "koi8-r",       "latin1",       "iso-8859-2",   "iso-8859-15",  "windows-874", "windows-1250",
        "windows-1251", "windows-1252", "windows-1254", "windows-1256", "windows-1257"};
    const char *folder = scratch_folder();
    Buffer schema = {.arena = test_arena};
    VECTOR(uint32_t) codes = {0};
    for (uint32_t code = '#'; code < 0x20000; code++) {
        for (const char *at = code == '#' ? "name\nx" : code % 1000 ? "" : "\nx"; *at; at++)
            PUSH(test_arena, codes, (uint32_t)*at);
        if (code != '|' && (code < 0x7F || code >= 0xA0))
            PUSH(test_arena, codes, code);
    }
    put(&schema, "for|setting|value\n");
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        FILE *stream = fopen(FORMAT("%s/table%zu.tbl", folder, i), "wb");
        iconv_t converter = iconv_open(encodings[i], "UTF-32BE");
        assert_true(stream && (intptr_t)converter != -1);
        put_encoded(stream, converter, codes.at, codes.count);
        iconv_close(converter);
        fclose(stream);
        putf(&schema, "table%zu|encoding|%s\ntable%zu|key|row\n", i, encodings[i], i);
    }
    write_file(folder, "schema.tbl", buffer_text(&schema));
    write_file(folder, "../windows.json", succeeded(WINDOWS(folder, "dump", "--raw", ".")));
    write_file(folder, "../native.json", succeeded(STATC(folder, "dump", "--raw", ".")));
    succeeded(RUN(folder, "cmp", "../windows.json", "../native.json"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pack_gives_the_same_bytes),
        cmocka_unit_test(windows_paths_work_and_files_are_replaced),
        cmocka_unit_test(every_encoding_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, stop_wine);
}
