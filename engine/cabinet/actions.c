/* What each request does. They are served between frames, in order. */
#include "cabinet.h"

enum { LITTLE_REWIND_TICKS = 3 * MQ_TICKS_PER_SECOND };

void mq_request(Cabinet *cabinet, Request request)
{
    Request *queued = MQ_POOL_ADD(cabinet->requests);
    if (queued)
        *queued = request;
}

void mq_do(Cabinet *cabinet, int action)
{
    mq_request(cabinet, (Request){action});
}

void mq_do_with_text(Cabinet *cabinet, int action, const char *text)
{
    Request request = {action};
    mq_str_store(request.text, sizeof request.text, mq_str_from(text));
    mq_request(cabinet, request);
}

static bool has_launcher(const Cabinet *cabinet)
{
    return !cabinet->options.game && !cabinet->options.file;
}

/* A guest who has made a table is asked for a name before going. */
static bool held_up_for_name(Cabinet *cabinet, int action)
{
    Session *session = &cabinet->session;
    if (!session->unnamed.count || session->name_declined || !mq_store_is_guest(&cabinet->store))
        return false;
    session->after_name = action;
    mq_push_screen(cabinet, SCREEN_NAME);
    return true;
}

static void leave_game(Cabinet *cabinet)
{
    if (held_up_for_name(cabinet, MQ_DO_LEAVE))
        return;
    mq_close_game(cabinet);
    cabinet->screens.count = 0;
    /* A page that is closed has nothing to go back to, so a browser always has the launcher. */
    if (mq_in_browser(cabinet) && cabinet->program->games.count > 1)
        cabinet->options = (mq_cabinet_options){.overlay = cabinet->options.overlay};
    cabinet->done = !has_launcher(cabinet);
    if (cabinet->done)
        return;
    mq_go_to_scene(cabinet, SCREEN_LAUNCHER);
    mq_refresh_saves(cabinet);
}

static void go_to_title(Cabinet *cabinet)
{
    if (!cabinet->session.game->view->has_title) {
        leave_game(cabinet);
    } else if (!held_up_for_name(cabinet, MQ_DO_TITLE)) {
        mq_run_free(mq_close_viewer(cabinet));
        mq_put_run_away(cabinet);
        mq_go_to_scene(cabinet, SCREEN_TITLE);
        mq_refresh_saves(cabinet);
        mq_ui_forget_focus(cabinet->ui); /* so that it can offer the save first */
    }
}

static void resume_from(Cabinet *cabinet, mq_run *run)
{
    const char *mode = mq_bundle_setting(&cabinet->frame_arena, mq_run_bundle(run), "mode");
    if (mode)
        mq_store_set_setting(&cabinet->store, mq_run_bundle(run)->rules, "mode", mode);
    mq_adopt_run(cabinet, run);
}

static void continue_run(Cabinet *cabinet)
{
    mq_save_run(cabinet);
    mq_refresh_saves(cabinet);
    mq_run *run = cabinet->session.has_save
                      ? mq_store_load_save(&cabinet->store, cabinet->session.game->rules)
                      : NULL;
    if (run) {
        cabinet->session.disowned = true;
        resume_from(cabinet, run);
        cabinet->session.has_been_saved = true;
    } else if (!cabinet->store.damage[0]) {
        mq_alert(cabinet, "No saved game", "There is no run to continue.");
    }
}

/* A game that is opened by its name has no card, so its own page offers the save. */
static void enter_game(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    const mq_cabinet_options *options = &cabinet->options;
    bool chosen = options->game == session->game &&
                  (options->has_level || options->has_seed || options->file);
    if (chosen)
        mq_start_run(cabinet,
                     (Start){options->level, options->file, .is_chosen = options->has_level});
    else if (session->game->view->has_title)
        go_to_title(cabinet);
    else if (session->has_save && options->game)
        mq_do(cabinet, DO_GAME_PAGE);
    else
        mq_start_run(cabinet, (Start){0});
}

static void go_back(Cabinet *cabinet)
{
    if (mq_top_screen(cabinet) == SCREEN_REPLAY)
        mq_run_free(mq_close_viewer(cabinet));
    else
        mq_pop_screen(cabinet);
}

static void watch(Cabinet *cabinet, mq_run *run, const mq_errors *errors)
{
    if (!run) {
        mq_alert_errors(cabinet, "The replay cannot be played", errors);
        return;
    }
    mq_run_seek(run, 0);
    mq_open_viewer(cabinet, run, NULL);
}

