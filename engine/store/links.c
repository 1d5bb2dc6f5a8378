/* What a link holds, as records: any number of "level" and a "title"; or a "replay"; or a
 * "challenge", with its levels beside it. */
#include "marquee/store/links.h"

#include "link_text.h"

#include "marquee/base/record.h"
#include "marquee/content/document.h"

/* A run has a hash for each second, so one that is longer than this cannot fit. */
enum { LONGEST_RUN = MQ_MAX_RUN_LINK / 11 * MQ_TICKS_PER_SECOND };

/* Without its comments, unless there are lines that cannot be told from them. */
static void put_level(mq_buffer *out, mq_str bytes)
{
    mq_document document = mq_document_parse(out->arena, mq_text_decode(out->arena, bytes));
    size_t record = mq_record_begin(out, "level");
    if (document.flaws.count)
        mq_buffer_add(out, document.text);
    for (int i = 0; i < document.blocks.count && !document.flaws.count; i++) {
        const mq_block *block = &document.blocks.items[i];
        mq_buffer_printf(out, "%s[%.*s]\n", i ? "\n" : "", MQ_STR_ARGS(block->name));
        MQ_EACH (const mq_assignment, entry, block->entries)
            mq_buffer_printf(out, "%.*s = %.*s\n", MQ_STR_ARGS(entry->key),
                             MQ_STR_ARGS(entry->value.text));
    }
    mq_record_end(out, record);
}

const char *mq_link_to_levels(mq_arena *arena, const char *site, mq_level_files levels,
                              const char *title, mq_errors *errors)
{
    mq_buffer body = {.arena = arena};
    if (title && *title)
        mq_record_put(&body, "title", mq_str_from(title));
    for (int i = 0; i < levels.count && body.size <= MQ_MAX_PINFO_BYTES; i++)
        put_level(&body, levels.items[i].bytes);
    return mq_link_spell(arena, site, mq_buffer_str(&body), MQ_MAX_LINK,
                         levels.count > 1 ? "the campaign" : "the level", errors);
}

/* A run carries every level that it might have reached. This is the same play without those that
 * come after the next, or NULL if that would not be the same. */
static mq_run *without_later_levels(mq_arena *arena, mq_run *run)
{
    const mq_head *head = mq_run_head(run);
    mq_bundle fewer = *mq_run_bundle(run);
    int unreached = fewer.content.first_level + fewer.content.level_count - head->level - 2;
    if (unreached <= 0)
        return NULL;
    fewer.texts.count -= unreached;
    mq_run *copy = mq_run_new(&fewer, *mq_run_label_of(run), &(mq_errors){.arena = arena});
    for (int tick = 1; copy && tick <= head->tick; tick++)
        (void)mq_run_step(copy, mq_run_controls(run, tick));
    if (copy && mq_run_hash(copy) == mq_run_hash(run))
        return copy;
    mq_run_free(copy);
    return NULL;
}

/* A link goes to strangers, who have no use for the id of its sender's profile. */
static const char *spell_replay(mq_arena *arena, const char *site, mq_run *run, mq_errors *errors)
{
    mq_run_label *label = mq_run_label_of(run), own = *label;
    label->profile[0] = '\0';
    mq_buffer body = {.arena = arena};
    mq_record_put(&body, "replay", mq_run_encode(arena, run, MQ_REPLAY, NULL));
    *label = own;
    return mq_link_spell(arena, site, mq_buffer_str(&body), MQ_MAX_RUN_LINK, "the replay", errors);
}

const char *mq_link_to_replay(mq_arena *arena, const char *site, mq_run *run, mq_errors *errors)
{
    if (mq_run_head(run)->tick > LONGEST_RUN) {
        mq_fail(errors, NULL,
                "the replay is too long for a link (the limit is %d characters): send it as a file",
                MQ_MAX_RUN_LINK);
        return NULL;
    }
    const char *link = spell_replay(arena, site, run, &(mq_errors){.arena = arena});
    if (link)
        return link;
    mq_run *shorter = without_later_levels(arena, run);
    link = spell_replay(arena, site, shorter ? shorter : run, errors);
    mq_run_free(shorter);
    return link;
}

