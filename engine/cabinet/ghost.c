/* The ghost: an earlier run on the same course. It waited its own time at each level's start, so it
 * is lined up by ticks of play within the level. */
#include "cabinet.h"

#include <string.h>

void mq_set_ghost(Cabinet *cabinet, mq_run *run)
{
    Ghost *ghost = &cabinet->session.ghost;
    mq_run_free(ghost->run);
    *ghost = (Ghost){run, .previous = ghost->previous, .level = -1};
}

static bool same_course(const mq_bundle *a, const mq_bundle *b)
{
    return mq_bundle_data_hash(a) == mq_bundle_data_hash(b) &&
           mq_str_equal(a->texts.items[0], b->texts.items[0]);
}

mq_run *mq_find_ghost(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    if (!session->game->view->races_ghost)
        return NULL;
    const mq_rules *rules = session->game->rules;
    const mq_run_label *own = mq_run_label_of(session->run);
    StoredReplays replays = mq_store_replays(&cabinet->store, rules->id, &cabinet->frame_arena);
    mq_errors ignored = {.arena = &cabinet->frame_arena};
    mq_run *best = NULL;
    int best_score = -1;
    MQ_EACH (const StoredReplay, replay, replays) {
        const mq_run_summary *summary = &replay->summary;
        if (summary->label.seed != own->seed || summary->score <= best_score ||
            strcmp(summary->label.player, own->player) != 0)
            continue;
        mq_run *run = mq_store_open_replay(&cabinet->store, rules, replay->name, &ignored);
        bool fits = run && same_course(mq_run_bundle(run), mq_run_bundle(session->run));
        mq_run_free(fits ? best : run);
        best = fits ? run : best;
        best_score = fits ? summary->score : best_score;
    }
    return best;
}

static bool has_reached(const mq_head *head, int level, bool under_way)
{
    return head->level > level || (head->level == level && (!under_way || head->phase != MQ_READY));
}

int mq_find_level_start(mq_run *run, int level, bool under_way)
{
    int low = 0;
    int high = mq_run_length(run) + 1;
    while (low < high) {
        int middle = low + (high - low) / 2;
        mq_run_seek(run, middle);
        if (has_reached(mq_run_head(run), level, under_way))
            high = middle;
        else
            low = middle + 1;
    }
    return low <= mq_run_length(run) ? low : -1;
}

void mq_move_ghost(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    Ghost *ghost = &session->ghost;
    const mq_head *head = mq_run_head(session->run);
    mq_stage *stage = mq_theatre_stage(session->theatre);
    stage->ghost = stage->ghost_previous = NULL;
    if (!ghost->run || head->phase != MQ_PLAYING)
        return;
    if (ghost->level != head->level) {
        ghost->level = head->level;
        ghost->level_start = mq_find_level_start(ghost->run, head->level, true);
    }
    int tick = ghost->level_start + head->tick - head->phase_tick;
    if (ghost->level_start < 0 || tick > mq_run_length(ghost->run))
        return;
    const mq_head *rival = mq_run_head(ghost->run);
    mq_run_seek(ghost->run, tick - 1);
    mq_state_copy(session->game->rules, ghost->previous, rival);
    mq_run_seek(ghost->run, tick);
    if (rival->tick == tick && rival->level == head->level && rival->phase == MQ_PLAYING) {
        stage->ghost = rival;
        stage->ghost_previous = ghost->previous;
    }
}
