#include "marquee/run/bundle.h"

#include "marquee/base/hash.h"
#include "marquee/base/names.h"

#include <string.h>

enum { SETTINGS_TEXT, FIGURES_TEXT, FIRST_CATALOGUE_TEXT };

static const mq_key no_keys[] = {{0}};
static const mq_section no_settings_sections[] = {{"settings", no_keys}, {0}};
static const mq_schema no_settings = {no_settings_sections, 1};

static const mq_schema *settings_schema(const mq_rules *rules)
{
    return rules->settings ? rules->settings : &no_settings;
}

static bool has_catalogue(const mq_bundle *bundle, int index)
{
    const mq_catalogue *catalogue = &bundle->rules->catalogues[index];
    return catalogue->file && catalogue->since <= bundle->content.version;
}

static int first_level_text(const mq_bundle *bundle)
{
    int index = FIRST_CATALOGUE_TEXT;
    for (int i = 0; i < MQ_MAX_CATALOGUES; i++)
        index += has_catalogue(bundle, i);
    return index;
}

const char *mq_bundle_text_name(const mq_bundle *bundle, int index)
{
    if (index < FIRST_CATALOGUE_TEXT)
        return index == SETTINGS_TEXT ? "settings" : "rules.pinfo";
    for (int i = 0, text = FIRST_CATALOGUE_TEXT; i < MQ_MAX_CATALOGUES; i++)
        if (has_catalogue(bundle, i) && text++ == index)
            return bundle->rules->catalogues[i].file;
    return "level";
}

const char *mq_bundle_campaign(const mq_bundle *bundle)
{
    const mq_rules *rules = bundle->rules;
    const char *name = rules->campaign ? rules->campaign(bundle->content.settings) : NULL;
    return name ? name : "";
}

/* The file that one of a bundle's texts comes from. */
static const char *source_of(mq_arena *arena, const mq_bundle *bundle, const char *campaign,
                             int index)
{
    const mq_rules *rules = bundle->rules;
    int level = index - first_level_text(bundle);
    if (level >= 0)
        return mq_campaign_level_file(arena, rules, campaign, bundle->content.first_level + level);
    return mq_format(arena, "%s/%s", rules->id, mq_bundle_text_name(bundle, index));
}

static bool is_setting(const mq_rules *rules, const mq_override *override)
{
    return mq_schema_find_key(settings_schema(rules), override->key) != NULL;
}

static void add_key_names(mq_buffer *names, const mq_schema *schema)
{
    for (const mq_section *section = schema->sections; section->name; section++)
        for (const mq_key *key = section->keys; !section->item_size && key->name; key++)
            mq_buffer_add(names, (mq_str){(const char *)&key->name, sizeof key->name});
}

bool mq_check_override(const mq_rules *rules, const mq_override *override, mq_errors *errors)
{
    if (is_setting(rules, override) || mq_schema_find_key(rules->figures, override->key))
        return true;
    mq_buffer names = {.arena = errors->arena};
    add_key_names(&names, settings_schema(rules));
    add_key_names(&names, rules->figures);
    *(const char **)mq_buffer_extend(&names, sizeof(char *)) = NULL;
    return mq_fail(errors, override->origin, "%s",
                   mq_names_complaint(errors->arena, "setting or figure",
                                      mq_str_from(override->key), (const void *)names.data));
}

/* Binds a bundle's files in order, each seeing those before it. */
typedef struct Binder {
    mq_arena *arena;
    mq_bundle *bundle;
    mq_bundle_options options;
    mq_errors *errors;
} Binder;

static const void *bind_next(const Binder *binder, mq_file file, const mq_schema *schema)
{
    mq_bundle *bundle = binder->bundle;
    int index = bundle->texts.count++;
    mq_override *overrides =
        MQ_NEW_ARRAY(binder->arena, mq_override, binder->options.override_count);
    int count = 0;
    for (int i = 0; i < binder->options.override_count && index <= FIGURES_TEXT; i++) {
        mq_override override = binder->options.overrides[i];
        if (is_setting(bundle->rules, &override) == (index == SETTINGS_TEXT))
            overrides[count++] = override;
    }
    mq_load_options options = {.vocabularies = &bundle->content.vocabularies,
                               .context = &bundle->content,
                               .overrides = overrides,
                               .override_count = count,
                               .resolved = &bundle->texts.items[index],
                               .warnings = binder->options.warnings,
                               .version = MQ_MAX(bundle->content.version, 1)};
    return mq_pinfo_load(binder->arena, file, schema, options, binder->errors);
}

