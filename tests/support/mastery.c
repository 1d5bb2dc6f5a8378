#include "support/mastery.h"

#include "marquee/run/achievements.h"

void expect_skill_to_pay(const mq_rules *rules, const mq_bot *bot, SimSetup setup,
                         mq_skill_options options)
{
    require(bot->play);
    TestSim *sim = sim_start(rules, setup);
    mq_skill_table table = mq_skill_measure(&sim->arena, sim->bundle, bot, options);
    mq_errors errors = {.arena = &sim->arena};
    mq_buffer text = {.arena = &sim->arena};
    mq_skill_write(&table, &text);
    if (!mq_skill_judge(&table, &errors))
        fail_msg("\n%s%s", text.data, mq_errors_text(&sim->arena, &errors));
    sim_end(sim);
}

/* A second game, which is given the feat's input and nothing else. */
typedef struct Witness {
    TestSim *twin;
    const mq_achievements *list;
    int index;
    mq_tracker tracker;
} Witness;

static void witness_tick(void *self, mq_controls controls)
{
    Witness *witness = self;
    sim_step(witness->twin, controls);
    mq_tracker_feed(&witness->tracker, witness->list, witness->twin->head, controls,
                    &witness->twin->events);
}

bool sim_earned(const TestSim *sim)
{
    const Witness *witness = sim->watcher;
    return witness->tracker.earned >> witness->index & 1;
}

void sim_let_player_try(TestSim *sim, const mq_bot *bot, mq_strategy *play, mq_player player,
                        int ticks)
{
    mq_pilot pilot = mq_pilot_graded(&sim->arena, bot, play, player);
    for (int i = 0; i < ticks && !mq_is_over(sim->head) && !sim_earned(sim); i++)
        sim_step(sim, mq_pilot_decide(pilot, sim->state, sim->content, &sim->scratch));
}

static void expect_shipped_data(const mq_rules *rules, const Feat *feat, mq_arena *arena)
{
    if (feat->setup.level || feat->setup.replace.name)
        fail_msg("the feat '%s' changes the game's data", feat->id);
    for (const char *const *set = feat->setup.set; *set; set++) {
        mq_str text = mq_str_from(*set);
        if (!mq_schema_find_key(rules->settings, mq_str_copy(arena, mq_str_cut(&text, '='))))
            fail_msg("the feat '%s' sets '%s', which is no setting", feat->id, *set);
    }
}

static bool earns(const mq_rules *rules, const mq_achievements *list, int index, const Feat *feat)
{
    TestSim *sim = sim_start(rules, feat->setup);
    Witness witness = {.twin = sim_start(rules, feat->setup), .list = list, .index = index};
    expect_shipped_data(rules, feat, &sim->arena);
    mq_tracker_start(&witness.tracker, list, sim->bundle, sim->head, &sim->scratch);
    sim->watch = witness_tick;
    sim->watcher = &witness;
    feat->play(sim);
    bool earned = sim_earned(sim);
    if (!earned)
        print_error("'%s' was not earned: it came to %g of %g, in %d ticks\n", feat->id,
                    witness.tracker.tallies[index].best, list->items[index].goal,
                    witness.twin->head->tick);
    sim_end(witness.twin);
    sim_end(sim);
    return earned;
}

void expect_feats(const mq_rules *rules, const Feat *feats)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    const mq_achievements *list = mq_achievements_load(&arena, rules, &sim_files, &errors);
    if (!list)
        print_error("%s", mq_errors_text(&arena, &errors));
    require(list && list->count > 0);
    uint32_t tried = 0;
    int failures = 0;
    for (const Feat *feat = feats; feat->id; feat++) {
        int index = mq_achievement_find(list, feat->id);
        if (index < 0)
            print_error("there is no achievement '%s'\n", feat->id);
        require(index >= 0);
        tried |= 1U << index;
        failures += !earns(rules, list, index, feat);
    }
    for (int i = 0; i < list->count; i++)
        if (!(tried >> i & 1))
            fail_msg("no feat earns '%s'", list->items[i].id);
    mq_arena_free(&arena);
    assert_int_equal(failures, 0);
}
