/* The card before a level, with Start, the modes and the name; and the banner after one. */
#include "frame.h"

/* Heights of a window. */
enum {
    TALL_ENOUGH = 600, /* for the logo, and for the card to be clear of the HUD */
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

static BirdsWords goal_of(const BirdsFrame *frame)
{
    const BirdsLevel *level = frame->level;
    int seconds = MQ_MAX(mq_round(level->seconds), 1);
    if (frame->arcade)
        return birds_say(
            "Fill the net to multiply it, and bank it for points and time. A miss spills it.");
    return birds_say("Score %d in %d second%s%s", level->target, seconds, seconds == 1 ? "" : "s",
                     level->pets > 0 ? ", with a pet to help" : "");
}

void birds_draw_banner(const BirdsFrame *frame)
{
    static const char *const headings[] = {
        [MQ_CLEARED] = "Level cleared!", [MQ_WON] = "Master catcher!", [MQ_LOST] = "Time is up"};
    const Birds *birds = frame->birds;
    const mq_layout *layout = &frame->stage->layout;
    bool ready = birds->head.phase == MQ_READY;
    if (birds_is_playing(frame) || (ready && frame->stage->host))
        return;
    BirdsWords detail =
        ready ? goal_of(frame)
        : frame->arcade
            ? birds_say("You scored %d, and reached stage %d", birds->head.score, birds->head.level)
            : birds_say("You scored %d, and needed %d", birds->level_score, frame->level->target);
    mq_rect card = mq_ui_centered(layout->field, MQ_CLAMP(layout->field.w - 24, 240.0, 528.0), 160);
    card.y -= 40 * mq_tween_value(&frame->view->card_drop, frame->stage->time);
    birds_draw_paper(frame->canvas, card, 20, BIRDS_PAPER);
    mq_draw_box(frame->canvas, mq_rect_grow(card, -8), 14,
                (mq_paint){.color = BIRDS_STRAW, .stroke = 3});
    mq_canvas_cover(frame->canvas, card);

    mq_ui_stack lines = mq_ui_column(mq_ui_inset(card, 20, 18), 0);
    mq_text_style style = birds_centred(40, birds->head.phase == MQ_LOST ? BIRDS_RED : BIRDS_TEAL);
    style.font = MQ_FONT_SERIF_BOLD;
    mq_draw_label(frame->canvas, mq_ui_take(&lines, 60), style,
                  ready ? frame->level->name : headings[birds->head.phase]);
    style = birds_centred(22, BIRDS_INK);
    style.fit = MQ_FIT_WRAP;
    mq_draw_label(frame->canvas, lines.rest, style, detail.text);
}

static void offer_modes(const BirdsFrame *frame, mq_page *page)
{
    static const char *const labels[] = {"15 levels", "Arcade"};
    static const char *const modes[] = {"classic", "arcade"};
    mq_rect row = mq_page_row(page);
    for (int i = 0; i < MQ_COUNT(modes); i++) {
        bool chosen = frame->arcade == (i == BIRDS_ARCADE);
        if (mq_ui_button(page->ui, mq_ui_cell(row, 2, 1, 8, i), labels[i],
                         (mq_ui_item){.id = modes[i], .selected = chosen}) &&
            !chosen) {
            mq_host_set(frame->stage->host, "mode", modes[i]);
            mq_host_do(frame->stage->host, MQ_DO_NEW_RUN);
        }
    }
}

/* For a phone that was turned after the run was made. A retry takes the window's shape, and keeps
 * a daily's seed. */
static void offer_other_sky(const BirdsFrame *frame, mq_page *page)
{
    bool upright = frame->stage->layout.viewport.shape == MQ_SHAPE_UPRIGHT;
    if (upright != (frame->scene.h > frame->scene.w) &&
        mq_ui_button(page->ui, mq_page_row(page), "Fit the sky to the screen", (mq_ui_item){0}))
        mq_host_do(frame->stage->host, MQ_DO_RETRY);
}

static void offer(const BirdsFrame *frame, mq_page *page, mq_rect box, const char *label,
                  mq_action action)
{
    if (mq_ui_button(page->ui, box, label, (mq_ui_item){.quiet = action == MQ_DO_EDIT_COPY}))
        mq_host_do(frame->stage->host, action);
}

/* The game has no title or list of levels, so its cards offer what those would. */
static void offer_more(const BirdsFrame *frame, mq_page *page, bool at_the_door)
{
    bool edits = !frame->arcade;
    if (at_the_door) {
        mq_ui_stack row = mq_ui_row(mq_page_row(page), 8);
        if (edits && !page->narrow) {
            offer(frame, page, mq_ui_take_last(&row, 0.32 * row.rest.w), "Edit a copy",
                  MQ_DO_EDIT_COPY);
            edits = false;
        }
        offer(frame, page, mq_ui_take(&row, 0.36 * row.rest.w), "Daily", MQ_DO_DAILY_RUN);
        offer(frame, page, row.rest, "Achievements", MQ_DO_ACHIEVEMENTS);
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

/* Where the card is clear of the HUD, the landscape round it is left bright. */
static mq_page begin_card(const mq_stage *stage, mq_ui *ui, int actions, bool bright)
{
    mq_ui_theme usual = *mq_ui_get_theme(ui), theme = usual;
    theme.veil = bright ? mq_color_fade(BIRDS_INK, 0.04) : usual.veil;
    mq_ui_set_theme(ui, &theme);
    mq_page page = mq_page_begin(
        ui, (mq_page_options){.id = "ready",
                              .width = 480,
                              .actions = actions,
                              .within = mq_rect_grow(mq_clear_of_icons(&stage->layout), -8)});
    mq_ui_set_theme(ui, &usual);
    return page;
}

bool birds_menu(void *self, const mq_stage *stage, mq_ui *ui, mq_menu menu)
{
    if (menu != MQ_MENU_PLAY || ((const mq_head *)stage->state)->phase != MQ_READY)
        return false;
    BirdsFrame frame = birds_frame(self, stage);
    BirdsView *view = self;
    bool first = birds_before_run(&frame);
    bool at_the_door = first && !stage->content->custom && frame.birds->head.level == 1;
    double height = stage->layout.viewport.safe.h / stage->layout.viewport.text;
    mq_page page = begin_card(stage, ui, first ? 1 : 2, height >= TALL_ENOUGH);
    if (at_the_door && height >= TALL_ENOUGH) {
        mq_rect logo =
            mq_rect_fit(mq_sprite_size(view->logo), mq_page_take(&page, page.narrow ? 88 : 120));
        mq_draw_stretched(frame.canvas, view->logo, logo, (mq_sprite_style){0});
    }
    if (at_the_door)
        offer_modes(&frame, &page);
    bool cramped = at_the_door && height < SHORT;
    if (!cramped)
        mq_page_text(&page,
                     (mq_text_style){.font = MQ_FONT_SERIF_BOLD,
                                     .size = page.narrow ? 24 : 32,
                                     .color = BIRDS_NAVY,
                                     .align = MQ_ALIGN_CENTER},
                     frame.level->name);
    mq_page_text(&page, (mq_text_style){.size = page.narrow ? 15 : 18, .align = MQ_ALIGN_CENTER},
                 goal_of(&frame).text);
    if (!cramped)
        show_kinds(&frame, &page, height >= TALL_ENOUGH && !at_the_door ? 84 : 52);
    bool named = view->named;
    if (first)
        edit_name(view, stage->host, &page);
    if (at_the_door)
        offer_other_sky(&frame, &page);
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
