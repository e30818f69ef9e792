statc_add_test(commands test_commands.c)
