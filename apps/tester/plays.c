#include "plays.h"

#include "marquee/base/names.h"

/* A play has fewer ticks where the state is large. */
enum { FEWEST_TICKS = 90, BYTES_FOR_A_PLAY = 6 << 20, LEVELS_TRIED = 3 };

void *mq_tester_start(const Play *play)
{
    return mq_state_new(play->subject->arena, play->rules, play->content, play->seed);
}

void mq_tester_step(const Play *play, void *state, mq_events *events)
{
    mq_controls controls = play->script[((const mq_head *)state)->tick];
    mq_state_step(play->rules, state, play->content, controls, play->subject->arena, events);
}

static mq_controls mash(mq_random *random, const mq_rules *rules)
{
    int stray = mq_random_chance(random, 5) ? MQ_POINTER_LIMIT - MQ_FIELD_WIDTH : 100;
    mq_controls controls;
    controls.buttons =
        (unsigned)mq_random_bits(random) & (MQ_BUTTON(mq_names_count(rules->buttons)) - 1);
    controls.x = mq_random_int(random, -stray, MQ_FIELD_WIDTH + stray);
    controls.y = mq_random_int(random, -stray, MQ_FIELD_HEIGHT + stray);
    return controls;
}

static void write_script(Play *play, const mq_bot *bot)
{
    mq_arena *arena = play->subject->arena;
    mq_random random = {play->seed};
    mq_controls controls = MQ_NO_CONTROLS;
    mq_head *head = mq_tester_start(play);
    mq_pilot pilot = bot ? mq_pilot_new(arena, bot) : (mq_pilot){0};
    void *packed = mq_arena_alloc(arena, play->rules->state_size);
    size_t bytes = 0;
    mq_events events;
    play->hashes[0] = mq_state_hash(play->rules, head, play->content);
    while (play->ticks < MOST_PLAY_TICKS && !mq_is_over(head) &&
           (bytes < BYTES_FOR_A_PLAY || play->ticks < FEWEST_TICKS)) {
        if (bot && play->ticks / MQ_TICKS_PER_SECOND % 3 == 0)
            controls = mq_pilot_decide(pilot, head, play->content, arena);
        else if (mq_random_chance(&random, 20))
            controls = mash(&random, play->rules);
        play->script[play->ticks++] = controls;
        mq_tester_step(play, head, &events);
        play->hashes[play->ticks] = mq_state_hash(play->rules, head, play->content);
        bytes += mq_state_pack(play->rules, head, packed);
    }
}

bool mq_tester_each_play(const Subject *subject, bool with_bot, bool (*check)(const Play *play))
{
    mq_arena *arena = subject->arena;
    const mq_rules *rules = subject->game->rules;
    const mq_key *mode = rules->settings ? mq_schema_find_key(rules->settings, "mode") : NULL;
    int other_modes = mode && mode->choices ? mq_names_count(mode->choices) - 1 : 0;
    int levels = MQ_MAX(mq_count_levels(arena, rules, &subject->data), 1);
    bool passed = true;
    for (int i = 0; passed && i < LEVELS_TRIED + other_modes; i++) {
        mq_arena_mark mark = mq_arena_here(arena);
        mq_override choice = {.key = "mode", .origin = "the tester"};
        mq_bundle_options options = {.overrides = &choice};
        if (i < LEVELS_TRIED)
            options.skip_levels = (levels - 1) * i / (LEVELS_TRIED - 1);
        else if (mode && mode->choices)
            choice.value = mode->choices[i - LEVELS_TRIED + 1];
        options.override_count = choice.value != NULL;
        const mq_bundle *bundle =
            mq_bundle_load(arena, rules, &subject->data, options, subject->errors);
        if (!bundle)
            return false;
        Play *play = MQ_NEW(arena, Play);
        *play = (Play){.subject = subject,
                       .rules = rules,
                       .bundle = bundle,
                       .content = &bundle->content,
                       .name = mq_format(arena, "%s%s%s, level %d, seed %d", rules->id,
                                         choice.value ? " in mode " : "",
                                         choice.value ? choice.value : "",
                                         bundle->content.first_level, 1 + i),
                       .seed = 1 + (uint64_t)i};
        write_script(play, with_bot ? subject->game->bot : NULL);
        passed = check(play);
        mq_arena_rewind(arena, mark);
    }
    return passed;
}
