/* Games that get statc as users do. It is compiled twice: for the git URL, whose build is then installed and
 * packaged, and under a cross toolchain. */
#include "project.h"

#define UNOPTIMISED "-DSTATC_HOST_OPTIONS=-DCMAKE_BUILD_TYPE=None"
#define CORTEX_M0 ("-DCMAKE_TOOLCHAIN_FILE=" SOURCE_FOLDER "/tools/cmake/toolchains/cortex-m0.cmake")

static const char *git_game, *statc_build;

/* The repository is made from the files as they are now, whether or not they are committed. */
static int build_from_a_git_url(void **state)
{
    (void)state;
    const char *repository = scratch_folder();
    succeeded(RUN(SOURCE_FOLDER, "cp", "-R", "CMakeLists.txt", "docs", "generated", "runtime", "tables",
                  "tests", "tools", repository));
    succeeded(RUN(repository, "git", "init", "--initial-branch=main"));
    succeeded(RUN(repository, "git", "add", "."));
    succeeded(RUN(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c",
                  "commit.gpgsign=false", "commit", "-m", "Add statc"));
    git_game = copy_project("game");
    statc_build = FORMAT("%s/" BUILD "/_deps/statc-build/host", git_game);
    succeeded(CONFIGURE(git_game, MAKEFILES, "-DFROM=git", FORMAT("-DSTATC_SOURCE=file://%s", repository),
                        UNOPTIMISED, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"));
    succeeded(build_with_cmake(git_game));
    return 0;
}

static void a_game_from_a_git_url_follows_the_tables(void **state)
{
    (void)state;
    follow_the_tables(git_game, build_with_cmake);
}

static void a_game_gets_none_of_statcs_flags_tests_or_files(void **state)
{
    (void)state;
    const char *commands = read_file(FORMAT("%s/" BUILD "/compile_commands.json", git_game));
    const char *cache = read_file(FORMAT("%s/" BUILD "/CMakeCache.txt", git_game));
    assert_has(commands, "rules.c");
    assert_lacks(commands, "-Wall");
    assert_lacks(commands, "statc-src");
    assert_lacks(cache, "RE2C");
    assert_lacks(cache, "CMOCKA");
    assert_has(cache, "CMAKE_BUILD_TYPE:STRING=\n");
    assert_has(succeeded(RUN(git_game, CTEST, "--test-dir", BUILD, "-N")), "Total Tests: 1\n");
    assert_null(
        strstr(succeeded(RUN(git_game, CMAKE, "--install", BUILD, "--prefix", "nothing")), "Installing"));
}

/* It is moved afterwards, as an unpacked archive would be. */
static const char *installed_statc(void)
{
    const char *folder = scratch_folder();
    succeeded(RUN(folder, CMAKE, "--install", statc_build, "--prefix", "first"));
    succeeded(RUN(folder, "mv", "first", "my programs"));
    return FORMAT("-DCMAKE_PREFIX_PATH=%s/my programs", folder);
}

static void follow_with_the_installed_package(const char *generator)
{
    const char *folder = copy_project("game");
    succeeded(CONFIGURE(folder, generator, installed_statc()));
    follow_the_tables(folder, build_with_cmake);
}

static void the_installed_package_works_with_make(void **state)
{
    (void)state;
    follow_with_the_installed_package(MAKEFILES);
}

static void the_installed_package_works_with_ninja(void **state)
{
    (void)state;
    need_program("ninja");
    follow_with_the_installed_package("-GNinja");
}

static void assert_whole_package(const char *prefix)
{
    const char *folder = copy_project("game");
    assert_has(read_file(FORMAT("%s/share/man/man1/statc.1", prefix)), ".TH STATC 1");
    succeeded(CONFIGURE(folder, FORMAT("-DCMAKE_PREFIX_PATH=%s", prefix)));
    succeeded(build_with_cmake(folder));
    assert_int_equal(sum_of_game(folder), FIRST_SUM);
}

static void the_archive_is_a_whole_package(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    succeeded(RUN(statc_build, CPACK, "-G", "TGZ", "-B", folder));
    succeeded(RUN(folder, "sh", "-c", "tar -xzf statc-" STATC_VERSION "-*.tar.gz --strip-components=1"));
    assert_whole_package(folder);
}

static void the_deb_is_a_whole_package(void **state)
{
    (void)state;
    need_program("dpkg-shlibdeps");
    need_program("file");
    const char *folder = scratch_folder();
    succeeded(RUN(statc_build, CPACK, "-G", "DEB", "-B", folder));
    assert_has(succeeded(RUN(folder, "sh", "-c", "dpkg-deb -x statc_*.deb . && dpkg-deb -f statc_*.deb")),
               "Depends: libc6");
    assert_whole_package(FORMAT("%s/usr", folder));
}

static void the_man_page_has_no_faults(void **state)
{
    (void)state;
    need_program("groff");
    Run run = RUN(SOURCE_FOLDER, "groff", "-man", "-ww", "-Tascii", "docs/statc.1");
    assert_has(succeeded(run), "compiles a game's tables");
    assert_string_equal(run.err, "");
}

static const char *game_for_cortex_m0(void)
{
    need_program("arm-none-eabi-gcc");
    need_program("qemu-system-arm");
    return copy_project("game");
}

static int sum_on_cortex_m0(const char *folder)
{
    return RUN(folder, "timeout", "20", "qemu-system-arm", "-M", "microbit", "-nodefaults", "-display",
               "none", "-semihosting", "-kernel", (BUILD "/game"))
        .status;
}

static void a_cross_build_makes_its_own_statc(void **state)
{
    (void)state;
    need_program("ninja");
    const char *folder = game_for_cortex_m0();
    succeeded(CONFIGURE(folder, "-GNinja", CORTEX_M0, "-DFROM=folder", THIS_SOURCE, UNOPTIMISED));
    succeeded(RUN(folder, "env", "CC=arm-none-eabi-gcc", "CFLAGS=-mthumb", CORTEX_M0 + strlen("-D"), "ninja",
                  "-C", BUILD));
    assert_int_equal(sum_on_cortex_m0(folder), FIRST_SUM);
    assert_has(succeeded(build_with_cmake(folder)), "no work to do");
    write_file(folder, "tables/enemies.tbl", "# id|strength\nrat|20\n");
    assert_lacks(succeeded(build_with_cmake(folder)), "Building statc");
    assert_int_equal(sum_on_cortex_m0(folder), 21);
}

static void a_cross_build_takes_an_installed_statc(void **state)
{
    (void)state;
    const char *folder = game_for_cortex_m0();
    succeeded(CONFIGURE(folder, CORTEX_M0, installed_statc()));
    succeeded(build_with_cmake(folder));
    assert_int_equal(sum_on_cortex_m0(folder), FIRST_SUM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_from_a_git_url_follows_the_tables),
        cmocka_unit_test(a_game_gets_none_of_statcs_flags_tests_or_files),
        cmocka_unit_test(the_installed_package_works_with_make),
        cmocka_unit_test(the_installed_package_works_with_ninja),
        cmocka_unit_test(the_archive_is_a_whole_package),
        cmocka_unit_test(the_deb_is_a_whole_package),
        cmocka_unit_test(the_man_page_has_no_faults),
        cmocka_unit_test(a_cross_build_makes_its_own_statc),
        cmocka_unit_test(a_cross_build_takes_an_installed_statc),
    };
    return cmocka_run_group_tests(tests, build_from_a_git_url, NULL);
}
