/* The words over the field: a level's name, how to start, what is new, and what an exit offers. */
#include "frame.h"

#include <stdio.h>

enum { BAY_DEPTH = 320, EXIT_DEPTH = 96, GAP = 8 };

static const double banner_seconds = 2.2, hint_seconds = 5;

mq_rect wave_bay_box(const Wave *wave, int bay)
{
    double height = (wave->exit.bottom - wave->exit.top) / WAVE_OFFERS;
    return (mq_rect){MQ_FIELD_WIDTH - BAY_DEPTH, wave->exit.top + bay * height, BAY_DEPTH, height};
}

/* From a little under the top of `room`. */
static mq_ui_stack banner_column(mq_rect room)
{
    return mq_ui_column(mq_ui_inset(room, 2 * GAP, 0.1 * room.h), GAP);
}

/* On a turned field the ship starts at the foot, which words keep clear of. */
static mq_ui_stack start_column(const WaveFrame *frame)
{
    mq_rect field = frame->stage->layout.field;
    field.h *= frame->upright != 0 ? 0.85 : 1;
    return banner_column(field);
}

static void draw_headline(const WaveFrame *frame, mq_ui_stack *column, uint32_t to,
                          const char *text)
{
    double height = MQ_CLAMP(frame->stage->layout.field.w / 20, 28.0, 49.0);
    wave_draw_blocky(frame->canvas, mq_ui_take(column, height),
                     (WaveBlocky){MQ_WHITE, to, MQ_ALIGN_CENTER}, text);
}

/* Takes its place from the column's top, or with `last` from its foot. While nothing can hurt, a
 * plate dims whatever is behind it. */
static void draw_words(const WaveFrame *frame, mq_ui_stack *column, bool last, mq_text_style style,
                       const char *text)
{
    style.size *= column->rest.w < 560 ? 0.8 : 1;
    style.width = column->rest.w;
    style.fit = MQ_FIT_WRAP;
    style.max_lines = 3;
    mq_vec size = mq_text_measure(frame->canvas, style, mq_str_from(text));
    mq_rect box = (last ? mq_ui_take_last : mq_ui_take)(column, size.y);
    if (frame->wave->head.phase != MQ_PLAYING)
        mq_draw_box(frame->canvas,
                    mq_rect_around(mq_rect_centre(box), size.x + 3 * GAP, size.y + GAP), GAP,
                    (mq_paint){mq_color_fade(WAVE_INK, 0.8), .blur = GAP});
    mq_draw_label(frame->canvas, box, style, text);
}

static mq_text_style line_style(double size, uint32_t color)
{
    return wave_caption(size, color, MQ_ALIGN_CENTER);
}

static void draw_level_banner(const WaveFrame *frame)
{
    const mq_content *content = frame->stage->content;
    const mq_head *head = &frame->wave->head;
    double shown = (double)frame->wave->level_ticks / MQ_TICKS_PER_SECOND;
    mq_ui_stack column = start_column(frame);
    char text[32];
    (void)snprintf(text, sizeof text, "%s %d", frame->sector ? "SECTOR" : "LEVEL", head->level);
    const char *name = frame->sector ? frame->sector->name
                       : wave_is_endless(content)
                           ? "Endless"
                           : ((const WaveLevel *)mq_current_level(head, content))->name;
    if (shown < banner_seconds) {
        mq_canvas_push_opacity(frame->canvas, fmin(2 * (banner_seconds - shown), 1));
        draw_headline(frame, &column, frame->sector && frame->sector->boss ? WAVE_RED : WAVE_CYAN,
                      text);
        draw_words(frame, &column, false, line_style(24, WAVE_GOLD), name);
        mq_canvas_pop(frame->canvas);
    }
    if (frame->sector && head->phase == MQ_PLAYING && shown < hint_seconds) {
        mq_canvas_push_opacity(frame->canvas, fmin(2 * (hint_seconds - shown), 1));
        draw_words(frame, &column, true, line_style(22, MQ_WHITE), frame->sector->hint);
        mq_canvas_pop(frame->canvas);
    }
}

static void name_keys(const mq_stage *stage, char *text, size_t size)
{
    /* Left, right, up and down as the player sees them. */
    static const int ways[2][4] = {
        {WAVE_BUTTON_LEFT, WAVE_BUTTON_RIGHT, WAVE_BUTTON_UP, WAVE_BUTTON_DOWN},
        {WAVE_BUTTON_UP, WAVE_BUTTON_DOWN, WAVE_BUTTON_RIGHT, WAVE_BUTTON_LEFT}};
    mq_label keys[4];
    for (int i = 0; i < MQ_COUNT(keys); i++)
        keys[i] = mq_prompt(stage, ways[stage->layout.projection.turned][i]);
    (void)snprintf(text, size, "Fly with %s, %s, %s and %s", keys[0].text, keys[1].text,
                   keys[2].text, keys[3].text);
}

