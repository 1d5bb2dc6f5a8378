/* A tick of ShadowFlap, and the way from one level to the next. */
#include "parts.h"

bool flap_is_endless(const mq_content *content)
{
    return ((const FlapSettings *)content->settings)->mode == FLAP_ENDLESS;
}

bool flap_wing_is_up(const Flap *flap, const FlapFigures *figures)
{
    return flap->level_ticks > 0 && flap->level_ticks % figures->wing_every == 0;
}

double flap_fall(const FlapFigures *figures, double vy)
{
    return MQ_MIN(vy + figures->gravity, figures->max_fall_speed);
}

mq_rect flap_bird_box(const Flap *flap, const FlapFigures *figures)
{
    return mq_rect_around(flap->bird.at, figures->bird_width, figures->bird_height);
}

void flap_award_point(const FlapTick *tick, mq_vec at)
{
    tick->flap->head.score++;
    tick->flap->run_points++;
    mq_emit(tick->events, (mq_event){FLAP_EVENT_POINT, at, .value = 1});
}

static void change_timescale(const FlapTick *tick, mq_input input)
{
    Flap *flap = tick->flap;
    int wanted = flap->timescale + mq_pressed(input, FLAP_BUTTON_FASTER) -
                 mq_pressed(input, FLAP_BUTTON_SLOWER);
    if (wanted == flap->timescale || wanted < 1 || wanted > tick->figures->max_timescale)
        return;
    flap->timescale = wanted;
    mq_emit(tick->events, (mq_event){FLAP_EVENT_TIMESCALE, flap->bird.at, .value = wanted});
}

static void fly_bird(const FlapTick *tick, mq_input input)
{
    FlapBird *bird = &tick->flap->bird;
    if (bird->grace_ticks > 0)
        bird->grace_ticks--;
    if (mq_pressed(input, FLAP_BUTTON_FLAP)) {
        bird->vy = -tick->figures->flap_speed;
        mq_emit(tick->events, (mq_event){FLAP_EVENT_FLAP, bird->at});
    } else {
        bird->vy = flap_fall(tick->figures, bird->vy);
    }
    bird->at.y += bird->vy;

    if (bird->at.y < 0 || bird->at.y > MQ_FIELD_HEIGHT) {
        tick->flap->lives--;
        mq_emit(tick->events, (mq_event){FLAP_EVENT_OUT_OF_BOUNDS, bird->at});
        /* The grace covers this tick as well as those to come. */
        *bird = (FlapBird){tick->figures->bird_start, 0, tick->figures->grace_ticks + 1};
    }
}

static void resolve_hits(const FlapTick *tick)
{
    Flap *flap = tick->flap;
    mq_rect bird = flap_bird_box(flap, tick->figures);
    for (int i = flap->pipes.count - 1; i >= 0; i--) {
        const FlapPipe *pipe = &flap->pipes.items[i];
        bool close = mq_abs(pipe->x - flap->bird.at.x) < bird.w + tick->figures->pipe_width;
        if (!close || !flap_misses_gap(bird, flap_pipe_safe_gap(pipe, tick->figures)))
            continue;
        if (flap->bird.grace_ticks == 0 && flap->lives > 0) {
            flap->lives--;
            mq_emit(tick->events, (mq_event){FLAP_EVENT_HIT, flap->bird.at});
        }
        flap_remove_pipe(tick, i, FLAP_EVENT_PIPE_BROKEN);
    }
}

static void award_passed_pipes(const FlapTick *tick)
{
    mq_vec bird = tick->flap->bird.at;
    MQ_EACH (FlapPipe, pipe, tick->flap->pipes) {
        if (!pipe->passed && pipe->x + tick->figures->pipe_width / 2 < bird.x) {
            pipe->passed = true;
            flap_award_point(tick, bird);
        }
    }
}

static void judge_level(const FlapTick *tick, const mq_content *content)
{
    mq_head *head = &tick->flap->head;
    if (tick->flap->lives == 0)
        mq_lose(head, tick->events);
    else if (flap_is_endless(content) || head->score < tick->level->goal)
        return;
    else if (mq_on_last_level(head, content))
        mq_win(head, tick->events);
    else
        mq_clear_level(head, tick->events);
}

static void play_tick(const FlapTick *tick, mq_input input)
{
    change_timescale(tick, input);
    fly_bird(tick, input);
    flap_extend_course(tick);
    flap_scroll_course(tick);
    flap_carry_weapon(tick, input);
    flap_resolve_shots(tick);
    resolve_hits(tick);
    award_passed_pipes(tick);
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
    flap->pipes.count = 0;
    flap->weapons.count = 0;
}

static void start(void *state, const mq_content *content)
{
    Flap *flap = state;
    if (flap_is_endless(content))
        flap->head.level = content->first_level + content->level_count - 1;
    begin_level(flap, content);
}

static void step(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                 mq_events *events)
{
    (void)scratch;
    Flap *flap = state;
    mq_head *head = &flap->head;
    FlapTick tick = {flap, content->figures, mq_current_level(head, content), events};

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
    if (flap->head.phase == MQ_CLEARED && mq_on_last_level(&flap->head, content))
        return "it waits for a level after the last";
    if (flap->lives == 0 && flap->head.phase != MQ_LOST)
        return "it goes on with no lives";
    return NULL;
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
                                          NULL};

const mq_rules flap_rules = {
    .id = "flap",
    .version = 1,
    .first_level = 0,
    .buttons = buttons,
    .events = event_names,
    .settings = &flap_settings_schema,
    .figures = &flap_figures_schema,
    .level = &flap_level_schema,
    .state_size = sizeof(Flap),
    .fields = flap_fields,
    .start = start,
    .step = step,
    .find_fault = find_fault,
    .result = result,
};
