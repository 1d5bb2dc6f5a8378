/* Each game's levels at their limits: as many items of each kind as are allowed, all on one spot.
 */
#include "marquee/base/names.h"
#include "marquee/cabinet/view.h"
#include "marquee/content/document.h"
#include "marquee/run/run_file.h"
#include "support/test.h"

enum { FEWEST_ITEMS_ALLOWED = 256, TICKS = 30, PATIENCE = 600 };

typedef struct {
    mq_arena arena;
    mq_files files;
    const mq_rules *rules;
} Shelf;

/* The first built-in level with such a section, with that one item copied until there are `count`
 * of its kind. Nothing if no level has one. */
static mq_str crowded_level(Shelf *shelf, const mq_section *section, int count)
{
    mq_arena *arena = &shelf->arena;
    mq_errors errors = {.arena = arena};
    mq_file file;
    for (int number = shelf->rules->first_level;
         shelf->files.read(shelf->files.self, arena,
                           mq_level_file_name(arena, shelf->rules, number), &file, &errors);
         number++) {
        mq_document document = mq_document_parse(arena, file.bytes);
        const mq_block *item = mq_document_find(&document, section->name);
        if (!item)
            continue;
        MQ_EACH (const mq_block, block, document.blocks)
            count -= mq_name_equal(block->name, item->name);
        mq_buffer level = {arena};
        mq_buffer_add(&level, file.bytes);
        while (count-- > 0)
            mq_buffer_add(&level, mq_str_slice(file.bytes, item->header, item->end));
        return mq_buffer_str(&level);
    }
    return (mq_str){0};
}

static const mq_bundle *load(Shelf *shelf, mq_str level, mq_errors *errors)
{
    mq_bundle_options options = {.custom = &(mq_file){"crowded", level}, .custom_count = 1};
    /* A crowd may otherwise end the run in its first tick. */
    const mq_schema *settings = shelf->rules->settings;
    options.overrides = &(mq_override){"cheat", "yes", "test"};
    options.override_count = settings && mq_schema_find_key(settings, "cheat");
    return mq_bundle_load(&shelf->arena, shelf->rules, &shelf->files, options, errors);
}

/* It must get through TICKS of real play, and then be fit to save and to replay. */
static void play_crowded(mq_arena *arena, const mq_bundle *bundle, const char *section)
{
    mq_errors errors = {.arena = arena};
    mq_run *run = mq_run_new(bundle, (mq_run_label){0}, &errors);
    require(run);
    int played = 0;
    for (int tick = 0; tick < PATIENCE && played < TICKS; tick++) {
        mq_run_step(run, (mq_controls){tick % 2 ? ~0U : 0, MQ_FIELD_WIDTH / 2, 0});
        played += mq_run_head(run)->phase == MQ_PLAYING;
    }
    if (played < TICKS)
        fail_msg("%s [%s] was played for only %d ticks", bundle->rules->id, section, played);

    mq_file save = {section, mq_run_encode(arena, run, MQ_SAVE, NULL)};
    mq_run *loaded = mq_run_decode(bundle->rules, save, NULL, &errors);
    if (loaded && mq_run_index(loaded, INT32_MAX))
        mq_run_check(loaded, section, &errors);
    assert_string_equal(mq_errors_text(arena, &errors), "");
    mq_run_free(loaded);
    mq_run_free(run);
}

/* False if there was no example of the section to copy. */
static bool check_section(Shelf *shelf, const mq_section *section)
{
    mq_str full = crowded_level(shelf, section, section->max_count);
    if (full.size == 0)
        return false;
    mq_errors errors = {.arena = &shelf->arena};
    const mq_bundle *bundle = load(shelf, full, &errors);
    if (!bundle)
        fail_msg("%s [%s]: %s", shelf->rules->id, section->name,
                 mq_errors_text(&shelf->arena, &errors));
    play_crowded(&shelf->arena, bundle, section->name);

    assert_null(load(shelf, crowded_level(shelf, section, section->max_count + 1), &errors));
    assert_int_equal(errors.total, 1);
    assert_contains(errors.items[0].message, mq_format(&shelf->arena, "%d", section->max_count));
    return true;
}

TEST(a_full_level_plays_and_one_more_item_is_refused_by_the_limit)
{
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs()});
    mq_games games = mq_listed_games();
    int checked = 0;
    MQ_EACH (const mq_game, game, games) {
        Shelf shelf = {.files = mq_library_files(library), .rules = game->rules};
        for (const mq_section *section = game->rules->level->sections; section->name; section++) {
            if (section->item_size == 0)
                continue;
            if (section->max_count < FEWEST_ITEMS_ALLOWED)
                fail_msg("%s allows only %d of [%s]", game->rules->id, section->max_count,
                         section->name);
            checked += check_section(&shelf, section);
        }
        mq_arena_free(&shelf.arena);
    }
    assert_true(checked > 0);
    mq_library_close(library);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_full_level_plays_and_one_more_item_is_refused_by_the_limit));
}
