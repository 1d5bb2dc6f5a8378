#include "support/test.h"

#include "../../../engine/present/assets/bands.h"
#include "baker.h"

#include "marquee/present/atlas.h"
#include "marquee/sim/random.h"

/* Noise in a part of the picture, and nothing around it. */
static mq_image random_picture(mq_arena *arena, mq_random *random)
{
    mq_image image = {mq_random_int(random, 1, 90)};
    image.height = mq_random_int(random, 1, 90);
    image.pixels = MQ_NEW_ARRAY(arena, uint8_t, image.width * image.height * 4);
    int left = mq_random_int(random, 0, image.width);
    int bottom = mq_random_int(random, 0, image.height);
    for (int y = 0; y < bottom; y++) {
        for (int i = left * 4; i < image.width * 4; i++)
            image.pixels[y * image.width * 4 + i] = (uint8_t)mq_random_int(random, 1, 255);
    }
    return image;
}

static void assert_frame_holds(mq_image sheet, mq_atlas_frame frame, mq_image picture)
{
    assert_int_equal(frame.width, picture.width);
    assert_int_equal(frame.height, picture.height);
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            int across = x - frame.kept.x;
            int down = y - frame.kept.y;
            uint32_t pixel = mq_image_at(picture, x, y);
            if (across >= 0 && down >= 0 && across < frame.kept.w && down < frame.kept.h)
                require(mq_image_at(sheet, frame.region.x + across, frame.region.y + down) ==
                        pixel);
            else
                require((pixel & 0xFFU) == 0);
        }
    }
}

TEST(every_picture_reads_back_from_its_atlas)
{
    for (int count = 1; count <= 64; count *= 4) {
        mq_arena arena = {0};
        mq_errors errors = {.arena = &arena};
        mq_random random = {(uint64_t)count};
        Picture *pictures = MQ_NEW_ARRAY(&arena, Picture, count);
        for (int i = 0; i < count; i++)
            pictures[i] =
                (Picture){mq_format(&arena, "p%d.png", i), random_picture(&arena, &random)};
        Atlas baked;
        require(
            bake_atlas(&arena, (AtlasRequest){"a.png", "1.5", pictures, count}, &baked, &errors));

        mq_atlas atlas;
        require(mq_atlas_read(&arena, (mq_file){"a.json", baked.json}, &atlas, &errors));
        assert_near(atlas.scale, 1.5, 0);
        require(atlas.frames.count == count);
        for (int i = 0; i < count; i++) {
            assert_string_equal(atlas.frames.items[i].name, mq_format(&arena, "p%d", i));
            assert_frame_holds(baked.image, atlas.frames.items[i], pictures[i].image);
        }
        mq_arena_free(&arena);
    }
}

/* Returns the largest difference that a channel shows on the screen, in levels of 255. Its
 * bands must be the same as the whole. */
static double damage_from_png(mq_arena *arena, mq_image image, bool *indexed)
{
    enum { COLOR_TYPE_AT = 25, COLOR_TYPE_PALETTE = 3 };
    mq_errors errors = {.arena = arena};
    mq_file png = {"a.png", compress_png(arena, image)};
    *indexed = png.bytes.data[COLOR_TYPE_AT] == COLOR_TYPE_PALETTE;
    mq_image back;
    require(mq_image_decode(arena, png, &back, &errors));
    for (int top = 0; top < image.height; top += MQ_BAND_ROWS) {
        mq_image band;
        require(mq_band_decode(arena, png, top / MQ_BAND_ROWS, &band, &errors));
        assert_int_equal(band.height, MQ_MIN(image.height - top, MQ_BAND_ROWS));
        assert_memory_equal(band.pixels, back.pixels + top * back.width * 4,
                            (size_t)(band.width * band.height * 4));
    }
    double worst = 0;
    for (int i = 0; i < image.width * image.height * 4; i++) {
        int alpha = image.pixels[i | 3];
        require(alpha % 255 != 0 || back.pixels[i | 3] == alpha);
        worst =
            fmax(worst, abs(back.pixels[i] - image.pixels[i]) * (i % 4 == 3 ? 1 : alpha / 255.0));
    }
    return worst;
}

TEST(png_has_a_palette_only_where_that_looks_the_same)
{
    enum { SIDE = 70, BYTES = SIDE * SIDE * 4 };
    mq_arena arena = {0};
    mq_random random = {1};
    mq_image image = {SIDE, SIDE, mq_arena_alloc(&arena, BYTES)};
    bool indexed = false;
    for (int i = 0; i < BYTES; i++)
        image.pixels[i] = (uint8_t)mq_random_bits(&random);
    assert_near(damage_from_png(&arena, image, &indexed), 0, 1);
    assert_false(indexed);

    /* Three levels in each of four channels make 81 colours. */
    for (int i = 0; i < BYTES; i++)
        image.pixels[i] = (uint8_t[]){0, 100, 255}[image.pixels[i] % 3];
    assert_near(damage_from_png(&arena, image, &indexed), 0, 0);
    assert_true(indexed);

    /* A gradient with the rounding noise of several layers. */
    for (int i = 0; i < BYTES; i++)
        image.pixels[i] =
            (uint8_t)(i % 4 == 3 ? 255 : i / 4 % SIDE * 2 + mq_random_int(&random, 0, 1));
    assert_near(damage_from_png(&arena, image, &indexed), 0, 2);
    assert_true(indexed);
    mq_arena_free(&arena);
}

TEST(sprite_wider_than_an_atlas_is_refused)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    enum { WIDTH = 2048 };
    mq_image wide = {WIDTH, 1, memset(mq_arena_alloc_raw(&arena, WIDTH * 4), 0xFF, WIDTH * 4)};
    Picture pictures[] = {{"a", wide}, {"b", wide}};
    Atlas baked;
    assert_false(bake_atlas(&arena, (AtlasRequest){"a.png", "2", pictures, 2}, &baked, &errors));
    assert_contains(mq_errors_text(&arena, &errors), "do not fit in 2048 x 4096");
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_picture_reads_back_from_its_atlas),
              cmocka_unit_test(png_has_a_palette_only_where_that_looks_the_same),
              cmocka_unit_test(sprite_wider_than_an_atlas_is_refused));
}
