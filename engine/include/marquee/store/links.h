/* Links that hold the thing itself: a level, a campaign, a replay or a challenge. They need no
 * server, and open in every later release. docs/sharing.md gives the layout.
 *
 * `site` is the address that a link starts with. NULL or "" gives one that starts "marquee:". */
#ifndef MARQUEE_STORE_LINKS_H
#define MARQUEE_STORE_LINKS_H

#include "marquee/platform/disk.h"
#include "marquee/store/files.h"

enum {
    MQ_MAX_RUN_LINK = 8000, /* characters, of a replay or a challenge with its ghost */
    MQ_MAX_LINK = 32000,    /* of any other, which is as much as a command line takes everywhere */
};

/* True for an http or https address with no spaces in it. */
bool mq_is_site(const char *text);
/* The `site` of the player's options.pinfo, or NULL if that is no site. It writes nothing. */
const char *mq_site_option(mq_disk *disk, mq_arena *arena);

/* Each returns the link, or NULL with an error if it would be too long. */
/* One level, or a campaign. Comments are left out. `title` may be NULL. */
const char *mq_link_to_levels(mq_arena *arena, const char *site, mq_level_files levels,
                              const char *title, mq_errors *errors);
/* The run up to its position, whole. If it is too long, offer its file. */
const char *mq_link_to_replay(mq_arena *arena, const char *site, mq_run *run, mq_errors *errors);
/* The run's course and its result at its position, and the run as a ghost where that fits. */
const char *mq_link_to_challenge(mq_arena *arena, const char *site, mq_run *run, mq_errors *errors);

/* True for a web address, and for any text with the start of a link in it. */
bool mq_is_link(mq_str text);
/* Reads a link, or an address's "open=PAYLOAD", among any other text and however chat or mail has
 * wrapped, quoted or escaped it. Errors say why in a player's words. */
bool mq_link_read(mq_arena *arena, mq_str text, mq_opened *opened, mq_errors *errors);

typedef struct mq_challenge {
    const char *game;
    int rules_version, first_level;
    MQ_LIST(mq_override) settings;
    mq_level_files levels; /* none if they are the built-in ones */
    uint64_t course;       /* as mq_bundle_course gave it to the challenger */
    mq_run_label label;    /* only its seed, aids and player */
    mq_result result;      /* only its score, rank and tiebreak: what is to be beaten */
    mq_str ghost;          /* empty if it did not fit */
} mq_challenge;

/* The content to play, with `label.seed`. Built-in data is today's: if mq_bundle_course is not the
 * challenge's `course`, the game has changed since. NULL on any error. */
const mq_bundle *mq_challenge_bundle(mq_arena *arena, const mq_challenge *challenge,
                                     const mq_rules *rules, const mq_files *files,
                                     mq_errors *errors);
/* The challenger's run at tick 0, for the caller to free. NULL with no error if the link has none,
 * or if it was played under other rules. */
mq_run *mq_challenge_ghost(const mq_challenge *challenge, const mq_bundle *bundle,
                           mq_errors *errors);

#endif