static void add_vocabulary(mq_content *content, const char *name, const char *const *words)
{
    mq_vocabularies *all = &content->vocabularies;
    all->items[all->count++] = (mq_vocabulary){name, words, mq_names_count(words)};
}

static const void *bind_level(const Binder *binder, mq_file file)
{
    const mq_rules *rules = binder->bundle->rules;
    mq_place place = {file.name};
    const char *game = mq_pinfo_peek_at(binder->arena, file, "level", "game", &place);
    if (game && !mq_name_equal(mq_str_from(game), mq_str_from(rules->id))) {
        mq_fail_at(binder->errors, place, "this level is for the game '%.48s', not '%s'", game,
                   rules->id);
        return NULL;
    }
    return bind_next(binder, file, rules->level);
}

/* `shape` gives the rules, the levels' numbers and the version; `files` are in the texts' order. */
static const mq_bundle *bind_all(Binder binder, const mq_bundle *shape, const mq_file *files)
{
    const mq_rules *rules = shape->rules;
    int level_count = shape->content.level_count;
    const void **levels = MQ_NEW_ARRAY(binder.arena, const void *, level_count);
    mq_bundle *bundle = binder.bundle = MQ_NEW(binder.arena, mq_bundle);
    bundle->rules = rules;
    bundle->texts.items = MQ_NEW_ARRAY(binder.arena, mq_str, first_level_text(shape) + level_count);
    bundle->content = (mq_content){.levels = levels,
                                   .first_level = shape->content.first_level,
                                   .level_count = level_count,
                                   .custom = shape->content.custom,
                                   .version = shape->content.version};
    mq_content *content = &bundle->content;
    if (binder.options.textures)
        add_vocabulary(content, "texture", binder.options.textures);

    content->settings = bind_next(&binder, *files++, settings_schema(rules));
    if (!content->settings || !(content->figures = bind_next(&binder, *files++, rules->figures)))
        return NULL;
    for (int i = 0; i < MQ_MAX_CATALOGUES && rules->catalogues[i].file; i++) {
        const mq_schema *schema = rules->catalogues[i].schema;
        content->catalogues[i] = has_catalogue(bundle, i)
                                     ? bind_next(&binder, *files++, schema)
                                     : mq_arena_alloc(binder.arena, schema->size);
        if (!content->catalogues[i])
            return NULL;
    }
    bool whole = true;
    for (int i = 0; i < level_count; i++)
        whole = (levels[i] = bind_level(&binder, *files++)) && whole;
    return whole ? bundle : NULL;
}

static bool read_needed(mq_arena *arena, const mq_files *files, const char *name, mq_file *file,
                        mq_errors *errors)
{
    int before = errors->total;
    return files->read(files->self, arena, name, file, errors) ||
           (errors->total == before && mq_fail(errors, name, "the file is missing"));
}

/* True if the files bind once one override of a figure is taken away, or all of them for -1. */
static bool binds_without(Binder binder, const mq_bundle *shape, const mq_file *files, int dropped)
{
    mq_arena arena = {0};
    mq_bundle_options options = binder.options;
    mq_override *kept = MQ_NEW_ARRAY(&arena, mq_override, options.override_count);
    binder = (Binder){&arena,
                      NULL,
                      {.overrides = kept, .textures = options.textures},
                      &(mq_errors){.arena = &arena}};
    for (int i = 0; i < options.override_count; i++)
        if (is_setting(shape->rules, &options.overrides[i]) || (dropped >= 0 && i != dropped))
            kept[binder.options.override_count++] = options.overrides[i];
    bool binds =
        binder.options.override_count < options.override_count && bind_all(binder, shape, files);
    mq_arena_free(&arena);
    return binds;
}

