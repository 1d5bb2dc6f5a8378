/* The About page: the story, and the credits from their data file. */
#include "parts.h"

enum { CREDIT_ROW = 40, HEADING_ROW = 48 };

static const mq_key credit_keys[] = {
    {"name", MQ_KEY_TEXT(WaveCredit, name), .help = "Who or what"},
    {"role", MQ_KEY_TEXT(WaveCredit, role), .help = "What they are responsible for"},
    {"licence", MQ_KEY_TEXT(WaveCredit, licence), MQ_GIVEN(WaveCredit, has_licence),
     .help = "Of a library or a font"},
    {0},
};

static const mq_section credit_sections[] = {
    {"credit", credit_keys, MQ_REPEATS(WaveCredits, credits, 256), .help = "A line of the credits"},
    {0},
};

const mq_schema wave_credits_schema = {credit_sections, sizeof(WaveCredits)};

static const struct {
    const char *heading, *text;
} story[] = {
    {"THE STORY",
     "You fly for the Galactic Federation, and your orders are to reach Onisius. Five swarms lie "
     "across the route, and your guns are dead. All you can do is stay out of their way."},
    {"HOW TO START",
     "Log in with any name, and choose New Game. The clock starts with your first move. Pause and "
     "choose End Game, or just close the window: the run is saved for Resume Game."},
    {"IN PLAY",
     "Last until the clock runs out, then leave by the gap in the right wall. Health carries over. "
     "Most enemies take only a point, but they shove you out of control, and a stalker that "
     "catches "
     "you then can drain it all in seconds. Keep moving, and keep out of the corners."},
};

static void draw_heading(const WaveFrame *frame, mq_ui_stack *column, const char *text)
{
    mq_text_style style = wave_capitals(22, WAVE_PINK);
    style.align = MQ_ALIGN_LEFT;
    mq_draw_label(frame->canvas, mq_ui_take(column, HEADING_ROW), style, text);
}

static void show_story(const WaveFrame *frame, mq_rect area)
{
    mq_ui_stack column = mq_ui_column(area, 0);
    mq_text_style style = {.size = 22, .width = area.w, .fit = MQ_FIT_WRAP, .line_height = 1.35};
    for (int i = 0; i < MQ_COUNT(story); i++) {
        draw_heading(frame, &column, story[i].heading);
        mq_vec at = {column.rest.x, column.rest.y};
        mq_ui_take(&column, mq_draw_text(frame->canvas, at, style, story[i].text).h + 16);
    }
}

/* Each row can take the focus, which is how keys and a pad scroll a long list. */
static void show_credit_group(const WaveFrame *frame, mq_ui *ui, mq_ui_stack *column, bool licensed)
{
    const WaveCredits *file = frame->stage->data[WAVE_DATA_CREDITS];
    draw_heading(frame, column, licensed ? "BUILT WITH" : "MADE BY");
    for (int i = 0; i < file->credits.count; i++) {
        const WaveCredit *credit = &file->credits.items[i];
        if (credit->has_licence != licensed)
            continue;
        mq_rect box = mq_ui_take(column, CREDIT_ROW);
        mq_ui_focus_ring(ui, mq_rect_grow(box, -4), 0,
                         mq_ui_area(ui, box, "credit", 0, (mq_ui_item){.index = i}).focus);
        mq_ui_stack row = mq_ui_row(mq_ui_inset(box, 12, 0), 8);
        mq_ui_label(ui, mq_ui_take(&row, 232), credit->name, (mq_text_style){0});
        if (licensed)
            mq_draw_label(frame->canvas, mq_ui_take_last(&row, 216),
                          (mq_text_style){.color = WAVE_GOLD, .align = MQ_ALIGN_RIGHT},
                          credit->licence);
        mq_draw_label(frame->canvas, row.rest, (mq_text_style){.color = WAVE_MIST}, credit->role);
    }
}

static void show_credits(const WaveFrame *frame, mq_ui *ui, mq_rect area)
{
    const WaveCredits *file = frame->stage->data[WAVE_DATA_CREDITS];
    double height = 2 * HEADING_ROW + file->credits.count * CREDIT_ROW;
    mq_ui_stack column = mq_ui_column(mq_ui_begin_scroll(ui, area, "credits", height), 0);
    show_credit_group(frame, ui, &column, false);
    show_credit_group(frame, ui, &column, true);
    mq_ui_end_scroll(ui);
}

void wave_show_about(const WaveFrame *frame, mq_ui *ui)
{
    const char *const tabs[] = {"Story", "Credits"};
    WaveView *view = frame->view;
    mq_rect page = wave_begin_page(frame, ui, mq_ui_centered(MQ_FIELD, 864, 672), "ABOUT");
    mq_ui_stack column = mq_ui_column(page, 16);
    mq_rect row = mq_ui_take(&column, 48);
    for (int i = 0; i < MQ_COUNT(tabs); i++) {
        mq_ui_item item = {.primary = i == view->about_tab, .first = i == view->about_tab};
        if (mq_ui_button(ui, mq_ui_cell(row, MQ_COUNT(tabs), 1, 8, i), tabs[i], item))
            view->about_tab = i;
    }
    if (view->about_tab == 0)
        show_story(frame, mq_ui_inset(column.rest, 8, 0));
    else
        show_credits(frame, ui, mq_ui_inset(column.rest, 8, 0));
}
