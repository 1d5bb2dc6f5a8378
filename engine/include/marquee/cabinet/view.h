/* The view interface: how a game looks, sounds and is controlled. A view reads the state and the
 * events, and never changes either. Everything around it (pause, saves, scores, options, replays)
 * is the cabinet's, which the view's own screens reach through host.h. */
#ifndef MARQUEE_CABINET_VIEW_H
#define MARQUEE_CABINET_VIEW_H

#include "marquee/cabinet/controls.h"
#include "marquee/cabinet/host.h"
#include "marquee/present/effects.h"
#include "marquee/present/marks.h"
#include "marquee/present/page.h"
#include "marquee/present/shapes.h"
#include "marquee/present/tween.h"
#include "marquee/present/ui.h"
#include "marquee/sim/rules.h"

enum { MQ_MAX_VIEW_DATA = 4 };

typedef enum mq_showing {
    MQ_SHOWING_PLAY,   /* someone is playing */
    MQ_SHOWING_REPLAY, /* a replay, or the bot */
    MQ_SHOWING_CARD,   /* the bot, on a launcher card a third of the size: leave out small text */
    MQ_SHOWING_EDITOR, /* the editor's canvas: just the field, with no HUD, banner or briefing */
} mq_showing;

/* What a view works with. */
typedef struct mq_stage {
    mq_canvas *canvas;
    mq_assets *assets;
    mq_effects *effects; /* the cabinet advances them; the view draws them, under its HUD */
    mq_audio *audio;     /* NULL where the view is silent, which the mixer's calls accept */
    mq_host *host;       /* NULL unless someone is playing in the cabinet */
    mq_showing showing;

    const mq_content *content;
    const void *data[MQ_MAX_VIEW_DATA]; /* the view's own data files, bound */
    const void *state, *previous;       /* now, and a tick ago */
    const void *ghost, *ghost_previous; /* a rival run at the same moment of play, or NULL */
    double blend;                       /* how far to draw from `previous` (0) to `state` (1) */

    /* Game time in seconds, and its advance in this frame. It stops in a pause, follows a replay's
     * speed, and runs on at a title and after the game's end. */
    double time, elapsed;
    bool cut; /* the state has jumped since the last draw, so eased values should snap */

    mq_vec pointer;        /* live for a player's mouse or finger; otherwise as last recorded */
    mq_controls controls;  /* of the last tick */
    mq_scheme scheme;      /* the device last used */
    const mq_latch *latch; /* for mq_prompt(); may be NULL */
    const struct mq_view *view;

    mq_layout layout; /* as last drawn */
    mq_access access;
    mq_hud_buttons *hud_buttons; /* for mq_hud_button() */
} mq_stage;

/* Between two values, or two places, of the last two states. */
static inline double mq_blend_real(const mq_stage *stage, double before, double now)
{
    return mq_lerp(before, now, stage->blend);
}

/* A move of more than `leap` units is a wrap or a teleport, and is not blended. */
static inline mq_vec mq_blend_vec(const mq_stage *stage, mq_vec before, mq_vec now, double leap)
{
    return mq_vec_distance(before, now) > leap ? now : mq_vec_lerp(before, now, stage->blend);
}

/* Where to draw an entity that has an `id` and an `at`, given its pool of a tick ago. */
#define MQ_BLEND_ENTITY(stage, pool_before, entity, leap)                                   \
    mq_blend_vec(stage,                                                                     \
                 *(const mq_vec *)((const char *)MQ_POOL_EARLIER(pool_before, entity) +     \
                                   ((const char *)&(entity)->at - (const char *)(entity))), \
                 (entity)->at, leap)

/* What a bar or a counter shows in this frame: eased towards `target`, or on it after a cut. */
static inline double mq_follow(const mq_stage *stage, double shown, double target, double half_life)
{
    return stage->cut ? target : mq_approach(shown, target, half_life, stage->elapsed);
}

/* What to press for a control, on the device last used: "Space", "S", "A", "Tap". */
mq_label mq_prompt(const mq_stage *stage, int control);

/* Makes a box of the HUD a button that holds a control while a finger or the mouse is on it, and
 * that the field does not hear. It draws nothing. True while it is held. */
bool mq_hud_button(const mq_stage *stage, mq_rect box, int control);
/* The stereo place of a point of the field, however that is turned. */
double mq_pan_of(const mq_stage *stage, mq_vec at);

/* The usual answer to an event, at its place. An event may have several. Tables end in {0}. */
typedef struct mq_reaction {
    unsigned events;   /* MQ_ON(event), or several joined with | */
    const char *sound; /* panned by position */
    const mq_emitter *emitter;
    const char *sprite; /* of the emitter's particles */
    double shake;
    uint32_t flash;
} mq_reaction;

#define MQ_ON(event) (1U << (event))

