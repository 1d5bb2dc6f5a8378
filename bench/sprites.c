/* The swarm, drawn through the canvas in a real window. The probe times it and ends it. */
#include "swarm.h"

#include "marquee/platform/window.h"
#include "marquee/present/canvas.h"

#include <stdio.h>

typedef struct Swarm {
    mq_canvas *canvas;
    const mq_sprite *sprite;
    Mote motes[SWARM_MOST];
} Swarm;

static bool start(void *self, const mq_platform *platform)
{
    Swarm *swarm = self;
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs(), platform});
    swarm->canvas = mq_canvas_open(library);
    swarm->sprite = mq_assets_sprite(mq_library_assets(library, "cabinet"), "icon_star");
    for (int i = 0; i < SWARM_MOST; i++)
        swarm->motes[i] = mote_numbered(i);
    return true;
}

static mq_next frame(void *self, const mq_frame *now)
{
    Swarm *swarm = self;
    mq_canvas_begin(swarm->canvas, now->width, now->height, MQ_BLACK);
    for (Mote *mote = swarm->motes; mote < swarm->motes + SWARM_MOST; mote++) {
        mote_move(mote);
        mq_draw_sprite(swarm->canvas, swarm->sprite, (mq_vec){mote->x, mote->y},
                       (mq_sprite_style){.angle = mote->angle});
    }
    mq_canvas_present(swarm->canvas);
    return (mq_next){MQ_NEXT_ANIMATE};
}

int main(void)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_app app = {MQ_NEW(&arena, Swarm), start, frame};
    mq_window_run(&app, (mq_window_options){.no_vsync = true}, &errors);
    (void)fputs(mq_errors_text(&arena, &errors), stderr);
    return 1;
}
