/* Reading achievements.pinfo. */
#include "marquee/run/achievements.h"

#include "marquee/base/names.h"

#include <string.h>

#define KEY(type, member) MQ_KEY_##type(mq_achievement, member)
#define LIST(member, type) MQ_KEY_LIST(mq_achievement, member, MQ_TYPE_##type), .optional = true
#define EVENTS(member) LIST(member, REF), .vocabulary = "event"
#define BUTTONS(member) LIST(member, REF), .vocabulary = "button"

static const char *const measures[] = {"count", "sum", "best", "kinds", "score", "seconds", NULL};

static const mq_key keys[] = {
    {"id", KEY(ID, id), .help = "What a profile remembers it by, so it never changes"},
    {"name", KEY(TEXT, name), .help = "Its title"},
    {"text", KEY(TEXT, text), .help = "How to earn it, in a sentence"},
    {"icon", KEY(TEXT, icon), .optional = true, .help = "One of the game's sprites"},
    {"measure", MQ_KEY_CHOICE(mq_achievement, measure, measures), .fallback = "count",
     .help = "The events' number, the sum or the best of their values, or how many kinds they had; "
             "or, with no event, the score or the seconds of play"},
    {"goal", KEY(REAL, goal), .min = 0.001, .max = 1e9, .fallback = "1",
     .help = "What the measure must reach"},
    {"event", EVENTS(events), .help = "The events that are measured"},
    {"kind", LIST(kinds, INT), .help = "Only those of these kinds"},
    {"at_least", KEY(REAL, at_least), .fallback = "-1000000000",
     .help = "Only those with this value or more"},
    {"at_most", KEY(REAL, at_most), .fallback = "1000000000",
     .help = "Only those with this value or less"},
    {"per_level", KEY(BOOL, per_level), .fallback = "no",
     .help = "Each level is a fresh attempt; otherwise the whole run is one"},
    {"within", KEY(REAL, within), .max = 3600, .fallback = "0",
     .help = "Only the events of the last so many seconds of play count; with `after`, only those "
             "so soon after it. 0 is no limit"},
    {"by", KEY(REAL, by), .max = 86400, .fallback = "0",
     .help = "The seconds of play after which the attempt has failed. 0 is no limit"},
    {"after", EVENTS(after), .help = "Nothing counts before one of these, and each starts afresh"},
    {"finish", EVENTS(finish),
     .help = "It is earned only at one of these, if the goal is met then"},
    {"reset_by", EVENTS(reset_by), .help = "These put the measure back to nothing"},
    {"reset_by_buttons", BUTTONS(reset_by_buttons), .help = "As does holding these in play"},
    {"spoiled_by", EVENTS(spoiled_by), .help = "These fail the attempt"},
    {"spoiled_by_buttons", BUTTONS(spoiled_by_buttons), .help = "As does holding these in play"},
    {"mode", LIST(modes, NAME), .vocabulary = "mode", .help = "Only in these modes"},
    {"difficulty", LIST(difficulties, NAME), .vocabulary = "difficulty",
     .help = "Only at these difficulties"},
    {"first_level", KEY(INT, first_level), .max = 1e9, .fallback = "0",
     .help = "Nothing counts before this level"},
    {"last_level", KEY(INT, last_level), .max = 1e9, .fallback = "1000000000",
     .help = "Or after this one"},
    {"from_start", KEY(BOOL, from_start), .fallback = "no",
     .help = "Only in a run that began at the first level"},
    {0},
};

typedef struct File {
    mq_achievements list;
} File;

static const mq_section sections[] = {
    {"achievement", keys, MQ_REPEATS(File, list, MQ_MAX_ACHIEVEMENTS),
     .help = "Something to aim for, told from the game's events"},
    {0},
};

static void check_one(const mq_achievement *one, mq_checker *checker)
{
    bool of_events = one->measure < MQ_MEASURE_SCORE;
    bool slides = one->within > 0 && !one->after.count;
    if (of_events && !one->events.count)
        mq_reject(checker, &one->events, "the measure '%s' needs an 'event'",
                  measures[one->measure]);
    if (!of_events && one->events.count)
        mq_reject(checker, &one->events, "the measure '%s' takes no 'event'",
                  measures[one->measure]);
    if (!of_events && slides)
        mq_reject(checker, &one->within, "'within' needs an 'event' or an 'after'");
    if (slides && one->measure == MQ_MEASURE_COUNT && one->goal > MQ_MAX_TIMED_EVENTS)
        mq_reject(checker, &one->goal, "'within' can count at most %d events", MQ_MAX_TIMED_EVENTS);
    if (one->at_least > one->at_most)
        mq_reject(checker, &one->at_most, "'at_most' is less than 'at_least'");
    if (one->first_level > one->last_level)
        mq_reject(checker, &one->last_level, "'last_level' is before 'first_level'");
}

static void check(void *bound, const void *context, mq_checker *checker)
{
    (void)context;
    MQ_EACH (const mq_achievement, one, ((const File *)bound)->list)
        check_one(one, checker);
}

const mq_schema mq_achievements_schema = {
    .sections = sections, .size = sizeof(File), .check = check};

static mq_vocabulary vocabulary_of(const char *name, const char *const *words)
{
    return (mq_vocabulary){.name = name, .words = words, .count = mq_names_count(words)};
}

static mq_vocabulary choices_of_setting(const mq_rules *rules, const char *name)
{
    static const char *const none[] = {NULL};
    const mq_key *key = rules->settings ? mq_schema_find_key(rules->settings, name) : NULL;
    return vocabulary_of(name, key && key->choices ? key->choices : none);
}

const mq_achievements *mq_achievements_read(mq_arena *arena, const mq_rules *rules, mq_file file,
                                            mq_errors *errors)
{
    mq_vocabularies vocabularies = {
        .items = {vocabulary_of("event", rules->events), vocabulary_of("button", rules->buttons),
                  choices_of_setting(rules, "mode"), choices_of_setting(rules, "difficulty")},
        .count = 4};
    const File *bound = mq_pinfo_load(arena, file, &mq_achievements_schema,
                                      (mq_load_options){.vocabularies = &vocabularies}, errors);
    return bound ? &bound->list : NULL;
}

const mq_achievements *mq_achievements_load(mq_arena *arena, const mq_rules *rules,
                                            const mq_files *files, mq_errors *errors)
{
    static const mq_achievements none = {0};
    int before = errors->total;
    mq_file file;
    if (files->read(files->self, arena, mq_format(arena, "%s/" MQ_ACHIEVEMENTS_FILE, rules->id),
                    &file, errors))
        return mq_achievements_read(arena, rules, file, errors);
    return errors->total == before ? &none : NULL;
}

int mq_achievement_find(const mq_achievements *list, const char *id)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i].id, id) == 0)
            return i;
    return -1;
}
