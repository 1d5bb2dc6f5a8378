/* What a thumb presses: the queue of files, and the shields. */
#include "style.h"

#define LARGEST_SLOT 60.0
#define PROMPT_HEIGHT 20.0

/* Square slots in lines that stand on the bottom of an area. */
typedef struct Tray {
    mq_rect box;
    int columns, rows;
    double gap;
} Tray;

static Tray make_tray(mq_rect area, int count, double slot, double gap, bool at_right)
{
    int fit = MQ_MAX(mq_floor((area.w + gap) / (slot + gap)), 1);
    int columns = MQ_MAX(fit >= count ? count : MQ_MIN(fit, 2), 1);
    int rows = (count + columns - 1) / columns;
    mq_vec size = {columns * (slot + gap) - gap, rows * (slot + gap) - gap};
    return (Tray){
        {at_right ? area.x + area.w - size.x : area.x, area.y + area.h - size.y, size.x, size.y},
        columns,
        rows,
        gap};
}

static mq_rect slot_of(Tray tray, int index)
{
    return mq_ui_cell(tray.box, tray.columns, tray.rows, tray.gap, index);
}

static mq_text_style count_font(double size, uint32_t color)
{
    mq_text_style font = cloudvana_plain_font(size);
    font.font = MQ_FONT_PLAY_BOLD;
    font.color = color;
    return font;
}

/* Makes a slot a button, and says whether it should light up. Where there is room above it, that
 * names its key. */
static bool offer(const Scene *scene, Tray tray, int index, int control)
{
    const mq_stage *stage = scene->stage;
    mq_rect slot = slot_of(tray, index);
    mq_label prompt = mq_prompt(stage, control);
    mq_rect above = {slot.x, slot.y - PROMPT_HEIGHT - 4, slot.w, PROMPT_HEIGHT};
    bool fits = tray.rows == 1 && mq_text_measure(scene->canvas, cloudvana_sky_font(MQ_LEAST_TEXT),
                                                  mq_str_from(prompt.text))
                                          .x <= slot.w;
    if (stage->host && stage->scheme != MQ_SCHEME_TOUCH && fits)
        mq_draw_label(scene->canvas, above, cloudvana_sky_font(16), prompt.text);
    return mq_hud_button(stage, slot, control) ||
           (stage->host && stage->scheme == MQ_SCHEME_MOUSE && !scene->game->launcher.pulling &&
            mq_rect_contains(slot, mq_project(stage->layout.projection, stage->pointer)));
}

/* The streak's multiplier, in a ring that fills on the way to the next. */
static void draw_streak(const Scene *scene, mq_rect slot)
{
    int streak = scene->game->climb.streak;
    int multiplier = streak_multiplier(scene->plan, streak);
    double share = multiplier == scene->plan->most_multiplier
                       ? 1
                       : (double)(streak % scene->plan->streak_step) / scene->plan->streak_step;
    double pop = 1 - mq_ease(MQ_EASE_OUT, scene->view->since_multiplied * 2);
    mq_vec at = mq_rect_centre(slot);
    mq_draw_disc(scene->canvas, at, slot.w * (0.46 + 0.2 * pop),
                 (mq_paint){mq_color_mix(INK, 0xF2702AFF, pop)});
    if (share > 0)
        mq_draw_arc(scene->canvas, at, 0.41 * slot.w, STRAIGHT_UP, 360 * share,
                    (mq_paint){SUN, .stroke = 3});
    mq_draw_label(scene->canvas, mq_ui_inset(slot, 5, 5), cloudvana_score_font(0.42 * slot.w),
                  cloudvana_words(TIMES "%d", multiplier).text);
}

static void draw_supply(const Scene *scene, mq_rect slot)
{
    int left = scene->game->files_left;
    mq_ui_stack column = mq_ui_column(mq_ui_inset(slot, 2, 2), 0);
    if (scene->plan) {
        draw_streak(scene, slot);
    } else if (left == NO_FILE_LIMIT) {
        mq_draw_label(scene->canvas, column.rest, cloudvana_plain_font(slot.w / 3.2), "next");
    } else {
        mq_draw_label(scene->canvas, mq_ui_take_last(&column, 18),
                      cloudvana_plain_font(MQ_LEAST_TEXT), "left");
        mq_draw_label(scene->canvas, column.rest,
                      count_font(slot.w / 2, left < QUEUE_LENGTH ? ALARM : INK),
                      cloudvana_words("%d", left).text);
    }
}

