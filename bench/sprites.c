/* The swarm, drawn through the canvas in a real window: in one call, or with the argument `singly`
 * in a call for each sprite. The probe times it and ends it. */
#include "swarm.h"

#include "marquee/platform/window.h"
#include "marquee/present/canvas.h"

#include <stdio.h>
#include <string.h>

typedef struct Swarm {
    mq_canvas *canvas;
    const mq_sprite *sprite;
    bool singly;
    Mote motes[SWARM_MOST];
    mq_pose poses[SWARM_MOST];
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
    for (int i = 0; i < SWARM_MOST; i++) {
        Mote *mote = &swarm->motes[i];
        mote_move(mote);
        mq_pose pose = {{mote->x, mote->y}, mote->angle};
        if (swarm->singly)
            mq_draw_sprite(swarm->canvas, swarm->sprite, pose.at, (mq_sprite_style){pose.angle});
        else
            swarm->poses[i] = pose;
    }
    if (!swarm->singly)
        mq_draw_sprites(swarm->canvas, swarm->sprite, swarm->poses, SWARM_MOST,
                        (mq_sprite_style){0});
    mq_canvas_present(swarm->canvas);
    return (mq_next){MQ_NEXT_ANIMATE};
}

int main(int argc, char **argv)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    Swarm *swarm = MQ_NEW(&arena, Swarm);
    swarm->singly = argc > 1 && strcmp(argv[1], "singly") == 0;
    mq_app app = {swarm, start, frame};
    mq_window_run(&app, (mq_window_options){.no_vsync = true}, &errors);
    (void)fputs(mq_errors_text(&arena, &errors), stderr);
    return 1;
}
