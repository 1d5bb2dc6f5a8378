/* The arcade's floor: a grid that blasts ripple and wells dent, and the rings of those blasts. */
#include "frame.h"

enum { STEP = 32, COLUMNS = MQ_FIELD_WIDTH / STEP + 1, ROWS = MQ_FIELD_HEIGHT / STEP + 1 };
enum { MOST_DENTS = WAVE_MAX_SHOCKS + 4 };

static const double shock_seconds = 0.35, ripple_seconds = 1.1;

/* Moves what is about `radius` from it outwards by `height`. */
typedef struct Dent {
    mq_vec at;
    double radius, width, height;
} Dent;

typedef MQ_POOL(Dent, MOST_DENTS) Dents;

static void add_dent(Dents *dents, Dent dent)
{
    Dent *added = MQ_POOL_ADD(*dents);
    if (added)
        *added = dent;
}

static Dents find_dents(const WaveFrame *frame)
{
    Dents dents = {0};
    if (mq_effects_reduced(frame->stage->effects))
        return dents;
    for (int i = 0; i < WAVE_MAX_SHOCKS; i++) {
        const WaveBlast *shock = &frame->view->shocks[i];
        double part = (frame->stage->time - shock->began) / ripple_seconds;
        if (shock->scale > 0 && part >= 0 && part < 1)
            add_dent(&dents, (Dent){shock->at, 2.6 * shock->scale * mq_ease(MQ_EASE_OUT, part), 110,
                                    40 * (1 - part)});
    }
    MQ_EACH (const WaveEnemy, enemy, frame->wave->enemies) {
        if (enemy->kind == WAVE_WELL)
            add_dent(&dents, (Dent){enemy->at, 90, 190, -44});
    }
    return dents;
}

/* Its edges stay on the walls. */
static mq_vec bend(const Dents *dents, mq_vec point)
{
    mq_vec bent = point;
    MQ_EACH (const Dent, dent, *dents) {
        mq_vec out = mq_vec_sub(point, dent->at);
        double distance = mq_vec_length(out);
        double part = 1 - fabs(distance - dent->radius) / dent->width;
        double shift = fmax(dent->height * mq_ease(MQ_EASE_IN_OUT, part), -distance);
        bent = mq_vec_add(bent, mq_vec_with_length(out, shift));
    }
    return mq_nearest_in_rect(MQ_FIELD, bent);
}

/* From `from`, through `count` points that are `step` apart. Where it is straight they are left
 * out. */
static void draw_line(const WaveFrame *frame, const Dents *dents, mq_vec from, mq_vec step,
                      int count, mq_paint paint)
{
    mq_vec points[COLUMNS];
    int kept = 0;
    for (int i = 0, unmoved = 0; i < count; i++) {
        mq_vec point = mq_vec_add(from, mq_vec_scale(step, i));
        mq_vec bent = bend(dents, point);
        unmoved = bent.x == point.x && bent.y == point.y ? unmoved + 1 : 0;
        kept -= unmoved > 2;
        points[kept++] = bent;
    }
    mq_draw_polyline(frame->canvas, points, kept, paint);
}

void wave_draw_grid(const WaveFrame *frame)
{
    if (!frame->arcade || frame->stage->access.quiet)
        return;
    bool dark = frame->sector && frame->sector->dark;
    uint32_t color = frame->sector ? frame->sector->color : WAVE_LINE;
    mq_draw_box(frame->canvas, MQ_FIELD, 0,
                (mq_paint){.color = mq_color_fade(WAVE_INK, dark ? 0.92 : 0.2)});
    mq_draw_vignette(frame->canvas, MQ_FIELD, 120, mq_color_fade(color, dark ? 0.05 : 0.16));
    if (dark)
        mq_draw_glow(frame->canvas, wave_ship_place(frame), 380, 0x7088E050);
    Dents dents = find_dents(frame);
    mq_paint paint = {.color = mq_color_fade(color, dark ? 0.1 : 0.26), .stroke = 2};
    for (int column = 2; column < COLUMNS - 1; column += 2)
        draw_line(frame, &dents, (mq_vec){column * STEP, 0}, (mq_vec){0, STEP}, ROWS, paint);
    for (int row = 2; row < ROWS - 1; row += 2)
        draw_line(frame, &dents, (mq_vec){0, row * STEP}, (mq_vec){STEP, 0}, COLUMNS, paint);
}

void wave_draw_shocks(const WaveFrame *frame)
{
    for (int i = 0; i < WAVE_MAX_SHOCKS; i++) {
        const WaveBlast *shock = &frame->view->shocks[i];
        double part = (frame->stage->time - shock->began) / shock_seconds;
        if (shock->scale == 0 || part < 0 || part >= 1)
            continue;
        double radius = shock->scale * (0.5 + 0.5 * mq_ease(MQ_EASE_OUT, 1.6 * part));
        if (!mq_effects_reduced(frame->stage->effects))
            mq_draw_glow(frame->canvas, shock->at, 1.3 * radius,
                         mq_color_fade(WAVE_GREEN, 0.4 * (1 - part)));
        mq_draw_disc(frame->canvas, shock->at, radius,
                     (mq_paint){.color = mq_color_fade(0xC0FFD8FF, 1 - part),
                                .stroke = 2 + 10 * (1 - part)});
    }
}
