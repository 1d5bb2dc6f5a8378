/* The levels that players have published on the server. */
#include "remote.h"

#include "marquee/platform/address.h"

#include <inttypes.h>

enum { SEARCH_BYTES = 64 };

typedef struct Search {
    int order;
    char words[SEARCH_BYTES];
    Paging paging;
} Search;

static void show_level(Screen *screen, mq_page *page, const SharedLevel *level, int index)
{
    SharedItem item = {.id = level->id, .is_level = true};
    int64_t percent = level->plays > 0 ? 100 * level->clears / level->plays : 0;
    mq_list_row(
        screen, page,
        (ListRow){.id = "level",
                  .index = index,
                  .icon = "play",
                  .title = level->title,
                  .detail =
                      mq_format(screen->arena, "%s · %" PRId64 " play%s · %" PRId64 "%% won",
                                level->author, level->plays, level->plays == 1 ? "" : "s", percent),
                  .command = {.kind = CMD_PLAY_SHARED, .shared = item},
                  .beside = {{"ranks",
                              "trophy",
                              "Best runs",
                              {.kind = CMD_SHOW_RANKS, .text = level->title, .shared = item}},
                             {"report",
                              "flag",
                              "Report",
                              {.kind = CMD_REPORT, .text = level->title, .shared = item}}}});
}

static void show(Screen *screen)
{
    Search *search = screen->state;
    mq_page page =
        mq_open_page(screen, (mq_page_options){.title = "Gallery", .width = 560, .tall = true});
    if (mq_has_joined(&screen->model->online)) {
        search->order =
            mq_tabs(screen, &page, (const char *const[]){"New", "Popular", NULL}, search->order);
        mq_ui_field(screen->ui, mq_page_row(&page), "search", search->words, sizeof search->words,
                    (mq_ui_field_options){.hint = "Search", .deferred = true});
    }
    const char *words = mq_str_copy(screen->arena, mq_str_trim(mq_str_from(search->words)));
    const char *path = mq_format(
        screen->arena, "/levels?game=%s&sort=%s&q=%s", mq_model_game(screen->model)->rules->id,
        search->order ? "popular" : "new", mq_address_escape(screen->arena, words));
    const Listing *listing = mq_remote_list(screen, &page, &search->paging, path);
    if (listing) {
        for (int i = 0; i < listing->levels.count; i++)
            show_level(screen, &page, &listing->levels.items[i], i);
        if (!listing->levels.count)
            mq_empty_list(screen, &page, "folder",
                          words[0] ? "No title or author has that in it." : "No levels yet.");
        mq_remote_paging(screen, &page, &search->paging);
        mq_page_note(
            &page,
            "To add a level of your own, win it, and choose Publish in the menu at its end.");
    }
    mq_close_page(screen, &page);
}

const ScreenKind mq_gallery_screen = {
    .title = "Gallery", .needs_game = true, .size = sizeof(Search), .show = show};
