/* A tick of Wave, and the run from level to level. */
#include "tick.h"

enum { BREATH_TICKS = 40 };

int wave_coins(const Wave *wave, const mq_content *content)
{
    const WaveFigures *figures = content->figures;
    const WaveSettings *settings = content->settings;
    if (settings->cheat || content->custom)
        return 0;
    int earned =
        wave_is_arcade(content) ? wave->survived_ticks / MQ_TICKS_PER_SECOND : wave->head.score;
    return earned / figures->score_per_coin + figures->coins[settings->difficulty];
}

static void wear_off_powers(Wave *wave)
{
    wave->frozen_ticks -= wave->frozen_ticks > 0;
    wave->ship.invincible_ticks -= wave->ship.invincible_ticks > 0;
}

static void count_score(Wave *wave, const mq_content *content)
{
    wave->head.score = wave_is_arcade(content)
                           ? wave->streak.points
                           : wave->survived_ticks / MQ_TICKS_PER_SECOND + wave->bonus;
}

static void run_clock(Wave *wave)
{
    wave->level_ticks++;
    wave->ticks_left--;
    wave->survived_ticks++;
}

static void open_exit(Wave *wave, const mq_content *content, mq_events *events)
{
    const WaveFigures *figures = content->figures;
    const WaveSettings *settings = content->settings;
    int bonus = figures->bonus[settings->difficulty];
    wave->head.phase = MQ_CLEARED;
    wave->enemies.count = 0;
    wave->arrivals.count = 0;
    if (wave_is_arcade(content))
        bonus = wave->streak.sector_bonus =
            wave_award(wave, content, bonus * wave_arcade(content)->bonus_factor);
    wave->bonus = MQ_MIN(wave->bonus + bonus, WAVE_MOST_POINTS);
    if (wave_has_sectors(content))
        wave_make_offers(wave, content);
    mq_vec gap = {MQ_FIELD_WIDTH, (wave->exit.top + wave->exit.bottom) / 2};
    mq_emit(events, (mq_event){WAVE_EVENT_EXIT_OPEN, gap, .value = bonus});
}

static void play_tick(Wave *wave, const mq_content *content, mq_input input, mq_arena *scratch,
                      mq_events *events)
{
    run_clock(wave);
    mq_vec from = wave->ship.at;
    wave_fly_ship(wave, content, input, events);
    wave_move_enemies(wave, content, scratch, events);
    wave_resolve_blasts(wave, content, from, events);
    wave_fade_streak(wave, content);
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
    if (wave_has_sectors(content))
        wave_take_offer(wave, content, events);
    if (!wave_invents_levels(content) && mq_on_last_level(&wave->head, content)) {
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
    /* A ship that was at the wall already should not take an upgrade unseen. */
    if (wave_has_sectors(content) && wave->head.tick - wave->head.phase_tick <= BREATH_TICKS)
        input = (mq_input){0};
    wave_fly_ship(wave, content, input, events);
    wear_off_powers(wave);
    wave_collect_powerups(wave, content, events);
    if (wave->ship.at.x >= MQ_FIELD_WIDTH ||
        (wave_has_sectors(content) && wave_choice_ticks_left(wave, content) <= 0))
        leave_level(wave, content, events);
}

static void start(void *state, const mq_content *content)
{
    Wave *wave = state;
    wave->ship.hp = ((const WaveFigures *)content->figures)->max_hp;
    if (wave_is_arcade(content))
        wave->streak = (WaveStreak){
            .multiplier = 1, .best_multiplier = 1, .charge = wave_arcade(content)->dash_grazes};
    wave_lay_out(wave, content);
}

static void step(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                 mq_events *events)
{
    Wave *wave = state;
    if (wave->head.phase == MQ_READY && (input.held & ~MQ_BUTTON(WAVE_BUTTON_DASH)))
        wave->head.phase = MQ_PLAYING;
    if (wave->head.phase == MQ_PLAYING)
        play_tick(wave, content, input, scratch, events);
    else if (wave->head.phase == MQ_CLEARED)
        cleared_tick(wave, content, input, events);
    count_score(wave, content);
}

/* A run of the first rules has no figures for what came later. */
static bool has_later_things(const Wave *wave)
{
    bool found = false;
    MQ_EACH (const WaveEnemy, enemy, wave->enemies)
        found |= (int)enemy->kind >= WAVE_VOYAGE_KINDS;
    MQ_EACH (const WaveArrival, arrival, wave->arrivals)
        found |= (int)arrival->kind >= WAVE_VOYAGE_KINDS;
    return found;
}

static const char *find_fault(const void *state, const mq_content *content)
{
    const Wave *wave = state;
    const WaveFigures *figures = content->figures;
    mq_phase phase = wave->head.phase;
    int index = wave->head.level - content->first_level;
    if (index < 0 || (index >= content->level_count && !wave_invents_levels(content)))
        return "the run has no such level";
    if (wave->ship.hp > figures->max_hp || (wave->ship.hp == 0) != (phase == MQ_LOST))
        return "the ship's health does not fit the run";
    if (wave->ticks_left == 0 && (phase == MQ_READY || phase == MQ_PLAYING))
        return "the level goes on with no time left";
    if (content->version < 2 && has_later_things(wave))
        return "an enemy is of a kind that the run's rules do not have";
    if (wave->ship.dash_ticks > 0 && !wave_is_arcade(content))
        return "the ship dashes in a run that has no dash";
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

static const char *const buttons[] = {"left", "right", "up", "down", "dash", NULL};

static const char *const event_names[] = {
    MQ_COMMON_EVENT_NAMES,
    "hit",
    "enemy_appeared",
    "enemy_destroyed",
    "powerup",
    "exit_open",
    "deflected",
    "graze",
    "dash",
    "dash_charged",
    "multiplier",
    "blast",
    "haul",
    "lunge",
    "gate_eaten",
    "boss_hurt",
    "boss_beaten",
    "upgrade",
    NULL,
};

const mq_rules wave_rules = {
    .id = "wave",
    .version = 2,
    .first_level = 1,
    .buttons = buttons,
    .events = event_names,
    .settings = &wave_settings_schema,
    .figures = &wave_figures_schema,
    .catalogues = {{"obstacles.pinfo", &wave_catalogue_schema},
                   {"arcade.pinfo", &wave_arcade_schema, .since = 2}},
    .level = &wave_level_schema,
    .state_size = sizeof(Wave),
    .fields = wave_fields,
    .scratch_size = WAVE_MOVE_BYTES + WAVE_CHART_BYTES(WAVE_COARSE_CHART),
    .start = start,
    .step = step,
    .find_fault = find_fault,
    .result = result,
    .invents_levels = wave_invents_levels,
};
