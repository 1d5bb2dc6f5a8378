/* Saves, replays and input scripts. */
#include "fuzz.h"

#include "marquee/base/hash.h"
#include "marquee/base/names.h"
#include "marquee/base/record.h"
#include "marquee/run/run_file.h"
#include "marquee/run/script.h"

#include <string.h>

enum { SOWN_TICKS = 400, MOST_TICKS = 600, ENVELOPE_BYTES = 12, CHECKSUM_BYTES = 8 };

/* A run that the bot, or else chance, has played for a while. */
static mq_run *played_run(Bench *bench, mq_str line)
{
    Heading heading;
    const mq_bundle *bundle =
        read_heading(bench, line, &heading) ? load_heading(bench, &heading) : 0;
    mq_run *run = bundle ? mq_run_new(bundle, (mq_run_label){1, 1}, &bench->errors) : NULL;
    fuzz_require(bench, run != NULL, "a built-in level starts");
    const mq_game *game = heading.game;
    mq_pilot pilot = game->bot ? mq_pilot_new(&bench->arena, game->bot) : (mq_pilot){0};
    mq_arena scratch = {0};
    for (int tick = 0; tick < SOWN_TICKS; tick++)
        mq_run_step(run, pilot.bot ? mq_pilot_decide(pilot, mq_run_state(run),
                                                     &mq_run_bundle(run)->content, &scratch)
                                   : random_controls(bench, game->rules));
    mq_arena_free(&scratch);
    return run;
}

/* The state inside a save, which has a target of its own because the rest of a save would hide it
 * from the fuzzer. The input is a heading and then the state's records. */

static mq_str state_input(Bench *bench, mq_str line, const mq_bundle *bundle, const void *state)
{
    mq_buffer records = {&bench->arena};
    mq_state_write(bundle->rules, state, &bundle->content, &records);
    return with_heading(bench, line, mq_buffer_str(&records));
}

static void sow_states(Bench *bench, Seeds seeds)
{
    MQ_EACH (const mq_game, game, bench->games) {
        Lines lines = level_headings(bench, game);
        MQ_EACH (const mq_str, line, lines) {
            mq_run *run = played_run(bench, *line);
            seeds.add(seeds.self, state_input(bench, *line, mq_run_bundle(run), mq_run_state(run)));
            mq_run_free(run);
        }
    }
}

static void *read_state(Bench *bench, mq_str input, Heading *heading, const mq_bundle **bundle)
{
    if (!read_heading(bench, input, heading) || !(*bundle = load_heading(bench, heading)))
        return NULL;
    const mq_rules *rules = heading->game->rules;
    void *state = mq_arena_alloc(&bench->arena, rules->state_size);
    bool read =
        mq_state_read(rules, state, &(*bundle)->content, heading->body, "state", &bench->errors);
    return read ? state : NULL;
}

static bool take_state(Bench *bench, mq_str input)
{
    Heading heading;
    const mq_bundle *bundle;
    void *state = read_state(bench, input, &heading, &bundle);
    if (state)
        play_on(bench, heading.game, open_theatre(bench, heading.game), &bundle->content, state);
    return state != NULL;
}

static void change_field(Bench *bench, const mq_field *fields, char *owner);

/* A pool may also change its count. New items are copies of the first, if there is one. */
static void change_items(Bench *bench, const mq_field *field, char *member)
{
    char *items = member + field->items_offset;
    int count = MQ_MAX(field->capacity, 1);
    if (field->type == MQ_HOLDS_POOL) {
        int *live = (int *)member;
        count = bench_roll(bench, 4) ? *live : (int)edgy_number(bench, 0, field->capacity);
        for (int i = MQ_MAX(*live, 1); i < count; i++)
            memcpy(items + (size_t)i * field->item_size, items, field->item_size);
        *live = count;
    }
    if (count > 0)
        change_field(bench, field->fields,
                     items + (size_t)bench_roll(bench, count) * field->item_size);
}

static void change_field(Bench *bench, const mq_field *fields, char *owner)
{
    int count = 1;
    while (fields[count].name)
        count++;
    const mq_field *field = &fields[bench_roll(bench, count)];
    void *member = owner + field->offset;
    if (field->fields)
        change_items(bench, field, member);
    else if (field->type == MQ_HOLDS_INT)
        *(int *)member = (int)edgy_number(bench, field->min, field->max);
    else if (field->type == MQ_HOLDS_REAL)
        *(double *)member = edgy_number(bench, field->min, field->max);
    else if (field->type == MQ_HOLDS_BOOL)
        *(bool *)member = !*(bool *)member;
    else if (field->type == MQ_HOLDS_ENUM)
        *(int *)member = bench_roll(bench, mq_names_count(field->names));
    else if (field->type == MQ_HOLDS_REF)
        *(int *)member = bench_roll(bench, 32) - 1;
}

static mq_str mutate_state(Bench *bench, mq_str input)
{
    Heading heading;
    const mq_bundle *bundle;
    mq_head *state = read_state(bench, input, &heading, &bundle);
    if (!state)
        return (mq_str){0};
    for (int changes = 1 + bench_roll(bench, 4); changes > 0; changes--)
        change_field(bench, heading.game->rules->fields, (char *)state);
    if (bench_roll(bench, 8) == 0) {
        int *numbers[] = {&state->score, &state->tick, &state->last_id, &state->level};
        int *number = numbers[bench_roll(bench, MQ_COUNT(numbers))];
        *number = (int)edgy_number(bench, 0, number == &state->tick ? MQ_MAX_RUN_TICKS : 1e9);
    }
    if (bench_roll(bench, 8) == 0)
        state->phase = (mq_phase)bench_roll(bench, MQ_LOST + 1);
    return state_input(bench, heading.line, bundle, state);
}

