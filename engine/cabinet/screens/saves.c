/* The player's unfinished runs in a game, to continue or to give up. */
#include "page.h"

static void show_save(Screen *screen, mq_page *page, const StoredSave *save, int index)
{
    const mq_run_summary *summary = &save->summary;
    const char *kind = summary->label.aids & MQ_AID_TAKEN_OVER ? "Taken over"
                       : summary->custom                       ? "Custom level"
                       : summary->label.seed == (uint64_t)screen->model->records.day ? "Daily run"
                       : summary->mode[0] ? mq_capitalised(screen, summary->mode)
                                          : "Run";
    mq_ui_stack row = mq_ui_row(mq_page_row(page), GAP);
    mq_rect bin = mq_ui_take_last(&row, page->row);
    mq_command_button(screen, row.rest, kind, (Command){.kind = CMD_CONTINUE, .text = save->folder},
                      (mq_ui_item){"save", index, .left = true, .icon = MQ_ICON_PLAY,
                                   .name = mq_format(screen->arena, "Continue %s", kind)});
    if (mq_ui_icon_button(screen->ui, bin, MQ_ICON_TRASH,
                          (mq_ui_item){"give up", index, .tip = "Give up"}))
        mq_send(screen->commands,
                (Command){.kind = CMD_GIVE_UP, .text = save->folder, .asks = true});
    mq_page_text(page, (mq_text_style){.size = 16, .color = mq_ui_get_theme(screen->ui)->dim_text},
                 mq_format(screen->arena, "Level %d · score %d · %s", summary->level,
                           summary->score, mq_duration_text(screen, summary->length)));
}

static void show(Screen *screen)
{
    StoredSaves saves = screen->model->records.game.saves;
    mq_canvas_push_layout(screen->canvas);
    mq_page page = mq_page_begin(
        screen->ui, (mq_page_options){.title = "Saved runs", .width = 480, .closes = true});
    for (int i = 0; i < saves.count; i++)
        show_save(screen, &page, &saves.items[i], i);
    if (!saves.count)
        mq_page_text(&page, mq_dim_style(screen, MQ_ALIGN_CENTER),
                     "A run that you leave waits for you here.");
    if (mq_page_end(&page))
        mq_ask(screen, CMD_BACK);
    mq_canvas_pop(screen->canvas);
}

const ScreenKind mq_saves_screen = {.title = "Saved runs", .needs_game = true, .show = show};
