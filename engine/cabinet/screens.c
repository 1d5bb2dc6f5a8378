/* The stack of screens. The topmost scene is drawn, and over it only the page on top. */
#include "cabinet.h"

#define FADE_SECONDS 0.18
#define HALL_COLOR 0x0D0818FFU

static const struct {
    const char *name, *title;
    void (*show)(Cabinet *cabinet);
} screens[SCREEN_COUNT] = {
    [SCREEN_LAUNCHER] = {"launcher", NULL, mq_show_launcher},
    [SCREEN_LOADING] = {"loading", NULL, mq_show_loading},
    [SCREEN_TITLE] = {"title", NULL, mq_show_title},
    [SCREEN_PLAY] = {"play", NULL, mq_show_play},
    [SCREEN_REPLAY] = {"replay", "Replay", mq_show_replay},
    [SCREEN_GAME] = {"game", "Menu", mq_show_game_page},
    [SCREEN_PAUSE] = {"pause", "Paused", mq_show_pause},
    [SCREEN_END] = {"end", "Result", mq_show_end},
    [SCREEN_OPTIONS] = {"options", "Options", mq_show_options},
    [SCREEN_BINDINGS] = {"bindings", "Controls", mq_show_bindings},
    [SCREEN_PROFILES] = {"profiles", "Players", mq_show_profiles},
    [SCREEN_NAME] = {"name", "Your name", mq_show_name_prompt},
    [SCREEN_HELP] = {"help", "Help", mq_show_help},
    [SCREEN_SCORES] = {"scores", "High scores", mq_show_scores},
    [SCREEN_REPLAYS] = {"replays", "Replays", mq_show_replays},
    [SCREEN_LEVELS] = {"levels", "Custom levels", mq_show_levels},
};

Screen mq_top_screen(const Cabinet *cabinet)
{
    return cabinet->screens.count ? cabinet->screens.items[cabinet->screens.count - 1]
                                  : SCREEN_LOADING;
}

Screen mq_top_scene(const Cabinet *cabinet)
{
    for (int i = cabinet->screens.count - 1; i >= 0; i--)
        if (cabinet->screens.items[i] <= SCREEN_REPLAY)
            return cabinet->screens.items[i];
    return SCREEN_LOADING;
}

const char *mq_cabinet_screen(const mq_host *cabinet)
{
    return cabinet->alert.up ? "alert" : screens[mq_top_screen(cabinet)].name;
}

const char *mq_window_title(Cabinet *cabinet)
{
    const mq_game *game = cabinet->session.game;
    const char *name = game ? game->view->title : cabinet->program->title;
    const char *page = screens[mq_top_screen(cabinet)].title;
    return page ? mq_format(&cabinet->frame_arena, "%s - %s", name, page) : name;
}

static void turn_page(Cabinet *cabinet, Screen scene_before)
{
    mq_arena_clear(&cabinet->page_arena);
    cabinet->page = (Page){.fresh = true};
    if (mq_top_scene(cabinet) != scene_before)
        cabinet->scene_since = cabinet->now;
    mq_store_preferences(cabinet);
}

void mq_push_screen(Cabinet *cabinet, Screen screen)
{
    Screen scene = mq_top_scene(cabinet);
    if (cabinet->screens.count < MAX_SCREENS) {
        cabinet->visits[cabinet->screens.count]++;
        cabinet->screens.items[cabinet->screens.count++] = screen;
    }
    turn_page(cabinet, scene);
}

void mq_pop_screen(Cabinet *cabinet)
{
    Screen scene = mq_top_scene(cabinet);
    cabinet->screens.count = MQ_MAX(cabinet->screens.count - 1, 0);
    turn_page(cabinet, scene);
}

void mq_go_to_scene(Cabinet *cabinet, Screen scene)
{
    Screen before = mq_top_scene(cabinet);
    cabinet->screens.count = 0;
    if (scene != SCREEN_LAUNCHER && !cabinet->options.game && !cabinet->options.file)
        cabinet->screens.items[cabinet->screens.count++] = SCREEN_LAUNCHER;
    cabinet->screens.items[cabinet->screens.count++] = scene;
    turn_page(cabinet, before);
}

/* Where the window is another shape than the field, the game's colour fills the rest. */
static void draw_side_panels(Cabinet *cabinet)
{
    mq_canvas *canvas = cabinet->canvas;
    const mq_game *game = mq_top_scene(cabinet) > SCREEN_LOADING ? cabinet->session.game : NULL;
    uint32_t near = game && game->view->side_color ? game->view->side_color : HALL_COLOR;
    uint32_t far = mq_color_shade(near, -0.6);
    uint32_t trim = mq_color_fade(mq_ui_get_theme(cabinet->ui)->accent, 0.45);
    mq_rect all = mq_canvas_visible(canvas);
    bool across = all.x < all.y;
    double depth = across ? -all.x : -all.y;
    if (depth < 1)
        return;
    for (int side = 0; side < 2; side++) {
        double edge = side * (across ? MQ_FIELD_WIDTH : MQ_FIELD_HEIGHT);
        double start = side ? edge : -depth;
        double line = side ? edge : -2;
        mq_draw_box(canvas,
                    across ? (mq_rect){start, all.y, depth, all.h}
                           : (mq_rect){all.x, start, all.w, depth},
                    0, (mq_paint){side ? near : far, side ? far : near, .across = across});
        mq_draw_box(canvas,
                    across ? (mq_rect){line, all.y, 2, all.h} : (mq_rect){all.x, line, all.w, 2}, 0,
                    (mq_paint){trim});
    }
}

void mq_draw_screens(Cabinet *cabinet)
{
    const mq_game *game = cabinet->session.game;
    Screen scene = mq_top_scene(cabinet);
    Screen top = mq_top_screen(cabinet);
    mq_ui_set_theme(cabinet->ui, game && scene > SCREEN_LOADING ? game->view->theme : NULL);
    draw_side_panels(cabinet);

    bool is_views = scene == SCREEN_TITLE || scene == SCREEN_PLAY;
    mq_rect all = is_views ? mq_canvas_visible(cabinet->canvas) : MQ_FIELD;
    mq_canvas_push_clip(cabinet->canvas, all);
    mq_ui_set_inert(cabinet->ui, top != scene);
    screens[scene].show(cabinet);
    mq_ui_set_inert(cabinet->ui, false);
    double veil = cabinet->posing ? 0 : 1 - (cabinet->now - cabinet->scene_since) / FADE_SECONDS;
    if (veil > 0) {
        mq_draw_box(cabinet->canvas, all, 0, (mq_paint){mq_color_fade(HALL_COLOR, veil)});
        cabinet->animating = true;
    }
    mq_canvas_pop(cabinet->canvas);

    mq_ui_set_theme(cabinet->ui, game ? game->view->theme : NULL);
    if (top != scene)
        screens[top].show(cabinet);
    cabinet->page.fresh = false;
    mq_show_inspector(cabinet);
    mq_show_notices(cabinet);
}
