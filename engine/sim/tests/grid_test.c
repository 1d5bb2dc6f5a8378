#include "marquee/sim/grid.h"
#include "marquee/sim/random.h"
#include "marquee/sim/shapes.h"
#include "support/test.h"

enum { MOST = 300, TRIALS = 60 };

static bool overlap(mq_disc a, mq_disc b)
{
    return mq_circles_overlap(a.centre, a.radius, b.centre, b.radius);
}

/* Some of them land outside the field. */
static mq_disc random_disc(mq_random *random, double largest)
{
    mq_disc disc;
    disc.centre.x = mq_random_real(random, -40, MQ_FIELD_WIDTH + 40);
    disc.centre.y = mq_random_real(random, -40, MQ_FIELD_HEIGHT + 40);
    disc.radius = mq_random_real(random, largest / 3, largest);
    return disc;
}

static int scatter(mq_random *random, mq_disc *discs)
{
    int count = mq_random_int(random, 0, MOST);
    double largest = mq_random_real(random, 1, 40);
    for (int i = 0; i < count; i++)
        discs[i] = random_disc(random, largest);
    return count;
}

static void check_pairs(mq_rect area, const mq_disc *discs, int count)
{
    mq_arena arena = {0};
    mq_pairs pairs = mq_grid_pairs(mq_grid_build(&arena, area, discs, count), &arena);
    int *times = MQ_NEW_ARRAY(&arena, int, MOST *MOST);
    MQ_EACH (const mq_pair, pair, pairs)
        times[MQ_MIN(pair->a, pair->b) * MOST + MQ_MAX(pair->a, pair->b)]++;
    for (int a = 0; a < count; a++)
        for (int b = a; b < count; b++)
            require(times[a * MOST + b] == (a != b && overlap(discs[a], discs[b])));
    mq_arena_free(&arena);
}

TEST(pairs_are_those_that_comparing_all_finds)
{
    mq_random random = {1};
    mq_disc discs[MOST];
    for (int sim = 0; sim < TRIALS; sim++)
        check_pairs(MQ_FIELD, discs, scatter(&random, discs));
}

TEST(an_area_of_any_shape_finds_the_same_pairs)
{
    const mq_rect areas[] = {{0, 0, 0, 0}, {0, 0, 1e6, 1}, {0, 0, 1, 1e6}, {-900, -900, 50, 50}};
    mq_random random = {2};
    mq_disc discs[MQ_GRID_REACH];
    for (int i = 0; i < MQ_COUNT(discs); i++)
        discs[i] = random_disc(&random, 150);
    for (int i = 0; i < MQ_COUNT(areas); i++)
        check_pairs(areas[i], discs, MQ_COUNT(discs));
}

TEST(discs_that_only_touch_are_no_pair)
{
    mq_arena arena = {0};
    const mq_disc discs[] = {{{100, 100}, 10}, {{120, 100}, 10}, {{139, 100}, 10}};
    mq_pairs pairs = mq_grid_pairs(mq_grid_build(&arena, MQ_FIELD, discs, 3), &arena);
    require(pairs.count == 1);
    assert_int_equal(pairs.items[0].a + pairs.items[0].b, 1 + 2);
    mq_arena_free(&arena);
}

TEST(a_probe_of_any_size_finds_what_it_overlaps)
{
    mq_arena arena = {0};
    mq_random random = {3};
    mq_disc discs[MOST];
    for (int sim = 0; sim < TRIALS * 4; sim++) {
        int count = scatter(&random, discs);
        const mq_grid *grid = mq_grid_build(&arena, MQ_FIELD, discs, count);
        mq_disc probe = random_disc(&random, sim % 2 ? 20 : 600);
        int found[MOST];
        int times[MOST] = {0};
        int found_count = mq_grid_find(grid, probe, found, MOST);
        for (int i = 0; i < found_count; i++)
            times[found[i]]++;
        for (int i = 0; i < count; i++)
            require(times[i] == overlap(probe, discs[i]));
        mq_arena_clear(&arena);
    }
    mq_arena_free(&arena);
}

TEST(a_heap_on_one_spot_gives_a_bounded_answer)
{
    enum { HEAP = 5000 };
    mq_arena arena = {0};
    mq_disc *discs = MQ_NEW_ARRAY(&arena, mq_disc, HEAP + 2);
    for (int i = 0; i < HEAP + 2; i++)
        discs[i] = (mq_disc){{i < HEAP ? 100 : 700, i < HEAP ? 100 : 700}, 5};
    const mq_grid *grid = mq_grid_build(&arena, MQ_FIELD, discs, HEAP + 2);

    mq_pairs pairs = mq_grid_pairs(grid, &arena);
    assert_in_range(pairs.count, HEAP, HEAP * MQ_GRID_REACH);
    /* The two that are far from the heap still meet. */
    assert_int_equal(pairs.items[pairs.count - 1].a, HEAP);
    int found[4];
    assert_int_equal(mq_grid_find(grid, discs[0], found, MQ_COUNT(found)), MQ_COUNT(found));
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(pairs_are_those_that_comparing_all_finds),
              cmocka_unit_test(an_area_of_any_shape_finds_the_same_pairs),
              cmocka_unit_test(discs_that_only_touch_are_no_pair),
              cmocka_unit_test(a_probe_of_any_size_finds_what_it_overlaps),
              cmocka_unit_test(a_heap_on_one_spot_gives_a_bounded_answer));
}
