/* A campaign is a series of built-in level files, numbered without a break from the rules'
 * `first_level`. The first is in the game's data folder and is named "". A game's settings can
 * choose another, in the folder of its name: see `campaign` in mq_rules. */
#ifndef MARQUEE_RUN_CAMPAIGN_H
#define MARQUEE_RUN_CAMPAIGN_H

#include "marquee/content/files.h"
#include "marquee/sim/rules.h"

enum { MQ_MAX_LEVELS = 1000 };

typedef struct mq_campaign {
    const char *name;
    mq_override choice; /* a setting that chooses it; its key is NULL for the defaults' campaign */
} mq_campaign;
typedef MQ_LIST(const mq_campaign) mq_campaigns;

/* The defaults' campaign, then each other that one choice of one setting leads to. */
mq_campaigns mq_campaigns_of(mq_arena *arena, const mq_rules *rules);
/* The name of the one that these overrides lead to. Those of figures are ignored. */
const char *mq_campaign_chosen(const mq_rules *rules, const mq_override *overrides, int count);

/* Counts no further than one over MQ_MAX_LEVELS. */
int mq_campaign_count_levels(mq_arena *scratch, const mq_rules *rules, const char *campaign,
                             const mq_files *files);
/* "flap/level0.pinfo", "cloudvana/ascent/level1.pinfo" */
const char *mq_campaign_level_file(mq_arena *arena, const mq_rules *rules, const char *campaign,
                                   int number);

/* The same two, for the first campaign. */
int mq_count_levels(mq_arena *scratch, const mq_rules *rules, const mq_files *files);
const char *mq_level_file_name(mq_arena *arena, const mq_rules *rules, int number);

#endif
