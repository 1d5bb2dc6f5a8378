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
    X(balloon) X(bank) X(bubble) X(button_blue) X(button_green) X(cannon) X(cannon_barrel) X(cannon_base) \
    X(city) X(city_lights) X(clock) X(cloud) X(drop) X(face_awake) X(face_blink) X(face_eager) \
    X(face_happy) X(face_sick) X(file_huge) X(file_infected) X(file_large) X(file_medium) \
    X(file_small) X(foam) X(hand) X(ice) X(icon_home) X(icon_level) X(icon_next) X(icon_resume) \
    X(icon_retry) X(logo) X(map_cloud) X(meadow) X(moon) X(padlock) X(puff) \
    X(rail_cart) X(rail_track) X(scrap) X(slingshot) X(sparkle) X(star) X(star_empty) X(sun) X(wisp)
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
} Mood;

/* What the mapper remembers between ticks. */
typedef struct Grip {
    bool fire_down;   /* by any device */
    bool keyed;       /* `fire` was last held by a key or a pad */
    unsigned on_icon; /* the button of the icon on which the pointer went down */
    mq_vec pointer;   /* as last given to the rules */
} Grip;

typedef struct CloudvanaView {
    Art art;
    Grip grip;

    FrontScreen front;
    int map_page;
    int map_level; /* the number of the level that the map points at; 0 to have it chosen */

    mq_phase phase;
    double phase_seconds; /* since it began */
    double shown_gb;
    double since_launch, since_upload, since_swap, since_refusal;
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
    double time;
} Scene;

extern const mq_view cloudvana_view;

/* view.c */
Scene cloudvana_scene(void *self, const mq_stage *stage);
void cloudvana_play(const Scene *scene, const char *sound, mq_play play);

/* scenery.c */
void cloudvana_draw_scenery(const Scene *scene, SkyTheme theme);
void cloudvana_draw_map_scenery(const Scene *scene);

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

/* hud.c. The trays' slots are also where a pointer presses their buttons. */
mq_rect cloudvana_queue_slot(int place);
mq_rect cloudvana_shield_slot(const CloudvanaLevel *level, int index);
void cloudvana_draw_hud(const Scene *scene);

/* controls.c */
extern const mq_control cloudvana_controls[];
mq_controls cloudvana_map(void *self, const mq_stage *stage, const mq_gesture *gesture);

/* reactions.c */
extern const mq_reaction cloudvana_reactions[];
void cloudvana_react(void *self, const mq_stage *stage, const mq_event *event);

/* cards.c: the cards before and after a level are part of the picture; their buttons are menus. */
void cloudvana_draw_card(const Scene *scene);
bool cloudvana_card_menu(const Scene *scene, mq_ui *ui);
void cloudvana_pause_menu(const Scene *scene, mq_ui *ui);

/* landing.c and map.c */
void cloudvana_landing_menu(const Scene *scene, mq_ui *ui);
void cloudvana_map_menu(const Scene *scene, mq_ui *ui);

#endif
