#include "marquee/run/run_file.h"

#include "history.h"

#include "marquee/base/hash.h"
#include "marquee/base/record.h"

#include <string.h>

enum { MAGIC_BYTES = 8, VERSION_BYTES = 4, CHECKSUM_BYTES = 8 };
enum { MOST_TEXTS = 2 + MQ_MAX_CATALOGUES + MQ_MAX_LEVELS + 1 };

static const char *const magics[] = {[MQ_REPLAY] = "MQREPLAY", [MQ_SAVE] = "MQSAVE\r\n"};

/* ---- Writing ---- */

static void write_summary(mq_buffer *out, const mq_run *run)
{
    const mq_content *content = &run->bundle->content;
    mq_result result = mq_state_result(run->rules, run->state, content);
    mq_record_put(out, "game", mq_str_from(run->rules->id));
    mq_record_put_u64(out, "rules_version", (uint64_t)content->version);
    mq_record_put_u64(out, "id", run->label.id);
    mq_record_put_u64(out, "seed", run->label.seed);
    mq_record_put_u64(out, "aids", run->label.aids);
    mq_record_put_u64(out, "date", (uint64_t)run->label.date);
    mq_record_put(out, "player", mq_str_from(run->label.player));
    mq_record_put_u64(out, "length", (uint64_t)run->state->tick);
    mq_record_put_u64(out, "level", (uint64_t)run->state->level);
    mq_record_put_u64(out, "score", (uint64_t)MQ_MAX(result.score, 0));
    mq_record_put_u64(out, "phase", run->state->phase);
    mq_record_put_u64(out, "hash", mq_run_hash(run));
    mq_record_put_u64(out, "first_level", (uint64_t)content->first_level);
    mq_record_put_u64(out, "custom", content->custom);
    mq_record_put(out, "profile", mq_str_from(run->label.profile));
    mq_record_put_u64(out, "course", mq_bundle_course(run->bundle, run->label.seed));
}

static void write_content(mq_buffer *out, const mq_bundle *bundle)
{
    size_t record = mq_record_begin(out, "content");
    for (int i = 0; i < bundle->texts.count; i++)
        mq_record_put(out, mq_bundle_text_name(bundle, i), bundle->texts.items[i]);
    mq_record_end(out, record);
}

static void write_reel(mq_buffer *out, mq_run *run, int index, const mq_shelf *shelf)
{
    int ticks = MQ_MIN(run->state->tick - index * REEL_TICKS, REEL_TICKS);
    bool shelvable = shelf && ticks == REEL_TICKS;
    if (!shelvable || !run->shelved[index]) {
        size_t before = out->size;
        size_t record = mq_record_begin(out, "reel");
        mq_reel_write(run, index * REEL_TICKS, ticks, out);
        mq_record_end(out, record);
        mq_str reel = mq_str_slice(mq_buffer_str(out), record, out->size);
        if (!shelvable || !shelf->put(shelf->self, mq_hash(reel, 0), reel))
            return;
        run->shelved[index] = mq_hash(reel, 0);
        out->size = before;
    }
    mq_record_put_u64(out, "shelved_reel", run->shelved[index]);
}

mq_str mq_run_encode(mq_arena *arena, mq_run *run, mq_run_kind kind, const mq_shelf *shelf)
{
    mq_buffer out = {.arena = arena};
    mq_buffer_add_text(&out, magics[kind]);
    mq_put_le(&out, MQ_RUN_FORMAT_VERSION, VERSION_BYTES);
    write_summary(&out, run);
    write_content(&out, run->bundle);
    for (int index = 0; index * REEL_TICKS < run->state->tick; index++)
        write_reel(&out, run, index, shelf);
    if (kind == MQ_SAVE) {
        size_t record = mq_record_begin(&out, "state");
        mq_state_write(run->rules, run->state, &run->bundle->content, &out);
        mq_record_end(&out, record);
    }
    mq_put_le(&out, mq_hash(mq_buffer_str(&out), 0), CHECKSUM_BYTES);
    return mq_buffer_str(&out);
}

mq_str mq_run_encode_history(mq_arena *arena, mq_run *run)
{
    mq_buffer out = {.arena = arena};
    mq_record_put_u64(&out, "length", (uint64_t)run->state->tick);
    mq_record_put_u64(&out, "hash", mq_run_hash(run));
    for (int index = 0; index * REEL_TICKS < run->state->tick; index++)
        write_reel(&out, run, index, NULL);
    return mq_buffer_str(&out);
}

