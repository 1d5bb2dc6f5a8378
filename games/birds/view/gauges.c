/* The boxes that show the time, the score, the level, the pets and the player. */
#include "frame.h"

#define TRACK 0xE6D3ACFFU
#define AMBER 0xE08A16FFU

typedef struct Gauge {
    const mq_sprite *icon; /* left out of a narrow box */
    const char *caption;
    BirdsWords value;
    uint32_t ink, paper;
    bool has_bar;
    double full, promised; /* shares of the bar; what is promised follows what is there */
    double swell;
    bool is_name;
} Gauge;

static void draw_bar(mq_canvas *canvas, mq_rect track, const Gauge *gauge)
{
    const double shares[] = {1, gauge->full + gauge->promised, gauge->full};
    const uint32_t colors[] = {TRACK, 0x7CCBB8FF, gauge->ink == BIRDS_INK ? AMBER : gauge->ink};
    for (int i = 0; i < MQ_COUNT(shares); i++)
        if (shares[i] > 0)
            mq_draw_box(canvas,
                        (mq_rect){track.x, track.y, track.w * MQ_MIN(shares[i], 1), track.h},
                        track.h / 2, (mq_paint){.color = colors[i]});
}

static void draw_gauge(const BirdsFrame *frame, mq_rect box, Gauge gauge)
{
    mq_canvas *canvas = frame->canvas;
    bool wide = box.w >= 150;
    birds_draw_paper(canvas, mq_rect_grow(box, 3 * gauge.swell), 10,
                     gauge.paper ? gauge.paper : BIRDS_PAPER);
    mq_ui_stack row = mq_ui_row(mq_ui_inset(box, wide ? 10 : 4, 3), 8);
    if (wide)
        mq_draw_sprite(canvas, gauge.icon, mq_rect_centre(mq_ui_take(&row, 40)),
                       (mq_sprite_style){.scale = 1 + 0.3 * gauge.swell});
    mq_ui_stack lines = mq_ui_column(row.rest, 0);
    mq_rect track = mq_ui_take_last(&lines, box.h / 12);
    if (gauge.has_bar)
        draw_bar(canvas, mq_ui_inset(track, wide ? 0 : 4, 0), &gauge);

    mq_text_style caption =
        (wide ? birds_lettering : birds_centred)(wide ? 16 : 14, BIRDS_FADED_INK);
    mq_text_style value = (wide ? birds_lettering : birds_centred)(wide ? 26 : 20, gauge.ink);
    caption.fit = gauge.is_name ? MQ_FIT_ELIDE : MQ_FIT_SHRINK;
    value.tabular = true;
    mq_draw_label(canvas, mq_ui_take(&lines, 0.45 * lines.rest.h), caption, gauge.caption);
    mq_draw_label(canvas, lines.rest, value, gauge.value.text);
}

static Gauge time_gauge(const BirdsFrame *frame)
{
    const Birds *birds = frame->birds;
    int ticks = birds->ticks_left;
    int seconds = (ticks + MQ_TICKS_PER_SECOND - 1) / MQ_TICKS_PER_SECOND;
    bool low = birds_time_is_low(frame);
    if (low && !frame->stage->cut && seconds < frame->view->seconds_shown)
        mq_audio_play(frame->stage->audio, frame->view->tick,
                      (mq_play){.pitch = BIRDS_LOW_SECONDS - seconds});
    frame->view->seconds_shown = seconds;

    /* When time is low the box swells as each second begins. */
    double beat = (ticks + MQ_TICKS_PER_SECOND - 1) % MQ_TICKS_PER_SECOND;
    double most = MQ_TICKS_PER_SECOND * frame->figures->arcade.clock_seconds;
    return (Gauge){.icon = frame->view->clock,
                   .caption = "Time",
                   .value = birds_say("%d:%02d", seconds / 60, seconds % 60),
                   .ink = low ? BIRDS_RED : BIRDS_INK,
                   .has_bar = frame->arcade,
                   .full = ticks / most,
                   .promised =
                       birds_haul_ticks(frame->figures, birds->haul, birds->head.level) / most,
                   .swell = low ? mq_ease(MQ_EASE_IN, beat / MQ_TICKS_PER_SECOND) : 0};
}

/* Counts up to `value`, but never down: a new level starts from nothing at once. */
static int count_up(const mq_stage *stage, double *shown, int value, double half_life)
{
    *shown = value < *shown ? value : mq_follow(stage, *shown, value, half_life);
    return mq_round(*shown);
}

