/* The player's options, profile and scores, which are text that anyone may have edited. The input
 * is a heading with a game and a digit for which of the three it is, and then the file. */
#include "fuzz.h"

#include "marquee/base/hash.h"
#include "marquee/base/record.h"
#include "marquee/cabinet/game_files.h"

#include "cabinet/input/bindings.h"
#include "store/coins.h"
#include "store/export.h"
#include "store/import.h"
#include "store/players.h"
#include "store/replays.h"
#include "store/scores.h"
#include "store/statistics.h"

enum { FILES = 3 };

/* A store on an empty disk of its own. */
static Store *open_store(Bench *bench)
{
    Store *store = MQ_NEW(&bench->arena, Store);
    mq_store_open(store, &bench->arena, &bench->scratch, mq_memory_files(&bench->arena), "/home");
    return store;
}

/* All that a sitting asks of the store. */
static void use_store(Bench *bench, Store *store, const mq_game *game)
{
    const mq_rules *rules = game->rules;
    mq_store_recall_player(store);
    mq_bindings bindings = mq_load_bindings(store, game->rules->id, game->view->controls);
    mq_keep_bindings(store, game->rules->id, game->view->controls, &bindings);
    for (const mq_key *key = rules->settings ? rules->settings->sections[0].keys : NULL;
         key && key->name; key++)
        mq_store_set_setting(
            store, rules, key->name,
            mq_format(&bench->arena, "%s", mq_store_setting(store, rules, key->name)));
    mq_store_players(store, &bench->arena);

    mq_store_lock(store);
    mq_store_fresh_profile(store);
    mq_store_pay(store, rules->id, (uint64_t)bench_roll(bench, 3), bench_roll(bench, 1000));
    mq_store_set_progress(store, rules->id, "unlocked", 2);
    mq_profile_totals(mq_store_profile(store), rules->id);
    mq_profile_streak(mq_store_profile(store), 20240301);
    mq_store_write_profile(store);
    mq_store_add_score(store, rules,
                       (Score){.table = mq_table_for(rules, NULL, NULL),
                               .run = mq_hex_id(&bench->arena, (uint64_t)bench_roll(bench, 3)),
                               .name = "",
                               .profile = GUEST_ID,
                               .date = "2024-03-01",
                               .replay = "",
                               .score = 5,
                               .rank = bench_roll(bench, 9)});
    mq_store_unlock(store);
    if (bench_roll(bench, 4) == 0) {
        mq_store_log_in(store, "Ada", 1);
        mq_store_take_guests(store);
    }
    mq_store_prune_replays(store, rules->id);
}

static void sow_stores(Bench *bench, Seeds seeds)
{
    MQ_EACH (const mq_game, game, bench->games) {
        Store *store = open_store(bench);
        use_store(bench, store, game);
        const Ledger *ledgers[FILES] = {&store->options, &store->profile, &store->scores};
        for (int i = 0; i < FILES; i++) {
            mq_str bytes;
            if (mq_disk_read(store->disk, &bench->arena, ledgers[i]->name, MQ_MAX_PINFO_BYTES,
                             &bytes, &bench->errors))
                seeds.add(seeds.self, with_heading(bench,
                                                   mq_str_from(mq_format(&bench->arena, "%s %d",
                                                                         game->rules->id, i)),
                                                   bytes));
        }
        mq_store_close(store);
    }
}

/* The ledger that the heading numbers, as it is on an empty disk. */
static Ledger *ledger_of(Store *store, const Heading *heading)
{
    mq_store_options(store);
    mq_store_profile(store);
    mq_store_scores(store, heading->game->rules->id);
    Ledger *ledgers[FILES] = {&store->options, &store->profile, &store->scores};
    unsigned digit = (unsigned char)heading->line.data[heading->line.size - 1];
    return ledgers[(digit - '0') % FILES];
}

static bool take_store(Bench *bench, mq_str input)
{
    Heading heading;
    if (!read_heading(bench, input, &heading))
        return false;
    Store *store = open_store(bench);
    mq_disk_write(store->disk, ledger_of(store, &heading)->name, heading.body, &bench->errors);
    const mq_file_ops *files = store->files;
    mq_store_close(store);

    /* The second sitting reads what the first one wrote. */
    bool whole = true;
    for (int sitting = 0; sitting < 2 && whole; sitting++) {
        store = MQ_NEW(&bench->arena, Store);
        mq_store_open(store, &bench->arena, &bench->scratch, files, "/home");
        use_store(bench, store, heading.game);
        whole = !store->damage[0] || mq_fail(&bench->errors, "store", "%s", store->damage);
        mq_store_close(store);
        fuzz_require(bench, whole || sitting == 0, "the store reads back what it wrote");
    }
    return whole;
}

static mq_str mutate_store(Bench *bench, mq_str input)
{
    Heading heading;
    if (!read_heading(bench, input, &heading))
        return (mq_str){0};
    Store *store = open_store(bench);
    const mq_schema *schema = ledger_of(store, &heading)->schema;
    mq_store_close(store);
    return with_heading(bench, heading.line, mutate_pinfo(bench, schema, heading.body));
}

const Target store_target = {"store", sow_stores, take_store, mutate_store};

/* ---- An export, without its checksum ---- */

static void sow_exports(Bench *bench, Seeds seeds)
{
    Store *store = open_store(bench);
    mq_store_write(store, "levels/a.pinfo", MQ_STR("[level]"));
    mq_store_write(store, "levels/b/level1.pinfo", MQ_STR("[level]"));
    MQ_EACH (const mq_game, game, bench->games) {
        use_store(bench, store, game);
        mq_str bytes = mq_store_export(store, &bench->errors);
        seeds.add(seeds.self, mq_str_slice(bytes, 0, bytes.size - sizeof(uint64_t)));
    }
    mq_store_close(store);
}

static bool take_export(Bench *bench, mq_str input)
{
    mq_buffer file = {.arena = &bench->arena};
    mq_buffer_add(&file, input);
    mq_put_le(&file, mq_hash(input, 0), sizeof(uint64_t));
    Store *store = open_store(bench);
    Imported imported;
    mq_path_write(store->files, "/in", mq_buffer_str(&file), &bench->errors);
    bool taken = mq_store_import(store, "/in", mq_games_rules(&bench->arena, bench->games),
                                 &imported, &bench->errors);
    fuzz_require(bench, taken || !mq_disk_list(store->disk, &bench->arena, "").count,
                 "a refused export changes nothing");
    fuzz_require(bench, mq_path_list(store->files, &bench->arena, "/").count <= 2,
                 "an import writes only in the player's folder");
    mq_store_close(store);
    return taken;
}

const Target export_target = {"export", sow_exports, take_export};
