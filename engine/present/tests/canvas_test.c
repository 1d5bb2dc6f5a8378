#include "easel.h"

#include "../assets/shrink.h"

#include "../drawing.h"
#include "marquee/present/text.h"
#include "marquee/sim/random.h"
#include "marquee/sim/trig.h"

TEST(view_fits_and_centres_and_maps_both_ways)
{
    Easel *easel = easel_open();
    mq_canvas *canvas = easel->canvas;
    mq_canvas_push_view(canvas, (mq_rect){100, 0, 400, 200}, EASEL);
    mq_draw_box(canvas, (mq_rect){100, 0, 400, 200}, 0, (mq_paint){RED});
    assert_near(mq_canvas_pixels_per_unit(canvas), 0.5, 1e-12);
    assert_rect_near(mq_canvas_visible(canvas), 100, -100, 400, 400, 1e-9);
    mq_canvas_push_transform(canvas, (mq_transform){{10, 0}, {100, 0}, 2, 90});
    mq_vec pixel = mq_canvas_to_pixels(canvas, (mq_vec){130, 0});
    assert_near(pixel.x, 5, 1e-9);
    assert_near(pixel.y, 80, 1e-9);
    assert_near(mq_canvas_to_units(canvas, pixel).x, 130, 1e-9);
    mq_canvas_pop(canvas);
    mq_canvas_pop(canvas);
    easel_look(easel);
    assert_rect_near(easel_extent(easel), 0, 50, 200, 100, 0);
    easel_close(easel);
}

TEST(headings_are_true_at_every_angle)
{
    for (int step = -3000; step <= 3000; step++) {
        double degrees = step * (step % 2 ? 0.37 : 1234567.1);
        assert_near(mq_heading(degrees).x, mq_cos(degrees), 1e-6);
        assert_near(mq_heading(degrees).y, mq_sin(degrees), 1e-6);
    }
}

TEST(clips_and_opacities_nest)
{
    Easel *easel = easel_open();
    mq_canvas *canvas = easel->canvas;
    mq_canvas_push_clip(canvas, (mq_rect){20, 20, 100, 100});
    mq_canvas_push_clip(canvas, (mq_rect){150, 150, 10, 10});
    mq_draw_box(canvas, EASEL, 0, (mq_paint){RED});
    mq_draw_text(canvas, MIDDLE, (mq_text_style){0}, "hidden");
    mq_canvas_pop(canvas);
    mq_canvas_push_clip(canvas, (mq_rect){70, 0, 100, 60});
    mq_canvas_push_opacity(canvas, 0.5);
    mq_canvas_push_opacity(canvas, 0.5);
    mq_draw_box(canvas, EASEL, 0, (mq_paint){RED});
    for (int i = 0; i < 4; i++)
        mq_canvas_pop(canvas);
    easel_look(easel);
    assert_rect_near(easel_extent(easel), 70, 20, 50, 40, 0);
    assert_near(easel_area(easel), 50 * 40 / 4.0, 10);
    easel_close(easel);
}

TEST(shapes_cover_their_exact_areas)
{
    Easel *easel = easel_open();
    mq_canvas *canvas = easel->canvas;
    mq_paint fill = {RED};
    mq_paint pen = {RED, .stroke = 6};
#define assert_covers(drawing, area) \
    assert_near(((drawing), easel_look(easel), easel_area(easel) / (area)), 1, 0.02)
    mq_rect box = {50, 60, 100, 80};
    assert_covers(mq_draw_box(canvas, box, 20, fill), 8000 - (4 - MQ_PI) * 400);
    assert_covers(mq_draw_box(canvas, box, 0, pen), 360 * 6);
    assert_covers(mq_draw_box(canvas, box, 20, (mq_paint){RED, .blur = 20}),
                  8000 - (4 - MQ_PI) * 400);
    assert_covers(mq_draw_disc(canvas, MIDDLE, 50, fill), MQ_PI * 2500);
    assert_covers(mq_draw_disc(canvas, MIDDLE, 7, fill), MQ_PI * 49);
    assert_covers(mq_draw_disc(canvas, MIDDLE, 50, pen), 100 * MQ_PI * 6);
    assert_covers(mq_draw_ellipse(canvas, MIDDLE, (mq_vec){80, 30}, fill), MQ_PI * 2400);
    assert_covers(mq_draw_arc(canvas, MIDDLE, 60, 30, -270, fill), MQ_PI * 2700);
    assert_covers(mq_draw_arc(canvas, MIDDLE, 60, 0, 90, pen), MQ_PI * (30 * 6 + 9));
    mq_vec from = {20, 30};
    mq_vec to = {140, 120};
    assert_covers(mq_draw_line(canvas, from, to, pen), 150 * 6 + MQ_PI * 9);
    assert_covers(mq_draw_line(canvas, from, to, (mq_paint){RED, .stroke = 0.5}), 75);
    for (int quarters = 4; quarters <= 72; quarters++)
        assert_covers(mq_draw_disc(canvas, MIDDLE, 50, (mq_paint){RED, .stroke = quarters / 4.0}),
                      25 * MQ_PI * quarters);
    pen.dash = 15;
    assert_covers(mq_draw_line(canvas, from, to, pen), 5 * (15 * 6 + MQ_PI * 9));
    mq_vec letter_u[] = {{20, 20},  {20, 180},  {180, 180}, {180, 20},
                         {140, 20}, {140, 140}, {60, 140},  {60, 20}};
    assert_covers(mq_draw_polygon(canvas, letter_u, 8, (mq_paint){0xFF000080}), 16000 / 2.0);
#undef assert_covers
    easel_close(easel);
}

