/* What the pages that show a server's lists share: asking for one, paging, and a board's rows. */
#ifndef MARQUEE_CABINET_SCREENS_REMOTE_H
#define MARQUEE_CABINET_SCREENS_REMOTE_H

#include "page.h"

/* Part of a screen's state. */
typedef struct Paging {
    uint64_t query;           /* a hash of the path; another starts again at the first page */
    char after[CURSOR_BYTES]; /* empty on that page */
} Paging;

/* The list at that path, which has a query. Until it has come, this asks for it, shows what stands
 * in for it, and returns NULL. */
const Listing *mq_remote_list(Screen *screen, mq_page *page, Paging *paging, const char *path);
/* The buttons that go under its rows. */
void mq_remote_paging(Screen *screen, mq_page *page, Paging *paging);
/* All of that for a board of the open game's. `query` is what follows the '?'. */
void mq_remote_board(Screen *screen, mq_page *page, Paging *paging, const char *query);

#endif
