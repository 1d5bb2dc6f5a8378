/* The options for access, the device's traits, and what a screen reader is told. */
#include "support/audit.h"

static const mq_widget *find(Booth *booth, const char *name)
{
    MQ_EACH (const mq_widget, widget, mq_headless_inspect(booth->headless)->widgets)
        if (widget->role < MQ_WIDGET_HEADING && strcmp(widget->name, name) == 0)
            return widget;
    return NULL;
}

static void work(Booth *booth, const char *name, mq_device_event_type type)
{
    require(find(booth, name));
    mq_headless_send(booth->headless,
                     (mq_device_event){.type = type, .widget = find(booth, name)->id, .value = 1});
    booth_wait(booth, 6);
}

static void press(Booth *booth, const char *name)
{
    work(booth, name, MQ_ON_WIDGET_PRESS);
}

static bool is_on(Booth *booth, const char *name)
{
    require(find(booth, name) && find(booth, name)->role == MQ_WIDGET_SWITCH);
    return find(booth, name)->on;
}

static const char *announced(Booth *booth)
{
    return mq_headless_inspect(booth->headless)->announced;
}

static Booth *open_on(mq_device_traits device, const mq_file_ops *files)
{
    return booth_open((BoothSetup){
        .game = "flap",
        .platform = {
            .width = 390, .height = 844, .files = files, .device = device, .accessible = true}});
}

static Booth *open_options(mq_device_traits device, const mq_file_ops *files)
{
    Booth *booth = open_on(device, files);
    mq_host_do(booth->cabinet, MQ_DO_OPTIONS);
    booth_wait(booth, 4);
    return booth;
}

static bool shows_text(Booth *booth, const char *part)
{
    mq_marks *marks = MQ_NEW(&booth->arena, mq_marks);
    mq_canvas_record(mq_ui_canvas(mq_cabinet_ui(booth->cabinet)), marks);
    booth_wait(booth, 1);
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
    Booth *booth = open_options(phone, files);
    assert_null(find(booth, "Full screen"));
    assert_null(find(booth, "Vsync"));
    work(booth, "Text size", MQ_ON_WIDGET_STEP);
    work(booth, "Text size", MQ_ON_WIDGET_STEP);
    const char *const switches[] = {"Quiet background", "Toggle, not hold", "Left-handed",
                                    "Vibration"};
    for (int i = 0; i < MQ_COUNT(switches); i++)
        press(booth, switches[i]);
    booth_close(booth);

    booth = open_options(phone, files);
    mq_access access = mq_cabinet_access(booth->cabinet);
    assert_true(access.quiet && access.toggles && access.left_handed);
    assert_false(is_on(booth, "Vibration"));
    assert_near(mq_canvas_viewport(mq_ui_canvas(mq_cabinet_ui(booth->cabinet))).text, 1.5, 0);
    booth_close(booth);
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
        Booth *booth = open_options((mq_device_traits){.reduced_motion = visits[i].system}, files);
        assert_int_equal(is_on(booth, "Reduced motion"), visits[i].shown);
        assert_null(find(booth, "Left-handed"));
        press(booth, visits[i].pressed ? "Reduced motion" : "Vsync");
        booth_close(booth);
    }
    mq_arena_free(&arena);
}

TEST(a_phone_has_its_own_prompt_at_once_and_pauses_when_it_is_turned)
{
    for (int phone = 0; phone < 2; phone++) {
        Booth *booth = open_on((mq_device_traits){.touch_first = phone}, NULL);
        assert_int_equal(shows_text(booth, "SPACE"), !phone);
        assert_int_equal(shows_text(booth, "TAP"), phone);
        mq_headless_tap(booth->headless, 200, 400);
        mq_headless_resize(booth->headless, 390, 780);
        booth_wait(booth, 4);
        assert_screen(booth, "play");
        mq_headless_resize(booth->headless, 844, 390);
        booth_wait(booth, 4);
        assert_screen(booth, phone ? "pause" : "play");
        booth_close(booth);
    }
}

TEST(a_result_is_announced_and_a_reader_can_rewind_and_seek)
{
    Booth *booth = open_on((mq_device_traits){.touch_first = true}, NULL);
    mq_headless_tap(booth->headless, 200, 400);
    for (int i = 0; i < 3600 && !mq_is_over(booth_head(booth)); i++)
        booth_wait(booth, 1);
    booth_wait(booth, 4);
    assert_contains(announced(booth), "Game over. Score 0.");
    int end = booth_head(booth)->tick;
    press(booth, "Rewind");
    assert_true(booth_head(booth)->tick < end && !mq_is_over(booth_head(booth)));

    booth_wait(booth, 200);
    mq_host_do(booth->cabinet, MQ_DO_WATCH);
    booth_wait(booth, 4);
    press(booth, "Pause");
    require(find(booth, "Timeline") && find(booth, "Timeline")->role == MQ_WIDGET_SLIDER);
    double before = find(booth, "Timeline")->now;
    work(booth, "Timeline", MQ_ON_WIDGET_STEP);
    assert_near(booth_head(booth)->tick, before + MQ_TICKS_PER_SECOND, 0);
    booth_close(booth);
}

TEST(a_refused_rebinding_has_its_reason_and_the_prompt_follows_the_next)
{
    Booth *booth = open_options((mq_device_traits){0}, NULL);
    press(booth, "Controls");
    press(booth, "Flap: Space");
    booth_press(booth, MQ_SCAN_F3);
    assert_true(shows_text(booth, "F3 cannot be bound: it opens the inspector"));
    assert_contains(announced(booth), "F3 cannot be bound");
    booth_press(booth, MQ_SCAN_J);
    assert_non_null(find(booth, "Flap: J"));
    booth_press(booth, MQ_SCAN_ESCAPE);
    booth_press(booth, MQ_SCAN_ESCAPE);
    assert_screen(booth, "play");
    assert_true(shows_text(booth, "PRESS J"));
    booth_close(booth);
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
