/* The inside of the cabinet: a stack of screens over at most one open game. */
#ifndef MARQUEE_CABINET_INSIDE_H
#define MARQUEE_CABINET_INSIDE_H

#include "marquee/cabinet/cabinet.h"
#include "marquee/cabinet/theatre.h"

#include "cabinet/input/bindings.h"
#include "marquee/cabinet/game_files.h"

typedef enum Screen {
    /* Scenes, which fill the field. */
    SCREEN_LAUNCHER,
    SCREEN_LOADING,
    SCREEN_TITLE,
    SCREEN_PLAY,
    SCREEN_REPLAY,
    /* Pages, which cover the scene beneath. */
    SCREEN_GAME,
    SCREEN_PAUSE,
    SCREEN_END,
    SCREEN_OPTIONS,
    SCREEN_BINDINGS,
    SCREEN_PROFILES,
    SCREEN_NAME,
    SCREEN_HELP,
    SCREEN_SCORES,
    SCREEN_REPLAYS,
    SCREEN_LEVELS,
    SCREEN_COUNT
} Screen;

enum { MAX_SCREENS = 8, MAX_REQUESTS = 8, MAX_NOTES = 64, MAX_UNNAMED = 32, PATH_BYTES = 1024 };

/* The cabinet's own actions, which go on from mq_action's. */
enum {
    DO_START_AT = MQ_DO_FULL_MENU + 1, /* number: the level */
    DO_OPEN_GAME,                      /* number: its index; then: what to do there */
    DO_OPEN_PATH,                      /* text: any file that a player can open */
    DO_START_PATH,                     /* text: a level of the open game */
    DO_ENTER,                          /* the title, or a new run */
    DO_GAME_PAGE,
    DO_BACK,
    DO_BINDINGS,
    DO_WATCH_STORED, /* text: the replay's name */
    DO_TAKE_OVER,
    DO_RACE,
    DO_REWIND_A_LITTLE,
    DO_QUIT,
};

/* Changes of screen and of run wait for the end of the frame, when no view is running. */
typedef struct Request {
    int action;
    int number, then;
    char text[PATH_BYTES];
} Request;

/* A rival run, kept at the same moment of the same level as the player's. */
typedef struct Ghost {
    mq_run *run;
    bool chosen; /* by "race this replay" */
    void *previous;
    int level,
        level_start; /* the level that was last looked up, and its first tick of play or -1 */
} Ghost;

typedef struct Viewer {
    mq_run *run;
    mq_arena arena;
    mq_pilot pilot; /* has a bot while it shows the level */
    mq_clock clock;
    int speed;       /* an index into the viewer's speeds */
    int wanted_tick; /* of a seek in progress, or -1 */
    int level;
    bool paused, scrubbing, told_of_divergence;
    bool space_pressed; /* in this frame */
} Viewer;

/* What a view has asked to remember, until it is next convenient to write. */
typedef struct Note {
    char key[72];
    int value;
} Note;

typedef struct Session {
    const mq_game *game; /* NULL if none is open */
    mq_arena arena;
    mq_theatre *theatre;
    mq_latch *latch;
    mq_arena content_arena;
    const mq_bundle *bundle; /* the built-in levels, and a state, for the title and the help */
    void *idle_state;
    bool has_save;
    MQ_POOL(Note, MAX_NOTES) notes;
    MQ_POOL(uint64_t, MAX_UNNAMED) unnamed; /* a guest's runs that made a table */
    bool name_declined;
    int after_name; /* the action that the name prompt has held up */

    mq_run *run;
    char custom_path[PATH_BYTES]; /* that the run was read from, if any */
    bool keeps_seed;              /* a retry has the same course */
    Ghost ghost;
    mq_clock clock;
    unsigned presses;        /* from the view's widgets, for the next tick */
    unsigned buttons_before; /* of the last gesture */
    bool rewind_barred;      /* until its key, pressed for something else, is let go */
    bool rewind_touched;     /* the on-screen button is held */
    bool menu_up;            /* the view's own, so the game does not listen */
    double count_in;         /* seconds left */
    double rewind_held;      /* seconds */
    double seconds_over;     /* since the run was won or lost */
    bool settled, end_shown, has_been_saved;
    bool disowned; /* the profile has changed under it, so it is saved no more */
    Settlement settlement;
    double unsaved_seconds;

    Viewer viewer;
} Session;

