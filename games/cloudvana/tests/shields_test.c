#include "range.h"

#define RANGE            \
    LEVEL                \
    "files = (2, 100)\n" \
    "shields = (antivirus, 2), (firewall, 2), (waterproof, 2), (deepfreeze, 2)\n" CLOUD_ABOVE

enum { ANTIVIRUS, FIREWALL, WATERPROOF, DEEPFREEZE };

/* An obstacle in the line of fire, and what becomes of a 2 GB file that no shield saves. */
typedef struct Meeting {
    const char *obstacle;
    int stopped_by;
    int event;
    int loss;    /* if that is CLOUDVANA_FILE_LOST */
    double gain; /* on a total of 10 */
} Meeting;

static const Meeting meetings[] = {
    {OBSTACLE(virus) "at = 512, 400", ANTIVIRUS, CLOUDVANA_INFECTED, .gain = -2},
    {OBSTACLE(virus2) "at = 540, 400", ANTIVIRUS, CLOUDVANA_INFECTED, .gain = -2},
    {OBSTACLE(laser) "at = 40, 400", FIREWALL, CLOUDVANA_FILE_LOST, LOSS_BURNT},
    {OBSTACLE(malware) "at = 512, 400", FIREWALL, CLOUDVANA_FILE_LOST, LOSS_STOLEN},
    {OBSTACLE(dark_cloud) "at = 512, 300", WATERPROOF, CLOUDVANA_FILE_LOST, LOSS_SHOCKED},
    {OBSTACLE(water_pipe) "at = 300, 400\noffset = 1", WATERPROOF, CLOUDVANA_FILE_LOST,
     LOSS_WASHED},
    {OBSTACLE(water_pipe) "at = 512, 400", NO_SHIELD, CLOUDVANA_BOUNCED},
    {OBSTACLE(magnet) "at = 512, 400", DEEPFREEZE, CLOUDVANA_FROZEN},
    {OBSTACLE(failing_hard_drive) "at = 512, 400", DEEPFREEZE, CLOUDVANA_SWALLOWED},
    {OBSTACLE(compressor) "at = 512, 400", NO_SHIELD, CLOUDVANA_COMPRESSED, .gain = 1},
    {OBSTACLE(splitter) "at = 512, 280", NO_SHIELD, CLOUDVANA_SPLIT, .gain = 2},
    {OBSTACLE(wall) "at = 512, 400", NO_SHIELD, CLOUDVANA_BOUNCED},
};

static void meet(TestSim *sim, const Meeting *meeting, int shield)
{
    Cloudvana *game = sim->state;
    sim_restart(sim, 1);
    sim_press(sim, CLOUDVANA_CONFIRM);
    game->uploaded_gb = 10;
    if (shield != NO_SHIELD)
        sim_press(sim, CLOUDVANA_SHIELD1 + shield);
    range_shoot(sim);
    if (shield != NO_SHIELD && shield == meeting->stopped_by) {
        range_settle(sim);
        assert_int_equal(sim->seen[meeting->event], 0);
        assert_int_equal(sim->seen[CLOUDVANA_SHIELDED], 1);
        assert_near(game->uploaded_gb, 12, 0);
        return;
    }
    range_await(sim, meeting->event);
    if (meeting->event == CLOUDVANA_FILE_LOST)
        assert_int_equal(sim->events.items[0].kind, meeting->loss);
    /* Where a swallowed file goes next is up to chance. */
    if (meeting->event != CLOUDVANA_SWALLOWED)
        range_settle(sim);
    assert_int_equal(sim->seen[CLOUDVANA_SHIELDED], 0);
    assert_near(game->uploaded_gb, 10 + meeting->gain, 0);
}

TEST(every_obstacle_meets_every_shield_and_none)
{
    mq_arena arena = {0};
    for (int i = 0; i < MQ_COUNT(meetings); i++) {
        TestSim *sim = range_open(mq_format(&arena, RANGE "%s", meetings[i].obstacle));
        for (int shield = NO_SHIELD; shield < MAX_SHIELDS; shield++)
            meet(sim, &meetings[i], shield);
        sim_end(sim);
    }
    mq_arena_free(&arena);
}

