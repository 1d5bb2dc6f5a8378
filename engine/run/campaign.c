#include "marquee/run/campaign.h"

#include <string.h>

const char *mq_campaign_chosen(const mq_rules *rules, const mq_override *overrides, int count)
{
    if (!rules->campaign || !rules->settings)
        return "";
    mq_arena arena = {0};
    mq_override *settings = MQ_NEW_ARRAY(&arena, mq_override, count);
    mq_load_options options = {.context = &(mq_content){.version = rules->version},
                               .overrides = settings};
    for (int i = 0; i < count; i++)
        if (mq_schema_find_key(rules->settings, overrides[i].key))
            settings[options.override_count++] = overrides[i];
    const void *bound = mq_pinfo_load(&arena, (mq_file){"settings", MQ_STR("")}, rules->settings,
                                      options, &(mq_errors){.arena = &arena});
    const char *name = bound ? rules->campaign(bound) : NULL;
    mq_arena_free(&arena);
    return name ? name : "";
}

static void add_campaign(mq_buffer *found, const mq_rules *rules, mq_override choice)
{
    const char *name = mq_campaign_chosen(rules, &choice, choice.key != NULL);
    const mq_campaign *known = (const void *)found->data;
    for (size_t i = 0; i < found->size / sizeof *known; i++)
        if (strcmp(known[i].name, name) == 0)
            return;
    *(mq_campaign *)mq_buffer_extend(found, sizeof *known) = (mq_campaign){name, choice};
}

mq_campaigns mq_campaigns_of(mq_arena *arena, const mq_rules *rules)
{
    mq_buffer found = {.arena = arena};
    add_campaign(&found, rules, (mq_override){0});
    const mq_key *key = rules->campaign && rules->settings ? rules->settings->sections->keys : NULL;
    for (; key && key->name; key++)
        for (const char *const *choice = key->choices; choice && *choice; choice++)
            add_campaign(&found, rules, (mq_override){key->name, *choice, "settings"});
    return (mq_campaigns){(const void *)found.data, (int)(found.size / sizeof(mq_campaign))};
}

const char *mq_campaign_level_file(mq_arena *arena, const mq_rules *rules, const char *campaign,
                                   int number)
{
    return mq_format(arena, "%s/%s%slevel%d.pinfo", rules->id, campaign, *campaign ? "/" : "",
                     number);
}

int mq_campaign_count_levels(mq_arena *scratch, const mq_rules *rules, const char *campaign,
                             const mq_files *files)
{
    mq_arena_mark mark = mq_arena_here(scratch);
    int count = 0;
    for (bool found = true; found && count <= MQ_MAX_LEVELS; count += found) {
        mq_errors unreadable = {.arena = scratch};
        mq_file file = {0};
        const char *name =
            mq_campaign_level_file(scratch, rules, campaign, rules->first_level + count);
        found = files->read(files->self, scratch, name, &file, &unreadable) || unreadable.total;
        mq_arena_rewind(scratch, mark);
    }
    return count;
}

const char *mq_level_file_name(mq_arena *arena, const mq_rules *rules, int number)
{
    return mq_campaign_level_file(arena, rules, "", number);
}

int mq_count_levels(mq_arena *scratch, const mq_rules *rules, const mq_files *files)
{
    return mq_campaign_count_levels(scratch, rules, "", files);
}
