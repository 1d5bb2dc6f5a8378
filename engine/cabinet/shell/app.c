/* The cabinet's life: starting, each frame in order, and stopping. */
#include "app.h"

#include "answers.h"
#include "apply.h"
#include "devices.h"
#include "drawing.h"
#include "players.h"
#include "reloading.h"
#include "scenes.h"
#include "screenshot.h"
#include "window.h"

#include "present/featuring.h"
#include "store/players.h"

#define POLL_SECONDS 0.25

typedef struct App {
    Shell shell; /* first, as the public handle is a pointer to it */
    mq_arena *arena;
    mq_arena frame_arena;
    Store store;
    Errand errand;
    Preferences stored_preferences;
    Window window;
    Fade fade;
    double next_poll;
    bool was_upright; /* for turning a phone pauses the game */
} App;

mq_host *mq_cabinet_new(mq_arena *arena, const mq_program *program, mq_cabinet_options options)
{
    App *app = MQ_NEW(arena, App);
    Shell *shell = &app->shell;
    if (program->games.count == 1 && !options.file)
        options.game = &program->games.items[0];
    app->arena = arena;
    app->window.equipment = &shell->equipment;
    shell->options = options;
    shell->host = (mq_host){.model = &shell->model,
                            .commands = &shell->commands,
                            .store = &app->store,
                            .notes = &shell->model.session.open.notes};
    shell->equipment = (Equipment){.audio = options.mute ? NULL : mq_audio_new(arena),
                                   .store = &app->store,
                                   .errand = &app->errand,
                                   .frame = &app->frame_arena};
    shell->model.program = program;
    shell->model.demos = MQ_NEW_ARRAY(arena, Demo, program->games.count);
    shell->notices.model = &shell->model;
    shell->stack.has_launcher = !options.game && !options.file;
    return &shell->host;
}

void mq_cabinet_pose(mq_host *cabinet)
{
    mq_shell_of(cabinet)->model.posing = true;
}

static void play_widget_sound(void *self, mq_ui_sound sound)
{
    static const char *const names[MQ_UI_SOUND_COUNT] = {"move", "press", "back", "refuse", "type"};
    mq_play_menu_sound(self, names[sound]);
}

static void open_library(Shell *shell, const mq_platform *platform)
{
    Equipment *equipment = &shell->equipment;
    if (!equipment->library)
        equipment->library = mq_library_open(
            (mq_library_options){shell->model.program->packs, platform, shell->options.overlay,
                                 shell->model.posing ? mq_system_files() : NULL, equipment->audio});
}

static bool prepare(void *self, const mq_platform *platform, int width, int height)
{
    Shell *shell = self;
    const mq_game *game = shell->options.game;
    double detail = MQ_MIN((double)width / MQ_FIELD_WIDTH, (double)height / MQ_FIELD_HEIGHT);
    open_library(shell, platform);
    return game &&
           mq_assets_decode_ahead(mq_library_assets(shell->equipment.library, game->rules->id),
                                  game->view->first_backdrops, detail);
}

static void open_equipment(App *app, const mq_platform *platform)
{
    Shell *shell = &app->shell;
    Equipment *equipment = &shell->equipment;
    equipment->platform = platform;
    open_library(shell, platform);
    equipment->assets = mq_library_assets(equipment->library, "cabinet");
    equipment->canvas = mq_canvas_open(equipment->library);
    shell->ui = mq_ui_new(
        app->arena, (mq_ui_options){equipment->canvas, platform, {equipment, play_widget_sound}});
    mq_store_open(&app->store, app->arena, &app->frame_arena, platform->files,
                  mq_home_folder(app->arena, shell->options.home, shell->model.program->name));
    mq_errand_open(&app->errand, app->arena, platform, &app->store);
}

static void read_preferences(App *app)
{
    Model *model = &app->shell.model;
    bool fullscreen = app->shell.options.fullscreen;
    model->preferences = mq_store_options(&app->store)->preferences;
    /* A browser goes to full screen only on a gesture, so there it is not restored. */
    model->preferences.fullscreen =
        fullscreen || (model->preferences.fullscreen && !model->in_browser);
    app->stored_preferences = model->preferences;
    app->window.was_fullscreen = app->window.asked_fullscreen = fullscreen;
}

