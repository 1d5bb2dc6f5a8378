#include "card_frame.h"

#define WIDTH 560.0
#define LOW_WIDTH 680.0

Card cloudvana_begin_card(const Scene *scene, mq_ui *ui, const char *id, const mq_sprite *face)
{
    mq_viewport viewport = scene->stage->layout.viewport;
    mq_rect room = mq_ui_inset(viewport.safe, 12, 10);
    Card card = {scene, ui, .zoom = MQ_CLAMP(MQ_MIN(room.w / 620, room.h / 680), 0.56, 1.0)};
    card.low = room.h < 480;
    double foot = mq_lerp(40, 104, card.zoom);
    double brow = card.low ? 0 : 44 * card.zoom;
    double pad = 24 * card.zoom - 10;
    mq_rect within = {room.x + pad, room.y + 2 * brow, room.w - 2 * pad,
                      room.h - 2 * brow - foot - pad - 4};

    /* The plate goes behind the page, so it takes the page's measure from the frame before. */
    bool measured = !mq_ui_layer_is_new(ui, id);
    mq_rect last = scene->view->card;
    mq_rect plate = {last.x - pad, last.y - brow, last.w + 2 * pad, last.h + brow + foot + pad + 4};
    mq_draw_box(scene->canvas, viewport.window, 0, (mq_paint){VEIL});
    mq_canvas_cover(scene->canvas, viewport.window);
    if (measured) {
        cloudvana_draw_plate(scene->canvas, plate, 40 * card.zoom);
        if (brow > 0)
            cloudvana_draw_cloud(scene, (mq_vec){plate.x + plate.w / 2, plate.y - 4},
                                 0.62 * card.zoom, face);
    }
    card.page = mq_page_begin(
        ui, (mq_page_options){
                .id = id, .width = card.low ? LOW_WIDTH : WIDTH, .bare = true, .within = within});
    last = scene->view->card = card.page.panel;
    card.foot = (mq_rect){last.x, last.y + last.h + 2, last.w, foot};
    return card;
}

static void go_to_front(const Scene *scene, FrontScreen screen)
{
    if (!scene->stage->content->custom)
        cloudvana_choose_mode(scene, mode_of(scene->stage->content));
    scene->view->front = screen;
    scene->view->map_level = 0;
    mq_host_do(scene->stage->host, MQ_DO_TITLE);
}

/* "more" opens the cabinet's own menu, which has the rest: options, help, replays, "show me". */
bool cloudvana_end_card(Card *card, CardButtons buttons)
{
    const Scene *scene = card->scene;
    const Art *art = scene->art;
    mq_ui *ui = card->ui;
    mq_page_end(&card->page);
    int count = 1 + (buttons.icon != NULL) + buttons.retry + !scene->plan + buttons.more;
    double pitch = MQ_MIN(card->foot.w / count, 112.0);
    mq_ui_stack row = mq_ui_row(mq_ui_centered(card->foot, pitch * count, card->foot.h), 0);
    mq_ui_item main = {.primary = true, .first = true};
    bool pressed = buttons.icon && cloudvana_round_button(scene, ui, mq_ui_take(&row, pitch),
                                                          buttons.icon, buttons.label, main);
    if (buttons.retry && cloudvana_round_button(scene, ui, mq_ui_take(&row, pitch), art->icon_retry,
                                                "retry", buttons.icon ? (mq_ui_item){0} : main))
        mq_host_do(scene->stage->host, MQ_DO_RETRY);
    if (cloudvana_round_button(scene, ui, mq_ui_take(&row, pitch), art->icon_home, "home",
                               (mq_ui_item){0}))
        go_to_front(scene, FRONT_LANDING);
    if (!scene->plan && cloudvana_round_button(scene, ui, mq_ui_take(&row, pitch), art->icon_level,
                                               "level", (mq_ui_item){0}))
        go_to_front(scene, FRONT_MAP);
    if (buttons.more &&
        cloudvana_round_button(scene, ui, row.rest, art->icon_more, "more", (mq_ui_item){0}))
        mq_host_do(scene->stage->host, MQ_DO_FULL_MENU);
    return pressed;
}

mq_rect cloudvana_card_line(Card *card, double size)
{
    return mq_page_take(&card->page, MQ_MAX(1.25 * size * card->zoom, 22.0));
}

void cloudvana_card_label(Card *card, mq_text_style (*font)(double size), double size,
                          const char *text)
{
    mq_rect box = cloudvana_card_line(card, size);
    mq_draw_label(card->scene->canvas, box, font(MQ_MAX(size * card->zoom, 16.0)), text);
    mq_ui_describe(card->ui, box, MQ_WIDGET_TEXT, text);
}

void cloudvana_card_text(Card *card, const char *text)
{
    if (text[0])
        mq_page_text(&card->page, cloudvana_plain_font(card->zoom < 0.8 ? 15 : 18), text);
}
