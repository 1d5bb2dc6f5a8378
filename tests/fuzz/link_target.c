/* Links. The first byte says what the rest is: a link's text, or else what is deflated in one, or
 * else the records in that. The last two are given a good checksum, so that they are read. */
#include "fuzz.h"

#include "marquee/base/record.h"
#include "marquee/cabinet/game_files.h"
#include "marquee/store/links.h"
#include "store/deflate.h"
#include "store/link_text.h"

enum { TEXT, PACKED, RECORDS, FORMS, GHOST_TICKS = 120 };

static void sow_link(Bench *bench, Seeds seeds, const char *link)
{
    mq_str records;
    if (!link || !mq_link_unspell(&bench->arena, mq_str_from(link), &records, &bench->errors))
        return;
    for (int form = 0; form < FORMS; form++) {
        mq_buffer input = {.arena = &bench->arena};
        mq_buffer_add_char(&input, (char)form);
        if (form == PACKED) {
            mq_put_varint(&input, records.size);
            mq_deflate(&input, records);
        } else {
            mq_buffer_add(&input, form == TEXT ? mq_str_from(link) : records);
        }
        seeds.add(seeds.self, mq_buffer_str(&input));
    }
}

static void sow_links(Bench *bench, Seeds seeds)
{
    mq_arena *arena = &bench->arena;
    MQ_EACH (const mq_game, game, bench->games) {
        mq_file level = {"", bench_shipped(bench, mq_level_file_name(arena, game->rules, 1))};
        sow_link(bench, seeds,
                 mq_link_to_levels(arena, "https://a.example", (mq_level_files){&level, 1}, "Title",
                                   &bench->errors));
        const mq_bundle *bundle = mq_bundle_load(
            arena, game->rules, &bench->files,
            (mq_bundle_options){.custom = &level, .custom_count = 1}, &bench->errors);
        mq_run *run = mq_run_new(bundle, (mq_run_label){.seed = 1}, &bench->errors);
        for (int tick = 0; tick < GHOST_TICKS; tick++)
            (void)mq_run_step(run, random_controls(bench, game->rules));
        sow_link(bench, seeds, mq_link_to_challenge(arena, NULL, run, &bench->errors));
        sow_link(bench, seeds, mq_link_to_replay(arena, NULL, run, &bench->errors));
        mq_run_free(run);
    }
}

static bool take_challenge(Bench *bench, const mq_challenge *challenge)
{
    const mq_game *game =
        mq_games_need(bench->games, challenge->game, (mq_place){0}, &bench->errors);
    const mq_bundle *bundle = game ? mq_challenge_bundle(&bench->arena, challenge, game->rules,
                                                         &bench->files, &bench->errors)
                                   : NULL;
    mq_run *ghost = bundle ? mq_challenge_ghost(challenge, bundle, &bench->errors) : NULL;
    if (ghost)
        mq_run_seek(ghost, GHOST_TICKS);
    mq_run_free(ghost);
    return bundle != NULL;
}

static bool take_link(Bench *bench, mq_str input)
{
    int form = (unsigned char)input.data[0] % FORMS;
    mq_str text = mq_str_slice(input, 1, input.size);
    mq_buffer link = {.arena = &bench->arena};
    if (form == PACKED) {
        mq_buffer_add_text(&link, "open=");
        mq_link_spell_packed(&link, text);
        text = mq_buffer_str(&link);
    } else if (form == RECORDS) {
        text =
            mq_str_from(mq_link_spell(&bench->arena, NULL, text, MQ_MAX_LINK, "", &bench->errors));
    }
    mq_opened opened;
    if (!mq_link_read(&bench->arena, text, &opened, &bench->errors))
        return false;
    fuzz_require(bench, mq_is_link(text), "what opens as a link is known for one");
    fuzz_require(bench, opened.files.count > 0 || opened.challenge, "a link holds something");
    return !opened.challenge || take_challenge(bench, opened.challenge);
}

const Target link_target = {.name = "link", .sow = sow_links, .take = take_link};
