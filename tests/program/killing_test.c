/* Kills the whole cabinet at random moments while it plays Wave and saves to the real disk. $KILLS
 * says how many times. */
#include "store/players.h"
#include "store/replays.h"
#include "store/saves.h"
#include "store/settle.h"

#include "marquee/sim/random.h"

#include "support/cabinet.h"
#include "support/monkey.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { USUAL_KILLS = 8, DEADLY_LEVEL = 5, FRAMES_BETWEEN_SAVES = 60, LONGEST_LIFE_US = 200000 };

/* What the program has seen to be saved. */
typedef struct Saved {
    uint64_t run;
    int64_t tick;
} Saved;

typedef struct Witness {
    char home[32];
    Saved last;
    int runs, finished;
} Witness;

static void play_on(TestCabinet *cabinet, int reports)
{
    if (mq_host_has_save(cabinet->host))
        mq_host_do(cabinet->host, MQ_DO_CONTINUE);
    else
        mq_host_start_at(cabinet->host, DEADLY_LEVEL);
    cabinet_wait(cabinet, 4);
    cabinet_press(cabinet, MQ_SCAN_UP);
    while (!mq_is_over(cabinet_head(cabinet))) {
        cabinet_press(cabinet, MQ_SCAN_P);
        Saved saved = {mq_run_label_of(mq_cabinet_run(cabinet->host))->id,
                       cabinet_head(cabinet)->tick};
        require(write(reports, &saved, sizeof saved) == sizeof saved);
        cabinet_press(cabinet, MQ_SCAN_P);
        cabinet_wait(cabinet, FRAMES_BETWEEN_SAVES);
    }
}

static void note(Witness *witness, Saved saved)
{
    witness->runs += saved.run != witness->last.run;
    witness->last = saved;
}

static void live_and_die(Witness *witness, mq_random *random)
{
    int ends[2];
    require(pipe(ends) == 0);
    uint64_t entropy = mq_random_bits(random);
    pid_t player = fork();
    if (player == 0) {
        alarm(60);
        TestCabinet *cabinet =
            cabinet_open((CabinetSetup){"wave",
                                        {witness->home, .profile = "Ada"},
                                        {.files = mq_system_files(), .seed = entropy}});
        for (;;)
            play_on(cabinet, ends[1]);
    }
    close(ends[1]);
    Saved saved;
    require(read(ends[0], &saved, sizeof saved) == sizeof saved);
    usleep((useconds_t)mq_random_int(random, 0, LONGEST_LIFE_US));
    int status = 0;
    require(kill(player, SIGKILL) == 0 && waitpid(player, &status, 0) == player);
    require(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    do
        note(witness, saved);
    while (read(ends[0], &saved, sizeof saved) == sizeof saved);
    close(ends[0]);
}

/* Every run that was ever saved is still the save, or has paid and been ranked exactly once. */
static void check_store(Witness *witness, Store *store)
{
    const mq_rules *rules = mq_games_find(mq_listed_games(), MQ_STR("wave"))->rules;
    mq_store_recall_player(store);
    mq_store_recover(store, rules, (mq_date){0});
    StoredSaves saves = mq_store_saves(store, "wave", store->scratch);
    assert_in_range(saves.count, 0, 1);
    bool has_save = saves.count > 0;
    if (has_save) {
        mq_run *run =
            mq_store_load_save(store, rules, saves.items[0].folder, &(mq_errors){store->scratch});
        require(run);
        Saved saved = {mq_run_label_of(run)->id, mq_run_head(run)->tick};
        assert_true(saved.run != witness->last.run || saved.tick >= witness->last.tick);
        note(witness, saved);
        mq_run_free(run);
    }
    witness->finished = witness->runs - has_save;
    const Profile *profile = mq_store_fresh_profile(store);
    int paid = 0;
    MQ_EACH (const Reward, reward, profile->rewards)
        paid += reward->coins;
    assert_string_equal(profile->name, "Ada");
    assert_int_equal(profile->rewards.count, witness->finished);
    assert_int_equal(mq_store_progress(store, "wave", "coins"), paid);

    ScoreList scores = mq_store_scores(store, "wave");
    assert_int_equal(scores.count, MQ_MIN(witness->finished, TABLE_PLACES));
    MQ_EACH (const Score, score, scores) {
        const char *replay = mq_format(store->scratch, "replays/wave/%s", score->replay);
        assert_true(mq_store_peek(store, replay, &(mq_run_summary){0}));
    }
    assert_string_equal(store->damage, "");
}

TEST(no_kill_loses_or_doubles_a_profile_a_score_a_coin_or_a_save)
{
    Witness witness = {"/tmp/marquee-kills-XXXXXX"};
    require(mkdtemp(witness.home));
    mq_random random = {1};
    mq_arena arena = {0}, scratch = {0};
    int kills = 0;
    for (; kills < monkey_setting("KILLS", USUAL_KILLS) || witness.finished == 0; kills++) {
        live_and_die(&witness, &random);
        Store store;
        mq_store_open(&store, &arena, &scratch, mq_system_files(), witness.home);
        check_store(&witness, &store);
        mq_store_close(&store);
        mq_arena_clear(&scratch);
    }
    printf("%d kills, %d runs finished\n", kills, witness.finished);
    mq_disk_remove(mq_disk_open(&arena, mq_system_files(), "/tmp"),
                   mq_path_name(mq_str_from(witness.home)).data, &(mq_errors){&arena});
    mq_arena_free(&arena);
    mq_arena_free(&scratch);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(no_kill_loses_or_doubles_a_profile_a_score_a_coin_or_a_save));
}
