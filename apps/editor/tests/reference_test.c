#include "reference.h"

#include "marquee/platform/disk.h"
#include "support/test.h"

TEST(the_manuals_reference_is_current)
{
    mq_arena arena = {0};
    mq_buffer expected = {.arena = &arena};
    write_reference(&expected, mq_listed_games());
    mq_str page;
    require(mq_path_read(mq_system_files(), &arena, "docs/keys.md", MQ_MAX_PINFO_BYTES, &page,
                         &(mq_errors){.arena = &arena}));
    if (!mq_str_equal(page, mq_buffer_str(&expected)))
        fail_msg("a schema has changed: run `marquee-editor --keys > docs/keys.md`");
    mq_arena_free(&arena);
}

TEST(every_key_of_a_level_has_a_help_line)
{
    MQ_EACH (const mq_game, game, mq_listed_games())
        for (const mq_section *section = game->rules->level->sections; section->name; section++)
            for (const mq_key *key = section->keys; key->name; key++)
                if (!section->help || !key->help)
                    fail_msg("%s: [%s] %s has none", game->rules->id, section->name, key->name);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_manuals_reference_is_current),
              cmocka_unit_test(every_key_of_a_level_has_a_help_line));
}
