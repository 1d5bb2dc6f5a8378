/* scores/GAME.pinfo: a top ten for each mode, and another for its assisted runs. */
#include "store.h"

#include <string.h>

#define ANY_INT .min = INT32_MIN, .max = INT32_MAX

static const mq_key score_keys[] = {
    {"name", MQ_KEY_TEXT(Score, name), .optional = true},
    {"score", MQ_KEY_INT(Score, score), ANY_INT},
    {"rank", MQ_KEY_INT(Score, rank), ANY_INT},
    {"tiebreak", MQ_KEY_INT(Score, tiebreak), ANY_INT},
    {"date", MQ_KEY_TEXT(Score, date)},
    {"mode", MQ_KEY_TEXT(Score, mode), .optional = true},
    {"difficulty", MQ_KEY_TEXT(Score, difficulty), .optional = true},
    {"assisted", MQ_KEY_BOOL(Score, apart)},
    {"run", MQ_KEY_TEXT(Score, run)},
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

const Scores *mq_store_scores(Store *store, const char *game)
{
    return read_scores(store, game);
}

static bool same_table(const Score *a, const Score *b)
{
    return a->apart == b->apart && strcmp(a->mode, b->mode) == 0;
}

/* Another player who takes a run over keeps its id. */
static bool same_run(const Score *a, const Score *b)
{
    return strcmp(a->run, b->run) == 0 && strcmp(a->name, b->name) == 0;
}

static bool beats(const Score *a, const Score *b)
{
    return a->rank != b->rank ? a->rank > b->rank : a->tiebreak > b->tiebreak;
}

static void insert(Ledger *ledger, Scores *all, int index, Score score)
{
    const char **texts[] = {&score.run,  &score.mode, &score.difficulty,
                            &score.name, &score.date, &score.replay};
    for (int i = 0; i < MQ_COUNT(texts); i++)
        *texts[i] = mq_ledger_text(ledger, *texts[i]);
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

int mq_store_add_score(Store *store, const char *game, Score score)
{
    mq_store_lock(store);
    Scores *all = read_scores(store, game);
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

void mq_store_name_score(Store *store, const char *game, uint64_t run, const char *name)
{
    mq_store_lock(store);
    const char *id = mq_hex_id(store->scratch, run);
    Scores *all = read_scores(store, game);
    bool changed = false;
    MQ_EACH (Score, score, all->scores) {
        if (strcmp(score->run, id) == 0 && !score->name[0]) {
            score->name = mq_ledger_text(&store->scores, name);
            changed = true;
        }
    }
    if (changed)
        mq_ledger_write(store, &store->scores);
    mq_store_unlock(store);
}
