/* The launcher: the arcade's sign, and under it the cards, arranged for the window's shape. */
#include "cards.h"
#include "hall.h"
#include "page.h"

/* A scrolling area keeps this much round its contents. */
enum {
    INSET = 6,
    LEAST_TOWER = 132,
    LEAST_BANNER = 272,
    LEAST_POSTER = 288,
    MOST_CARDS_LISTED = 6
};

typedef struct Plan {
    CardForm form;
    int columns, rows;
    double gap;
    mq_vec card;
    double strip; /* the height of today's card under the others, or 0 if it is in their grid */
} Plan;

static double plan_height(Plan plan)
{
    return plan.rows * (plan.card.y + plan.gap) + (plan.strip > 0 ? plan.strip : -plan.gap);
}

/* The largest cards of that form that fill `room`, or that scroll in it if they must. */
static Plan plan_grid(const Screen *screen, mq_rect room, CardForm form, int columns)
{
    int count = screen->model->program->games.count;
    bool small = fmin(room.w, room.h) < 480 || form == CARD_BANNER;
    Plan plan = {.form = form,
                 .columns = columns,
                 .rows = (count + columns - 1) / columns,
                 .gap = small ? GAP : 20};
    if (count % columns == 0 || count > MOST_CARDS_LISTED)
        plan.strip = mq_grown(screen, small ? 56 : 80);
    plan.card.x = (room.w + plan.gap) / columns - plan.gap;
    double caption = mq_caption_height(screen, form, plan.card.x);
    double share = (room.h - plan_height(plan)) / plan.rows;
    if (form == CARD_BANNER) {
        plan.card.y = MQ_CLAMP(share, caption, fmax(plan.card.x * 0.42, caption));
        return plan;
    }
    double picture = MQ_CLAMP(share - caption, form == CARD_POSTER ? 160 : 80,
                              plan.card.x * (form == CARD_POSTER ? 0.8 : 0.9));
    plan.card = (mq_vec){fmin(plan.card.x, fmax(picture * 1.5, LEAST_POSTER)), picture + caption};
    return plan;
}

static Plan plan_for(const Screen *screen, mq_rect room)
{
    int count = screen->model->program->games.count;
    double width = room.w / count;
    if (room.w > room.h && width >= LEAST_TOWER + GAP && (room.h < 480 || width > 320))
        return plan_grid(screen, room, CARD_TOWER, count);
    int columns = MQ_MIN(mq_floor(room.w / (LEAST_POSTER + 20)), 3);
    if (columns >= 2 && room.h >= 480)
        return plan_grid(screen, room, CARD_POSTER, room.w < room.h ? 2 : columns);
    return plan_grid(screen, room, CARD_BANNER,
                     room.w > room.h && room.w >= 2 * LEAST_BANNER ? 2 : 1);
}

static void show_cards(Screen *screen, mq_rect view, mq_rect room)
{
    int count = screen->model->program->games.count;
    Plan plan = plan_for(screen, room);
    double height = plan_height(plan);
    bool scrolls = height > room.h + 0.5;
    mq_rect area = mq_ui_centered(room, plan.columns * (plan.card.x + plan.gap) - plan.gap, height);
    if (scrolls) {
        mq_rect content = mq_ui_begin_scroll(screen->ui, view, "cards", height + 2 * INSET);
        area.w = fmin(area.w, content.x + content.w - area.x);
        area.y = content.y + INSET;
    }
    mq_ui_stack column = mq_ui_column(area, plan.gap);
    mq_rect today = plan.strip > 0 ? mq_ui_take_last(&column, plan.strip)
                                   : mq_ui_cell(area, plan.columns, plan.rows, plan.gap, count);
    for (int i = 0; i < count; i++)
        mq_show_game_card(screen, i, mq_ui_cell(column.rest, plan.columns, plan.rows, plan.gap, i),
                          plan.form);
    mq_show_today_card(screen, mq_ui_centered(today, fmin(today.w, 760), today.h));
    if (scrolls)
        mq_ui_end_scroll(screen->ui);
}

