/* A frame's start and end, the theme, layers and tooltips. */
#include "state.h"

#include "marquee/base/hash.h"

#include <string.h>

#define APPEAR_SECONDS (1.0 / 6)
#define TIP_SECONDS 0.5
/* After a sleep, easing starts as if one frame had passed. */
#define LONGEST_FRAME (1.0 / 30)

#define OR_DEFAULT(member, value) (ui->theme.member = ui->theme.member ? ui->theme.member : (value))

void mq_ui_set_theme(mq_ui *ui, const mq_ui_theme *theme)
{
    ui->theme = theme ? *theme : (mq_ui_theme){0};
    OR_DEFAULT(panel, 0x1B1530FF);
    OR_DEFAULT(text, 0xF6F0FFFF);
    OR_DEFAULT(surface, theme && theme->panel
                            ? mq_color_mix(theme->panel | 0xFF, ui->theme.text, 0.12)
                            : 0x30264FFF);
    OR_DEFAULT(well,
               mq_color_mix(ui->theme.panel | 0xFF,
                            mq_color_contrast(ui->theme.text, MQ_BLACK) > 5 ? MQ_BLACK : MQ_WHITE,
                            0.45));
    OR_DEFAULT(line, mq_color_mix(ui->theme.surface | 0xFF, ui->theme.text, 0.16));
    OR_DEFAULT(dim_text, mq_color_mix(ui->theme.text, ui->theme.surface | 0xFF, 0.3));
    OR_DEFAULT(accent, 0xFFC24DFF);
    OR_DEFAULT(on_accent,
               mq_color_contrast(ui->theme.accent, MQ_WHITE) >= 4.5 ? MQ_WHITE : 0x1A1206FF);
    OR_DEFAULT(focus, ui->theme.text);
    OR_DEFAULT(danger, 0xC8324BFF);
    OR_DEFAULT(veil, 0x07040FC0);
    OR_DEFAULT(title_font, ui->theme.font == MQ_FONT_COMFORTAA ? MQ_FONT_COMFORTAA_BOLD
                           : ui->theme.font == MQ_FONT_PLAY    ? MQ_FONT_PLAY_BOLD
                                                               : ui->theme.font);
    ui->theme.text_size = ui->theme.text_size > 0 ? ui->theme.text_size : 22;
    ui->theme.radius = ui->theme.radius != 0 ? ui->theme.radius : 12;
    ui->theme.outline = ui->theme.outline != 0 ? ui->theme.outline : 2;
}

const mq_ui_theme *mq_ui_get_theme(const mq_ui *ui)
{
    return &ui->theme;
}

mq_ui *mq_ui_new(mq_arena *arena, mq_ui_options options)
{
    mq_ui *ui = MQ_NEW(arena, mq_ui);
    ui->options = options;
    ui->canvas = options.canvas;
    ui->last = &ui->lists[0];
    ui->current = &ui->lists[1];
    mq_ui_set_theme(ui, NULL);
    return ui;
}

UiId mq_ui_hash(const char *text, uint64_t seed)
{
    return mq_hash(mq_str_from(text), seed) | 1;
}

Memo *mq_ui_memo(mq_ui *ui, UiId id)
{
    Memo *oldest = &ui->memos[0];
    for (Memo *memo = ui->memos; memo < ui->memos + MOST_MEMOS; memo++) {
        if (memo->frame && memo->id == id)
            return memo;
        if (memo->frame < oldest->frame)
            oldest = memo;
    }
    *oldest = (Memo){.id = id};
    return oldest;
}

double mq_ui_start_layer(mq_ui *ui, const char *id, bool fresh)
{
    if (ui->inert)
        return 1;
    ui->layer = mq_ui_hash(id, 0);
    mq_canvas_mark(ui->canvas, (mq_mark){.kind = MQ_MARK_LAYER}, mq_str_from(id));
    Memo *memo = mq_ui_memo(ui, ui->layer);
    if (!memo->frame || memo->frame + 1 < ui->frame) {
        /* What is there from the first frame, as in a screenshot, has always been there. */
        memo->appeared = ui->frame == 1 ? ui->now - 1 : ui->now - ui->elapsed;
        memo->focus = fresh ? 0 : memo->focus;
    }
    memo->frame = ui->frame;
    double progress = (ui->now - memo->appeared) / APPEAR_SECONDS;
    ui->animating |= progress < 1;
    return mq_ease(MQ_EASE_OUT, progress);
}

double mq_ui_layer(mq_ui *ui, const char *id)
{
    return mq_ui_start_layer(ui, id, false);
}

void mq_ui_forget_focus(mq_ui *ui)
{
    for (int i = 0; i < MOST_MEMOS; i++)
        ui->memos[i].focus = 0;
}

void mq_ui_begin(mq_ui *ui, double now, mq_device_events events)
{
    ui->elapsed = MQ_CLAMP(now - ui->now, 0, LONGEST_FRAME);
    ui->now = now;
    ui->frame++;
    ui->animating = ui->inert = ui->focus_next = false;
    ui->layer = 0;
    ui->editing.seen = ui->tip.wanted = false;
    ui->current->count = 0;
    memset(ui->current->slots, 0, sizeof ui->current->slots);
    mq_ui_take_input(ui, events);
}