/* Where a view may put up widgets of its own. */
typedef enum mq_menu {
    MQ_MENU_TITLE,  /* its front screen and those behind it; it draws all that is seen */
    MQ_MENU_PLAY,   /* over a run that is not over: a briefing, a result. While it is up, input goes
                     * to the widgets; mq_host_press() passes a choice on to the rules */
    MQ_MENU_PAUSE,  /* in place of the cabinet's pause menu */
    MQ_MENU_END,    /* in place of the cabinet's menu for a run that is won or lost */
    MQ_MENU_SCORES, /* in place of the cabinet's tables, only with `draws_scores` */
} mq_menu;

/* An entry on the help page, with the picture that `draw_kind` gives it. Lists end in {0}. */
typedef struct mq_legend {
    const char *section, *kind;
    const char *title, *text;
} mq_legend;

typedef struct mq_view {
    const char *title;   /* "ShadowFlap" */
    const char *tagline; /* a few words for its card */
    const char *goal;    /* a few sentences for its help page */
    const mq_legend *legends;
    const mq_ui_theme *theme; /* of every menu while the game is open */
    uint32_t side_color;      /* of the panels beside the field */

    const mq_control *controls; /* the rules' buttons in order, then any that only `map` reads */
    const mq_touch_control *touch;
    const char *scheme_notes[MQ_SCHEME_COUNT]; /* for the help page: "Aim with the mouse" */
    const char *pause_key;                     /* one more beside Esc: "p" */
    mq_vec pause_at;    /* of the pause icon, without `draw_hud`; by default the top right */
    bool hides_pointer; /* while it plays, as it draws its own */

    bool has_title;     /* opens at MQ_MENU_TITLE, and not straight into a run */
    bool retries_level; /* Retry starts at the current level, not at the run's first */
    bool races_ghost;   /* it draws `stage->ghost` */
    double end_delay;   /* seconds from winning or losing to the end menu; 1 by default */
    bool bare_end;      /* no end menu comes by itself. Esc leaves a won game; in a lost one it
                         * opens the menu, and after `end_delay` the first control plays again */

    mq_catalogue data[MQ_MAX_VIEW_DATA]; /* files in its data folder that the rules do not read */
    const mq_reaction *reactions;

    size_t size; /* of `self`, which is zeroed before `open`. A game may be shown twice at once */
    /* Asks for the handles that it needs. */
    void (*open)(void *self, mq_assets *assets);
    /* Draws the world in the field's units, and names its music. With `draw_hud`, it fills all of
     * mq_canvas_visible(). Without, it is clipped to MQ_FIELD, and draws its HUD and menus there.
     */
    void (*draw)(void *self, const mq_stage *stage);

    /* The rest are optional. */
    /* Answers an event in ways that `reactions` cannot. */
    void (*react)(void *self, const mq_stage *stage, const mq_event *event);
    /* Turns a tick's gesture into controls. By default they are its buttons and its pointer. */
    mq_controls (*map)(void *self, const mq_stage *stage, const mq_gesture *gesture);
    /* Returns false to leave that menu to the cabinet, or for MQ_MENU_PLAY to have none. It is also
     * called with inert widgets, under the cabinet's own screens. At the title, backing out is the
     * view's to handle; elsewhere it is the cabinet's. `stage->host` is set. */
    bool (*menu)(void *self, const mq_stage *stage, mq_ui *ui, mq_menu menu);
    /* Draws one kind of thing to fit `box`, for the help page and the editor's palette. `section`
     * is a level's section ("enemy") and `kind` its id ("ghost"), or "" where it has no kinds. */
    void (*draw_kind)(void *self, const mq_stage *stage, const char *section, const char *kind,
                      mq_rect box);
    /* Outlines what the rules collide with, in that paint, for the F3 inspector. */
    void (*draw_hit_shapes)(const mq_stage *stage, mq_paint paint);
    /* Draws the HUD over the world, into the places of `stage->layout`, but not on a card or in the
     * editor. It and `menu` are then in layout units: see viewport.h. */
    void (*draw_hud)(void *self, const mq_stage *stage);
    /* What it needs of a window of that shape, asked before each draw. Only with `draw_hud`. */
    mq_framing (*frame)(void *self, const mq_stage *stage, mq_shape shape);
    bool draws_scores; /* `menu` is also called for MQ_MENU_SCORES */
    /* Those that a new player sees first, ending in NULL: decoded while the window opens. */
    const char *const *first_backdrops;
} mq_view;

/* A game, as the cabinet and the editor list it. Its bot may be NULL. */
typedef struct mq_game {
    const mq_rules *rules;
    const mq_bot *bot;
    const mq_view *view;
} mq_game;

typedef struct mq_games {
    const mq_game *items;
    int count;
} mq_games;

/* The games of games/CMakeLists.txt, for a program that links marquee_games. */
mq_games mq_listed_games(void);
/* NULL if there is none with that id. */
const mq_game *mq_games_find(mq_games games, mq_str id);

#endif
