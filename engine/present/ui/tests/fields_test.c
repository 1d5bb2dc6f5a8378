#include "rig.h"

#include "marquee/present/marks.h"

/* A live field of at most 8 characters, a deferred one, and a button. */
static void form(Rig *rig)
{
    mq_ui_stack column = mq_ui_column((mq_rect){0, 0, 400, 300}, 0);
    mq_ui_edit name = mq_ui_field(rig->ui, mq_ui_take(&column, 50), "name", rig->text[0],
                                  sizeof rig->text[0], (mq_ui_field_options){.max_characters = 8});
    rig_note(rig, name.submitted, 's');
    mq_ui_edit note = mq_ui_field(rig->ui, mq_ui_take(&column, 50), "note", rig->text[1],
                                  sizeof rig->text[1], (mq_ui_field_options){.deferred = true});
    rig_note(rig, note.changed, 'c');
    rig_note(rig, mq_ui_button(rig->ui, mq_ui_take(&column, 50), "OK", (mq_ui_item){0}), 'b');
    rig_note(rig, mq_ui_back(rig->ui), '<');
}

TEST(the_caret_moves_and_erases_by_whole_characters)
{
    Rig rig;
    rig_open(&rig, form);
    mq_headless_type(rig.window, "aé😀Ωz");
    mq_headless_press(rig.window, MQ_SCAN_LEFT);
    mq_headless_press(rig.window, MQ_SCAN_LEFT);
    mq_headless_press(rig.window, MQ_SCAN_BACKSPACE);
    mq_headless_press(rig.window, MQ_SCAN_DELETE);
    mq_headless_press(rig.window, MQ_SCAN_SPACE);
    mq_headless_type(rig.window, " %s far too long");
    mq_headless_press(rig.window, MQ_SCAN_ENTER);
    rig_settle(&rig);
    assert_string_equal(rig.text[0], "aé %s fz");
    assert_string_equal(rig.log, "s");
    assert_true(mq_ui_is_typing(rig.ui));
    rig_close(&rig);
}

TEST(a_selection_goes_through_the_clipboard_to_another_field)
{
    Rig rig;
    rig_open(&rig, form);
    mq_headless_type(rig.window, "one two");
    mq_headless_key(rig.window, MQ_SCAN_LEFT_SHIFT, true);
    rig_chord(&rig, MQ_SCAN_LEFT_CTRL, MQ_SCAN_LEFT);
    mq_headless_key(rig.window, MQ_SCAN_LEFT_SHIFT, false);
    rig_chord(&rig, MQ_SCAN_LEFT_CTRL, MQ_SCAN_X);
    mq_headless_press(rig.window, MQ_SCAN_TAB);
    rig_chord(&rig, MQ_SCAN_LEFT_CTRL, MQ_SCAN_V);
    mq_headless_type(rig.window, "!");
    mq_headless_click(rig.window, 100, 125);
    rig_settle(&rig);
    assert_string_equal(rig.text[0], "one ");
    assert_string_equal(rig.text[1], "two!");
    assert_string_equal(rig.log, "cb");
    assert_false(mq_ui_is_typing(rig.ui));
    rig_close(&rig);
}

TEST(ctrl_a_selects_all_and_the_next_letters_replace_it)
{
    Rig rig;
    rig_open(&rig, form);
    mq_headless_type(rig.window, "Ada");
    rig_chord(&rig, MQ_SCAN_LEFT_CTRL, MQ_SCAN_A);
    mq_headless_type(rig.window, "Bob");
    rig_settle(&rig);
    assert_string_equal(rig.text[0], "Bob");
    rig_close(&rig);
}

