/* The options for access, the device's traits, and what a screen reader is told. */
#include "support/audit.h"

static const mq_widget *find(TestCabinet *cabinet, const char *name)
{
    MQ_EACH (const mq_widget, widget, mq_headless_inspect(cabinet->headless)->widgets)
        if (widget->role < MQ_WIDGET_HEADING && strcmp(widget->name, name) == 0)
            return widget;
    return NULL;
}

static void work(TestCabinet *cabinet, const char *name, mq_device_event_type type)
{
    require(find(cabinet, name));
    mq_headless_send(
        cabinet->headless,
        (mq_device_event){.type = type, .widget = find(cabinet, name)->id, .value = 1});
    cabinet_wait(cabinet, 6);
}

static void press(TestCabinet *cabinet, const char *name)
{
    work(cabinet, name, MQ_ON_WIDGET_PRESS);
}

static bool is_on(TestCabinet *cabinet, const char *name)
{
    require(find(cabinet, name) && find(cabinet, name)->role == MQ_WIDGET_SWITCH);
    return find(cabinet, name)->on;
}

static const char *announced(TestCabinet *cabinet)
{
    return mq_headless_inspect(cabinet->headless)->announced;
}

static TestCabinet *open_on(mq_device_traits device, const mq_file_ops *files)
{
    return cabinet_open((CabinetSetup){
        .game = "flap",
        .platform = {
            .width = 390, .height = 844, .files = files, .device = device, .accessible = true}});
}

static TestCabinet *open_options(mq_device_traits device, const mq_file_ops *files)
{
    TestCabinet *cabinet = open_on(device, files);
    mq_host_do(cabinet->host, MQ_DO_OPTIONS);
    cabinet_wait(cabinet, 4);
    return cabinet;
}

static bool shows_text(TestCabinet *cabinet, const char *part)
{
    mq_marks *marks = MQ_NEW(&cabinet->arena, mq_marks);
    mq_canvas_record(mq_ui_canvas(mq_cabinet_ui(cabinet->host)), marks);
    cabinet_wait(cabinet, 1);
    MQ_EACH (const mq_mark, mark, *marks)
        if (mark->kind <= MQ_MARK_LABEL && strstr(mark->name, part))
            return true;
    return false;
}

TEST(the_options_for_access_are_set_by_name_and_last)
{
    const mq_device_traits phone = {.touch_first = true, .no_fullscreen = true, .no_vsync = true};
    mq_arena arena = {0};
    const mq_file_ops *files = mq_memory_files(&arena);
    TestCabinet *cabinet = open_options(phone, files);
    assert_null(find(cabinet, "Full screen"));
    assert_null(find(cabinet, "Vsync"));
    work(cabinet, "Text size", MQ_ON_WIDGET_STEP);
    work(cabinet, "Text size", MQ_ON_WIDGET_STEP);
    const char *const switches[] = {"Quiet background", "Toggle, not hold", "Left-handed",
                                    "Vibration"};
    for (int i = 0; i < MQ_COUNT(switches); i++)
        press(cabinet, switches[i]);
    cabinet_close(cabinet);

    cabinet = open_options(phone, files);
    mq_access access = mq_cabinet_access(cabinet->host);
    assert_true(access.quiet && access.toggles && access.left_handed);
    assert_false(is_on(cabinet, "Vibration"));
    assert_near(mq_canvas_viewport(mq_ui_canvas(mq_cabinet_ui(cabinet->host))).text, 1.5, 0);
    cabinet_close(cabinet);
    mq_arena_free(&arena);
}

TEST(reduced_motion_follows_the_system_until_the_player_chooses)
{
    static const struct {
        bool system, shown, pressed;
    } visits[] = {
        {true, true, false}, {false, false, false}, {true, true, true}, {true, false, false}};
    mq_arena arena = {0};
    const mq_file_ops *files = mq_memory_files(&arena);
    for (int i = 0; i < MQ_COUNT(visits); i++) {
        TestCabinet *cabinet =
            open_options((mq_device_traits){.reduced_motion = visits[i].system}, files);
        assert_int_equal(is_on(cabinet, "Reduced motion"), visits[i].shown);
        assert_null(find(cabinet, "Left-handed"));
        press(cabinet, visits[i].pressed ? "Reduced motion" : "Vsync");
        cabinet_close(cabinet);
    }
    mq_arena_free(&arena);
}

