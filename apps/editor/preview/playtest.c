#include "preview/playtest.h"

#define COUNT_IN 1.0 /* seconds, when play starts in the middle of a level */
enum { FAST = 4, LONGEST_WAIT = 3 * MQ_TICKS_PER_SECOND };

/* Only the bot knows, of any game, which button starts a level. */
static int find_start_button(Playtest *test, const mq_game *game, const mq_content *content)
{
    Attempt attempt = attempt_start(&test->arena, &test->scratch, game, content, test->plan.seed);
    for (int tick = 0; game->bot && tick < LONGEST_WAIT; tick++) {
        mq_controls controls = attempt_ask_bot(&attempt);
        attempt_step(&attempt, controls);
        for (int button = 0; button < MQ_MAX_BUTTONS; button++)
            if (((const mq_head *)attempt.state)->phase != MQ_READY &&
                (controls.buttons & MQ_BUTTON(button)))
                return button;
    }
    return -1;
}

void playtest_start(Playtest *test, PlaytestPlan plan)
{
    const mq_game *game = plan.game->data.game;
    mq_arena_clear(&test->arena);
    test->plan = plan;
    test->start_button = find_start_button(test, game, plan.content);
    test->attempt = attempt_start(&test->arena, &test->scratch, game, plan.content, plan.seed);
    if (plan.from)
        mq_state_copy(game->rules, test->attempt.state, plan.from);
    test->is_on = true;
    test->is_fast &= plan.bot_plays;
    test->is_paused = test->is_moving_on = false;
    test->wait = plan.from ? COUNT_IN : 0;
    test->clock = (mq_clock){0};

    mq_stage *stage = mq_theatre_stage(plan.game->theatre);
    stage->showing = plan.bot_plays ? MQ_SHOWING_REPLAY : MQ_SHOWING_PLAY;
    stage->audio = plan.audio;
    stage->latch = plan.bot_plays ? NULL : plan.game->latch;
    mq_theatre_cut(plan.game->theatre, plan.content, test->attempt.state);
    mq_latch_flush(plan.game->latch);
}

void playtest_stop(Playtest *test)
{
    if (!test->is_on)
        return;
    mq_stage *stage = mq_theatre_stage(test->plan.game->theatre);
    stage->audio = NULL;
    stage->latch = NULL;
    mq_audio_music(test->plan.audio, NULL);
    mq_audio_stop_effects(test->plan.audio);
    game_show_example(test->plan.game);
    test->is_on = false;
}

void playtest_free(Playtest *test)
{
    mq_arena_free(&test->arena);
    mq_arena_free(&test->scratch);
}

bool playtest_is_waiting(const Playtest *test)
{
    const mq_head *head = test->attempt.state;
    return head->phase == MQ_READY || head->phase == MQ_CLEARED;
}

static void feed(Playtest *test, mq_canvas *canvas, const mq_ui *ui, mq_rect area,
                 mq_device_events events)
{
    mq_canvas_push_view(canvas, MQ_FIELD, area);
    MQ_EACH (const mq_device_event, event, events) {
        bool is_on_bar =
            event->type == MQ_ON_POINTER_DOWN && mq_ui_covers(ui, (mq_vec){event->x, event->y});
        mq_latch_feed(test->plan.game->latch, event, canvas, !is_on_bar);
        test->is_moving_on |= event->type == MQ_ON_POINTER_DOWN && !is_on_bar &&
                              !test->plan.bot_plays && test->attempt.game->bot &&
                              playtest_is_waiting(test);
        if (event->type == MQ_ON_FOCUS_LOST || event->type == MQ_ON_FOCUS_GAINED)
            test->is_paused = event->type == MQ_ON_FOCUS_LOST;
    }
    mq_canvas_pop(canvas);
}

void playtest_advance(Playtest *test, mq_canvas *canvas, const mq_ui *ui, mq_rect area,
                      mq_device_events events, double elapsed)
{
    feed(test, canvas, ui, area, events);
    mq_theatre *theatre = test->plan.game->theatre;
    double seconds = test->is_paused ? 0 : elapsed * (test->is_fast ? FAST : 1);
    if (test->wait > 0) {
        test->wait -= seconds;
        seconds = 0;
    }
    for (int due = mq_clock_advance(&test->clock, seconds); due > 0; due--) {
        mq_gesture gesture = mq_latch_next(test->plan.game->latch);
        mq_controls controls = test->plan.bot_plays ? attempt_ask_bot(&test->attempt)
                                                    : mq_theatre_map(theatre, &gesture);
        const mq_head *head = test->attempt.state;
        mq_phase phase = head->phase;
        if (test->is_moving_on && phase == MQ_READY && test->start_button >= 0)
            controls.buttons |= MQ_BUTTON(test->start_button) & ~(unsigned)head->held;
        else if (test->is_moving_on)
            controls.buttons |= attempt_ask_bot(&test->attempt).buttons;
        mq_theatre_before_tick(theatre);
        attempt_step(&test->attempt, controls);
        test->is_moving_on &= head->phase == phase;
        mq_theatre_after_tick(theatre, controls, &test->attempt.events);
    }
    mq_theatre_advance(theatre, seconds, mq_clock_blend(&test->clock));
}