TEST(an_input_methods_text_is_shown_but_not_taken_until_it_is_finished)
{
    Rig rig;
    rig_open(&rig, form);
    mq_marks *marks = MQ_NEW(&rig.arena, mq_marks);
    mq_canvas_record(rig.canvas, marks);
    const mq_device_event steps[] = {{.type = MQ_ON_COMPOSE, .text = "ni"},
                                     {.type = MQ_ON_TEXT, .text = "你"}};
    for (int i = 0; i < MQ_COUNT(steps); i++) {
        mq_headless_send(rig.window, steps[i]);
        rig_settle(&rig);
        int shown = 0;
        MQ_EACH (const mq_mark, mark, *marks)
            shown += strcmp(mark->name, "ni") == 0;
        assert_int_equal(shown, i == 0);
        assert_string_equal(rig.text[0], i ? "你" : "");
    }
    rig_close(&rig);
}

TEST(the_mouse_places_the_caret_and_selects)
{
    Rig rig;
    rig_open(&rig, form);
    mq_headless_type(rig.window, "bc");
    mq_headless_click(rig.window, 2, 25);
    mq_headless_type(rig.window, "a");
    rig_settle(&rig);
    assert_string_equal(rig.text[0], "abc");
    rig_pointer(&rig, MQ_ON_POINTER_DOWN, 0, 390, 25);
    rig_pointer(&rig, MQ_ON_POINTER_UP, 0, 2, 25);
    mq_headless_type(rig.window, "x");
    rig_settle(&rig);
    assert_string_equal(rig.text[0], "x");
    rig_close(&rig);
}

TEST(escape_takes_back_a_deferred_change_before_it_backs_out)
{
    Rig rig;
    rig_open(&rig, form);
    mq_headless_press(rig.window, MQ_SCAN_DOWN);
    mq_headless_type(rig.window, "draft");
    mq_headless_press(rig.window, MQ_SCAN_ESCAPE);
    mq_headless_press(rig.window, MQ_SCAN_ESCAPE);
    mq_headless_press(rig.window, MQ_SCAN_UP);
    rig_settle(&rig);
    assert_string_equal(rig.text[1], "");
    assert_string_equal(rig.log, "<");
    rig_close(&rig);
}

TEST(a_pad_alone_can_type)
{
    Rig rig;
    rig_open(&rig, form);
    const mq_pad_button buttons[] = {MQ_PAD_SOUTH, MQ_PAD_SOUTH, MQ_PAD_DOWN,  MQ_PAD_SOUTH,
                                     MQ_PAD_SOUTH, MQ_PAD_WEST,  MQ_PAD_START, MQ_PAD_DOWN,
                                     MQ_PAD_DOWN,  MQ_PAD_SOUTH};
    for (int i = 0; i < MQ_COUNT(buttons); i++)
        mq_headless_press_pad(rig.window, buttons[i]);
    rig_settle(&rig);
    assert_string_equal(rig.text[0], "Qa");
    assert_string_equal(rig.log, "sb");
    rig_close(&rig);
}

TEST(a_finger_alone_can_type)
{
    const mq_vec field = {100, 75}, key_q = {120, 490}, done = {860, 690}, outside = {100, 125};
    const mq_vec taps[] = {field, key_q, done, field, key_q, outside, outside};
    Rig rig;
    rig_open(&rig, form);
    for (int i = 0; i < MQ_COUNT(taps); i++)
        mq_headless_tap(rig.window, taps[i].x, taps[i].y);
    rig_settle(&rig);
    assert_string_equal(rig.text[1], "Qq");
    assert_string_equal(rig.log, "ccb");
    assert_false(mq_headless_inspect(rig.window)->text_input);
    rig_close(&rig);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_caret_moves_and_erases_by_whole_characters),
              cmocka_unit_test(a_selection_goes_through_the_clipboard_to_another_field),
              cmocka_unit_test(ctrl_a_selects_all_and_the_next_letters_replace_it),
              cmocka_unit_test(an_input_methods_text_is_shown_but_not_taken_until_it_is_finished),
              cmocka_unit_test(the_mouse_places_the_caret_and_selects),
              cmocka_unit_test(escape_takes_back_a_deferred_change_before_it_backs_out),
              cmocka_unit_test(a_pad_alone_can_type), cmocka_unit_test(a_finger_alone_can_type));
}
