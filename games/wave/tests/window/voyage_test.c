/* A player's whole first visit, in the real window. */
#include "rules/wave.h"
#include "support/cabinet.h"
#include "support/window.h"

#include "marquee/run/run_file.h"

#define PLAY_WAVE ((WindowOptions){.command = WORDS(MARQUEE_PROGRAM, "wave")})

/* Pixels of the default window. */
typedef struct Spot {
    int x, y;
} Spot;

static const Spot new_game = {144, 312}, resume_game = {144, 368}, skin_shop = {144, 480};
static const Spot dart_tile = {400, 250}, sovereign_tile = {860, 585}, back_button = {512, 677};
static const Spot pioneer_frame = {150, 200}, dart_frame = {400, 200}, ship_wing = {118, 398};

static void click(TestWindow *window, Spot spot)
{
    window_click(window, spot.x, spot.y);
}

/* Cyan, as a primary button is, or green, as the equipped skin's frame and the Dart are; and not
 * under an alert's veil. */
static bool is_lit(TestWindow *window, Spot spot)
{
    uint32_t color = window_pixel(window, spot.x, spot.y);
    return (color >> 16 & 0xFF) > 150 && (color >> 16 & 0xFF) > (color >> 24) + 64;
}

static void wait_for_title(TestWindow *window, const char *title)
{
    WAIT_UNTIL(window, strcmp(window_title(window), title) == 0);
}

/* Clicks, sees the veil fall over `lit`, and presses the alert's first button. */
static void provoke_alert(TestWindow *window, Spot target, Spot lit)
{
    WAIT_UNTIL(window, is_lit(window, lit));
    click(window, target);
    WAIT_UNTIL(window, !is_lit(window, lit));
    window_press(window, "Return");
}

static void choose(TestWindow *window, Spot entry)
{
    WAIT_UNTIL(window, is_lit(window, new_game));
    click(window, entry);
    WAIT_UNTIL(window, !is_lit(window, new_game));
}

static void close_window(TestWindow *window)
{
    window_close(window);
    assert_int_equal(window_wait_for_exit(window), 0);
}

/* Of the only profile that has one. NULL if there is none yet. */
static const char *save_path(mq_arena *arena, TestWindow *window)
{
    const char *saves = mq_format(arena, "%s/saves", window_home(window));
    mq_entries profiles = mq_path_list(mq_system_files(), arena, saves);
    return profiles.count ? mq_format(arena, "%s/%s/wave/run.mqsave", saves, profiles.items[0].name)
                          : NULL;
}

static mq_run *load_save(mq_arena *arena, TestWindow *window)
{
    mq_errors errors = {.arena = arena};
    mq_file file = {save_path(arena, window)};
    if (!file.name || !mq_path_read(mq_system_files(), arena, file.name, MQ_MAX_RUN_FILE_BYTES,
                                    &file.bytes, &errors))
        return NULL;
    return mq_run_decode(&wave_rules, file, NULL, &errors);
}

static int saved_ticks(mq_arena *arena, TestWindow *window)
{
    mq_run *run = load_save(arena, window);
    int ticks = run ? mq_run_length(run) : 0;
    mq_run_free(run);
    return ticks;
}

/* Flies until an autosave shows a second more of play, and closes the window in mid-flight. */
static mq_run *fly_and_close(mq_arena *arena, TestWindow *window, const char *key)
{
    int before = saved_ticks(arena, window);
    window_hold(window, key, true);
    WAIT_UNTIL(window, saved_ticks(arena, window) > before + MQ_TICKS_PER_SECOND);
    close_window(window);
    window_hold(window, key, false);
    mq_run *run = load_save(arena, window);
    require(run && mq_run_head(run)->phase == MQ_PLAYING);
    return run;
}

/* Five minutes of flying are too long for a test, so the saved run is flown to its last exit here.
 */
