/* The list of a game's replays. */
#include "page.h"

enum { WIDTH = 720, LIST_HEIGHT = 416 };

static void show(Screen *screen)
{
    static const char *const endings[] = {[MQ_READY] = "left",
                                          [MQ_PLAYING] = "left",
                                          [MQ_CLEARED] = "left",
                                          [MQ_WON] = "won",
                                          [MQ_LOST] = "lost"};
    StoredReplays replays = screen->model->records.replays;
    mq_arena *arena = screen->arena;
    const char **labels = MQ_NEW_ARRAY(arena, const char *, replays.count);
    const char **details = MQ_NEW_ARRAY(arena, const char *, replays.count);
    for (int i = 0; i < replays.count; i++) {
        const mq_run_summary *summary = &replays.items[i].summary;
        labels[i] = mq_player_text(summary->label.player);
        details[i] = mq_format(arena, "score %d  ·  %s at level %d  ·  %s", summary->score,
                               endings[summary->phase], summary->level,
                               mq_duration_text(screen, summary->length));
    }
    Page page = mq_begin_page(screen, "Replays", WIDTH, LIST_HEIGHT + GAP + ROW);
    mq_ui_stack column = mq_ui_column(page.body, GAP);
    int chosen = mq_ui_list(screen->ui, mq_ui_take(&column, LIST_HEIGHT), "replays",
                            (mq_ui_rows){replays.count, labels, details,
                                         .empty = "Every run that you play is kept here."});
    if (chosen >= 0)
        mq_send(screen->commands,
                (Command){.kind = CMD_WATCH_STORED, .text = replays.items[chosen].name});
    mq_file_picker_row(screen, column.rest,
                       "Newest first. Drop a replay on the window to watch it.");
    mq_end_page(screen, page);
}

const ScreenKind mq_replays_screen = {
    .title = "Replays", .needs_game = true, .reads = READS_REPLAYS, .show = show};
