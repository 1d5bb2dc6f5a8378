/* Random keys, clicks, resizes, focus changes and changes from outside. $MONKEY_FRAMES and
 * $MONKEY_SEED make it a longer or another run. */
#include "driver.h"

#include "marquee/base/number.h"

enum { DEFAULT_FRAMES = 1500, FRAMES_A_VISIT = 300, MOST_ESCAPES = 8 };

static uint64_t setting(const char *name, uint64_t usual)
{
    uint64_t value = usual;
    return mq_parse_u64(mq_str_from(getenv(name)), &value) ? value : usual;
}

static int below(mq_random *random, int limit)
{
    return mq_random_int(random, 0, limit - 1);
}

/* Often on an item or in the inspector, where there is most to break. */
static mq_vec random_pixel(Driver *driver, mq_random *random)
{
    const Editor *editor = driver->editor;
    int choice = below(random, 4);
    mq_vec pixel = {below(random, (int)editor->window.w + 20) - 10};
    pixel.y = below(random, (int)editor->window.h + 20) - 10;
    if (choice == 0 && editor->desk)
        return board_to_screen(
            &editor->board,
            editor->draft.now.items.items[below(random, editor->draft.now.items.count)].at);
    return choice == 1 ? (mq_vec){editor->window.w - below(random, 240), pixel.y * 0.6} : pixel;
}

static void random_key(Driver *driver, mq_random *random)
{
    static const mq_scancode keys[] = {
        MQ_SCAN_A,         MQ_SCAN_C,      MQ_SCAN_V,       MQ_SCAN_X,      MQ_SCAN_Z,
        MQ_SCAN_Y,         MQ_SCAN_D,      MQ_SCAN_N,       MQ_SCAN_G,      MQ_SCAN_S,
        MQ_SCAN_O,         MQ_SCAN_TAB,    MQ_SCAN_TAB,     MQ_SCAN_ENTER,  MQ_SCAN_ENTER,
        MQ_SCAN_SPACE,     MQ_SCAN_ESCAPE, MQ_SCAN_ESCAPE,  MQ_SCAN_ESCAPE, MQ_SCAN_LEFT,
        MQ_SCAN_RIGHT,     MQ_SCAN_UP,     MQ_SCAN_DOWN,    MQ_SCAN_HOME,   MQ_SCAN_DELETE,
        MQ_SCAN_BACKSPACE, MQ_SCAN_F5,     MQ_SCAN_PAGE_UP, MQ_SCAN_EQUALS, MQ_SCAN_F1};
    mq_scancode modifier = below(random, 3) ? MQ_SCAN_LEFT_SHIFT : MQ_SCAN_LEFT_CTRL;
    bool is_chord = below(random, 2);
    mq_headless_key(driver->headless, modifier, is_chord);
    mq_headless_press(driver->headless, keys[below(random, MQ_COUNT(keys))]);
    mq_headless_key(driver->headless, modifier, false);
}

static void act(Driver *driver, mq_random *random)
{
    static const char *const texts[] = {"7",     "-1", "1e9",     "0,5", "é\"", "(",
                                        "a # b", ",",  "[cloud]", "%s",  "3000"};
    mq_headless *headless = driver->headless;
    mq_vec pixel = random_pixel(driver, random);
    mq_device_event event = {MQ_ON_POINTER_MOVE, .x = pixel.x, .y = pixel.y, .clicks = 1};
    int choice = below(random, 200);
    if (choice < 60) {
        mq_headless_click(headless, pixel.x, pixel.y);
    } else if (choice < 110) {
        random_key(driver, random);
    } else if (choice < 125) {
        mq_headless_type(headless, texts[below(random, MQ_COUNT(texts))]);
    } else if (choice < 190) {
        event.type = (mq_device_event_type)(MQ_ON_POINTER_DOWN + below(random, 4));
        event.button = below(random, 4) ? MQ_MOUSE_LEFT : MQ_MOUSE_RIGHT;
        event.wheel_y = below(random, 5) - 2;
        mq_headless_send(headless, event);
    } else if (choice < 193) {
        mq_headless_send(headless, (mq_device_event){MQ_ON_FOCUS_LOST});
        mq_headless_send(headless, (mq_device_event){MQ_ON_FOCUS_GAINED});
    } else if (choice < 195) {
        int width = below(random, 8) ? 960 + below(random, 600) : 1 + below(random, 900);
        mq_headless_resize(headless, width, width * 2 / 3 + 1);
    } else if (choice < 197) {
        mq_headless_press_pad(headless, (mq_pad_button)below(random, MQ_PAD_BUTTON_COUNT));
    } else if (choice < 198) {
        mq_headless_tap(headless, pixel.x, pixel.y);
    } else if (choice < 199 && driver->editor->file.path[0]) {
        put_file(driver->files, driver->editor->file.path,
                 MQ_STR("[level]\ngame = wave\n[enemy]\nat = 5\n[cloud]\nat = 9, 9\n"));
    }
}

/* False if the monkey found its way to Quit. */
static bool visit(Driver *driver, mq_random *random, const mq_game *game)
{
    Editor *editor = driver->editor;
    mq_files files = mq_library_files(editor->library);
    int level = game->rules->first_level +
                below(random, mq_count_levels(&driver->arena, game->rules, &files));
    request(editor, (Intent){INTENT_BUILT_IN, game, level});
    for (int frame = 0; frame < FRAMES_A_VISIT; frame++) {
        for (int left = below(random, 3) ? 0 : 1 + below(random, 2); left > 0; left--)
            act(driver, random);
        if (mq_headless_frame(driver->headless).kind == MQ_NEXT_DONE)
            return false;
    }
    mq_headless_send(driver->headless, (mq_device_event){MQ_ON_FOCUS_LOST});
    mq_headless_frame(driver->headless);
    mq_ui_drop_input(editor->ui);
    for (int i = 0; i < MOST_ESCAPES; i++)
        press(driver, 0, MQ_SCAN_ESCAPE);
    return true;
}

TEST(nothing_crashes_escape_leaves_every_screen_and_undo_restores_the_start)
{
    mq_games games = mq_listed_games();
    mq_random random = mq_random_for(setting("MONKEY_SEED", 1), 0, 0);
    uint64_t visits = setting("MONKEY_FRAMES", DEFAULT_FRAMES) / FRAMES_A_VISIT;
    int steps = 0;
    for (uint64_t i = 0; i < visits; i++) {
        Driver *driver = driver_open(NULL, NULL);
        Editor *editor = driver->editor;
        if (visit(driver, &random, &games.items[i % (uint64_t)games.count])) {
            assert_false(editor->dialog || editor->popup.menu || editor->popup.cell.key ||
                         editor->playtest.is_on || editor->alert_title[0] ||
                         editor->draft.is_dragging);
            const char *end = mq_str_copy(&driver->arena, draft_text(&editor->draft));
            int done = editor->draft.done;
            while (draft_undo(&editor->draft))
                steps++;
            assert_true(editor->file.path[0] || !has_unsaved_work(editor));
            while (done-- > 0)
                assert_true(draft_redo(&editor->draft));
            assert_string_equal(level_text(driver), end);
        }
        driver_close(driver);
    }
    assert_true(steps > 0);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(nothing_crashes_escape_leaves_every_screen_and_undo_restores_the_start));
}