mq_str mq_run_relabel(mq_arena *arena, mq_str bytes, const char *player, const char *profile)
{
    mq_buffer out = {.arena = arena};
    mq_reader reader = {.rest = mq_str_slice(bytes, 0, bytes.size - CHECKSUM_BYTES)};
    mq_buffer_add(&out, mq_take_bytes(&reader, MAGIC_BYTES + VERSION_BYTES));
    mq_record_put(&out, "player", mq_str_from(player));
    mq_record_put(&out, "profile", mq_str_from(profile));
    mq_str start = reader.rest;
    for (mq_record record; mq_record_next(&reader, &record); start = reader.rest)
        if (!mq_str_is(record.name, "player") && !mq_str_is(record.name, "profile"))
            mq_buffer_add(&out, mq_str_slice(start, 0, start.size - reader.rest.size));
    mq_put_le(&out, mq_hash(mq_buffer_str(&out), 0), CHECKSUM_BYTES);
    return mq_buffer_str(&out);
}

void mq_run_unshelve(mq_run *run)
{
    memset(run->shelved, 0, sizeof run->shelved);
}

/* ---- Reading ---- */

typedef struct Opened {
    mq_file file;
    unsigned format;
    mq_str records;
    mq_errors *errors;
    bool failed;
} Opened;

static uint64_t take_number(Opened *opened, const char *name, uint64_t most)
{
    uint64_t value = 0;
    if (opened->failed || (mq_record_find_u64(opened->records, name, &value) && value <= most))
        return value;
    opened->failed = true;
    mq_fail(opened->errors, opened->file.name, "the file is damaged: '%s' is %s", name,
            value ? "out of range" : "missing");
    return 0;
}

static void take_text(const Opened *opened, const char *name, char *text, size_t size)
{
    mq_str body = {0};
    (void)mq_record_find(opened->records, name, &body);
    mq_str_store(text, size, body);
}

mq_run_kind mq_run_kind_of(mq_str bytes)
{
    return mq_str_starts_with(bytes, magics[MQ_REPLAY]) ? MQ_REPLAY
           : mq_str_starts_with(bytes, magics[MQ_SAVE]) ? MQ_SAVE
                                                        : MQ_NOT_A_RUN;
}

static bool open_envelope(Opened *opened, mq_run_summary *summary)
{
    mq_str bytes = opened->file.bytes;
    const char *name = opened->file.name;
    summary->kind = mq_run_kind_of(bytes);
    if (summary->kind == MQ_NOT_A_RUN)
        return mq_fail(opened->errors, name, "the file is %s",
                       bytes.size ? "not a Marquee save or replay" : "empty");
    if (bytes.size > MQ_MAX_RUN_FILE_BYTES)
        return mq_fail(opened->errors, name, "the file is over the limit of 64 MiB");
    if (bytes.size < MAGIC_BYTES + VERSION_BYTES + CHECKSUM_BYTES)
        return mq_fail(opened->errors, name, "the file is damaged: it is cut short");

    mq_str covered = mq_str_slice(bytes, 0, bytes.size - CHECKSUM_BYTES);
    mq_reader reader = {.rest = mq_str_slice(bytes, covered.size, bytes.size)};
    if (mq_take_le(&reader, CHECKSUM_BYTES) != mq_hash(covered, 0))
        return mq_fail(opened->errors, name,
                       "the file is damaged or cut short: its checksum does not match");
    reader.rest = mq_str_slice(covered, MAGIC_BYTES, covered.size);
    unsigned version = (unsigned)mq_take_le(&reader, VERSION_BYTES);
    opened->format = version;
    opened->records = reader.rest;
    summary->newer = version > MQ_RUN_FORMAT_VERSION;
    return !summary->newer ||
           mq_fail(opened->errors, name,
                   "the file is from a newer release: its format is version %u, and this release "
                   "reads up to %d",
                   version, MQ_RUN_FORMAT_VERSION);
}

static mq_str content_of(const Opened *opened)
{
    mq_str content = {0};
    (void)mq_record_find(opened->records, "content", &content);
    return content;
}

