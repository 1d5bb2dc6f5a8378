/* The list of a game's replays. */
#include "page.h"

static void show_replay(Screen *screen, mq_page *page, const StoredReplay *replay, int index)
{
    const mq_run_summary *summary = &replay->summary;
    const char *ending = summary->phase == MQ_WON    ? "Won"
                         : summary->phase == MQ_LOST ? "Lost"
                                                     : "Left";
    mq_list_row(
        screen, page,
        (ListRow){.id = "row",
                  .index = index,
                  .icon = summary->phase == MQ_WON ? "trophy" : "film",
                  .title = mq_format(screen->arena, "%d · %s", summary->score,
                                     mq_player_text(summary->label.player)),
                  .detail = mq_format(screen->arena, "%s at level %d · %s%s%s", ending,
                                      summary->level, mq_duration_text(screen, summary->length),
                                      summary->mode[0] ? " · " : "", summary->mode),
                  .command = {.kind = CMD_WATCH_STORED, .text = replay->name}});
}

static void show(Screen *screen)
{
    StoredReplays replays = screen->model->records.replays;
    bool picks = screen->model->platform->pick_file;
    mq_page page =
        mq_open_page(screen, (mq_page_options){.title = "Replays", .width = 560, .actions = picks});
    if (!picks)
        mq_page_note(&page, "Newest first. Drop a replay on the window to watch it.");
    for (int i = 0; i < replays.count; i++)
        show_replay(screen, &page, &replays.items[i], i);
    if (!replays.count)
        mq_empty_list(screen, &page, "film", "Every run that you play is kept here.");
    if (picks)
        mq_command_action(screen, &page, "Open a file", (Command){.kind = CMD_PICK_FILE},
                          (mq_ui_item){.icon = MQ_ICON_FOLDER});
    mq_close_page(screen, &page);
}

const ScreenKind mq_replays_screen = {
    .title = "Replays", .needs_game = true, .reads = READS_REPLAYS, .show = show};
