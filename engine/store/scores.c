#include "scores.h"

#include "marquee/base/names.h"

#include <string.h>

typedef struct Scores {
    LedgerHead head;
    ScoreList scores;
} Scores;

#define ANY_INT .min = INT32_MIN, .max = INT32_MAX

static const mq_key score_keys[] = {
    {"name", MQ_KEY_TEXT(Score, name), .optional = true},
    {"score", MQ_KEY_INT(Score, score), ANY_INT},
    {"rank", MQ_KEY_INT(Score, rank), ANY_INT},
    {"tiebreak", MQ_KEY_INT(Score, tiebreak), ANY_INT},
    {"date", MQ_KEY_TEXT(Score, date)},
    {"mode", MQ_KEY_TEXT(Score, table.mode), .optional = true},
    {"field", MQ_KEY_TEXT(Score, table.field), .optional = true},
    {"difficulty", MQ_KEY_TEXT(Score, difficulty), .optional = true},
    {"assisted", MQ_KEY_BOOL(Score, apart)},
    {"run", MQ_KEY_TEXT(Score, run)},
    {"profile", MQ_KEY_TEXT(Score, profile), .optional = true},
    {"seed", MQ_KEY_TEXT(Score, seed), .optional = true},
    {"rules_version", MQ_KEY_INT(Score, rules_version), .fallback = "1"},
    {"replay", MQ_KEY_TEXT(Score, replay)},
    {0},
};

static const mq_section sections[] = {
    {"file", mq_ledger_keys},
    {"score", score_keys, MQ_REPEATS(Scores, scores, 4096)},
    {0},
};

static const mq_schema schema = {sections, sizeof(Scores)};

static Scores *read_scores(Store *store, const char *game)
{
    return mq_ledger_read(store, &store->scores, &schema,
                          mq_format(store->scratch, "scores/%s.pinfo", game));
}

ScoreList mq_store_scores(Store *store, const char *game)
{
    return read_scores(store, game)->scores;
}

static const char *default_of(const mq_rules *rules, const char *setting)
{
    const mq_key *key = rules->settings ? mq_schema_find_key(rules->settings, setting) : NULL;
    return key && key->fallback ? key->fallback : "";
}

static Scores *read_tables(Store *store, const mq_rules *rules)
{
    Scores *all = read_scores(store, rules->id);
    MQ_EACH (Score, score, all->scores)
        if (!score->table.mode[0])
            score->table.mode = default_of(rules, "mode");
    return all;
}

ScoreList mq_store_tables(Store *store, const mq_rules *rules)
{
    return read_tables(store, rules)->scores;
}

Table mq_table_for(const mq_rules *rules, const char *mode, const char *field)
{
    return (Table){.mode = mode ? mode : default_of(rules, "mode"),
                   .field = field && strcmp(field, default_of(rules, "field")) != 0 ? field : ""};
}

Table mq_table_of(mq_arena *arena, const mq_bundle *bundle)
{
    return mq_table_for(bundle->rules, mq_bundle_setting(arena, bundle, "mode"),
                        mq_bundle_setting(arena, bundle, "field"));
}

const char *mq_daily_mode(const mq_rules *rules)
{
    const mq_key *key = rules->settings ? mq_schema_find_key(rules->settings, "mode") : NULL;
    return key && key->choices && mq_names_find(key->choices, MQ_STR("arcade")) >= 0
               ? "arcade"
               : default_of(rules, "mode");
}

bool mq_same_table(Table a, Table b)
{
    return strcmp(a.mode, b.mode) == 0 && strcmp(a.field, b.field) == 0;
}

bool mq_belongs_to(const Player *player, const char *profile, const char *name)
{
    return profile[0] ? strcmp(profile, player->id) == 0 : strcmp(name, player->name) == 0;
}

static bool same_table(const Score *a, const Score *b)
{
    return a->apart == b->apart && mq_same_table(a->table, b->table);
}

/* Another player who takes a run over keeps its id. */
static bool same_run(const Score *a, const Score *b)
{
    return strcmp(a->run, b->run) == 0 &&
           (strcmp(a->name, b->name) == 0 || strcmp(a->replay, b->replay) == 0);
}

static bool beats(const Score *a, const Score *b)
{
    return mq_result_beats((mq_result){.rank = a->rank, .tiebreak = a->tiebreak},
                           (mq_result){.rank = b->rank, .tiebreak = b->tiebreak});
}

Score mq_score_copy(mq_arena *arena, Score score)
{
    const char **texts[] = {&score.table.mode, &score.table.field, &score.run,
                            &score.difficulty, &score.date,        &score.replay,
                            &score.name,       &score.profile,     &score.seed};
    for (int i = 0; i < MQ_COUNT(texts); i++)
        *texts[i] = mq_str_copy(arena, mq_str_from(*texts[i]));
    return score;
}

static void insert(Ledger *ledger, Scores *all, int index, Score score)
{
    score = mq_score_copy(&ledger->arena, score);
    (void)LEDGER_ADD(ledger, all->scores);
    Score *items = all->scores.items;
    memmove(items + index + 1, items + index,
            sizeof(Score) * (size_t)(all->scores.count - 1 - index));
    items[index] = score;

    /* Out go this run's lesser entry, and whatever is then past the last place. */
    for (int i = 0, place = 0; i < all->scores.count; i++)
        if (same_table(&items[i], &score) &&
            ((i > index && same_run(&items[i], &score)) || ++place > TABLE_PLACES))
            mq_pool_remove(items, &all->scores.count, i--, sizeof(Score));
}

int mq_store_add_score(Store *store, const mq_rules *rules, Score score)
{
    mq_store_lock(store);
    Scores *all = read_tables(store, rules);
    int place = 1;
    int index = 0;
    bool listed = false;
    for (; index < all->scores.count && !listed; index++) {
        const Score *other = &all->scores.items[index];
        if (same_table(other, &score) && beats(&score, other))
            break;
        listed = same_table(other, &score) && same_run(other, &score);
        place += same_table(other, &score) && !listed;
    }
    if (!listed && place <= TABLE_PLACES)
        insert(&store->scores, all, index, score);
    /* Also when it is listed, since an earlier write may have failed. */
    if (place <= TABLE_PLACES || store->scores.untouchable)
        mq_ledger_write(store, &store->scores);
    mq_store_unlock(store);
    return place <= TABLE_PLACES ? place : 0;
}

const char *const *mq_store_scored_games(Store *store)
{
    mq_entries entries = mq_disk_list(store->disk, store->scratch, "scores");
    const char **games = MQ_NEW_ARRAY(store->scratch, const char *, entries.count + 1);
    int count = 0;
    MQ_EACH (const mq_entry, entry, entries) {
        mq_str extension = mq_str_from(entry->name);
        mq_str game = mq_str_cut(&extension, '.');
        if (game.size && mq_str_is(extension, "pinfo"))
            games[count++] = mq_str_copy(store->scratch, game);
    }
    return games;
}

void mq_store_reassign_scores(Store *store, Player from, Player to)
{
    mq_store_lock(store);
    for (const char *const *game = mq_store_scored_games(store); *game; game++) {
        Scores *all = read_scores(store, *game);
        bool changed = false;
        MQ_EACH (Score, score, all->scores) {
            if (mq_belongs_to(&from, score->profile, score->name)) {
                score->name = mq_ledger_text(&store->scores, to.name);
                score->profile = mq_ledger_text(&store->scores, to.id);
                changed = true;
            }
        }
        if (changed)
            mq_ledger_write(store, &store->scores);
    }
    mq_store_unlock(store);
}
