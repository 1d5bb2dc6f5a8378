#include "support/trial.h"

#include <stdio.h>

mq_str trial_read(mq_arena *arena, const char *path)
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
    const TrialSetup *setup = self;
    mq_str rest = mq_str_from(name);
    mq_str game = mq_str_cut(&rest, '/');
    if (setup && setup->replace.name && mq_str_is(rest, setup->replace.name)) {
        *file = (mq_file){setup->replace.name, mq_str_from(setup->replace.text)};
        return true;
    }
    file->name = mq_format(arena, "games/%.*s/data/%s", MQ_STR_ARGS(game), rest.data);
    file->bytes = trial_read(arena, file->name);
    return file->bytes.data != NULL;
}

const mq_files trial_files = {NULL, read_data};

static const mq_bundle *load(const mq_rules *rules, TrialSetup setup, mq_errors *errors)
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

Trial *trial_start(const mq_rules *rules, TrialSetup setup)
{
    Trial *trial = calloc(1, sizeof *trial);
    require(trial);
    mq_errors errors = {.arena = &trial->arena};
    trial->bundle = load(rules, setup, &errors);
    if (!trial->bundle)
        print_error("%s", mq_errors_text(&trial->arena, &errors));
    require(trial->bundle);
    trial->rules = rules;
    trial->content = &trial->bundle->content;
    trial->state = mq_arena_alloc(&trial->arena, rules->state_size);
    trial->head = trial->state;
    trial_restart(trial, setup.seed ? setup.seed : 1);
    return trial;
}

void trial_restart(Trial *trial, uint64_t seed)
{
    mq_state_start(trial->rules, trial->state, trial->content, seed);
    trial->controls = MQ_NO_CONTROLS;
    trial->events.count = 0;
    trial->bot_memory = NULL;
    memset(trial->seen, 0, sizeof trial->seen);
}

void trial_end(Trial *trial)
{
    mq_arena_free(&trial->arena);
    mq_arena_free(&trial->scratch);
    free(trial);
}

void trial_expect_error(const mq_rules *rules, TrialSetup setup, const char *expected)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    assert_null(load(rules, setup, &errors));
    assert_contains(mq_errors_text(&arena, &errors), expected);
    mq_arena_free(&arena);
}

void trial_step(Trial *trial, mq_controls controls)
{
    trial->controls = controls;
    mq_state_step(trial->rules, trial->state, trial->content, controls, &trial->scratch,
                  &trial->events);
    MQ_EACH (const mq_event, event, trial->events)
        trial->seen[event->type]++;
    if (trial->watch)
        trial->watch(trial->watcher, controls);
}

void trial_hold(Trial *trial, int ticks, unsigned buttons)
{
    for (int i = 0; i < ticks; i++)
        trial_step(trial, (mq_controls){buttons, trial->controls.x, trial->controls.y});
}

void trial_wait(Trial *trial, int ticks)
{
    trial_hold(trial, ticks, 0);
}

void trial_press(Trial *trial, int button)
{
    if (!mq_is_over(trial->head))
        trial->head->held &= ~(int)MQ_BUTTON(button);
    trial_hold(trial, 1, MQ_BUTTON(button));
}

mq_controls trial_ask_bot(Trial *trial, const mq_bot *bot)
{
    if (!trial->bot_memory)
        trial->bot_memory = mq_arena_alloc(&trial->arena, bot->memory_size);
    mq_controls controls =
        bot->decide(trial->bot_memory, trial->state, trial->content, &trial->scratch);
    mq_arena_clear(&trial->scratch);
    return controls;
}

bool trial_let_bot_play(Trial *trial, const mq_bot *bot, int ticks)
{
    for (int i = 0; i < ticks && !mq_is_over(trial->head); i++)
        trial_step(trial, trial_ask_bot(trial, bot));
    return trial->head->phase == MQ_WON;
}

const char *trial_json(Trial *trial)
{
    mq_buffer text = {.arena = &trial->arena};
    mq_json json = {.out = &text};
    mq_json_begin_object(&json, NULL);
    mq_state_describe(trial->rules, trial->state, trial->content, &json);
    mq_json_end_object(&json);
    return text.data;
}
