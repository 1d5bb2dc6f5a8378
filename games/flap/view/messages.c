/* Words over the field: the messages that stand alone between plays, and the arcade mode's banners
 * and hints. Their places and sizes are those of a 1024 x 768 window, scaled with the field. */
#include "frame.h"

#include <stdio.h>

#define LEAST_SCALE 0.5

enum {
    SHOOT_PROMPT_DROP = 68,
    FINAL_SCORE_DROP = 75,
    HINT_DROP = 180,
    HINT_HEIGHT = 76, /* room for two lines */
    NEWS_DROP = -310,
    NEWS_APART = 88,
    BANNER_DROP = -190,
    COACH_DROP = 300,
    MARGIN = 12,
};

static double scale_of(const FlapFrame *frame)
{
    return MQ_MAX(frame->stage->layout.projection.scale, LEAST_SCALE);
}

/* Across the field, that far below its centre, and never outside it. */
static mq_rect line_at(const FlapFrame *frame, double drop, double height)
{
    mq_rect field = frame->stage->layout.field;
    double scale = scale_of(frame);
    mq_rect line = mq_rect_around(mq_rect_centre(field), field.w - 2 * MARGIN, height * scale);
    line.y = MQ_MAX(MQ_MIN(line.y + drop * scale, field.y + field.h - line.h), field.y);
    return line;
}

static MQ_PRINTF(4, 5) void announce(const FlapFrame *frame, double drop, double size,
                                     const char *format, ...)
{
    char text[128];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(text, sizeof text, format, args);
    va_end(args);
    mq_text_style style = flap_lettering(size * scale_of(frame));
    style.align = MQ_ALIGN_CENTER;
    mq_draw_label(frame->canvas, line_at(frame, drop, size * 1.25), style, text);
}

/* A sentence on a dark plate. */
static MQ_PRINTF(3, 4) void hint(const FlapFrame *frame, double drop, const char *format, ...)
{
    char text[256];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(text, sizeof text, format, args);
    va_end(args);
    double scale = scale_of(frame);
    mq_rect line = line_at(frame, drop, HINT_HEIGHT);
    mq_text_style style = {.font = MQ_FONT_PLAY_BOLD,
                           .size = 14 + 8 * scale,
                           .min_size = MQ_LEAST_TEXT,
                           .color = FLAP_CREAM,
                           .align = MQ_ALIGN_CENTER,
                           .fit = MQ_FIT_WRAP};
    mq_vec size = mq_text_measure(frame->canvas, style, mq_str_from(text));
    double widest = MQ_MIN(line.w, 600 * scale + 60) - 2 * MARGIN;
    bool wraps = size.x + 2 > widest; /* and then into two lines of much the same length */
    mq_rect box =
        mq_rect_around(mq_rect_centre(line), wraps ? MQ_MIN(0.7 * size.x, widest) : size.x + 2,
                       wraps ? line.h : MQ_MIN(size.y + 2, line.h));
    mq_draw_box(frame->canvas, mq_ui_inset(box, -MARGIN, -3), 12,
                (mq_paint){mq_color_fade(FLAP_INK, 0.78)});
    mq_draw_label(frame->canvas, box, style, text);
}

static bool by_touch(const FlapFrame *frame)
{
    return frame->stage->scheme == MQ_SCHEME_TOUCH;
}

