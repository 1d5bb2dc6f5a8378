/* What the files of Cloudvana's view share: its memory, its palette, and each other's parts. */
#ifndef CLOUDVANA_VIEW_H
#define CLOUDVANA_VIEW_H

#include "marquee/cabinet/view.h"
#include "rules/cloudvana.h"

#define INK 0x24305EFFU
#define SOFT_INK 0x4A5A8FFFU
#define PAPER 0xF7FBFFFFU
#define MIST 0xD9EBFFFFU
#define SUN 0xFFD23FFFU
#define LEAF 0x8BE04EFFU
#define CORAL 0xFF5D6CFFU
#define ALARM 0xC92A4BFFU
#define VEIL 0x1B245099U
#define OUTLINE 3

/* The farthest that anything moves in a tick without it being a jump. */
#define LEAP 100

/* Seconds from the end of a level to its result card. */
#define RESULT_DELAY 0.9

/* clang-format off */
#define CLOUDVANA_SPRITES(X) \
    X(bubble) X(button_blue) X(button_green) X(cannon) X(cannon_barrel) X(cannon_base) X(clock) \
    X(cloud) X(drop) X(face_awake) X(face_blink) X(face_eager) X(face_happy) X(face_sick) \
    X(file_huge) X(file_infected) X(file_large) X(file_medium) X(file_small) X(foam) X(hand) \
    X(heart) X(ice) X(icon_home) X(icon_level) X(icon_more) X(icon_next) X(icon_resume) \
    X(icon_retry) X(leaf) X(logo) X(map_cloud) X(padlock) X(perch) X(phone) X(puff) X(rail_cart) \
    X(rail_track) X(scrap) X(slingshot) X(sparkle) X(star) X(star_empty) X(wisp)
/* clang-format on */

typedef struct Art {
#define DECLARE_SPRITE(name) const mq_sprite *name;
    CLOUDVANA_SPRITES(DECLARE_SPRITE)
#undef DECLARE_SPRITE
} Art;

typedef enum FrontScreen { FRONT_LANDING, FRONT_MAP } FrontScreen;

/* A cloud's feelings about the last file that it caught. */
typedef struct Mood {
    double seconds_left;
    bool sick;
    double arriving; /* seconds left of its swelling after a hop */
} Mood;

/* What the mapper remembers between ticks. */
typedef struct Grip {
    bool fire_down; /* by any device */
    bool keyed;     /* `fire` was last held by a key or a pad */
    mq_vec pointer; /* as last given to the rules */
} Grip;

typedef struct CloudvanaView {
    Art art;
    Grip grip;

    FrontScreen front;
    bool offered_ascent; /* to an upright screen */
    int map_level;       /* the number of the level that the map points at; 0 to have it chosen */
    mq_rect card;        /* the page of the card that is up, as it was last measured */

    mq_phase phase;
    double phase_seconds; /* since it began */
    double shown_gb, shown_score;
    double since_launch, since_upload, since_swap, since_refusal, since_miss, since_multiplied;
    int streak;        /* uploads in a row, which raise the chime */
    int chimed_second; /* of the countdown */
    Mood moods[MAX_CLOUDS];
} CloudvanaView;

/* One frame's drawing. */
typedef struct Scene {
    CloudvanaView *view;
    const Art *art;
    const mq_stage *stage;
    mq_canvas *canvas;
    const Cloudvana *game;
    const Cloudvana *before; /* a tick ago; `game` itself if that was another level */
    const CloudvanaLevel *level;
    const CloudvanaFigures *figures;
    const ClimbPlan *plan; /* NULL outside the climb */
    double time;
} Scene;

extern const mq_view cloudvana_view;

/* From 0 to 1 on the way from one floor of the climb to the next, and 0 otherwise. */
static inline double rise_of(const Scene *scene)
{
    int rest = scene->game->climb.rest_ticks;
    return rest > 0 ? 1 - (rest - scene->stage->blend) / (RISE_TICKS + DEAL_TICKS) : 0;
}

static inline bool is_upright(const Scene *scene)
{
    return scene->stage->layout.viewport.shape == MQ_SHAPE_UPRIGHT;
}

/* view.c */
Scene cloudvana_scene(void *self, const mq_stage *stage);
void cloudvana_play(const Scene *scene, const char *sound, mq_play play);

/* scenery.c */
SkyTheme cloudvana_sky_in_play(const Scene *scene);
/* Behind the level, with the field's edges marked. It fills all that is visible. */
void cloudvana_draw_scenery(const Scene *scene);
/* Behind a menu. The canvas is in layout units. */
void cloudvana_draw_backdrop(const Scene *scene, SkyTheme theme);

/* clouds.c. A `scale` of 1 is a cloud at 100%. */
void cloudvana_draw_cloud(const Scene *scene, mq_vec at, double scale, const mq_sprite *face);
const mq_sprite *cloudvana_idle_face(const Scene *scene, int cloud);
void cloudvana_draw_clouds(const Scene *scene);
/* Sets the mood of the cloud that caught a file there, and returns the top of its head. */
mq_vec cloudvana_feed_cloud(const Scene *scene, mq_vec near, bool sick);

/* obstacles.c */
const mq_sprite *cloudvana_idle_frame(const Scene *scene, const ObstacleKind *kind, int stagger);
void cloudvana_draw_guides(const Scene *scene);
void cloudvana_draw_obstacles(const Scene *scene);

/* files.c */
void cloudvana_draw_file(const Scene *scene, const File *file, mq_vec at, double scale);
void cloudvana_draw_files(const Scene *scene);

/* launcher.c */
void cloudvana_draw_launcher(const Scene *scene);
/* An empty slingshot, with its band drawn to `pouch`. */
void cloudvana_draw_fork(const Scene *scene, mq_vec at, mq_vec pouch);
const mq_sprite *cloudvana_launcher_picture(const Art *art, LauncherKind kind);

/* hud.c, trays.c and banners.c, in layout units */
void cloudvana_draw_gauges(const Scene *scene);
void cloudvana_draw_trays(const Scene *scene);
void cloudvana_draw_banners(const Scene *scene);
/* Asks for the phone to be turned, if the level has the other shape. */
bool cloudvana_wants_turning(const Scene *scene);
void cloudvana_draw_turning(const Scene *scene, mq_rect box, mq_text_style font);

/* controls.c */
extern const mq_control cloudvana_controls[];
mq_controls cloudvana_map(void *self, const mq_stage *stage, const mq_gesture *gesture);

/* reactions.c */
extern const mq_reaction cloudvana_reactions[];
void cloudvana_react(void *self, const mq_stage *stage, const mq_event *event);

/* cards.c */
bool cloudvana_card_menu(const Scene *scene, mq_ui *ui);
void cloudvana_pause_menu(const Scene *scene, mq_ui *ui);

/* landing.c and map.c */
/* For the runs to come. The title's content follows in the next frame. */
void cloudvana_choose_mode(const Scene *scene, CloudvanaMode mode);
void cloudvana_landing_menu(const Scene *scene, mq_ui *ui);
void cloudvana_map_menu(const Scene *scene, mq_ui *ui);

#endif
