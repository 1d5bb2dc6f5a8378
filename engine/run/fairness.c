#include "marquee/run/fairness.h"

#include "marquee/run/releases.h"
#include "marquee/run/run_file.h"

/* A run is the bot's once it has pressed and let go with it, to the tick, this many times; or has
 * had its every control for a minute. Changing the rest of the run does not hide that. */
enum { TELLING_CHANGES = 30, TELLING_TICKS = 60 * MQ_TICKS_PER_SECOND };

static const mq_reason known_reasons[] = {
    {MQ_AID_REWOUND, "rewound", "it was rewound"},
    {MQ_AID_TAKEN_OVER, "taken_over", "it was taken over from a replay or another player"},
    {MQ_AID_SLOWED, "slowed", "it was played slowed down"},
    {MQ_AID_BOT, "bot", "the bot played it"},
    {MQ_AID_CHANGED_DATA, "changed_data",
     "its figures or other data are changed from every release's"},
    {MQ_AID_SHOWN, "shown", "the bot showed one of its levels"},
    {MQ_UNFAIR_CUSTOM_LEVEL, "custom_level", "it is on a custom level"},
    {MQ_UNFAIR_LATER_LEVEL, "later_level", "it starts at a later level than the first"},
    {MQ_UNFAIR_SETTING, "setting", "a setting assists it, such as a cheat"},
    {MQ_UNFAIR_UNFINISHED, "unfinished", "it is unfinished: neither won nor lost"},
};

unsigned mq_run_unfairness(mq_run *run)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    const mq_content *content = &bundle->content;
    unsigned reasons = mq_run_label_of(run)->aids;
    if (content->custom)
        reasons |= MQ_UNFAIR_CUSTOM_LEVEL;
    if (content->first_level != bundle->rules->first_level)
        reasons |= MQ_UNFAIR_LATER_LEVEL;
    if (mq_state_result(bundle->rules, mq_run_state(run), content).assisted)
        reasons |= MQ_UNFAIR_SETTING;
    return reasons;
}

bool mq_run_earns(mq_run *run)
{
    unsigned forgiven = MQ_AID_REWOUND | MQ_AID_SLOWED | MQ_AID_SHOWN | MQ_UNFAIR_LATER_LEVEL;
    return !(mq_run_unfairness(run) & ~forgiven);
}

static bool follows_pilot(const mq_run *run, mq_pilot pilot, mq_arena *scratch)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    void *state = mq_state_new(scratch, bundle->rules, &bundle->content, mq_run_head(run)->seed);
    mq_events *events = MQ_NEW(scratch, mq_events);
    mq_controls before = MQ_NO_CONTROLS;
    bool exact = true, moved = false;
    int changes = 0;
    for (int tick = 1; tick <= MQ_MIN(mq_run_length(run), TELLING_TICKS); tick++) {
        mq_controls played = mq_run_controls(run, tick);
        mq_controls decided = mq_pilot_decide(pilot, state, &bundle->content, scratch);
        if (played.buttons != decided.buttons)
            return false;
        changes += played.buttons != before.buttons;
        if (changes == TELLING_CHANGES)
            return true;
        exact = exact && played.x == MQ_CLAMP(decided.x, -MQ_POINTER_LIMIT, MQ_POINTER_LIMIT) &&
                played.y == MQ_CLAMP(decided.y, -MQ_POINTER_LIMIT, MQ_POINTER_LIMIT);
        moved = moved || played.x != before.x || played.y != before.y;
        mq_state_step(bundle->rules, state, &bundle->content, played, scratch, events);
        before = played;
    }
    /* One press at the start, and no more, is anyone's. */
    return exact && (moved || changes > 2);
}

/* Tries each way that `sim --bot` plays. A person parts from them within a few ticks. */
static bool is_bots(const mq_run *run, const mq_bot *bot, mq_arena *scratch)
{
    bool same = false;
    for (int way = 0; !same && way <= (bot->play ? 2 * MQ_TOP_SKILL : 0); way++) {
        mq_arena_mark mark = mq_arena_here(scratch);
        mq_player player = mq_player_new((way + 1) / 2, way % 2 == 0, mq_run_head(run)->seed);
        same = follows_pilot(run, mq_pilot_graded(scratch, bot, way ? bot->play : NULL, player),
                             scratch);
        mq_arena_rewind(scratch, mark);
    }
    return same;
}

unsigned mq_run_judge(mq_run *run, const mq_bot *bot, const mq_files *shipped, mq_arena *scratch)
{
    unsigned reasons = mq_run_unfairness(run);
    if (!mq_is_over(mq_run_head(run)))
        reasons |= MQ_UNFAIR_UNFINISHED;
    if (!mq_run_is_on_released_data(run, shipped, scratch))
        reasons |= MQ_AID_CHANGED_DATA;
    if (bot && !(reasons & MQ_AID_BOT) && is_bots(run, bot, scratch))
        reasons |= MQ_AID_BOT;
    return reasons;
}

bool mq_run_could_be_fair(mq_file file, mq_errors *errors)
{
    mq_run_summary summary;
    return mq_run_peek(file, &summary, errors) &&
           (summary.content_size <= MQ_MAX_FAIR_CONTENT ||
            mq_fail(errors, file.name, "its data is over the limit of 512 KiB for a fair run"));
}

mq_reasons mq_reasons_of(mq_arena *arena, unsigned bits)
{
    mq_reason *reasons = MQ_NEW_ARRAY(arena, mq_reason, MQ_COUNT(known_reasons) + 1);
    int count = 0;
    for (int i = 0; i < MQ_COUNT(known_reasons); i++) {
        if (bits & known_reasons[i].bit)
            reasons[count++] = known_reasons[i];
        bits &= ~known_reasons[i].bit;
    }
    if (bits)
        reasons[count++] =
            (mq_reason){bits, "unknown", "it has an aid that this release does not know"};
    return (mq_reasons){reasons, count};
}

const char *mq_reasons_text(mq_arena *arena, unsigned bits)
{
    mq_reasons reasons = mq_reasons_of(arena, bits);
    mq_buffer text = {.arena = arena};
    MQ_EACH (const mq_reason, reason, reasons)
        mq_buffer_printf(&text, "%s%s", text.size ? "; " : "", reason->text);
    return mq_buffer_str(&text).data;
}
