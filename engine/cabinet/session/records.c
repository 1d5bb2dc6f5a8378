#include "records.h"

#include "marquee/base/names.h"
#include "marquee/cabinet/game_files.h"

#include "store/options.h"
#include "store/players.h"
#include "store/settle.h"

#include <stdlib.h>
#include <string.h>

static const char *keep(Records *records, const char *text)
{
    return mq_str_copy(&records->arena, mq_str_from(text));
}

static GameRecord read_game(Records *records, Store *store, const mq_rules *rules)
{
    const Profile *profile = mq_store_profile(store);
    const char *mode = mq_store_setting(store, rules, "mode");
    return (GameRecord){.best =
                            MQ_MAX(mq_store_best(store, rules, mq_table_for(rules, mode, NULL)),
                                   mq_store_best(store, rules, mq_table_for(rules, mode, "tall"))),
                        .saves = mq_store_saves(store, rules->id, &records->arena),
                        .daily = mq_profile_daily(profile, rules->id, records->day),
                        .totals = mq_profile_totals(profile, rules->id)};
}

static void read_scores(Records *records, Store *store, const mq_rules *rules)
{
    ScoreList scores = mq_store_tables(store, rules);
    records->scores = (ScoreList){MQ_NEW_ARRAY(&records->arena, Score, scores.count), scores.count};
    for (int i = 0; i < scores.count; i++)
        records->scores.items[i] = mq_score_copy(&records->arena, scores.items[i]);
}

/* A file that names no known game is listed everywhere, so that its error can be seen. */
static bool may_be_for(const OpenGame *open, mq_games games, const char *path, bool folder)
{
    const Equipment *equipment = open->equipment;
    mq_arena_mark mark = mq_arena_here(equipment->frame);
    mq_errors ignored = {.arena = equipment->frame};
    mq_level_files levels = {0};
    bool read =
        mq_level_files_read(equipment->platform->files, equipment->frame, path, &levels, &ignored);
    const mq_game *game = read ? mq_level_game(games, levels.items[0], &ignored) : NULL;
    mq_arena_rewind(equipment->frame, mark);
    return game ? game == open->game : read || !folder || levels.count > 0;
}

static int by_name(const void *a, const void *b)
{
    return mq_names_order(((const CustomLevel *)a)->name, ((const CustomLevel *)b)->name);
}

static void read_levels(Records *records, const OpenGame *open, mq_games games)
{
    mq_disk *disk = open->equipment->store->disk;
    mq_entries entries = mq_disk_list(disk, &records->arena, "levels");
    records->levels_folder = mq_disk_path(disk, &records->arena, "levels");
    records->levels.items = MQ_NEW_ARRAY(&records->arena, CustomLevel, entries.count);
    MQ_EACH (const mq_entry, entry, entries) {
        const char *path = mq_format(&records->arena, "%s/%s", records->levels_folder, entry->name);
        bool folder = entry->info.kind == MQ_PATH_FOLDER;
        if ((folder || mq_path_ends_with(mq_str_from(entry->name), ".pinfo")) &&
            may_be_for(open, games, path, folder))
            records->levels.items[records->levels.count++] = (CustomLevel){entry->name, path};
    }
    qsort(records->levels.items, (size_t)records->levels.count, sizeof(CustomLevel), by_name);
}

static void read_open_game(Records *records, const OpenGame *open, mq_games games, unsigned reads)
{
    Store *store = open->equipment->store;
    const char *id = open->game->rules->id;
    mq_bundle_options settings = mq_game_settings(open);
    records->settings.items = MQ_NEW_ARRAY(&records->arena, mq_override, settings.override_count);
    for (int i = 0; i < settings.override_count; i++)
        records->settings.items[records->settings.count++] = (mq_override){
            .key = settings.overrides[i].key, .value = keep(records, settings.overrides[i].value)};
    records->game = records->games[open->game - games.items];
    records->achieved = mq_game_achieved(open);
    read_scores(records, store, open->game->rules);
    if (reads & READS_REPLAYS)
        records->replays = mq_store_replays(store, id, &records->arena);
    if (reads & READS_LEVELS)
        read_levels(records, open, games);
}

void mq_records_read(Records *records, const Equipment *equipment, mq_games games,
                     const OpenGame *open, unsigned reads)
{
    Store *store = equipment->store;
    mq_arena_clear(&records->arena);
    *records = (Records){.arena = records->arena, .day = mq_day_of(mq_today(equipment))};
    records->streak = mq_profile_streak(mq_store_fresh_profile(store), records->day);
    records->player = store->player;
    records->games = MQ_NEW_ARRAY(&records->arena, GameRecord, games.count);
    for (int i = 0; i < games.count; i++)
        if (reads & READS_EVERY_GAME || &games.items[i] == open->game)
            records->games[i] = read_game(records, store, games.items[i].rules);
    if (reads & READS_PLAYERS) {
        records->players = mq_store_players(store, &records->arena);
        records->guest_has_earned = mq_store_guest_has_earned(store);
    }
    if (open->game)
        read_open_game(records, open, games, reads);
}

const char *mq_records_setting(const Records *records, const char *key)
{
    MQ_EACH (const mq_override, setting, records->settings)
        if (strcmp(setting->key, key) == 0)
            return setting->value;
    return "";
}
