/* What the view's files share. */
#ifndef WAVE_VIEW_PARTS_H
#define WAVE_VIEW_PARTS_H

#include "marquee/cabinet/view.h"

#include "rules/wave.h"

/* The view's palette, beside the colours of its art. */
#define WAVE_INK 0x070512FFU
#define WAVE_MIST 0xAEB9E8FFU
#define WAVE_CYAN 0x29E6FFFFU
#define WAVE_PINK 0xFF4FA8FFU
#define WAVE_GOLD 0xFFD83AFFU
#define WAVE_GREEN 0x4DFF88FFU
#define WAVE_RED 0xFF4A5AFFU

enum { WAVE_MAX_SKINS = 16, WAVE_MAX_BLASTS = 16 };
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
    const mq_sprite *heart, *coin, *powerups[WAVE_POWERUP_KINDS];
    mq_animation enemies[WAVE_ENEMY_KINDS], flame, blast;
    const mq_sound *swarm, *homecoming, *hit, *deflect, *drain, *second, *alarm, *purchase;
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
    double phase_age; /* seconds since the phase or the level changed */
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

/* view.c */
WaveFrame wave_frame(WaveView *view, const mq_stage *stage);

/* controls.c */
extern const mq_control wave_controls[];
mq_controls wave_map_gesture(void *self, const mq_stage *stage, const mq_gesture *gesture);

/* sky.c */
/* The nebula, and stars that stream at `speed` times their usual rate. */
void wave_draw_stars(const WaveFrame *frame, double speed);
/* Those, and Onisius as near as the run has come. */
void wave_draw_sky(const WaveFrame *frame);
void wave_draw_arrival(const WaveFrame *frame);
void wave_draw_title_scene(const WaveFrame *frame);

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

/* hud.c */
void wave_draw_hud(const WaveFrame *frame);

/* reactions.c */
extern const mq_reaction wave_reactions[];
void wave_react(void *self, const mq_stage *stage, const mq_event *event);
/* The lasting answers: explosions, a stalker's drain, the alarm, the last seconds. */
void wave_follow_events(const WaveFrame *frame);

/* menus.c */
bool wave_show_menu(void *self, const mq_stage *stage, mq_ui *ui, mq_menu menu);
/* Starts a page behind the title, with its heading and its way back. Returns the rest of `box`. */
mq_rect wave_begin_page(const WaveFrame *frame, mq_ui *ui, mq_rect box, const char *heading);
/* The name and the coins of whoever is logged in, ending at `right`. */
void wave_draw_purse(const WaveFrame *frame, mq_vec right);

/* title.c */
void wave_show_title(const WaveFrame *frame, mq_ui *ui);
void wave_show_options(const WaveFrame *frame, mq_ui *ui);

/* shop.c */
extern const mq_schema wave_skins_schema;
const mq_sprite *wave_equipped_skin(const mq_stage *stage);
void wave_show_shop(const WaveFrame *frame, mq_ui *ui);

/* about.c */
extern const mq_schema wave_credits_schema;
void wave_show_about(const WaveFrame *frame, mq_ui *ui);

#endif