TEST(the_table_has_every_kind_of_obstacle)
{
    TestSim *sim = range_open(RANGE);
    const ObstacleKinds *catalogue = sim->content->catalogues[CATALOGUE_OBSTACLES];
    MQ_EACH (const ObstacleKind, kind, catalogue->kinds) {
        /* Those after the wall do no harm, and have their tests with the climb's. */
        bool met = kind->behaviour == BEHAVIOUR_SHOCK || kind->behaviour == BEHAVIOUR_WATER ||
                   kind->behaviour > BEHAVIOUR_BOUNCE;
        for (int i = 0; i < MQ_COUNT(meetings); i++)
            met |= strstr(meetings[i].obstacle, mq_format(&sim->arena, "= %s\n", kind->id)) != NULL;
        assert_true(met);
    }
    sim_end(sim);
}

TEST(a_shield_is_spent_at_launch_and_not_before)
{
    TestSim *sim = range_open(RANGE);
    Cloudvana *game = sim->state;
    sim_press(sim, CLOUDVANA_SHIELD1 + FIREWALL);
    assert_int_equal(game->launcher.shield, FIREWALL);
    sim_press(sim, CLOUDVANA_SHIELD1 + FIREWALL);
    assert_int_equal(game->launcher.shield, NO_SHIELD);
    sim_press(sim, CLOUDVANA_SHIELD1 + ANTIVIRUS);
    sim_press(sim, CLOUDVANA_SHIELD1 + DEEPFREEZE);
    assert_int_equal(game->shields[DEEPFREEZE], 2);
    assert_int_equal(range_shoot(sim)->shield, DEEPFREEZE);
    assert_int_equal(game->launcher.shield, NO_SHIELD);
    assert_contains(
        sim_json(sim),
        "\"shields\":{\"antivirus\":2,\"firewall\":2,\"waterproof\":2,\"deepfreeze\":1}");
    sim_end(sim);
}

TEST(only_the_levels_own_supply_can_be_chosen)
{
    TestSim *sim = range_open(LEVEL "shields = (firewall, 1)\n" CLOUD_ABOVE);
    sim_press(sim, CLOUDVANA_SHIELD1 + ANTIVIRUS);
    sim_press(sim, CLOUDVANA_SHIELD1 + FIREWALL);
    assert_int_equal(range_shoot(sim)->shield, FIREWALL);
    range_settle(sim);
    sim_press(sim, CLOUDVANA_SHIELD1 + FIREWALL);
    assert_int_equal(range_shoot(sim)->shield, NO_SHIELD);
    assert_int_equal(sim->seen[CLOUDVANA_REFUSED], 2);
    sim_end(sim);
}

TEST(a_shielded_file_is_neither_chased_nor_bent)
{
    TestSim *sim =
        range_open(RANGE OBSTACLE(virus2) "at = 600, 520\n" OBSTACLE(magnet) "at = 420, 300");
    Cloudvana *game = sim->state;
    sim_press(sim, CLOUDVANA_SHIELD1 + ANTIVIRUS);
    range_shoot(sim);
    sim_wait(sim, 15);
    assert_near(game->obstacles.items[0].at.x, 600, 0);
    range_settle(sim);
    sim_press(sim, CLOUDVANA_SHIELD1 + DEEPFREEZE);
    const File *file = range_shoot(sim);
    sim_wait(sim, 38);
    assert_near(file->at.x, 512, 0);
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_obstacle_meets_every_shield_and_none),
              cmocka_unit_test(the_table_has_every_kind_of_obstacle),
              cmocka_unit_test(a_shield_is_spent_at_launch_and_not_before),
              cmocka_unit_test(only_the_levels_own_supply_can_be_chosen),
              cmocka_unit_test(a_shielded_file_is_neither_chased_nor_bent));
}
