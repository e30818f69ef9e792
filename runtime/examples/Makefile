# Builds the amulet example with make alone. For a game of your own, change the first six lines.
STATC = statc
TABLES = ../../tables/dungeon
PACK = dungeon
PROGRAM = amulet
SOURCES = amulet.c
OUT = build

# A pack with no rules and no weighted draw has no statc_world.c.
OBJECTS = $(SOURCES:%.c=$(OUT)/%.o) $(OUT)/$(PACK).o $(OUT)/statc_world.o

$(OUT)/$(PROGRAM): $(OBJECTS)
	$(CC) $(LDFLAGS) $^ -o $@

$(OUT)/%.o: %.c
	$(CC) $(CFLAGS) -I$(OUT) -MMD -MP -c $< -o $@

$(OUT)/%.o: $(OUT)/%.c
	$(CC) $(CFLAGS) -I$(OUT) -MMD -MP -c $< -o $@

# make updates a file that it includes before anything else, and then starts again. So statc runs first, when a
# table or statc itself has changed, and make sees the new dates of only those files that differ.
$(OUT)/$(PACK).tables: $(shell command -v $(STATC))
	$(STATC) build $(TABLES) -o $(OUT) --with-runtime --depfile $@

ifneq ($(MAKECMDGOALS),clean)
include $(OUT)/$(PACK).tables
-include $(OBJECTS:.o=.d)
endif

.PHONY: clean
clean:
	rm -rf $(OUT)
