/* Wind, rain, snow, mist and lightning. Each speck's place follows from the time alone, so that a
 * rewind or a screenshot shows the same weather. */
#include "frame.h"

typedef struct Speck {
    mq_vec at;
    double depth; /* from 0.5, far and slow, to 1 */
} Speck;

/* One of many that have all been carried that far, round and round `area`. */
static Speck speck_in(mq_rect area, int index, mq_vec carried)
{
    mq_random random = mq_random_for(1, 0, index);
    Speck speck = {.depth = mq_random_real(&random, 0.5, 1)};
    double across = mq_random_real(&random, 0, 1) + carried.x * speck.depth / area.w;
    double down = mq_random_real(&random, 0, 1) + carried.y * speck.depth / area.h;
    speck.at = (mq_vec){area.x + area.w * (across - floor(across)),
                        area.y + area.h * (down - floor(down))};
    return speck;
}

static mq_rect air_of(const BirdsFrame *frame)
{
    mq_rect visible = mq_canvas_visible(frame->canvas);
    return mq_rect_grow((mq_rect){0, visible.y, frame->scene.w, visible.h}, 40);
}

/* The streaks go the way that birds are carried, four times as fast. */
static void draw_wind(const BirdsFrame *frame)
{
    const BirdsFigures *figures = frame->figures;
    double angle = 360 * birds_seconds_played(frame) * MQ_TICKS_PER_SECOND / figures->gust_ticks;
    double gust = mq_sin(angle);
    mq_vec carried = {-4 * figures->gust_speed * figures->gust_ticks / (2 * MQ_PI) * mq_cos(angle),
                      0};
    for (int i = 0; i < 26; i++) {
        Speck speck = speck_in(air_of(frame), i, carried);
        mq_vec tail = {speck.at.x - 110 * gust * speck.depth, speck.at.y};
        mq_draw_line(frame->canvas, speck.at, tail,
                     (mq_paint){.color = mq_color_fade(MQ_WHITE, 0.85 * mq_abs(gust)),
                                .to = 0xFFFFFF01,
                                .stroke = 5 * speck.depth});
    }
}

static void draw_rain(const BirdsFrame *frame)
{
    mq_vec drift = birds_drift(frame->birds, frame->figures, frame->level);
    mq_vec fall = {-3 + 5 * drift.x, 22 + 9 * drift.y};
    mq_vec carried = mq_vec_scale((mq_vec){-90, 760}, frame->stage->time);
    for (int i = 0; i < 70; i++) {
        Speck speck = speck_in(air_of(frame), 100 + i, carried);
        mq_draw_line(frame->canvas, speck.at, mq_vec_sub(speck.at, mq_vec_scale(fall, speck.depth)),
                     (mq_paint){.color = 0xEAF4FFB0, .to = 0xEAF4FF20, .stroke = 3 * speck.depth});
    }
}

static void draw_snow(const BirdsFrame *frame)
{
    double time = frame->stage->time;
    for (int i = 0; i < 70; i++) {
        Speck speck = speck_in(air_of(frame), i, (mq_vec){16 * time, 80 * time});
        speck.at.x += 12 * mq_sin(70 * time + 50 * i);
        mq_draw_disc(frame->canvas, speck.at, 5.5 * speck.depth, (mq_paint){.color = 0xFFFFFFE8});
    }
}

/* A bolt creeps down the sky, and the thunder comes as it lands. */
static void draw_lightning(const BirdsFrame *frame)
{
    enum { WARNING_TICKS = 50, LINGER_TICKS = 14, JOINTS = 9 };
    int to_come = birds_ticks_to_thunder(frame->birds, frame->figures);
    int played = birds_ticks_played(frame->birds);
    int since = played % frame->figures->thunder_ticks;
    bool landed = since < LINGER_TICKS && played > since;
    if (!birds_is_playing(frame) || !(landed || (to_come > 0 && to_come < WARNING_TICKS)))
        return;
    mq_rect scene = frame->scene;
    mq_random random = mq_random_for(2, 0, landed ? played - since : played + to_come);
    double x = scene.w * mq_random_real(&random, 0.25, 0.75);
    mq_vec joints[JOINTS];
    for (int i = 0; i < JOINTS; i++)
        joints[i] = (mq_vec){x + (i % 2 ? 1 : -1) * mq_random_real(&random, 12, 48),
                             scene.y + 0.75 * scene.h * i / (JOINTS - 1)};
    int shown = landed ? JOINTS : 2 + (JOINTS - 2) * (WARNING_TICKS - to_come) / WARNING_TICKS;
    mq_draw_polyline(
        frame->canvas, joints, shown,
        (mq_paint){.color = landed ? 0xFFE58AFF : 0xFFE58A90, .stroke = landed ? 12 : 5});
}

void birds_draw_weather(const BirdsFrame *frame)
{
    static const uint32_t gloom[BIRDS_WEATHERS] = {
        [BIRDS_RAIN] = 0x2C447838, [BIRDS_SNOW] = 0x2C447820, [BIRDS_STORM] = 0x1D2447A0};
    BirdsWeather weather = frame->level->weather;
    if (weather == BIRDS_CLEAR)
        return;
    if (!frame->stage->access.quiet) {
        if (gloom[weather])
            mq_draw_box(frame->canvas, mq_canvas_visible(frame->canvas), 0,
                        (mq_paint){.color = gloom[weather]});
        if (weather == BIRDS_WIND || weather == BIRDS_STORM)
            draw_wind(frame);
        if (weather == BIRDS_RAIN || weather == BIRDS_STORM)
            draw_rain(frame);
        if (weather == BIRDS_SNOW)
            draw_snow(frame);
    }
    if (weather == BIRDS_STORM)
        draw_lightning(frame);
}

void birds_draw_mist(const BirdsFrame *frame)
{
    enum { BANKS = 6 };
    if (frame->level->weather != BIRDS_MIST || frame->stage->access.quiet)
        return;
    mq_rect lane = mq_ui_inset(frame->scene, -240, 0);
    for (int i = 0; i < BANKS; i++) {
        Speck bank = speck_in(lane, i, (mq_vec){60 * frame->stage->time + 400 * i, 0});
        bank.at.y = lane.y + lane.h * (i + 0.5) / BANKS;
        mq_draw_sprite(
            frame->canvas, frame->view->cloud, bank.at,
            (mq_sprite_style){.scale = 1.2 + 1.2 * bank.depth, .fade = 0.26, .flip_x = i % 2});
    }
}
