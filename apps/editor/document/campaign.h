/* The folder of levels that the open level is one of, and changes to it. Each change is made on
 * the disk at once, and the campaign is then to be read again. */
#ifndef EDITOR_CAMPAIGN_H
#define EDITOR_CAMPAIGN_H

#include "document/document.h"

#include "marquee/store/files.h"

/* A zeroed one is no campaign. */
typedef struct Campaign {
    mq_arena arena;
    const char *folder; /* NULL if the level stands alone */
    const char *title;
    mq_level_files levels;
    const char **titles; /* of each */
    int current;         /* the open one's index, or -1 if it is not played */
    mq_errors errors;    /* what would stop it from playing, the open level's own lines apart */
    mq_errors warnings;
    uint64_t stamp;
} Campaign;

/* A level belongs to one if it is named as level2.pinfo is, in any folder but `levels_folder`. This
 * reads and checks it again only if one of its files has changed, and then returns true. */
bool campaign_follow(Campaign *campaign, const Document *document, const mq_file_ops *files,
                     const mq_files *data, const char *levels_folder, mq_arena *scratch);
/* Its levels, with the draft in the open one's place; or else the draft alone. */
mq_level_files campaign_levels(const Campaign *campaign, const Document *document, mq_arena *arena);

/* Where a new campaign's first level goes: in a folder that is not there yet. */
const char *campaign_first_path(const mq_file_ops *files, mq_arena *arena,
                                const char *levels_folder, const char *title);
/* Each returns the path of the level to show next, or NULL with an error. */
const char *campaign_add(const Campaign *campaign, const mq_file_ops *files, mq_str bytes,
                         mq_errors *errors);
/* Exchanges the open level with the one before (-1) or after (1) it. */
const char *campaign_move(const Campaign *campaign, const mq_file_ops *files, int direction,
                          mq_errors *errors);
/* The open level is not lost: it becomes a level of its own in `levels_folder`. */
const char *campaign_remove(const Campaign *campaign, const mq_file_ops *files,
                            const char *levels_folder, mq_errors *errors);

#endif
