/* What the view's files share. */
#ifndef FLAP_VIEW_PARTS_H
#define FLAP_VIEW_PARTS_H

#include "marquee/cabinet/view.h"

#include "rules/flap.h"

/* The view's palette, beside the colours of its art. */
#define FLAP_INK 0x170B26FFU
#define FLAP_CREAM 0xFFF6DCFFU
#define FLAP_GOLD 0xFFC46BFFU
#define FLAP_EMBER 0xFF7A2EFFU

enum { FLAP_THEMES = FLAP_FOUNDRY + 1, FLAP_PIPE_KINDS = FLAP_STEEL + 1, FLAP_LAYERS = 4 };

typedef struct FlapPipeArt {
    const mq_sprite *pipe, *lip, *shard;
} FlapPipeArt;

/* What differs from one theme to the next. */
typedef struct FlapThemeArt {
    const mq_sprite *orb, *layers[FLAP_LAYERS];
    const mq_sprite *wing_up, *wing_down;
    FlapPipeArt pipes[FLAP_PIPE_KINDS];
    const mq_sound *music;
} FlapThemeArt;

typedef struct FlapView {
    FlapThemeArt themes[FLAP_THEMES];
    const mq_sprite *weapons[FLAP_WEAPON_KINDS];
    const mq_sprite *nozzle_glow, *puff, *heart_full, *heart_empty;
    mq_animation flame;
    const mq_sound *breaks[FLAP_PIPE_KINDS], *blast, *roar, *gear;

    double scroll, scroll_tick; /* how far the course had moved by that tick */
    double tilt;                /* of the bird */
    mq_tween squash, score_pop, heart_pop;
} FlapView;

/* All that one frame is drawn from. */
typedef struct FlapFrame {
    FlapView *view;
    const mq_stage *stage;
    mq_canvas *canvas;
    const Flap *flap, *before;
    const FlapFigures *figures;
    const FlapLevel *level;
    const FlapThemeArt *art;
} FlapFrame;

/* The course's speed in units a second, for particles that go along with it. */
static inline double flap_drift(const FlapFrame *frame)
{
    return flap_scroll_speed(frame->figures, frame->flap->timescale) * MQ_TICKS_PER_SECOND;
}

/* view.c */
FlapFrame flap_frame(FlapView *view, const mq_stage *stage);

/* scenery.c */
void flap_open_theme(FlapThemeArt *art, const char *name, mq_assets *assets);
void flap_draw_scenery(const FlapFrame *frame);
/* Fireflies or embers, and streaks of wind at a high timescale. */
void flap_stir_air(const FlapFrame *frame);

/* actors.c */
void flap_draw_actors(const FlapFrame *frame);
void flap_draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                    mq_rect box);
void flap_draw_hit_shapes(const mq_stage *stage, mq_paint paint);

/* hud.c */
void flap_draw_hud(const FlapFrame *frame);
void flap_draw_message(const FlapFrame *frame);

/* reactions.c */
extern const mq_reaction flap_reactions[];
void flap_react(void *self, const mq_stage *stage, const mq_event *event);

#endif
