#include "outbox.h"

#include "replays.h"
#include "scores.h"

#include "marquee/run/fairness.h"

#include <string.h>

mq_entries mq_outbox_list(Store *store, const Account *account)
{
    const char *folder = mq_outbox_folder(store, account->token);
    mq_entries entries = mq_disk_list(store->disk, store->scratch, folder);
    MQ_EACH (mq_entry, entry, entries)
        entry->name = mq_format(store->scratch, "%s/%s", folder, entry->name);
    return entries;
}

static void add(Store *store, const Account *account, const char *name, mq_str replay)
{
    if (mq_outbox_list(store, account).count < OUTBOX_RUNS)
        mq_store_write(
            store,
            mq_format(store->scratch, "%s/%s", mq_outbox_folder(store, account->token), name),
            mq_run_relabel(store->scratch, replay, "", ""));
}

void mq_outbox_offer(Store *store, mq_run *run)
{
    Account account = mq_store_current_account(store);
    if (!account.token[0] || !mq_is_over(mq_run_head(run)))
        return;
    unsigned reasons = mq_run_unfairness(run);
    if (!reasons ||
        (reasons == MQ_UNFAIR_CUSTOM_LEVEL && mq_store_is_gallerys(store, mq_run_bundle(run))))
        add(store, &account, mq_store_replay_name(store->scratch, run),
            mq_run_encode(store->scratch, run, MQ_REPLAY, NULL));
}

/* A score's file may have been edited or imported, so its replay may be anything. */
static bool read_replay(Store *store, const char *game, const char *name, mq_str *bytes)
{
    mq_run_summary summary;
    return name[0] && name[0] != '.' && !strpbrk(name, "/\\") &&
           mq_store_read(store, mq_format(store->scratch, "replays/%s/%s", game, name), bytes) &&
           mq_run_peek((mq_file){name, *bytes}, &summary, &(mq_errors){.arena = store->scratch});
}

void mq_outbox_offer_bests(Store *store, const mq_rules *rules)
{
    Account account = mq_store_current_account(store);
    ScoreList scores = mq_store_tables(store, rules);
    Table *offered = MQ_NEW_ARRAY(store->scratch, Table, scores.count);
    int count = 0;
    MQ_EACH (const Score, score, scores) {
        bool is_best = account.token[0] && !score->apart &&
                       mq_belongs_to(&store->player, score->profile, score->name);
        for (int i = 0; is_best && i < count; i++)
            is_best = !mq_same_table(offered[i], score->table);
        mq_str replay = {0};
        if (is_best && read_replay(store, rules->id, score->replay, &replay)) {
            offered[count++] = score->table;
            add(store, &account, score->replay, replay);
        }
    }
}
