/* The order that every platform's events keep, their names, and the pacing of frames. */
#include "device_names.h"
#include "event_queue.h"
#include "pacer.h"

#include "marquee/base/names.h"
#include "support/test.h"

#define QUEUE(queue)      \
    mq_arena arena = {0}; \
    mq_event_queue queue; \
    mq_event_queue_init(&queue, &arena)
#define ADD(queue, ...) mq_event_queue_add(&(queue), (mq_device_event){__VA_ARGS__})

/* Takes the events, and returns their types as words. */
static const char *take_types(mq_arena *arena, mq_event_queue *queue)
{
    mq_buffer text = {.arena = arena};
    mq_device_events events = mq_event_queue_take(queue, queue->time);
    MQ_EACH (const mq_device_event, event, events)
        mq_buffer_printf(&text, "%s%s", text.size ? " " : "", mq_device_event_names[event->type]);
    return mq_buffer_str(&text).data;
}

TEST(only_consecutive_moves_are_merged)
{
    QUEUE(queue);
    for (int tap = 0; tap < 2; tap++) {
        ADD(queue, MQ_ON_POINTER_MOVE, .x = 1);
        ADD(queue, MQ_ON_POINTER_MOVE, .x = 2 + tap);
        ADD(queue, MQ_ON_KEY_DOWN, .key = MQ_SCAN_SPACE);
        ADD(queue, MQ_ON_KEY_UP, .key = MQ_SCAN_SPACE);
    }
    mq_device_events events = mq_event_queue_take(&queue, 1);
    require(events.count == 6);
    assert_true(events.items[1].x == 2 && events.items[4].x == 3);
    assert_true(events.items[4].type == MQ_ON_KEY_DOWN && !events.items[4].repeat);
    mq_arena_free(&arena);
}

TEST(a_flood_loses_no_event_and_no_text)
{
    QUEUE(queue);
    for (int i = 0; i < 3000; i++)
        ADD(queue, MQ_ON_DROP, .text = mq_format(&arena, "file %d", i));
    mq_device_events events = mq_event_queue_take(&queue, 1);
    require(events.count == 3000);
    for (int i = 0; i < 3000; i++)
        assert_string_equal(events.items[i].text, mq_format(&arena, "file %d", i));
    mq_arena_free(&arena);
}

TEST(losing_the_focus_releases_everything_once)
{
    QUEUE(queue);
    ADD(queue, MQ_ON_KEY_DOWN, .key = MQ_SCAN_W);
    ADD(queue, MQ_ON_POINTER_DOWN, .button = MQ_MOUSE_RIGHT);
    ADD(queue, MQ_ON_PAD_AXIS, .pad = 1, .value = 0.8);
    take_types(&arena, &queue);
    ADD(queue, MQ_ON_FOCUS_LOST);
    ADD(queue, MQ_ON_FOCUS_GAINED);
    ADD(queue, MQ_ON_KEY_DOWN, .key = MQ_SCAN_W, .repeat = true);
    ADD(queue, MQ_ON_KEY_UP, .key = MQ_SCAN_W);
    ADD(queue, MQ_ON_POINTER_UP, .button = MQ_MOUSE_RIGHT);
    assert_string_equal(take_types(&arena, &queue),
                        "key_up pointer_up pad_axis focus_lost focus_gained");
    mq_arena_free(&arena);
}

TEST(a_wavering_trigger_is_one_press)
{
    QUEUE(queue);
    const double pulls[] = {0.52, 0.48, 0.52, 0.1};
    for (int i = 0; i < MQ_COUNT(pulls); i++)
        ADD(queue, MQ_ON_PAD_AXIS, .axis = MQ_AXIS_LEFT_TRIGGER, .value = pulls[i]);
    assert_string_equal(take_types(&arena, &queue),
                        "pad_axis pad_down pad_axis pad_axis pad_axis pad_up");
    mq_arena_free(&arena);
}

TEST(fingers_keep_their_numbers_and_one_too_many_is_ignored)
{
    QUEUE(queue);
    for (int i = 0; i <= MQ_MAX_FINGERS; i++)
        mq_event_queue_touch(&queue, 900 + i, (mq_device_event){MQ_ON_POINTER_DOWN});
    assert_int_equal(mq_event_queue_take(&queue, 0).count, MQ_MAX_FINGERS);
    mq_event_queue_touch(&queue, 900 + MQ_MAX_FINGERS, (mq_device_event){MQ_ON_POINTER_UP});
    mq_event_queue_touch(&queue, 902, (mq_device_event){MQ_ON_POINTER_UP});
    mq_event_queue_touch(&queue, 5, (mq_device_event){MQ_ON_POINTER_DOWN});
    mq_device_events events = mq_event_queue_take(&queue, 0);
    require(events.count == 2);
    assert_true(events.items[0].finger == 3 && events.items[1].finger == 3);
    mq_arena_free(&arena);
}

