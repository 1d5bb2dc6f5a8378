/* The cabinet's life: starting, each frame in order, and stopping. */
#include "cabinet.h"

#define POLL_SECONDS 0.25

mq_host *mq_cabinet_new(mq_arena *arena, const mq_program *program, mq_cabinet_options options)
{
    Cabinet *cabinet = MQ_NEW(arena, Cabinet);
    cabinet->program = program;
    cabinet->options = options;
    cabinet->arena = arena;
    cabinet->cards = MQ_NEW_ARRAY(arena, Card, program->games.count);
    cabinet->audio = options.mute ? NULL : mq_audio_new(arena);
    if (program->games.count == 1 && !options.file)
        cabinet->options.game = &program->games.items[0];
    return cabinet;
}

void mq_play_menu_sound(Cabinet *cabinet, const char *name)
{
    if (cabinet->audio && mq_assets_ready(cabinet->assets))
        mq_audio_play(cabinet->audio, mq_assets_sound(cabinet->assets, name),
                      (mq_play){.menu = true});
}

static void play_widget_sound(void *self, mq_ui_sound sound)
{
    static const char *const names[MQ_UI_SOUND_COUNT] = {"move", "press", "back", "refuse", "type"};
    mq_play_menu_sound(self, names[sound]);
}

void mq_store_preferences(Cabinet *cabinet)
{
    Preferences now = cabinet->preferences;
    Preferences was = cabinet->stored_preferences;
    if (now.master != was.master || now.music != was.music || now.effects != was.effects ||
        now.speed != was.speed || now.fullscreen != was.fullscreen || now.vsync != was.vsync ||
        now.reduced_motion != was.reduced_motion)
        mq_store_set_preferences(&cabinet->store, was, now);
    cabinet->stored_preferences = now;
}

static void open_first_screen(Cabinet *cabinet)
{
    const mq_cabinet_options *options = &cabinet->options;
    if (options->game) {
        mq_request(cabinet,
                   (Request){DO_OPEN_GAME, (int)(options->game - cabinet->program->games.items),
                             DO_ENTER});
    } else if (options->file) {
        mq_do_with_text(cabinet, DO_OPEN_PATH, options->file);
    } else {
        mq_go_to_scene(cabinet, SCREEN_LAUNCHER);
        mq_refresh_saves(cabinet);
    }
    mq_serve_requests(cabinet);
}

static bool start(void *self, const mq_platform *platform)
{
    Cabinet *cabinet = self;
    const mq_cabinet_options *options = &cabinet->options;
    cabinet->platform = platform;
    cabinet->now = platform->now(platform->self);
    cabinet->library =
        mq_library_open((mq_library_options){cabinet->program->packs, platform, options->overlay,
                                             cabinet->overlay_files, cabinet->audio});
    cabinet->assets = mq_library_assets(cabinet->library, "cabinet");
    cabinet->canvas = mq_canvas_open(cabinet->library);
    cabinet->ui = mq_ui_new(
        cabinet->arena, (mq_ui_options){cabinet->canvas, platform, {cabinet, play_widget_sound}});

    mq_store_open(&cabinet->store, cabinet->arena, &cabinet->frame_arena, platform->files,
                  mq_home_folder(cabinet->arena, options->home, cabinet->program->name));
    if (options->profile)
        mq_store_log_in(&cabinet->store, options->profile, platform->entropy(platform->self),
                        false);
    cabinet->preferences = mq_store_options(&cabinet->store)->preferences;
    /* A browser goes to full screen only on a gesture, so there it is not restored. */
    cabinet->preferences.fullscreen =
        options->fullscreen || (cabinet->preferences.fullscreen && !mq_in_browser(cabinet));
    cabinet->stored_preferences = cabinet->preferences;
    cabinet->was_fullscreen = options->fullscreen;
    cabinet->asked_fullscreen = options->fullscreen;
    if (!cabinet->posing)
        open_first_screen(cabinet);
    return true;
}

