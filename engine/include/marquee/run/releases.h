/* What a game has shipped: today's data, and that of each earlier release, which is known by the
 * digests in "ID/releases.pinfo". `marquee seal GAME` prints today's, for adding to that file.
 *
 * `shipped` is the data inside the program, with no overlay. */
#ifndef MARQUEE_RUN_RELEASES_H
#define MARQUEE_RUN_RELEASES_H

#include "marquee/run/run.h"

#define MQ_RELEASES_FILE "releases.pinfo"

extern const mq_schema mq_releases_schema;

/* True if one release had the bundle's rules version, figures, catalogues and levels. A player's
 * own levels are left out of it. What is taken from `scratch` is given back. */
bool mq_bundle_is_released(const mq_bundle *bundle, const mq_files *shipped, mq_arena *scratch);
/* The same for a run at its end. One that stopped before the last level that it carries may lack
 * those after it, as a replay in a link does. */
bool mq_run_is_on_released_data(const mq_run *run, const mq_files *shipped, mq_arena *scratch);

/* Adds a [release] section for a whole campaign. */
void mq_release_write(mq_buffer *out, const mq_bundle *bundle, const char *name);

#endif
