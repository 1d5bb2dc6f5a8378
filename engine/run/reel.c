/* A reel is its number of ticks; then stretches of equal controls, each as its length, its buttons
 * and the pointer's move from the stretch before; then the hash of each whole second. */
#include "history.h"

#include "marquee/base/record.h"

/* Small moves either way become small numbers. */
static uint64_t fold_sign(int move)
{
    return move < 0 ? (uint64_t)(-2 * move - 1) : (uint64_t)(2 * move);
}

static bool take_coordinate(mq_reader *reader, int16_t *coordinate)
{
    uint64_t folded = mq_take_varint(reader);
    if (folded > 4 * MQ_POINTER_LIMIT)
        return false;
    int moved = *coordinate + (folded % 2 ? -(int)(folded / 2) - 1 : (int)(folded / 2));
    *coordinate = (int16_t)moved;
    return moved >= -MQ_POINTER_LIMIT && moved <= MQ_POINTER_LIMIT;
}

static bool same(Recorded a, Recorded b)
{
    return a.buttons == b.buttons && a.x == b.x && a.y == b.y;
}

void mq_reel_write(const mq_run *run, int first_tick, int ticks, mq_buffer *out)
{
    const Recorded *controls = run->controls + first_tick;
    Recorded before = {0};
    mq_put_varint(out, (uint64_t)ticks);
    for (int start = 0, end = 0; start < ticks; start = end) {
        Recorded now = controls[start];
        while (end < ticks && same(controls[end], now))
            end++;
        mq_put_varint(out, (uint64_t)(end - start));
        mq_put_varint(out, now.buttons);
        mq_put_varint(out, fold_sign(now.x - before.x));
        mq_put_varint(out, fold_sign(now.y - before.y));
        before = now;
    }
    const Second *seconds = run->seconds + first_tick / MQ_TICKS_PER_SECOND;
    for (int i = 0; i < ticks / MQ_TICKS_PER_SECOND; i++)
        mq_put_le(out, seconds[i].hash, sizeof(uint64_t));
}

bool mq_reel_read(mq_run *run, mq_str bytes)
{
    mq_reader reader = {.rest = bytes};
    uint64_t ticks = mq_take_varint(&reader);
    if (run->length % REEL_TICKS != 0 || run->length == MQ_MAX_RUN_TICKS || ticks > REEL_TICKS)
        return false;

    Recorded *controls = run->controls + run->length;
    Recorded now = {0};
    for (uint64_t done = 0; done < ticks;) {
        uint64_t stretch = mq_take_varint(&reader);
        uint64_t buttons = mq_take_varint(&reader);
        now.buttons = (uint16_t)buttons;
        if (stretch == 0 || stretch > ticks - done || buttons > run->button_mask ||
            !take_coordinate(&reader, &now.x) || !take_coordinate(&reader, &now.y))
            return false;
        while (stretch-- > 0)
            controls[done++] = now;
    }
    Second *seconds = run->seconds + run->length / MQ_TICKS_PER_SECOND;
    for (uint64_t i = 0; i * MQ_TICKS_PER_SECOND < ticks; i++) {
        bool whole = (i + 1) * MQ_TICKS_PER_SECOND <= ticks;
        seconds[i] = (Second){whole ? mq_take_le(&reader, sizeof(uint64_t)) : 0};
    }
    run->length += (int)ticks;
    return !reader.failed && reader.rest.size == 0;
}