static mq_label in_capitals(const char *text)
{
    mq_label label;
    mq_str_store(label.text, sizeof label.text, mq_str_from(text));
    for (char *letter = label.text; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter = (char)(*letter - 'a' + 'A');
    return label;
}

/* "Press S", "Tap Fire", or for a flap just "Tap". */
static mq_label action_for(const FlapFrame *frame, int control)
{
    mq_label prompt = mq_prompt(frame->stage, control), action = {"Tap"};
    if (!by_touch(frame) || control != FLAP_BUTTON_FLAP)
        (void)snprintf(action.text, sizeof action.text, "%s %.*s",
                       by_touch(frame) ? "Tap" : "Press",
                       (int)(sizeof action.text - sizeof "Press "), prompt.text);
    return action;
}

static bool has_weapons(const FlapLevel *level)
{
    MQ_EACH (const FlapSet, set, level->sets)
        if (set->has_weapon)
            return true;
    return level->weapons.count > 0;
}

static void draw_ready(const FlapFrame *frame)
{
    mq_label flap = action_for(frame, FLAP_BUTTON_FLAP);
    mq_label shoot = mq_prompt(frame->stage, FLAP_BUTTON_SHOOT);
    flap = in_capitals(flap.text);
    shoot = in_capitals(shoot.text);
    announce(frame, 0, 56, "%s TO START", flap.text);
    if (frame->arcade) {
        announce(frame, -130, 84, "THE LONG FLIGHT");
        hint(frame, 110, "Gold and speed multiply your points. Each border gives back a heart.");
    } else if (has_weapons(frame->level)) {
        announce(frame, SHOOT_PROMPT_DROP, 48, "%s '%s' TO SHOOT",
                 by_touch(frame) ? "TAP" : "PRESS", shoot.text);
    }
}

static void draw_game_over(const FlapFrame *frame)
{
    const mq_stage *stage = frame->stage;
    /* The last hit's shake has nothing else left to move. */
    mq_canvas_push_transform(frame->canvas,
                             (mq_transform){.offset = mq_effects_offset(stage->effects)});
    announce(frame, 0, 72, "GAME OVER");
    mq_canvas_pop(frame->canvas);
    announce(frame, FINAL_SCORE_DROP, 48, "FINAL SCORE: %d", frame->flap->head.score);
    if (!stage->host)
        return;
    mq_label flap = action_for(frame, FLAP_BUTTON_FLAP);
    const char *pause = by_touch(frame)                  ? "Tap Menu"
                        : stage->scheme == MQ_SCHEME_PAD ? "Start"
                                                         : "Esc";
    hint(frame, HINT_DROP, "%s to fly again.\n%s %s.", flap.text, pause,
         mq_host_wants_name(stage->host) ? "to add your name"
         : by_touch(frame)               ? "for more"
                                         : "for the menu");
    for (int i = 0; mq_host_news(stage->host, i); i++)
        hint(frame, NEWS_DROP + i * NEWS_APART, "%s", mq_host_news(stage->host, i));
}

void flap_draw_message(const FlapFrame *frame)
{
    mq_phase phase = frame->flap->head.phase;
    if (phase == MQ_READY)
        draw_ready(frame);
    else if (phase == MQ_CLEARED)
        announce(frame, 0, 96, "LEVEL-UP!");
    else if (phase == MQ_WON)
        announce(frame, 0, 80, "CONGRATULATIONS!");
    else
        draw_game_over(frame);
}

void flap_draw_coaching(const FlapFrame *frame)
{
    const Flap *flap = frame->flap;
    const FlapCountry *country = flap_country(frame->stage->content, flap->country);
    double sets = flap_sets_in(frame);
    bool playing = frame->stage->showing == MQ_SHOWING_PLAY;
    double banner = MQ_MIN(MQ_MIN(sets * 6, (2.2 - sets) * 4), 1.0);
    if (banner > 0) {
        mq_label name = in_capitals(country->name);
        mq_canvas_push_opacity(frame->canvas, banner);
        announce(frame, BANNER_DROP, 60, "%s", name.text);
        mq_canvas_pop(frame->canvas);
    }
    if (sets < (flap->country == 0 ? 6 : 3.5)) {
        hint(frame, COACH_DROP, "%s", country->hint);
    } else if (playing && flap->country < 2 && flap_held_weapon(flap) && (int)sets % 8 < 4) {
        mq_label shoot = action_for(frame, FLAP_BUTTON_SHOOT);
        hint(frame, COACH_DROP, "%s to throw it at a pipe", shoot.text);
    } else if (playing && flap->country < 2 && flap->timescale == 1 && sets > 12 && sets < 16) {
        mq_label faster = action_for(frame, FLAP_BUTTON_FASTER);
        hint(frame, COACH_DROP, "%s for speed and double points", faster.text);
    }
}
