/* The cards that come up over the field: before a level, in a pause, and after a level. */
#include "card_frame.h"
#include "marquee/sim/state.h"

#define STAR_INTERVAL 0.28
/* A tap beside the buttons goes on only after this, so that a late shot skips nothing. */
#define TAP_DELAY (RESULT_DELAY + 1)

/* A run deals its facts in order from a random start, so none comes twice until all have. */
static void add_fact(Card *card)
{
    const Scene *scene = card->scene;
    const Facts *catalogue = scene->stage->content->catalogues[CATALOGUE_FACTS];
    const mq_head *head = &scene->game->head;
    mq_random random = {head->seed};
    int start = mq_random_int(&random, 0, catalogue->facts.count - 1);
    int index = (start + 2 * head->level + (head->phase != MQ_READY)) % catalogue->facts.count;
    const char *fact = catalogue->facts.items[index].text;
    mq_text_style font = cloudvana_plain_font(card->zoom < 0.8 ? MQ_LEAST_TEXT : 18);
    font.fit = MQ_FIT_WRAP;
    font.width = card->page.width - 24;
    bool beside = card->low && !card->page.narrow;
    double heading = beside ? mq_viewport_grow(scene->stage->layout.viewport, 120) : 22;
    font.width -= beside ? heading + 2 : 0;
    double height = mq_text_measure(scene->canvas, font, mq_str_from(fact)).y + 16;
    mq_rect box = mq_page_take(&card->page, beside ? height + 4 : height + heading + 2);
    mq_ui_stack parts = (beside ? mq_ui_row : mq_ui_column)(mq_ui_inset(box, 10, 6), 2);
    mq_draw_box(scene->canvas, box, 16, (mq_paint){MQ_WHITE});
    mq_draw_box(scene->canvas, box, 16, (mq_paint){0xA9CDF5FF, .stroke = 2});
    mq_draw_label(scene->canvas, mq_ui_take(&parts, heading), cloudvana_heading_font(font.size),
                  "Did you know?");
    mq_draw_label(scene->canvas, parts.rest, font, fact);
    mq_ui_describe(card->ui, box, MQ_WIDGET_TEXT, fact);
}

/* One picture of each kind of obstacle in the level, then its shields, as far as they fit. */
static void add_cast(Card *card)
{
    enum { MOST = 12 };
    const Scene *scene = card->scene;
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
    mq_rect line = mq_page_take(&card->page, 64 * card->zoom);
    line = mq_ui_centered(line, MQ_MIN(line.w, 1.3 * line.h * count), line.h);
    for (int i = 0; i < count; i++)
        mq_draw_stretched(scene->canvas, cast[i],
                          mq_rect_fit(mq_sprite_size(cast[i]), mq_ui_cell(line, count, 1, 4, i)),
                          (mq_sprite_style){0});
}

/* The climb's bargain, in three pictures. */
static void add_climb_rules(Card *card)
{
    const Scene *scene = card->scene;
    const struct {
        const char *sprite, *text;
    } rules[] = {{"cloud", "Fill the cloud to climb a floor and gain time."},
                 {"coin_0", "Bank off the sides: coins and bounces multiply a shot."},
                 {"heart", "A miss costs a heart, and your streak."}};
    mq_text_style font = cloudvana_plain_font(card->zoom < 0.8 ? 15 : 20);
    font.fit = MQ_FIT_WRAP;
    font.align = MQ_ALIGN_LEFT;
    for (int i = 0; i < MQ_COUNT(rules); i++) {
        const mq_sprite *sprite = mq_assets_sprite(scene->stage->assets, rules[i].sprite);
        mq_ui_stack row = mq_ui_row(
            mq_page_take(&card->page, card->page.narrow ? 1.2 * card->page.row
                                                        : card->page.row * card->zoom + 8),
            12);
        mq_draw_stretched(scene->canvas, sprite,
                          mq_rect_fit(mq_sprite_size(sprite), mq_ui_take(&row, 56 * card->zoom)),
                          (mq_sprite_style){0});
        mq_draw_label(scene->canvas, row.rest, font, rules[i].text);
        mq_ui_describe(card->ui, row.rest, MQ_WIDGET_TEXT, rules[i].text);
    }
}

static void add_turning(Card *card)
{
    if (cloudvana_wants_turning(card->scene))
        cloudvana_draw_turning(card->scene, mq_page_row(&card->page),
                               cloudvana_heading_font(MQ_LEAST_TEXT));
}

