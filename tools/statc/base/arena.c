#include "base/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* AddressSanitizer sees only whole blocks, unless it is told where each allocation ends. */
#ifndef __has_feature
#define __has_feature(name) 0 /* NOLINT: gcc lacks it */
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
enum { GAP = 1 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
enum { GAP = 0 };
#endif

/* An allocation past LARGE has a block to itself, so that it can grow without leaving a copy behind. */
enum { SHARED_BLOCK = 256 * 1024, LARGE = 32 * 1024, ALIGNMENT = alignof(max_align_t) };

struct ArenaBlock {
    ArenaBlock *next, **link;
    max_align_t data[];
};

static void out_of_memory(void)
{
    fputs("statc: error: out of memory\n", stderr);
    exit(2);
}

static size_t byte_count(size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2)
        out_of_memory();
    return bytes;
}

static void *relink(ArenaBlock *block)
{
    *block->link = block;
    if (block->next)
        block->next->link = &block->next;
    return block->data;
}

static void *new_block(Arena *arena, size_t bytes)
{
    ArenaBlock *block = calloc(1, sizeof *block + bytes);
    if (!block)
        out_of_memory();
    block->next = arena->blocks;
    block->link = &arena->blocks;
    return relink(block);
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    size_t bytes = byte_count(count, size);
    if (bytes > LARGE)
        return new_block(arena, bytes);
    size_t taken = (bytes + GAP + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (taken >= arena->left) {
        arena->next = new_block(arena, SHARED_BLOCK);
        arena->left = SHARED_BLOCK;
        ASAN_POISON_MEMORY_REGION(arena->next, SHARED_BLOCK);
    }
    void *memory = arena->next;
    arena->next += taken;
    arena->left -= taken;
    ASAN_UNPOISON_MEMORY_REGION(memory, bytes);
    return memory;
}

void *arena_grow(Arena *arena, void *array, size_t *capacity, size_t needed, size_t size)
{
    size_t old_bytes = *capacity * size;
    *capacity = *capacity ? *capacity * 2 : 4;
    if (*capacity < needed)
        *capacity = needed;
    if (old_bytes <= LARGE) {
        void *grown = arena_alloc(arena, *capacity, size);
        return array ? memcpy(grown, array, old_bytes) : grown;
    }
    ArenaBlock *block = (void *)((char *)array - offsetof(ArenaBlock, data));
    block = realloc(block, sizeof *block + byte_count(*capacity, size));
    if (!block)
        out_of_memory();
    return relink(block);
}

void arena_free(Arena *arena)
{
    for (ArenaBlock *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (Arena){0};
}
