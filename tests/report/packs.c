#include "packs.h"

void write_awkward_pack(const char *folder)
{
    write_file(
        folder, "pack/notes.tbl",
        "# id|name|see|big|hurt\n"
        "a|</script><script>document.title='run'</script>|__proto__|9007199254740993|1d20\n"
        "__proto__|<img src=x onerror=\"document.title='run'\"><!--<script>|x/y%z#|9007199254740992|2d4\n"
        "x/y%z#|{{data}} \\u003c &amp; \"é\" \u2028 竜|a|-9007199254740993|3d2+9\n"
        "<b>|-|-|-|-\n");
    write_file(folder, "pack/formulas.tbl",
               "# id|params|formula\n"
               "third|x:0..3|x / 3\n");
    write_file(folder, "pack/schema.tbl",
               "# for|setting|value\n"
               "*|max_bits|64\n"
               "notes.see|type|optional notes\n"
               "notes.hurt|type|optional dice\n");
}

void write_crowded_pack(const char *folder, int enemy_count)
{
    Buffer enemies = {.arena = test_arena};
    put(&enemies, "# id|name|max_hp\n");
    for (int i = 0; i < enemy_count; i++)
        putf(&enemies, "e%d|enemy number %d|%d\n", i, i, i * 7 % 101 + 1);
    write_file(folder, "pack/enemies.tbl", buffer_text(&enemies));
    write_file(folder, "pack/heroes.tbl", "# id|name|max_hp|was\nhero|the hero|500|squire,page\n");
    write_file(folder, "pack/stats.tbl", "# id|formula|min|max\nmax_hp|-|1|999\nbulk|max_hp * 2|-|-\n");
    write_file(folder, "pack/meters.tbl", "# id|max|vital\nhp|max_hp|yes\n");
    write_file(folder, "pack/actions.tbl", "# id\nhit\n");
    write_file(folder, "pack/steps.tbl", "# owner|on|do\nhit|use|target.hp -= 40; call cheer(self)\n");
}

Run run_report_in(const char *folder, const char *pack, const char *compiler)
{
    return RUN(folder, "env", FORMAT("XDG_CACHE_HOME=%s", folder), FORMAT("CC=%s", compiler), STATC_PATH,
               "report", pack, "-o", "report.html");
}