static void poll_overlay(Cabinet *cabinet)
{
    if (cabinet->now < cabinet->next_poll)
        return;
    cabinet->next_poll = cabinet->now + POLL_SECONDS;
    mq_errors errors = {.arena = &cabinet->frame_arena};
    mq_reload reload = mq_library_poll(cabinet->library, &errors);
    if (errors.count)
        mq_alert_errors(cabinet, "A file has an error", &errors);
    const mq_game *game = mq_games_find(cabinet->program->games, mq_str_from(reload.id));
    if (!game || !reload.data)
        return;
    mq_close_card(&cabinet->cards[game - cabinet->program->games.items]);
    if (game == cabinet->session.game)
        mq_reload_game(cabinet);
}

static void apply_preferences(Cabinet *cabinet, const mq_frame *frame)
{
    const mq_platform *platform = cabinet->platform;
    Preferences *preferences = &cabinet->preferences;
    if (frame->fullscreen != cabinet->was_fullscreen)
        cabinet->asked_fullscreen = preferences->fullscreen = frame->fullscreen;
    cabinet->was_fullscreen = frame->fullscreen;
    if (preferences->fullscreen != cabinet->asked_fullscreen)
        platform->set_fullscreen(platform->self, preferences->fullscreen);
    cabinet->asked_fullscreen = preferences->fullscreen;
    platform->set_vsync(platform->self, preferences->vsync);
    /* Music that is turned right down keeps its place, and costs nothing. */
    bool away = frame->minimised || mq_top_screen(cabinet) == SCREEN_PAUSE;
    mq_audio_set_volumes(cabinet->audio, preferences->master / 100.0,
                         away ? 0 : preferences->music / 100.0, preferences->effects / 100.0);
    if (cabinet->session.game)
        mq_effects_set_reduced(mq_theatre_stage(cabinet->session.theatre)->effects,
                               preferences->reduced_motion);
}

static void dress_window(Cabinet *cabinet)
{
    const mq_platform *platform = cabinet->platform;
    const mq_game *game = cabinet->session.game;
    mq_cursor cursor = mq_ui_cursor(cabinet->ui);
    if (mq_game_listens(cabinet) && cursor == MQ_CURSOR_ARROW &&
        ((game->view->hides_pointer && !mq_is_over(mq_run_head(cabinet->session.run))) ||
         cabinet->now > cabinet->pointer_shown_until))
        cursor = MQ_CURSOR_HIDDEN;
    platform->set_cursor(platform->self, cursor);
    platform->set_title(platform->self, mq_window_title(cabinet));

    /* The icon waits for the second frame, so that the first is not kept waiting for its atlas. */
    mq_assets *owner = game ? mq_theatre_stage(cabinet->session.theatre)->assets : cabinet->assets;
    if (owner == cabinet->icon_owner || cabinet->frames == 0 || !mq_assets_ready(owner))
        return;
    cabinet->icon_owner = owner;
    mq_image icon;
    if (mq_sprite_image(mq_assets_sprite(owner, "icon"), &cabinet->frame_arena, &icon))
        platform->set_icon(platform->self, (mq_pixels){icon.pixels, icon.width, icon.height});
}

static void advance_scene(Cabinet *cabinet)
{
    Screen scene = mq_top_scene(cabinet);
    bool covered = scene != mq_top_screen(cabinet) || cabinet->alert.up;
    mq_audio_set_paused(cabinet->audio, scene == SCREEN_REPLAY
                                            ? cabinet->session.viewer.paused
                                            : scene == SCREEN_PLAY && covered &&
                                                  mq_top_screen(cabinet) != SCREEN_END);
    if (scene == SCREEN_LAUNCHER) {
        mq_advance_cards(cabinet);
    } else if (scene == SCREEN_PLAY) {
        mq_advance_play(cabinet);
    } else if (scene == SCREEN_REPLAY) {
        mq_advance_viewer(cabinet);
    } else if (scene == SCREEN_TITLE) {
        mq_theatre_advance(cabinet->session.theatre, covered ? 0 : cabinet->seconds, 1);
        cabinet->animating |= !covered;
    }
}