static void show_level(Cabinet *cabinet, mq_errors *errors)
{
    Session *session = &cabinet->session;
    const mq_bundle *bundle = mq_bundle_from_level(
        &cabinet->frame_arena, mq_run_bundle(session->run), mq_run_head(session->run)->level);
    mq_run *run = mq_run_new(bundle, *mq_run_label_of(session->run), errors);
    if (run)
        mq_open_viewer(cabinet, run, session->game->bot);
}

static void take_over(Cabinet *cabinet)
{
    mq_run *run = mq_close_viewer(cabinet);
    mq_run_label_of(run)->aids |= MQ_AID_TAKEN_OVER;
    resume_from(cabinet, run);
}

static void race(Cabinet *cabinet)
{
    mq_run *rival = mq_close_viewer(cabinet);
    mq_run_label label = *mq_run_label_of(rival);
    const mq_bundle *bundle = mq_run_bundle(rival);
    const char *mode = mq_bundle_setting(&cabinet->frame_arena, bundle, "mode");
    if (mode)
        mq_store_set_setting(&cabinet->store, bundle->rules, "mode", mode);
    label.aids = mq_bundle_is_shipped(bundle, cabinet->library, &cabinet->frame_arena)
                     ? 0
                     : MQ_AID_CHANGED_DATA;
    if (mq_start_run_on(cabinet, bundle, label, true)) {
        mq_set_ghost(cabinet, rival);
        cabinet->session.ghost.chosen = true;
    } else {
        mq_run_free(rival);
    }
}

/* False while a browser is still fetching the game, and then the request is made again. */
static bool reach_game(Cabinet *cabinet, const mq_game *game, const Request *request)
{
    if (mq_assets_ready(mq_library_assets(cabinet->library, game->rules->id))) {
        if (cabinet->session.game != game) {
            mq_close_game(cabinet);
            cabinet->screens.count = 0;
            if (has_launcher(cabinet))
                mq_go_to_scene(cabinet, SCREEN_LAUNCHER);
        }
        return mq_open_game(cabinet, game);
    }
    cabinet->awaited = *request;
    cabinet->awaited_game = game;
    if (mq_top_screen(cabinet) != SCREEN_LOADING)
        mq_push_screen(cabinet, SCREEN_LOADING);
    return false;
}

static void open_path(Cabinet *cabinet, const Request *request)
{
    mq_errors errors = {.arena = &cabinet->frame_arena};
    mq_games games = cabinet->program->games;
    mq_opened opened;
    const mq_game *game = NULL;
    mq_run *run = NULL;
    if (mq_open_path(cabinet->platform->files, errors.arena, request->text, &opened, &errors)) {
        if (opened.run_kind == MQ_NOT_A_RUN)
            game = mq_level_game(games, opened.files.items[0], &errors);
        else if ((run = mq_open_run_file(games, cabinet->platform->files, opened.files.items[0],
                                         &errors)))
            game = mq_games_find(games, mq_str_from(mq_run_bundle(run)->rules->id));
    }
    if (game && mq_top_screen(cabinet) == SCREEN_PLAY &&
        !mq_is_over(mq_run_head(cabinet->session.run)))
        mq_escape_play(cabinet);
    if (!game || !reach_game(cabinet, game, request)) {
        if (!game)
            mq_alert_errors(cabinet, "The file cannot be opened", &errors);
        mq_run_free(run);
    } else if (!run) {
        mq_start_run(cabinet, (Start){.path = request->text});
    } else if (opened.run_kind == MQ_REPLAY || mq_is_over(mq_run_head(run))) {
        watch(cabinet, run, &errors);
    } else {
        /* A save from elsewhere may be anyone's, so it pays nothing here. */
        mq_run_label_of(run)->aids |= MQ_AID_TAKEN_OVER;
        resume_from(cabinet, run);
    }
}

static void serve_for_run(Cabinet *cabinet, int action, mq_errors *errors)
{
    Session *session = &cabinet->session;
    switch (action) {
    case MQ_DO_PAUSE:
        if (mq_top_screen(cabinet) == SCREEN_PLAY)
            mq_escape_play(cabinet);
        break;
    case MQ_DO_RESUME:
        mq_go_to_scene(cabinet, SCREEN_PLAY);
        break;
    case MQ_DO_RETRY:
        mq_retry_run(cabinet);
        break;
    case MQ_DO_ASK_RETRY:
        mq_alert(cabinet, "Start again?", "This run will be given up.");
        cabinet->alert.button = "Start again";
        cabinet->alert.action = MQ_DO_RETRY;
        break;
    case MQ_DO_FULL_MENU:
        mq_push_screen(cabinet, mq_is_over(mq_run_head(session->run)) ? SCREEN_END : SCREEN_PAUSE);
        break;
    case MQ_DO_SHOW_ME:
        if (session->game->bot)
            show_level(cabinet, errors);
        break;
    case MQ_DO_WATCH:
        watch(cabinet, mq_run_branch(session->run, mq_run_head(session->run)->tick, errors),
              errors);
        break;
    case DO_REWIND_A_LITTLE:
        mq_rewind_by(cabinet, LITTLE_REWIND_TICKS);
        mq_count_in(cabinet);
        break;
    default:
        break;
    }
}

