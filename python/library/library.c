/* What python/marquee/_library.py calls: a batch together with its content, through plain types.
 * A function that returns a string returns an error's text, or NULL. That, and any bytes that are
 * handed back, last until the next call. */
#include "agents.h"

#include "marquee/base/json.h"
#include "marquee/run/batch.h"
#include "marquee/run/releases.h"
#include "marquee/run/run_file.h"

#include <string.h>

/* Its only caller is Python, so it needs a prototype only for the compiler. */
#define EXPORT(head)                             \
    __attribute__((visibility("default"))) head; \
    head

typedef struct Recipe {
    const char *game;
    const mq_file *files; /* the game's data */
    int file_count;
    const mq_file *custom_level; /* or NULL */
    const int *level;            /* its number, or NULL */
    const mq_override *overrides;
    int override_count;
    mq_batch_options options;
} Recipe;

typedef struct Handle {
    mq_arena arena, answers;
    mq_errors errors;
    const mq_agent *agent;
    const mq_bundle *bundle;
    bool changed_data;
    mq_batch *batch;
} Handle;

static mq_errors *begin_call(Handle *handle)
{
    mq_arena_clear(&handle->answers);
    handle->errors = (mq_errors){.arena = &handle->answers};
    return &handle->errors;
}

static const char *complaint(Handle *handle)
{
    return handle->errors.total ? mq_errors_text(&handle->answers, &handle->errors) : NULL;
}

static bool read_file(void *self, mq_arena *arena, const char *name, mq_file *file,
                      mq_errors *errors)
{
    (void)errors;
    const Recipe *recipe = self;
    for (const mq_file *each = recipe->files; each < recipe->files + recipe->file_count; each++) {
        if (strcmp(each->name, name) == 0) {
            *file = (mq_file){mq_str_copy(arena, mq_str_from(name)),
                              {mq_str_copy(arena, each->bytes), each->bytes.size}};
            return true;
        }
    }
    return false;
}

static bool load_bundle(Handle *handle, Recipe *recipe, mq_errors *errors)
{
    const mq_rules *rules = handle->agent->rules;
    mq_files files = {.self = recipe, .read = read_file};
    mq_bundle_options options = {.custom = recipe->custom_level,
                                 .custom_count = recipe->custom_level != NULL,
                                 .overrides = recipe->overrides,
                                 .override_count = recipe->override_count};
    if (recipe->level) {
        const char *campaign = mq_campaign_chosen(rules, options.overrides, options.override_count);
        int last = rules->first_level - 1 +
                   mq_campaign_count_levels(&handle->answers, rules, campaign, &files);
        if (*recipe->level < rules->first_level || *recipe->level > last)
            return mq_fail(errors, NULL, "%s has no level %d; its levels are %d to %d", rules->id,
                           *recipe->level, rules->first_level, last);
        options.skip_levels = *recipe->level - rules->first_level;
    }
    handle->bundle = mq_bundle_load(&handle->arena, rules, &files, options, errors);
    handle->changed_data = handle->bundle && options.override_count &&
                           !mq_bundle_is_released(handle->bundle, &files, &handle->answers);
    return handle->bundle != NULL;
}

EXPORT(Handle *marquee_new(void))
{
    mq_arena arena = {0};
    Handle *handle = MQ_NEW(&arena, Handle);
    handle->arena = arena;
    return handle;
}

EXPORT(void marquee_free(Handle *handle))
{
    mq_batch_free(handle->batch);
    mq_arena_free(&handle->answers);
    mq_arena_free(&handle->arena);
}

/* The recipe must outlast the handle. */
EXPORT(const char *marquee_open(Handle *handle, Recipe *recipe))
{
    mq_errors *errors = begin_call(handle);
    for (const mq_agent *const *agent = mq_listed_agents; *agent; agent++)
        if (strcmp((*agent)->rules->id, recipe->game) == 0)
            handle->agent = *agent;
    if (!handle->agent)
        mq_fail(errors, NULL, "there is no game '%s'", recipe->game);
    else if (load_bundle(handle, recipe, errors))
        handle->batch = mq_batch_new(handle->agent, handle->bundle, recipe->options, errors);
    return complaint(handle);
}

/* The observation's parts and the action's choices, as JSON. */
EXPORT(const char *marquee_describe(Handle *handle, mq_str *text))
{
    mq_buffer out = {.arena = begin_call(handle)->arena};
    mq_json json = {.out = &out};
    mq_json_begin_object(&json, NULL);
    mq_json_begin_array(&json, "parts");
    for (const mq_sight_part *part = handle->agent->parts; part->name; part++) {
        mq_json_begin_object(&json, NULL);
        mq_json_text(&json, "name", part->name);
        mq_json_text(&json, "columns", part->columns);
        mq_json_int(&json, "rows", part->rows);
        mq_json_end_object(&json);
    }
    mq_json_end_array(&json);
    mq_json_begin_object(&json, "choices");
    for (int i = 0; i < mq_batch_action_size(handle->batch); i++)
        mq_json_int(&json, handle->agent->choices[i].name, handle->agent->choices[i].count);
    mq_json_end_object(&json);
    mq_json_end_object(&json);
    *text = mq_buffer_str(&out);
    return NULL;
}

EXPORT(const char *marquee_seed(Handle *handle, int game, uint64_t seed))
{
    mq_batch_seed(handle->batch, game, seed);
    return NULL;
}

EXPORT(const char *marquee_reset(Handle *handle, const bool *chosen, const mq_batch_out *out))
{
    mq_batch_reset(handle->batch, chosen, out);
    return NULL;
}

EXPORT(const char *marquee_step(Handle *handle, const int64_t *actions, const mq_batch_out *out))
{
    mq_batch_step(handle->batch, actions, out, begin_call(handle));
    return complaint(handle);
}

EXPORT(const char *marquee_observe(Handle *handle, const mq_batch_out *out))
{
    mq_batch_observe(handle->batch, out);
    return NULL;
}

EXPORT(const char *marquee_ask_bot(Handle *handle, int64_t *actions))
{
    mq_batch_ask_bot(handle->batch, actions);
    return NULL;
}

EXPORT(const char *marquee_render(Handle *handle, int game, void *pixels, int width, int height))
{
    mq_sketch sketch = {.pixels = pixels, .width = width, .height = height, .keeps_shape = true};
    handle->agent->sketch(mq_batch_state(handle->batch, game), &handle->bundle->content, &sketch);
    return NULL;
}

EXPORT(const char *marquee_save(Handle *handle, int game, mq_str *saved))
{
    *saved = mq_batch_save(handle->batch, game, begin_call(handle)->arena);
    return NULL;
}

EXPORT(const char *marquee_restore(Handle *handle, int game, const mq_str *saved))
{
    mq_batch_restore(handle->batch, game, *saved, begin_call(handle));
    return complaint(handle);
}

EXPORT(const char *marquee_replay(Handle *handle, int game, mq_str *file))
{
    mq_run *run = mq_batch_run(handle->batch, game, begin_call(handle));
    if (run) {
        mq_run_label_of(run)->aids |= handle->changed_data ? MQ_AID_CHANGED_DATA : 0;
        *file = mq_run_encode(&handle->answers, run, MQ_REPLAY, NULL);
    }
    mq_run_free(run);
    return complaint(handle);
}