static mq_next plan_next_frame(const Cabinet *cabinet, bool minimised)
{
    if (cabinet->done)
        return (mq_next){MQ_NEXT_DONE};
    if (!minimised && (cabinet->animating || mq_ui_is_animating(cabinet->ui)))
        return (mq_next){MQ_NEXT_ANIMATE};
    double wake = cabinet->toast_until > cabinet->now ? cabinet->toast_until : 0;
    return (mq_next){MQ_NEXT_IDLE,
                     cabinet->options.overlay && !minimised ? cabinet->next_poll : wake};
}

static mq_next frame(void *self, const mq_frame *frame)
{
    Cabinet *cabinet = self;
    mq_canvas *canvas = cabinet->canvas;
    mq_arena_clear(&cabinet->frame_arena);
    cabinet->seconds = cabinet->posing ? 0 : mq_frame_seconds(cabinet->now, frame->time);
    cabinet->now = frame->time;
    cabinet->animating = false;

    mq_canvas_begin(canvas, frame->width, frame->height, MQ_BLACK);
    mq_viewport viewport = mq_viewport_of(frame, cabinet->access.text_percent / 100.0);
    mq_canvas_set_viewport(canvas, viewport);
    mq_canvas_push_view(canvas, MQ_FIELD,
                        mq_project_rect((mq_projection){.scale = viewport.scale}, viewport.safe));
    if (cabinet->session.game)
        mq_theatre_stage(cabinet->session.theatre)->access = cabinet->access;
    mq_device_events for_widgets = mq_route_events(cabinet, frame->events);
    poll_overlay(cabinet);
    apply_preferences(cabinet, frame);
    if (!frame->minimised)
        advance_scene(cabinet);
    mq_ui_begin(cabinet->ui, frame->time, for_widgets);
    mq_draw_screens(cabinet);
    mq_canvas_pop(canvas);
    mq_ui_end(cabinet->ui);

    const mq_platform *platform = cabinet->platform;
    cabinet->inspector.work_seconds = platform->now(platform->self) - frame->time;
    if (cabinet->wants_screenshot)
        mq_keep_screenshot(cabinet);
    else if (!frame->minimised)
        mq_canvas_present(canvas);
    mq_serve_requests(cabinet);
    dress_window(cabinet);
    mq_audio_end_frame(cabinet->audio, frame->time);
    cabinet->frames++;
    return plan_next_frame(cabinet, frame->minimised);
}

static void render_audio(void *self, float *samples, int frames)
{
    mq_audio_render(((Cabinet *)self)->audio, samples, frames);
}

static void stop(void *self)
{
    Cabinet *cabinet = self;
    mq_close_game(cabinet);
    mq_store_preferences(cabinet);
    for (int i = 0; i < cabinet->program->games.count; i++)
        mq_close_card(&cabinet->cards[i]);
    mq_audio_forget(cabinet->audio);
    mq_canvas_close(cabinet->canvas);
    mq_library_close(cabinet->library);
    mq_store_close(&cabinet->store);
    mq_arena_free(&cabinet->frame_arena);
    mq_arena_free(&cabinet->page_arena);
}

mq_app mq_cabinet_app(mq_host *cabinet)
{
    return (mq_app){cabinet, start, frame, cabinet->audio ? render_audio : NULL, stop};
}

mq_run *mq_cabinet_run(const mq_host *cabinet)
{
    return cabinet->session.viewer.run ? cabinet->session.viewer.run : cabinet->session.run;
}

mq_ui *mq_cabinet_ui(const mq_host *cabinet)
{
    return cabinet->ui;
}

mq_access mq_cabinet_access(const mq_host *cabinet)
{
    return cabinet->access;
}

void mq_cabinet_set_access(mq_host *cabinet, mq_access access)
{
    cabinet->access = access;
}
