/* The About page: the story, and the credits from their data file. */
#include "frame.h"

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
     "Last until the clock runs out, then leave by the gap in the far wall. Health carries over. "
     "Most enemies take only a point, but they shove you out of control, and a stalker that "
     "catches you then can drain it all in seconds. Keep moving, and keep out of the corners."},
    {"ARCADE",
     "The guns stay dead, but the gates are live. Lead a flock through one and it blows: the "
     "bigger and closer the flock, the more it pays. Graze for the multiplier, and dash when you "
     "are cut off."},
};

static void show_heading(mq_page *page, const char *text)
{
    mq_page_take(page, 0);
    mq_page_text(page, (mq_text_style){.size = 20, .color = WAVE_PINK}, text);
}

/* A text can take the focus, which is how keys and a pad scroll a long page. */
static void show_passage(mq_page *page, const char *id, int index, const char *text)
{
    mq_rect box = mq_page_text(page, (mq_text_style){0}, text);
    box.h = fmax(box.h, MQ_LEAST_TARGET);
    mq_ui_focus_ring(
        page->ui, box, 0,
        mq_ui_area(page->ui, box, id, 0, (mq_ui_item){.index = index, .name = text}).focus);
}

static void show_credit_group(const WaveFrame *frame, mq_page *page, bool licensed)
{
    const WaveCredits *file = frame->stage->data[WAVE_DATA_CREDITS];
    show_heading(page, licensed ? "BUILT WITH" : "MADE BY");
    for (int i = 0; i < file->credits.count; i++) {
        const WaveCredit *credit = &file->credits.items[i];
        if (credit->has_licence == licensed)
            show_passage(page, "credit", i,
                         mq_format(mq_host_frame_arena(frame->stage->host), "%s\n%s%s%s",
                                   credit->name, credit->role, licensed ? " \xC2\xB7 " : "",
                                   licensed ? credit->licence : ""));
    }
}

void wave_show_about(const WaveFrame *frame, mq_ui *ui)
{
    static const char *const tabs[] = {"Story", "Credits", NULL};
    WaveView *view = frame->view;
    mq_page page = wave_begin_tabbed_page(
        frame, ui, (mq_page_options){.id = "About", .width = 720, .actions = 1, .tall = true},
        WAVE_HEADING, tabs, &view->about_tab);
    for (int i = 0; i < MQ_COUNT(story) && view->about_tab == 0; i++) {
        show_heading(&page, story[i].heading);
        show_passage(&page, "story", i, story[i].text);
    }
    for (int licensed = 0; licensed <= 1 && view->about_tab == 1; licensed++)
        show_credit_group(frame, &page, licensed);
    wave_end_title_page(frame, &page);
}