static Gauge score_gauge(const BirdsFrame *frame)
{
    const Birds *birds = frame->birds;
    int target = frame->level->target;
    int score = count_up(frame->stage, &frame->view->shown_score,
                         frame->arcade ? birds->head.score : birds->level_score,
                         frame->arcade ? 0.06 : 0.025);
    bool met = !frame->arcade && birds->level_score >= target;
    return (Gauge){.icon = frame->view->star,
                   .caption = met ? "Enough!" : "Score",
                   .value =
                       frame->arcade ? birds_say("%d", score) : birds_say("%d/%d", score, target),
                   .ink = met ? BIRDS_TEAL : BIRDS_INK,
                   .has_bar = !frame->arcade,
                   .full = score >= target ? 1 : frame->view->shown_score / target,
                   .swell = mq_tween_value(&frame->view->score_pop, frame->stage->time)};
}

static Gauge level_gauge(const BirdsFrame *frame)
{
    const mq_content *content = frame->stage->content;
    int number = frame->birds->head.level;
    int last = content->first_level + content->level_count - 1;
    return (Gauge){.icon = frame->view->flag,
                   .caption = frame->arcade ? "Stage" : "Level",
                   .value =
                       frame->arcade ? birds_say("%d", number) : birds_say("%d/%d", number, last),
                   .ink = BIRDS_INK,
                   .has_bar = frame->arcade,
                   .full = birds_seconds_played(frame) / frame->figures->arcade.stage_seconds};
}

/* In the arcade its bar fills towards the next pet, or runs down with the time of those that fly.
 */
static Gauge pet_gauge(const BirdsFrame *frame, bool wide)
{
    const Birds *birds = frame->birds;
    const BirdsArcadeFigures *arcade = &frame->figures->arcade;
    int left = birds->pets_left;
    bool flying = birds->pet_ticks > 0;
    const char *none = frame->level->pets > 0 ? "Adopted" : "Locked";
    if (frame->arcade)
        none = flying ? "Flying" : "None";
    uint32_t ready = mq_color_mix(BIRDS_PAPER, 0xFFE58AFF, mq_pulse(frame->stage->time, 1));
    return (Gauge){.icon = frame->view->crown,
                   .caption = "Pets",
                   .value = !wide      ? birds_say("%d", left)
                            : left > 0 ? birds_say("%d ready", left)
                                       : birds_say("%s", none),
                   .ink = left > 0 || frame->arcade ? BIRDS_INK : BIRDS_FADED_INK,
                   .paper = left > 0 ? ready : BIRDS_STRAW,
                   .has_bar = frame->arcade,
                   .full = birds->pet_ticks / (MQ_TICKS_PER_SECOND * arcade->pet_seconds),
                   .promised = flying ? 0 : (double)birds->haul.birds / arcade->pet_birds};
}

void birds_draw_gauges(const BirdsFrame *frame, mq_rect area, bool in_column)
{
    static const double shares[] = {0.21, 0.39, 0.21, 0.19};
    double gap = in_column || area.w > 400 ? 8 : 4;
    const Gauge gauges[] = {time_gauge(frame), score_gauge(frame), level_gauge(frame),
                            pet_gauge(frame, area.w * (in_column ? 1 : shares[3]) >= 104)};
    mq_ui_stack stack = (in_column ? mq_ui_column : mq_ui_row)(area, gap);
    double length = (in_column ? area.h : area.w) - 3 * gap;
    for (int i = 0; i < MQ_COUNT(gauges); i++)
        draw_gauge(frame, mq_ui_take(&stack, length * (in_column ? 0.25 : shares[i])), gauges[i]);
}

void birds_draw_player(const BirdsFrame *frame, mq_rect box)
{
    const mq_stage *stage = frame->stage;
    const char *player = mq_host_player(stage->host);
    int total = count_up(stage, &frame->view->shown_total, frame->birds->head.score, 0.025);
    int best = MQ_MAX(mq_host_best_score(stage->host), total);
    bool roomy = box.w >= 200 || (frame->arcade ? best : total) < 1000000;
    draw_gauge(frame, box,
               (Gauge){.icon = frame->view->player,
                       .caption = player ? player : "Guest",
                       .value = frame->arcade ? birds_say("%s%d", roomy ? "Best " : "", best)
                                              : birds_say("%s%d", roomy ? "Total " : "", total),
                       .ink = BIRDS_INK,
                       .is_name = true});
}
