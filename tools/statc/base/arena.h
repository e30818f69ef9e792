/* The compiler's one allocator. Nothing is freed until the run ends. */
#ifndef STATC_ARENA_H
#define STATC_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *blocks;
    char *next;
    size_t left;
} Arena;

/* Zeroed memory. Running out ends the program with status 2. */
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));

/* Doubles an array, or makes it hold `needed` elements if that is more. New elements are not zeroed. */
void *arena_grow(Arena *arena, void *array, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

void arena_free(Arena *arena);

#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))
#define NEW(arena, Type) NEW_ARRAY(arena, Type, 1)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define VECTOR(Type)            \
    struct {                    \
        Type *at;               \
        size_t count, capacity; \
    }

/* The value must not itself push to the same vector. */
#define PUSH(arena, vector, ...)                                                                      \
    do {                                                                                              \
        if ((vector).count == (vector).capacity)                                                      \
            (vector).at = arena_grow(arena, (vector).at, &(vector).capacity, 0, sizeof *(vector).at); \
        (vector).at[(vector).count] = __VA_ARGS__;                                                    \
        (vector).count++;                                                                             \
    } while (0)

/* Visits a vector by pointer to element. */
#define EACH(Type, item, vector) \
    for (Type *item = (vector).at; (vector).count && item < (vector).at + (vector).count; item++)

/* A position in a table, a vector or a map. */
typedef uint32_t Index;
#define NO_INDEX UINT32_MAX

/* How many steps early a loop asks for memory that is not in the cache. */
enum { FETCH_AHEAD = 8 };

#endif
