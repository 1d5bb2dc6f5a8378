/* The cards that lie over the sky between plays, and their widgets: Start, Reset and the name. */
#include "parts.h"

static const mq_rect ready_card = {208, 240, 608, 392};
static const mq_rect start_box = {400, 536, 224, 64};
static const mq_rect result_card = {248, 280, 528, 176};
static const mq_vec logo_at = {512, 160};

/* Every card is a sheet with a line of stitches, under a heading. */
static void draw_sheet(mq_canvas *canvas, mq_rect card, const char *heading, uint32_t color)
{
    birds_draw_paper(canvas, card, 20, BIRDS_PAPER);
    mq_draw_box(canvas, mq_rect_grow(card, -10), 12, (mq_paint){BIRDS_STRAW, .stroke = 3});
    mq_draw_label(canvas, (mq_rect){card.x + 32, card.y + 28, card.w - 64, 56},
                  (mq_text_style){MQ_FONT_SERIF_BOLD, 40, color, .align = MQ_ALIGN_CENTER},
                  heading);
}

static mq_text_style centred(double size, uint32_t color, double width)
{
    mq_text_style style = birds_lettering(size, color);
    style.align = MQ_ALIGN_CENTER;
    style.width = width;
    return style;
}

/* A bit for each kind that a level has. */
static unsigned kinds_in(const BirdsLevel *level)
{
    unsigned kinds = 0;
    MQ_EACH (const PlacedBird, bird, level->placed)
        kinds |= 1U << bird->kind;
    MQ_EACH (const BirdShare, share, level->shares)
        if (share->percent > 0 && level->population > level->placed.count)
            kinds |= 1U << share->kind;
    return kinds;
}

static unsigned kinds_met_before(const BirdsFrame *frame)
{
    const mq_content *content = frame->stage->content;
    int index = frame->birds->head.level - content->first_level;
    return index > 0 ? kinds_in(content->levels[index - 1]) : ~0U;
}

static void draw_portrait(const BirdsFrame *frame, BirdKind kind, mq_vec at, bool is_new)
{
    mq_canvas *canvas = frame->canvas;
    const mq_animation *look = &frame->view->kinds[kind].wild;
    mq_draw_disc(canvas, at, 48, (mq_paint){is_new ? 0xFFE58AFF : 0xD0EBDDFF});
    mq_draw_sprite(canvas, mq_animation_frame(look, frame->stage->time), at,
                   (mq_sprite_style){.scale = 0.9});
    mq_draw_textf(canvas, (mq_vec){at.x, at.y + 68}, centred(22, BIRDS_INK, 96), "+%d",
                  frame->figures->species[kind].worth);
    if (is_new) {
        mq_rect tag = mq_rect_around((mq_vec){at.x + 24, at.y - 44}, 56, 24);
        birds_draw_paper(canvas, tag, 8, BIRDS_RED);
        mq_draw_text(canvas, mq_rect_centre(tag), centred(16, BIRDS_PAPER, tag.w), "New");
    }
}

static void draw_portraits(const BirdsFrame *frame, mq_vec middle)
{
    enum { APART = 108 };
    unsigned kinds = kinds_in(frame->level);
    unsigned met = kinds_met_before(frame);
    mq_vec at = {middle.x + APART / 2.0, middle.y};
    for (int kind = 0; kind < BIRD_KINDS; kind++)
        at.x -= kinds & 1U << kind ? APART / 2.0 : 0;
    for (int kind = 0; kind < BIRD_KINDS; kind++) {
        if (kinds & 1U << kind) {
            draw_portrait(frame, (BirdKind)kind, at, !(met & 1U << kind));
            at.x += APART;
        }
    }
}

