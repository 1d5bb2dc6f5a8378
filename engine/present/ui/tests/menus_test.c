#include "rig.h"

/* a b
 * c d, with c disabled
 * e (wide) */
static void grid(Rig *rig)
{
    mq_ui_layer(rig->ui, "grid");
    for (int i = 0; i < 5; i++) {
        char label[] = {(char)('a' + i), '\0'};
        mq_rect box = mq_ui_cell((mq_rect){0, 0, 400, 300}, 2, 3, 0, i);
        box.w *= i == 4 ? 2 : 1;
        rig_note(rig, mq_ui_button(rig->ui, box, label, (mq_ui_item){.disabled = i == 2}), *label);
    }
    rig_note(rig, mq_ui_back(rig->ui), '<');
}

static void press_each(Rig *rig, const mq_scancode *keys, int count)
{
    for (int i = 0; i < count; i++) {
        mq_headless_press(rig->window, keys[i]);
        mq_headless_press(rig->window, MQ_SCAN_ENTER);
    }
    rig_settle(rig);
}

TEST(arrows_move_by_place_and_a_burst_loses_nothing)
{
    Rig rig;
    rig_open(&rig, grid);
    const mq_scancode keys[] = {MQ_SCAN_RIGHT, MQ_SCAN_DOWN, MQ_SCAN_DOWN,  MQ_SCAN_DOWN,
                                MQ_SCAN_TAB,   MQ_SCAN_TAB,  MQ_SCAN_SPACE, MQ_SCAN_ESCAPE};
    press_each(&rig, keys, MQ_COUNT(keys));
    assert_string_equal(rig.log, "bdeabddd<d");
    assert_int_equal(rig.sounds[MQ_UI_SOUND_MOVE], 6);
    assert_int_equal(rig.sounds[MQ_UI_SOUND_PRESS], 9);
    assert_int_equal(mq_ui_last_device(rig.ui), MQ_UI_KEYBOARD);
    rig_close(&rig);
}

TEST(a_click_needs_its_press_and_release_on_one_enabled_widget)
{
    Rig rig;
    rig_open(&rig, grid);
    mq_headless_click(rig.window, 300, 50);
    mq_headless_click(rig.window, 300, 50);
    mq_headless_click(rig.window, 100, 150);
    rig_pointer(&rig, MQ_ON_POINTER_DOWN, 0, 100, 50);
    rig_pointer(&rig, MQ_ON_POINTER_UP, 0, 300, 50);
    mq_headless_send(rig.window,
                     (mq_device_event){MQ_ON_KEY_DOWN, .key = MQ_SCAN_ENTER, .repeat = true});
    mq_headless_tap(rig.window, 300, 250);
    rig_settle(&rig);
    assert_string_equal(rig.log, "bbe");
    assert_int_equal(rig.sounds[MQ_UI_SOUND_REFUSE], 1);
    assert_int_equal(mq_ui_last_device(rig.ui), MQ_UI_TOUCH);
    assert_true(mq_ui_covers(rig.ui, (mq_vec){10, 10}) && !mq_ui_covers(rig.ui, (mq_vec){500, 10}));
    rig_close(&rig);
}

static void tilt(Rig *rig, double value)
{
    mq_headless_send(rig->window,
                     (mq_device_event){MQ_ON_PAD_AXIS, .axis = MQ_AXIS_LEFT_Y, .value = value});
}

static void long_list(Rig *rig)
{
    const char *labels[5000];
    for (int i = 0; i < MQ_COUNT(labels); i++)
        labels[i] = "row";
    int row = mq_ui_list(rig->ui, (mq_rect){0, 0, 400, 300}, "list",
                         (mq_ui_rows){MQ_COUNT(labels), labels});
    rig->number = row >= 0 ? row : rig->number;
}

static int row_after_pad_press(Rig *rig)
{
    mq_headless_press_pad(rig->window, MQ_PAD_SOUTH);
    rig_settle(rig);
    return rig->number;
}

TEST(a_stick_ignores_drift_steps_once_and_repeats_when_held)
{
    Rig rig;
    rig_open(&rig, long_list);
    const double wobble[] = {0.3, 0, 0.7, 0.5, 0.9, 0.1};
    for (int i = 0; i < MQ_COUNT(wobble); i++)
        tilt(&rig, wobble[i]);
    assert_int_equal(row_after_pad_press(&rig), 1);
    tilt(&rig, 1);
    assert_int_equal(mq_headless_frames(rig.window, 120).kind, MQ_NEXT_ANIMATE);
    tilt(&rig, 0);
    assert_in_range(row_after_pad_press(&rig), 17, 21);
    assert_int_equal(mq_ui_last_device(rig.ui), MQ_UI_PAD);
    rig_close(&rig);
}

TEST(a_list_follows_the_focus_the_wheel_and_a_finger)
{
    Rig rig;
    rig_open(&rig, long_list);
    for (int i = 0; i < 40; i++)
        mq_headless_press(rig.window, MQ_SCAN_DOWN);
    rig_settle(&rig);
    mq_headless_click(rig.window, 100, 260);
    rig_settle(&rig);
    assert_int_equal(rig.number, 40);
    mq_headless_send(rig.window, (mq_device_event){MQ_ON_WHEEL, .wheel_y = 3});
    rig_settle(&rig);
    mq_headless_click(rig.window, 100, 260);
    rig_settle(&rig);
    assert_int_equal(rig.number, 37);

    rig_pointer(&rig, MQ_ON_POINTER_DOWN, 1, 100, 200);
    rig_pointer(&rig, MQ_ON_POINTER_MOVE, 1, 100, 88);
    rig_pointer(&rig, MQ_ON_POINTER_UP, 1, 100, 88);
    rig_settle(&rig);
    assert_int_equal(rig.number, 37);
    mq_headless_tap(rig.window, 100, 260);
    rig_settle(&rig);
    assert_int_equal(rig.number, 39);
    rig_close(&rig);
}

