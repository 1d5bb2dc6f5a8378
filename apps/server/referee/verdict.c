#include "verdict.h"

#include "marquee/base/record.h"
#include "marquee/cabinet/game_files.h"
#include "marquee/run/fairness.h"
#include "marquee/store/links.h"

#include "store/scores.h"

#include <string.h>

typedef struct Hearing {
    mq_arena *arena;
    mq_games games;
    mq_library *library;
    mq_files shipped;
    mq_errors errors;
    Verdict verdict;
} Hearing;

#define STORE(array, text) mq_str_store(array, sizeof(array), mq_str_from(text))

/* A resolved level names its game and then its title, straight after "[level]". */
static mq_digest digest_levels(mq_arena *arena, const mq_bundle *bundle)
{
    mq_buffer lines = {.arena = arena};
    for (int i = bundle->texts.count - bundle->content.level_count; i < bundle->texts.count; i++) {
        int title_in = -1;
        for (mq_str rest = bundle->texts.items[i]; rest.size; title_in--) {
            mq_str line = mq_str_cut(&rest, '\n');
            title_in = mq_str_is(line, "[level]") ? 2 : title_in;
            if (title_in != 0)
                mq_buffer_printf(&lines, "%.*s\n", MQ_STR_ARGS(line));
        }
    }
    return mq_digest_of(mq_buffer_str(&lines));
}

/* The pointer counts only by what it did to the state, or moving it where it does nothing would
 * make another player's run one's own. */
static mq_digest fingerprint(mq_arena *arena, mq_run *run, const Findings *findings)
{
    mq_buffer play = {.arena = arena};
    mq_buffer_printf(&play, "%s %s %s", findings->game, findings->mode, findings->levels.text);
    mq_put_le(&play, mq_run_hash(run), sizeof(uint64_t));
    for (int tick = 1; tick <= mq_run_length(run); tick++) {
        unsigned buttons = mq_run_controls(run, tick).buttons;
        if (buttons != mq_run_controls(run, tick - 1).buttons) {
            mq_put_varint(&play, (uint64_t)tick);
            mq_put_varint(&play, buttons);
        }
    }
    return mq_digest_of(mq_buffer_str(&play));
}

static void describe_run(Hearing *hearing, mq_run *run, int64_t date)
{
    Findings *findings = &hearing->verdict.findings;
    const mq_bundle *bundle = mq_run_bundle(run);
    Table table = mq_table_of(hearing->arena, bundle);
    STORE(findings->game, bundle->rules->id);
    STORE(findings->mode, table.mode);
    STORE(findings->field, table.field);
    STORE(findings->difficulty, mq_bundle_setting(hearing->arena, bundle, "difficulty"));
    findings->rules_version = bundle->content.version;
    findings->seed = mq_run_head(run)->seed;
    findings->result = mq_state_result(bundle->rules, mq_run_state(run), &bundle->content);
    findings->won = mq_run_head(run)->phase == MQ_WON;
    if (bundle->content.custom)
        findings->levels = digest_levels(hearing->arena, bundle);
    findings->fingerprint = fingerprint(hearing->arena, run, findings);

    mq_run_label *label = mq_run_label_of(run);
    *label = (mq_run_label){.id = label->id, .seed = label->seed, .date = date};
    hearing->verdict.replay = mq_run_encode(hearing->arena, run, MQ_REPLAY, NULL);
}

static bool play(Hearing *hearing, const mq_game *game, mq_run *run, mq_file file)
{
    mq_run_seek(run, mq_run_length(run));
    if (!mq_run_check(run, file.name, &hearing->errors) ||
        !mq_run_check_claims(run, file, &hearing->errors))
        return false;
    /* Whether a custom level is in the gallery is for the database to say. */
    unsigned reasons = mq_run_judge(run, game->bot, &hearing->shipped, hearing->arena) &
                       ~(unsigned)MQ_UNFAIR_CUSTOM_LEVEL;
    if (reasons)
        return mq_fail(&hearing->errors, NULL, "the run is not fair: %s",
                       mq_reasons_text(hearing->arena, reasons));
    return true;
}