const char *mq_link_to_challenge(mq_arena *arena, const char *site, mq_run *run, mq_errors *errors)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    const mq_content *content = &bundle->content;
    const mq_run_label *label = mq_run_label_of(run);
    mq_result result = mq_state_result(bundle->rules, mq_run_state(run), content);
    mq_buffer body = {.arena = arena};
    for (int i = 0; content->custom && i < content->level_count; i++)
        put_level(&body, bundle->texts.items[bundle->texts.count - content->level_count + i]);
    mq_record_put(&body, "game", mq_str_from(bundle->rules->id));
    mq_record_put(&body, "settings", bundle->texts.items[0]);
    mq_record_put(&body, "player", mq_str_from(label->player));
    const uint64_t numbers[] = {(uint64_t)content->version,
                                (uint64_t)content->first_level,
                                mq_bundle_course(bundle, label->seed),
                                label->seed,
                                label->aids,
                                (uint32_t)result.score,
                                (uint32_t)result.rank,
                                (uint32_t)result.tiebreak};
    size_t record = mq_record_begin(&body, "challenge");
    for (int i = 0; i < MQ_COUNT(numbers); i++)
        mq_put_varint(&body, numbers[i]);
    mq_record_end(&body, record);

    size_t without_ghost = body.size;
    const char *link = NULL;
    if (mq_run_head(run)->tick <= LONGEST_RUN) {
        mq_record_put(&body, "ghost", mq_run_encode_history(arena, run));
        link = mq_link_spell(arena, site, mq_buffer_str(&body), MQ_MAX_RUN_LINK, "",
                             &(mq_errors){.arena = arena});
    }
    return link ? link
                : mq_link_spell(arena, site, (mq_str){body.data, without_ghost}, MQ_MAX_LINK,
                                "the course", errors);
}

/* Clean UTF-8, or "" if there is no such record. */
static mq_str take_text(mq_arena *arena, mq_str records, const char *name)
{
    mq_str text = MQ_STR("");
    (void)mq_record_find(records, name, &text);
    return mq_text_decode(arena, text);
}

static int take_int(mq_reader *reader)
{
    return (int)(int32_t)(uint32_t)mq_take_varint(reader);
}

static bool read_challenge(mq_arena *arena, mq_str records, mq_str numbers, mq_opened *opened)
{
    mq_challenge *challenge = MQ_NEW(arena, mq_challenge);
    opened->challenge = challenge;
    challenge->game = take_text(arena, records, "game").data;
    challenge->levels = opened->files;
    mq_str_store(challenge->label.player, sizeof challenge->label.player,
                 take_text(arena, records, "player"));
    (void)mq_record_find(records, "ghost", &challenge->ghost);

    mq_document document = mq_document_parse(arena, take_text(arena, records, "settings"));
    const mq_block *block = mq_document_find(&document, "settings");
    int count = challenge->settings.count = block ? MQ_MIN(block->entries.count, MQ_MAX_ERRORS) : 0;
    challenge->settings.items = MQ_NEW_ARRAY(arena, mq_override, count);
    for (int i = 0; i < count; i++)
        challenge->settings.items[i] =
            (mq_override){.key = mq_str_copy(arena, block->entries.items[i].key),
                          .value = mq_str_copy(arena, block->entries.items[i].value.text),
                          .origin = MQ_LINK_NAME};

    mq_reader reader = {.rest = numbers};
    challenge->rules_version = take_int(&reader);
    challenge->first_level = take_int(&reader);
    challenge->course = mq_take_varint(&reader);
    challenge->label.seed = mq_take_varint(&reader);
    challenge->label.aids = (unsigned)take_int(&reader);
    challenge->result.score = take_int(&reader);
    challenge->result.rank = take_int(&reader);
    challenge->result.tiebreak = take_int(&reader);
    return !reader.failed && challenge->first_level >= 0 && challenge->first_level <= MQ_MAX_LEVELS;
}