static void draw_queue(const Scene *scene, Tray tray, int count)
{
    const Cloudvana *game = scene->game;
    double slide = 1 - mq_ease(MQ_EASE_OUT, scene->view->since_launch * 5);
    cloudvana_draw_plate(scene->canvas, tray.box, 16);
    draw_supply(scene, slot_of(tray, 0));
    for (int place = 1; place < MQ_MIN(game->queue.count, count); place++) {
        mq_rect slot = slot_of(tray, place);
        mq_vec at = mq_rect_centre(slot);
        File file = {.gb = game->queue.items[place], .shield = NO_SHIELD};
        double fit = MQ_MIN(0.4 * slot.w / cloudvana_file_radius(scene->figures, file.gb), 1.1);
        if (offer(scene, tray, place, CLOUDVANA_SWAP + place - 1))
            mq_draw_box(scene->canvas, mq_rect_grow(slot, -2), 14, (mq_paint){0x58B7F580});
        if (place < count - 1)
            at = mq_vec_lerp(at, mq_rect_centre(slot_of(tray, place + 1)), slide);
        cloudvana_draw_file(scene, &file, at, place == count - 1 ? fit * (1 - slide) : fit);
    }
}

static void draw_shield(const Scene *scene, Tray tray, int index, int kind)
{
    const ShieldKind *shield = shield_kind(scene->stage->content, kind);
    mq_rect slot = mq_rect_grow(slot_of(tray, index), -OUTLINE);
    int count = scene->game->shields[kind];
    bool chosen = scene->game->launcher.shield == kind;
    bool lit = offer(scene, tray, index, CLOUDVANA_SHIELD1 + kind);
    mq_canvas_push_opacity(scene->canvas, count > 0 ? 1 : 0.35);
    cloudvana_draw_plate(scene->canvas, slot, 14);
    if (chosen)
        mq_draw_box(scene->canvas, slot, 14, (mq_paint){0xFFF3A3FF, .to = SUN});
    double scale = chosen ? 1.05 : lit ? 0.92 : 0.82;
    mq_draw_sprite(scene->canvas, mq_assets_sprite(scene->stage->assets, shield->texture),
                   mq_rect_centre(slot),
                   (mq_sprite_style){chosen ? 12 * mq_pulse(scene->time, 1.5) - 6 : 0,
                                     .size = {slot.w * scale}});
    mq_canvas_pop(scene->canvas);
    if (count == 0)
        return;
    double width = count > 99 ? 34 : count > 9 ? 26 : 20;
    mq_rect tag = {slot.x + slot.w + OUTLINE - width, slot.y + slot.h + OUTLINE - 20, width, 20};
    mq_draw_box(scene->canvas, tag, 10, (mq_paint){INK});
    mq_draw_label(scene->canvas, tag, count_font(16, MQ_WHITE), cloudvana_words("%d", count).text);
}

/* The shields are under the thumb that shoots. In a narrow band the queue shows fewer files. */
void cloudvana_draw_trays(const Scene *scene)
{
    const mq_layout *layout = &scene->stage->layout;
    bool swapped = scene->stage->access.left_handed;
    int shields = scene->level->shields.count;
    mq_rect area = layout->hud[1];
    int queued = QUEUE_LENGTH;
    double slot = MQ_MIN(area.w >= 200 ? area.w / 4 : area.w / 2, LARGEST_SLOT);
    if (!layout->beside) {
        slot = MQ_MAX(MQ_MIN(MQ_MIN(area.h, (area.w - 8) / (shields + queued)), LARGEST_SLOT),
                      MQ_LEAST_TARGET);
        queued = MQ_MIN(mq_floor((area.w - 7) / slot) - shields, QUEUE_LENGTH);
    }
    mq_rect queue_area = layout->beside ? layout->hud[swapped] : area;
    mq_rect shield_area = layout->beside ? layout->hud[!swapped] : area;
    draw_queue(scene, make_tray(queue_area, queued, slot, 0, swapped != layout->beside), queued);
    Tray tray = make_tray(shield_area, shields, slot, 0, swapped == layout->beside);
    for (int i = 0; i < shields; i++)
        draw_shield(scene, tray, i, scene->level->shields.items[i].kind);
}
