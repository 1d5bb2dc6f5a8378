/* What a frame of ShadowFlap is drawn from, and the parts that it is drawn in. */
#ifndef FLAP_VIEW_FRAME_H
#define FLAP_VIEW_FRAME_H

#include "marquee/cabinet/view.h"

#include "rules/flap.h"

/* The view's palette, beside the colours of its art. */
#define FLAP_INK 0x170B26FFU
#define FLAP_CREAM 0xFFF6DCFFU
#define FLAP_GOLD 0xFFC46BFFU
#define FLAP_EMBER 0xFF7A2EFFU

enum { FLAP_LAYERS = 4 };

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
    const mq_sprite *nozzle_glow, *puff, *heart_full, *heart_empty, *gold, *draft, *lantern;
    mq_animation flame, bat;
    const mq_sound *breaks[FLAP_PIPE_KINDS], *airs[FLAP_AIRS];
    const mq_sound *blast, *roar, *gear, *skim, *journey_music;

    double scroll, scroll_tick; /* how far the course had moved by that tick */
    double tilt;                /* of the bird */
    double darkness;            /* from 0 to 1 */
    mq_tween squash, score_pop, heart_pop, streak_pop;
} FlapView;

typedef struct FlapFrame {
    FlapView *view;
    const mq_stage *stage;
    mq_canvas *canvas;
    const Flap *flap, *before;
    const FlapFigures *figures;
    const FlapLevel *level;
    bool arcade;
    FlapTheme theme;
    const FlapThemeArt *art;
    double speed; /* of the course, in units a tick */
} FlapFrame;

static inline FlapFrame flap_frame(FlapView *view, const mq_stage *stage)
{
    const Flap *flap = stage->state;
    const FlapLevel *level = mq_current_level(&flap->head, stage->content);
    bool arcade = flap_mode(stage->content) == FLAP_ARCADE;
    FlapTheme theme = arcade ? flap_country(stage->content, flap->country)->theme : level->theme;
    return (FlapFrame){
        .view = view,
        .stage = stage,
        .canvas = stage->canvas,
        .flap = flap,
        .before = stage->previous,
        .figures = stage->content->figures,
        .level = level,
        .arcade = arcade,
        .theme = theme,
        .art = &view->themes[theme],
        .speed = flap_course_speed(flap, stage->content),
    };
}

/* The course's speed in units a second, for particles that go along with it. */
static inline double flap_drift(const FlapFrame *frame)
{
    return frame->speed * MQ_TICKS_PER_SECOND;
}

/* How far the bird is into its country, from 0 to 1. */
static inline double flap_country_share(const FlapFrame *frame)
{
    return MQ_CLAMP(flap_journey(frame->flap, frame->figures) - frame->flap->country, 0.0, 1.0);
}

/* The same, in sets. */
static inline double flap_sets_in(const FlapFrame *frame)
{
    return flap_country_share(frame) * frame->figures->arcade.sets_per_country;
}

/* A longer move in one tick is the bird being put back. */
enum { FLAP_LEAP = 100 };

static inline mq_vec flap_bird_at(const FlapFrame *frame)
{
    return mq_blend_vec(frame->stage, frame->before->bird.at, frame->flap->bird.at, FLAP_LEAP);
}

/* scenery.c */
void flap_open_theme(FlapThemeArt *art, FlapTheme theme, mq_assets *assets);
void flap_draw_scenery(const FlapFrame *frame);
/* Fireflies or embers, and streaks of wind at a high timescale. */
void flap_stir_air(const FlapFrame *frame);
/* Shades whatever is in view outside the field. */
void flap_draw_surround(const FlapFrame *frame);

/* sets.c */
void flap_draw_sets(const FlapFrame *frame);
/* What shines, and so is seen in the dark: gold, and lamps on the lips. */
void flap_draw_set_lights(const FlapFrame *frame);
/* Where the window shows only a part of the field, marks at its edge what is coming. */
void flap_draw_markers(const FlapFrame *frame);

/* air.c */
void flap_draw_zones(const FlapFrame *frame);
void flap_draw_darkness(const FlapFrame *frame);

/* actors.c */
void flap_draw_actors(const FlapFrame *frame);
void flap_draw_hit_shapes(const mq_stage *stage, mq_paint paint);

/* legends.c */
extern const mq_legend flap_legends[];
void flap_draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                    mq_rect box);

/* hud.c */
mq_text_style flap_lettering(double size);
void flap_draw_gauges(const FlapFrame *frame);

/* messages.c */
void flap_draw_message(const FlapFrame *frame);
/* The arcade mode's banners at borders, and its hints. */
void flap_draw_coaching(const FlapFrame *frame);

/* reactions.c */
extern const mq_reaction flap_reactions[];
void flap_react(void *self, const mq_stage *stage, const mq_event *event);

#endif