static void take_settings(const Opened *opened, mq_run_summary *summary)
{
    mq_file settings = {"settings", MQ_STR("")};
    if (opened->format == 1)
        (void)mq_record_find(opened->records, "data", &settings.bytes);
    else
        (void)mq_record_find(content_of(opened), "settings", &settings.bytes);
    mq_arena arena = {0};
    mq_str_store(summary->mode, sizeof summary->mode,
                 mq_str_from(mq_pinfo_peek(&arena, settings, "settings", "mode")));
    mq_str_store(summary->field, sizeof summary->field,
                 mq_str_from(mq_pinfo_peek(&arena, settings, "settings", "field")));
    mq_arena_free(&arena);
}

static size_t measure_content(const Opened *opened)
{
    size_t size = 0;
    mq_reader reader = {.rest = opened->records};
    for (mq_record record; mq_record_next(&reader, &record);)
        if (mq_str_is(record.name, opened->format == 1 ? "data" : "content"))
            size += record.body.size;
    return size;
}

static bool read_summary(Opened *opened, mq_run_summary *summary)
{
    *summary = (mq_run_summary){0};
    if (!open_envelope(opened, summary))
        return false;
    take_text(opened, "game", summary->game, sizeof summary->game);
    take_text(opened, "player", summary->label.player, sizeof summary->label.player);
    take_text(opened, "profile", summary->label.profile, sizeof summary->label.profile);
    take_settings(opened, summary);
    summary->content_size = measure_content(opened);
    summary->rules_version = (int)take_number(opened, "rules_version", INT32_MAX);
    summary->label.id = take_number(opened, "id", UINT64_MAX);
    summary->label.seed = take_number(opened, "seed", UINT64_MAX);
    summary->label.aids = (unsigned)take_number(opened, "aids", UINT32_MAX);
    summary->label.date = (int64_t)take_number(opened, "date", INT64_MAX);
    summary->length = (int)take_number(opened, "length", INT32_MAX);
    summary->level = (int)take_number(opened, "level", INT32_MAX);
    summary->score = (int)take_number(opened, "score", INT32_MAX);
    summary->phase = (mq_phase)take_number(opened, "phase", MQ_LOST);
    summary->first_level = (int)take_number(opened, "first_level", MQ_MAX_LEVELS);
    summary->custom = take_number(opened, "custom", 1);
    summary->course = opened->format == 1 ? 0 : take_number(opened, "course", UINT64_MAX);
    if (summary->length > MQ_MAX_RUN_TICKS)
        return mq_fail(opened->errors, opened->file.name, "the run is over the limit of 24 hours");
    return !opened->failed;
}

bool mq_run_peek(mq_file file, mq_run_summary *summary, mq_errors *errors)
{
    return read_summary(&(Opened){.file = file, .errors = errors}, summary);
}

/* Adds every record of that name, as far as there is room for one too many. */
static void add_texts(mq_bundle *frozen, mq_str records, const char *name)
{
    mq_reader reader = {.rest = records};
    for (mq_record record; mq_record_next(&reader, &record);)
        if (mq_str_is(record.name, name) && frozen->texts.count < MOST_TEXTS)
            frozen->texts.items[frozen->texts.count++] = record.body;
}

static bool add_named_texts(const Opened *opened, mq_bundle *frozen)
{
    mq_str content = content_of(opened);
    const char *name = NULL;
    while (strcmp(name = mq_bundle_text_name(frozen, frozen->texts.count), "level") != 0)
        if (!mq_record_find(content, name, &frozen->texts.items[frozen->texts.count++]))
            return mq_fail(opened->errors, opened->file.name, "it does not carry its '%s'", name);
    add_texts(frozen, content, name);
    return true;
}

static mq_run *thaw_run(const Opened *opened, const mq_rules *rules, const mq_run_summary *summary)
{
    mq_str texts[MOST_TEXTS];
    mq_bundle frozen = {rules,
                        {.first_level = summary->first_level,
                         .custom = summary->custom,
                         .version = summary->rules_version},
                        {texts}};
    if (opened->format == 1)
        add_texts(&frozen, opened->records, "data");
    else if (!add_named_texts(opened, &frozen))
        return NULL;
    return mq_run_from_frozen(&frozen, summary->label, opened->file.name, opened->errors);
}

