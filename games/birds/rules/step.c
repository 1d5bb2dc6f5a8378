/* A tick of Bird Catcher, and the way from one level to the next. */
#include "tick.h"

static BirdsTick tick_of(Birds *birds, const mq_content *content, mq_events *events)
{
    return (BirdsTick){.birds = birds,
                       .content = content,
                       .figures = content->figures,
                       .level = birds_level(content, birds->head.level),
                       .arcade = birds_is_arcade(content),
                       .events = events};
}

static void rumble(const BirdsTick *tick)
{
    mq_rect sky = tick->figures->sky;
    if (tick->level->weather != BIRDS_STORM || birds_ticks_to_thunder(tick->birds, tick->figures))
        return;
    birds_emit(tick, BIRDS_EVENT_THUNDER, mq_rect_centre(sky), 0, 0);
    birds_startle(tick, mq_rect_centre(sky), sky.w + sky.h);
}

static void age_pets(const BirdsTick *tick)
{
    Birds *birds = tick->birds;
    if (birds->pet_ticks == 0 || --birds->pet_ticks > 0)
        return;
    for (int i = birds->flock.count - 1; i >= 0; i--) {
        if (birds->flock.items[i].pet) {
            birds_emit(tick, BIRDS_EVENT_PET_LEFT, birds->flock.items[i].at, 0, 0);
            MQ_POOL_REMOVE(birds->flock, i);
        }
    }
}

/* Once a level's minimum is met, `bank` hurries its clock, and a second press slows it again. */
static void run_clock(const BirdsTick *tick, mq_input input)
{
    Birds *birds = tick->birds;
    bool may_hurry =
        tick->content->version >= 2 && !tick->arcade && birds->level_score >= tick->level->target;
    bool pressed = mq_pressed(input, BIRDS_BUTTON_BANK);
    birds->hurrying = may_hurry && birds->hurrying != pressed;
    if (birds->hurrying && pressed)
        birds_emit(tick, BIRDS_EVENT_HURRIED, input.pointer, 0, 0);
    birds->ticks_left -= birds->hurrying ? MQ_MIN(tick->figures->hurry_pace, birds->ticks_left) : 1;
}

/* Presses are judged before the birds move: they answer what the player has already seen. */
static void play_tick(const BirdsTick *tick, mq_input input)
{
    Birds *birds = tick->birds;
    if (birds->tangle_ticks > 0)
        birds->tangle_ticks--;
    birds_admit_arrivals(tick, input.pointer);
    birds_admit_visitors(tick);
    if (mq_pressed(input, BIRDS_BUTTON_BANK))
        birds_bank(tick, input.pointer);
    if (mq_pressed(input, BIRDS_BUTTON_ADOPT))
        birds_adopt(tick, input.pointer);
    if (mq_pressed(input, BIRDS_BUTTON_CATCH))
        birds_swing_net(tick, input.pointer);
    rumble(tick);
    birds_fly(tick);
    birds_let_pets_hunt(tick);
    birds_let_hawks_hunt(tick);
    age_pets(tick);
    run_clock(tick, input);
}

/* One stage of the arcade runs into the next, with no pause. */
static void judge_stage(const BirdsTick *tick)
{
    Birds *birds = tick->birds;
    mq_head *head = &birds->head;
    if (birds->ticks_left == 0) {
        birds_salvage(tick);
        mq_lose(head, tick->events);
    } else if (birds_ticks_played(birds) >=
               mq_seconds_to_ticks(tick->figures->arcade.stage_seconds)) {
        birds_emit(tick, MQ_EVENT_LEVEL_UP, mq_rect_centre(tick->figures->sky), 0, head->score);
        head->level++;
        head->random = mq_random_for(head->seed, head->level, 0);
        birds->level_score = 0;
        BirdsTick next = tick_of(birds, tick->content, tick->events);
        birds_change_flock(&next);
    }
}

static void judge_level(const BirdsTick *tick)
{
    mq_head *head = &tick->birds->head;
    if (tick->birds->level_score < tick->level->target)
        mq_lose(head, tick->events);
    else if (mq_on_last_level(head, tick->content))
        mq_win(head, tick->events);
    else
        mq_clear_level(head, tick->events);
}

