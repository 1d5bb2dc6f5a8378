/* Widgets worked by role and name, as a screen reader does. */
#include "rig.h"

static void form(Rig *rig)
{
    static const char *const sizes[] = {"Small", "Large", NULL};
    mq_ui *ui = rig->ui;
    mq_ui_stack column = mq_ui_column((mq_rect){0, 0, 400, 600}, 8);
    mq_ui_layer(ui, "form");
    mq_ui_heading(ui, mq_ui_take(&column, 48), "Options", (mq_text_style){0});
    mq_ui_toggle(ui, mq_ui_take(&column, 48), "Music", &rig->flag, (mq_ui_item){0});
    mq_ui_choice(ui, mq_ui_take(&column, 48), "Size", &rig->number, sizes, (mq_ui_item){0});
    mq_ui_slider(ui, mq_ui_take(&column, 48), "Volume", &rig->value, (mq_ui_range){0, 10, 1},
                 (mq_ui_item){0});
    mq_ui_edit edit = mq_ui_field(ui, mq_ui_take(&column, 48), "name", rig->text[0],
                                  sizeof rig->text[0], (mq_ui_field_options){.hint = "Your name"});
    rig_note(rig, edit.submitted, 's');
    rig_note(rig, mq_ui_button(ui, mq_ui_take(&column, 48), "Buy", (mq_ui_item){.disabled = true}),
             'b');
    rig->page |= mq_ui_icon_button(ui, mq_ui_take(&column, 48), MQ_ICON_TRASH, (mq_ui_item){0});
    if (rig->page && mq_ui_alert(ui, (mq_ui_message){.title = "Gone", .text = "For good"}) >= 0)
        rig->page = 0;
}

static const mq_widget *find(Rig *rig, mq_widget_role role, const char *name)
{
    MQ_EACH (const mq_widget, widget, mq_headless_inspect(rig->window)->widgets)
        if (widget->role == role && strcmp(widget->name, name) == 0)
            return widget;
    return NULL;
}

static const mq_widget *act(Rig *rig, mq_widget_role role, const char *name, mq_device_event event)
{
    require(find(rig, role, name));
    event.widget = find(rig, role, name)->id;
    mq_headless_send(rig->window, event);
    rig_settle(rig);
    return find(rig, role, name);
}

static const mq_device_event press = {.type = MQ_ON_WIDGET_PRESS};
static const mq_device_event step_up = {.type = MQ_ON_WIDGET_STEP, .value = 1};

TEST(each_widget_is_worked_by_its_role_and_name)
{
    Rig rig;
    rig_open_on(&rig, form, (mq_headless_options){.accessible = true});
    assert_non_null(find(&rig, MQ_WIDGET_HEADING, "Options"));
    assert_true(act(&rig, MQ_WIDGET_SWITCH, "Music", press)->on);
    assert_string_equal(act(&rig, MQ_WIDGET_CHOICE, "Size", step_up)->value, "Large");
    const mq_widget *volume = act(&rig, MQ_WIDGET_SLIDER, "Volume", step_up);
    assert_true(volume->now == 1 && volume->most == 10 && volume->focused && volume->y == 168);
    assert_true(act(&rig, MQ_WIDGET_BUTTON, "Buy", press)->disabled);
    assert_string_equal(rig.log, "");

    assert_null(act(&rig, MQ_WIDGET_BUTTON, "Delete", press));
    assert_string_equal(mq_headless_inspect(rig.window)->announced, "Gone\nFor good");
    assert_null(act(&rig, MQ_WIDGET_BUTTON, "OK", press));
    assert_non_null(find(&rig, MQ_WIDGET_BUTTON, "Delete"));
    rig_close(&rig);
}

static const char *enter(Rig *rig, const char *text)
{
    return act(rig, MQ_WIDGET_TEXTBOX, "Your name",
               (mq_device_event){.type = MQ_ON_WIDGET_TEXT, .text = text})
        ->value;
}

TEST(the_platforms_own_text_box_replaces_the_text_and_a_finger_gets_no_second_keyboard)
{
    Rig rig;
    rig_open_on(&rig, form, (mq_headless_options){.accessible = true});
    assert_string_equal(enter(&rig, "Alice"), "Alice");
    assert_string_equal(enter(&rig, ""), "");
    assert_string_equal(enter(&rig, "0123456789012345678901234567890123456789"),
                        "0123456789012345678901234567890");
    mq_headless_tap(rig.window, 100, 240);
    assert_string_equal(enter(&rig, "Bob"), "Bob");
    act(&rig, MQ_WIDGET_TEXTBOX, "Your name", press);
    assert_string_equal(rig.text[0], "Bob");
    assert_string_equal(rig.log, "s");
    rig_close(&rig);
}

static void kanji(Rig *rig)
{
    mq_draw_text(rig->canvas, (mq_vec){0, 100},
                 (mq_text_style){.size = 100, .anchor = MQ_ANCHOR_BASELINE}, "雲雲");
}

TEST(a_glyph_that_our_fonts_lack_is_the_systems)
{
    for (int system = 0; system < 2; system++) {
        Rig rig;
        rig_open_on(&rig, kanji,
                    (mq_headless_options){.width = 256, .height = 128, .accessible = system});
        assert_int_equal(mq_headless_pixel(rig.window, 35, 60) == MQ_WHITE, system);
        assert_int_equal(mq_headless_pixel(rig.window, 170, 60) == MQ_WHITE, system);
        rig_close(&rig);
    }
}

TEST(with_num_lock_off_the_keypad_is_the_main_keys)
{
    const mq_scancode keys[] = {MQ_SCAN_KEYPAD_2, MQ_SCAN_KEYPAD_2, MQ_SCAN_KEYPAD_6,
                                MQ_SCAN_KEYPAD_2, MQ_SCAN_KEYPAD_7, MQ_SCAN_KEYPAD_PERIOD};
    for (int off = 0; off < 2; off++) {
        Rig rig;
        rig_open(&rig, form);
        mq_str_store(rig.text[0], sizeof rig.text[0], MQ_STR("xBob"));
        for (int i = 0; i < MQ_COUNT(keys); i++) {
            mq_headless_send(
                rig.window,
                (mq_device_event){.type = MQ_ON_KEY_DOWN, .key = keys[i], .num_lock_off = off});
            mq_headless_key(rig.window, keys[i], false);
        }
        rig_settle(&rig);
        assert_string_equal(rig.text[0], off ? "Bob" : "xBob");
        assert_true(rig.value == off);
        rig_close(&rig);
    }
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(each_widget_is_worked_by_its_role_and_name),
        cmocka_unit_test(
            the_platforms_own_text_box_replaces_the_text_and_a_finger_gets_no_second_keyboard),
        cmocka_unit_test(a_glyph_that_our_fonts_lack_is_the_systems),
        cmocka_unit_test(with_num_lock_off_the_keypad_is_the_main_keys));
}
