#include "remote.h"

#include "marquee/base/hash.h"
#include "marquee/platform/address.h"

#include <inttypes.h>
#include <string.h>

static void invite(Screen *screen, mq_page *page)
{
    mq_empty_list(screen, page, "world",
                  "Join an arcade server to race other players and share levels. Nothing is sent "
                  "until you do.");
    mq_command_button(screen, mq_page_row(page), "Join a server", mq_show(SCREEN_SERVER),
                      (mq_ui_item){.primary = true});
}

const Listing *mq_remote_list(Screen *screen, mq_page *page, Paging *paging, const char *path)
{
    const Online *online = &screen->model->online;
    const Listing *listing = &online->listing;
    if (!mq_has_joined(online)) {
        invite(screen, page);
        return NULL;
    }
    uint64_t query = mq_hash(mq_str_from(path), 0);
    bool is_new = paging->query != query;
    if (is_new)
        *paging = (Paging){.query = query};
    path = mq_format(screen->arena, "%s&limit=%d&after=%s", path, LISTING_ROWS,
                     mq_address_escape(screen->arena, paging->after));
    Command ask = {.kind = CMD_LIST, .text = path};
    bool is_current = !is_new && strncmp(listing->path, path, sizeof listing->path - 1) == 0;
    if (!is_current && !screen->covered)
        mq_send(screen->commands, ask);
    if (!is_current || !listing->has_come) {
        mq_empty_list(screen, page, "world", "Asking the server...");
        return NULL;
    }
    if (!listing->trouble[0])
        return listing;
    mq_empty_list(screen, page, "world", listing->trouble);
    mq_command_button(screen, mq_page_row(page), "Try again", ask,
                      (mq_ui_item){.icon = MQ_ICON_RETRY});
    return NULL;
}

void mq_remote_paging(Screen *screen, mq_page *page, Paging *paging)
{
    const char *next = screen->model->online.listing.next;
    if (!next[0] && !paging->after[0])
        return;
    const mq_rect *cells = mq_even_cells(screen, page, 2, 2, page->row);
    if (mq_ui_button(screen->ui, cells[0], "Top", (mq_ui_item){.disabled = !paging->after[0]}))
        paging->after[0] = '\0';
    if (mq_ui_button(screen->ui, cells[1], "More", (mq_ui_item){.disabled = !next[0]}))
        mq_str_store(paging->after, sizeof paging->after, mq_str_from(next));
}

static void show_entry(Screen *screen, mq_page *page, const Ranked *entry, int index)
{
    const Ranked *me = &screen->model->online.listing.me;
    bool own = me->rank && me->run == entry->run;
    SharedItem run = {.id = entry->run};
    mq_list_row(
        screen, page,
        (ListRow){.id = "watch",
                  .index = index,
                  .icon = own ? "star" : "play",
                  .title = mq_format(screen->arena, "%" PRId64 ". %s", entry->rank, entry->name),
                  .detail = mq_format(screen->arena, "%" PRId64 " point%s%s", entry->score,
                                      entry->score == 1 ? "" : "s", own ? " · You" : ""),
                  .command = {.kind = CMD_WATCH_SHARED, .shared = run},
                  .beside = {{"race", "ghost", "Race", {.kind = CMD_RACE_SHARED, .shared = run}},
                             {"report",
                              "flag",
                              "Report",
                              {.kind = CMD_REPORT, .text = entry->name, .shared = run}}}});
}

void mq_remote_board(Screen *screen, mq_page *page, Paging *paging, const char *query)
{
    const char *game = mq_model_game(screen->model)->rules->id;
    const Listing *listing = mq_remote_list(screen, page, paging,
                                            mq_format(screen->arena, "/boards/%s?%s", game, query));
    if (!listing)
        return;
    bool has_me = !listing->me.rank;
    if (listing->entries.count)
        mq_page_note(page, "Choose a run to watch it, or its ghost to race it.");
    else
        mq_empty_list(screen, page, "trophy",
                      "No scores yet. The first place is there for the taking.");
    for (int i = 0; i < listing->entries.count; i++) {
        show_entry(screen, page, &listing->entries.items[i], i);
        has_me |= listing->entries.items[i].run == listing->me.run;
    }
    if (!has_me)
        show_entry(screen, page, &listing->me, LISTING_ROWS);
    mq_remote_paging(screen, page, paging);
}
