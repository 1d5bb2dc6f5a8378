/* A game's levels and its other data files. The input is a heading and then the file. */
#include "fuzz.h"

#include <string.h>

static void sow_file(Bench *bench, Seeds seeds, mq_str line)
{
    Heading heading;
    if (read_heading(bench, line, &heading))
        seeds.add(seeds.self, with_heading(bench, line, bench_shipped(bench, heading.file)));
}

/* Whatever can be played can also be saved and opened again. */
static void play_and_save(Bench *bench, const mq_game *game, mq_theatre *theatre,
                          const mq_bundle *bundle)
{
    const mq_bundle *thawed = mq_bundle_thaw(&bench->arena, bundle, "save", &bench->errors);
    fuzz_require(bench, thawed != NULL, "content that loads can be stored in a save");
    const mq_rules *rules = game->rules;
    void *state =
        mq_state_new(&bench->arena, rules, &bundle->content, (uint64_t)bench_roll(bench, 99));
    play_on(bench, game, theatre, &bundle->content, state);

    mq_buffer records = {&bench->arena};
    mq_state_write(rules, state, &bundle->content, &records);
    void *loaded = mq_arena_alloc(&bench->arena, rules->state_size);
    fuzz_require(bench,
                 mq_state_read(rules, loaded, &thawed->content, mq_buffer_str(&records), "save",
                               &bench->errors),
                 "a state that was reached by playing loads from its save");
}

/* Levels. */

static void sow_levels(Bench *bench, Seeds seeds)
{
    MQ_EACH (const mq_game, game, bench->games) {
        Lines lines = level_headings(bench, game);
        MQ_EACH (const mq_str, line, lines)
            sow_file(bench, seeds, *line);
    }
}

static bool take_level(Bench *bench, mq_str input)
{
    Heading heading;
    if (!read_heading(bench, input, &heading))
        return false;
    const mq_bundle *bundle = load_level(bench, &heading, heading.body);
    if (bundle)
        play_and_save(bench, heading.game, open_theatre(bench, heading.game), bundle);
    return bundle != NULL;
}

static mq_str mutate_level(Bench *bench, mq_str input)
{
    Heading heading;
    if (!read_heading(bench, input, &heading))
        return (mq_str){0};
    return with_heading(bench, heading.line,
                        mutate_pinfo(bench, heading.game->rules->level, heading.body));
}

const Target level_target = {"level", sow_levels, take_level, mutate_level};

/* Figures, catalogues and a view's own files, as under --data. */

enum { MOST_DATA_FILES = 1 + MQ_MAX_CATALOGUES + MQ_MAX_VIEW_DATA };

static int list_data(const mq_game *game, mq_catalogue files[MOST_DATA_FILES])
{
    int count = 0;
    files[count++] = (mq_catalogue){"rules.pinfo", game->rules->figures};
    for (int i = 0; i < MQ_MAX_CATALOGUES && game->rules->catalogues[i].file; i++)
        files[count++] = game->rules->catalogues[i];
    for (int i = 0; i < MQ_MAX_VIEW_DATA && game->view->data[i].file; i++)
        files[count++] = game->view->data[i];
    return count;
}

static const mq_schema *schema_of(const Heading *heading)
{
    mq_catalogue files[MOST_DATA_FILES];
    for (int i = list_data(heading->game, files) - 1; i >= 0; i--)
        if (strcmp(strchr(heading->file, '/') + 1, files[i].file) == 0)
            return files[i].schema;
    return NULL;
}

static void sow_data(Bench *bench, Seeds seeds)
{
    MQ_EACH (const mq_game, game, bench->games) {
        mq_catalogue files[MOST_DATA_FILES];
        for (int i = list_data(game, files) - 1; i >= 0; i--)
            sow_file(
                bench, seeds,
                mq_str_from(mq_format(&bench->arena, "%s %s", game->rules->id, files[i].file)));
    }
}

static bool take_data(Bench *bench, mq_str input)
{
    Heading heading;
    if (!read_heading(bench, input, &heading) || !schema_of(&heading))
        return mq_fail(&bench->errors, "heading", "no such file");
    const char *path = overlay_put(bench, heading.file, heading.body);

    Lines lines = level_headings(bench, heading.game);
    Heading level;
    read_heading(bench, lines.items[bench_roll(bench, lines.count)], &level);
    const mq_bundle *bundle = load_level(bench, &level, bench_shipped(bench, level.file));
    mq_theatre *theatre = bundle ? mq_theatre_open(&bench->arena, heading.game, bench->library,
                                                   bench->canvas, &bench->errors)
                                 : NULL;
    if (theatre)
        play_and_save(bench, heading.game, theatre, bundle);
    overlay_remove(bench, path);
    return theatre != NULL;
}

static mq_str mutate_data(Bench *bench, mq_str input)
{
    Heading heading;
    if (!read_heading(bench, input, &heading) || !schema_of(&heading))
        return (mq_str){0};
    return with_heading(bench, heading.line,
                        mutate_pinfo(bench, schema_of(&heading), heading.body));
}

const Target data_target = {"data", sow_data, take_data, mutate_data};