static void draw_ready_prompt(const WaveFrame *frame)
{
    const mq_stage *stage = frame->stage;
    mq_ui_stack column = start_column(frame);
    char text[256];
    if (stage->scheme == MQ_SCHEME_KEYS) {
        name_keys(stage, text, sizeof text);
        draw_words(frame, &column, true, line_style(18, WAVE_MIST), text);
    }
    (void)snprintf(text, sizeof text, "Dodge the swarm for %d seconds",
                   wave_seconds_left(frame->wave));
    draw_words(frame, &column, true, line_style(18, WAVE_MIST),
               frame->sector ? frame->sector->hint : text);
    draw_words(frame, &column, true,
               line_style(28, mq_color_mix(MQ_WHITE, WAVE_CYAN, mq_pulse(stage->time, 1))),
               stage->scheme == MQ_SCHEME_TOUCH ? "DRAG TO START" : "MOVE TO START");
}

/* Until the first haul, the oldest gate says what it is for. */
static void draw_first_lesson(const WaveFrame *frame)
{
    const Wave *wave = frame->wave;
    const mq_layout *layout = &frame->stage->layout;
    if (wave->streak.destroyed > 0 || wave->level_ticks < hint_seconds * MQ_TICKS_PER_SECOND)
        return;
    MQ_EACH (const WaveEnemy, gate, wave->enemies) {
        if (gate->kind != WAVE_GATE)
            continue;
        mq_vec at = mq_project(layout->projection, gate->at);
        at = mq_nearest_in_rect(mq_ui_inset(layout->field, 64, 48), at);
        mq_draw_label(frame->canvas, mq_rect_around((mq_vec){at.x, at.y - 20}, 128, 24),
                      line_style(14, WAVE_GREEN), "FLY THROUGH");
        return;
    }
}

static void draw_offer(const WaveFrame *frame, int bay)
{
    WaveUpgradeKind kind = frame->wave->streak.offers[bay];
    const WaveUpgrade *upgrade = &wave_arcade_file(frame->stage->content)->upgrades[kind];
    mq_rect box = mq_project_rect(frame->stage->layout.projection, wave_bay_box(frame->wave, bay));
    double height = fmin(box.h - GAP, 168);
    mq_ui_stack column = mq_ui_column(mq_rect_around(mq_rect_centre(box), box.w - 6, height), 0);
    mq_rect token = mq_ui_take(&column, height < 120 ? height - 72 : 0.42 * height);
    mq_draw_sprite(frame->canvas, frame->art->upgrades[kind], mq_rect_centre(token),
                   (mq_sprite_style){.size = {1.15 * token.h}});
    mq_draw_label(frame->canvas, mq_ui_take(&column, fmax(0.2 * height, 18)),
                  line_style(24, WAVE_GOLD), upgrade->name);
    mq_text_style style = line_style(18, MQ_WHITE);
    style.fit = MQ_FIT_WRAP;
    mq_draw_label(frame->canvas, column.rest, style, upgrade->text);
}

static void draw_cleared(const WaveFrame *frame)
{
    const WaveSettings *settings = frame->stage->content->settings;
    mq_rect room = MQ_FIELD;
    room.w -= frame->sector ? BAY_DEPTH : frame->upright != 0 ? EXIT_DEPTH : 0;
    mq_ui_stack column = banner_column(mq_project_rect(frame->stage->layout.projection, room));
    mq_canvas_push_opacity(frame->canvas, mq_ease(MQ_EASE_OUT, 4 * frame->phase_age));
    draw_headline(frame, &column, WAVE_GREEN, frame->sector ? "SECTOR CLEAR" : "LEVEL CLEAR");
    char text[32];
    (void)snprintf(text, sizeof text, "BONUS +%d",
                   frame->arcade ? frame->wave->streak.sector_bonus
                                 : frame->figures->bonus[settings->difficulty]);
    draw_words(frame, &column, false, line_style(26, WAVE_GOLD), text);
    if (frame->sector)
        draw_words(frame, &column, false, line_style(20, MQ_WHITE), "Fly out through an upgrade");
    for (int bay = 0; bay < WAVE_OFFERS && frame->sector; bay++)
        draw_offer(frame, bay);
    mq_canvas_pop(frame->canvas);
}

static void draw_welcome(const WaveFrame *frame)
{
    mq_ui_stack column =
        mq_ui_column(mq_ui_inset(mq_clear_of_icons(&frame->stage->layout), 2 * GAP, 3 * GAP), GAP);
    mq_canvas_push_opacity(frame->canvas, mq_ease(MQ_EASE_OUT, frame->phase_age - 1));
    draw_headline(frame, &column, WAVE_CYAN,
                  frame->stage->content->custom ? "MISSION COMPLETE" : "WELCOME TO ONISIUS");
    mq_canvas_pop(frame->canvas);
}

void wave_draw_banners(const WaveFrame *frame)
{
    mq_phase phase = frame->wave->head.phase;
    bool playing = frame->stage->showing == MQ_SHOWING_PLAY;
    if (phase == MQ_WON)
        draw_welcome(frame);
    else if (phase == MQ_CLEARED)
        draw_cleared(frame);
    else if (phase != MQ_LOST)
        draw_level_banner(frame);
    if (phase == MQ_READY && playing)
        draw_ready_prompt(frame);
    if (phase == MQ_PLAYING && playing && frame->arcade)
        draw_first_lesson(frame);
}
