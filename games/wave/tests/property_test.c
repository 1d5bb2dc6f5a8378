/* What holds in every tick, on every difficulty, under random play. */
#include "pilots.h"

/* The radius is a little less than 18, so that rounding is not taken for an overlap. */
static void assert_has_room(const Wave *wave, mq_vec at, bool solid)
{
    const double radius = 18 - 1e-6;
    require(mq_rect_contains(mq_rect_grow(MQ_FIELD, -radius), at));
    for (int i = 0; solid && i < wave->obstacles.count; i++) {
        const WaveObstacle *obstacle = &wave->obstacles.items[i];
        mq_rect box = mq_rect_around(obstacle->at, obstacle->size.x, obstacle->size.y);
        mq_vec core = obstacle->round ? obstacle->at : mq_nearest_in_rect(box, at);
        require(!mq_circles_overlap(at, radius, core, obstacle->round ? box.w / 2 : 0));
    }
}

static void play_at_random(TestSim *sim, uint64_t seed, double bouncer_speed, int ticks)
{
    const Wave *wave = sim->state;
    mq_random random = {seed};
    unsigned buttons = RIGHT;
    for (int tick = 0; tick < ticks; tick++) {
        sim_hold(sim, 1, buttons);
        require(wave->head.phase == MQ_PLAYING);
        assert_has_room(wave, wave->ship.at, true);
        MQ_EACH (const WavePowerup, powerup, wave->powerups)
            assert_has_room(wave, powerup->at, true);
        MQ_EACH (const WaveEnemy, enemy, wave->enemies) {
            assert_has_room(wave, enemy->at,
                            enemy->kind == WAVE_BOUNCER || enemy->kind == WAVE_TRACKER);
            if (enemy->kind == WAVE_BOUNCER)
                assert_near(mq_vec_length(enemy->velocity), bouncer_speed, 1e-9);
        }
        if (mq_random_chance(&random, 4))
            buttons = (unsigned)mq_random_int(&random, 0, 15);
    }
}

static const double paces[] = {1, 1.3, 1.6};

TEST(in_built_in_and_generated_levels)
{
    const char *modes[] = {"mode=classic", "mode=endless"};
    for (int i = 0; i < 2 * 5 * WAVE_DIFFICULTIES; i++) {
        int difficulty = i % WAVE_DIFFICULTIES;
        SimSetup setup = {.skip_levels = i % 5,
                          .seed = (uint64_t)i + 1,
                          .set = {"cheat=yes", modes[i % 2], difficulty_settings[difficulty]}};
        TestSim *sim = sim_start(&wave_rules, setup);
        play_at_random(sim, setup.seed, 4 * paces[difficulty], 3599);
        sim_end(sim);
    }
}

/* Overlapping obstacles, with every kind of wedge and pocket, and enemies dropped among them. The
 * lane along the bottom stays open, so that it is a valid level. */
static const char *write_rubble(mq_arena *arena, uint64_t seed)
{
    const char *const kinds[] = {"square", "large", "narrow", "bar", "pillar", "post"};
    mq_random random = {seed};
    mq_buffer text = {.arena = arena};
    mq_buffer_add_text(&text, "[level]\ngame = wave\nstart = 500, 740\nexit = 700, 768\n");
    for (int i = 0; i < 60; i++) {
        int x = mq_random_int(&random, 0, MQ_FIELD_WIDTH);
        int y = mq_random_int(&random, 0, 610);
        if (i < 44)
            mq_buffer_printf(&text, "[obstacle]\nid = %s\nat = %d, %d\nrotated = %s\n",
                             kinds[i % MQ_COUNT(kinds)], x, y, i < 22 ? "yes" : "no");
        else
            mq_buffer_printf(&text, "[enemy]\nid = %s\nat = %d, %d\n",
                             wave_enemy_kinds[i % WAVE_VOYAGE_KINDS], x, y);
    }
    return mq_buffer_str(&text).data;
}

TEST(in_rubble_at_any_speed)
{
    const int speeds[] = {4, 11, 37, 120};
    mq_arena arena = {0};
    for (int i = 0; i < MQ_COUNT(speeds) * WAVE_DIFFICULTIES * 2; i++) {
        int difficulty = i % WAVE_DIFFICULTIES;
        int speed = speeds[i % MQ_COUNT(speeds)];
        SimSetup setup = {write_rubble(&arena, (uint64_t)i),
                          .set = {"cheat=yes", difficulty_settings[difficulty],
                                  mq_format(&arena, "bouncer_speed=%d", speed),
                                  mq_format(&arena, "tracker_speed=%d", speed),
                                  mq_format(&arena, "ship_speed=%d", speed)}};
        TestSim *sim = sim_start(&wave_rules, setup);
        play_at_random(sim, (uint64_t)i, speed * paces[difficulty], 8000 / speed);
        sim_end(sim);
    }
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(in_built_in_and_generated_levels),
              cmocka_unit_test(in_rubble_at_any_speed));
}
