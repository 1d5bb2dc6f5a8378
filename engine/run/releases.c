#include "marquee/run/releases.h"

#include "marquee/base/digest.h"

#include <string.h>

typedef MQ_LIST(const char *) Digests;

typedef struct Release {
    const char *name, *campaign;
    int rules_version;
    Digests data, levels;
    bool is_open_ended; /* of a run's own: levels that it never came near may be left off */
} Release;

typedef struct Releases {
    MQ_LIST(Release) all;
} Releases;

static const mq_key release_keys[] = {
    {"name", MQ_KEY_TEXT(Release, name), .help = "The release's version"},
    {"rules_version", MQ_KEY_INT(Release, rules_version), .min = 1, .max = 1e9,
     .help = "The version of its rules"},
    {"campaign", MQ_KEY_TEXT(Release, campaign), .optional = true,
     .help = "The folder of its levels, unless they are the first campaign's"},
    {"data", MQ_KEY_LIST(Release, data, MQ_TYPE_TEXT),
     .help = "The digests of its figures and of each catalogue"},
    {"levels", MQ_KEY_LIST(Release, levels, MQ_TYPE_TEXT), .help = "The digest of each level"},
    {0},
};

static const mq_section sections[] = {
    {"release", release_keys, MQ_REPEATS(Releases, all, 1000),
     .help = "One campaign of one release, as `marquee seal GAME` prints it"},
    {0},
};

const mq_schema mq_releases_schema = {.sections = sections, .size = sizeof(Releases)};

/* The settings are the first text, and the player's to choose. */
static Digests digests_of(mq_arena *arena, const mq_bundle *bundle, bool levels)
{
    int first_level = bundle->texts.count - bundle->content.level_count;
    int first = levels ? first_level : 1, end = levels ? bundle->texts.count : first_level;
    Digests digests = {MQ_NEW_ARRAY(arena, const char *, end - first), end - first};
    for (int i = 0; i < digests.count; i++) {
        mq_digest digest = mq_digest_of(bundle->texts.items[first + i]);
        digests.items[i] = mq_str_copy(arena, mq_str_from(digest.text));
    }
    return digests;
}

static Release release_of(mq_arena *arena, const mq_bundle *bundle)
{
    return (Release){.campaign = mq_bundle_campaign(bundle),
                     .rules_version = bundle->content.version,
                     .data = digests_of(arena, bundle, false),
                     .levels = digests_of(arena, bundle, true)};
}

static bool same_from(Digests shipped, int skipped, Digests own, bool may_stop_short)
{
    int left_off = shipped.count - skipped - own.count;
    bool same = skipped >= 0 && (may_stop_short ? left_off >= 0 : left_off == 0);
    for (int i = 0; same && i < own.count; i++)
        same = strcmp(shipped.items[skipped + i], own.items[i]) == 0;
    return same;
}

static bool covers(const Release *shipped, const Release *own, const mq_bundle *bundle)
{
    int skipped = bundle->content.first_level - bundle->rules->first_level;
    return shipped->rules_version == own->rules_version &&
           same_from(shipped->data, 0, own->data, false) &&
           (bundle->content.custom ||
            (strcmp(shipped->campaign, own->campaign) == 0 &&
             same_from(shipped->levels, skipped, own->levels, own->is_open_ended)));
}

static bool is_listed(mq_arena *arena, const Release *own, const mq_bundle *bundle,
                      const mq_files *shipped)
{
    mq_errors ignored = {.arena = arena};
    mq_file file = {0};
    const char *name = mq_format(arena, "%s/" MQ_RELEASES_FILE, bundle->rules->id);
    const Releases *releases =
        shipped->read(shipped->self, arena, name, &file, &ignored)
            ? mq_pinfo_load(arena, file, &mq_releases_schema, (mq_load_options){0}, &ignored)
            : NULL;
    for (int i = 0; releases && i < releases->all.count; i++)
        if (covers(&releases->all.items[i], own, bundle))
            return true;
    return false;
}

static bool is_todays(mq_arena *arena, const Release *own, const mq_bundle *bundle,
                      const mq_files *shipped)
{
    mq_bundle_options options = {0};
    mq_campaigns campaigns = mq_campaigns_of(arena, bundle->rules);
    MQ_EACH (const mq_campaign, campaign, campaigns)
        if (campaign->choice.key && strcmp(campaign->name, own->campaign) == 0)
            options = (mq_bundle_options){.overrides = &campaign->choice, .override_count = 1};
    const mq_bundle *loaded =
        mq_bundle_load(arena, bundle->rules, shipped, options, &(mq_errors){.arena = arena});
    if (!loaded)
        return false;
    Release today = release_of(arena, loaded);
    return covers(&today, own, bundle);
}

static bool is_released(const mq_bundle *bundle, bool is_open_ended, const mq_files *shipped,
                        mq_arena *scratch)
{
    mq_arena_mark mark = mq_arena_here(scratch);
    Release own = release_of(scratch, bundle);
    own.is_open_ended = is_open_ended;
    bool released =
        is_listed(scratch, &own, bundle, shipped) || is_todays(scratch, &own, bundle, shipped);
    mq_arena_rewind(scratch, mark);
    return released;
}

bool mq_bundle_is_released(const mq_bundle *bundle, const mq_files *shipped, mq_arena *scratch)
{
    return is_released(bundle, false, shipped, scratch);
}

bool mq_run_is_on_released_data(const mq_run *run, const mq_files *shipped, mq_arena *scratch)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    int last = bundle->content.first_level + bundle->content.level_count - 1;
    return is_released(bundle, mq_run_head(run)->level < last, shipped, scratch);
}

static void write_digests(mq_buffer *out, const char *key, Digests digests)
{
    mq_buffer_printf(out, "%s = ", key);
    for (int i = 0; i < digests.count; i++)
        mq_buffer_printf(out, "%s%s", i == 0 ? "" : i % 2 ? ", " : ",\n    ", digests.items[i]);
    mq_buffer_add_char(out, '\n');
}

void mq_release_write(mq_buffer *out, const mq_bundle *bundle, const char *name)
{
    Release release = release_of(out->arena, bundle);
    mq_buffer_printf(out, "\n[release]\nname = %s\nrules_version = %d\n", name,
                     release.rules_version);
    if (release.campaign[0])
        mq_buffer_printf(out, "campaign = %s\n", release.campaign);
    write_digests(out, "data", release.data);
    write_digests(out, "levels", release.levels);
}
