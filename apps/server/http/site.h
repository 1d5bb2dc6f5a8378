/* The files of the browser's build. */
#ifndef MARQUEE_SERVER_HTTP_SITE_H
#define MARQUEE_SERVER_HTTP_SITE_H

#include "exchange.h"

/* The path's absolute form, past any links, if that is inside `folder`; otherwise NULL. `folder`
 * is itself in that form. */
const char *site_resolve(mq_arena *arena, const char *folder, const char *path);
/* Answers with the file that the request names. Nothing outside `folder` is served, even by a
 * link, and no file whose name starts with a dot. */
void site_answer(const char *folder, Exchange *exchange);

#endif
