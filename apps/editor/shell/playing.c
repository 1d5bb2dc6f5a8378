#include "shell/playing.h"

#include "cabinet/input/bindings.h"

void apply_to_preview(Workbench *bench, const Command *command)
{
    Preview *preview = &bench->preview;
    switch (command->kind) {
    case DO_SEEK:
        preview_seek(preview, command->amount);
        preview->is_running = false;
        break;
    case DO_STEP_SECONDS:
        preview_seek(preview, mq_round(preview->seconds) + command->number);
        break;
    case DO_RUN_TIMELINE:
        preview->is_running = !preview->is_running;
        if (preview->is_running && preview->seconds >= preview->span)
            preview_seek(preview, 0);
        break;
    case DO_BOT_PLAYS:
        preview_set_bot(preview, command->number);
        break;
    case DO_CLOSE_SOLVER:
        preview->solver.is_open = false;
        break;
    case DO_PLAY_AGAIN:
        playtest_start(&bench->playtest, bench->playtest.plan);
        break;
    case DO_PLAY_FAST:
        bench->playtest.is_fast = command->number;
        break;
    default:
        playtest_stop(&bench->playtest);
    }
}

/* They are read each time, since the game may be open beside the editor. */
static void take_bindings(const LoadedGame *loaded, const Services *services)
{
    const mq_game *game = loaded->data.game;
    mq_arena arena = {0};
    Store store;
    mq_store_open(&store, &arena, services->scratch, services->platform->files, services->home);
    *mq_latch_bindings(loaded->latch) =
        mq_load_bindings(&store, game->rules->id, game->view->controls);
    if (store.damage[0])
        say(services->notices, "%s", store.damage);
    mq_store_close(&store);
    mq_arena_free(&arena);
}

/* With no content or seed in the plan, it is the level's and a new one. */
static void play(Workbench *bench, const Services *services, PlaytestPlan plan)
{
    plan.game = bench->game;
    plan.audio = services->audio;
    plan.content = plan.content ? plan.content : &bench->preview.latest->level.content;
    plan.seed = plan.seed ? plan.seed : services->platform->entropy(services->platform->self);
    take_bindings(bench->game, services);
    if (services->platform->device.touch_first)
        mq_latch_set_scheme(bench->game->latch, MQ_SCHEME_TOUCH);
    playtest_start(&bench->playtest, plan);
}

static void play_campaign(Workbench *bench, const Services *services)
{
    mq_errors errors = no_errors(services);
    mq_files data = mq_library_files(services->library);
    mq_level_files levels = campaign_levels(&bench->campaign, &bench->document, services->scratch);
    mq_arena_clear(&bench->campaign_arena);
    const mq_bundle *bundle = mq_bundle_load(
        &bench->campaign_arena, bench->game->data.game->rules, &data,
        (mq_bundle_options){.custom = levels.items, .custom_count = levels.count}, &errors);
    if (bundle)
        play(bench, services, (PlaytestPlan){.content = &bundle->content});
    else
        show_errors(services->notices, "The campaign cannot be played", &errors);
}

void start_playing(Workbench *bench, const Services *services, const Command *command)
{
    Preview *preview = &bench->preview;
    const mq_game *game = bench->game->data.game;
    preview->is_running &= command->kind == DO_SOLVE;
    if (command->kind == DO_SOLVE && !game->bot)
        say(services->notices, "This game has no bot");
    else if (command->kind == DO_SOLVE)
        solver_start(
            &preview->solver, game, &preview->latest->level.content,
            MQ_MIN(draft_seconds(&bench->document.draft, services->scratch), preview->span));
    else if (command->kind == DO_WATCH_BOT)
        play(bench, services, (PlaytestPlan){.seed = (uint64_t)command->number, .bot_plays = true});
    else if (command->kind == DO_PLAY_CAMPAIGN)
        play_campaign(bench, services);
    else if (command->kind == DO_PLAY_FROM_TIMELINE && mq_seconds_to_ticks(preview->seconds) > 0)
        bench->waits_to_play = true;
    else
        play(bench, services, (PlaytestPlan){0});
}

void play_when_ready(Workbench *bench, const Services *services)
{
    if (!bench->waits_to_play || !preview_has_arrived(&bench->preview))
        return;
    bench->waits_to_play = false;
    play(bench, services, (PlaytestPlan){.from = bench->preview.shown->ahead.cursor.state});
}
