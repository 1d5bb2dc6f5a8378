#include "fuzz.h"

#include "marquee/base/names.h"

bool read_heading(Bench *bench, mq_str input, Heading *heading)
{
    *heading = (Heading){.body = input};
    mq_str words = heading->line = mq_str_cut(&heading->body, '\n');
    heading->game = mq_games_find(bench->games, mq_str_cut(&words, ' '));
    if (!heading->game)
        return mq_fail(&bench->errors, "heading", "no such game");
    mq_str file = mq_str_cut(&words, ' ');
    heading->file =
        mq_format(&bench->arena, "%s/%.*s", heading->game->rules->id, MQ_STR_ARGS(file));
    while (words.size > 0 && heading->setting_count < MQ_COUNT(heading->settings)) {
        mq_str value = mq_str_cut(&words, ' ');
        const char *key = mq_str_copy(&bench->arena, mq_str_cut(&value, '='));
        heading->settings[heading->setting_count++] =
            (mq_override){key, mq_str_copy(&bench->arena, value), "heading"};
    }
    return true;
}

mq_str with_heading(Bench *bench, mq_str line, mq_str body)
{
    mq_buffer input = {&bench->arena};
    mq_buffer_add(&input, line);
    mq_buffer_add_char(&input, '\n');
    mq_buffer_add(&input, body);
    return mq_buffer_str(&input);
}

Lines level_headings(Bench *bench, const mq_game *game)
{
    static const char *const yes[] = {"", "yes", NULL};
    const mq_rules *rules = game->rules;
    Lines lines = {MQ_NEW_ARRAY(&bench->arena, mq_str, MOST_HEADINGS)};
    int levels = mq_count_levels(&bench->arena, rules, &bench->files);
    for (int i = 0; i < levels && lines.count < MOST_HEADINGS; i++)
        lines.items[lines.count++] = mq_str_from(
            mq_format(&bench->arena, "%s level%d.pinfo", rules->id, rules->first_level + i));
    if (!rules->settings)
        return lines;
    for (const mq_key *key = rules->settings->sections[0].keys; key->name; key++) {
        const char *const *choices = key->type == MQ_TYPE_BOOL ? yes : key->choices;
        for (int i = 1; choices && choices[i] && lines.count < MOST_HEADINGS; i++)
            lines.items[lines.count++] = mq_str_from(
                mq_format(&bench->arena, "%s %s=%s", lines.items[0].data, key->name, choices[i]));
    }
    return lines;
}

const mq_bundle *load_level(Bench *bench, const Heading *heading, mq_str level)
{
    mq_bundle_options options = {.custom = &(mq_file){heading->file, level},
                                 .custom_count = 1,
                                 .overrides = heading->settings,
                                 .override_count = heading->setting_count};
    return mq_bundle_load(&bench->arena, heading->game->rules, &bench->files, options,
                          &bench->errors);
}

const mq_bundle *load_heading(Bench *bench, const Heading *heading)
{
    for (int i = 0; i < bench->loaded_count; i++)
        if (mq_str_equal(bench->loaded[i].heading, heading->line))
            return bench->loaded[i].bundle;
    const mq_bundle *bundle = load_level(bench, heading, bench_shipped(bench, heading->file));
    if (bundle && bench->loaded_count < MOST_HEADINGS) {
        mq_str line = {mq_str_copy(&bench->lasting, heading->line), heading->line.size};
        bundle = mq_bundle_thaw(&bench->lasting, bundle, heading->file, &bench->errors);
        bench->loaded[bench->loaded_count].heading = line;
        bench->loaded[bench->loaded_count++].bundle = bundle;
    }
    return bundle;
}
