/* The guide's two levels, made in the real window with real mouse and key events, and then played
 * in the real game. A headless editor runs alongside, only to say where the widgets are. */
#include "../driver.h"

#include "support/cabinet.h"
#include "support/window.h"

#include <signal.h>

static const char *x_name(mq_scancode key)
{
    static const char *const names[MQ_SCAN_COUNT] = {
        [MQ_SCAN_ENTER] = "Return", [MQ_SCAN_ESCAPE] = "Escape",       [MQ_SCAN_HOME] = "Home",
        [MQ_SCAN_F5] = "F5",        [MQ_SCAN_LEFT_CTRL] = "Control_L", [MQ_SCAN_UP] = "Up"};
    return names[key] ? names[key] : mq_scancode_name(key);
}

static void send_to_window(void *self, const mq_device_event *event)
{
    TestWindow *window = self;
    if (event->type == MQ_ON_KEY_DOWN || event->type == MQ_ON_KEY_UP)
        window_hold(window, x_name(event->key), event->type == MQ_ON_KEY_DOWN);
    else if (event->type == MQ_ON_TEXT)
        window_type(window, event->text);
    else if (event->type == MQ_ON_POINTER_MOVE)
        window_move(window, (int)event->x, (int)event->y);
    else
        window_hold_button(window, 1, event->type == MQ_ON_POINTER_DOWN);
}

static void catch_up(Driver *driver, TestWindow *window)
{
    const char *title = mq_headless_inspect(driver->headless)->title;
    WAIT_UNTIL(window, strcmp(window_title(window), title) == 0);
}

static WindowOptions editor_options(void)
{
    static const char *const command[] = {EDITOR_PROGRAM, "--mute", "--size", "1400x900", NULL};
    return (WindowOptions){.command = command};
}

static const char *saved_text(Driver *driver, TestWindow *window, const char *name)
{
    mq_str bytes;
    const char *path = mq_format(&driver->arena, "%s/levels/%s", window_home(window), name);
    require(mq_path_read(mq_system_files(), &driver->arena, path, MQ_MAX_PINFO_BYTES, &bytes,
                         &(mq_errors){.arena = &driver->arena}));
    return bytes.data;
}

static TestWindow *start_editing(Driver *driver, const char *game)
{
    TestWindow *window = window_open(editor_options());
    driver->mirror = (Mirror){window, send_to_window};
    choose(driver, game);
    catch_up(driver, window);
    return window;
}

static void play_test_save_and_quit(Driver *driver, TestWindow *window, mq_scancode starts)
{
    press(driver, 0, MQ_SCAN_F5);
    catch_up(driver, window);
    assert_contains(window_title(window), "play-test");
    uint64_t before = window_hash(window, (mq_pixel_rect){0});
    press(driver, 0, starts);
    WAIT_UNTIL(window, window_hash(window, (mq_pixel_rect){0}) != before);
    press(driver, 0, MQ_SCAN_ESCAPE);
    catch_up(driver, window);
    press(driver, MQ_MOD_CTRL, MQ_SCAN_S);
    press(driver, 0, MQ_SCAN_ENTER);
    catch_up(driver, window);
    window_close(window);
    assert_int_equal(window_wait_for_exit(window), 0);
}

/* A click that comes before a menu has been laid out finds no button. Both games' menus move. */
static void wait_for_frames(TestWindow *window)
{
    enum { FRAMES = 4 };
    for (int i = 0; i < FRAMES; i++) {
        uint64_t before = window_hash(window, (mq_pixel_rect){0});
        WAIT_UNTIL(window, window_hash(window, (mq_pixel_rect){0}) != before);
    }
}

/* Through the game's own title screen. The level is loaded if Esc then pauses. */
static void load_by_name(TestWindow *window, const char *game, const char *const *buttons,
                         const char *name)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){.game = game});
    window_reopen(window, (WindowOptions){.command = WORDS(MARQUEE_PROGRAM, game, "--mute")});
    for (; *buttons; buttons++) {
        cabinet_wait(cabinet, 60);
        mq_vec place = mq_rect_centre(mq_ui_locate(mq_cabinet_ui(cabinet->host), *buttons, 0));
        cabinet_choose(cabinet, *buttons);
        wait_for_frames(window);
        window_click(window, (int)place.x, (int)place.y);
    }
    cabinet_close(cabinet);
    WAIT_UNTIL(window, strstr(window_title(window), "Custom levels"));
    window_type(window, name);
    window_press(window, "Return");
    WAIT_UNTIL(window, !strstr(window_title(window), "Custom levels"));
    window_press(window, "Escape");
    WAIT_UNTIL(window, strstr(window_title(window), "Paused"));
}

