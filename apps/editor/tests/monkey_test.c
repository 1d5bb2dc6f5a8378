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
    mq_vec window = {EDITOR_WIDTH, EDITOR_HEIGHT};
    int choice = below(random, 4);
    mq_vec pixel = {below(random, (int)window.x + 20) - 10};
    pixel.y = below(random, (int)window.y + 20) - 10;
    if (choice == 0 && driver->bench->game)
        return view_to_screen(
            &driver->shell->panels.board.view,
            driver->draft->now.items.items[below(random, driver->draft->now.items.count)].at);
    return choice == 1 ? (mq_vec){window.x - below(random, 240), pixel.y * 0.6} : pixel;
}

static void random_key(Driver *driver, mq_random *random)
{
    static const mq_scancode keys[] = {
        MQ_SCAN_A,         MQ_SCAN_C,      MQ_SCAN_V,       MQ_SCAN_X,      MQ_SCAN_Z,
        MQ_SCAN_Y,         MQ_SCAN_D,      MQ_SCAN_N,       MQ_SCAN_G,      MQ_SCAN_S,
        MQ_SCAN_O,         MQ_SCAN_TAB,    MQ_SCAN_TAB,     MQ_SCAN_ENTER,  MQ_SCAN_ENTER,
        MQ_SCAN_SPACE,     MQ_SCAN_ESCAPE, MQ_SCAN_ESCAPE,  MQ_SCAN_ESCAPE, MQ_SCAN_LEFT,
        MQ_SCAN_RIGHT,     MQ_SCAN_UP,     MQ_SCAN_DOWN,    MQ_SCAN_HOME,   MQ_SCAN_DELETE,
        MQ_SCAN_BACKSPACE, MQ_SCAN_F5,     MQ_SCAN_PAGE_UP, MQ_SCAN_EQUALS, MQ_SCAN_F1,
        MQ_SCAN_F4,        MQ_SCAN_F8,     MQ_SCAN_M,       MQ_SCAN_R};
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
    else if (driver->bench->document.file.path[0])
        put_file(driver->files, driver->bench->document.file.path, MQ_STR(BROKEN_LEVEL));
}

/* False if the monkey found its way to Quit. */
static bool visit(Driver *driver, mq_random *random, const mq_game *game)
{
    mq_files files = mq_library_files(driver->shell->services.library);
    int level = game->rules->first_level +
                below(random, mq_count_levels(&driver->arena, game->rules, &files));
    order(driver,
          (Command){DO_OPEN_COPY, .text = mq_level_file_name(&driver->arena, game->rules, level)});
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
    mq_ui_drop_input(editor_ui(driver->editor));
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
        Driver *driver = driver_start((DriverSetup){.is_phone = i % 3 == 2});
        if (visit(driver, &random, &games.items[i % games.count])) {
            assert_false(driver->shell->notices.dialog || driver->shell->panels.menu.menu ||
                         driver->shell->panels.words.cell.key || driver->bench->playtest.is_on ||
                         driver->shell->notices.alert_title[0] || driver->draft->is_dragging);
            const char *end = mq_str_copy(&driver->arena, draft_text(driver->draft));
            int done = driver->draft->done;
            while (draft_undo(driver->draft))
                steps++;
            assert_true(driver->bench->document.file.path[0] ||
                        !document_is_unsaved(&driver->bench->document));
            while (done-- > 0)
                assert_true(draft_redo(driver->draft));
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
