/* What the shell opens once, and lends to the games that it shows. */
#ifndef MARQUEE_CABINET_SESSION_EQUIPMENT_H
#define MARQUEE_CABINET_SESSION_EQUIPMENT_H

#include "errand.h"

#include "marquee/present/audio.h"
#include "marquee/present/canvas.h"

#include "store/store.h"

typedef struct Equipment {
    const mq_platform *platform;
    mq_library *library;
    mq_assets *assets; /* the cabinet's own */
    mq_canvas *canvas;
    mq_audio *audio; /* NULL when muted */
    Store *store;
    Errand *errand;
    mq_arena *frame; /* emptied as each frame begins */
} Equipment;

static inline mq_date mq_today(const Equipment *equipment)
{
    return equipment->platform->date(equipment->platform->self);
}

static inline uint64_t mq_entropy(const Equipment *equipment)
{
    return equipment->platform->entropy(equipment->platform->self);
}

static inline void mq_play_menu_sound(const Equipment *equipment, const char *name)
{
    if (equipment->audio && mq_assets_ready(equipment->assets))
        mq_audio_play(equipment->audio, mq_assets_sound(equipment->assets, name),
                      (mq_play){.menu = true});
}

#endif
