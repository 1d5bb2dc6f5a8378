#include "marquee/content/load.h"
#include "marquee/sim/path.h"
#include "support/test.h"

#define PATH(points) (&(mq_path){points, MQ_COUNT(points)})

static void assert_at(const mq_path *path, double seconds, double x, double y)
{
    assert_near(mq_path_at(path, seconds).x, x, 1e-6);
    assert_near(mq_path_at(path, seconds).y, y, 1e-6);
}

TEST(each_point_is_approached_at_its_own_speed)
{
    mq_waypoint triangle[] = {{{0, 0}, 250}, {{300, 0}, 100}, {{300, 400}, 50}};
    assert_at(PATH(triangle), 0, 0, 0);
    assert_at(PATH(triangle), 1.5, 150, 0);
    assert_at(PATH(triangle), 3, 300, 0);
    assert_at(PATH(triangle), 11, 300, 400);
    assert_at(PATH(triangle), 12, 150, 200);
    assert_near(mq_path_lap_seconds(PATH(triangle)), 13, 1e-12);
}

TEST(a_closed_path_adds_no_leg_and_never_drifts)
{
    mq_waypoint shuttle[] = {{{300, 400}, 0}, {{700, 400}, 80}, {{300, 400}, 80}};
    assert_near(mq_path_lap_seconds(PATH(shuttle)), 10, 1e-12);
    assert_at(PATH(shuttle), 86400 + 5, 700, 400);
    assert_at(PATH(shuttle), -1, 380, 400);
}

TEST(a_path_that_goes_nowhere_stays_put)
{
    mq_waypoint one[] = {{{5, 6}, 10}};
    mq_waypoint twice[] = {{{5, 6}, 10}, {{5, 6}, 0}};
    assert_at(PATH(one), 7, 5, 6);
    assert_at(PATH(twice), 7, 5, 6);
}

typedef struct Mover {
    mq_path path;
} Mover;

static void check_mover(void *bound, const void *context, mq_checker *checker)
{
    (void)context;
    mq_path_check(&((Mover *)bound)->path, checker);
}

TEST(a_point_without_speed_is_an_error_at_its_line)
{
    static const mq_key keys[] = {{"path", MQ_KEY_PATH(Mover, path)}, {0}};
    static const mq_section sections[] = {{"mover", keys}, {0}};
    static const mq_schema schema = {sections, sizeof(Mover), .check = check_mover};
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_file file = {"mover.pinfo", MQ_STR("[mover]\npath: (0, 0, 5),\n(9, 0, 0)\n")};
    assert_null(mq_pinfo_load(&arena, file, &schema, (mq_load_options){0}, &errors));
    require(errors.count == 1);
    assert_int_equal(errors.items[0].place.line, 3);
    assert_contains(errors.items[0].message, "point 2 of the path is never reached");
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(each_point_is_approached_at_its_own_speed),
              cmocka_unit_test(a_closed_path_adds_no_leg_and_never_drifts),
              cmocka_unit_test(a_path_that_goes_nowhere_stays_put),
              cmocka_unit_test(a_point_without_speed_is_an_error_at_its_line));
}