static void store_preferences(App *app)
{
    mq_store_set_preferences(&app->store, app->stored_preferences, app->shell.model.preferences);
    app->stored_preferences = app->shell.model.preferences;
    app->shell.preferences_due = false;
}

static void send_first_commands(Shell *shell)
{
    const mq_cabinet_options *options = &shell->options;
    if (options->game) {
        mq_send(&shell->commands,
                (Command){.kind = CMD_OPEN_GAME,
                          .number = (int)(options->game - shell->model.program->games.items)});
        mq_send(&shell->commands, (Command){.kind = CMD_ENTER});
    } else if (options->file) {
        mq_send(&shell->commands, (Command){.kind = CMD_OPEN_PATH, .text = options->file});
    }
}

static bool start(void *self, const mq_platform *platform)
{
    App *app = self;
    Shell *shell = &app->shell;
    Model *model = &shell->model;
    model->platform = platform;
    model->in_browser = platform->offer_file != NULL; /* only a browser hands the player files */
    model->now = platform->now(platform->self);
    model->scheme = platform->device.touch_first ? MQ_SCHEME_TOUCH : MQ_SCHEME_KEYS;
    open_equipment(app, platform);
    mq_store_recall_player(&app->store);
    if (shell->options.profile)
        mq_store_log_in(&app->store, shell->options.profile, mq_entropy(&shell->equipment));
    read_preferences(app);
    mq_recover(shell);
    shell->records_stale = true;
    if (!model->posing) {
        mq_stack_clear(&shell->stack);
        send_first_commands(shell);
    }
    return true;
}

static void apply_preferences(App *app, const mq_frame *frame)
{
    Shell *shell = &app->shell;
    Model *model = &shell->model;
    const Preferences *preferences = &model->preferences;
    mq_window_apply(&app->window, &model->preferences, frame);
    /* Music that is turned right down keeps its place, and costs nothing. */
    bool away = frame->minimised || mq_stack_top(&shell->stack) == SCREEN_PAUSE;
    mq_audio_set_volumes(shell->equipment.audio, preferences->master / 100.0,
                         away ? 0 : preferences->music / 100.0, preferences->effects / 100.0);
    if (mq_model_game(model)) {
        mq_stage *stage = mq_theatre_stage(model->session.open.theatre);
        stage->access = mq_model_access(model);
        mq_effects_set_reduced(stage->effects, mq_model_reduces_motion(model));
    }
}

static bool hear_from_store(Shell *shell)
{
    const Play *play = &shell->model.session.play;
    bool busy = mq_stack_top(&shell->stack) == SCREEN_PLAY &&
                mq_run_head(play->run)->phase == MQ_PLAYING && play->count_in == 0;
    return mq_hear_from_store(&shell->notices, shell->equipment.store, busy);
}

static mq_next plan_next_frame(const App *app, bool animating, bool minimised)
{
    const Model *model = &app->shell.model;
    if (app->shell.done)
        return (mq_next){MQ_NEXT_DONE};
    if (!minimised && (animating || mq_ui_is_animating(app->shell.ui)))
        return (mq_next){MQ_NEXT_ANIMATE};
    double wake = model->toast.until > model->now ? model->toast.until : 0;
    double call = mq_online_wake_time(&model->online, model->now);
    wake = call > 0 && (wake == 0 || call < wake) ? call : wake;
    return (mq_next){MQ_NEXT_IDLE,
                     app->shell.options.overlay && !minimised ? app->next_poll : wake};
}