/* A game on a launcher's card, played by its bot. */
typedef struct Card {
    mq_arena arena;
    mq_theatre *theatre;
    bool broken;
    double opened_at;
    mq_arena_mark before_run;
    const mq_bundle *bundle;
    void *state;
    mq_pilot pilot;
    mq_clock clock;
    double seconds_over;
    bool has_save;
} Card;

/* What the page on top is working on. It is zeroed each time that a page comes to the top. */
typedef struct Page {
    bool fresh; /* in its first frame */
    mq_rect heading;
    int tab, subtab;
    char text[PATH_BYTES];
    Players players;
    const Player *renaming, *deleting;
    StoredReplays replays;
    MQ_LIST(const char *) levels;
    bool capturing, captured;
    int row, slot;
    double capture_left;
} Page;

typedef struct Alert {
    bool up;
    char title[64], text[1024];
    const char *button; /* beside the one that closes it, or NULL */
    int action;
} Alert;

typedef struct Inspector {
    bool up, halted, step;
    double work_seconds; /* of the last frame, before it was presented */
} Inspector;

struct mq_host {
    const mq_program *program;
    mq_cabinet_options options;
    mq_arena *arena;
    mq_arena frame_arena, page_arena;
    const mq_platform *platform;
    mq_library *library;
    mq_assets *assets;
    mq_canvas *canvas;
    mq_ui *ui;
    mq_audio *audio;
    Store store;
    Preferences preferences, stored_preferences;
    mq_access access;

    MQ_POOL(Screen, MAX_SCREENS) screens;
    int visits[MAX_SCREENS]; /* to each depth, so that a page opens with its focus afresh */
    MQ_POOL(Request, MAX_REQUESTS) requests;
    Request awaited; /* until a browser has fetched this game */
    const mq_game *awaited_game;
    Session session;
    Card *cards;
    int last_card;
    Page page;
    Alert alert;
    Inspector inspector;
    char toast[320];
    double toast_until, failure_quiet_until;

    double now, seconds; /* on the platform's clock, and since the last frame */
    double scene_since, next_poll;
    int frames;
    mq_scheme scheme;
    double pointer_shown_until;
    const mq_assets *icon_owner;
    const mq_file_ops *overlay_files; /* if not the platform's */
    bool animating;                   /* something in this frame wants another */
    bool wants_screenshot, was_fullscreen, asked_fullscreen, done;
    bool posing;        /* for a picture: no tick is played, */
    double posing_step; /* and each frame takes this many seconds of game time */
};

typedef struct mq_host Cabinet;

/* Only a browser hands the player files. */
static inline bool mq_in_browser(const Cabinet *cabinet)
{
    return cabinet->platform->offer_file != NULL;
}

/* ---- screens.c: the stack ---- */

Screen mq_top_screen(const Cabinet *cabinet);
Screen mq_top_scene(const Cabinet *cabinet);
void mq_push_screen(Cabinet *cabinet, Screen screen);
void mq_pop_screen(Cabinet *cabinet);
/* Leaves `scene` on top of only the launcher and the title, where there are those. */
void mq_go_to_scene(Cabinet *cabinet, Screen scene);
void mq_draw_screens(Cabinet *cabinet);
const char *mq_window_title(Cabinet *cabinet);

/* ---- actions.c ---- */

void mq_request(Cabinet *cabinet, Request request);
void mq_do(Cabinet *cabinet, int action);
void mq_do_with_text(Cabinet *cabinet, int action, const char *text);
void mq_serve_requests(Cabinet *cabinet);

/* ---- devices.c ---- */

/* Gives each event to the cabinet or the game, and returns those that are for the widgets. */
mq_device_events mq_route_events(Cabinet *cabinet, mq_device_events events);
/* Whether the widgets act on it. */
bool mq_is_menu_source(mq_source source);
bool mq_is_reserved_source(const Cabinet *cabinet, mq_source source);

/* ---- session.c: the open game ---- */

bool mq_open_game(Cabinet *cabinet, const mq_game *game);
void mq_close_game(Cabinet *cabinet);
/* Shows the viewer's run, or else the player's, or else the title's state. */
void mq_recut(Cabinet *cabinet);
void mq_refresh_saves(Cabinet *cabinet);
void mq_write_notes(Cabinet *cabinet);
void mq_reload_game(Cabinet *cabinet);
void mq_switch_profile(Cabinet *cabinet, const char *name, bool inherit);

