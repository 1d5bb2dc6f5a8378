/* The card before a level, with Start, the modes and the name. */
#include "frame.h"

/* Of the room that a card has. */
enum {
    WIDE_ENOUGH = 440, /* to stand between the HUD's columns */
    TALL_ENOUGH = 540, /* to stand between its bands, and for the logo to have a line to itself */
    SHORT = 420,       /* below this the first card leaves out the level's name and birds */
};

/* A bit for each kind that a level has. */
static unsigned kinds_in(const BirdsLevel *level)
{
    unsigned kinds = 0;
    MQ_EACH (const PlacedBird, bird, level->placed)
        kinds |= 1U << bird->kind;
    MQ_EACH (const BirdShare, share, level->shares)
        if (share->percent > 0 && level->population > level->placed.count)
            kinds |= 1U << share->kind;
    MQ_EACH (const BirdVisit, visit, level->visits)
        kinds |= 1U << visit->kind;
    return kinds;
}

static void draw_kind_tile(const BirdsFrame *frame, BirdKind kind, mq_rect tile, bool is_new)
{
    mq_ui_stack stack = mq_ui_column(tile, 0);
    mq_rect label = mq_ui_take_last(&stack, 24);
    double size = MQ_MIN(stack.rest.w, stack.rest.h);
    mq_rect disc = mq_ui_centered(stack.rest, size, size);
    mq_draw_box(frame->canvas, disc, size / 2,
                (mq_paint){.color = is_new ? 0xFFE58AFF : 0xD0EBDDFF});
    birds_draw_portrait(frame->view, frame->stage, kind, disc);
    mq_draw_label(frame->canvas, label, birds_centred(18, is_new ? BIRDS_RED : BIRDS_INK),
                  birds_is_hazard(kind)
                      ? "Avoid"
                      : birds_say("+%d", frame->figures->species[kind].worth).text);
    if (is_new)
        mq_draw_sprite(frame->canvas, frame->view->star,
                       (mq_vec){disc.x + 0.86 * size, disc.y + 0.14 * size},
                       (mq_sprite_style){.size = {0.36 * size}});
}

/* In centred rows of five at most. One that the last level did not have gets a star. */
static void show_kinds(const BirdsFrame *frame, mq_page *page, double most_size)
{
    enum { IN_A_ROW = 5, GAP = 4 };
    int number = frame->birds->head.level;
    unsigned kinds = kinds_in(frame->level);
    unsigned met =
        birds_before_run(frame) ? ~0U : kinds_in(birds_level(frame->stage->content, number - 1));
    BirdKind list[BIRD_KINDS];
    int count = 0;
    for (int kind = 0; kind < BIRD_KINDS; kind++)
        if (kinds >> kind & 1)
            list[count++] = (BirdKind)kind;
    double apart = MQ_MIN(page->width / IN_A_ROW, most_size + 2 * GAP);
    for (int first = 0; first < count; first += IN_A_ROW) {
        int across = MQ_MIN(count - first, IN_A_ROW);
        mq_rect row = mq_page_take(page, MQ_MIN(apart - GAP, most_size) + 24);
        row = mq_ui_centered(row, across * apart, row.h);
        for (int i = 0; i < across; i++)
            draw_kind_tile(frame, list[first + i], mq_ui_cell(row, across, 1, GAP, i),
                           !(met >> list[first + i] & 1));
    }
}

BirdsWords birds_goal_of(const BirdsFrame *frame)
{
    const BirdsLevel *level = frame->level;
    int seconds = MQ_MAX(mq_round(level->seconds), 1);
    if (frame->arcade)
        return birds_say(
            "Fill the net to multiply it, and bank it for points and time. A miss spills it.");
    return birds_say("Score %d in %d second%s%s", level->target, seconds, seconds == 1 ? "" : "s",
                     level->pets > 0 ? ", with a pet to help" : "");
}

static void draw_logo(const BirdsFrame *frame, mq_rect room)
{
    const mq_sprite *logo = frame->view->logo;
    mq_draw_stretched(frame->canvas, logo, mq_rect_fit(mq_sprite_size(logo), room),
                      (mq_sprite_style){0});
}

