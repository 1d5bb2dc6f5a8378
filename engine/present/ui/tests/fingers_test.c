#include "rig.h"

#include "marquee/present/page.h"

/* A slider, then forty buttons. The page scrolls. */
static void long_page(Rig *rig)
{
    mq_canvas_push_layout(mq_ui_canvas(rig->ui));
    mq_page page = mq_page_begin(rig->ui, (mq_page_options){.title = "Long"});
    mq_page_take(&page, 200);
    mq_ui_slider(rig->ui, mq_page_row(&page), "Volume", &rig->value, (mq_ui_range){0},
                 (mq_ui_item){0});
    for (int i = 0; i < 40; i++) {
        mq_rect row = mq_page_row(&page);
        rig_note(rig, mq_ui_button(rig->ui, row, "row", (mq_ui_item){.index = i}), (char)('0' + i));
        rig->number = i == 0 ? mq_round(row.y) : rig->number;
    }
    mq_page_end(&page);
    mq_canvas_pop(mq_ui_canvas(rig->ui));
}

static void open_phone(Rig *rig)
{
    rig_open_on(rig, long_page, (mq_headless_options){.width = 390, .height = 844});
}

/* In ten frames. The finger stays down. */
static void drag(Rig *rig, mq_vec from, mq_vec by)
{
    rig_pointer(rig, MQ_ON_POINTER_DOWN, 1, from.x, from.y);
    for (int i = 1; i <= 10; i++) {
        mq_headless_frame(rig->window);
        rig_pointer(rig, MQ_ON_POINTER_MOVE, 1, from.x + by.x * i / 10, from.y + by.y * i / 10);
    }
    mq_headless_frame(rig->window);
}

static mq_vec middle_of(Rig *rig, const char *name, int index)
{
    return mq_rect_centre(mq_ui_locate(rig->ui, name, index));
}

TEST(a_flung_list_glides_on_and_a_held_one_does_not)
{
    for (int pause = 0; pause <= 12; pause += 12) {
        Rig rig;
        open_phone(&rig);
        int top = rig.number;
        drag(&rig, (mq_vec){100, 700}, (mq_vec){0, -200});
        mq_headless_frames(rig.window, pause);
        rig_pointer(&rig, MQ_ON_POINTER_UP, 1, 100, 500);
        rig_settle(&rig);
        if (pause)
            assert_int_equal(top - rig.number, 200);
        else
            assert_in_range(top - rig.number, 500, 700);
        assert_string_equal(rig.log, "");
        rig_close(&rig);
    }
}

TEST(a_tap_on_a_gliding_list_only_stops_it)
{
    Rig rig;
    open_phone(&rig);
    drag(&rig, (mq_vec){100, 700}, (mq_vec){0, -200});
    rig_pointer(&rig, MQ_ON_POINTER_UP, 1, 100, 500);
    mq_headless_frames(rig.window, 4);
    int stopped = rig.number;
    mq_headless_tap(rig.window, 100, stopped + 5 * 56 + 24);
    rig_settle(&rig);
    assert_int_equal(rig.number, stopped);
    assert_string_equal(rig.log, "");
    rig_close(&rig);
}

TEST(a_finger_on_a_slider_scrolls_down_the_page_and_slides_across_it)
{
    Rig rig;
    open_phone(&rig);
    int top = rig.number;
    drag(&rig, (mq_vec){300, middle_of(&rig, "Volume", 0).y}, (mq_vec){0, -150});
    mq_headless_frames(rig.window, 12);
    rig_pointer(&rig, MQ_ON_POINTER_UP, 1, 300, middle_of(&rig, "Volume", 0).y);
    rig_settle(&rig);
    assert_true(rig.value == 0 && rig.number < top - 100);
    drag(&rig, (mq_vec){240, middle_of(&rig, "Volume", 0).y}, (mq_vec){140, 0});
    assert_true(rig.value == 1);
    rig_close(&rig);
}

TEST(a_resting_thumb_blocks_no_tap_and_a_cancelled_touch_is_none)
{
    Rig rig;
    open_phone(&rig);
    mq_vec rest = middle_of(&rig, "row", 1);
    mq_vec other = middle_of(&rig, "row", 3);
    rig_pointer(&rig, MQ_ON_POINTER_DOWN, 1, rest.x, rest.y);
    rig_pointer(&rig, MQ_ON_POINTER_DOWN, 2, other.x, other.y);
    rig_pointer(&rig, MQ_ON_POINTER_UP, 2, other.x, other.y);
    rig_pointer(&rig, MQ_ON_POINTER_UP, 1, rest.x, rest.y);
    rig_pointer(&rig, MQ_ON_POINTER_DOWN, 1, rest.x, rest.y);
    mq_headless_send(
        rig.window,
        (mq_device_event){
            .type = MQ_ON_POINTER_UP, .finger = 1, .x = rest.x, .y = rest.y, .cancelled = true});
    rig_settle(&rig);
    assert_string_equal(rig.log, "3");
    rig_close(&rig);
}

static void card_then_play(Rig *rig)
{
    mq_ui_layer(rig->ui, rig->page ? "play" : "card");
    rig->flag = mq_ui_area(rig->ui, (mq_rect){0, 0, 48, 48}, "rewind", 0,
                           (mq_ui_item){.pointer_only = true})
                    .held;
}

TEST(a_button_of_play_stays_held_when_a_card_goes)
{
    Rig rig;
    rig_open(&rig, card_then_play);
    rig_pointer(&rig, MQ_ON_POINTER_DOWN, 1, 20, 20);
    mq_headless_frames(rig.window, 3);
    rig.page = 1;
    for (int i = 0; i < 3; i++) {
        mq_headless_frame(rig.window);
        assert_true(rig.flag);
    }
    rig_close(&rig);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_flung_list_glides_on_and_a_held_one_does_not),
              cmocka_unit_test(a_tap_on_a_gliding_list_only_stops_it),
              cmocka_unit_test(a_finger_on_a_slider_scrolls_down_the_page_and_slides_across_it),
              cmocka_unit_test(a_resting_thumb_blocks_no_tap_and_a_cancelled_touch_is_none),
              cmocka_unit_test(a_button_of_play_stays_held_when_a_card_goes));
}
