/* Calls to a web server, each on a thread of its own. */
#ifndef MARQUEE_PLATFORM_SDL_CALLS_H
#define MARQUEE_PLATFORM_SDL_CALLS_H

#include "marquee/platform/http.h"

mq_http mq_sdl_open_calls(mq_arena *arena);
/* Cancels those that are under way, and waits for their threads. */
void mq_sdl_close_calls(mq_http http);

#endif
