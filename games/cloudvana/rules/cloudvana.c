/* The course of a run: starting a level, playing a tick, and clearing or failing it. */
#include "step.h"

static Step begin_step(Cloudvana *game, const mq_content *content, mq_events *events)
{
    return (Step){.game = game,
                  .content = content,
                  .figures = content->figures,
                  .level = level_in_play(game, content),
                  .events = events,
                  .plan = is_climb(content) ? climb_plan(content) : NULL};
}

static void set_up_level(void *state, const mq_content *content)
{
    Cloudvana *game = state;
    Step step = begin_step(game, content, NULL);
    game->head.phase = MQ_READY;
    game->uploaded_gb = 0;
    game->stars = 0;
    game->clock = 0;
    game->ticks_left = mq_seconds_to_ticks(step.level->seconds);
    game->files.count = 0;
    game->clouds.count = step.level->clouds.count;
    MQ_EACH (Cloud, cloud, game->clouds)
        *cloud = (Cloud){0};
    if (step.plan)
        cloudvana_start_climb(&step);
    else
        cloudvana_set_up_obstacles(&step);
    cloudvana_move_clouds(&step);
    cloudvana_set_up_launcher(&step);
}

int cloudvana_stars_for(const CloudvanaLevel *level, int ticks_left)
{
    return 1 + (ticks_left >= mq_seconds_to_ticks(level->stars.two)) +
           (ticks_left >= mq_seconds_to_ticks(level->stars.three));
}

static void clear_level(const Step *step)
{
    Cloudvana *game = step->game;
    game->stars = cloudvana_stars_for(step->level, game->ticks_left);
    game->banked.gb += game->uploaded_gb;
    game->banked.stars += game->stars;
    game->banked.ticks_left += game->ticks_left;
    if (mq_on_last_level(&game->head, step->content))
        mq_win(&game->head, step->events);
    else
        mq_clear_level(&game->head, step->events);
}

static void judge_level(const Step *step)
{
    Cloudvana *game = step->game;
    bool out_of_files = game->queue.count == 0 && game->files.count == 0;
    game->head.score = mq_floor(game->banked.gb + game->uploaded_gb + GB_TOLERANCE);
    if (game->uploaded_gb + GB_TOLERANCE >= step->level->target_gb)
        clear_level(step);
    else if (game->ticks_left == 0 || out_of_files)
        mq_lose(&game->head, step->events);
}

static void play_tick(const Step *step, mq_input input)
{
    step->game->clock++;
    step->game->ticks_left -= step->game->ticks_left > 0;
    step->game->launcher.locked_ticks -= step->game->launcher.locked_ticks > 0;
    cloudvana_move_clouds(step);
    cloudvana_move_obstacles(step);
    cloudvana_move_files(step);
    cloudvana_work_launcher(step, input);
    if (step->plan)
        cloudvana_judge_climb(step);
    else
        judge_level(step);
}

static void step_game(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                      mq_events *events)
{
    Cloudvana *game = state;
    (void)scratch;
    if (game->head.phase == MQ_PLAYING) {
        Step step = begin_step(game, content, events);
        if (game->climb.rest_ticks > 0) {
            cloudvana_rise(&step);
            cloudvana_work_launcher(&step, input);
        } else {
            play_tick(&step, input);
        }
    } else if (mq_pressed(input, CLOUDVANA_CONFIRM) && game->head.phase == MQ_READY) {
        game->head.phase = MQ_PLAYING;
    } else if (mq_pressed(input, CLOUDVANA_CONFIRM)) {
        game->head.level++;
        set_up_level(game, content);
    }
}

static mq_result result_of(const void *state, const mq_content *content)
{
    const Cloudvana *game = state;
    if (is_climb(content))
        return (mq_result){
            .score = game->head.score, .rank = game->head.score, .tiebreak = game->head.level};
    return (mq_result){.score = game->head.score,
                       .rank = game->banked.stars,
                       .tiebreak = game->banked.ticks_left,
                       .stars = game->stars};
}

static const char *campaign_of(const void *settings)
{
    static const char *const folders[] = {[MODE_ASCENT] = "ascent", [MODE_ARCADE] = "arcade"};
    return folders[((const CloudvanaSettings *)settings)->mode];
}

static const char *const button_names[] = {
    "fire",    "left", "right", "up",    "down",    "shield1", "shield2", "shield3",
    "shield4", "swap", "swap2", "swap3", "confirm", "keyed",   "pointed", NULL};

static const char *const event_names[] = {MQ_COMMON_EVENT_NAMES,
                                          "launched",
                                          "uploaded",
                                          "bounced",
                                          "file_lost",
                                          "infected",
                                          "frozen",
                                          "swallowed",
                                          "compressed",
                                          "split",
                                          "shielded",
                                          "ejected",
                                          "wrapped",
                                          "swapped",
                                          "refused",
                                          "discharged",
                                          "collected",
                                          "popped",
                                          "warped",
                                          "rescued",
                                          "filled",
                                          "hopped",
                                          "earned",
                                          "scored",
                                          "multiplied",
                                          "missed",
                                          "climbed",
                                          NULL};

const mq_rules cloudvana_rules = {
    .id = "cloudvana",
    .version = 2,
    .first_level = 1,
    .buttons = button_names,
    .events = event_names,
    .settings = &cloudvana_settings_schema,
    .figures = &cloudvana_figures_schema,
    .catalogues = {[CATALOGUE_OBSTACLES] = {"obstacles.pinfo", &cloudvana_obstacles_schema},
                   [CATALOGUE_SHIELDS] = {"shields.pinfo", &cloudvana_shields_schema},
                   [CATALOGUE_FACTS] = {"messages.pinfo", &cloudvana_facts_schema},
                   [CATALOGUE_CLIMB] = {"climb.pinfo", &cloudvana_climb_schema, .since = 2}},
    .level = &cloudvana_level_schema,
    .state_size = sizeof(Cloudvana),
    .fields = cloudvana_fields,
    .start = set_up_level,
    .step = step_game,
    .find_fault = cloudvana_find_fault,
    .invents_levels = is_climb,
    .result = result_of,
    .campaign = campaign_of,
};
