#include "marquee/run/skill_table.h"

#include "marquee/base/names.h"
#include "marquee/run/run.h"

#include <stdlib.h>

enum { USUAL_SEEDS = 20, HOUR_SECONDS = 3600, LEAST_RATIO = 5, MIDDLE_SKILL = 3 };
enum { CAUTIOUS_ROW = MQ_TOP_SKILL, RANDOM_ROW, FIRST_BLIND_ROW };

typedef struct Entrant {
    const char *name;
    mq_strategy *play; /* NULL for random buttons */
    int skill;
    bool cautious;
} Entrant;

/* Holds any buttons, at any place, for a sixth of a second on average. */
static mq_controls mash(mq_controls held, const mq_rules *rules, mq_random *random)
{
    if (!mq_random_chance(random, 10))
        return held;
    held.buttons = (unsigned)mq_random_int(random, 0, (1 << mq_names_count(rules->buttons)) - 1);
    held.x = mq_random_int(random, 0, MQ_FIELD_WIDTH);
    held.y = mq_random_int(random, 0, MQ_FIELD_HEIGHT);
    return held;
}

static const mq_head *play_run(mq_arena *arena, const mq_bundle *bundle, const mq_bot *bot,
                               Entrant entrant, uint64_t seed, int seconds)
{
    const mq_content *content = &bundle->content;
    mq_head *head = mq_state_new(arena, bundle->rules, content, seed);
    mq_pilot pilot = mq_pilot_graded(arena, bot, entrant.play,
                                     mq_player_new(entrant.skill, entrant.cautious, seed));
    mq_events *events = MQ_NEW(arena, mq_events);
    mq_controls controls = MQ_NO_CONTROLS;
    while (!mq_is_over(head) && head->tick < seconds * MQ_TICKS_PER_SECOND) {
        controls = entrant.play ? mq_pilot_decide(pilot, head, content, arena)
                                : mash(controls, bundle->rules, &pilot.player->random);
        mq_state_step(bundle->rules, head, content, controls, arena, events);
    }
    return head;
}

static int compare(const void *a, const void *b)
{
    int first = *(const int *)a, second = *(const int *)b;
    return (first > second) - (first < second);
}

/* Leaves them sorted. */
static double median(int *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    int low = values[(count - 1) / 2], high = values[count / 2];
    return mq_lerp(low, high, 0.5);
}

static mq_skill_row measure_row(mq_arena *arena, const mq_bundle *bundle, const mq_bot *bot,
                                Entrant entrant, mq_skill_options options)
{
    mq_skill_row row = {.name = entrant.name};
    int *scores = MQ_NEW_ARRAY(arena, int, options.seeds);
    int *seconds = MQ_NEW_ARRAY(arena, int, options.seeds);
    for (int i = 0; i < options.seeds; i++) {
        mq_arena_mark mark = mq_arena_here(arena);
        const mq_head *head = play_run(arena, bundle, bot, entrant, (uint64_t)i + 1,
                                       options.cut_seconds ? options.cut_seconds : HOUR_SECONDS);
        scores[i] = mq_state_result(bundle->rules, head, &bundle->content).score;
        seconds[i] = head->tick / MQ_TICKS_PER_SECOND;
        row.unfinished += !mq_is_over(head);
        mq_arena_rewind(arena, mark);
    }
    row.score = median(scores, options.seeds);
    row.seconds = median(seconds, options.seeds);
    row.least_score = scores[0];
    row.most_score = scores[options.seeds - 1];
    row.most_seconds = seconds[options.seeds - 1];
    return row;
}

static Entrant entrant_of_row(mq_arena *arena, const mq_bot *bot, int row)
{
    if (row < CAUTIOUS_ROW)
        return (Entrant){mq_format(arena, "Skill %d", row + 1), bot->play, row + 1};
    if (row == CAUTIOUS_ROW)
        return (Entrant){mq_format(arena, "Skill %d, cautious", MQ_CAUTIOUS_SKILL), bot->play,
                         MQ_CAUTIOUS_SKILL, .cautious = true};
    if (row == RANDOM_ROW)
        return (Entrant){"Random buttons"};
    const mq_blind_play *blind = &bot->blind_plays[row - FIRST_BLIND_ROW];
    return (Entrant){blind->name, blind->play};
}

mq_skill_table mq_skill_measure(mq_arena *arena, const mq_bundle *bundle, const mq_bot *bot,
                                mq_skill_options options)
{
    options.seeds = options.seeds > 0 ? options.seeds : USUAL_SEEDS;
    mq_skill_table table = {.options = options, .rows.count = FIRST_BLIND_ROW};
    for (const mq_blind_play *blind = bot->blind_plays; blind && blind->name; blind++)
        table.rows.count++;
    table.rows.items = MQ_NEW_ARRAY(arena, mq_skill_row, table.rows.count);
    for (int i = 0; i < table.rows.count; i++)
        table.rows.items[i] =
            measure_row(arena, bundle, bot, entrant_of_row(arena, bot, i), options);
    return table;
}

static void expect_more(const mq_skill_row *better, const mq_skill_row *worse, mq_errors *errors)
{
    if (better->score <= worse->score)
        mq_fail(errors, NULL, "'%s' scores no more than '%s'", better->name, worse->name);
}

bool mq_skill_judge(const mq_skill_table *table, mq_errors *errors)
{
    int before = errors->total;
    const mq_skill_row *rows = table->rows.items;
    for (int i = 1; i < MQ_TOP_SKILL; i++)
        expect_more(&rows[i], &rows[i - 1], errors);
    if (rows[MQ_TOP_SKILL - 1].score < LEAST_RATIO * rows[0].score)
        mq_fail(errors, NULL, "the top skill scores less than %d times the lowest", LEAST_RATIO);
    expect_more(&rows[MQ_CAUTIOUS_SKILL - 1], &rows[CAUTIOUS_ROW], errors);
    for (int i = 0; i < table->rows.count; i++) {
        if (i >= RANDOM_ROW && LEAST_RATIO * rows[i].score >= rows[MIDDLE_SKILL - 1].score)
            mq_fail(errors, NULL, "'%s' reaches a fifth of skill %d", rows[i].name, MIDDLE_SKILL);
        if (rows[i].unfinished && !table->options.cut_seconds)
            mq_fail(errors, NULL, "'%s' was still playing after an hour, on %d of %d seeds",
                    rows[i].name, rows[i].unfinished, table->options.seeds);
    }
    return errors->total == before;
}

void mq_skill_write(const mq_skill_table *table, mq_buffer *out)
{
    mq_buffer_printf(out, "| Player | Median score | Least | Most | Median length | Longest |\n"
                          "|---|---|---|---|---|---|\n");
    MQ_EACH (const mq_skill_row, row, table->rows) {
        int seconds = mq_round(row->seconds);
        mq_buffer_printf(out, "| %s | %d | %d | %d | %d:%02d | %d:%02d |\n", row->name,
                         mq_round(row->score), row->least_score, row->most_score, seconds / 60,
                         seconds % 60, row->most_seconds / 60, row->most_seconds % 60);
    }
}
