/* Random walks through every menu, link, reload, login and rename, in two copies of the program on
 * one disk. After each step nothing has gone that the player was not asked about, and nothing has
 * been paid twice. $WALKS makes more of them. */
#include "flying.h"
#include "toy_game.h"

#include "marquee/sim/random.h"

#include "store/coins.h"
#include "store/replays.h"
#include "store/saves.h"
#include "store/scores.h"

#include <stdio.h>

enum { STEPS = 700, MOST_FACTS = 512, GAMES = 3 };

static const char *const game_ids[GAMES] = {"toy", "flap", "cloudvana"};

/* ---- What the disk holds ---- */

typedef struct Fact {
    char name[128];
    int value;
} Fact;

typedef MQ_POOL(Fact, MOST_FACTS) Facts;

typedef struct Holdings {
    Facts saved, ended, given_up; /* runs */
    Facts stars, scores, paid;
    int coins, spent, lowest_of_full_table;
} Holdings;

static Fact *find(const Facts *facts, const char *name)
{
    for (int i = 0; i < facts->count; i++)
        if (strcmp(facts->items[i].name, name) == 0)
            return (Fact *)&facts->items[i];
    return NULL;
}

static void note(Facts *facts, const char *name, int value)
{
    Fact *fact = find(facts, name);
    fact = fact ? fact : MQ_POOL_ADD(*facts);
    require(fact);
    mq_str_store(fact->name, sizeof fact->name, mq_str_from(name));
    fact->value = MQ_MAX(fact->value, value);
}

static void read_player(Store *store, Holdings *holdings)
{
    const Profile *profile = mq_store_profile(store);
    MQ_EACH (const Progress, progress, profile->progress) {
        if (strstr(progress->key, "stars "))
            note(&holdings->stars,
                 mq_format(store->scratch, "%s %s", progress->game, progress->key),
                 progress->value);
        holdings->coins += strcmp(progress->key, COINS_KEY) == 0 ? progress->value : 0;
        holdings->spent += strncmp(progress->key, "price ", 6) == 0 ? progress->value : 0;
    }
    MQ_EACH (const Reward, reward, profile->rewards) {
        if (find(&holdings->paid, reward->run))
            fail_msg("run %s has paid two players", reward->run);
        note(&holdings->paid, reward->run, reward->coins);
    }
    StoredSaves saves = mq_store_saves(store, NULL, store->scratch);
    MQ_EACH (const StoredSave, save, saves)
        note(&holdings->saved, mq_hex_id(store->scratch, save->summary.label.id), 0);
}

static void read_game(Store *store, const char *game, Holdings *holdings)
{
    StoredReplays replays = mq_store_replays(store, game, store->scratch);
    MQ_EACH (const StoredReplay, replay, replays) {
        bool over = replay->summary.phase == MQ_WON || replay->summary.phase == MQ_LOST;
        note(over ? &holdings->ended : &holdings->given_up,
             mq_hex_id(store->scratch, replay->summary.label.id), replay->summary.score);
    }
    ScoreList scores = mq_store_scores(store, game);
    MQ_EACH (const Score, score, scores) {
        int in_table = 0, lowest = score->score;
        MQ_EACH (const Score, other, scores) {
            bool beside = other->apart == score->apart && mq_same_table(other->table, score->table);
            in_table += beside;
            lowest = beside ? MQ_MIN(lowest, other->score) : lowest;
        }
        if (in_table == TABLE_PLACES)
            holdings->lowest_of_full_table = MQ_MAX(holdings->lowest_of_full_table, lowest);
        note(&holdings->scores, score->run, score->score);
        require(mq_disk_stamp(store->disk,
                              mq_format(store->scratch, "replays/%s/%s", game, score->replay)));
    }
}

static void read_holdings(const mq_file_ops *files, Holdings *holdings)
{
    mq_arena arena = {0}, scratch = {0};
    Store store;
    mq_store_open(&store, &arena, &scratch, files, CABINET_HOME);
    memset(holdings, 0, sizeof *holdings);
    Players players = mq_store_players(&store, &arena);
    for (int i = 0; i <= players.count; i++) {
        mq_store_use_player(&store, i < players.count ? players.items[i] : mq_guest());
        read_player(&store, holdings);
    }
    for (int i = 0; i < GAMES; i++)
        read_game(&store, game_ids[i], holdings);
    assert_string_equal(store.damage, "");
    mq_store_close(&store);
    mq_arena_free(&arena);
    mq_arena_free(&scratch);
}

/* ---- The promises ---- */

static bool has_any(const char *text, const char *const *words)
{
    for (; *words; words++)
        if (strstr(text, *words))
            return true;
    return false;
}