TEST(arcs_run_clockwise_from_the_right)
{
    Easel *easel = easel_open();
    mq_draw_arc(easel->canvas, MIDDLE, 50, 0, 90, (mq_paint){RED});
    easel_look(easel);
    assert_rect_near(easel_extent(easel), 100, 100, 50, 50, 1);
    easel_close(easel);
}

TEST(gradients_run_between_their_colours)
{
    Easel *easel = easel_open();
    mq_draw_gradient(easel->canvas, EASEL, (mq_stop[]){{0.25, RED}, {0.75, MQ_BLACK}}, 2);
    easel_look(easel);
    assert_int_equal(easel_pixel(easel, 0, 40), RED);
    assert_near(easel_pixel(easel, 0, 100) >> 24, 126, 2);
    mq_draw_box(easel->canvas, EASEL, 8, (mq_paint){MQ_BLACK, RED, .across = true});
    easel_look(easel);
    assert_near(easel_pixel(easel, 150, 30) >> 24, 192, 2);
    mq_draw_vignette(easel->canvas, EASEL, 40, RED);
    easel_look(easel);
    assert_near(easel_pixel(easel, 199, 100) >> 24, 250, 5);
    assert_int_equal(easel_pixel(easel, 159, 100), MQ_BLACK);
    easel_close(easel);
}

static void draw_one(Easel *easel, mq_random *random, const double *values)
{
    mq_canvas *canvas = easel->canvas;
    mq_vec at = {values[0], values[1]};
    double size = values[2];
    mq_rect box = {at.x, at.y, size, values[3]};
    mq_paint paint = {(uint32_t)mq_random_bits(random)};
    paint.additive = mq_random_chance(random, 30);
    paint.stroke = mq_random_chance(random, 50) ? values[3] / 4 : 0;
    paint.dash = mq_random_chance(random, 20) ? values[4] : 0;
    paint.blur = mq_random_chance(random, 20) ? values[4] : 0;
    mq_sprite_style style = {values[4], .size = {size}, .additive = paint.additive};
    const mq_sprite *sprite =
        mq_assets_sprite(easel->assets, mq_random_chance(random, 50) ? "quarters" : "ground");
    mq_vec points[] = {at, {size, at.y}, {at.x, values[3]}, {values[4], size}};
    switch (mq_random_int(random, 0, 9)) {
    case 0:
        mq_draw_box(canvas, box, values[4], paint);
        break;
    case 1:
        mq_draw_arc(canvas, at, size, values[3], values[4] * 20, paint);
        break;
    case 2:
        mq_draw_polygon(canvas, points, MQ_COUNT(points), paint);
        break;
    case 3:
        mq_draw_polyline(canvas, points, MQ_COUNT(points), paint);
        break;
    case 4:
        mq_draw_text(canvas, at, (mq_text_style){.size = size, .outline = paint.stroke}, "Ag");
        break;
    case 5:
        mq_draw_tiled(canvas, sprite, box, points[3], style);
        break;
    case 6:
        mq_canvas_push_clip(canvas, box);
        mq_draw_nine_slice(canvas, sprite, mq_rect_grow(box, 9), points[3], style);
        mq_canvas_pop(canvas);
        break;
    case 7:
        mq_draw_sprites(canvas, sprite, (mq_pose[]){{at, values[3]}, {points[3], size}}, 2, style);
        break;
    default:
        mq_draw_sprite(canvas, sprite, at, style);
    }
}

