/* A tick of Wave, and the run from level to level. */
#include "parts.h"

bool wave_is_endless(const mq_content *content)
{
    const WaveSettings *settings = content->settings;
    return settings->mode == WAVE_ENDLESS && !content->custom;
}

double wave_ship_speed(const mq_content *content)
{
    const WaveFigures *figures = content->figures;
    const WaveSettings *settings = content->settings;
    return figures->ship_speed * figures->pace[settings->difficulty];
}

mq_vec wave_steering(unsigned buttons)
{
    return mq_compass_vec(buttons, WAVE_BUTTON_LEFT);
}

int wave_coins(const Wave *wave, const mq_content *content)
{
    const WaveFigures *figures = content->figures;
    const WaveSettings *settings = content->settings;
    if (settings->cheat || content->custom)
        return 0;
    return wave->head.score / figures->score_per_coin + figures->coins[settings->difficulty];
}

static void fly_ship(Wave *wave, const mq_content *content, mq_input input)
{
    WaveShip *ship = &wave->ship;
    mq_vec move = mq_vec_scale(wave_steering(input.held), wave_ship_speed(content));
    if (ship->shoved_ticks > 0) {
        ship->shoved_ticks--;
        move = ship->shove;
    }
    WaveSpace space = wave_ship_space(wave, content);
    ship->at = wave_slide(&space, ship->at, move);
}

static void wear_off_powers(Wave *wave)
{
    wave->frozen_ticks -= wave->frozen_ticks > 0;
    wave->ship.invincible_ticks -= wave->ship.invincible_ticks > 0;
}

static void count_score(Wave *wave)
{
    wave->head.score = wave->survived_ticks / MQ_TICKS_PER_SECOND + wave->bonus;
}

static void run_clock(Wave *wave)
{
    wave->level_ticks++;
    wave->ticks_left--;
    wave->survived_ticks++;
    count_score(wave);
}

static void open_exit(Wave *wave, const mq_content *content, mq_events *events)
{
    const WaveFigures *figures = content->figures;
    const WaveSettings *settings = content->settings;
    int bonus = figures->bonus[settings->difficulty];
    wave->head.phase = MQ_CLEARED;
    wave->enemies.count = 0;
    wave->arrivals.count = 0;
    wave->bonus += bonus;
    count_score(wave);
    mq_vec gap = {MQ_FIELD_WIDTH, (wave->exit.top + wave->exit.bottom) / 2};
    mq_emit(events, (mq_event){WAVE_EVENT_EXIT_OPEN, gap, .value = bonus});
}

static void play_tick(Wave *wave, const mq_content *content, mq_input input, mq_arena *scratch,
                      mq_events *events)
{
    run_clock(wave);
    fly_ship(wave, content, input);
    wave_move_enemies(wave, content, scratch);
    wave_resolve_hits(wave, content, events);
    if (wave->ship.hp == 0) {
        mq_lose(&wave->head, events);
        return;
    }
    wear_off_powers(wave);
    wave_collect_powerups(wave, content, events);
    if (wave->ticks_left == 0) {
        open_exit(wave, content, events);
        return;
    }
    wave_bring_enemies(wave, content, events);
    wave_bring_placed_powerups(wave, content);
    wave_bring_random_powerup(wave, content, scratch);
}

static void leave_level(Wave *wave, const mq_content *content, mq_events *events)
{
    if (!wave_is_endless(content) && mq_on_last_level(&wave->head, content)) {
        wave->ship.at.x = MQ_FIELD_WIDTH;
        mq_win(&wave->head, events);
        return;
    }
    wave->head.level++;
    wave->head.phase = MQ_PLAYING;
    wave_lay_out(wave, content);
    mq_emit(events, (mq_event){MQ_EVENT_LEVEL_UP, wave->ship.at, .value = wave->head.score});
}

static void cleared_tick(Wave *wave, const mq_content *content, mq_input input, mq_events *events)
{
    fly_ship(wave, content, input);
    wear_off_powers(wave);
    wave_collect_powerups(wave, content, events);
    if (wave->ship.at.x >= MQ_FIELD_WIDTH)
        leave_level(wave, content, events);
}

static void start(void *state, const mq_content *content)
{
    Wave *wave = state;
    wave->ship.hp = ((const WaveFigures *)content->figures)->max_hp;
    wave_lay_out(wave, content);
}

static void step(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                 mq_events *events)
{
    Wave *wave = state;
    if (wave->head.phase == MQ_READY && input.held)
        wave->head.phase = MQ_PLAYING;
    if (wave->head.phase == MQ_PLAYING)
        play_tick(wave, content, input, scratch, events);
    else if (wave->head.phase == MQ_CLEARED)
        cleared_tick(wave, content, input, events);
}

static const char *find_fault(const void *state, const mq_content *content)
{
    const Wave *wave = state;
    const WaveFigures *figures = content->figures;
    mq_phase phase = wave->head.phase;
    int index = wave->head.level - content->first_level;
    if (index < 0 || (index >= content->level_count && !wave_is_endless(content)))
        return "the run has no such level";
    if (wave->ship.hp > figures->max_hp || (wave->ship.hp == 0) != (phase == MQ_LOST))
        return "the ship's health does not fit the run";
    if (wave->ticks_left == 0 && (phase == MQ_READY || phase == MQ_PLAYING))
        return "the level goes on with no time left";
    return NULL;
}

static mq_result result(const void *state, const mq_content *content)
{
    const Wave *wave = state;
    const WaveSettings *settings = content->settings;
    return (mq_result){.score = wave->head.score,
                       .rank = wave->head.score,
                       .tiebreak = -wave->damage_taken,
                       .coins = wave_coins(wave, content),
                       .assisted = settings->cheat};
}

static const char *const buttons[] = {"left", "right", "up", "down", NULL};

static const char *const event_names[] = {
    MQ_COMMON_EVENT_NAMES, "hit", "enemy_appeared", "enemy_destroyed", "powerup", "exit_open", NULL,
};

const mq_rules wave_rules = {
    .id = "wave",
    .version = 1,
    .first_level = 1,
    .buttons = buttons,
    .events = event_names,
    .settings = &wave_settings_schema,
    .figures = &wave_figures_schema,
    .catalogues = {{"obstacles.pinfo", &wave_catalogue_schema}},
    .level = &wave_level_schema,
    .state_size = sizeof(Wave),
    .fields = wave_fields,
    .scratch_size = WAVE_MOVE_BYTES + WAVE_CHART_BYTES(WAVE_COARSE_CHART),
    .start = start,
    .step = step,
    .find_fault = find_fault,
    .result = result,
    .invents_levels = wave_is_endless,
};
