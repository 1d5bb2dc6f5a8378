/* The score tables. Each row opens its replay. */
#include "page.h"

#include "marquee/base/names.h"

#include <string.h>

enum { WIDTH = 800 };

static void show_score(Cabinet *cabinet, mq_rect box, const Score *score, int place)
{
    mq_ui *ui = cabinet->ui;
    const mq_ui_theme *theme = mq_ui_get_theme(ui);
    mq_run *run = cabinet->session.run;
    bool own = score && run &&
               strcmp(score->run, mq_hex_id(&cabinet->frame_arena, mq_run_label_of(run)->id)) == 0;
    if (place % 2)
        mq_draw_box(cabinet->canvas, box, 6, (mq_paint){mq_color_fade(theme->well, 0.7)});
    if (score && mq_ui_button(ui, box, "",
                              (mq_ui_item){"score", place, .quiet = true, .first = own,
                                           .tip = "Watch the replay"}))
        mq_do_with_text(cabinet, DO_WATCH_STORED, score->replay);
    if (own)
        mq_draw_box(cabinet->canvas, (mq_rect){box.x + 4, box.y + 8, 6, box.h - 16}, 3,
                    (mq_paint){theme->accent});

    mq_ui_stack cells = mq_ui_row(mq_ui_inset(box, 16, 0), 16);
    mq_ui_label(ui, mq_ui_take(&cells, 32), mq_format(&cabinet->frame_arena, "%d", place),
                mq_dim_style(cabinet, MQ_ALIGN_RIGHT));
    if (!score)
        return;
    mq_ui_draw_icon(cabinet->canvas, MQ_ICON_PLAY, mq_rect_centre(mq_ui_take_last(&cells, 24)), 20,
                    theme->dim_text);
    mq_ui_label(ui, mq_ui_take_last(&cells, 120), score->date,
                mq_dim_style(cabinet, MQ_ALIGN_RIGHT));
    if (score->difficulty[0])
        mq_ui_label(ui, mq_ui_take_last(&cells, 88), mq_capitalised(cabinet, score->difficulty),
                    mq_dim_style(cabinet, MQ_ALIGN_RIGHT));
    mq_ui_label(ui, mq_ui_take_last(&cells, 128),
                mq_format(&cabinet->frame_arena, "%d", score->score),
                (mq_text_style){theme->title_font, 26, .align = MQ_ALIGN_RIGHT, .tabular = true});
    mq_ui_label(ui, cells.rest, mq_player_text(score->name), (mq_text_style){0});
}

static void show_tabs(Cabinet *cabinet, mq_rect box, const mq_key *mode)
{
    Page *page = &cabinet->page;
    mq_ui_stack row = mq_ui_row(box, GAP);
    for (int i = 0; mode && mode->choices[i]; i++)
        if (mq_ui_button(cabinet->ui, mq_ui_take(&row, 152),
                         mq_capitalised(cabinet, mode->choices[i]),
                         (mq_ui_item){.selected = i == page->tab}))
            page->tab = i;
    bool apart = page->subtab;
    mq_ui_toggle(
        cabinet->ui, mq_ui_take_last(&row, 280), "Assisted runs", &apart,
        (mq_ui_item){.tip = "Rewound, slowed, taken over, started later or on changed data"});
    page->subtab = apart;
}

void mq_show_scores(Cabinet *cabinet)
{
    Page *page = &cabinet->page;
    const mq_key *mode = mq_setting_key(cabinet, "mode");
    if (page->fresh) {
        page->tab =
            mode ? mq_names_find(mode->choices, mq_str_from(mq_host_setting(cabinet, "mode"))) : 0;
        page->subtab = cabinet->session.run && cabinet->session.settlement.apart;
    }
    mq_ui_stack column = mq_ui_column(
        mq_begin_page(cabinet, "High scores", WIDTH, 16 + (TABLE_PLACES + 1) * ROW), 0);
    show_tabs(cabinet, mq_ui_take(&column, ROW), mode);
    mq_ui_take(&column, 16);

    const Scores *all = mq_store_scores(&cabinet->store, cabinet->session.game->rules->id);
    int place = 0;
    MQ_EACH (const Score, score, all->scores)
        if (score->apart == (page->subtab != 0) &&
            (!mode || strcmp(score->mode, mode->choices[page->tab]) == 0) && place < TABLE_PLACES)
            show_score(cabinet, mq_ui_take(&column, ROW), score, ++place);
    if (place == 0)
        mq_ui_label(cabinet->ui, column.rest,
                    "No scores yet. The first place is there for the taking.",
                    mq_dim_style(cabinet, MQ_ALIGN_CENTER));
    while (place > 0 && place < TABLE_PLACES)
        show_score(cabinet, mq_ui_take(&column, ROW), NULL, ++place);
    mq_end_page(cabinet);
}
