/* Playing and drawing whatever has loaded. */
#include "fuzz.h"

enum { SHORT_TICKS = 240, LONG_TICKS = 3000, ONE_LONG_IN = 16, DRAWS = 4, STRETCH_TICKS = 20 };

static void draw(Bench *bench, mq_theatre *theatre)
{
    static const mq_showing showings[] = {MQ_SHOWING_PLAY, MQ_SHOWING_REPLAY, MQ_SHOWING_CARD,
                                          MQ_SHOWING_EDITOR};
    mq_theatre_stage(theatre)->showing = showings[bench_roll(bench, MQ_COUNT(showings))];
    mq_theatre_advance(theatre, 0.1, 0.5);
    mq_canvas_begin(bench->canvas, MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT, 0);
    mq_theatre_draw(theatre, (mq_rect){0, 0, MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT});
    mq_canvas_present(bench->canvas);
}

mq_controls random_controls(Bench *bench, const mq_rules *rules)
{
    mq_controls controls = {0};
    for (int button = 0; rules->buttons[button]; button++)
        controls.buttons |= bench_roll(bench, 3) == 0 ? MQ_BUTTON(button) : 0;
    bool far = bench_roll(bench, 8) == 0;
    controls.x = far ? (int)edgy_number(bench, -MQ_POINTER_LIMIT, MQ_POINTER_LIMIT)
                     : bench_roll(bench, MQ_FIELD_WIDTH);
    controls.y = far ? (int)edgy_number(bench, -MQ_POINTER_LIMIT, MQ_POINTER_LIMIT)
                     : bench_roll(bench, MQ_FIELD_HEIGHT);
    return controls;
}

void play_on(Bench *bench, const mq_game *game, mq_theatre *theatre, const mq_content *content,
             void *state)
{
    const mq_rules *rules = game->rules;
    mq_arena scratch = {0};
    mq_pilot pilot = game->bot ? mq_pilot_new(&bench->arena, game->bot) : (mq_pilot){0};
    mq_theatre_cut(theatre, content, state);
    draw(bench, theatre);

    int ticks = bench_roll(bench, ONE_LONG_IN) == 0 ? LONG_TICKS : SHORT_TICKS;
    mq_controls controls = MQ_NO_CONTROLS;
    mq_events *events = MQ_NEW(&bench->arena, mq_events);
    bool piloted = false;
    for (int tick = 0; tick < ticks && !mq_is_over(state); tick++) {
        if (tick % STRETCH_TICKS == 0)
            piloted = pilot.bot && bench_roll(bench, 8) == 0;
        if (piloted)
            controls = mq_pilot_decide(pilot, state, content, &scratch);
        else if (bench_roll(bench, 6) == 0)
            controls = random_controls(bench, rules);
        mq_theatre_before_tick(theatre);
        mq_state_step(rules, state, content, controls, &scratch, events);
        mq_theatre_after_tick(theatre, controls, events);
        if (bench_roll(bench, ticks / DRAWS) == 0)
            draw(bench, theatre);
    }
    draw(bench, theatre);

    mq_buffer line = {&bench->arena};
    mq_json json = {&line};
    mq_json_begin_object(&json, NULL);
    mq_state_describe(rules, state, content, &json);
    (void)mq_state_result(rules, state, content);
    mq_arena_free(&scratch);
}

mq_theatre *open_theatre(Bench *bench, const mq_game *game)
{
    mq_theatre *theatre =
        mq_theatre_open(&bench->arena, game, bench->library, bench->canvas, &bench->errors);
    fuzz_require(bench, theatre != NULL, "the shipped view opens");
    return theatre;
}