/* ---- runs.c: starting and ending the player's run ---- */

typedef struct Start {
    int level; /* 0 for the first */
    const char *path;
    bool has_seed;
    uint64_t seed;
    bool is_chosen; /* the player asked for that level */
} Start;

uint64_t mq_daily_seed(const Cabinet *cabinet);
bool mq_start_run(Cabinet *cabinet, Start start);
bool mq_start_run_on(Cabinet *cabinet, const mq_bundle *bundle, mq_run_label label,
                     bool keeps_seed);
void mq_retry_run(Cabinet *cabinet);
/* Makes `run` the player's, in place of any other, and counts in if it is under way. */
void mq_adopt_run(Cabinet *cabinet, mq_run *run);
bool mq_run_has_begun(const mq_run *run);
void mq_save_run(Cabinet *cabinet);
/* Saves the run, and lets go of it. */
void mq_put_run_away(Cabinet *cabinet);

/* ---- play.c: the player's run from frame to frame ---- */

/* True while presses go to the game. */
bool mq_game_listens(const Cabinet *cabinet);
void mq_advance_play(Cabinet *cabinet);
void mq_rewind_by(Cabinet *cabinet, int ticks);
void mq_count_in(Cabinet *cabinet);
/* What Esc does in play. */
void mq_escape_play(Cabinet *cabinet);

/* ---- ghost.c ---- */

/* Takes `run`, which may be NULL. */
void mq_set_ghost(Cabinet *cabinet, mq_run *run);
/* The profile's best run on the same course as the player's, or NULL. */
mq_run *mq_find_ghost(Cabinet *cabinet);
void mq_move_ghost(Cabinet *cabinet);
/* The first tick at which a run is at least at that level, and then at least under way; or -1. */
int mq_find_level_start(mq_run *run, int level, bool under_way);

/* ---- viewer.c ---- */

extern const double mq_viewer_speeds[];
enum { VIEWER_SPEEDS = 7 };

/* Takes `run`. With a bot, that plays it on to the end of its level. */
void mq_open_viewer(Cabinet *cabinet, mq_run *run, const mq_bot *bot);
/* Returns the viewer's run, which is then the caller's. */
mq_run *mq_close_viewer(Cabinet *cabinet);
void mq_advance_viewer(Cabinet *cabinet);

/* ---- cards.c ---- */

void mq_advance_cards(Cabinet *cabinet);
void mq_close_card(Card *card);

/* ---- screens/: each draws one, and takes its input ---- */

void mq_show_launcher(Cabinet *cabinet);
void mq_show_loading(Cabinet *cabinet);
void mq_show_title(Cabinet *cabinet);
void mq_show_play(Cabinet *cabinet);
void mq_show_replay(Cabinet *cabinet);
void mq_show_game_page(Cabinet *cabinet);
void mq_show_pause(Cabinet *cabinet);
void mq_show_end(Cabinet *cabinet);
void mq_show_options(Cabinet *cabinet);
void mq_show_bindings(Cabinet *cabinet);
void mq_show_profiles(Cabinet *cabinet);
void mq_show_name_prompt(Cabinet *cabinet);
void mq_show_help(Cabinet *cabinet);
void mq_show_scores(Cabinet *cabinet);
void mq_show_replays(Cabinet *cabinet);
void mq_show_levels(Cabinet *cabinet);
void mq_show_inspector(Cabinet *cabinet);
/* Gives the bindings page the press that it is waiting for. */
void mq_capture_binding(Cabinet *cabinet, const mq_device_event *event);

/* ---- screens/notices.c ---- */

void mq_alert(Cabinet *cabinet, const char *title, const char *text);
void mq_alert_errors(Cabinet *cabinet, const char *title, const mq_errors *errors);
void mq_toast(Cabinet *cabinet, const char *format, ...) MQ_PRINTF(2, 3);
void mq_show_notices(Cabinet *cabinet);

/* ---- pictures.c ---- */

/* Presents the frame, and keeps it as a PNG among the player's files. */
void mq_keep_screenshot(Cabinet *cabinet);

/* ---- app.c ---- */

void mq_play_menu_sound(Cabinet *cabinet, const char *name);
void mq_store_preferences(Cabinet *cabinet);

#endif
