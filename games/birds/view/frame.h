/* What a frame of Bird Catcher is drawn from, and which file draws what. */
#ifndef BIRDS_VIEW_FRAME_H
#define BIRDS_VIEW_FRAME_H

#include "marquee/cabinet/view.h"

#include "rules/birds.h"

/* The palette of the papers that the interface is cut from. */
#define BIRDS_INK 0x3B2A3AFFU
#define BIRDS_FADED_INK 0x6E5A62FFU
#define BIRDS_PAPER 0xFFFAF0FFU
#define BIRDS_STRAW 0xF3E3C3FFU
#define BIRDS_NAVY 0x2C4478FFU
#define BIRDS_RED 0xC23B24FFU
#define BIRDS_GOLD 0xF6B62DFFU
#define BIRDS_TEAL 0x14786FFFU

/* The controls that follow the rules' buttons. The first four move the net. */
enum {
    BIRDS_CONTROL_LEFT = BIRDS_BUTTON_BANK + 1,
    BIRDS_CONTROL_RIGHT,
    BIRDS_CONTROL_UP,
    BIRDS_CONTROL_DOWN,
    BIRDS_CONTROL_RESET,
};

enum { BIRDS_LOW_SECONDS = 5, BIRDS_NAME_CHARACTERS = 24, BIRDS_LONG_PRESS_TICKS = 24 };

typedef struct BirdArt {
    mq_animation wild, pet;
    const mq_sound *call;
} BirdArt;

/* What the mapper remembers between ticks. */
typedef struct BirdsGrip {
    mq_vec cursor;   /* from the field's centre */
    int steer_ticks; /* for which a direction has been held */
    unsigned held;   /* the gesture's buttons, a tick ago */
    unsigned muted;  /* those of them that went down outside the sky */
    int touched;     /* the id of the bird that a finger landed on */
    int touch_ticks; /* from 1, while a finger is down and has yet to do anything */
    bool slid;
} BirdsGrip;

typedef struct BirdsView {
    BirdArt kinds[BIRD_KINDS];
    const mq_sprite *backdrops[BIRDS_THEMES];
    const mq_sprite *cloud, *scallop, *logo, *net, *net_tangled, *feather, *scrap;
    const mq_sprite *clock, *star, *flag, *crown, *player, *basket;
    const mq_sound *waltz, *jig, *tick, *pluck;

    BirdsGrip grip;
    mq_tween swing, score_pop, haul_pop, card_drop;
    mq_vec swung_at;
    double shown_score, shown_total;
    int seconds_shown;
    mq_event notice; /* the last one that the message bar has something to say about */
    double notice_until;
    char name[4 * BIRDS_NAME_CHARACTERS + 1];
    bool naming, named; /* the name has the focus; it has just been entered */
} BirdsView;

typedef struct BirdsFrame {
    BirdsView *view;
    const mq_stage *stage;
    mq_canvas *canvas;
    const Birds *birds;
    const BirdsFigures *figures;
    const BirdsLevel *level;
    bool arcade;
    mq_rect scene; /* the sky, with room for the birds' whole pictures */
} BirdsFrame;

static inline BirdsFrame birds_frame(BirdsView *view, const mq_stage *stage)
{
    enum { HALF_A_BIRD = 36 };
    const Birds *birds = stage->state;
    const BirdsFigures *figures = stage->content->figures;
    return (BirdsFrame){.view = view,
                        .stage = stage,
                        .canvas = stage->canvas,
                        .birds = birds,
                        .figures = figures,
                        .level = birds_level(stage->content, birds->head.level),
                        .arcade = birds_is_arcade(stage->content),
                        .scene = mq_ui_inset(figures->sky, 0, -HALF_A_BIRD)};
}

/* True until Start is first pressed. */
static inline bool birds_before_run(const BirdsFrame *frame)
{
    const mq_head *head = &frame->birds->head;
    return head->phase == MQ_READY && head->level == frame->stage->content->first_level;
}

static inline bool birds_is_playing(const BirdsFrame *frame)
{
    return frame->birds->head.phase == MQ_PLAYING;
}

static inline bool birds_time_is_low(const BirdsFrame *frame)
{
    return birds_is_playing(frame) && !frame->birds->hurrying &&
           frame->birds->ticks_left <= BIRDS_LOW_SECONDS * MQ_TICKS_PER_SECOND;
}

/* How far into the level or stage the frame is; 0 unless it is being played. */
static inline double birds_seconds_played(const BirdsFrame *frame)
{
    double ticks = birds_ticks_played(frame->birds) + frame->stage->blend;
    return birds_is_playing(frame) ? ticks / MQ_TICKS_PER_SECOND : 0;
}

/* paper.c */
typedef struct BirdsWords {
    char text[128];
} BirdsWords;

BirdsWords birds_say(const char *format, ...) MQ_PRINTF(1, 2);
mq_text_style birds_lettering(double size, uint32_t color);
mq_text_style birds_centred(double size, uint32_t color);
/* Centred, with an edge of paper, to be read against the sky. */
mq_text_style birds_sky_lettering(double size, uint32_t color);
/* A piece of paper, and its shadow. */
void birds_draw_paper(mq_canvas *canvas, mq_rect box, double radius, uint32_t color);

/* scenery.c */
void birds_draw_scenery(const BirdsFrame *frame);
/* Over whatever is in view to either side of the sky. */
void birds_draw_curtains(const BirdsFrame *frame);

/* weather.c: the first is behind the birds, and the second before them. */
void birds_draw_weather(const BirdsFrame *frame);
void birds_draw_mist(const BirdsFrame *frame);

/* flock.c */
void birds_draw_flock(const BirdsFrame *frame);
void birds_draw_portrait(const BirdsView *view, const mq_stage *stage, BirdKind kind, mq_rect box);
void birds_draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                     mq_rect box);
void birds_draw_hit_shapes(const mq_stage *stage, mq_paint paint);

/* net.c, in the field's units */
void birds_draw_net(const BirdsFrame *frame);

/* hud.c */
mq_framing birds_framing(void *self, const mq_stage *stage, mq_shape shape);
void birds_draw_hud(void *self, const mq_stage *stage);

/* gauges.c: time, score, level and pets, in a row or a column. */
void birds_draw_gauges(const BirdsFrame *frame, mq_rect area, bool in_column);
void birds_draw_player(const BirdsFrame *frame, mq_rect box);

/* buttons.c */
void birds_draw_bank_button(const BirdsFrame *frame, mq_rect box);
void birds_draw_reset_button(const BirdsFrame *frame, mq_rect box);

/* messages.c */
void birds_draw_message(const BirdsFrame *frame, mq_rect box);

/* cards.c */
/* The result of a level; and for someone who only watches, its briefing. */
void birds_draw_banner(const BirdsFrame *frame);
BirdsWords birds_goal_of(const BirdsFrame *frame);
/* Where a level's card is clear of the HUD. It is empty in a window that has no room for both. */
mq_rect birds_room_in_hud(const mq_layout *layout);
bool birds_menu(void *self, const mq_stage *stage, mq_ui *ui, mq_menu menu);

/* mapper.c */
/* Under a mouse, clear above a finger, or else where keys or a stick have taken it. */
mq_vec birds_net_position(const mq_stage *stage);
mq_controls birds_map(void *self, const mq_stage *stage, const mq_gesture *gesture);

/* reactions.c */
extern const mq_reaction birds_reactions[];
void birds_react(void *self, const mq_stage *stage, const mq_event *event);

#endif