static void offer_modes(const BirdsFrame *frame, mq_page *page, mq_rect row)
{
    static const char *const labels[] = {"Classic", "Arcade"};
    static const char *const modes[] = {"classic", "arcade"};
    for (int i = 0; i < MQ_COUNT(modes); i++) {
        bool chosen = frame->arcade == (i == BIRDS_ARCADE);
        if (mq_ui_button(page->ui, mq_ui_cell(row, 2, 1, 8, i), labels[i],
                         (mq_ui_item){.selected = chosen}) &&
            !chosen) {
            mq_host_set(frame->stage->host, "mode", modes[i]);
            mq_host_do(frame->stage->host, MQ_DO_NEW_RUN);
        }
    }
}

/* True for a phone that was turned after the run was made. */
static bool sky_is_awry(const BirdsFrame *frame)
{
    bool upright = frame->stage->layout.viewport.shape == MQ_SHAPE_UPRIGHT;
    return upright != (frame->scene.h > frame->scene.w);
}

static void offer(const BirdsFrame *frame, mq_page *page, mq_rect box, const char *label,
                  mq_action action)
{
    if (!mq_ui_button(page->ui, box, label, (mq_ui_item){.quiet = action == MQ_DO_EDIT_COPY}))
        return;
    if (action == MQ_DO_DAILY_RUN)
        mq_host_set(frame->stage->host, "mode", "arcade");
    mq_host_do(frame->stage->host, action);
}

/* The game has no title or list of levels, so its cards offer what those would. */
static void offer_more(const BirdsFrame *frame, mq_page *page, bool at_the_door)
{
    bool edits = !frame->arcade;
    if (at_the_door) {
        bool in_one_row = edits && !page->narrow;
        mq_ui_stack row = mq_ui_row(mq_page_row(page), 8);
        offer(frame, page, mq_ui_take(&row, (in_one_row ? 0.28 : 0.44) * page->width), "Daily run",
              MQ_DO_DAILY_RUN);
        mq_rect last = in_one_row ? mq_ui_take_last(&row, 0.3 * page->width) : (mq_rect){0};
        offer(frame, page, row.rest, "Achievements", MQ_DO_ACHIEVEMENTS);
        if (in_one_row) {
            offer(frame, page, last, "Edit a copy", MQ_DO_EDIT_COPY);
            return;
        }
    }
    if (edits)
        offer(frame, page, mq_page_row(page), "Edit a copy", MQ_DO_EDIT_COPY);
}

static void show_news(mq_host *host, mq_page *page)
{
    for (int i = 0; mq_host_news(host, i); i++)
        mq_page_text(page,
                     (mq_text_style){.size = 15, .color = BIRDS_TEAL, .align = MQ_ALIGN_CENTER},
                     mq_host_news(host, i));
}

static void edit_name(BirdsView *view, mq_host *host, mq_page *page)
{
    if (!view->naming)
        mq_str_store(view->name, sizeof view->name, mq_str_from(mq_host_player(host)));
    mq_ui_field_options options = {.hint = "Your name, if you like",
                                   .max_characters = BIRDS_NAME_CHARACTERS,
                                   .deferred = true,
                                   .item.name = "Your name"};
    mq_ui_edit edit =
        mq_ui_field(page->ui, mq_page_row(page), "name", view->name, sizeof view->name, options);
    if (edit.changed)
        mq_host_log_in(host, view->name);
    view->naming = edit.focused;
    view->named = edit.submitted;
}

mq_rect birds_room_in_hud(const mq_layout *layout)
{
    mq_rect room = mq_clear_of_icons(layout);
    const mq_rect *hud = layout->hud;
    if (layout->beside)
        room = (mq_rect){hud[0].x + hud[0].w, room.y, hud[1].x - hud[0].x - hud[0].w, room.h};
    else
        room = (mq_rect){room.x, hud[0].y + hud[0].h, room.w, hud[1].y - hud[0].y - hud[0].h};
    room = layout->beside ? mq_ui_inset(room, 8, 8) : mq_ui_inset(room, 8, 14);
    bool fits = layout->beside ? room.w >= mq_viewport_grow(layout->viewport, WIDE_ENOUGH)
                               : room.h >= mq_viewport_grow(layout->viewport, TALL_ENOUGH);
    return fits ? room : (mq_rect){0};
}

