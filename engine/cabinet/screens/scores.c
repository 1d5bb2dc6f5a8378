/* The score tables: this device's, and the server's. Each row opens its replay. */
#include "news.h"
#include "remote.h"

#include "marquee/base/names.h"

enum { WIDTH = 720, LINE = MQ_LEAST_TARGET, TWO_LINES = 52 };

enum { HERE, WORLD, TODAY };

typedef struct Tabs {
    int place, mode;
    Paging paging;
    bool apart, tall;
} Tabs;

/* The first three wear medals. */
static void draw_place(Screen *screen, mq_rect box, int place, bool taken)
{
    static const uint32_t medals[] = {0xFFCB45FF, 0xD5DAE3FF, 0xE2A069FF};
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    bool has_medal = taken && place <= MQ_COUNT(medals);
    if (has_medal)
        mq_draw_disc(screen->canvas, mq_rect_centre(box), box.w / 2,
                     (mq_paint){medals[place - 1], mq_color_shade(medals[place - 1], -0.2)});
    mq_draw_label(screen->canvas, box,
                  (mq_text_style){theme->title_font, 16, has_medal ? 0x1A1206FF : theme->dim_text,
                                  .align = MQ_ALIGN_CENTER},
                  mq_format(screen->arena, "%d", place));
}

static void show_score(Screen *screen, mq_rect box, const Score *score, int place, bool narrow)
{
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    if (place % 2)
        mq_draw_box(screen->canvas, box, MQ_CLAMP(theme->radius, 0.0, 12.0),
                    (mq_paint){mq_color_fade(theme->well, 0.7)});
    mq_ui_stack cells = mq_ui_row(mq_ui_inset(box, GAP, 4), narrow ? GAP : 2 * GAP);
    mq_rect medal = mq_ui_take(&cells, mq_grown(screen, 28));
    if (!score) {
        draw_place(screen, medal, place, false);
        return;
    }
    bool own = mq_is_current_run(screen->model, score);
    const char *name = mq_player_text(score->name);
    const char *points = mq_format(screen->arena, "%d", score->score);
    const char *when = mq_format(screen->arena, "%s%s%s", mq_capitalised(screen, score->difficulty),
                                 score->difficulty[0] ? " · " : "", score->date);
    mq_command_button(screen, box, "", (Command){.kind = CMD_WATCH_STORED, .text = score->replay},
                      (mq_ui_item){"score", place, .quiet = true, .first = own, .selected = own,
                                   .tip = "Watch the replay",
                                   .name = mq_format(screen->arena, "%d. %s, %s, %s", place, name,
                                                     points, when)});
    draw_place(screen, medal, place, true);
    mq_ui_draw_icon(screen->canvas, MQ_ICON_PLAY, mq_rect_centre(mq_ui_take_last(&cells, 16)), 14,
                    theme->dim_text);
    mq_text_style figures = {theme->title_font, narrow ? 20 : 24, theme->text,
                             .align = MQ_ALIGN_RIGHT, .tabular = true};
    mq_text_style small = {theme->font, narrow ? 14 : 16, theme->dim_text, .fit = MQ_FIT_ELIDE};
    double width = mq_text_measure(screen->canvas, figures, mq_str_from(points)).x + 1;
    mq_draw_label(screen->canvas, mq_ui_take_last(&cells, narrow ? width : fmax(width, 112)),
                  figures, points);
    cells.across = !narrow;
    cells.gap = narrow ? 0 : GAP;
    mq_draw_label(screen->canvas,
                  mq_ui_take_last(&cells, narrow ? cells.rest.h * 0.45 : mq_grown(screen, 176)),
                  small, when);
    mq_draw_label(screen->canvas, cells.rest,
                  (mq_text_style){theme->font, narrow ? 18 : 20, theme->text, .fit = MQ_FIT_ELIDE},
                  name);
}

static void show_table(Screen *screen, mq_page *page, Table table, bool apart)
{
    const Score *places[TABLE_PLACES] = {0};
    int count = 0;
    MQ_EACH (const Score, score, screen->model->records.scores)
        if (score->apart == apart && mq_same_table(score->table, table) && count < TABLE_PLACES)
            places[count++] = score;
    if (!count) {
        mq_empty_list(screen, page, "trophy",
                      "No scores yet. The first place is there for the taking.");
        return;
    }
    double line = mq_grown(screen, page->narrow ? TWO_LINES : LINE);
    mq_rect area = mq_page_take(page, TABLE_PLACES * line);
    for (int i = 0; i < TABLE_PLACES; i++)
        show_score(screen, mq_ui_cell(area, 1, TABLE_PLACES, 0, i), places[i], i + 1, page->narrow);
}

