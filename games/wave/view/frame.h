/* What a frame of Wave is drawn from, and the layers that it is drawn in. */
#ifndef WAVE_VIEW_FRAME_H
#define WAVE_VIEW_FRAME_H

#include "marquee/cabinet/view.h"

#include "blocky.h"
#include "rules/arcade.h"

/* The view's palette, beside the colours of its art. */
#define WAVE_INK 0x070512FFU
#define WAVE_MIST 0xAEB9E8FFU
#define WAVE_CYAN 0x29E6FFFFU
#define WAVE_PINK 0xFF4FA8FFU
#define WAVE_GOLD 0xFFD83AFFU
#define WAVE_GREEN 0x4DFF88FFU
#define WAVE_RED 0xFF4A5AFFU
#define WAVE_LINE 0x4650B0FFU

enum { WAVE_MAX_SKINS = 16, WAVE_MAX_BLASTS = 16, WAVE_MAX_SHOCKS = 6 };
enum {
    WAVE_DRAWN_RADIUS = 18, /* what the sprites of ships, enemies and tokens are drawn for */
    WAVE_LEAP = 64,         /* a longer move in one tick is not blended */
    WAVE_LAST_SECONDS = 5,  /* of a level, which are counted down */
};
enum { WAVE_DATA_SKINS, WAVE_DATA_CREDITS }; /* in `stage->data` */

typedef struct WaveSkin {
    const char *id, *name;
    int price;
} WaveSkin;

typedef struct WaveSkins {
    MQ_LIST(WaveSkin) skins;
} WaveSkins;

typedef struct WaveCredit {
    const char *name, *role, *licence;
    bool has_licence;
} WaveCredit;

typedef struct WaveCredits {
    MQ_LIST(WaveCredit) credits;
} WaveCredits;

typedef enum WavePage {
    WAVE_PAGE_TITLE,
    WAVE_PAGE_SHOP,
    WAVE_PAGE_OPTIONS,
    WAVE_PAGE_ABOUT
} WavePage;

typedef struct WaveArt {
    const mq_sprite *nebula, *onisius, *logo, *twinkle, *marker, *shield, *ice, *arrow;
    const mq_sprite *heart, *coin, *serpent_head;
    const mq_sprite *powerups[WAVE_POWERUP_KINDS], *upgrades[WAVE_UPGRADE_KINDS];
    mq_animation enemies[WAVE_ENEMY_KINDS], flame, blast;
    const mq_sound *swarm, *homecoming, *hit, *deflect, *drain, *second, *alarm, *purchase;
    const mq_sound *gates, *royal, *appear, *graze, *multiplier, *haul;
    const mq_sound *pickups[WAVE_POWERUP_KINDS];
} WaveArt;

typedef struct WaveBlast {
    mq_vec at;
    double began, scale; /* a scale of 0 marks an unused one */
} WaveBlast;

/* Moments are in game time. Those that have not happened lie far in the past. */
typedef struct WaveView {
    WaveArt art;
    WavePage page;
    int about_tab;
    int scores_mode;
    bool scores_assisted;

    int level;
    mq_phase phase;
    double phase_began;
    double drift;    /* how far the nearest stars have streamed */
    double nearness; /* of Onisius: 0 at the run's start, 1 at its end */
    double heading;  /* of the ship's nose */
    double thrust;   /* 0 to 1 */
    double shown_hp, lagging_hp, shown_score;
    int shown_second;
    double hurt_at, drained_at;
    int drained; /* HP that stalkers have taken since it was last shown */
    double drain_shown_at;
    WaveBlast blasts[WAVE_MAX_BLASTS];
    int next_blast;
    WaveBlast shocks[WAVE_MAX_SHOCKS]; /* of gates and mines, whose `scale` is the radius */
    int next_shock;
    double grazed_at, raised_at, boss_hurt_at;

    mq_vec finger, pull; /* where a touch last was, and how much of its drag is yet to be flown */
} WaveView;

/* All that one frame is drawn from. */
typedef struct WaveFrame {
    WaveView *view;
    const WaveArt *art;
    const mq_stage *stage;
    mq_canvas *canvas;
    const Wave *wave, *before;
    const WaveFigures *figures;
    double phase_age;         /* seconds since the phase or the level changed */
    double upright;           /* the angle at which a sprite stands upright on the screen */
    bool arcade;              /* its rules hold */
    const WaveSector *sector; /* NULL outside the arcade mode */
} WaveFrame;

extern const uint32_t wave_enemy_colors[WAVE_ENEMY_KINDS];
extern const uint32_t wave_powerup_colors[WAVE_POWERUP_KINDS];

/* Bold capitals with a dark edge, centred on their point. */
static inline mq_text_style wave_capitals(double size, uint32_t color)
{
    return (mq_text_style){MQ_FONT_PLAY_BOLD,
                           size,
                           color,
                           .align = MQ_ALIGN_CENTER,
                           .anchor = MQ_ANCHOR_MIDDLE,
                           .spacing = size / 12,
                           .outline = MQ_MIN(2, size / 12),
                           .outline_color = WAVE_INK,
                           .tabular = true};
}

static inline int wave_seconds_left(const Wave *wave)
{
    return (wave->ticks_left + MQ_TICKS_PER_SECOND - 1) / MQ_TICKS_PER_SECOND;
}