static void draw_tip(mq_ui *ui)
{
    const Tip *tip = &ui->tip;
    double shown = (ui->now - tip->since - TIP_SECONDS) / APPEAR_SECONDS;
    ui->animating |= shown < 1;
    if (shown <= 0)
        return;
    double scale = tip->scale;
    mq_text_style style = {tip->theme.font, 16 * scale, tip->theme.text, .width = 320 * scale,
                           .fit = MQ_FIT_WRAP};
    mq_vec size = mq_text_measure(ui->canvas, style, mq_str_from(tip->text));
    mq_rect window = mq_ui_inset(mq_canvas_visible(ui->canvas), 4, 4);
    mq_rect box = {0, tip->box.y + tip->box.h + 8 * scale, size.x + 20 * scale,
                   size.y + 12 * scale};
    box.x = MQ_MAX(window.x,
                   MQ_MIN(tip->box.x + (tip->box.w - box.w) / 2, window.x + window.w - box.w));
    if (box.y + box.h > window.y + window.h)
        box.y = tip->box.y - 8 * scale - box.h;
    mq_canvas_push_opacity(ui->canvas, MQ_MIN(shown, 1));
    mq_draw_box(ui->canvas, box, 6 * scale, (mq_paint){tip->theme.well | 0xFF});
    mq_draw_box(ui->canvas, box, 6 * scale, (mq_paint){tip->theme.line, .stroke = scale});
    mq_draw_text(ui->canvas, (mq_vec){box.x + 10 * scale, box.y + 6 * scale}, style, tip->text);
    mq_canvas_pop(ui->canvas);
}

/* Text input is on whenever a field is in reach, so that what is typed straight after a Tab or a
 * click is not lost. A finger has the keyboard on the screen, and needs no second one. */
static void request_text(mq_ui *ui)
{
    /* On a desktop, a field may be only one more click away, behind a list or a menu. */
    bool wanted = ui->editing.id != 0 || (ui->options.desktop && mq_ui_has_focusables(ui));
    MQ_EACH (const Widget, widget, *ui->current)
        wanted |= (widget->flags & FIELD) && mq_ui_can_focus(ui, widget);
    wanted &= ui->device != MQ_UI_TOUCH && ui->device != MQ_UI_PAD;
    const mq_platform *platform = ui->options.platform;
    if (platform && wanted != ui->wants_text)
        platform->set_text_input(platform->self, wanted);
    ui->wants_text = wanted;
}

void mq_ui_end(mq_ui *ui)
{
    ui->inert = false;
    if (!ui->editing.seen) {
        ui->editing.id = 0;
        ui->editing.has_keyboard = false;
    }
    if (ui->editing.has_keyboard)
        mq_ui_draw_keyboard(ui);
    if (ui->tip.wanted)
        draw_tip(ui);
    else
        ui->tip.id = 0;
    mq_ui_settle_focus(ui);
    request_text(ui);

    Widgets *drawn = ui->current;
    ui->current = ui->last;
    ui->last = drawn;
}

mq_canvas *mq_ui_canvas(const mq_ui *ui)
{
    return ui->canvas;
}

bool mq_ui_is_animating(const mq_ui *ui)
{
    return ui->animating || ui->settling || ui->queue_count > 0;
}

bool mq_ui_is_typing(const mq_ui *ui)
{
    return ui->editing.id != 0;
}

bool mq_ui_set_inert(mq_ui *ui, bool inert)
{
    bool was = ui->inert;
    ui->inert = inert;
    return was;
}

mq_ui_device mq_ui_last_device(const mq_ui *ui)
{
    return ui->device;
}

static bool takes_input(const mq_ui *ui)
{
    return !ui->inert && ui->layer == ui->top;
}

static bool take_flag(const mq_ui *ui, bool *flag)
{
    bool taken = *flag && takes_input(ui);
    *flag &= !taken;
    return taken;
}

bool mq_ui_back(mq_ui *ui)
{
    bool taken = take_flag(ui, &ui->outcome.back);
    if (taken)
        mq_ui_play(ui, MQ_UI_SOUND_BACK);
    return taken;
}

bool mq_ui_pressed_outside(mq_ui *ui)
{
    return take_flag(ui, &ui->outcome.outside);
}

const mq_device_event *mq_ui_spare_press(const mq_ui *ui)
{
    return ui->outcome.has_spare && takes_input(ui) ? &ui->outcome.spare : NULL;
}

void mq_ui_focus_next(mq_ui *ui)
{
    ui->focus_next = !ui->inert;
}

void mq_ui_play(mq_ui *ui, mq_ui_sound sound)
{
    mq_ui_speaker speaker = ui->theme.speaker.play ? ui->theme.speaker : ui->options.speaker;
    if (speaker.play && !ui->inert)
        speaker.play(speaker.self, sound);
}
