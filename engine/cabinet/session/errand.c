#include "errand.h"

#include "store/profiles.h"

void mq_errand_open(Errand *errand, mq_arena *arena, const mq_platform *platform, Store *sender)
{
    *errand = (Errand){.platform = platform, .sender = sender};
    mq_store_open(&errand->store, arena, &errand->scratch, sender->files, sender->home);
}

void mq_errand_close(Errand *errand)
{
    mq_store_close(&errand->store);
    mq_arena_free(&errand->arena);
    mq_arena_free(&errand->scratch);
}

/* From its save, as the next start would after a crash. */
static bool settle(Errand *errand)
{
    Store *store = &errand->store;
    mq_run *run = mq_store_load_save(store, errand->rules, store->last_save.folder,
                                     &(mq_errors){.arena = store->scratch});
    if (!run)
        return false;
    errand->settlement = mq_store_settle(store, run, errand->today);
    mq_run_free(run);
    return true;
}

static void run_errand(void *context)
{
    Errand *errand = context;
    Store *store = &errand->store;
    Notes notes = errand->notes;
    mq_arena_clear(&errand->scratch);
    store->failures = 0;
    notes.store = store;
    mq_store_lock(store);
    mq_notes_write(&notes);
    errand->succeeded = mq_store_put_save(store, &errand->draft) &&
                        (!errand->settles || settle(errand)) && !store->failures;
    mq_store_unlock(store);
    /* What could not be written must not pass for stored the next time. */
    mq_ledger_forget(&store->profile);
    mq_ledger_forget(&store->scores);
}

bool mq_errand_send(Errand *errand, mq_run *run, bool aside, const Notes *notes, mq_date today)
{
    /* After a failure the sender holds changes that the disk, and so the errand, knows nothing of.
     */
    if (!errand->platform->start_job || errand->sender->failures)
        return false;
    mq_arena_clear(&errand->arena);
    errand->draft = mq_store_draft_save(errand->sender, &errand->arena, run, aside);
    errand->store.player = errand->sender->player;
    errand->store.last_save = errand->sender->last_save;
    errand->notes = *notes;
    errand->rules = mq_run_bundle(run)->rules;
    errand->today = today;
    errand->settles = mq_is_over(mq_run_head(run));
    errand->is_out = true;
    errand->platform->start_job(errand->platform->self, run_errand, errand);
    return true;
}

bool mq_errand_return(Errand *errand, Notes *notes, bool wait)
{
    if (!errand->is_out || !errand->platform->job_is_done(errand->platform->self, wait))
        return false;
    errand->is_out = false;
    errand->sender->last_save = errand->store.last_save;
    if (errand->store.damage[0])
        mq_store_tell_once(errand->sender, errand->store.damage);
    errand->store.damage[0] = '\0';
    if (errand->succeeded && (errand->settles || errand->notes.waiting.count)) {
        mq_store_fresh_profile(errand->sender);
        mq_notes_drop(notes, &errand->notes);
    }
    return true;
}