TEST(a_phone_has_its_own_prompt_at_once_and_pauses_when_it_is_turned)
{
    for (int phone = 0; phone < 2; phone++) {
        TestCabinet *cabinet = open_on((mq_device_traits){.touch_first = phone}, NULL);
        assert_int_equal(shows_text(cabinet, "SPACE"), !phone);
        assert_int_equal(shows_text(cabinet, "TAP"), phone);
        mq_headless_tap(cabinet->headless, 200, 400);
        mq_headless_resize(cabinet->headless, 390, 780);
        cabinet_wait(cabinet, 4);
        assert_screen(cabinet, "play");
        mq_headless_resize(cabinet->headless, 844, 390);
        cabinet_wait(cabinet, 4);
        assert_screen(cabinet, phone ? "pause" : "play");
        cabinet_close(cabinet);
    }
}

TEST(a_result_is_announced_and_a_reader_can_rewind_and_seek)
{
    TestCabinet *cabinet = open_on((mq_device_traits){.touch_first = true}, NULL);
    mq_headless_tap(cabinet->headless, 200, 400);
    for (int i = 0; i < 3600 && !mq_is_over(cabinet_head(cabinet)); i++)
        cabinet_wait(cabinet, 1);
    cabinet_wait(cabinet, 4);
    assert_contains(announced(cabinet), "Game over. Score 0.");
    int end = cabinet_head(cabinet)->tick;
    press(cabinet, "Rewind");
    assert_true(cabinet_head(cabinet)->tick < end && !mq_is_over(cabinet_head(cabinet)));

    cabinet_wait(cabinet, 200);
    mq_host_do(cabinet->host, MQ_DO_WATCH);
    cabinet_wait(cabinet, 4);
    press(cabinet, "Pause");
    require(find(cabinet, "Timeline") && find(cabinet, "Timeline")->role == MQ_WIDGET_SLIDER);
    double before = find(cabinet, "Timeline")->now;
    work(cabinet, "Timeline", MQ_ON_WIDGET_STEP);
    assert_near(cabinet_head(cabinet)->tick, before + MQ_TICKS_PER_SECOND, 0);
    cabinet_close(cabinet);
}

TEST(a_refused_rebinding_has_its_reason_and_the_prompt_follows_the_next)
{
    TestCabinet *cabinet = open_options((mq_device_traits){0}, NULL);
    press(cabinet, "Controls");
    press(cabinet, "Flap: Space");
    cabinet_press(cabinet, MQ_SCAN_F3);
    assert_true(shows_text(cabinet, "F3 cannot be bound: it opens the inspector"));
    assert_contains(announced(cabinet), "F3 cannot be bound");
    cabinet_press(cabinet, MQ_SCAN_J);
    assert_non_null(find(cabinet, "Flap: J"));
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_screen(cabinet, "play");
    assert_true(shows_text(cabinet, "PRESS J"));
    cabinet_close(cabinet);
}

/* With Ctrl, Alt or Cmd held, another control's letter would be one of a browser's shortcuts. */
TEST(no_default_binding_is_a_shortcuts_modifier)
{
    MQ_EACH (const mq_game, game, mq_listed_games()) {
        mq_bindings bindings = mq_default_bindings(game->view->controls);
        for (int i = 0; i < (MQ_MAX_CONTROLS + 1) * MQ_MAX_BINDINGS; i++) {
            mq_source source = bindings.sources[i / MQ_MAX_BINDINGS][i % MQ_MAX_BINDINGS];
            if (source >= MQ_SCAN_LEFT_CTRL && source <= MQ_SCAN_RIGHT_SUPER)
                assert_true(source == MQ_SCAN_LEFT_SHIFT || source == MQ_SCAN_RIGHT_SHIFT);
        }
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_options_for_access_are_set_by_name_and_last),
              cmocka_unit_test(reduced_motion_follows_the_system_until_the_player_chooses),
              cmocka_unit_test(a_phone_has_its_own_prompt_at_once_and_pauses_when_it_is_turned),
              cmocka_unit_test(a_result_is_announced_and_a_reader_can_rewind_and_seek),
              cmocka_unit_test(a_refused_rebinding_has_its_reason_and_the_prompt_follows_the_next),
              cmocka_unit_test(no_default_binding_is_a_shortcuts_modifier));
}
