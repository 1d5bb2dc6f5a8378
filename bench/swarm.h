/* The scene of moving, turning sprites that Marquee and bare SDL both draw. peers/love_sprites has
 * the same in Lua. */
#ifndef MARQUEE_BENCH_SWARM_H
#define MARQUEE_BENCH_SWARM_H

enum { SWARM_WIDTH = 1024, SWARM_HEIGHT = 768, SWARM_SIDE = 32, SWARM_MOST = 20000 };

typedef struct Mote {
    float x, y, dx, dy;
    float angle, spin; /* degrees */
} Mote;

static inline Mote mote_numbered(int n)
{
    return (Mote){(float)(n * 7919 % SWARM_WIDTH), (float)(n * 6007 % SWARM_HEIGHT),
                  (float)(n % 41 - 20) / 10,       (float)(n % 37 - 18) / 10,
                  (float)(n * 73 % 360),           (float)(n % 13 - 6) / 2};
}

static inline void mote_move(Mote *mote)
{
    mote->x += mote->dx;
    mote->y += mote->dy;
    mote->angle += mote->spin;
    if (mote->x < 0 || mote->x > SWARM_WIDTH)
        mote->dx = -mote->dx;
    if (mote->y < 0 || mote->y > SWARM_HEIGHT)
        mote->dy = -mote->dy;
}

#endif
