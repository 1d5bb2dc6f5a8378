/* The example, whose view has only `draw`, against pictures that the first release took of it. */
#include "marquee/present/canvas.h"
#include "marquee/sim/shapes.h"

#include "support/sim.h"

#include <unistd.h>

enum { LEAST_DIFFERENCE = 16, MOST_ODD_PIXELS = 24 };

/* Where the score is, in the field. Its letters are those of whichever font the build found. */
static const mq_rect score = {384, 24, 256, 80};

static mq_image read_picture(mq_arena *arena, const char *path)
{
    mq_errors errors = {.arena = arena};
    mq_image image;
    require(mq_image_decode(arena, (mq_file){path, sim_read(arena, path)}, &image, &errors));
    return image;
}

static mq_image take_picture(mq_arena *arena, const char *size)
{
    char path[] = "/tmp/marquee-test-XXXXXX";
    require(close(mkstemp(path)) == 0);
    assert_int_equal(
        system(mq_format(arena,
                         "printf '1 left\\n100\\n' | \"%s\" sim rally --seed 1 --input - "
                         "--screenshot %s --size %s >/dev/null",
                         MARQUEE_EXAMPLE, path, size)),
        0);
    mq_image image = read_picture(arena, path);
    assert_int_equal(unlink(path), 0);
    return image;
}

static void compare(mq_image old, mq_image now)
{
    require(old.width == now.width && old.height == now.height);
    mq_rect field = mq_rect_fit((mq_vec){MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT},
                                (mq_rect){0, 0, old.width, old.height});
    int odd = 0, old_ink = 0, new_ink = 0;
    for (int i = 0; i < old.width * old.height; i++) {
        const uint8_t *was = old.pixels + 4 * i;
        const uint8_t *is = now.pixels + 4 * i;
        int row = i / old.width;
        mq_vec at = {i % old.width - field.x, row - field.y};
        if (mq_rect_contains(score, mq_vec_scale(at, MQ_FIELD_WIDTH / field.w))) {
            old_ink += was[0] > 128;
            new_ink += is[0] > 128;
        } else {
            odd +=
                abs(was[0] - is[0]) + abs(was[1] - is[1]) + abs(was[2] - is[2]) > LEAST_DIFFERENCE;
        }
    }
    assert_in_range(odd, 0, MOST_ODD_PIXELS);
    assert_true(old_ink > 0 && new_ink > old_ink * 2 / 3 && new_ink < old_ink * 3 / 2);
}

TEST(the_example_looks_as_it_did_in_each_shape_of_window)
{
    static const char *const sizes[] = {"512x384", "390x844", "844x390"};
    mq_arena arena = {0};
    for (int i = 0; i < MQ_COUNT(sizes); i++)
        compare(
            read_picture(&arena, mq_format(&arena, "tests/samples/version1/pictures/rally-%s.png",
                                           sizes[i])),
            take_picture(&arena, sizes[i]));
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_example_looks_as_it_did_in_each_shape_of_window));
}
