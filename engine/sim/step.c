#include "field_access.h"

const char *const mq_phase_names[] = {"ready", "playing", "cleared", "won", "lost", NULL};

const mq_field mq_head_fields[] = {
    {"tick", MQ_FIELD_INT(mq_head, tick), .max = 1e9},
    {"phase", MQ_FIELD_ENUM(mq_head, phase, mq_phase_names)},
    {"level", MQ_FIELD_INT(mq_head, level), .max = 1e9},
    {"score", MQ_FIELD_INT(mq_head, score)},
    {"phase_tick", MQ_FIELD_INT(mq_head, phase_tick), .max = 1e9, .hidden = true},
    {"held", MQ_FIELD_INT(mq_head, held), .max = UINT16_MAX, .hidden = true},
    {"last_id", MQ_FIELD_INT(mq_head, last_id), .max = 1e9, .hidden = true},
    {"seed", MQ_FIELD_BITS(mq_head, seed), .hidden = true},
    {"random", MQ_FIELD_BITS(mq_head, random), .hidden = true},
    {0},
};

void mq_state_start(const mq_rules *rules, void *state, const mq_content *content, uint64_t seed)
{
    mq_head *head = memset(state, 0, rules->state_size);
    head->level = content->first_level;
    head->seed = seed;
    head->random = mq_random_for(seed, -1, 0);
    rules->start(state, content);
}

void *mq_state_new(mq_arena *arena, const mq_rules *rules, const mq_content *content, uint64_t seed)
{
    void *state = mq_arena_alloc_raw(arena, rules->state_size);
    mq_state_start(rules, state, content, seed);
    return state;
}

void mq_state_step(const mq_rules *rules, void *state, const mq_content *content,
                   mq_controls controls, mq_arena *scratch, mq_events *events)
{
    mq_head *head = state;
    events->count = 0;
    if (mq_is_over(head))
        return;

    unsigned before = (unsigned)head->held;
    mq_input input = {.held = controls.buttons,
                      .pressed = controls.buttons & ~before,
                      .released = before & ~controls.buttons,
                      .pointer = {controls.x, controls.y}};
    mq_phase phase = head->phase;
    int level = head->level;
    mq_arena_mark mark = mq_arena_here(scratch);

    head->tick++;
    rules->step(state, content, input, scratch, events);

    mq_arena_rewind(scratch, mark);
    head->held = (int)controls.buttons;
    if (head->phase != phase || head->level != level)
        head->phase_tick = head->tick;
}

mq_result mq_state_result(const mq_rules *rules, const void *state, const mq_content *content)
{
    const mq_head *head = state;
    if (rules->result)
        return rules->result(state, content);
    return (mq_result){.score = head->score, .rank = head->score};
}

static void announce(mq_head *head, mq_phase phase, int event, mq_events *events)
{
    head->phase = phase;
    mq_emit(events, (mq_event){event, mq_rect_centre(MQ_FIELD), .value = head->score});
}

void mq_clear_level(mq_head *head, mq_events *events)
{
    announce(head, MQ_CLEARED, MQ_EVENT_LEVEL_UP, events);
}

void mq_win(mq_head *head, mq_events *events)
{
    announce(head, MQ_WON, MQ_EVENT_WON, events);
}

void mq_lose(mq_head *head, mq_events *events)
{
    announce(head, MQ_LOST, MQ_EVENT_LOST, events);
}
