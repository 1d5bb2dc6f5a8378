/* The check that the bot wins every level of every campaign. */
#include "checks.h"

enum { SEEDS = 5, MOST_MINUTES = 20 };

static bool wins_first_level(const Subject *subject, const mq_content *content, uint64_t seed)
{
    mq_arena *arena = subject->arena;
    const mq_rules *rules = subject->game->rules;
    mq_arena_mark mark = mq_arena_here(arena);
    mq_head *head = mq_state_new(arena, rules, content, seed);
    mq_pilot pilot = mq_pilot_new(arena, subject->game->bot);
    mq_events events;
    bool won = false;
    while (!won && !mq_is_over(head) && head->tick < MOST_MINUTES * 60 * MQ_TICKS_PER_SECOND) {
        mq_state_step(rules, head, content, mq_pilot_decide(pilot, head, content, arena), arena,
                      &events);
        won = head->phase == MQ_WON || head->phase == MQ_CLEARED ||
              head->level > content->first_level;
    }
    mq_arena_rewind(arena, mark);
    return won;
}

static void try_campaign(const Subject *subject, const mq_campaign *campaign)
{
    const mq_rules *rules = subject->game->rules;
    mq_bundle_options options = {.overrides = &campaign->choice,
                                 .override_count = campaign->choice.key != NULL};
    const mq_bundle *whole =
        mq_bundle_load(subject->arena, rules, &subject->data, options, subject->errors);
    for (int i = 0; whole && i < whole->content.level_count; i++) {
        int number = rules->first_level + i;
        const mq_bundle *bundle = mq_bundle_from_level(subject->arena, whole, number);
        uint64_t seed = 1;
        while (seed <= SEEDS && !wins_first_level(subject, &bundle->content, seed))
            seed++;
        if (seed > SEEDS)
            mq_fail(subject->errors,
                    mq_campaign_level_file(subject->arena, rules, campaign->name, number),
                    "the bot won it on none of %d seeds, with %d minutes for each", SEEDS,
                    MOST_MINUTES);
    }
}

bool mq_test_bot(const Subject *subject)
{
    if (!subject->game->bot)
        return mq_fail(subject->errors, subject->game->rules->id, "it has no bot");
    mq_campaigns campaigns = mq_campaigns_of(subject->arena, subject->game->rules);
    MQ_EACH (const mq_campaign, campaign, campaigns)
        try_campaign(subject, campaign);
    return !subject->errors->total;
}