/* The canvas's frame so far, with a draw call for each run, as it would be with no regrouping. */
static mq_image picture_as_drawn(Easel *easel)
{
    const mq_mesh *mesh = &easel->canvas->mesh;
    mq_batch *batches = MQ_NEW_ARRAY(&easel->arena, mq_batch, mesh->run_count);
    for (int i = 0; i < mesh->run_count; i++) {
        mq_run run = mesh->runs[i];
        int end = i + 1 < mesh->run_count ? mesh->runs[i + 1].first_index : mesh->index_count;
        batches[i] = (mq_batch){run.material.texture,
                                (mq_blend)run.material.blend,
                                true,
                                mesh->clips[run.material.clip],
                                run.first_index,
                                end - run.first_index};
    }
    mq_draw_list list = {MQ_BLACK,          mesh->vertices, mesh->vertex_count, mesh->indices,
                         mesh->index_count, batches,        mesh->run_count};
    mq_image image = {EASEL_SIDE, EASEL_SIDE,
                      mq_arena_alloc(&easel->arena, EASEL_SIDE * EASEL_SIDE * 4)};
    const mq_platform *platform = mq_headless_platform(easel->headless);
    platform->present(platform->self, &list, image.pixels);
    return image;
}

TEST(regrouping_changes_no_pixel)
{
    Easel *easel = easel_open();
    for (uint64_t seed = 0; seed < 20; seed++) {
        mq_random random = {seed};
        for (int i = 0; i < 80; i++) {
            double values[5];
            for (int v = 0; v < MQ_COUNT(values); v++)
                values[v] =
                    v < 2 ? mq_random_real(&random, -20, 220) : mq_random_real(&random, 4, 30);
            draw_one(easel, &random, values);
        }
        int runs = easel->canvas->mesh.run_count;
        mq_image expected = picture_as_drawn(easel);
        easel_look(easel);
        assert_true(mq_canvas_last_frame(easel->canvas).draw_calls < runs);
        assert_memory_equal(easel->picture.pixels, expected.pixels, EASEL_SIDE * EASEL_SIDE * 4);
    }
    easel_close(easel);
}

TEST(things_apart_share_draw_calls)
{
    Easel *easel = easel_open();
    for (int i = 0; i < 25; i++) {
        mq_vec at = {20 + i % 5 * 40, 20 + (i - i % 5) * 8};
        mq_draw_glow(easel->canvas, at, 14, RED);
        mq_draw_sprite(easel->canvas, mq_assets_sprite(easel->assets, "blink_0"), at,
                       (mq_sprite_style){0});
        mq_draw_text(easel->canvas, at, (mq_text_style){.size = 10}, "7");
    }
    easel_look(easel);
    assert_int_equal(mq_canvas_last_frame(easel->canvas).draw_calls, 3);
    easel_close(easel);
}

TEST(wild_numbers_leave_a_valid_frame)
{
    static const double wild[] = {0, -1, 1e-300, 0.3, 50, 120, 1e5, -1e18, 1e300, HUGE_VAL, NAN};
    Easel *easel = easel_open();
    mq_random random = {1};
    int drawn = 0;
    for (int frame = 0; frame < 100; frame++) {
        for (int i = 0; i < 40; i++) {
            double values[7];
            for (int v = 0; v < MQ_COUNT(values); v++)
                values[v] = wild[mq_random_int(&random, 0, MQ_COUNT(wild) - 1)];
            mq_transform transform = {.scale = values[5], .angle = values[6]};
            mq_canvas_push_transform(easel->canvas, i % 4 ? (mq_transform){0} : transform);
            draw_one(easel, &random, values);
            mq_canvas_pop(easel->canvas);
        }
        mq_canvas_present(easel->canvas);
        mq_draw_list list = mq_headless_inspect(easel->headless)->drawn;
        drawn += list.index_count > 0;
        for (int i = 0; i < list.index_count; i++) {
            require(list.indices[i] < (uint32_t)list.vertex_count);
            mq_vertex vertex = list.vertices[list.indices[i]];
            require(isfinite(vertex.x) && isfinite(vertex.y));
            require(vertex.u >= 0 && vertex.u <= 1 && vertex.v >= 0 && vertex.v <= 1);
        }
        mq_canvas_begin(easel->canvas, EASEL_SIDE, EASEL_SIDE, MQ_BLACK);
    }
    assert_true(drawn > 90);
    easel_close(easel);
}

