# Builds the amulet example with make alone. For a game of your own, change the first five lines.
STATC = statc
TABLES = ../../tables/dungeon
PROGRAM = amulet
SOURCES = amulet.c
OUT = build

OBJECTS = $(SOURCES:%.c=$(OUT)/%.o) $(patsubst %.c,%.o,$(wildcard $(OUT)/*.c))

$(OUT)/$(PROGRAM): $(OBJECTS)
	$(CC) $(LDFLAGS) $^ -o $@

$(OUT)/%.o: %.c
	$(CC) $(CFLAGS) -I$(OUT) -MMD -MP -c $< -o $@

$(OUT)/%.o: $(OUT)/%.c
	$(CC) $(CFLAGS) -I$(OUT) -MMD -MP -c $< -o $@

# make updates a file that it includes before anything else, and then starts again. So statc runs first, when a
# table or statc itself has changed, and make then sees which files there are and which of them differ.
$(OUT)/tables.mk: $(shell command -v $(STATC))
	$(STATC) build $(TABLES) -o $(OUT) --with-runtime --depfile $@

ifneq ($(MAKECMDGOALS),clean)
include $(OUT)/tables.mk
-include $(OBJECTS:.o=.d)
endif

.PHONY: clean
clean:
	rm -rf $(OUT)
