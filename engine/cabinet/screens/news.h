/* What a result screen has to tell of the player's run. */
#ifndef MARQUEE_CABINET_SCREENS_NEWS_H
#define MARQUEE_CABINET_SCREENS_NEWS_H

#include "model.h"

enum { MOST_NEWS = 3 };

typedef MQ_POOL(const char *, MOST_NEWS) News;

/* Short lines, the most important first: a best or a place, an achievement, the next goal. */
News mq_news_of(const Model *model, mq_arena *arena);
/* The run's result, and today's daily runs, each as a line to send to a friend. */
const char *mq_result_line(const Model *model, mq_arena *arena);
const char *mq_dailies_line(const Model *model, mq_arena *arena);
/* Whether the player is a guest with a score in one of the open game's tables. */
bool mq_has_unnamed_score(const Model *model);
bool mq_is_current_run(const Model *model, const Score *score);

#endif