TEST(overfull_frame_drops_the_rest)
{
    Easel *easel = easel_open();
    for (int i = 0; i < MQ_MESH_VERTICES / 4 + 10; i++)
        mq_draw_disc(easel->canvas, MIDDLE, 1, (mq_paint){RED});
    mq_draw_disc(easel->canvas, MIDDLE, 50, (mq_paint){RED});
    mq_canvas_present(easel->canvas);
    assert_int_equal(mq_canvas_last_frame(easel->canvas).triangles, MQ_MESH_VERTICES / 2);
    easel_close(easel);
}

TEST(a_capture_is_halved_and_survives_png)
{
    Easel *easel = easel_open();
    mq_headless_resize(easel->headless, 62, 40);
    mq_canvas_begin(easel->canvas, 62, 40, BLUE);
    mq_draw_box(easel->canvas, (mq_rect){0, 0, 31, 40}, 0, (mq_paint){RED});
    mq_image shot = mq_canvas_capture(easel->canvas, &easel->arena);
    mq_image_halve(&shot);
    mq_file png = {"shot.png", mq_image_encode(&easel->arena, shot)};
    require(mq_image_decode(&easel->arena, png, &shot, &easel->errors));
    assert_int_equal(shot.width, 31);
    assert_int_equal(mq_image_at(shot, 14, 19), RED);
    assert_int_equal(mq_image_at(shot, 15, 19), 0x800080FF);
    assert_int_equal(mq_image_at(shot, 16, 19), BLUE);
    easel_close(easel);
}

/* Red rises by 4 a pixel across, and green down; each new pixel has the value at its centre. */
TEST(shrinking_takes_the_mean_of_what_each_pixel_covers)
{
    static const int sizes[][2] = {{1, 1}, {2, 3}, {7, 5}, {60, 32}, {515, 6}};
    static const int means[] = {1, 6, 11};
    mq_arena arena = {0};
    for (int s = 0; s < MQ_COUNT(sizes); s++) {
        int width = sizes[s][0], height = sizes[s][1];
        mq_image image = {width, height, MQ_NEW_ARRAY(&arena, uint8_t, width * height * 4)};
        for (int i = 0; i < width * height; i++)
            memcpy(image.pixels + 4 * i,
                   (uint8_t[]){(uint8_t)(i % width * 4), (uint8_t)(i / width * 4), 77, 255}, 4);
        mq_image_shrink(&image);
        assert_int_equal(image.width, (int)ceil(width * 0.75));
        assert_int_equal(image.height, (int)ceil(height * 0.75));
        for (int i = 0; i < image.width * image.height; i++) {
            int x = i % image.width, y = i / image.width;
            uint32_t red = (uint32_t)MQ_MIN(x / 3 * 16 + means[x % 3], (width - 1) * 4) % 256;
            uint32_t green = (uint32_t)MQ_MIN(y / 3 * 16 + means[y % 3], (height - 1) * 4);
            assert_int_equal(mq_image_at(image, x, y), red << 24 | green << 16 | 0x4DFF);
        }
    }
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(view_fits_and_centres_and_maps_both_ways),
              cmocka_unit_test(headings_are_true_at_every_angle),
              cmocka_unit_test(clips_and_opacities_nest),
              cmocka_unit_test(shapes_cover_their_exact_areas),
              cmocka_unit_test(arcs_run_clockwise_from_the_right),
              cmocka_unit_test(gradients_run_between_their_colours),
              cmocka_unit_test(regrouping_changes_no_pixel),
              cmocka_unit_test(things_apart_share_draw_calls),
              cmocka_unit_test(wild_numbers_leave_a_valid_frame),
              cmocka_unit_test(overfull_frame_drops_the_rest),
              cmocka_unit_test(shrinking_takes_the_mean_of_what_each_pixel_covers),
              cmocka_unit_test(a_capture_is_halved_and_survives_png));
}