static Screen page_of(int action)
{
    static const Screen pages[] = {
        [MQ_DO_PROFILES] = SCREEN_PROFILES, [MQ_DO_OPTIONS] = SCREEN_OPTIONS,
        [MQ_DO_HELP] = SCREEN_HELP,         [MQ_DO_SCORES] = SCREEN_SCORES,
        [MQ_DO_REPLAYS] = SCREEN_REPLAYS,   [MQ_DO_CUSTOM_LEVELS] = SCREEN_LEVELS,
        [DO_GAME_PAGE] = SCREEN_GAME,       [DO_BINDINGS] = SCREEN_BINDINGS};
    return action < MQ_COUNT(pages) && pages[action] ? pages[action] : SCREEN_COUNT;
}

static void serve_for_game(Cabinet *cabinet, const Request *request)
{
    Session *session = &cabinet->session;
    mq_errors errors = {.arena = &cabinet->frame_arena};
    switch (request->action) {
    case MQ_DO_NEW_RUN:
    case DO_START_AT:
        mq_start_run(cabinet,
                     (Start){request->number, .is_chosen = request->action == DO_START_AT});
        break;
    case MQ_DO_DAILY_RUN:
        mq_start_run(cabinet, (Start){.has_seed = true, .seed = mq_daily_seed(cabinet)});
        break;
    case DO_START_PATH:
        mq_start_run(cabinet, (Start){.path = request->text});
        break;
    case MQ_DO_CONTINUE:
        continue_run(cabinet);
        break;
    case DO_ENTER:
        enter_game(cabinet);
        break;
    case MQ_DO_TITLE:
        go_to_title(cabinet);
        break;
    case MQ_DO_LEAVE:
        leave_game(cabinet);
        break;
    case DO_WATCH_STORED:
        watch(cabinet,
              mq_store_open_replay(&cabinet->store, session->game->rules, request->text, &errors),
              &errors);
        break;
    case DO_TAKE_OVER:
    case DO_RACE:
        if (session->viewer.run)
            (request->action == DO_RACE ? race : take_over)(cabinet);
        break;
    default:
        if (session->run && !session->viewer.run)
            serve_for_run(cabinet, request->action, &errors);
        else if (request->action == MQ_DO_FULL_MENU)
            mq_push_screen(cabinet, SCREEN_GAME);
        break;
    }
}

static void serve(Cabinet *cabinet, const Request *request)
{
    Screen page = page_of(request->action);
    if (page == SCREEN_OPTIONS || page == SCREEN_PROFILES ||
        (page != SCREEN_COUNT && cabinet->session.game))
        mq_push_screen(cabinet, page);
    else if (request->action == DO_OPEN_GAME &&
             reach_game(cabinet, &cabinet->program->games.items[request->number], request))
        serve(cabinet, &(Request){request->then});
    else if (request->action == DO_OPEN_PATH)
        open_path(cabinet, request);
    else if (request->action == DO_BACK)
        go_back(cabinet);
    else if (request->action == DO_QUIT)
        cabinet->done = true;
    else if (request->action == MQ_DO_LOG_OUT)
        mq_switch_profile(cabinet, "", false);
    else if (cabinet->session.game)
        serve_for_game(cabinet, request);
}

void mq_serve_requests(Cabinet *cabinet)
{
    const mq_game *awaited = cabinet->awaited_game;
    if (awaited && mq_top_screen(cabinet) != SCREEN_LOADING) {
        cabinet->awaited_game = NULL;
    } else if (awaited &&
               mq_assets_ready(mq_library_assets(cabinet->library, awaited->rules->id))) {
        cabinet->awaited_game = NULL;
        mq_pop_screen(cabinet);
        mq_request(cabinet, cabinet->awaited);
    }
    while (cabinet->requests.count && !cabinet->done) {
        Request request = cabinet->requests.items[0];
        MQ_POOL_REMOVE(cabinet->requests, 0);
        serve(cabinet, &request);
        cabinet->animating = true;
    }
    /* With its last screen gone, and anything that it had to say heard, a game is closed. */
    bool bare = !cabinet->screens.count ||
                (cabinet->session.game && mq_top_screen(cabinet) == SCREEN_LAUNCHER);
    if (bare && !cabinet->alert.up && !cabinet->awaited_game && !cabinet->done && !cabinet->posing)
        leave_game(cabinet);
}
