#include "person.h"

#include "marquee/base/hash.h"
#include "marquee/base/record.h"

#include "support/sim.h"

enum { LONGEST_OUTING = 60 * 60 * MQ_TICKS_PER_SECOND };

const mq_game *person_game(const char *id)
{
    const mq_game *game = mq_games_find(mq_listed_games(), mq_str_from(id ? id : "flap"));
    require(game);
    return game;
}

static mq_run *start(mq_arena *arena, const mq_rules *rules, const Outing *outing)
{
    mq_override overrides[MQ_COUNT(outing->set)];
    mq_file level = {"level.pinfo", mq_str_from(outing->level)};
    mq_bundle_options options = {.skip_levels = outing->skip_levels,
                                 .custom = &level,
                                 .custom_count = outing->level != NULL,
                                 .overrides = overrides};
    for (int i = 0; i < MQ_COUNT(outing->set) && outing->set[i]; i++) {
        mq_str value = mq_str_from(outing->set[i]);
        const char *key = mq_str_copy(arena, mq_str_cut(&value, '='));
        overrides[options.override_count++] = (mq_override){key, value.data, "set"};
    }
    mq_errors errors = {.arena = arena};
    const mq_bundle *bundle = mq_bundle_load(arena, rules, &sim_files, options, &errors);
    assert_string_equal(mq_errors_text(arena, &errors), "");
    return mq_run_new(bundle, outing->label, &errors);
}

mq_run *person_play(Outing outing)
{
    mq_arena arena = {0};
    const mq_game *game = person_game(outing.game);
    mq_run *run = start(&arena, game->rules, &outing);
    const mq_head *head = mq_run_head(run);
    mq_pilot pilot = mq_pilot_new(&arena, game->bot);
    int last = outing.ticks ? outing.wait + outing.ticks : LONGEST_OUTING;
    while (head->tick < outing.wait)
        mq_run_step(run, MQ_NO_CONTROLS);
    while (!mq_is_over(head) && head->tick < last)
        mq_run_step(run, mq_pilot_decide(pilot, head, &mq_run_bundle(run)->content, &arena));
    while (!mq_is_over(head) && !outing.unfinished) {
        mq_controls controls = MQ_NO_CONTROLS;
        controls.buttons = head->phase == MQ_READY && !head->held ? MQ_BUTTON(0) : 0;
        mq_run_step(run, controls);
        require(head->tick < LONGEST_OUTING);
    }
    mq_arena_free(&arena);
    return run;
}

mq_str person_replay(mq_arena *arena, Outing outing)
{
    mq_run *run = person_play(outing);
    mq_str replay = mq_run_encode(arena, run, MQ_REPLAY, NULL);
    mq_run_free(run);
    return replay;
}

mq_str person_forge(mq_arena *arena, mq_str file, const char *record, uint64_t value)
{
    enum { RECORDS_AT = 12, CHECKSUM_BYTES = 8 };
    mq_str claim = {0};
    require(mq_record_find(mq_str_slice(file, RECORDS_AT, file.size), record, &claim));
    size_t at = (size_t)(claim.data - file.data);
    mq_buffer forged = {.arena = arena};
    mq_buffer_add(&forged, mq_str_slice(file, 0, at));
    mq_put_le(&forged, value, claim.size);
    mq_buffer_add(&forged, mq_str_slice(file, at + claim.size, file.size - CHECKSUM_BYTES));
    mq_put_le(&forged, mq_hash(mq_buffer_str(&forged), 0), CHECKSUM_BYTES);
    return mq_buffer_str(&forged);
}