/* The landscape round the card is left bright. */
static mq_page begin_card(mq_ui *ui, mq_rect room, int actions)
{
    mq_ui_theme usual = *mq_ui_get_theme(ui), theme = usual;
    theme.veil = mq_color_fade(BIRDS_INK, 0.04);
    mq_ui_set_theme(ui, &theme);
    mq_page page = mq_page_begin(
        ui, (mq_page_options){.id = "ready", .width = 480, .actions = actions, .within = room});
    mq_ui_set_theme(ui, &usual);
    return page;
}

/* The logo and the modes, and then the level. A short card has room for only the level's goal. */
static void show_front(const BirdsFrame *frame, mq_page *page, bool at_the_door, double height)
{
    bool tall = height >= TALL_ENOUGH;
    bool cramped = at_the_door && height < SHORT;
    if (at_the_door && tall)
        draw_logo(frame, mq_page_take(page, page->narrow || height < 600 ? 80 : 112));
    if (at_the_door) {
        bool beside = !tall && !page->narrow;
        mq_ui_stack row = mq_ui_row(mq_page_take(page, page->row + (beside ? 16 : 0)), 8);
        if (beside)
            draw_logo(frame, mq_ui_take(&row, 0.42 * page->width));
        offer_modes(frame, page, mq_ui_centered(row.rest, row.rest.w, page->row));
    }
    if (!cramped)
        mq_page_text(page,
                     (mq_text_style){.font = MQ_FONT_SERIF_BOLD,
                                     .size = page->narrow ? 24 : 32,
                                     .color = BIRDS_NAVY,
                                     .align = MQ_ALIGN_CENTER},
                     frame->level->name);
    mq_page_text(page, (mq_text_style){.size = page->narrow ? 15 : 18, .align = MQ_ALIGN_CENTER},
                 birds_goal_of(frame).text);
    /* A retry takes the window's shape, and keeps a daily's seed. */
    if (at_the_door && sky_is_awry(frame))
        offer(frame, page, mq_page_row(page), "Fit the sky to the screen", MQ_DO_RETRY);
    else if (!cramped)
        show_kinds(frame, page, tall && !at_the_door ? 84 : 52);
}

bool birds_menu(void *self, const mq_stage *stage, mq_ui *ui, mq_menu menu)
{
    if (menu != MQ_MENU_PLAY || ((const mq_head *)stage->state)->phase != MQ_READY)
        return false;
    BirdsFrame frame = birds_frame(self, stage);
    BirdsView *view = self;
    bool first = birds_before_run(&frame);
    bool at_the_door = first && !stage->content->custom && frame.birds->head.level == 1;
    mq_rect room = birds_room_in_hud(&stage->layout);
    if (room.w <= 0)
        room = mq_rect_grow(mq_clear_of_icons(&stage->layout), -8);
    mq_page page = begin_card(ui, room, first ? 1 : 2);
    show_front(&frame, &page, at_the_door, room.h / stage->layout.viewport.text);
    bool named = view->named;
    if (first)
        edit_name(view, stage->host, &page);
    if (!first)
        show_news(stage->host, &page);
    offer_more(&frame, &page, at_the_door);

    if (named)
        mq_ui_focus_next(ui);
    view->named = view->named && first;
    if (mq_page_action(&page, "Start", (mq_ui_item){.id = "start", .primary = true, .first = true}))
        mq_host_press(stage->host, BIRDS_BUTTON_CONFIRM);
    if (!first && mq_page_action(&page, "Reset", (mq_ui_item){.id = "reset"}))
        mq_host_do(stage->host, MQ_DO_ASK_RETRY);
    mq_page_end(&page);
    return true;
}