TEST(a_double_click_is_quick_and_close)
{
    QUEUE(queue);
    const struct {
        double time, x;
        int clicks;
    } presses[] = {{0.1, 0, 1}, {0.3, 2, 2}, {0.5, 50, 1}, {2, 50, 1}};
    for (int i = 0; i < MQ_COUNT(presses); i++) {
        ADD(queue, MQ_ON_POINTER_DOWN, presses[i].time, presses[i].x);
        ADD(queue, MQ_ON_POINTER_UP, presses[i].time, presses[i].x);
        assert_int_equal(mq_event_queue_take(&queue, presses[i].time).items[0].clicks,
                         presses[i].clicks);
    }
    mq_arena_free(&arena);
}

TEST(every_key_and_button_has_a_name_of_its_own)
{
    for (int key = 0; key < MQ_SCAN_COUNT; key++) {
        const char *name = mq_scancode_name((mq_scancode)key);
        if (name)
            assert_int_equal(mq_scancode_from_name(mq_str_from(name)), key);
    }
    assert_int_equal(mq_scancode_from_name(MQ_STR("Left Shift")), MQ_SCAN_LEFT_SHIFT);
    assert_int_equal(mq_scancode_from_name(MQ_STR("menu")), MQ_SCAN_MENU);
    assert_int_equal(mq_scancode_from_name(MQ_STR("any")), MQ_SCAN_NONE);
    assert_int_equal(mq_names_count(mq_pad_button_names), MQ_PAD_BUTTON_COUNT);
    assert_int_equal(mq_names_count(mq_pad_axis_names), MQ_AXIS_COUNT);
    assert_int_equal(mq_names_count(mq_mouse_button_names), MQ_MOUSE_BUTTON_COUNT);
    assert_int_equal(mq_names_count(mq_device_event_names), MQ_ON_COMPOSE + 1);
    assert_string_equal(mq_key_label(MQ_SCAN_1, '&').text, "1");
    assert_string_equal(mq_key_label(MQ_SCAN_SEMICOLON, 0xF6).text, "Ö");
}

/* Ten seconds of frames that take 2 ms. A vsync of 0 Hz is one that the driver ignores. */
static int count_frames(double reported_hz, double vsync_hz, int *sleeps)
{
    mq_pacer pacer = {0};
    int frames = 0;
    for (double now = 0; now < 10; frames++) {
        now += 0.002;
        if (vsync_hz > 0)
            now = ceil(now * vsync_hz) / vsync_hz;
        double due = mq_pacer_next(&pacer, now, reported_hz);
        if (due > now) {
            now = due + 0.001;
            ++*sleeps;
        }
    }
    return frames;
}

TEST(frames_follow_a_vsync_that_works_and_the_clock_otherwise)
{
    const double displays[][2] = {{59, 59.94}, {60, 60}, {50, 50}, {143, 143.86}};
    for (int i = 0; i < MQ_COUNT(displays); i++) {
        int sleeps = 0;
        assert_near(count_frames(displays[i][0], displays[i][1], &sleeps), displays[i][1] * 10, 1);
        assert_int_equal(sleeps, 0);
        assert_near(count_frames(displays[i][0], 0, &sleeps), displays[i][0] * 10 + 10, 1);
    }
}

TEST(a_stall_is_not_followed_by_a_burst_of_frames)
{
    mq_pacer pacer = {0};
    assert_true(mq_pacer_next(&pacer, 3600, 60) <= 3600);
    assert_true(mq_pacer_next(&pacer, 3600.001, 60) > 3600.005);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(only_consecutive_moves_are_merged),
              cmocka_unit_test(a_flood_loses_no_event_and_no_text),
              cmocka_unit_test(losing_the_focus_releases_everything_once),
              cmocka_unit_test(a_wavering_trigger_is_one_press),
              cmocka_unit_test(fingers_keep_their_numbers_and_one_too_many_is_ignored),
              cmocka_unit_test(a_double_click_is_quick_and_close),
              cmocka_unit_test(every_key_and_button_has_a_name_of_its_own),
              cmocka_unit_test(frames_follow_a_vsync_that_works_and_the_clock_otherwise),
              cmocka_unit_test(a_stall_is_not_followed_by_a_burst_of_frames));
}