static bool read_levels(mq_arena *arena, mq_str records, mq_level_files *levels, mq_errors *errors)
{
    mq_reader reader = {.rest = records};
    for (mq_record record; mq_record_next(&reader, &record);) {
        if (!mq_str_is(record.name, "level"))
            continue;
        if (levels->count == MQ_MAX_LEVELS)
            return mq_fail(errors, MQ_LINK_NAME, "it is over the limit of %d levels in a campaign",
                           MQ_MAX_LEVELS);
        mq_file *level = &levels->items[levels->count++];
        level->name = mq_format(arena, MQ_LINK_NAME " (level %d)", levels->count);
        level->bytes = (mq_str){mq_str_copy(arena, record.body), record.body.size};
    }
    if (levels->count < 2)
        levels->items[0].name = MQ_LINK_NAME;
    return !reader.failed || mq_fail(errors, MQ_LINK_NAME, "it is damaged: a part of it is cut");
}

bool mq_link_read(mq_arena *arena, mq_str text, mq_opened *opened, mq_errors *errors)
{
    *opened = (mq_opened){.files.items = MQ_NEW_ARRAY(arena, mq_file, MQ_MAX_LEVELS),
                          .warnings.arena = arena,
                          .is_link = true};
    opened->files.items[0].bytes = MQ_STR("");
    mq_str records, part;
    if (!mq_link_unspell(arena, text, &records, errors) ||
        !read_levels(arena, records, &opened->files, errors))
        return false;
    if (mq_record_find(records, "replay", &part)) {
        opened->run_kind = MQ_REPLAY;
        opened->files.items[0] = (mq_file){MQ_LINK_NAME, part};
        opened->files.count = 1;
        return mq_run_kind_of(part) == MQ_REPLAY ||
               mq_fail(errors, MQ_LINK_NAME, "it is damaged: what it holds is no replay");
    }
    if (mq_record_find(records, "challenge", &part))
        return read_challenge(arena, records, part, opened) ||
               mq_fail(errors, MQ_LINK_NAME, "it is damaged: its challenge is malformed");
    mq_str title = take_text(arena, records, "title");
    opened->title = title.size ? title.data : NULL;
    return opened->files.count > 0 ||
           mq_fail(errors, MQ_LINK_NAME, "it holds something that only a newer release can open");
}

const mq_bundle *mq_challenge_bundle(mq_arena *arena, const mq_challenge *challenge,
                                     const mq_rules *rules, const mq_files *files,
                                     mq_errors *errors)
{
    if (challenge->rules_version > rules->version) {
        mq_fail(errors, MQ_LINK_NAME,
                "it is from a newer release: its rules are version %d, and this release has %d",
                challenge->rules_version, rules->version);
        return NULL;
    }
    /* Only settings: a link may not change the game's figures. */
    MQ_EACH (const mq_override, setting, challenge->settings) {
        if (!rules->settings || !mq_schema_find_key(rules->settings, setting->key)) {
            mq_fail(errors, MQ_LINK_NAME, "this release has no setting '%.48s'", setting->key);
            return NULL;
        }
    }
    mq_bundle_options options = {.skip_levels =
                                     MQ_MAX(challenge->first_level - rules->first_level, 0),
                                 .custom = challenge->levels.items,
                                 .custom_count = challenge->levels.count,
                                 .overrides = challenge->settings.items,
                                 .override_count = challenge->settings.count};
    return mq_bundle_load(arena, rules, files, options, errors);
}

mq_run *mq_challenge_ghost(const mq_challenge *challenge, const mq_bundle *bundle,
                           mq_errors *errors)
{
    if (!challenge->ghost.size || challenge->rules_version != bundle->content.version)
        return NULL;
    return mq_run_decode_history(bundle, challenge->label,
                                 (mq_file){MQ_LINK_NAME, challenge->ghost}, errors);
}
