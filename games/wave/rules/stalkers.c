/* How stalkers keep apart, and so close in as a net. */
#include "tick.h"

/* How hard a stalker veers from one that is on top of it, where its pull to the ship is 1. */
static const double veer_strength = 2.5;

/* How a stalker gives way to one that is too close: back, and to the side. */
static mq_vec veer(mq_vec at, mq_vec other, mq_vec ship, double spacing)
{
    mq_vec side = mq_vec_with_length((mq_vec){at.y - ship.y, ship.x - at.x}, 0.5);
    mq_vec away = mq_vec_sub(at, other);
    if (mq_vec_dot(away, side) < 0)
        side = mq_vec_scale(side, -1);
    double strength = veer_strength * (1 - mq_vec_length(away) / spacing);
    return mq_vec_scale(mq_vec_add(mq_vec_with_length(away, 1), side), strength);
}

/* Of two that are close, only the one farther from the ship gives way, so the
 * nearest always flies straight, and the rest fan out beside it in place of queueing behind. */
const mq_vec *wave_spread_out(const Wave *wave, double spacing, mq_arena *scratch)
{
    mq_disc discs[WAVE_MAX_ITEMS];
    int owners[WAVE_MAX_ITEMS];
    int count = 0;
    for (int i = 0; i < wave->enemies.count; i++) {
        if (wave_natures[wave->enemies.items[i].kind].spreads) {
            discs[count] = (mq_disc){wave->enemies.items[i].at, spacing / 2};
            owners[count++] = i;
        }
    }
    if (count < 2 || spacing == 0)
        return NULL;

    mq_vec *veers = MQ_NEW_ARRAY(scratch, mq_vec, wave->enemies.count);
    mq_vec ship = wave->ship.at;
    mq_pairs pairs = mq_grid_pairs(mq_grid_build(scratch, MQ_FIELD, discs, count), scratch);
    MQ_EACH (const mq_pair, pair, pairs) {
        bool a_is_nearer = mq_vec_distance(discs[pair->a].centre, ship) <
                           mq_vec_distance(discs[pair->b].centre, ship);
        int nearer = a_is_nearer ? pair->a : pair->b;
        int farther = a_is_nearer ? pair->b : pair->a;
        mq_vec *sum = &veers[owners[farther]];
        *sum = mq_vec_add(*sum, veer(discs[farther].centre, discs[nearer].centre, ship, spacing));
    }
    return veers;
}