/* The player at the left and the options at the right, with their words where there is room. */
static void show_corners(Screen *screen, mq_rect left, mq_rect right)
{
    const char *name = mq_player_text(screen->model->records.player.name);
    bool worded = left.w > 3 * left.h;
    mq_ui_item player = {"player",
                         .icon = MQ_ICON_PERSON,
                         .left = true,
                         .elides = true,
                         .tip = "Log in or switch player",
                         .name = mq_format(screen->arena, "Player: %s", name)};
    mq_ui_stack corner = mq_ui_row(left, GAP);
    mq_ui_item editor = {"editor", .stencil = mq_icon(screen, "pencil"), .tip = "Make a level"};
    mq_rect pencil = worded ? mq_ui_take_last(&corner, left.h) : (mq_rect){0};
    if (worded ? mq_ui_button(screen->ui, corner.rest, name, player)
               : mq_ui_icon_button(screen->ui, left, MQ_ICON_PERSON, player))
        mq_send(screen->commands, mq_show(SCREEN_PROFILES));
    if (worded && mq_ui_icon_button(screen->ui, pencil, MQ_ICON_NONE, editor))
        mq_send(screen->commands, (Command){.kind = CMD_OPEN_EDITOR, .text = ""});
    mq_ui_stack row = mq_ui_row(right, GAP);
    bool can_quit = !screen->model->in_browser;
    mq_rect quit = can_quit && worded ? mq_ui_take_last(&row, right.h) : (mq_rect){0};
    mq_ui_item options = {"Options", .icon = row.rest.w > 140 ? MQ_ICON_OPTIONS : MQ_ICON_NONE};
    if (worded ? mq_ui_button(screen->ui, row.rest, "Options", options)
               : mq_ui_icon_button(screen->ui, row.rest, MQ_ICON_OPTIONS, options))
        mq_send(screen->commands, mq_show(SCREEN_OPTIONS));
    if (quit.w > 0 &&
        mq_ui_icon_button(screen->ui, quit, MQ_ICON_CLOSE, (mq_ui_item){"quit", .tip = "Quit"}))
        mq_ask(screen, CMD_QUIT);
    if (can_quit && mq_ui_back(screen->ui))
        mq_send(screen->commands, (Command){.kind = CMD_QUIT, .asks = true});
}

static void show(Screen *screen)
{
    mq_rect safe = mq_canvas_viewport(screen->canvas).safe;
    bool small = fmin(safe.w, safe.h) < 600;
    double margin = small ? 10 : 24;
    mq_ui_stack whole = mq_ui_column(safe, 0);
    mq_rect top = mq_ui_inset(mq_ui_take(&whole, small           ? 60
                                                 : safe.w > 1700 ? 168
                                                                 : 124),
                              margin, 0);
    double side = safe.w < 720 ? MQ_LEAST_TARGET : fmin(top.w * 0.22, 208);
    mq_ui_stack corners =
        mq_ui_row(mq_ui_centered(top, top.w, fmin(side, small ? MQ_LEAST_TARGET : 48)), GAP);
    mq_rect left = mq_ui_take(&corners, side);
    mq_rect right = mq_ui_take_last(&corners, side);
    mq_rect sign = mq_ui_inset(top, side + GAP, small ? 2 : 6);

    mq_ui_layer(screen->ui, "launcher");
    mq_draw_hall(screen, sign);
    mq_ui_describe(screen->ui, sign, MQ_WIDGET_HEADING, screen->model->program->title);
    mq_rect room = mq_ui_inset(whole.rest, margin, 0);
    room.y += 4;
    room.h -= 4 + margin;
    show_cards(screen, whole.rest, room);
    show_corners(screen, left, right);
}

const ScreenKind mq_launcher_screen = {.is_scene = true, .reads = READS_EVERY_GAME, .show = show};