TEST(a_wave_level_is_made_from_nothing_and_loaded_by_name)
{
    Driver *driver = driver_open(NULL, NULL);
    TestWindow *window = start_editing(driver, "Wave");
    make_wave_level(driver);
    play_test_save_and_quit(driver, window, MQ_SCAN_UP);
    assert_string_equal(saved_text(driver, window, "two-gates.pinfo"),
                        "[level]\ngame = wave\nname = Two Gates\n\n"
                        "[obstacle]\nid = large\nat = (384, 240)\n\n"
                        "[obstacle]\nid = large\nat = (384, 528)\n\n"
                        "[obstacle]\nid = bar\nat = (704, 384)\nrotated = yes\n\n"
                        "[enemy]\nid = bouncer\nat = (848, 128)\nheading = 135\n\n"
                        "[enemy]\nid = tracker\nat = (848, 640)\nappear = 10\n\n"
                        "[powerup]\nid = freeze\nat = (544, 384)\nappear = 25\n");
    load_by_name(window, "wave", WORDS("Custom Game"), "two-gates");
    window_free(window);
    driver_close(driver);
}

TEST(a_cloudvana_level_is_made_from_nothing_and_loaded_by_name)
{
    Driver *driver = driver_open(NULL, NULL);
    TestWindow *window = start_editing(driver, "Cloudvana");
    make_cloudvana_level(driver);
    play_test_save_and_quit(driver, window, MQ_SCAN_ENTER);
    const char *text = saved_text(driver, window, "patrol.pinfo");
    assert_contains(text, "name = Patrol\ntarget_gb = 6\n");
    assert_contains(text, "shields = (antivirus, 1), (deepfreeze, 3)\n\n"
                          "[cloud]\nat = (320, 144)\n\n"
                          "[cloud]\nat = (768, 176)\nscale = 50\n\n"
                          "[obstacle]\nid = magnet\nat = (256, 400)\n"
                          "movingAction = (256, 400, 120), (512, 336, 120), (768, 400, 120)\n"
                          "dashline = (256, 400), (512, 336), (768, 400)\n");
    load_by_name(window, "cloudvana", WORDS("Levels", "Custom levels"), "patrol");
    window_free(window);
    driver_close(driver);
}

TEST(killed_in_the_middle_of_a_drag_it_offers_the_autosave)
{
    Driver *driver = driver_open(NULL, NULL);
    TestWindow *window = start_editing(driver, "Wave");
    drag(driver, widget(driver, "pillar", 0), at(driver, 512, 384));
    send(driver, (mq_device_event){MQ_ON_POINTER_DOWN, .x = at(driver, 512, 384).x,
                                   .y = at(driver, 512, 384).y});
    send(driver, (mq_device_event){MQ_ON_POINTER_MOVE, .x = 500, .y = 200});
    const char *folder = mq_format(&driver->arena, "%s/editor/autosaves", window_home(window));
    mq_disk *disk = mq_disk_open(&driver->arena, mq_system_files(), folder);
    WAIT_UNTIL(window, mq_disk_list(disk, &driver->arena, "").count > 0);
    window_signal(window, SIGKILL);
    assert_int_equal(window_wait_for_exit(window), 128 + SIGKILL);
    window_hold_button(window, 1, false);

    window_reopen(window, editor_options());
    window_press(window, "Return");
    WAIT_UNTIL(window, strstr(window_title(window), "New level*"));
    window_press(window, "ctrl+s");
    window_press(window, "Return");
    WAIT_UNTIL(window, strstr(window_title(window), "untitled.pinfo -"));
    assert_contains(saved_text(driver, window, "untitled.pinfo"), "[obstacle]\nid = pillar\n");
    window_free(window);
    driver_close(driver);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_wave_level_is_made_from_nothing_and_loaded_by_name),
              cmocka_unit_test(a_cloudvana_level_is_made_from_nothing_and_loaded_by_name),
              cmocka_unit_test(killed_in_the_middle_of_a_drag_it_offers_the_autosave));
}