static void add_briefing(Card *card)
{
    const Scene *scene = card->scene;
    const CloudvanaLevel *level = scene->level;
    if (scene->plan) {
        cloudvana_card_label(card, cloudvana_heading_font, 44, level->name);
        add_climb_rules(card);
        add_turning(card);
        return;
    }
    mq_page_text(&card->page, cloudvana_plain_font(10 + 16 * card->zoom),
                 cloudvana_words("%d. %.80s", scene->game->head.level, level->name).text);
    mq_rect line = cloudvana_card_line(card, 44);
    cloudvana_draw_target_line(scene, line);
    mq_ui_describe(card->ui, line, MQ_WIDGET_TEXT,
                   cloudvana_words("complete %s GB in %s seconds",
                                   mq_real_text(level->target_gb, 2).text,
                                   mq_real_text(level->seconds, 1).text)
                       .text);
    add_cast(card);
    cloudvana_card_text(card, level->hint);
    if (level->has_bounces)
        cloudvana_card_text(card,
                            level->bounces == 0
                                ? "A bounce breaks a file."
                                : cloudvana_words("A file survives %d bounce%s.", level->bounces,
                                                  level->bounces == 1 ? "" : "s")
                                      .text);
    add_turning(card);
    add_fact(card);
}

/* Earned stars land one after another, each with a higher chime. */
static void draw_stars(const Card *card, mq_vec centre)
{
    const Scene *scene = card->scene;
    for (int i = 0; i < 3; i++) {
        mq_vec at = {centre.x + (i - 1) * 100 * card->zoom,
                     centre.y + (i == 1 ? -6 : 6) * card->zoom};
        double angle = (i - 1) * 12;
        double landed = scene->view->phase_seconds - RESULT_DELAY - STAR_INTERVAL * (i + 1);
        mq_draw_sprite(scene->canvas, scene->art->star_empty, at,
                       (mq_sprite_style){angle, 0.9 * card->zoom});
        if (i >= scene->game->stars || landed <= 0)
            continue;
        if (landed <= scene->stage->elapsed)
            cloudvana_play(scene, "star", (mq_play){.pitch = 3.5 * i});
        mq_draw_sprite(
            scene->canvas, scene->art->star, at,
            (mq_sprite_style){angle, MQ_SCALE(card->zoom * mq_ease(MQ_EASE_BACK, landed * 4))});
    }
}

static const char *result_heading(const Scene *scene)
{
    if (scene->plan)
        return scene->game->climb.lives > 0 ? "out of time" : "out of hearts";
    if (scene->game->head.phase == MQ_LOST)
        return "level failed";
    bool finale = scene->game->head.phase == MQ_WON && !scene->stage->content->custom;
    return finale ? "you reached Cloudvana!" : "level complete";
}

static Words result_note(const Scene *scene)
{
    const Cloudvana *game = scene->game;
    if (scene->plan)
        return cloudvana_words("Floor %d, with a best streak of %d.", game->head.level,
                               game->climb.best_streak);
    if (game->head.phase == MQ_LOST)
        return cloudvana_words("You ran out of %s.", game->ticks_left > 0 ? "files" : "time");
    if (game->stars == 3)
        return cloudvana_words("%d GB and %d stars on this run.", game->head.score,
                               game->banked.stars);
    double seconds = game->stars == 1 ? scene->level->stars.two : scene->level->stars.three;
    return cloudvana_words("Finish with %s seconds left for another star.",
                           mq_real_text(seconds, 1).text);
}

/* The stars, with the gigabytes and the seconds under them, or on a low card at their sides. */
static void add_tally(Card *card)
{
    const Scene *scene = card->scene;
    const Cloudvana *game = scene->game;
    mq_rect stars = mq_page_take(&card->page, (card->low ? 84 : 104) * card->zoom);
    draw_stars(card, mq_rect_centre(stars));
    bool beside = card->low && !card->page.narrow;
    mq_rect line = beside ? mq_ui_inset(stars, 0, 0.18 * stars.h) : cloudvana_card_line(card, 42);
    double between = beside ? 320 * card->zoom : 8;
    /* Rounded down, so that a star that was just missed is seen to be. */
    double seconds = mq_floor(10.0 * game->ticks_left / MQ_TICKS_PER_SECOND) / 10.0;
    mq_draw_label(scene->canvas, mq_ui_cell(line, 2, 1, between, 0),
                  cloudvana_score_font(38 * card->zoom),
                  cloudvana_words("%s / %s GB", mq_real_text(game->uploaded_gb, 2).text,
                                  mq_real_text(scene->level->target_gb, 2).text)
                      .text);
    cloudvana_draw_duration(
        scene->canvas, mq_ui_cell(line, 2, 1, between, 1),
        (Duration){seconds, "secs left", cloudvana_timer_font(38 * card->zoom)});
}

