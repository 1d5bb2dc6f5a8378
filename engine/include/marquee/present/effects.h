/* Particles, floating text, shake and flashes. They are cosmetic, and have their own randomness.
 *
 *     static const mq_emitter sparks = {.count = 12, .speed = {80, 240}, .life = {0.3, 0.6},
 *                                       .size = {4, 8}, .color = 0xFFD070FF, .additive = true};
 *     mq_effects_emit(effects, &sparks, (mq_burst){.at = where});
 */
#ifndef MARQUEE_PRESENT_EFFECTS_H
#define MARQUEE_PRESENT_EFFECTS_H

#include "marquee/present/text.h"

typedef struct mq_effects mq_effects;

/* Each particle draws its own value between the two. A `high` of zero means just `low`. */
typedef struct mq_spread {
    double low, high;
} mq_spread;

/* What a particle looks like when its burst names no sprite. */
typedef enum mq_particle_shape {
    MQ_PARTICLE_DISC,
    MQ_PARTICLE_GLOW,
    MQ_PARTICLE_SQUARE,
    MQ_PARTICLE_STREAK, /* a line along its motion */
    MQ_PARTICLE_RING,
} mq_particle_shape;

/* A kind of burst. Particles point to theirs, so make it a static constant. */
typedef struct mq_emitter {
    int count;       /* 1 by default */
    mq_spread life;  /* seconds; 0.5 by default */
    mq_spread speed; /* units a second */
    double cone;     /* degrees, centred on the burst's angle; all round by default */
    double radius;   /* they start anywhere within this of the burst */
    mq_vec gravity;  /* units a second, a second */
    double drag;     /* their speed falls to a third in 1 / drag seconds */
    mq_spread size;  /* units across; by default a sprite's own, or 6 */
    double grow;     /* the share of its size that it gains in its life: -1 shrinks it away */
    mq_spread spin;  /* degrees a second, either way, from a random angle */
    bool aligned;    /* points along its motion instead */
    uint32_t color;  /* white by default */
    uint32_t to;     /* if not zero, its colour at the end */
    double hold;     /* the share of its life before it starts to fade */
    mq_particle_shape shape;
    bool additive;
    bool behind; /* drawn by mq_effects_draw_behind */
} mq_emitter;

typedef struct mq_burst {
    mq_vec at;
    const mq_sprite *sprite;
    double angle;
    mq_vec velocity; /* added to each particle's */
    uint32_t color;  /* if not zero, in place of the emitter's */
    double scale;    /* of sizes, speeds and radius; 1 by default */
    int count;       /* if not zero, in place of the emitter's */
} mq_burst;

/* Holds `capacity` particles, or 2048 if that is zero. When it is full, newcomers are dropped. */
mq_effects *mq_effects_create(mq_arena *arena, int capacity, uint64_t seed);
/* What floating texts stay inside; MQ_FIELD at first. */
void mq_effects_set_field(mq_effects *effects, mq_rect field);
/* Reduced motion: no shake and no flashes. */
void mq_effects_set_reduced(mq_effects *effects, bool reduced);
bool mq_effects_reduced(const mq_effects *effects);
void mq_effects_clear(mq_effects *effects);
/* Moves everything on by that much game time. */
void mq_effects_advance(mq_effects *effects, double seconds);
/* Whether anything is still moving. */
bool mq_effects_busy(const mq_effects *effects);

void mq_effects_emit(mq_effects *effects, const mq_emitter *emitter, mq_burst burst);
/* For a trail: call it each frame, and it emits `rate` particles a second on average over the time
 * that the last mq_effects_advance covered. */
void mq_effects_stream(mq_effects *effects, const mq_emitter *emitter, mq_burst burst, double rate);
/* A short text, such as "+10", that pops up centred on `at`, rises and fades within a second. It
 * stays inside the field. */
void mq_effects_text(mq_effects *effects, mq_vec at, mq_text_style style, const char *format, ...)
    MQ_PRINTF(4, 5);
/* A shake of up to `strength` units that dies away in a third of a second. */
void mq_effects_shake(mq_effects *effects, double strength);
/* Washes all that is in view in a colour that fades. One that would be the fourth in a second is
 * dropped. */
void mq_effects_flash(mq_effects *effects, uint32_t color);
/* A cosmetic random number, from `low` up to `high`. */
double mq_effects_random(mq_effects *effects, double low, double high);

/* The shake, as the `offset` of a transform around whatever should shake. */
mq_vec mq_effects_offset(const mq_effects *effects);
void mq_effects_draw_behind(const mq_effects *effects, mq_canvas *canvas);
/* The other particles, then the texts, then the flash. */
void mq_effects_draw(const mq_effects *effects, mq_canvas *canvas);

#endif