static void begin_frame(App *app, const mq_frame *frame)
{
    Model *model = &app->shell.model;
    mq_canvas *canvas = app->shell.equipment.canvas;
    mq_arena_clear(&app->frame_arena);
    model->seconds = model->posing ? 0 : mq_frame_seconds(model->now, frame->time);
    model->now = frame->time;
    mq_canvas_begin(canvas, frame->width, frame->height, MQ_BLACK);
    mq_viewport viewport = mq_viewport_of(frame, model->preferences.text_percent / 100.0);
    bool upright = viewport.shape == MQ_SHAPE_UPRIGHT;
    if (model->frames > 0 && upright != app->was_upright && model->platform->device.touch_first)
        mq_send(&app->shell.commands, (Command){.kind = CMD_STEP_AWAY});
    app->was_upright = upright;
    mq_canvas_set_viewport(canvas, viewport);
    mq_canvas_push_view(canvas, MQ_FIELD,
                        mq_project_rect((mq_projection){.scale = viewport.scale}, viewport.safe));
}

/* The devices' commands are applied before the scene moves, so that a pause loses no tick. */
static mq_next frame(void *self, const mq_frame *frame)
{
    App *app = self;
    Shell *shell = &app->shell;
    Model *model = &shell->model;
    const Equipment *equipment = &shell->equipment;
    begin_frame(app, frame);
    Routed routed = mq_route_events(shell, frame->events);
    if (model->now >= app->next_poll) {
        app->next_poll = model->now + POLL_SECONDS;
        mq_poll_overlay(shell);
    }
    bool animating = mq_hear_from_server(shell);
    animating |= mq_apply_commands(shell);
    apply_preferences(app, frame);
    if (!frame->minimised && !model->posing)
        animating |= mq_advance_scene(shell);

    mq_ui_begin(shell->ui, frame->time, routed.for_widgets);
    animating |= mq_draw_screens(shell, &app->fade);
    mq_canvas_pop(equipment->canvas);
    mq_ui_end(shell->ui);
    model->inspector.work_seconds =
        equipment->platform->now(equipment->platform->self) - frame->time;
    if (routed.wants_screenshot)
        mq_keep_screenshot(equipment, &shell->notices);
    else if (!frame->minimised)
        mq_canvas_present(equipment->canvas);

    animating |= mq_apply_commands(shell) || routed.wants_screenshot;
    if (shell->preferences_due)
        store_preferences(app);
    animating |= hear_from_store(shell);
    mq_window_dress(&app->window, model, &shell->stack, mq_ui_cursor(shell->ui),
                    mq_game_listens(shell));
    mq_audio_end_frame(equipment->audio, frame->time);
    model->frames++;
    return plan_next_frame(app, animating, frame->minimised);
}

static void render_audio(void *self, float *samples, int frames)
{
    mq_audio_render(((App *)self)->shell.equipment.audio, samples, frames);
}

static mq_str relay_audio(void *self)
{
    return mq_audio_relay(((App *)self)->shell.equipment.audio);
}

static void stop(void *self)
{
    App *app = self;
    Shell *shell = &app->shell;
    Model *model = &shell->model;
    mq_session_close(&model->session);
    store_preferences(app);
    for (int i = 0; i < model->program->games.count; i++)
        mq_demo_close(&model->demos[i]);
    mq_audio_forget(shell->equipment.audio);
    mq_canvas_close(shell->equipment.canvas);
    mq_library_close(shell->equipment.library);
    mq_errand_close(&app->errand);
    mq_store_close(&app->store);
    mq_stack_free(&shell->stack);
    mq_arena *arenas[] = {&app->frame_arena,      &model->records.arena, &shell->notices.arena,
                          &shell->commands.arena, &shell->held.arena,    &model->shared.arena};
    for (int i = 0; i < MQ_COUNT(arenas); i++)
        mq_arena_free(arenas[i]);
}

mq_app mq_cabinet_app(mq_host *cabinet)
{
    Shell *shell = mq_shell_of(cabinet);
    bool sounds = shell->equipment.audio;
    return (mq_app){.self = shell,
                    .start = start,
                    .frame = frame,
                    .audio = sounds ? render_audio : NULL,
                    .stop = stop,
                    .relay_audio = sounds ? relay_audio : NULL,
                    .prepare = prepare};
}