const Target state_target = {"state", sow_states, take_state, mutate_state};

/* Whole saves and replays. The checksum is made right first, as a forger's would be. */

static void sow_runs(Bench *bench, Seeds seeds)
{
    MQ_EACH (const mq_game, game, bench->games) {
        mq_run *run = played_run(bench, level_headings(bench, game).items[0]);
        seeds.add(seeds.self, mq_run_encode(&bench->arena, run, MQ_REPLAY, NULL));
        seeds.add(seeds.self, mq_run_encode(&bench->arena, run, MQ_SAVE, NULL));
        mq_run_free(run);
    }
}

static mq_str sealed(Bench *bench, mq_str input)
{
    if (input.size < CHECKSUM_BYTES)
        return input;
    mq_buffer out = {&bench->arena};
    mq_buffer_add(&out, mq_str_slice(input, 0, input.size - CHECKSUM_BYTES));
    mq_put_le(&out, mq_hash(mq_buffer_str(&out), 0), CHECKSUM_BYTES);
    return mq_buffer_str(&out);
}

static bool take_run(Bench *bench, mq_str input)
{
    mq_file file = {"run", sealed(bench, input)};
    mq_run_summary summary;
    if (!mq_run_peek(file, &summary, &bench->errors))
        return false;
    const mq_game *game = mq_games_find(bench->games, mq_str_from(summary.game));
    if (!game)
        return mq_fail(&bench->errors, file.name, "no such game");
    mq_run *run = mq_run_decode(game->rules, file, NULL, &bench->errors);
    if (!run)
        return false;
    mq_run_index(run, MOST_TICKS);
    mq_run_seek_slice(run, bench_roll(bench, mq_run_length(run) + 1), MOST_TICKS);
    mq_run_replay_tick(run);
    play_on(bench, game, open_theatre(bench, game), &mq_run_bundle(run)->content,
            mq_state_clone(&bench->arena, game->rules, mq_run_state(run)));
    mq_run_step(run, random_controls(bench, game->rules));
    mq_run_encode(&bench->arena, run, MQ_SAVE, NULL);
    mq_run_free(run);
    return true;
}

/* Drops, doubles or rewrites one record, and leaves the lengths of the rest right. */
static mq_str mutate_run(Bench *bench, mq_str input)
{
    enum { USUAL_RECORDS = 22 };
    if (input.size < ENVELOPE_BYTES + CHECKSUM_BYTES)
        return (mq_str){0};
    mq_buffer out = {&bench->arena};
    mq_buffer_add(&out, mq_str_slice(input, 0, ENVELOPE_BYTES));
    mq_reader reader = {mq_str_slice(input, ENVELOPE_BYTES, input.size - CHECKSUM_BYTES)};
    int chosen = bench_roll(bench, USUAL_RECORDS);
    for (mq_record record; mq_record_next(&reader, &record); chosen--) {
        const char *name = mq_str_copy(&bench->arena, record.name);
        if (chosen == 0 && record.body.size == sizeof(uint64_t))
            mq_record_put_u64(&out, name, (uint64_t)edgy_number(bench, 0, INT32_MAX));
        else
            for (int copies = chosen == 0 ? 2 * bench_roll(bench, 2) : 1; copies > 0; copies--)
                mq_record_put(&out, name, record.body);
    }
    mq_put_le(&out, 0, CHECKSUM_BYTES);
    return mq_buffer_str(&out);
}

const Target run_target = {"run", sow_runs, take_run, mutate_run};

/* Input scripts. The input is a heading and then the script. */

static void sow_scripts(Bench *bench, Seeds seeds)
{
    MQ_EACH (const mq_game, game, bench->games) {
        mq_buffer script = {&bench->arena};
        for (const char *const *button = game->rules->buttons; *button; button++)
            mq_buffer_printf(&script, "1 %s\n20\n\n5 %s %s @512,-20 # held\n0\n", *button, *button,
                             game->rules->buttons[0]);
        seeds.add(seeds.self, with_heading(bench, level_headings(bench, game).items[0],
                                           mq_buffer_str(&script)));
    }
}

static bool take_script(Bench *bench, mq_str input)
{
    Heading heading;
    const mq_bundle *bundle =
        read_heading(bench, input, &heading) ? load_heading(bench, &heading) : 0;
    if (!bundle)
        return false;
    void *state = mq_state_new(&bench->arena, bundle->rules, &bundle->content, 1);
    mq_events *events = MQ_NEW(&bench->arena, mq_events);
    mq_arena scratch = {0};
    mq_str rest = mq_text_decode(&bench->arena, heading.body);
    mq_script_line line = {.controls = MQ_NO_CONTROLS};
    bool good = true;
    for (int number = 1, ticks = 0; good && rest.size > 0; number++) {
        good = mq_script_read_line(bundle->rules, mq_str_cut(&rest, '\n'),
                                   (mq_place){"script", number}, &line, &bench->errors);
        for (int i = 0; good && !line.blank && i < line.ticks && ticks < MOST_TICKS; i++, ticks++)
            mq_state_step(bundle->rules, state, &bundle->content, line.controls, &scratch, events);
    }
    mq_arena_free(&scratch);
    return good;
}

const Target script_target = {"script", sow_scripts, take_script};
