/* The gauges: progress, time, and the level's stars or the climb's score and hearts. */
#include "style.h"

enum { HURRY_SECONDS = 5, GAP = 8 };
#define ONE_LINE 640.0 /* the width of a band that holds them all in a row */

static void draw_progress(const Scene *scene, mq_rect box)
{
    double target = target_gb(scene->game, scene->stage->content);
    double pop = 1 - mq_ease(MQ_EASE_OUT, scene->view->since_upload * 4);
    mq_rect bar = mq_ui_centered(box, box.w - 4, MQ_MIN(box.h - 4, 32.0));
    mq_rect words = bar;
    cloudvana_draw_bar(scene->canvas, bar, scene->view->shown_gb / target);
    if (box.w >= 7 * bar.h) {
        cloudvana_draw_cloud(scene, (mq_vec){bar.x + 0.9 * bar.h, bar.y + bar.h / 2},
                             bar.h / 108 * (1 + 0.2 * pop),
                             pop > 0 ? scene->art->face_happy : scene->art->face_awake);
        words.x += 2 * bar.h;
        words.w -= 2 * bar.h;
    }
    mq_draw_label(scene->canvas, mq_ui_inset(words, 4, 0), cloudvana_score_font(0.75 * bar.h),
                  cloudvana_words("%s / %s GB", mq_real_text(scene->game->uploaded_gb, 1).text,
                                  mq_real_text(target, 1).text)
                      .text);
}

static void draw_timer(const Scene *scene, mq_rect box)
{
    int ticks = scene->game->ticks_left;
    int seconds = (ticks + MQ_TICKS_PER_SECOND - 1) / MQ_TICKS_PER_SECOND;
    bool hurry = seconds <= HURRY_SECONDS && ticks > 0 && scene->game->head.phase == MQ_PLAYING;
    double beat = hurry ? (double)((ticks - 1) % MQ_TICKS_PER_SECOND) / MQ_TICKS_PER_SECOND : 0;
    double size = MQ_MIN(MQ_MIN(0.9 * box.h, box.w / 3.6), 34.0);
    Duration left = {seconds, "secs", cloudvana_timer_font(size)};
    if (hurry)
        left.font.color = left.font.to = SUN;
    if (hurry && seconds != scene->view->chimed_second)
        cloudvana_play(scene, "tick", (mq_play){.pitch = HURRY_SECONDS - seconds});
    scene->view->chimed_second = seconds;
    double width = cloudvana_duration_width(scene->canvas, left);
    if (width + 1.2 * size <= box.w) {
        mq_ui_stack row = mq_ui_row(mq_ui_centered(box, width + 1.2 * size, box.h), 0);
        mq_draw_sprite(scene->canvas, scene->art->clock,
                       mq_rect_centre(mq_ui_take(&row, 1.2 * size)),
                       (mq_sprite_style){16 * beat * mq_sin(beat * 1400),
                                         size / 34 * (1 + 0.25 * beat * beat)});
        box = row.rest;
    }
    cloudvana_draw_duration(scene->canvas, box, left);
}

/* The level, and the stars that clearing it now would earn. */
static void draw_standing(const Scene *scene, mq_rect box)
{
    double star = MQ_MIN(MQ_MIN(box.h, box.w / 6.8), 32.0);
    mq_ui_stack row = mq_ui_row(mq_ui_centered(box, MQ_MIN(box.w, 7 * star), box.h), 2);
    bool lost = scene->game->head.phase == MQ_LOST;
    cloudvana_draw_stars(scene, mq_rect_centre(mq_ui_take_last(&row, 2.8 * star)), star,
                         lost ? 0 : cloudvana_stars_for(scene->level, scene->game->ticks_left));
    mq_draw_label(scene->canvas, row.rest, cloudvana_sky_font(MQ_MAX(0.65 * star, MQ_LEAST_TEXT)),
                  cloudvana_words("Level %d", scene->game->head.level).text);
}

/* The heart that was just lost swells and fades. */
static void draw_hearts(const Scene *scene, mq_rect box)
{
    int most = MQ_MAX(scene->plan->most_lives, scene->plan->lives);
    int lives = scene->game->climb.lives;
    double size = MQ_MIN(MQ_MIN(box.w / most, box.h), 34.0);
    double broken = mq_ease(MQ_EASE_OUT, scene->view->since_miss * 1.5);
    for (int i = 0; i < most; i++) {
        mq_vec at =
            mq_rect_centre(mq_ui_cell(mq_ui_centered(box, most * size, box.h), most, 1, 0, i));
        mq_draw_sprite(scene->canvas, scene->art->heart, at,
                       (mq_sprite_style){.size = {size}, .tint = i < lives ? 0 : 0x24305E70});
        if (i == lives && broken < 1)
            mq_draw_sprite(scene->canvas, scene->art->heart, at,
                           (mq_sprite_style){.size = {size * (1 + 1.5 * broken)}, .fade = broken});
    }
}

static void draw_score(const Scene *scene, mq_rect box)
{
    mq_text_style font = cloudvana_score_font(MQ_MIN(box.h, 44.0));
    font.tabular = true;
    mq_draw_label(scene->canvas, box, font,
                  cloudvana_words("%d", mq_round(scene->view->shown_score)).text);
}

static void draw_in_column(const Scene *scene, mq_rect area)
{
    double line = mq_viewport_grow(scene->stage->layout.viewport, area.w >= 200 ? 44 : 28);
    mq_ui_stack column = mq_ui_column(area, line / 6);
    if (scene->plan)
        draw_score(scene, mq_ui_take(&column, line));
    draw_progress(scene, mq_ui_take(&column, line));
    draw_timer(scene, mq_ui_take(&column, line));
    (scene->plan ? draw_hearts : draw_standing)(scene, mq_ui_take(&column, line));
    if (scene->plan && area.h >= 500)
        mq_draw_label(scene->canvas, mq_ui_take(&column, line), cloudvana_sky_font(24),
                      cloudvana_words("Floor %d", scene->game->head.level).text);
}

static void draw_in_line(const Scene *scene, mq_rect area)
{
    mq_ui_stack row = mq_ui_row(area, 2 * GAP);
    draw_progress(scene, mq_ui_take(&row, 0.32 * area.w));
    draw_timer(scene, mq_ui_take_last(&row, 0.22 * area.w));
    if (scene->plan)
        draw_hearts(scene, mq_ui_take_last(&row, 0.18 * area.w));
    (scene->plan ? draw_score : draw_standing)(scene, row.rest);
}

static void draw_in_two_lines(const Scene *scene, mq_rect area)
{
    mq_ui_stack row = mq_ui_row(area, GAP / 2.0);
    mq_rect right = mq_ui_take_last(&row, 0.42 * area.w);
    if (scene->plan) {
        draw_score(scene, mq_ui_cell(row.rest, 1, 2, 0, 0));
        draw_hearts(scene, mq_ui_cell(right, 1, 2, 0, 1));
        right = mq_ui_cell(right, 1, 2, 0, 0);
    } else {
        draw_standing(scene, mq_ui_cell(row.rest, 1, 2, 0, 0));
    }
    draw_progress(scene, mq_ui_cell(row.rest, 1, 2, 0, 1));
    draw_timer(scene, right);
}

void cloudvana_draw_gauges(const Scene *scene)
{
    mq_rect area = scene->stage->layout.hud[0];
    if (scene->stage->layout.beside)
        draw_in_column(scene, area);
    else if (area.w >= ONE_LINE)
        draw_in_line(scene, area);
    else
        draw_in_two_lines(scene, area);
}
