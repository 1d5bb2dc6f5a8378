/* Random keys, clicks, resizes, focus changes and changes from outside. $MONKEY_FRAMES and
 * $MONKEY_SEED make it a longer or another run. */
#include "driver.h"

#include "support/monkey.h"

#define BROKEN_LEVEL "[level]\ngame = wave\n[enemy]\nat = 5\njunk\n[cloud]\nat = 9, 9\n"

enum { DEFAULT_FRAMES = 1500, FRAMES_A_VISIT = 300, MOST_ESCAPES = 8 };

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

/* What the common monkey would seldom hit upon. */
static void act_as_author(Driver *driver, mq_random *random)
{
    static const char *const texts[] = {"7",     "-1", "1e9",     "0,5", "é\"", "(",
                                        "a # b", ",",  "[cloud]", "%s",  "3000"};
    mq_vec pixel = random_pixel(driver, random);
    int choice = below(random, 100);
    if (choice < 45)
        mq_headless_click(driver->headless, pixel.x, pixel.y);
    else if (choice < 85)
        random_key(driver, random);
    else if (choice < 99)
        mq_headless_type(driver->headless, texts[below(random, MQ_COUNT(texts))]);
    else if (driver->editor->file.path[0])
        put_file(driver->files, driver->editor->file.path, MQ_STR(BROKEN_LEVEL));
}

/* False if the monkey found its way to Quit. */
static bool visit(Driver *driver, mq_random *random, const mq_game *game)
{
    Editor *editor = driver->editor;
    mq_files files = mq_library_files(editor->library);
    int level = game->rules->first_level +
                below(random, mq_count_levels(&driver->arena, game->rules, &files));
    request(editor, (Intent){INTENT_BUILT_IN, game, level});
    static const char *const drops[] = {"/broken.pinfo", "/missing", "/", NULL};
    put_file(driver->files, drops[0], MQ_STR(BROKEN_LEVEL));
    Monkey monkey = monkey_new(mq_random_bits(random), drops);
    for (int frame = 0; frame < FRAMES_A_VISIT; frame++) {
        monkey_act(&monkey, driver->headless);
        if (below(random, 4) == 0)
            act_as_author(driver, random);
        if (mq_headless_frame(driver->headless).kind == MQ_NEXT_DONE)
            return false;
    }
    monkey_let_go(&monkey, driver->headless);
    mq_headless_frame(driver->headless);
    mq_ui_drop_input(editor->ui);
    for (int i = 0; i < MOST_ESCAPES; i++)
        press(driver, 0, MQ_SCAN_ESCAPE);
    return true;
}

TEST(nothing_crashes_escape_leaves_every_screen_and_undo_restores_the_start)
{
    mq_games games = mq_listed_games();
    mq_random random = mq_random_for((uint64_t)monkey_setting("MONKEY_SEED", 1), 0, 0);
    int visits = monkey_setting("MONKEY_FRAMES", DEFAULT_FRAMES) / FRAMES_A_VISIT;
    int steps = 0;
    for (int i = 0; i < visits; i++) {
        Driver *driver = driver_open(NULL, NULL);
        Editor *editor = driver->editor;
        if (visit(driver, &random, &games.items[i % games.count])) {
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
