/* Words over the field: the first lesson, the news of a floor, and the hint to turn the phone. */
#include "skies.h"
#include "style.h"

#define NEWS_SECONDS 3.5

/* A dark strip with up to two lines, whose middle is at that share of the field's height. */
static void draw_banner(const Scene *scene, double share, const char *title, const char *text)
{
    const mq_layout *layout = &scene->stage->layout;
    mq_rect field = layout->field;
    double size = field.w >= 400 ? 20 : 16;
    double width = MQ_MIN(MQ_MAX(field.w - 16, 200.0), 460.0);
    mq_text_style font = cloudvana_sky_font(size);
    font.fit = MQ_FIT_WRAP;
    font.width = width - 24;
    double heading = title ? mq_viewport_grow(layout->viewport, 1.7 * size) : 0;
    double body = text ? mq_text_measure(scene->canvas, font, mq_str_from(text)).y + 2 : 0;
    mq_rect box = mq_rect_around((mq_vec){field.x + field.w / 2, field.y + share * field.h}, width,
                                 heading + body + 12);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, 10, 6), 0);
    mq_draw_box(scene->canvas, box, 16, (mq_paint){0x1B2450A0});
    mq_canvas_cover(scene->canvas, box);
    if (title)
        mq_draw_label(scene->canvas, mq_ui_take(&column, heading), cloudvana_score_font(1.3 * size),
                      title);
    if (text)
        mq_draw_label(scene->canvas, column.rest, font, text);
}

/* Until the first shot of the first level, a hand shows the pull. */
static void draw_lesson(const Scene *scene)
{
    const mq_stage *stage = scene->stage;
    if (stage->scheme != MQ_SCHEME_MOUSE && stage->scheme != MQ_SCHEME_TOUCH) {
        draw_banner(scene, 0.5, NULL,
                    cloudvana_words("Aim left and right, then press %s",
                                    mq_prompt(stage, CLOUDVANA_FIRE).text)
                        .text);
        return;
    }
    double lap = fmod(scene->time, 1.8);
    mq_vec start = {scene->game->launcher.at.x, scene->game->launcher.at.y - 220};
    mq_vec end = {start.x,
                  start.y + scene->figures->full_pull * mq_ease(MQ_EASE_IN_OUT, lap - 0.2)};
    draw_banner(scene, 0.48, NULL, "Press anywhere, pull back, let go");
    mq_canvas_push_field(scene->canvas, stage->layout.projection, false);
    mq_draw_disc(scene->canvas, start, 14, (mq_paint){MQ_WHITE, .stroke = 3});
    mq_draw_line(scene->canvas, start, end, (mq_paint){MQ_WHITE, .stroke = 4, .dash = 8});
    mq_draw_sprite(scene->canvas, scene->art->hand, (mq_vec){end.x + 6, end.y + 28},
                   (mq_sprite_style){.fade = mq_ease(MQ_EASE_LINEAR, (lap - 1.4) * 4)});
    mq_canvas_pop(scene->canvas);
}

/* It keeps low, under all that is aimed at, and fades once the player pulls. */
static void draw_floor_news(const Scene *scene)
{
    const ClimbPlan *plan = scene->plan;
    const Cloudvana *game = scene->game;
    int floor = game->head.level;
    const char *hint = is_jackpot(plan, floor) ? "Jackpot! Pop all the pegs you dare." : NULL;
    MQ_EACH (const Feature, feature, plan->features)
        hint = feature->floor == floor ? feature->hint : hint;
    double left = (hint ? NEWS_SECONDS : 1.2) - (double)game->clock / MQ_TICKS_PER_SECOND;
    if (left <= 0 || game->climb.rest_ticks >= DEAL_TICKS)
        return;
    bool new_sky = (floor - 1) % plan->floors_a_sky == 0;
    Words title =
        cloudvana_words("Floor %d%s%s", floor, new_sky ? ": " : "",
                        new_sky ? cloudvana_skies[cloudvana_sky_in_play(scene)].name : "");
    mq_canvas_push_opacity(scene->canvas, MQ_MIN(3 * left, game->launcher.pulling ? 0.6 : 1));
    draw_banner(scene, 0.74, title.text, hint);
    mq_canvas_pop(scene->canvas);
}

bool cloudvana_wants_turning(const Scene *scene)
{
    mq_vec field = scene->level->field;
    if (is_upright(scene))
        return field.x > field.y;
    return field.y > field.x && scene->stage->scheme == MQ_SCHEME_TOUCH;
}

void cloudvana_draw_turning(const Scene *scene, mq_rect box, mq_text_style font)
{
    mq_ui_stack row = mq_ui_row(mq_ui_centered(box, MQ_MIN(box.w, 300.0), box.h), 8);
    mq_rect icon = mq_rect_fit((mq_vec){1, 1}, mq_ui_take(&row, 36));
    font.fit = MQ_FIT_WRAP;
    mq_draw_stretched(scene->canvas, scene->art->phone, icon, (mq_sprite_style){0});
    mq_draw_label(scene->canvas, row.rest, font,
                  cloudvana_words("This level is %s: turn your phone for a bigger view",
                                  is_upright(scene) ? "wide" : "tall")
                      .text);
}

void cloudvana_draw_banners(const Scene *scene)
{
    const Cloudvana *game = scene->game;
    const mq_layout *layout = &scene->stage->layout;
    bool played = scene->stage->host && scene->stage->showing == MQ_SHOWING_PLAY;
    if (game->head.phase != MQ_PLAYING) {
        /* Where there are no cards: in a replay, and in the editor's play-test. */
        static const char *const outcomes[] = {
            [MQ_CLEARED] = "Level complete", [MQ_WON] = "Level complete", [MQ_LOST] = "Game over"};
        if (!played)
            draw_banner(
                scene, 0.5,
                game->head.phase == MQ_READY ? scene->level->name : outcomes[game->head.phase],
                game->head.phase == MQ_READY && scene->level->hint[0] ? scene->level->hint : NULL);
        return;
    }
    bool learning = played && game->shots == 0 && game->head.level == cloudvana_rules.first_level &&
                    game->launcher.kind == LAUNCHER_SLINGSHOT && !game->launcher.pulling;
    if (learning)
        draw_lesson(scene);
    else if (scene->plan)
        draw_floor_news(scene);
    double top = layout->hud[0].y + layout->hud[0].h;
    mq_rect gap = {layout->field.x + 8, top, layout->field.w - 16, layout->field.y - top};
    if (played && is_upright(scene) && cloudvana_wants_turning(scene) && gap.h >= 64)
        cloudvana_draw_turning(scene, mq_ui_centered(gap, gap.w, 56),
                               cloudvana_sky_font(MQ_LEAST_TEXT));
}