/* `step` is the name of the button that was pressed, or says what else was done. */
static void check_step(const Holdings *before, const Holdings *after, const char *step)
{
    /* Each is the answer to a question, or a button that says that it starts the run again. */
    static const char *const giving_up[] = {"Give up", "New run", "again",  "Retry", "retry",
                                            "Restart", "Reset",   "Replay", NULL};
    int paid = 0;
    MQ_EACH (const Fact, reward, after->paid)
        paid += reward->value;
    if (after->coins + after->spent != paid)
        fail_msg("%s: runs have paid %d coins, but there are %d", step, paid,
                 after->coins + after->spent);
    if (strcmp(step, "Delete") == 0)
        return;
    if (after->coins + after->spent < before->coins + before->spent)
        fail_msg("%s: coins have gone", step);
    MQ_EACH (const Fact, run, before->saved)
        if (!find(&after->saved, run->name) && !find(&after->ended, run->name) &&
            !(find(&after->given_up, run->name) && has_any(step, giving_up)))
            fail_msg("%s: the run %s has gone", step, run->name);
    MQ_EACH (const Fact, stars, before->stars)
        if (!find(&after->stars, stars->name) ||
            find(&after->stars, stars->name)->value < stars->value)
            fail_msg("%s: %s have gone", step, stars->name);
    MQ_EACH (const Fact, score, before->scores)
        if (score->value > after->lowest_of_full_table &&
            (!find(&after->scores, score->name) ||
             find(&after->scores, score->name)->value < score->value))
            fail_msg("%s: the score of %s has gone", step, score->name);
}

/* ---- The walker ---- */

typedef struct Walk {
    mq_arena arena;
    mq_random random;
    const mq_file_ops *files;
    mq_game games[GAMES];
    TestCabinet *copies[2];
    char step[128];
} Walk;

static int choose(Walk *walk, int count)
{
    return mq_random_int(&walk->random, 0, count - 1);
}

static TestCabinet *open_copy(Walk *walk)
{
    return cabinet_open((CabinetSetup){.options = {.mute = true},
                                       .platform = {.files = walk->files,
                                                    .seed = mq_random_bits(&walk->random),
                                                    .site = "https://arcade.example/",
                                                    .accessible = true,
                                                    .job_frames = 6},
                                       .games = {walk->games, GAMES},
                                       .packs = packs_with_toy(&walk->arena, &toy_rules)});
}

static void reload(Walk *walk, int index)
{
    const char *address =
        mq_format(&walk->arena, "%s", mq_headless_inspect(walk->copies[index]->headless)->address);
    cabinet_close(walk->copies[index]);
    walk->copies[index] = open_copy(walk);
    send_address(walk->copies[index], address);
}

static const char *any_name(Walk *walk)
{
    static const char *const names[] = {"Ada", "ada", "Bea", "Cy", ""};
    return names[choose(walk, MQ_COUNT(names))];
}

static void work_a_widget(Walk *walk, TestCabinet *cabinet)
{
    mq_widgets widgets = mq_headless_inspect(cabinet->headless)->widgets;
    for (int tries = 0; widgets.count && tries < 8; tries++) {
        const mq_widget *widget = &widgets.items[choose(walk, widgets.count)];
        mq_device_event event = {MQ_ON_WIDGET_PRESS, .widget = widget->id};
        if (widget->role >= MQ_WIDGET_HEADING || widget->role == MQ_WIDGET_SLIDER ||
            widget->disabled)
            continue;
        mq_str_store(walk->step, sizeof walk->step, mq_str_from(widget->name));
        if (widget->role == MQ_WIDGET_TEXTBOX)
            mq_headless_send(
                cabinet->headless,
                (mq_device_event){MQ_ON_WIDGET_TEXT, .widget = widget->id, .text = any_name(walk)});
        mq_headless_send(cabinet->headless, event);
        break;
    }
    cabinet_wait(cabinet, 4);
}

static void open_a_link(Walk *walk, TestCabinet *cabinet)
{
    static const char *const addresses[] = {"",
                                            "toy",
                                            "toy",
                                            "toy&seed=7",
                                            "toy&level=1",
                                            "toy&page=game",
                                            "page=profiles",
                                            "page=profiles",
                                            "toy&page=saves",
                                            "toy&page=replays",
                                            "page=today",
                                            "page=transfer",
                                            "flap",
                                            "flap&level=1&seed=7",
                                            "cloudvana",
                                            "cloudvana&level=1"};
    const mq_platform *platform = mq_headless_platform(walk->copies[choose(walk, 2)]->headless);
    const char *copied = platform->clipboard(platform->self, &walk->arena);
    const char *address = addresses[choose(walk, MQ_COUNT(addresses))];
    send_address(cabinet, strstr(copied, "#open=") && choose(walk, 4) == 0 ? copied : address);
}