/* A schema's check reports a clash at one of the values in it, which may be a file's. If the files
 * are sound by themselves, the errors from `first` on are moved to the override that broke them. */
static void blame_overrides(Binder binder, const mq_bundle *shape, const mq_file *files, int first)
{
    if (!binds_without(binder, shape, files, -1))
        return;
    const char *culprit = NULL;
    for (int i = 0; i < binder.options.override_count; i++) {
        if (is_setting(shape->rules, &binder.options.overrides[i]))
            continue;
        culprit = binder.options.overrides[i].origin;
        if (binds_without(binder, shape, files, i))
            break;
    }
    for (int i = first; i < binder.errors->count; i++) {
        mq_error *error = &binder.errors->items[i];
        if (!error->place.line)
            continue;
        if (strcmp(error->place.file, files[FIGURES_TEXT].name) != 0)
            error->message = mq_format(binder.errors->arena, "%s (%s, line %d)", error->message,
                                       error->place.file, error->place.line);
        error->place = (mq_place){.file = mq_str_copy(binder.errors->arena, mq_str_from(culprit))};
    }
}

const mq_bundle *mq_bundle_load(mq_arena *arena, const mq_rules *rules, const mq_files *files,
                                mq_bundle_options options, mq_errors *errors)
{
    bool whole = true;
    for (int i = 0; i < options.override_count; i++)
        whole = mq_check_override(rules, &options.overrides[i], errors) && whole;

    bool custom = options.custom_count > 0;
    const char *campaign = mq_campaign_chosen(rules, options.overrides, options.override_count);
    int skipped = custom ? 0 : options.skip_levels;
    int level_count =
        custom ? options.custom_count : mq_campaign_count_levels(arena, rules, campaign, files);
    if (level_count > MQ_MAX_LEVELS) {
        mq_fail(errors,
                custom ? options.custom[MQ_MAX_LEVELS].name
                       : mq_campaign_level_file(arena, rules, campaign,
                                                rules->first_level + MQ_MAX_LEVELS),
                "this level is over the limit of %d levels in a campaign", MQ_MAX_LEVELS);
        return NULL;
    }
    mq_bundle shape = {rules,
                       {.first_level = rules->first_level + skipped,
                        .level_count = MQ_MAX(level_count - skipped, 1),
                        .custom = custom,
                        .version = rules->version}};

    int first_level = first_level_text(&shape), count = first_level + shape.content.level_count;
    mq_file *all = MQ_NEW_ARRAY(arena, mq_file, count);
    all[SETTINGS_TEXT] = (mq_file){"settings", MQ_STR("")};
    for (int i = FIGURES_TEXT; i < count; i++) {
        if (custom && i >= first_level)
            all[i] = options.custom[i - first_level];
        else if (!read_needed(arena, files, source_of(arena, &shape, campaign, i), &all[i], errors))
            whole = false;
    }
    if (!whole)
        return NULL;
    Binder binder = {arena, NULL, options, errors};
    int errors_before = errors->count;
    const mq_bundle *bundle = bind_all(binder, &shape, all);
    if (!bundle)
        blame_overrides(binder, &shape, all, errors_before);
    return bundle;
}

const mq_bundle *mq_bundle_thaw(mq_arena *arena, const mq_bundle *frozen, const char *file,
                                mq_errors *errors)
{
    mq_bundle shape = *frozen;
    shape.content.level_count = frozen->texts.count - first_level_text(frozen);
    if (shape.content.level_count < 1 || shape.content.level_count > MQ_MAX_LEVELS) {
        mq_fail(errors, file, "it must carry from 1 to %d levels", MQ_MAX_LEVELS);
        return NULL;
    }
    mq_file *files = MQ_NEW_ARRAY(arena, mq_file, frozen->texts.count);
    for (int i = 0; i < frozen->texts.count; i++) {
        mq_str text = frozen->texts.items[i];
        files[i].name = mq_format(arena, "%s (its data file %d)", file, i + 1);
        files[i].bytes = (mq_str){mq_str_copy(arena, text), text.size};
    }
    return bind_all((Binder){.arena = arena, .errors = errors}, &shape, files);
}

