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
    mq_list_row(screen, page,
                (ListRow){.id = "save",
                          .index = index,
                          .icon = "play",
                          .title = mq_format(screen->arena, "%s · %s", kind,
                                             mq_duration_text(screen, summary->length)),
                          .detail = mq_format(screen->arena, "Level %d · score %d", summary->level,
                                              summary->score),
                          .command = {.kind = CMD_CONTINUE, .text = save->folder},
                          .beside = {{"give up",
                                      "trash",
                                      "Give up",
                                      {.kind = CMD_GIVE_UP, .text = save->folder, .asks = true}}}});
}

static void show(Screen *screen)
{
    StoredSaves saves = screen->model->records.game.saves;
    mq_page page = mq_open_page(screen, (mq_page_options){.title = "Saved runs", .width = 480});
    for (int i = 0; i < saves.count; i++)
        show_save(screen, &page, &saves.items[i], i);
    if (!saves.count)
        mq_empty_list(screen, &page, "pause", "A run that you leave waits for you here.");
    mq_close_page(screen, &page);
}

const ScreenKind mq_saves_screen = {.title = "Saved runs", .needs_game = true, .show = show};
