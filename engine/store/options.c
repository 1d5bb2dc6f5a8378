#include "options.h"

#include "marquee/base/names.h"

#include <string.h>

enum { MAX_CHOICES = 4096 };

#define PERCENT(member, low, usual) \
    MQ_KEY_INT(Options, preferences.member), .min = (low), .max = 100, .fallback = (usual)

/* The preferences, which are whole numbers and switches, come before the first text. */
static const mq_key option_keys[] = {
    {"master_volume", PERCENT(master, 0, "80")},
    {"music_volume", PERCENT(music, 0, "70")},
    {"effects_volume", PERCENT(effects, 0, "100")},
    {"game_speed", PERCENT(speed, 50, "100")},
    {"fullscreen", MQ_KEY_BOOL(Options, preferences.fullscreen), .fallback = "no"},
    {"vsync", MQ_KEY_BOOL(Options, preferences.vsync), .fallback = "yes"},
    {"reduced_motion", MQ_KEY_BOOL(Options, preferences.reduced_motion), .fallback = "no"},
    {"vibration", MQ_KEY_BOOL(Options, preferences.vibration), .fallback = "yes"},
    {"motion_chosen", MQ_KEY_BOOL(Options, preferences.motion_chosen), .fallback = "no"},
    {"text_size", MQ_KEY_INT(Options, preferences.text_percent), .min = 100, .max = 150,
     .fallback = "100"},
    {"quiet_background", MQ_KEY_BOOL(Options, preferences.quiet), .fallback = "no"},
    {"left_handed", MQ_KEY_BOOL(Options, preferences.left_handed), .fallback = "no"},
    {"toggle_holds", MQ_KEY_BOOL(Options, preferences.toggles), .fallback = "no"},
    {"profile", MQ_KEY_TEXT(Options, profile), .optional = true},
    {"site", MQ_KEY_TEXT(Options, site), .optional = true},
    {"server", MQ_KEY_TEXT(Options, server), .optional = true},
    {0},
};

static const mq_key choice_keys[] = {
    {"game", MQ_KEY_TEXT(Choice, game)},
    {"key", MQ_KEY_TEXT(Choice, key)},
    {"value", MQ_KEY_TEXT(Choice, value), .optional = true},
    {0},
};

static const mq_section sections[] = {
    {"file", mq_ledger_keys},
    {"options", option_keys},
    {"binding", choice_keys, MQ_REPEATS(Options, bindings, MAX_CHOICES)},
    {"setting", choice_keys, MQ_REPEATS(Options, settings, MAX_CHOICES)},
    {0},
};

static const mq_schema schema = {sections, sizeof(Options)};

Options *mq_store_options(Store *store)
{
    return mq_ledger_read(store, &store->options, &schema, "options.pinfo");
}

void mq_store_set_preferences(Store *store, Preferences before, Preferences after)
{
    bool locked = false;
    for (const mq_key *key = option_keys; key->type != MQ_TYPE_TEXT; key++) {
        size_t at = key->offset - offsetof(Options, preferences);
        size_t size = key->type == MQ_TYPE_BOOL ? sizeof(bool) : sizeof(int);
        if (memcmp((const char *)&before + at, (const char *)&after + at, size) == 0)
            continue;
        if (!locked) {
            mq_store_lock(store);
            mq_store_options(store);
        }
        locked = true;
        memcpy((char *)store->options.data + key->offset, (const char *)&after + at, size);
    }
    if (locked) {
        mq_ledger_write(store, &store->options);
        mq_store_unlock(store);
    }
}

void mq_store_set_server(Store *store, const char *address)
{
    mq_store_lock(store);
    Options *options = mq_store_options(store);
    options->server = mq_ledger_text(&store->options, address);
    mq_ledger_write(store, &store->options);
    mq_store_unlock(store);
}

static Choice *find_choice(Choices choices, const char *game, const char *key)
{
    MQ_EACH (Choice, choice, choices)
        if (strcmp(choice->game, game) == 0 && strcmp(choice->key, key) == 0)
            return choice;
    return NULL;
}

static void set_choice(Ledger *ledger, Choices *choices, Choice wanted)
{
    Choice *choice = find_choice(*choices, wanted.game, wanted.key);
    if (!choice)
        choice = LEDGER_ADD(ledger, *choices);
    *choice = (Choice){mq_ledger_text(ledger, wanted.game), mq_ledger_text(ledger, wanted.key),
                       mq_ledger_text(ledger, wanted.value)};
}

/* A value that this release does not know stays in the file, and the default is used. */
static bool is_valid_setting(Store *store, const mq_rules *rules, const Choice *choice)
{
    const mq_key *key = mq_schema_find_key(rules->settings, choice->key);
    if (key->choices)
        return mq_names_find(key->choices, mq_str_from(choice->value)) >= 0;
    mq_override override = {choice->key, choice->value, "options"};
    return mq_pinfo_load(store->scratch, (mq_file){"settings", MQ_STR("")}, rules->settings,
                         (mq_load_options){.overrides = &override, .override_count = 1},
                         &(mq_errors){.arena = store->scratch}) != NULL;
}

const char *mq_store_setting(Store *store, const mq_rules *rules, const char *key)
{
    const mq_key *setting = rules->settings ? mq_schema_find_key(rules->settings, key) : NULL;
    if (!setting)
        return NULL;
    const Options *options = store->options.data;
    const Choice *choice = find_choice(options->settings, rules->id, setting->name);
    if (!choice || !is_valid_setting(store, rules, choice))
        return setting->fallback;
    return mq_str_copy(store->scratch, mq_str_from(choice->value));
}

void mq_store_set_setting(Store *store, const mq_rules *rules, const char *key, const char *value)
{
    const char *now = mq_store_setting(store, rules, key);
    if (!now || strcmp(now, value) == 0)
        return;
    mq_store_lock(store);
    set_choice(&store->options, &mq_store_options(store)->settings,
               (Choice){rules->id, mq_schema_find_key(rules->settings, key)->name, value});
    mq_ledger_write(store, &store->options);
    mq_store_unlock(store);
}

const char *mq_store_binding(Store *store, const char *game, const char *control)
{
    const Choice *choice = find_choice(mq_store_options(store)->bindings, game, control);
    return choice ? choice->value : NULL;
}

void mq_store_set_binding(Store *store, const char *game, const char *control, const char *sources)
{
    mq_store_lock(store);
    set_choice(&store->options, &mq_store_options(store)->bindings,
               (Choice){game, control, sources});
    mq_ledger_write(store, &store->options);
    mq_store_unlock(store);
}

static bool add_missing(Ledger *ledger, Choices *choices, Choices others)
{
    int before = choices->count;
    MQ_EACH (const Choice, choice, others)
        if (choices->count < MAX_CHOICES && !find_choice(*choices, choice->game, choice->key))
            set_choice(ledger, choices, *choice);
    return choices->count > before;
}

void mq_store_merge_options(Store *store, const Options *other)
{
    mq_store_lock(store);
    Options *options = mq_store_options(store);
    bool rebound = add_missing(&store->options, &options->bindings, other->bindings);
    if (add_missing(&store->options, &options->settings, other->settings) || rebound)
        mq_ledger_write(store, &store->options);
    mq_store_unlock(store);
}