static bool hear_replay(Hearing *hearing, Submission submission)
{
    mq_errors *errors = &hearing->errors;
    mq_file file = {"replay", submission.replay};
    mq_run_summary summary;
    if (!mq_run_could_be_fair(file, errors) || !mq_run_peek(file, &summary, errors))
        return false;
    if (summary.kind != MQ_REPLAY)
        return mq_fail(errors, NULL, "it is a saved game, and no replay");
    if (summary.length > LONGEST_RUN_HOURS * 60 * 60 * MQ_TICKS_PER_SECOND)
        return mq_fail(errors, NULL, "the run is over the limit of %d hours", LONGEST_RUN_HOURS);
    const mq_game *game = mq_games_need(hearing->games, summary.game, (mq_place){0}, errors);
    mq_run *run = game ? mq_run_decode(game->rules, file, NULL, errors) : NULL;
    bool fair = run && play(hearing, game, run, file);
    if (fair)
        describe_run(hearing, run, submission.date);
    mq_run_free(run);
    return fair;
}

static bool hear_link(Hearing *hearing, mq_str link)
{
    mq_errors *errors = &hearing->errors;
    Findings *findings = &hearing->verdict.findings;
    mq_opened opened;
    if (!mq_link_read(hearing->arena, link, &opened, errors))
        return false;
    if (opened.challenge || opened.run_kind != MQ_NOT_A_RUN)
        return mq_fail(errors, NULL, "the link holds a %s, and no level",
                       opened.challenge ? "challenge" : "replay");
    const mq_game *game = mq_level_game(hearing->games, opened.files.items[0], errors);
    if (!game)
        return false;
    mq_assets *assets = mq_library_assets(hearing->library, game->rules->id);
    mq_bundle_options options = {.custom = opened.files.items,
                                 .custom_count = opened.files.count,
                                 .textures = mq_assets_textures(assets, hearing->arena).words};
    const mq_bundle *bundle =
        mq_bundle_load(hearing->arena, game->rules, &hearing->shipped, options, errors);
    if (!bundle)
        return false;
    STORE(findings->title, opened.title ? opened.title : mq_bundle_level_name(bundle, 0));
    findings->levels = digest_levels(hearing->arena, bundle);
    findings->rules_version = bundle->content.version;
    hearing->verdict.link =
        mq_str_from(mq_link_to_levels(hearing->arena, NULL, opened.files, opened.title, errors));
    return hearing->verdict.link.size > 0;
}

static bool hear_both(Hearing *hearing, Submission submission)
{
    const Findings *findings = &hearing->verdict.findings;
    if (!hear_replay(hearing, submission))
        return false;
    Findings played = *findings;
    if (!hear_link(hearing, submission.link))
        return false;
    if (played.rules_version != findings->rules_version)
        return mq_fail(&hearing->errors, NULL,
                       "the replay is from an older release: update, and win the level again");
    if (strcmp(played.levels.text, findings->levels.text) != 0)
        return mq_fail(&hearing->errors, NULL, "the replay is not of the level in the link");
    return played.won || mq_fail(&hearing->errors, NULL, "the replay does not win the level");
}

Verdict verdict_reach(mq_arena *arena, mq_games games, mq_library *library, Submission submission)
{
    Hearing hearing = {.arena = arena,
                       .games = games,
                       .library = library,
                       .shipped = mq_library_shipped_files(library),
                       .errors.arena = arena};
    bool accepted = !submission.link.size     ? hear_replay(&hearing, submission)
                    : !submission.replay.size ? hear_link(&hearing, submission.link)
                                              : hear_both(&hearing, submission);
    if (!accepted)
        STORE(hearing.verdict.findings.refusal, mq_error_text(arena, &hearing.errors.items[0]));
    return hearing.verdict;
}
