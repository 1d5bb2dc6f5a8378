/* What the view's files share. */
#ifndef BIRDS_VIEW_PARTS_H
#define BIRDS_VIEW_PARTS_H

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

/* The picture between the bars. */
#define BIRDS_SCENE ((mq_rect){0, 80, MQ_FIELD_WIDTH, 592})
#define BIRDS_NAME_BOX ((mq_rect){64, 672, 400, 48})
#define BIRDS_RESET_BOX ((mq_rect){816, 672, 136, 48})

/* The controls that follow the rules' buttons. They move the net. */
enum {
    BIRDS_CONTROL_LEFT = BIRDS_BUTTON_CONFIRM + 1,
    BIRDS_CONTROL_RIGHT,
    BIRDS_CONTROL_UP,
    BIRDS_CONTROL_DOWN,
};

enum { BIRDS_HURRY_SECONDS = 5, BIRDS_NAME_CHARACTERS = 24 };

typedef struct BirdArt {
    mq_animation wild, pet;
    const mq_sound *call;
} BirdArt;

/* What the mapper remembers between ticks. */
typedef struct BirdsGrip {
    mq_vec cursor;   /* from the field's centre */
    int steer_ticks; /* for which a direction has been held */
    unsigned held;   /* the gesture's buttons, a tick ago */
    unsigned muted;  /* those of them that went down on a bar */
    int touched;     /* the id of the bird that a finger landed on */
    bool touch_spent;
} BirdsGrip;

typedef struct BirdsView {
    BirdArt kinds[BIRD_KINDS];
    const mq_sprite *backdrops[BIRDS_THEMES];
    const mq_sprite *cloud, *scallop, *logo, *net, *net_tangled, *feather, *scrap;
    const mq_sprite *clock, *star, *flag, *crown, *player;
    const mq_sound *music, *tick;

    BirdsGrip grip;
    mq_tween swing, score_pop, card_drop;
    double shown_score, shown_total;
    int seconds_shown;
    mq_event notice; /* the last one that the message bar has something to say about */
    double notice_until;
    mq_ui_state start, reset; /* as the widgets last left them */
    char name[4 * BIRDS_NAME_CHARACTERS + 1];
    bool naming, named; /* the name has the focus; it has just been entered */
} BirdsView;

/* All that one frame is drawn from. */
typedef struct BirdsFrame {
    BirdsView *view;
    const mq_stage *stage;
    mq_canvas *canvas;
    const Birds *birds;
    const BirdsFigures *figures;
    const BirdsLevel *level;
} BirdsFrame;

/* view.c */
BirdsFrame birds_frame(BirdsView *view, const mq_stage *stage);
/* True until Start is first pressed. */
bool birds_before_run(const BirdsFrame *frame);

/* paper.c */
mq_text_style birds_lettering(double size, uint32_t color);
/* A piece of paper, and its shadow. */
void birds_draw_paper(mq_canvas *canvas, mq_rect box, double radius, uint32_t color);
void birds_draw_button(mq_canvas *canvas, mq_rect box, const char *label, uint32_t color,
                       mq_ui_state state);

/* sky.c */
void birds_draw_scenery(const BirdsFrame *frame);
void birds_draw_flock(const BirdsFrame *frame);
void birds_draw_net(const BirdsFrame *frame);
void birds_draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                     mq_rect box);
void birds_draw_hit_shapes(const mq_stage *stage, mq_paint paint);

/* bars.c */
void birds_draw_bars(const BirdsFrame *frame);

/* messages.c */
void birds_draw_message(const BirdsFrame *frame, mq_rect bar);

/* cards.c */
void birds_draw_card(const BirdsFrame *frame);
bool birds_menu(void *self, const mq_stage *stage, mq_ui *ui, mq_menu menu);

/* mapper.c */
/* Under a mouse or a finger, or else where keys or a stick have taken it. */
mq_vec birds_net_position(const mq_stage *stage);
mq_controls birds_map(void *self, const mq_stage *stage, const mq_gesture *gesture);

/* reactions.c */
extern const mq_reaction birds_reactions[];
void birds_react(void *self, const mq_stage *stage, const mq_event *event);

#endif