static void play(Walk *walk, TestCabinet *cabinet)
{
    if (strcmp(mq_run_bundle(mq_cabinet_run(cabinet->host))->rules->id, "toy") != 0) {
        mq_str_store(walk->step, sizeof walk->step, MQ_STR("Space, which may play again"));
        cabinet_press(cabinet, MQ_SCAN_SPACE);
        cabinet_wait(cabinet, 20);
        return;
    }
    for (int frame = 0, tick = cabinet_head(cabinet)->tick;
         frame < 100 && cabinet_head(cabinet)->tick == tick; frame++)
        cabinet_wait(cabinet, 1);
    for (int points = choose(walk, 4); points > 0; points--)
        cabinet_press(cabinet, MQ_SCAN_SPACE);
    if (choose(walk, 3) == 0)
        cabinet_press(cabinet, MQ_SCAN_W);
    cabinet_wait(cabinet, 4);
}

static void import_an_export(TestCabinet *cabinet)
{
    mq_headless_send(
        cabinet->headless,
        (mq_device_event){MQ_ON_DROP, .text = CABINET_HOME "/exports/marquee-2024-03-01.mqexport"});
    cabinet_wait(cabinet, 4);
}

static TestCabinet *take_step(Walk *walk, int index)
{
    TestCabinet *cabinet = walk->copies[index];
    int dice = choose(walk, 100);
    bool playing = strcmp(mq_cabinet_screen(cabinet->host), "play") == 0;
    (void)snprintf(walk->step, sizeof walk->step, "a throw of %d", dice);
    /* A copy whose player has quit is started again. */
    if (dice < 2 || cabinet_wait(cabinet, 1).kind == MQ_NEXT_DONE)
        reload(walk, index);
    else if (dice < 12)
        open_a_link(walk, cabinet);
    else if (dice < 16)
        log_in(cabinet, any_name(walk));
    else if (dice < 17)
        import_an_export(cabinet);
    else if (dice < 19 && mq_cabinet_run(cabinet->host))
        host_do(cabinet, MQ_DO_CHALLENGE);
    else if (dice < 25)
        cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    else if (playing && dice < 80)
        play(walk, cabinet);
    else
        work_a_widget(walk, cabinet);
    return walk->copies[index];
}

static void take_walk(int seed, Facts *screens, Holdings holdings[2])
{
    Walk walk = {.random = {(uint64_t)seed}, .games = {toy_games[0]}};
    walk.files = mq_memory_files(&walk.arena);
    for (int i = 1; i < GAMES; i++)
        walk.games[i] = *mq_games_find(mq_listed_games(), mq_str_from(game_ids[i]));
    for (int i = 0; i < 2; i++)
        walk.copies[i] = open_copy(&walk);
    read_holdings(walk.files, &holdings[0]);
    for (int step = 0, index = 0; step < STEPS; step++) {
        index ^= choose(&walk, 6) == 0;
        TestCabinet *cabinet = take_step(&walk, index);
        note(screens, mq_cabinet_screen(cabinet->host), 0);
        if (getenv("WALKS_TRACE"))
            print_message("%d.%d copy %d: %s -> %s\n", seed, step, index, walk.step,
                          mq_headless_inspect(cabinet->headless)->address);
        read_holdings(walk.files, &holdings[(step + 1) % 2]);
        check_step(&holdings[step % 2], &holdings[(step + 1) % 2], walk.step);
    }
    for (int i = 0; i < 2; i++)
        cabinet_close(walk.copies[i]);
    mq_arena_free(&walk.arena);
}

/* NULL once the walks have been to each of them. */
static const char *first_unvisited(const Facts *screens)
{
    static const char *const wanted[] = {"launcher", "title",    "play",  "replay", "game",
                                         "pause",    "end",      "name",  "saves",  "profiles",
                                         "replays",  "transfer", "alert", "today",  "share"};
    for (int i = 0; i < MQ_COUNT(wanted); i++)
        if (!find(screens, wanted[i]))
            return wanted[i];
    return NULL;
}

TEST(no_walk_loses_anything_unasked_or_pays_twice)
{
    static Holdings holdings[2];
    static Facts screens;
    const char *asked = getenv("WALKS");
    int walks = asked ? (int)strtol(asked, NULL, 10) : 1;
    int scores = 0, coins = 0;
    for (int seed = 1; seed <= walks || ((first_unvisited(&screens) || coins < 5) && seed <= 8);
         seed++) {
        take_walk(seed, &screens, holdings);
        scores += holdings[0].scores.count;
        coins += holdings[0].coins;
    }
    assert_true(scores >= 5 && coins >= 5);
    if (first_unvisited(&screens))
        fail_msg("no walk came to the screen '%s'", first_unvisited(&screens));
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(no_walk_loses_anything_unasked_or_pays_twice));
}
