/* A tick of ShadowFlap, and the way from one level to the next. */
#include "tick.h"

static void set_timescale(const FlapTick *tick, int wanted)
{
    Flap *flap = tick->flap;
    if (wanted == flap->timescale || wanted < 1 || wanted > tick->figures->max_timescale)
        return;
    flap->timescale = wanted;
    mq_emit(tick->events, (mq_event){FLAP_EVENT_TIMESCALE, flap->bird.at, .value = wanted});
}

/* In the arcade mode a mistake also costs the streak and a step of speed, and is followed by grace.
 */
static void lose_life(const FlapTick *tick, int event)
{
    Flap *flap = tick->flap;
    flap->lives--;
    mq_emit(tick->events, (mq_event){.type = event, .at = flap->bird.at});
    if (!tick->arcade)
        return;
    flap_cut_streak(tick, 0);
    set_timescale(tick, flap->timescale - 1);
    flap->bird.grace_ticks = tick->figures->grace_ticks + 1;
}

static void feel_air(const FlapTick *tick)
{
    Flap *flap = tick->flap;
    FlapAir air = flap_air_at(flap, flap->bird.at.x);
    if (air != flap->air)
        mq_emit(tick->events,
                (mq_event){.type = FLAP_EVENT_AIR, .at = flap->bird.at, .kind = (int)air});
    flap->air = air;
}

static void fly_bird(const FlapTick *tick, mq_input input)
{
    FlapBird *bird = &tick->flap->bird;
    if (bird->grace_ticks > 0)
        bird->grace_ticks--;
    if (mq_pressed(input, FLAP_BUTTON_FLAP)) {
        bird->vy = flap_beat(tick->figures, tick->flap->air);
        mq_emit(tick->events, (mq_event){FLAP_EVENT_FLAP, bird->at});
    } else {
        bird->vy = flap_fall(tick->figures, tick->flap->air, bird->vy);
    }
    bird->at.y += bird->vy;

    if (bird->at.y < 0 || bird->at.y > MQ_FIELD_HEIGHT) {
        lose_life(tick, FLAP_EVENT_OUT_OF_BOUNDS);
        /* The grace covers this tick as well as those to come. */
        *bird = (FlapBird){tick->figures->bird_start, 0, tick->figures->grace_ticks + 1};
    }
}

static void take_hit(const FlapTick *tick)
{
    if (tick->flap->bird.grace_ticks == 0 && tick->flap->lives > 0)
        lose_life(tick, FLAP_EVENT_HIT);
}

static void resolve_hits(const FlapTick *tick)
{
    Flap *flap = tick->flap;
    mq_rect bird = flap_bird_box(flap, tick->figures);
    for (int i = flap->pipes.count - 1; i >= 0; i--) {
        const FlapPipe *pipe = &flap->pipes.items[i];
        double reach = bird.w + flap_pipe_width(pipe->kind, tick->figures);
        bool close = mq_abs(pipe->x - flap->bird.at.x) < reach;
        if (!close || !flap_misses_gap(bird, flap_pipe_safe_gap(pipe, tick->figures)))
            continue;
        take_hit(tick);
        flap_remove_pipe(tick, i, FLAP_EVENT_PIPE_BROKEN);
    }
    for (int i = flap->bats.count - 1; i >= 0; i--) {
        if (!mq_rects_overlap(bird, flap_bat_box(&flap->bats.items[i], tick->figures)))
            continue;
        take_hit(tick);
        MQ_POOL_REMOVE(flap->bats, i);
    }
}

static void judge_level(const FlapTick *tick, const mq_content *content)
{
    mq_head *head = &tick->flap->head;
    if (tick->flap->lives == 0)
        mq_lose(head, tick->events);
    else if (flap_mode(content) != FLAP_CLASSIC || head->score < tick->level->goal)
        return;
    else if (mq_on_last_level(head, content))
        mq_win(head, tick->events);
    else
        mq_clear_level(head, tick->events);
}

static void play_tick(const FlapTick *tick, mq_input input)
{
    set_timescale(tick, tick->flap->timescale + mq_pressed(input, FLAP_BUTTON_FASTER) -
                            mq_pressed(input, FLAP_BUTTON_SLOWER));
    fly_bird(tick, input);
    flap_extend_course(tick);
    flap_scroll_course(tick);
    feel_air(tick);
    flap_carry_weapon(tick, input);
    flap_resolve_shots(tick);
    resolve_hits(tick);
    flap_judge_passes(tick);
    if (tick->arcade && tick->flap->lives > 0)
        flap_cross_border(tick);
    tick->flap->level_ticks++;
    tick->flap->run_ticks++;
}

