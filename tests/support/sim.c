#include "support/sim.h"

#include <stdio.h>

mq_str sim_read(mq_arena *arena, const char *path)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return (mq_str){0};
    mq_buffer bytes = {.arena = arena};
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, stream)) > 0;)
        mq_buffer_add(&bytes, (mq_str){chunk, size});
    (void)fclose(stream);
    return mq_buffer_str(&bytes);
}

static bool read_data(void *self, mq_arena *arena, const char *name, mq_file *file,
                      mq_errors *errors)
{
    (void)errors;
    const SimSetup *setup = self;
    mq_str rest = mq_str_from(name);
    mq_str game = mq_str_cut(&rest, '/');
    if (setup && setup->replace.name && mq_str_is(rest, setup->replace.name)) {
        *file = (mq_file){setup->replace.name, mq_str_from(setup->replace.text)};
        return true;
    }
    file->name = mq_format(arena, "games/%.*s/data/%s", MQ_STR_ARGS(game), rest.data);
    file->bytes = sim_read(arena, file->name);
    return file->bytes.data != NULL;
}

const mq_files sim_files = {NULL, read_data};

static const mq_bundle *load(const mq_rules *rules, SimSetup setup, mq_errors *errors)
{
    mq_override overrides[MQ_COUNT(setup.set)];
    int count = 0;
    for (; count < MQ_COUNT(setup.set) && setup.set[count]; count++) {
        mq_str value = mq_str_from(setup.set[count]);
        const char *key = mq_str_copy(errors->arena, mq_str_cut(&value, '='));
        overrides[count] = (mq_override){key, value.data, setup.set[count]};
    }
    mq_file level = {"test.pinfo", mq_str_from(setup.level)};
    return mq_bundle_load(errors->arena, rules, &(mq_files){&setup, read_data},
                          (mq_bundle_options){setup.skip_levels, &level, setup.level != NULL,
                                              overrides, count, setup.textures},
                          errors);
}

TestSim *sim_start(const mq_rules *rules, SimSetup setup)
{
    TestSim *sim = calloc(1, sizeof *sim);
    require(sim);
    mq_errors errors = {.arena = &sim->arena};
    sim->bundle = load(rules, setup, &errors);
    if (!sim->bundle)
        print_error("%s", mq_errors_text(&sim->arena, &errors));
    require(sim->bundle);
    sim->rules = rules;
    sim->content = &sim->bundle->content;
    sim->state = mq_arena_alloc(&sim->arena, rules->state_size);
    sim->head = sim->state;
    sim_restart(sim, setup.seed ? setup.seed : 1);
    return sim;
}

void sim_restart(TestSim *sim, uint64_t seed)
{
    mq_state_start(sim->rules, sim->state, sim->content, seed);
    sim->controls = MQ_NO_CONTROLS;
    sim->events.count = 0;
    sim->bot_memory = NULL;
    memset(sim->seen, 0, sizeof sim->seen);
}

void sim_end(TestSim *sim)
{
    mq_arena_free(&sim->arena);
    mq_arena_free(&sim->scratch);
    free(sim);
}

void sim_expect_error(const mq_rules *rules, SimSetup setup, const char *expected)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    assert_null(load(rules, setup, &errors));
    assert_contains(mq_errors_text(&arena, &errors), expected);
    mq_arena_free(&arena);
}

void sim_step(TestSim *sim, mq_controls controls)
{
    sim->controls = controls;
    mq_state_step(sim->rules, sim->state, sim->content, controls, &sim->scratch, &sim->events);
    MQ_EACH (const mq_event, event, sim->events)
        sim->seen[event->type]++;
    if (sim->watch)
        sim->watch(sim->watcher, controls);
}

void sim_hold(TestSim *sim, int ticks, unsigned buttons)
{
    for (int i = 0; i < ticks; i++)
        sim_step(sim, (mq_controls){buttons, sim->controls.x, sim->controls.y});
}

void sim_wait(TestSim *sim, int ticks)
{
    sim_hold(sim, ticks, 0);
}

void sim_press(TestSim *sim, int button)
{
    if (!mq_is_over(sim->head))
        sim->head->held &= ~(int)MQ_BUTTON(button);
    sim_hold(sim, 1, MQ_BUTTON(button));
}

mq_controls sim_ask_bot(TestSim *sim, const mq_bot *bot)
{
    if (!sim->bot_memory)
        sim->bot_memory = mq_arena_alloc(&sim->arena, bot->memory_size);
    mq_controls controls = bot->decide(sim->bot_memory, sim->state, sim->content, &sim->scratch);
    mq_arena_clear(&sim->scratch);
    return controls;
}

bool sim_let_bot_play(TestSim *sim, const mq_bot *bot, int ticks)
{
    for (int i = 0; i < ticks && !mq_is_over(sim->head); i++)
        sim_step(sim, sim_ask_bot(sim, bot));
    return sim->head->phase == MQ_WON;
}

const char *sim_json(TestSim *sim)
{
    mq_buffer text = {.arena = &sim->arena};
    mq_json json = {.out = &text};
    mq_json_begin_object(&json, NULL);
    mq_state_describe(sim->rules, sim->state, sim->content, &json);
    mq_json_end_object(&json);
    return text.data;
}
