/* The cards that come up over the field: before a level, in a pause, and after a level. */
#include "marquee/sim/state.h"
#include "style.h"

#include <stdio.h>

#define CARD ((mq_rect){192, 112, 640, 560})
#define CENTRE (MQ_FIELD_WIDTH / 2.0)
#define TEXT_WIDTH 560.0
#define BUTTON_ROW 576.0
#define BUTTON_PITCH 120.0
#define APPEAR_SECONDS 0.2
#define STAR_INTERVAL 0.28
/* A tap beside the buttons goes on only after this, so that a late shot skips nothing. */
#define TAP_DELAY (RESULT_DELAY + 1)

typedef struct Amount {
    char text[40];
} Amount;

static Amount in_gigabytes(double gb)
{
    Amount amount;
    (void)snprintf(amount.text, sizeof amount.text, "%s GB", mq_real_text(gb, 2).text);
    return amount;
}

static void draw_centred(const Scene *scene, double y, mq_text_style font, const char *text)
{
    font.width = TEXT_WIDTH;
    mq_draw_text(scene->canvas, (mq_vec){CENTRE, y}, font, text);
}

static void draw_paragraph(const Scene *scene, mq_rect box, mq_text_style font, const char *text)
{
    font.fit = MQ_FIT_WRAP;
    mq_draw_label(scene->canvas, box, font, text);
}

/* The veil, and the plate with a cloud looking over its top. Pop the canvas twice after it. */
static void begin_card(const Scene *scene, double appeared, const mq_sprite *face)
{
    mq_canvas_push_opacity(scene->canvas, mq_ease(MQ_EASE_OUT, appeared));
    mq_draw_box(scene->canvas, MQ_FIELD, 0, (mq_paint){VEIL});
    mq_canvas_push_transform(scene->canvas,
                             (mq_transform){{0, 32 * (1 - mq_ease(MQ_EASE_BACK, appeared))}});
    cloudvana_draw_plate(scene->canvas, CARD, 40);
    cloudvana_draw_cloud(scene, (mq_vec){CENTRE, CARD.y - 4}, 0.62, face);
}

static void end_card(const Scene *scene)
{
    mq_canvas_pop(scene->canvas);
    mq_canvas_pop(scene->canvas);
}

/* A run deals its facts in order from a random start, so none comes twice until all have. */
static void draw_fact(const Scene *scene, double top)
{
    const Facts *catalogue = scene->stage->content->catalogues[CATALOGUE_FACTS];
    const mq_head *head = &scene->game->head;
    mq_random random = {head->seed};
    int start = mq_random_int(&random, 0, catalogue->facts.count - 1);
    int index = (start + 2 * head->level + (head->phase != MQ_READY)) % catalogue->facts.count;
    mq_rect box = {CENTRE - TEXT_WIDTH / 2, top, TEXT_WIDTH, 96};
    mq_text_style title = cloudvana_heading_font(16);
    mq_draw_box(scene->canvas, box, 20, (mq_paint){MQ_WHITE});
    mq_draw_box(scene->canvas, box, 20, (mq_paint){0xA9CDF5FF, .stroke = 2});
    draw_centred(scene, top + 20, title, "Did you know?");
    draw_paragraph(scene, (mq_rect){box.x + 16, top + 34, box.w - 32, 54}, cloudvana_plain_font(18),
                   catalogue->facts.items[index].text);
}

/* "complete XX GB in XX seconds" on one line, shrunk to fit. */
static void draw_target_line(const Scene *scene, double y)
{
    const double size = 38;
    const double gap = 14;
    Amount target = in_gigabytes(scene->level->target_gb);
    Duration time = {scene->level->seconds, "seconds", cloudvana_timer_font(size + 6)};
    const char *words[] = {"complete", target.text, "in"};
    const mq_text_style fonts[] = {cloudvana_heading_font(size), cloudvana_score_font(size + 6),
                                   cloudvana_heading_font(size)};
    double widths[MQ_COUNT(words)];
    double total = cloudvana_duration_width(scene->canvas, time);
    for (int i = 0; i < MQ_COUNT(words); i++) {
        widths[i] = mq_text_measure(scene->canvas, fonts[i], mq_str_from(words[i])).x;
        total += widths[i] + gap;
    }
    mq_canvas_push_transform(scene->canvas,
                             (mq_transform){{CENTRE, y}, .scale = MQ_MIN(TEXT_WIDTH / total, 1.0)});
    double x = -total / 2;
    for (int i = 0; i < MQ_COUNT(words); i++) {
        mq_draw_text(scene->canvas, (mq_vec){x + widths[i] / 2, 0}, fonts[i], words[i]);
        x += widths[i] + gap;
    }
    cloudvana_draw_duration(scene->canvas, (mq_vec){(x + total / 2) / 2, 0}, time);
    mq_canvas_pop(scene->canvas);
}

