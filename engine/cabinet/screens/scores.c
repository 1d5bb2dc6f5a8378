/* The score tables. Each row opens its replay. */
#include "news.h"
#include "page.h"

#include "marquee/base/names.h"

enum { WIDTH = 800 };

typedef struct Tabs {
    int mode;
    bool apart, tall;
} Tabs;

static void show_score(Screen *screen, mq_rect box, const Score *score, int place)
{
    mq_ui *ui = screen->ui;
    const mq_ui_theme *theme = mq_ui_get_theme(ui);
    bool own = score && mq_is_current_run(screen->model, score);
    if (place % 2)
        mq_draw_box(screen->canvas, box, 6, (mq_paint){mq_color_fade(theme->well, 0.7)});
    if (score && mq_ui_button(ui, box, "",
                              (mq_ui_item){"score", place, .quiet = true, .first = own,
                                           .tip = "Watch the replay"}))
        mq_send(screen->commands, (Command){.kind = CMD_WATCH_STORED, .text = score->replay});
    if (own)
        mq_draw_box(screen->canvas, (mq_rect){box.x + 4, box.y + 8, 6, box.h - 16}, 3,
                    (mq_paint){theme->accent});

    mq_ui_stack cells = mq_ui_row(mq_ui_inset(box, 16, 0), 16);
    mq_ui_label(ui, mq_ui_take(&cells, 32), mq_format(screen->arena, "%d", place),
                mq_dim_style(screen, MQ_ALIGN_RIGHT));
    if (!score)
        return;
    mq_ui_draw_icon(screen->canvas, MQ_ICON_PLAY, mq_rect_centre(mq_ui_take_last(&cells, 24)), 20,
                    theme->dim_text);
    mq_ui_label(ui, mq_ui_take_last(&cells, 120), score->date,
                mq_dim_style(screen, MQ_ALIGN_RIGHT));
    if (score->difficulty[0])
        mq_ui_label(ui, mq_ui_take_last(&cells, 88), mq_capitalised(screen, score->difficulty),
                    mq_dim_style(screen, MQ_ALIGN_RIGHT));
    mq_ui_label(ui, mq_ui_take_last(&cells, 128), mq_format(screen->arena, "%d", score->score),
                (mq_text_style){theme->title_font, 26, .align = MQ_ALIGN_RIGHT, .tabular = true});
    mq_ui_label(ui, cells.rest, mq_player_text(score->name), (mq_text_style){0});
}

static void show_tabs(Screen *screen, mq_rect box, const mq_key *mode)
{
    Tabs *tabs = screen->state;
    mq_ui_stack row = mq_ui_row(box, GAP);
    for (int i = 0; mode && mode->choices[i]; i++)
        if (mq_ui_button(screen->ui, mq_ui_take(&row, 152),
                         mq_capitalised(screen, mode->choices[i]),
                         (mq_ui_item){.selected = i == tabs->mode}))
            tabs->mode = i;
    mq_ui_toggle(
        screen->ui, mq_ui_take_last(&row, 280), "Assisted runs", &tabs->apart,
        (mq_ui_item){.tip = "Rewound, slowed, taken over, started later or on changed data"});
    if (mq_setting_key(screen, "field"))
        mq_ui_toggle(screen->ui, row.rest, "Upright", &tabs->tall,
                     (mq_ui_item){.tip = "Runs on a tall field have a table of their own"});
}

/* It opens at the table of the player's run, or else at that of their next. */
static Tabs first_tabs(Screen *screen, const mq_key *mode)
{
    const Play *play = &screen->model->session.play;
    const char *chosen = mq_records_setting(&screen->model->records, "mode");
    return (Tabs){.mode = mode ? MQ_MAX(mq_names_find(mode->choices, mq_str_from(chosen)), 0) : 0,
                  .apart = play->settlement.apart,
                  .tall = play->run
                              ? mq_table_of(screen->arena, mq_run_bundle(play->run)).field[0]
                              : mq_setting_key(screen, "field") &&
                                    mq_canvas_viewport(screen->canvas).shape == MQ_SHAPE_UPRIGHT};
}

static void show(Screen *screen)
{
    const Model *model = screen->model;
    const mq_game *game = mq_model_game(model);
    if (game->view->draws_scores &&
        mq_theatre_menu(model->session.open.theatre, screen->ui, MQ_MENU_SCORES)) {
        if (mq_ui_back(screen->ui))
            mq_ask(screen, CMD_BACK);
        return;
    }
    Tabs *tabs = screen->state;
    const mq_key *mode = mq_setting_key(screen, "mode");
    if (screen->fresh)
        *tabs = first_tabs(screen, mode);
    bool unnamed = mq_has_unnamed_score(model);
    Page page =
        mq_begin_page(screen, "High scores", WIDTH, 16 + (TABLE_PLACES + 1 + unnamed) * ROW);
    mq_ui_stack column = mq_ui_column(page.body, 0);
    show_tabs(screen, mq_ui_take(&column, ROW), mode);
    mq_ui_take(&column, 16);
    if (unnamed)
        mq_command_button(screen, mq_ui_take_last(&column, ROW), "Add your name",
                          mq_show(SCREEN_NAME), (mq_ui_item){0});

    Table table = mq_table_for(game->rules, mode ? mode->choices[tabs->mode] : NULL,
                               tabs->tall ? "tall" : NULL);
    int place = 0;
    MQ_EACH (const Score, score, model->records.scores)
        if (score->apart == tabs->apart && mq_same_table(score->table, table) &&
            place < TABLE_PLACES)
            show_score(screen, mq_ui_take(&column, ROW), score, ++place);
    if (place == 0)
        mq_ui_label(screen->ui, column.rest,
                    "No scores yet. The first place is there for the taking.",
                    mq_dim_style(screen, MQ_ALIGN_CENTER));
    while (place > 0 && place < TABLE_PLACES)
        show_score(screen, mq_ui_take(&column, ROW), NULL, ++place);
    mq_end_page(screen, page);
}

const ScreenKind mq_scores_screen = {
    .title = "High scores", .needs_game = true, .size = sizeof(Tabs), .show = show};
