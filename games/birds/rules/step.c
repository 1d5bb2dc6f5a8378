/* A tick of Bird Catcher, and the way from one level to the next. */
#include "parts.h"

/* Presses are judged before the birds move: they answer what the player has already seen. */
static void play_tick(const BirdsTick *tick, mq_input input)
{
    Birds *birds = tick->birds;
    if (birds->tangle_ticks > 0)
        birds->tangle_ticks--;
    birds_admit_arrivals(tick, input.pointer);
    if (mq_pressed(input, BIRDS_BUTTON_ADOPT))
        birds_adopt(tick, input.pointer);
    if (mq_pressed(input, BIRDS_BUTTON_CATCH))
        birds_swing_net(tick, input.pointer);
    birds_fly(tick);
    birds_let_pets_hunt(tick);
    birds->ticks_left--;
}

static void judge_level(const BirdsTick *tick, const mq_content *content)
{
    mq_head *head = &tick->birds->head;
    if (tick->birds->level_score < tick->level->target)
        mq_lose(head, tick->events);
    else if (mq_on_last_level(head, content))
        mq_win(head, tick->events);
    else
        mq_clear_level(head, tick->events);
}

static void begin_level(void *state, const mq_content *content)
{
    Birds *birds = state;
    const BirdsLevel *level = mq_current_level(&birds->head, content);
    birds->head.phase = MQ_READY;
    /* With one seed, everyone meets the same first flock, however the last level went. */
    birds->head.random = mq_random_for(birds->head.seed, birds->head.level, 0);
    birds->level_score = 0;
    birds->ticks_left = mq_seconds_to_ticks(level->seconds);
    birds->pets_left = level->pets;
    birds->tangle_ticks = 0;
    birds_gather_flock(&(BirdsTick){birds, content->figures, level});
}

static void step(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                 mq_events *events)
{
    (void)scratch;
    Birds *birds = state;
    mq_head *head = &birds->head;
    BirdsTick tick = {birds, content->figures, mq_current_level(head, content), events};

    if (head->phase == MQ_READY && mq_pressed(input, BIRDS_BUTTON_CONFIRM)) {
        head->phase = MQ_PLAYING;
        mq_emit(events, (mq_event){BIRDS_EVENT_STARTED, mq_rect_centre(MQ_FIELD)});
    } else if (head->phase == MQ_PLAYING) {
        play_tick(&tick, input);
        if (birds->ticks_left == 0)
            judge_level(&tick, content);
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
    MQ_EACH (const Bird, bird, birds->flock)
        if (bird->leg >= figures->legs.count)
            return "a bird flies a leg that the zigzag does not have";
    return NULL;
}

static const char *const buttons[] = {"catch", "adopt", "confirm", NULL};

static const char *const event_names[] = {
    MQ_COMMON_EVENT_NAMES, "caught",  "adopted",    "pet_caught", "missed", "tangled",
    "adopt_refused",       "started", "target_met", NULL};

const mq_rules birds_rules = {
    .id = "birds",
    .version = 1,
    .first_level = 1,
    .buttons = buttons,
    .events = event_names,
    .figures = &birds_figures_schema,
    .level = &birds_level_schema,
    .state_size = sizeof(Birds),
    .fields = birds_fields,
    .start = begin_level,
    .step = step,
    .find_fault = find_fault,
};