static void fly_to_last_exit(mq_arena *arena, TestWindow *window, mq_run *run)
{
    const Wave *wave = mq_run_state(run);
    mq_pilot pilot = mq_pilot_new(arena, mq_games_find(mq_listed_games(), MQ_STR("wave"))->bot);
    mq_errors errors = {.arena = arena};
    while (wave->head.level < 5 || wave->ship.at.x < MQ_FIELD_WIDTH - 12) {
        if (wave->head.phase == MQ_LOST)
            mq_run_seek(run, wave->head.tick - wave->level_ticks);
        mq_run_step(run, mq_pilot_decide(pilot, wave, &mq_run_bundle(run)->content, arena));
    }
    require(mq_path_write(mq_system_files(), save_path(arena, window),
                          mq_run_encode(arena, run, MQ_SAVE, NULL), &errors));
}

static int stored_coins(TestWindow *window)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){
        "wave", {.home = window_home(window), .profile = "Ada"}, {.files = mq_system_files()}});
    int coins = mq_host_coins(cabinet->host);
    cabinet_close(cabinet);
    return coins;
}

static void log_in_from_the_alert(TestWindow *window)
{
    provoke_alert(window, new_game, new_game);
    wait_for_title(window, "Wave - Players");
    window_type(window, "Ada");
    window_press(window, "Return");
    wait_for_title(window, "Wave");
}

/* The second session's hashes match a replay from the first tick only if it went on from the very
 * state that the first was closed in. */
static mq_run *play_close_and_resume(mq_arena *arena, TestWindow *window)
{
    choose(window, new_game);
    mq_run *first = fly_and_close(arena, window, "Down");
    window_reopen(window, PLAY_WAVE);
    choose(window, resume_game);
    mq_run *second = fly_and_close(arena, window, "Right");
    assert_int_equal(mq_run_label_of(second)->id, mq_run_label_of(first)->id);
    assert_true(mq_run_index(second, MQ_MAX_RUN_TICKS));
    assert_int_equal(mq_run_divergence(second), 0);
    mq_run_seek(second, mq_run_length(first));
    assert_int_equal(mq_run_hash(second), mq_run_hash(first));
    mq_run_free(first);
    return second;
}

static void buy_and_fly_the_dart(TestWindow *window)
{
    choose(window, skin_shop);
    provoke_alert(window, sovereign_tile, pioneer_frame);
    WAIT_UNTIL(window, is_lit(window, pioneer_frame));
    click(window, dart_tile);
    click(window, dart_tile);
    WAIT_UNTIL(window, is_lit(window, dart_frame));
    click(window, back_button);
    choose(window, new_game);
    WAIT_UNTIL(window, is_lit(window, ship_wing));
    window_hold(window, "Up", true);
    WAIT_UNTIL(window, !is_lit(window, ship_wing));
    window_hold(window, "Up", false);
}

TEST(log_in_play_close_resume_finish_be_paid_once_and_buy_a_skin)
{
    enum { WHOLE_RUN_PAYS = (5 * 60 + 5 * 10) / 2 + 100, DART_COSTS = 100 };
    mq_arena arena = {0};
    TestWindow *window = window_open(PLAY_WAVE);
    log_in_from_the_alert(window);
    provoke_alert(window, resume_game, new_game);
    mq_run *run = play_close_and_resume(&arena, window);
    fly_to_last_exit(&arena, window, run);
    assert_int_equal(stored_coins(window), 0);

    window_reopen(window, PLAY_WAVE);
    choose(window, resume_game);
    window_hold(window, "Right", true);
    wait_for_title(window, "Wave - Result");
    window_hold(window, "Right", false);
    assert_int_equal(stored_coins(window), WHOLE_RUN_PAYS);

    window_press(window, "Escape");
    provoke_alert(window, resume_game, new_game);
    buy_and_fly_the_dart(window);
    close_window(window);
    assert_int_equal(stored_coins(window), WHOLE_RUN_PAYS - DART_COSTS);
    window_free(window);
    mq_run_free(run);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(log_in_play_close_resume_finish_be_paid_once_and_buy_a_skin));
}