static void begin_level(Flap *flap, const mq_content *content)
{
    const FlapFigures *figures = content->figures;
    const FlapLevel *level = mq_current_level(&flap->head, content);
    flap->head.phase = MQ_READY;
    flap->head.score = 0;
    flap->bird = (FlapBird){.at = figures->bird_start};
    flap->lives = level->lives;
    flap->timescale = 1;
    flap->level_ticks = 0;
    flap->last_gap_top = 0;
    flap->last_kind = FLAP_PLASTIC;
    flap->pipes.count = flap->weapons.count = flap->zones.count = flap->bats.count = 0;
    flap->air = FLAP_CALM;
}

static void start(void *state, const mq_content *content)
{
    Flap *flap = state;
    if (flap_mode(content) == FLAP_ENDLESS)
        flap->head.level = content->first_level + content->level_count - 1;
    begin_level(flap, content);
    if (flap_mode(content) == FLAP_ARCADE)
        flap_begin_journey(flap, content->figures);
}

static void step(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                 mq_events *events)
{
    (void)scratch;
    Flap *flap = state;
    mq_head *head = &flap->head;
    FlapTick tick = {.flap = flap,
                     .content = content,
                     .figures = content->figures,
                     .level = mq_current_level(head, content),
                     .arcade = flap_mode(content) == FLAP_ARCADE,
                     .events = events};

    if (head->phase == MQ_READY && mq_pressed(input, FLAP_BUTTON_FLAP))
        head->phase = MQ_PLAYING;
    if (head->phase == MQ_PLAYING) {
        play_tick(&tick, input);
        judge_level(&tick, content);
    } else if (head->phase == MQ_CLEARED &&
               head->tick - head->phase_tick >= tick.figures->level_up_ticks) {
        head->level++;
        begin_level(flap, content);
    }
}

static const char *find_fault(const void *state, const mq_content *content)
{
    const Flap *flap = state;
    if (flap->head.level - content->first_level >= content->level_count)
        return "its level is not one of the run's";
    if (flap->head.phase == MQ_CLEARED && mq_on_last_level(&flap->head, content))
        return "it waits for a level after the last";
    if (flap->lives == 0 && flap->head.phase != MQ_LOST)
        return "it goes on with no lives";
    MQ_EACH (const FlapPipe, pipe, flap->pipes)
        if (pipe->kind > FLAP_STEEL && content->version < 2)
            return "it has a kind of set that its rules do not";
    return NULL;
}

/* An endless run flies the last file's level. */
static bool invents_levels(const mq_content *content)
{
    return flap_mode(content) == FLAP_ARCADE;
}

static mq_result result(const void *state, const mq_content *content)
{
    (void)content;
    const Flap *flap = state;
    return (mq_result){
        .score = flap->run_points, .rank = flap->run_points, .tiebreak = -flap->run_ticks};
}

static const char *const buttons[] = {"flap", "shoot", "faster", "slower", NULL};

static const char *const event_names[] = {MQ_COMMON_EVENT_NAMES,
                                          "flap",
                                          "point",
                                          "hit",
                                          "out_of_bounds",
                                          "pickup",
                                          "shot",
                                          "shot_spent",
                                          "pipe_destroyed",
                                          "pipe_broken",
                                          "flame",
                                          "timescale",
                                          "skim",
                                          "streak_cut",
                                          "country",
                                          "bat_downed",
                                          "air",
                                          NULL};

const mq_rules flap_rules = {
    .id = "flap",
    .version = 2,
    .first_level = 0,
    .buttons = buttons,
    .events = event_names,
    .settings = &flap_settings_schema,
    .figures = &flap_figures_schema,
    .catalogues = {{.file = "countries.pinfo", .schema = &flap_countries_schema, .since = 2}},
    .level = &flap_level_schema,
    .state_size = sizeof(Flap),
    .fields = flap_fields,
    .start = start,
    .step = step,
    .find_fault = find_fault,
    .invents_levels = invents_levels,
    .result = result,
};