static bool read_history(Opened *opened, mq_run *run, int length, const mq_shelf *shelf)
{
    mq_reader reader = {.rest = opened->records};
    bool whole = true;
    for (mq_record record; whole && mq_record_next(&reader, &record);) {
        if (mq_str_is(record.name, "reel")) {
            whole = mq_reel_read(run, record.body);
        } else if (mq_str_is(record.name, "shelved_reel")) {
            uint64_t hash = mq_take_le(&(mq_reader){.rest = record.body}, sizeof hash);
            int index = run->length / REEL_TICKS;
            mq_str reel = {0};
            if (!shelf || !shelf->get(shelf->self, hash, &reel) || mq_hash(reel, 0) != hash)
                return mq_fail(opened->errors, opened->file.name,
                               "a part of its history, kept in a file beside it, is missing or "
                               "damaged");
            whole = mq_reel_read(run, reel);
            if (whole)
                run->shelved[index] = hash;
        }
    }
    if (!whole || reader.failed || run->length != length)
        return mq_fail(opened->errors, opened->file.name,
                       "the file is damaged: its recorded input is malformed");
    run->last_hash = take_number(opened, "hash", UINT64_MAX);
    run->has_last_hash = true;
    return !opened->failed;
}

static bool read_state(const Opened *opened, mq_run *run)
{
    mq_str records = {0};
    (void)mq_record_find(opened->records, "state", &records);
    if (!mq_state_read(run->rules, run->state, &run->bundle->content, records, opened->file.name,
                       opened->errors))
        return false;
    if (run->state->tick != run->length || mq_run_hash(run) != run->last_hash)
        return mq_fail(opened->errors, opened->file.name,
                       "the file is damaged: its state is not the one that was saved");
    mq_snapshots_take(&run->snapshots, run->state);
    return true;
}

/* `run` is left for the caller to free, whatever the fault. */
static mq_run_fault read_run(Opened *opened, const mq_rules *rules, const mq_shelf *shelf,
                             mq_run **run)
{
    mq_run_summary summary;
    if (!read_summary(opened, &summary))
        return summary.newer ? MQ_RUN_NEWER : MQ_RUN_DAMAGED;
    if (strcmp(summary.game, rules->id) != 0) {
        mq_fail(opened->errors, opened->file.name, "it is a run of the game '%s', not '%s'",
                summary.game, rules->id);
        return MQ_RUN_OTHER_GAME;
    }
    if (summary.rules_version > rules->version) {
        mq_fail(opened->errors, opened->file.name,
                "the file is from a newer release: its rules are version %d, and this release has "
                "version %d",
                summary.rules_version, rules->version);
        return MQ_RUN_NEWER;
    }
    if (!(*run = thaw_run(opened, rules, &summary)))
        return MQ_RUN_UNBOUND;
    if (!read_history(opened, *run, summary.length, shelf))
        return MQ_RUN_DAMAGED;
    return summary.kind == MQ_REPLAY || read_state(opened, *run) ? MQ_RUN_SOUND : MQ_RUN_UNBOUND;
}

mq_run *mq_run_decode_or_fault(const mq_rules *rules, mq_file file, const mq_shelf *shelf,
                               mq_run_fault *fault, mq_errors *errors)
{
    mq_run *run = NULL;
    *fault = read_run(&(Opened){.file = file, .errors = errors}, rules, shelf, &run);
    if (*fault == MQ_RUN_SOUND)
        return run;
    mq_run_free(run);
    return NULL;
}

mq_run *mq_run_decode(const mq_rules *rules, mq_file file, const mq_shelf *shelf, mq_errors *errors)
{
    mq_run_fault ignored;
    return mq_run_decode_or_fault(rules, file, shelf, &ignored, errors);
}

mq_run *mq_run_decode_history(const mq_bundle *bundle, mq_run_label label, mq_file history,
                              mq_errors *errors)
{
    Opened opened = {.file = history, .records = history.bytes, .errors = errors};
    int length = (int)take_number(&opened, "length", MQ_MAX_RUN_TICKS);
    mq_run *run = opened.failed ? NULL : mq_run_from_frozen(bundle, label, history.name, errors);
    if (run && read_history(&opened, run, length, NULL))
        return run;
    mq_run_free(run);
    return NULL;
}

bool mq_run_check(const mq_run *run, const char *file, mq_errors *errors)
{
    int second = (run->divergence + MQ_TICKS_PER_SECOND - 1) / MQ_TICKS_PER_SECOND;
    return !run->divergence ||
           mq_fail(errors, file, "it plays differently from the recording in second %d (tick %d)",
                   second, run->divergence);
}
