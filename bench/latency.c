/* Runs ShadowFlap twice, frame for frame, and flaps in one of the two. Counts the frames that still
 * look the same after the tick that follows the press, on displays of several rates. */
#include "playing.h"

#include "marquee/base/hash.h"

#include <stdio.h>

enum { PHASES = 12, LONGEST_WAIT = 60 };

static uint64_t picture_hash(const Session *session)
{
    mq_draw_list list = mq_headless_inspect(session->headless)->drawn;
    return mq_hash(
        (mq_str){(const char *)list.vertices, (size_t)list.vertex_count * sizeof(mq_vertex)}, 0);
}

static int tick_of(const Session *session)
{
    return mq_run_head(mq_cabinet_run(session->cabinet))->tick;
}

static int frames_late(const mq_game *game, double refresh_hz, int phase)
{
    Session twins[2];
    for (int i = 0; i < 2; i++) {
        session_start(&twins[i], game, "/home", (mq_headless_options){.refresh_hz = refresh_hz});
        session_reach_play(&twins[i]);
        mq_headless_press(twins[i].headless, MQ_SCAN_SPACE);
        mq_headless_frames(twins[i].headless, (int)(refresh_hz / 4) + phase);
    }
    int pressed_after = tick_of(&twins[0]);
    mq_headless_press(twins[0].headless, MQ_SCAN_SPACE);
    int late = 0;
    while (late < LONGEST_WAIT) {
        mq_headless_frame(twins[0].headless);
        mq_headless_frame(twins[1].headless);
        if (picture_hash(&twins[0]) != picture_hash(&twins[1]))
            break;
        late += tick_of(&twins[0]) > pressed_after;
    }
    session_end(&twins[0]);
    session_end(&twins[1]);
    return late;
}

int main(void)
{
    static const double rates[] = {30, 60, 75, 144, 240};
    const mq_game *game = mq_games_find(mq_listed_games(), MQ_STR("flap"));
    int latest = 0;
    for (int i = 0; i < MQ_COUNT(rates) * PHASES; i++) {
        int late = frames_late(game, rates[i / PHASES], i % PHASES);
        latest = MQ_MAX(latest, late);
    }
    printf("frames_late %d\n", latest);
    return 0;
}