static void guarded(Rig *rig)
{
    grid(rig);
    rig->flag |= strchr(rig->log, 'b') && !rig->page;
    if (!rig->flag)
        return;
    int answer =
        mq_ui_alert(rig->ui, (mq_ui_message){"Delete?", "Sure?", {"Delete", "Keep"}, true});
    rig_note(rig, answer >= 0, (char)('0' + answer));
    rig->flag = answer < 0;
    rig->page = 1;
}

TEST(an_alert_takes_all_input_and_gives_the_focus_back)
{
    Rig rig;
    rig_open(&rig, guarded);
    mq_headless_click(rig.window, 300, 50);
    mq_headless_click(rig.window, 100, 50);
    mq_headless_press(rig.window, MQ_SCAN_ENTER);
    mq_headless_press(rig.window, MQ_SCAN_ENTER);
    rig_settle(&rig);
    assert_string_equal(rig.log, "b1b");

    rig.flag = true;
    rig_settle(&rig);
    mq_headless_press_pad(rig.window, MQ_PAD_EAST);
    mq_headless_press_pad(rig.window, MQ_PAD_START);
    rig_settle(&rig);
    assert_string_equal(rig.log, "b1b1<");
    rig_close(&rig);
}

static void on_cards(Rig *rig)
{
    mq_rect inner = {0, 0, 400, 300};
    mq_canvas_push_view(rig->canvas, inner, (mq_rect){600, 400, 200, 150});
    mq_canvas_push_clip(rig->canvas, (mq_rect){0, 0, 400, 200});
    grid(rig);
    mq_canvas_pop(rig->canvas);
    mq_canvas_pop(rig->canvas);
    mq_ui_set_inert(rig->ui, true);
    mq_ui_layer(rig->ui, "ignored");
    grid(rig);
}

TEST(widgets_honour_transforms_and_clips_and_inert_ones_take_nothing)
{
    Rig rig;
    rig_open(&rig, on_cards);
    mq_headless_click(rig.window, 300, 50);
    mq_headless_click(rig.window, 750, 540);
    mq_headless_click(rig.window, 750, 475);
    rig_settle(&rig);
    assert_string_equal(rig.log, "d");
    assert_near(mq_ui_locate(rig.ui, "d", 0).x, 700, 1e-6);
    assert_true(mq_ui_locate(rig.ui, "e", 0).w == 0);
    rig_close(&rig);
}

static void options(Rig *rig)
{
    static const char *const names[] = {"Easy", "Medium", "Hard", NULL};
    mq_ui_stack column = mq_ui_column((mq_rect){0, 0, 400, 300}, 0);
    mq_ui_toggle(rig->ui, mq_ui_take(&column, 50), rig->flag ? "On" : "Off", &rig->flag,
                 (mq_ui_item){0});
    mq_ui_choice(rig->ui, mq_ui_take(&column, 50), "Level", &rig->number, names, (mq_ui_item){0});
    mq_ui_slider(rig->ui, mq_ui_take(&column, 50), "", &rig->value, (mq_ui_range){0, 100, 10},
                 (mq_ui_item){0});
}

TEST(values_change_by_keys_and_by_pointer)
{
    Rig rig;
    rig_open(&rig, options);
    const mq_scancode keys[] = {MQ_SCAN_SPACE, MQ_SCAN_DOWN,  MQ_SCAN_LEFT, MQ_SCAN_DOWN,
                                MQ_SCAN_LEFT,  MQ_SCAN_RIGHT, MQ_SCAN_RIGHT};
    for (int i = 0; i < MQ_COUNT(keys); i++)
        mq_headless_press(rig.window, keys[i]);
    rig_settle(&rig);
    assert_true(rig.flag && rig.number == 2 && rig.value == 20);
    mq_headless_tap(rig.window, 210, 75);
    mq_headless_tap(rig.window, 200, 125);
    rig_settle(&rig);
    assert_true(rig.number == 1 && rig.value == 50);
    rig_pointer(&rig, MQ_ON_POINTER_DOWN, 0, 200, 125);
    rig_pointer(&rig, MQ_ON_POINTER_UP, 0, 2000, 900);
    rig_settle(&rig);
    assert_true(rig.value == 100);
    rig_close(&rig);
}

TEST(the_default_theme_is_legible)
{
    Rig rig;
    rig_open(&rig, grid);
    const mq_ui_theme *theme = mq_ui_get_theme(rig.ui);
    assert_true(mq_color_contrast(theme->dim_text, theme->surface) >= 4.5);
    assert_true(mq_color_contrast(theme->on_accent, theme->accent) >= 4.5);
    assert_true(mq_color_contrast(MQ_WHITE, theme->danger) >= 4.5);
    rig_close(&rig);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(arrows_move_by_place_and_a_burst_loses_nothing),
              cmocka_unit_test(a_click_needs_its_press_and_release_on_one_enabled_widget),
              cmocka_unit_test(a_stick_ignores_drift_steps_once_and_repeats_when_held),
              cmocka_unit_test(a_list_follows_the_focus_the_wheel_and_a_finger),
              cmocka_unit_test(an_alert_takes_all_input_and_gives_the_focus_back),
              cmocka_unit_test(widgets_honour_transforms_and_clips_and_inert_ones_take_nothing),
              cmocka_unit_test(values_change_by_keys_and_by_pointer),
              cmocka_unit_test(the_default_theme_is_legible));
}