/* What the cabinet found new in the result, and what can be done with it. */
static void add_news(Card *card)
{
    mq_host *host = card->scene->stage->host;
    mq_page *page = &card->page;
    for (int i = 0; mq_host_news(host, i); i++)
        mq_page_text(page, cloudvana_heading_font(card->zoom < 0.8 ? 15 : 19),
                     mq_host_news(host, i));
    bool unnamed = mq_host_wants_name(host);
    if (mq_ui_button(card->ui, mq_page_cell(page, 190, MQ_LEAST_TARGET, 1 + unnamed),
                     "Challenge a friend", (mq_ui_item){0}))
        mq_host_do(host, MQ_DO_CHALLENGE);
    if (unnamed && mq_ui_button(card->ui, mq_page_cell(page, 190, MQ_LEAST_TARGET, 2),
                                "Add your name", (mq_ui_item){0}))
        mq_host_do(host, MQ_DO_GIVE_NAME);
}

static void add_result(Card *card)
{
    const Scene *scene = card->scene;
    cloudvana_card_label(card, cloudvana_heading_font, 44, result_heading(scene));
    if (scene->plan) {
        cloudvana_card_label(card, cloudvana_score_font, card->low ? 66 : 84,
                             cloudvana_words("%d", scene->game->head.score).text);
    } else {
        add_tally(card);
    }
    cloudvana_card_text(card, result_note(scene).text);
    add_news(card);
    add_fact(card);
}

bool cloudvana_card_menu(const Scene *scene, mq_ui *ui)
{
    const Art *art = scene->art;
    mq_phase phase = scene->game->head.phase;
    double seconds = scene->view->phase_seconds;
    if (phase == MQ_PLAYING || (phase == MQ_CLEARED && seconds < RESULT_DELAY))
        return false;
    if (phase != MQ_READY && mq_ui_layer_is_new(ui, mq_phase_names[phase]))
        mq_ui_announce(
            ui, cloudvana_words("%s. %.64s", result_heading(scene), result_note(scene).text).text,
            false);
    const mq_sprite *face = phase == MQ_READY  ? cloudvana_idle_face(scene, 0)
                            : phase == MQ_LOST ? art->face_sick
                                               : art->face_happy;
    Card card = cloudvana_begin_card(scene, ui, mq_phase_names[phase], face);
    (phase == MQ_READY ? add_briefing : add_result)(&card);
    CardButtons buttons = {.retry = true, .more = true};
    if (phase == MQ_READY)
        buttons = (CardButtons){.icon = art->icon_resume, .label = "start"};
    else if (phase == MQ_CLEARED)
        buttons = (CardButtons){.icon = art->icon_next, .label = "next", .retry = true};
    bool pressed = cloudvana_end_card(&card, buttons);
    if (pressed ||
        (buttons.icon && mq_ui_pressed_outside(ui) && (phase == MQ_READY || seconds > TAP_DELAY)))
        mq_host_press(scene->stage->host, CLOUDVANA_CONFIRM);
    return true;
}

void cloudvana_pause_menu(const Scene *scene, mq_ui *ui)
{
    const Cloudvana *game = scene->game;
    double seconds = scene->plan ? mq_floor((double)game->ticks_left / MQ_TICKS_PER_SECOND)
                                 : scene->level->seconds;
    scene->view->grip.fire_down = false;
    Card card = cloudvana_begin_card(scene, ui, "paused", scene->art->face_blink);
    cloudvana_card_label(&card, cloudvana_plain_font, 22, "paused");
    cloudvana_card_label(&card, cloudvana_heading_font, 44, "complete");
    cloudvana_card_label(
        &card, cloudvana_score_font, 68,
        cloudvana_words("%s GB", mq_real_text(target_gb(game, scene->stage->content), 2).text)
            .text);
    cloudvana_card_label(&card, cloudvana_heading_font, 44, "in");
    cloudvana_draw_duration(scene->canvas, cloudvana_card_line(&card, 68),
                            (Duration){seconds, "secs", cloudvana_timer_font(68 * card.zoom)});
    if (cloudvana_end_card(
            &card, (CardButtons){scene->art->icon_resume, "resume", .retry = true, .more = true}))
        mq_host_do(scene->stage->host, MQ_DO_RESUME);
}