/* A level that the rules made up counts as the last that has a file. */
static int level_index(const mq_bundle *bundle, int number)
{
    return MQ_CLAMP(number - bundle->content.first_level, 0, bundle->content.level_count - 1);
}

const mq_bundle *mq_bundle_from_level(mq_arena *arena, const mq_bundle *bundle, int number)
{
    int skipped = level_index(bundle, number);
    mq_bundle *later = mq_arena_copy(arena, bundle, sizeof *bundle);
    later->content.first_level += skipped;
    later->content.levels += skipped;
    later->content.level_count -= skipped;
    later->texts.count -= skipped;
    later->texts.items = MQ_NEW_ARRAY(arena, mq_str, later->texts.count);
    for (int i = 0; i < later->texts.count; i++)
        later->texts.items[i] = bundle->texts.items[i < first_level_text(bundle) ? i : i + skipped];
    return later;
}

bool mq_bundle_file(const mq_bundle *bundle, mq_arena *arena, const char *name, mq_file *file)
{
    for (int i = FIGURES_TEXT; i < bundle->texts.count; i++) {
        *file = (mq_file){source_of(arena, bundle, mq_bundle_campaign(bundle), i),
                          bundle->texts.items[i]};
        if (strcmp(file->name, name) == 0)
            return true;
    }
    return false;
}

const char *mq_bundle_level_name(const mq_bundle *bundle, int number)
{
    const char *level = bundle->content.levels[level_index(bundle, number)];
    const char *name = NULL;
    memcpy(&name, level + mq_schema_find_key(bundle->rules->level, "name")->offset, sizeof name);
    return name;
}

const char *mq_bundle_setting(mq_arena *arena, const mq_bundle *bundle, const char *key)
{
    const mq_key *setting = mq_schema_find_key(settings_schema(bundle->rules), key);
    if (setting && setting->type == MQ_TYPE_CHOICE) {
        int choice = 0;
        memcpy(&choice, (const char *)bundle->content.settings + setting->offset, sizeof choice);
        return setting->choices[choice];
    }
    mq_file settings = {"settings", bundle->texts.items[SETTINGS_TEXT]};
    return setting ? mq_pinfo_peek(arena, settings, "settings", key) : NULL;
}

uint64_t mq_bundle_data_hash(const mq_bundle *bundle)
{
    uint64_t hash = 0;
    for (int i = FIGURES_TEXT; i < bundle->texts.count; i++)
        hash = mq_hash(bundle->texts.items[i], hash);
    return hash;
}

/* Leaves out the two lines after [level], which are those of MQ_LEVEL_KEYS. */
static uint64_t hash_level(mq_str text, uint64_t hash)
{
    while (text.size) {
        mq_str line = mq_str_cut(&text, '\n');
        hash = mq_hash(line, hash);
        if (mq_str_is(line, "[level]")) {
            (void)mq_str_cut(&text, '\n');
            (void)mq_str_cut(&text, '\n');
            break;
        }
    }
    return mq_hash(text, hash);
}

uint64_t mq_bundle_course(const mq_bundle *bundle, uint64_t seed)
{
    const mq_content *content = &bundle->content;
    const int numbers[] = {content->version, content->first_level, content->custom};
    uint64_t hash = mq_hash(mq_str_from(bundle->rules->id), seed);
    for (int i = 0; i < MQ_COUNT(numbers); i++)
        hash = mq_hash(MQ_STR("#"), hash + (uint64_t)numbers[i]);
    for (int i = 0; i < bundle->texts.count; i++)
        hash = (i < first_level_text(bundle) ? mq_hash : hash_level)(bundle->texts.items[i], hash);
    return hash ? hash : 1;
}

bool mq_invents_levels(const mq_bundle *bundle)
{
    return bundle->rules->invents_levels && bundle->rules->invents_levels(&bundle->content);
}