static void show_filters(Screen *screen, mq_page *page)
{
    Tabs *tabs = screen->state;
    bool has_field = mq_setting_key(screen, "field");
    int count = has_field + (tabs->place == HERE);
    if (tabs->place == HERE)
        mq_ui_toggle(
            screen->ui, mq_page_cell(page, 240, page->row, count), "Assisted runs", &tabs->apart,
            (mq_ui_item){.tip = "Rewound, slowed, taken over, started later or on changed data"});
    if (has_field)
        mq_ui_toggle(screen->ui, mq_page_cell(page, 240, page->row, count), "Upright", &tabs->tall,
                     (mq_ui_item){.tip = "Runs on a tall field have a table of their own"});
}

/* It opens at the table of the player's run, or else at that of their next. */
static Tabs first_tabs(Screen *screen, const mq_key *mode)
{
    const Play *play = &screen->model->session.play;
    return (Tabs){.mode = mode ? mq_setting_choice(screen, mode) : 0,
                  .apart = play->settlement.apart,
                  .tall = play->run
                              ? mq_table_of(screen->arena, mq_run_bundle(play->run)).field[0]
                              : mq_setting_key(screen, "field") &&
                                    mq_canvas_viewport(screen->canvas).shape == MQ_SHAPE_UPRIGHT};
}

static void show_shared(Screen *screen, mq_page *page, Table table)
{
    Tabs *tabs = screen->state;
    const char *day =
        tabs->place == TODAY ? mq_format(screen->arena, "%d", screen->model->records.day) : "";
    mq_remote_board(
        screen, page, &tabs->paging,
        mq_format(screen->arena, "mode=%s&field=%s&day=%s", table.mode, table.field, day));
}

/* They share a line where there is room, which leaves more for the scores. */
static void show_choices(Screen *screen, mq_page *page, const mq_key *mode)
{
    static const char *const places[] = {"Here", "World", "Today", NULL};
    Tabs *tabs = screen->state;
    const char *const *modes = mode ? mq_choice_labels(screen, mode) : NULL;
    if (modes && mq_columns_across(page, 96, 8) >= 3 + mq_names_count(modes)) {
        mq_rect row = mq_page_row(page);
        tabs->place = mq_tabs_in(screen, mq_ui_cell(row, 2, 1, 4 * GAP, 0), places, tabs->place);
        tabs->mode = mq_tabs_in(screen, mq_ui_cell(row, 2, 1, 4 * GAP, 1), modes, tabs->mode);
        return;
    }
    tabs->place = mq_tabs(screen, page, places, tabs->place);
    if (modes)
        tabs->mode = mq_tabs(screen, page, modes, tabs->mode);
}

static void show_from(Screen *screen, int first_place)
{
    const mq_rules *rules = mq_model_game(screen->model)->rules;
    Tabs *tabs = screen->state;
    const mq_key *mode = mq_setting_key(screen, "mode");
    if (screen->fresh) {
        *tabs = first_tabs(screen, mode);
        tabs->place = first_place;
    }
    bool unnamed = mq_has_unnamed_score(screen->model);
    mq_page page = mq_open_page(
        screen, (mq_page_options){
                    .title = "High scores", .width = WIDTH, .actions = unnamed, .tall = true});
    show_choices(screen, &page, mode);
    show_filters(screen, &page);
    Table table =
        mq_table_for(rules, mode ? mode->choices[tabs->mode] : NULL, tabs->tall ? "tall" : NULL);
    if (tabs->place == HERE)
        show_table(screen, &page, table, tabs->apart);
    else
        show_shared(screen, &page, table);
    if (unnamed)
        mq_command_action(screen, &page, "Add your name", mq_show(SCREEN_NAME),
                          (mq_ui_item){.icon = MQ_ICON_PERSON});
    mq_close_page(screen, &page);
}

static void show(Screen *screen)
{
    const Model *model = screen->model;
    if (!mq_model_game(model)->view->draws_scores ||
        !mq_theatre_menu(model->session.open.theatre, screen->ui, MQ_MENU_SCORES))
        show_from(screen, HERE);
    else if (mq_ui_back(screen->ui))
        mq_ask(screen, CMD_BACK);
}

static void show_world(Screen *screen)
{
    show_from(screen, WORLD);
}

const ScreenKind mq_scores_screen = {
    .title = "High scores", .needs_game = true, .size = sizeof(Tabs), .show = show};
const ScreenKind mq_world_screen = {
    .title = "World scores", .needs_game = true, .size = sizeof(Tabs), .show = show_world};