static void begin_level(void *state, const mq_content *content)
{
    Birds *birds = state;
    BirdsTick tick = tick_of(birds, content, NULL);
    birds->head.phase = MQ_READY;
    /* With one seed, everyone meets the same first flock, however the last level went. */
    birds->head.random = mq_random_for(birds->head.seed, birds->head.level, 0);
    birds->level_score = 0;
    birds->ticks_left =
        mq_seconds_to_ticks(tick.arcade ? tick.figures->arcade.clock_seconds : tick.level->seconds);
    birds->pets_left = tick.level->pets;
    birds->tangle_ticks = 0;
    birds->hurrying = false;
    birds_gather_flock(&tick);
}

static void step(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                 mq_events *events)
{
    (void)scratch;
    Birds *birds = state;
    mq_head *head = &birds->head;
    BirdsTick tick = tick_of(birds, content, events);

    if (head->phase == MQ_READY && mq_pressed(input, BIRDS_BUTTON_CONFIRM)) {
        head->phase = MQ_PLAYING;
        birds_emit(&tick, BIRDS_EVENT_STARTED, mq_rect_centre(tick.figures->field), 0, 0);
    } else if (head->phase == MQ_PLAYING) {
        play_tick(&tick, input);
        if (tick.arcade)
            judge_stage(&tick);
        else if (birds->ticks_left == 0)
            judge_level(&tick);
    } else if (head->phase == MQ_CLEARED &&
               head->tick - head->phase_tick >= tick.figures->level_up_ticks) {
        head->level++;
        begin_level(birds, content);
    }
}

static const char *find_fault(const void *state, const mq_content *content)
{
    const Birds *birds = state;
    const BirdsFigures *figures = content->figures;
    mq_phase phase = birds->head.phase;
    if (phase == MQ_CLEARED && mq_on_last_level(&birds->head, content))
        return "it waits for a level after the last";
    if ((phase == MQ_READY || phase == MQ_PLAYING) && birds->ticks_left == 0)
        return "it goes on with no time left";
    int kinds = content->version < 2 ? BIRD_TAME_KINDS : BIRD_KINDS;
    MQ_EACH (const Bird, bird, birds->flock) {
        if (bird->leg >= figures->legs.count)
            return "a bird flies a leg that the zigzag does not have";
        if ((int)bird->kind >= (bird->pet ? BIRD_TAME_KINDS : kinds))
            return "a bird is of a kind that it cannot be";
    }
    MQ_EACH (const BirdArrival, arrival, birds->arrivals)
        if ((int)arrival->kind >= kinds)
            return "a bird is of a kind that it cannot be";
    return NULL;
}

static const char *const buttons[] = {"catch", "adopt", "confirm", "bank", NULL};

static const char *const event_names[] = {MQ_COMMON_EVENT_NAMES,
                                          "caught",
                                          "adopted",
                                          "pet_caught",
                                          "missed",
                                          "tangled",
                                          "adopt_refused",
                                          "started",
                                          "target_met",
                                          "hurried",
                                          "snatched",
                                          "ruffled",
                                          "stung",
                                          "visited",
                                          "flock_taken",
                                          "time_bought",
                                          "robbed",
                                          "hawk_struck",
                                          "thunder",
                                          "multiplied",
                                          "banked",
                                          "spilled",
                                          "close_call",
                                          "pet_earned",
                                          "pet_chained",
                                          "pet_left",
                                          NULL};

const mq_rules birds_rules = {
    .id = "birds",
    .version = 2,
    .first_level = 1,
    .buttons = buttons,
    .events = event_names,
    .settings = &birds_settings_schema,
    .figures = &birds_figures_schema,
    .catalogues = {{.file = "stages.pinfo", .schema = &birds_stages_schema, .since = 2}},
    .level = &birds_level_schema,
    .state_size = sizeof(Birds),
    .fields = birds_fields,
    .start = begin_level,
    .step = step,
    .find_fault = find_fault,
    .invents_levels = birds_is_arcade,
};
