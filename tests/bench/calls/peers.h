/* The types of the plain C that the script writes for statc to be compared with. */
#ifndef STATC_PEERS_H
#define STATC_PEERS_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint16_t hp;
    uint8_t atk, dfn, spd;
    uint16_t xp, gold;
    uint8_t level;
} Plain;

typedef struct Named {
    const char *key;
    unsigned id;
} Named;

typedef struct {
    uint16_t key, id;
} Numbered;

extern const Plain plain[];

/* In the order of their keys, which is also that of their ids. */
extern const Named named[];
extern const Numbered numbered[];

const Named *gperf_find(const char *key, size_t length);

#endif