/* One picture of each kind of obstacle in the level, then its shields, as far as they fit. */
static void draw_cast(const Scene *scene, double y)
{
    enum { MOST = 12 };
    const mq_content *content = scene->stage->content;
    const mq_sprite *cast[MOST];
    bool seen[MAX_OBSTACLE_KINDS] = {0};
    int count = 0;
    MQ_EACH (const ObstacleSpec, spec, scene->level->obstacles) {
        if (!seen[spec->kind] && count < MOST)
            cast[count++] = cloudvana_idle_frame(scene, obstacle_kind(content, spec->kind), 0);
        seen[spec->kind] = true;
    }
    MQ_EACH (const ShieldSupply, supply, scene->level->shields)
        if (count < MOST)
            cast[count++] =
                mq_assets_sprite(scene->stage->assets, shield_kind(content, supply->kind)->texture);
    if (count == 0)
        cast[count++] = cloudvana_launcher_picture(scene->art, scene->level->launcher);
    double pitch = MQ_MIN(TEXT_WIDTH / count, 88.0);
    for (int i = 0; i < count; i++) {
        mq_vec at = {CENTRE + pitch * (i - (count - 1) / 2.0), y};
        mq_rect box = mq_rect_fit(mq_sprite_size(cast[i]),
                                  mq_rect_around(at, pitch - 4, MQ_MIN(pitch, 64.0)));
        mq_draw_stretched(scene->canvas, cast[i], box, (mq_sprite_style){0});
    }
}

static void draw_briefing(const Scene *scene)
{
    const char *hint = scene->level->hint;
    mq_text_style name = cloudvana_plain_font(26);
    name.width = TEXT_WIDTH;
    begin_card(scene, 1, cloudvana_idle_face(scene, 0));
    mq_draw_textf(scene->canvas, (mq_vec){CENTRE, 180}, name, "%d. %s", scene->game->head.level,
                  scene->level->name);
    draw_target_line(scene, 236);
    draw_cast(scene, 312);
    draw_paragraph(scene, (mq_rect){CARD.x + 16, 348, CARD.w - 32, 52}, cloudvana_plain_font(18),
                   hint ? hint : "");
    draw_fact(scene, 408);
    end_card(scene);
}

/* Earned stars land one after another, each with a higher chime. */
static void draw_earned_stars(const Scene *scene, double shown_seconds)
{
    for (int i = 0; i < 3; i++) {
        mq_vec at = {CENTRE + (i - 1) * 100, i == 1 ? 268 : 280};
        double angle = (i - 1) * 12;
        double landed = shown_seconds - STAR_INTERVAL * (i + 1);
        mq_draw_sprite(scene->canvas, scene->art->star_empty, at, (mq_sprite_style){angle, 0.9});
        if (i >= scene->game->stars || landed <= 0)
            continue;
        if (landed <= scene->stage->elapsed)
            cloudvana_play(scene, "star", (mq_play){.pitch = 3.5 * i});
        mq_draw_sprite(scene->canvas, scene->art->star, at,
                       (mq_sprite_style){angle, MQ_SCALE(mq_ease(MQ_EASE_BACK, landed * 4))});
    }
}

static const char *result_heading(const Scene *scene)
{
    if (scene->game->head.phase == MQ_LOST)
        return "level failed";
    bool finale = scene->game->head.phase == MQ_WON && !scene->stage->content->custom;
    return finale ? "you reached Cloudvana!" : "level complete";
}

static void draw_result(const Scene *scene, double shown_seconds)
{
    const Cloudvana *game = scene->game;
    bool lost = game->head.phase == MQ_LOST;
    mq_text_style amount = cloudvana_score_font(38);
    mq_text_style note = cloudvana_plain_font(18);
    amount.width = 272;
    begin_card(scene, shown_seconds / APPEAR_SECONDS,
               lost ? scene->art->face_sick : scene->art->face_happy);
    draw_centred(scene, 192, cloudvana_heading_font(44), result_heading(scene));
    draw_earned_stars(scene, shown_seconds);
    mq_draw_textf(scene->canvas, (mq_vec){CENTRE - 128, 356}, amount, "%s / %s",
                  mq_real_text(game->uploaded_gb, 2).text,
                  in_gigabytes(scene->level->target_gb).text);
    /* Rounded down, so that a star that was just missed is seen to be. */
    double seconds = mq_floor(10.0 * game->ticks_left / MQ_TICKS_PER_SECOND) / 10.0;
    cloudvana_draw_duration(scene->canvas, (mq_vec){CENTRE + 152, 356},
                            (Duration){seconds, "secs left", cloudvana_timer_font(38)});
    mq_vec note_at = {CENTRE, 398};
    if (lost)
        mq_draw_text(scene->canvas, note_at, note,
                     game->ticks_left > 0 ? "You ran out of files." : "You ran out of time.");
    else if (game->stars < 3)
        mq_draw_textf(
            scene->canvas, note_at, note, "Finish with %s seconds left for another star.",
            mq_real_text(game->stars == 1 ? scene->level->stars.two : scene->level->stars.three, 1)
                .text);
    else
        mq_draw_textf(scene->canvas, note_at, note, "%d GB and %d stars on this run.",
                      game->head.score, game->banked.stars);
    draw_fact(scene, 420);
    end_card(scene);
}