static void draw_briefing(const BirdsFrame *frame)
{
    mq_canvas *canvas = frame->canvas;
    const BirdsLevel *level = frame->level;
    double middle = mq_rect_centre(ready_card).x;
    int seconds = MQ_MAX(mq_round(level->seconds), 1);
    mq_draw_sprite(canvas, frame->view->logo, logo_at, (mq_sprite_style){.scale = 0.85});
    draw_sheet(canvas, ready_card, level->name, BIRDS_NAVY);
    mq_draw_textf(canvas, (mq_vec){middle, ready_card.y + 104},
                  centred(22, BIRDS_INK, ready_card.w - 64), "Score %d in %d second%s%s",
                  level->target, seconds, seconds == 1 ? "" : "s",
                  level->pets > 0 ? ", with a pet to help" : "");
    draw_portraits(frame, (mq_vec){middle, ready_card.y + 188});
    birds_draw_button(canvas, start_box, "Start", BIRDS_TEAL, frame->view->start);
}

static void draw_result(const BirdsFrame *frame)
{
    static const char *const headings[] = {
        [MQ_CLEARED] = "Level cleared!", [MQ_WON] = "Master catcher!", [MQ_LOST] = "Time is up"};
    const Birds *birds = frame->birds;
    mq_vec middle = mq_rect_centre(result_card);
    draw_sheet(frame->canvas, result_card, headings[birds->head.phase],
               birds->head.phase == MQ_LOST ? BIRDS_RED : BIRDS_TEAL);
    mq_draw_textf(frame->canvas, (mq_vec){middle.x, middle.y + 32},
                  centred(24, BIRDS_INK, result_card.w - 64), "You scored %d, and needed %d",
                  birds->level_score, frame->level->target);
}

void birds_draw_card(const BirdsFrame *frame)
{
    double drop = mq_tween_value(&frame->view->card_drop, frame->stage->time);

    mq_canvas_push_transform(frame->canvas, (mq_transform){.offset = {0, -40 * drop}});
    if (frame->birds->head.phase == MQ_READY)
        draw_briefing(frame);
    else
        draw_result(frame);
    mq_canvas_pop(frame->canvas);
}

static void edit_name(BirdsView *view, mq_host *host, mq_ui *ui)
{
    if (!view->naming)
        mq_str_store(view->name, sizeof view->name, mq_str_from(mq_host_player(host)));
    mq_ui_field_options options = {
        .hint = "Guest", .max_characters = BIRDS_NAME_CHARACTERS, .deferred = true};
    mq_ui_edit edit =
        mq_ui_field(ui, BIRDS_NAME_BOX, "name", view->name, sizeof view->name, options);
    if (edit.changed)
        mq_host_log_in(host, view->name);
    view->naming = edit.focused;
    view->named = edit.submitted;
}

/* The buttons are drawn with the rest of the picture, so that replays and screenshots have them. */
static mq_ui_state button_area(mq_ui *ui, mq_rect box, const char *id)
{
    mq_ui_state state = mq_ui_area(ui, box, id, 0, (mq_ui_item){0});
    mq_ui_focus_ring(ui, box, 12, state.focus);
    return state;
}

bool birds_menu(void *self, const mq_stage *stage, mq_ui *ui, mq_menu menu)
{
    BirdsFrame frame = birds_frame(self, stage);
    BirdsView *view = self;
    if (menu != MQ_MENU_PLAY || frame.birds->head.phase != MQ_READY)
        return false;

    mq_ui_layer(ui, "ready");
    if (view->named)
        mq_ui_focus_next(ui);
    view->named = false;
    view->start = button_area(ui, start_box, "start");
    if (birds_before_run(&frame))
        edit_name(view, stage->host, ui);
    view->reset = button_area(ui, BIRDS_RESET_BOX, "reset");

    if (view->start.clicked)
        mq_host_press(stage->host, BIRDS_BUTTON_CONFIRM);
    if (view->reset.clicked)
        mq_host_do(stage->host, birds_before_run(&frame) ? MQ_DO_RETRY : MQ_DO_ASK_RETRY);
    return true;
}