/* Playing, on a quarter of its health or less. */
static inline bool wave_is_in_danger(const WaveFrame *frame)
{
    return frame->wave->head.phase == MQ_PLAYING &&
           4 * frame->wave->ship.hp <= frame->figures->max_hp;
}

/* A line of a HUD or a card, which fits itself to its box. */
static inline mq_text_style wave_caption(double size, uint32_t color, mq_align align)
{
    return (mq_text_style){.font = MQ_FONT_PLAY_BOLD,
                           .size = size,
                           .color = color,
                           .align = align,
                           .outline = 1.5,
                           .outline_color = WAVE_INK,
                           .tabular = true};
}

/* frame.c */
WaveFrame wave_frame(WaveView *view, const mq_stage *stage);

/* controls.c */
extern const mq_control wave_controls[];
mq_controls wave_map_gesture(void *self, const mq_stage *stage, const mq_gesture *gesture);

/* sky.c */
/* The nebula over all that is in view, and stars that stream at `speed` times their usual rate. */
void wave_draw_stars(const WaveFrame *frame, double speed);
/* Those, and Onisius as near as the run has come. */
void wave_draw_sky(const WaveFrame *frame);
void wave_draw_arrival(const WaveFrame *frame);
void wave_draw_title_scene(const WaveFrame *frame, mq_rect box);

/* grid.c */
void wave_draw_grid(const WaveFrame *frame);
void wave_draw_shocks(const WaveFrame *frame);

/* ship.c */
void wave_draw_craft(const WaveFrame *frame, const mq_sprite *skin, mq_vec at, double thrust,
                     mq_sprite_style style);
mq_vec wave_ship_place(const WaveFrame *frame);
void wave_draw_ship(const WaveFrame *frame);

/* field.c */
/* Everything on the field but the ship. */
void wave_draw_field(const WaveFrame *frame);
void wave_draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                    mq_rect box);
void wave_draw_hit_shapes(const mq_stage *stage, mq_paint paint);

/* swarm.c */
/* The enemies, and the markers of those to come. */
void wave_draw_swarm(const WaveFrame *frame);
void wave_draw_enemy_kind(const WaveFrame *frame, WaveEnemyKind kind, mq_rect box);

/* hud.c */
mq_framing wave_frame_field(void *self, const mq_stage *stage, mq_shape shape);
void wave_draw_gauges(const WaveFrame *frame);

/* banners.c */
/* The part of the field that a bay of a sector's exit takes. */
mq_rect wave_bay_box(const Wave *wave, int bay);
void wave_draw_banners(const WaveFrame *frame);

/* legends.c */
extern const mq_legend wave_legends[];

/* reactions.c */
extern const mq_reaction wave_reactions[];
void wave_react(void *self, const mq_stage *stage, const mq_event *event);
/* The lasting answers: explosions, a stalker's drain, the alarm, the last seconds. */
void wave_follow_events(const WaveFrame *frame);

/* pages.c */
/* Starts a page, with its heading in blocky capitals. */
mq_page wave_begin_page(const WaveFrame *frame, mq_ui *ui, mq_page_options options,
                        WaveBlocky heading);
/* With tabs under the heading, or in a low window beside it. */
mq_page wave_begin_tabbed_page(const WaveFrame *frame, mq_ui *ui, mq_page_options options,
                               WaveBlocky heading, const char *const *labels, int *current);
/* As a phone on its side is. */
bool wave_is_low(const WaveFrame *frame);
/* Ends one that lies behind the title, with the way back as its one action. */
void wave_end_title_page(const WaveFrame *frame, mq_page *page);
/* The name and the coins of whoever is logged in, at the right of the box. */
void wave_draw_purse(const WaveFrame *frame, mq_rect box);
/* A row of buttons, of which the current one is marked, and may have the first focus. Returns the
 * one that is current after any press. */
int wave_show_tabs(mq_page *page, const char *const *labels, int current, bool first);
/* Which of its values a setting of the runs to come has. */
int wave_chosen(mq_host *host, const char *key, const char *const *values);
extern const char *const wave_mode_labels[];
#define WAVE_HEADING ((WaveBlocky){MQ_WHITE, WAVE_CYAN, MQ_ALIGN_CENTER})

/* run_menus.c */
void wave_show_pause(const WaveFrame *frame, mq_ui *ui);
void wave_show_end(const WaveFrame *frame, mq_ui *ui);

/* scores.c */
void wave_show_scores(const WaveFrame *frame, mq_ui *ui);

/* title.c */
void wave_show_title(const WaveFrame *frame, mq_ui *ui);
void wave_show_options(const WaveFrame *frame, mq_ui *ui);

/* shop.c */
extern const mq_schema wave_skins_schema;
const mq_sprite *wave_equipped_skin(const mq_stage *stage);
/* The rules have no use for the pointer, so each tick records the equipped skin in its place. */
mq_controls wave_record_skin(const mq_stage *stage, mq_controls controls);
/* A player's equipped one, or the one that a replay recorded. */
const mq_sprite *wave_flown_skin(const mq_stage *stage);
void wave_show_shop(const WaveFrame *frame, mq_ui *ui);

/* about.c */
extern const mq_schema wave_credits_schema;
void wave_show_about(const WaveFrame *frame, mq_ui *ui);

#endif
