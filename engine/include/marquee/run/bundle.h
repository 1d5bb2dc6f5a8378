/* A bundle is a game's content for one run: bound for the rules to read, and as resolved text for
 * saves and replays to carry, so that later edits to the data break neither. */
#ifndef MARQUEE_RUN_BUNDLE_H
#define MARQUEE_RUN_BUNDLE_H

#include "marquee/run/campaign.h"

typedef struct mq_bundle {
    const mq_rules *rules;
    mq_content content;
    /* The settings, the figures, each catalogue that its version has and each level, with every
     * default written out. */
    MQ_LIST(mq_str) texts;
} mq_bundle;

typedef struct mq_bundle_options {
    int skip_levels;       /* starts this many built-in levels after the first */
    const mq_file *custom; /* levels to play in place of the built-in ones */
    int custom_count;
    const mq_override *overrides; /* of settings and figures */
    int override_count;
    const char *const *textures; /* if not NULL, the names that a "texture" key may hold */
    mq_errors *warnings;         /* if not NULL, receives those of mq_warn */
} mq_bundle_options;

/* Reads "ID/rules.pinfo", the catalogues and the levels of the campaign that the settings choose
 * from `files`. NULL on any error. One that an override of a figure causes names that override. */
const mq_bundle *mq_bundle_load(mq_arena *arena, const mq_rules *rules, const mq_files *files,
                                mq_bundle_options options, mq_errors *errors);

/* Binds a bundle anew from `frozen`'s texts, first level, custom flag and version, sharing nothing
 * with it. Errors name `file`. */
const mq_bundle *mq_bundle_thaw(mq_arena *arena, const mq_bundle *frozen, const char *file,
                                mq_errors *errors);

/* The same bundle from one of its later levels on. It shares the rest with `bundle`. */
const mq_bundle *mq_bundle_from_level(mq_arena *arena, const mq_bundle *bundle, int number);

/* Gives one of the bundle's texts by the name that it was loaded from, as an mq_files would. */
bool mq_bundle_file(const mq_bundle *bundle, mq_arena *arena, const char *name, mq_file *file);

/* What a run file calls one of the texts: "settings", "rules.pinfo", a catalogue's file or "level".
 * Only the bundle's rules and version are read. */
const char *mq_bundle_text_name(const mq_bundle *bundle, int index);

/* The name of the campaign that its settings choose: "" for the first. */
const char *mq_bundle_campaign(const mq_bundle *bundle);
/* Whether its mode makes up levels of its own, as an endless one does. */
bool mq_invents_levels(const mq_bundle *bundle);
/* The `name` of one of the bundle's levels. */
const char *mq_bundle_level_name(const mq_bundle *bundle, int number);

/* A setting's value as it would be typed: "endless", "yes". NULL if the game has no such one. */
const char *mq_bundle_setting(mq_arena *arena, const mq_bundle *bundle, const char *key);
/* True if a setting or a figure has this name. If not, adds an error with the nearest. */
bool mq_check_override(const mq_rules *rules, const mq_override *override, mq_errors *errors);

/* Equal for bundles with the same figures, catalogues and levels, whatever their settings. */
uint64_t mq_bundle_data_hash(const mq_bundle *bundle);
/* Equal for runs that face the same thing: game, rules version, settings, seed, figures, catalogues
 * and levels. Comments, spelling and the levels' titles do not count. Never 0. */
uint64_t mq_bundle_course(const mq_bundle *bundle, uint64_t seed);

#endif