void cloudvana_draw_card(const Scene *scene)
{
    mq_phase phase = scene->game->head.phase;
    if (phase == MQ_READY)
        draw_briefing(scene);
    else if (phase != MQ_PLAYING && scene->view->phase_seconds >= RESULT_DELAY)
        draw_result(scene, scene->view->phase_seconds - RESULT_DELAY);
}

static void go_to_front(const Scene *scene, FrontScreen screen)
{
    scene->view->front = screen;
    scene->view->map_level = 0;
    mq_host_do(scene->stage->host, MQ_DO_TITLE);
}

/* A row of: the main button if there is one, retry if it is wanted, home and level. Without a main
 * button, retry takes its place. True when the main button is pressed. */
static bool button_row(const Scene *scene, mq_ui *ui, const mq_sprite *icon, const char *label,
                       bool retry)
{
    int count = 2 + (icon != NULL) + retry;
    mq_vec at = {CENTRE - BUTTON_PITCH * (count - 1) / 2, BUTTON_ROW};
    bool pressed = false;
    if (icon) {
        pressed = cloudvana_round_button(scene, ui, at, icon, label, (mq_ui_item){.primary = true});
        at.x += BUTTON_PITCH;
    }
    if (retry) {
        if (cloudvana_round_button(scene, ui, at, scene->art->icon_retry, "retry",
                                   (mq_ui_item){.primary = !icon}))
            mq_host_do(scene->stage->host, MQ_DO_RETRY);
        at.x += BUTTON_PITCH;
    }
    if (cloudvana_round_button(scene, ui, at, scene->art->icon_home, "home", (mq_ui_item){0}))
        go_to_front(scene, FRONT_LANDING);
    at.x += BUTTON_PITCH;
    if (cloudvana_round_button(scene, ui, at, scene->art->icon_level, "level", (mq_ui_item){0}))
        go_to_front(scene, FRONT_MAP);
    return pressed;
}

/* The cabinet's own menu has the rest: options, help, replays, "show me". */
static void more_button(const Scene *scene, mq_ui *ui)
{
    mq_rect box = {CARD.x + CARD.w - 76, CARD.y + 20, 56, 48};
    if (mq_ui_icon_button(ui, box, MQ_ICON_MENU, (mq_ui_item){.id = "more", .tip = "More"}))
        mq_host_do(scene->stage->host, MQ_DO_FULL_MENU);
}

bool cloudvana_card_menu(const Scene *scene, mq_ui *ui)
{
    mq_phase phase = scene->game->head.phase;
    double seconds = scene->view->phase_seconds;
    bool go_on = false;
    if (phase == MQ_PLAYING || (phase == MQ_CLEARED && seconds < RESULT_DELAY + APPEAR_SECONDS))
        return false;
    mq_canvas_push_opacity(scene->canvas, mq_ui_layer(ui, mq_phase_names[phase]));
    if (phase == MQ_READY) {
        go_on = button_row(scene, ui, scene->art->icon_resume, "start", false) ||
                mq_ui_pressed_outside(ui);
    } else if (phase == MQ_CLEARED) {
        go_on = button_row(scene, ui, scene->art->icon_next, "next", true) ||
                (mq_ui_pressed_outside(ui) && seconds > TAP_DELAY);
    } else {
        button_row(scene, ui, NULL, NULL, true);
        more_button(scene, ui);
    }
    mq_canvas_pop(scene->canvas);
    if (go_on)
        mq_host_press(scene->stage->host, CLOUDVANA_CONFIRM);
    return true;
}

void cloudvana_pause_menu(const Scene *scene, mq_ui *ui)
{
    scene->view->grip.fire_down = false;
    begin_card(scene, mq_ui_layer(ui, "paused"), scene->art->face_blink);
    draw_centred(scene, 184, cloudvana_plain_font(22), "paused");
    draw_centred(scene, 248, cloudvana_heading_font(44), "complete");
    draw_centred(scene, 324, cloudvana_score_font(68), in_gigabytes(scene->level->target_gb).text);
    draw_centred(scene, 396, cloudvana_heading_font(44), "in");
    cloudvana_draw_duration(scene->canvas, (mq_vec){CENTRE, 468},
                            (Duration){scene->level->seconds, "secs", cloudvana_timer_font(68)});
    if (button_row(scene, ui, scene->art->icon_resume, "resume", true))
        mq_host_do(scene->stage->host, MQ_DO_RESUME);
    more_button(scene, ui);
    end_card(scene);
}
