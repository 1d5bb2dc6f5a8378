#include "marquee/platform/headless.h"

#include "marquee/base/hash.h"
#include "support/test.h"

#define SIDE 16

typedef struct Screen {
    mq_arena arena;
    mq_headless *headless;
    const mq_platform *platform;
} Screen;

static void open_screen(Screen *screen)
{
    *screen = (Screen){0};
    screen->headless = mq_headless_new(&screen->arena, (mq_headless_options){SIDE, SIDE});
    screen->platform = mq_headless_platform(screen->headless);
}

/* Four triangles from `hub` to the screen's corners, two of each winding. */
static void draw_fan(Screen *screen, uint32_t clear, mq_vertex hub, mq_batch batch)
{
    static const uint32_t indices[] = {4, 0, 1, 4, 3, 1, 4, 3, 2, 4, 0, 2};
    mq_vertex vertices[5] = {hub, hub, hub, hub, hub};
    for (int i = 0; i < 4; i++) {
        vertices[i].u = i & 1 ? 1.0F : 0.0F;
        vertices[i].v = i & 2 ? 1.0F : 0.0F;
        vertices[i].x = vertices[i].u * SIDE;
        vertices[i].y = vertices[i].v * SIDE;
    }
    batch.index_count = MQ_COUNT(indices);
    mq_draw_list list = {clear, vertices, 5, indices, MQ_COUNT(indices), &batch, 1};
    screen->platform->present(screen->platform->self, &list, NULL);
}

TEST(triangles_that_share_an_edge_cover_each_pixel_once)
{
    Screen screen;
    open_screen(&screen);
    for (uint64_t seed = 0; seed < 200; seed++) {
        /* In quarters of a pixel, so that edges often run exactly through centres. */
        uint64_t random = mq_hash(MQ_STR("hub"), seed);
        mq_vertex hub = {(float)(random % 65) / 4, (float)(random / 65 % 65) / 4, .r = 10,
                         .a = 255};
        draw_fan(&screen, 0, hub, (mq_batch){.blend = MQ_BLEND_ADD});
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_int_equal(mq_headless_pixel(screen.headless, i % SIDE, i / SIDE), 0x0A0000FF);
    }
    mq_arena_free(&screen.arena);
}

TEST(alpha_mixes_adding_saturates_and_a_clip_cuts)
{
    Screen screen;
    open_screen(&screen);
    mq_vertex fifth_of_yellow = {8, 8, .r = 255, .g = 255, .a = 51};
    draw_fan(&screen, 0xFF0064FF, fifth_of_yellow, (mq_batch){.clipped = true, {-5, 2, 10, 99}});
    assert_int_equal(mq_headless_pixel(screen.headless, 4, 2), 0xFF3350FF);
    assert_int_equal(mq_headless_pixel(screen.headless, 5, 2), 0xFF0064FF);
    assert_int_equal(mq_headless_pixel(screen.headless, 4, 1), 0xFF0064FF);
    draw_fan(&screen, 0xFF0064FF, fifth_of_yellow, (mq_batch){.blend = MQ_BLEND_ADD});
    assert_int_equal(mq_headless_pixel(screen.headless, 4, 2), 0xFF3364FF);
    mq_arena_free(&screen.arena);
}

TEST(textures_are_filtered_and_clamped_and_a_reset_wipes_them)
{
    Screen screen;
    open_screen(&screen);
    const mq_platform *platform = screen.platform;
    static const uint8_t ramp[] = {0, 0, 0, 255, 160, 0, 0, 255};
    mq_texture texture = platform->create_texture(platform->self, 2, 1);
    platform->update_texture(platform->self, texture, 0, 0, (mq_pixels){ramp, 2, 1});
    mq_vertex hub = {8, 8, 0.5F, 0.5F, 255, 255, 255, 255};
    draw_fan(&screen, 0x0000FFFF, hub, (mq_batch){texture});
    /* The texels' centres are at 4 and 12, so the ramp gains 20 a pixel between them. */
    for (int x = 0; x < SIDE; x++)
        assert_int_equal(mq_headless_pixel(screen.headless, x, 3) >> 24,
                         MQ_CLAMP(10 + 20 * (x - 4), 0, 160));
    mq_headless_send(screen.headless, (mq_device_event){MQ_ON_RENDER_RESET});
    draw_fan(&screen, 0x0000FFFF, hub, (mq_batch){texture});
    assert_int_equal(mq_headless_pixel(screen.headless, 14, 3), 0x0000FFFF);
    assert_int_equal(platform->create_texture(platform->self, MQ_MAX_TEXTURE_SIDE + 1, 1), 0);
    mq_arena_free(&screen.arena);
}

TEST(corners_that_are_not_finite_draw_nothing)
{
    Screen screen;
    open_screen(&screen);
    const float wild[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < MQ_COUNT(wild); i++) {
        draw_fan(&screen, 0, (mq_vertex){wild[i], wild[i], .r = 255, .a = 255}, (mq_batch){0});
        assert_int_equal(mq_headless_pixel(screen.headless, 8, 8), 0x000000FF);
    }
    mq_arena_free(&screen.arena);
}

typedef struct Witness {
    mq_frame last;
    int stops;
} Witness;

static bool start(void *self, const mq_platform *platform)
{
    (void)self;
    return platform != NULL;
}

static mq_next watch(void *self, const mq_frame *frame)
{
    ((Witness *)self)->last = *frame;
    bool quit = frame->events.count > 0 && frame->events.items[0].type == MQ_ON_QUIT;
    return (mq_next){quit ? MQ_NEXT_DONE : MQ_NEXT_IDLE};
}

static void stop(void *self)
{
    ((Witness *)self)->stops++;
}

TEST(an_app_gets_its_events_and_time_and_is_stopped_once)
{
    Screen screen;
    open_screen(&screen);
    Witness witness = {0};
    require(mq_headless_start(screen.headless, &(mq_app){&witness, start, watch, .stop = stop}));
    mq_headless_frames(screen.headless, 59);
    mq_headless_advance(screen.headless, 12 * 3600);
    mq_headless_key(screen.headless, MQ_SCAN_LEFT_CTRL, true);
    mq_headless_press(screen.headless, MQ_SCAN_Z);
    mq_headless_type(screen.headless, "ignored while text input is off");
    mq_headless_frame(screen.headless);
    assert_near(witness.last.time, 12 * 3600 + 1, 1e-6);
    require(witness.last.events.count == 3);
    assert_int_equal(witness.last.events.items[1].letter, 'z');
    assert_int_equal(witness.last.events.items[1].modifiers, MQ_MOD_CTRL);
    mq_date date = screen.platform->date(screen.platform->self);
    assert_true(date.year == 2024 && date.month == 3 && date.day == 2 && date.hour == 0);

    mq_headless_send(screen.headless, (mq_device_event){MQ_ON_QUIT});
    assert_int_equal(mq_headless_frames(screen.headless, 5).kind, MQ_NEXT_DONE);
    mq_headless_stop(screen.headless);
    assert_int_equal(witness.stops, 1);
    mq_arena_free(&screen.arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(triangles_that_share_an_edge_cover_each_pixel_once),
              cmocka_unit_test(alpha_mixes_adding_saturates_and_a_clip_cuts),
              cmocka_unit_test(textures_are_filtered_and_clamped_and_a_reset_wipes_them),
              cmocka_unit_test(corners_that_are_not_finite_draw_nothing),
              cmocka_unit_test(an_app_gets_its_events_and_time_and_is_stopped_once));
}
