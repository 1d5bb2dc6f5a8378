#include "sample.h"

static const char *const themes[] = {"dusk", "night_sky", NULL};

static const mq_key share_parts[] = {
    {"size", MQ_KEY_REAL(Share, size), .max = 100},
    {"percent", MQ_KEY_INT(Share, percent), .max = 100, .role = MQ_ROLE_PERCENT},
    {0}};

static const mq_key stop_parts[] = {{"x", MQ_KEY_REAL(Stop, x)},
                                    {"y", MQ_KEY_REAL(Stop, y)},
                                    {"speed", MQ_KEY_REAL(Stop, speed), .fallback = "80"},
                                    {0}};

static const mq_key level_keys[] = {
    {"name", MQ_KEY_TEXT(Sample, name), .fallback = "Untitled"},
    {"lives", MQ_KEY_INT(Sample, lives), .min = 1, .max = 99},
    {"gravity", MQ_KEY_REAL(Sample, gravity), .fallback = "1"},
    {"wraps", MQ_KEY_BOOL(Sample, wraps), .fallback = "no"},
    {"theme", MQ_KEY_CHOICE(Sample, theme, themes), .fallback = "dusk"},
    {"texture", MQ_KEY_NAME(Sample, texture, "texture"), .optional = true},
    {"color", MQ_KEY_COLOR(Sample, color), .fallback = "#FFFFFF"},
    {"palette", MQ_KEY_LIST(Sample, palette, MQ_TYPE_COLOR), .optional = true},
    {"gaps", MQ_KEY_LIST(Sample, gaps, MQ_TYPE_REAL), .optional = true, .max_count = 8},
    {"files", MQ_KEY_LIST(Sample, files, MQ_TYPE_TUPLE), .parts = share_parts,
     .fallback = "(1, 100)"},
    {"facts", MQ_KEY_LIST(Sample, facts, MQ_TYPE_TEXT), .optional = true},
    {0}};

static const mq_key thing_keys[] = {
    {"id", MQ_KEY_ID(Thing, id)},
    {"at", MQ_KEY_POINT(Thing, at), .min = -100, .max = 1024, .fallback = "(0, 0)"},
    {"heading", MQ_KEY_REAL(Thing, heading), MQ_GIVEN(Thing, has_heading)},
    {"follows", MQ_KEY_REF(Thing, follows, "thing"), .optional = true},
    {"moving_action", MQ_KEY_LIST(Thing, path, MQ_TYPE_TUPLE), .parts = stop_parts,
     .optional = true},
    {0}};

static const mq_section sections[] = {
    {"level", level_keys}, {"thing", thing_keys, MQ_REPEATS(Sample, things, MOST_THINGS)}, {0}};

static void check_sample(void *bound, const void *context, mq_checker *checker)
{
    (void)context;
    const Sample *sample = bound;
    if (sample->lives == UNLUCKY)
        mq_reject(checker, &sample->lives, "unlucky lives");
    MQ_EACH (const double, gap, sample->gaps)
        if (*gap == UNLUCKY)
            mq_reject(checker, gap, "unlucky gap");
    MQ_EACH (const Thing, thing, sample->things) {
        if (thing->at.y == UNLUCKY)
            mq_reject(checker, &thing->at.y, "unlucky place");
        if (thing->path.count > 3 && !thing->has_heading)
            mq_reject(checker, &thing->heading, "a long path needs a heading");
    }
}

const mq_schema sample_schema = {sections, sizeof(Sample), .check = check_sample};

static void *load(mq_arena *arena, mq_str bytes, mq_str *resolved, bool must_load,
                  const char **text)
{
    mq_errors errors = {.arena = arena};
    void *bound = mq_pinfo_load(arena, (mq_file){"a.pinfo", bytes}, &sample_schema,
                                (mq_load_options){.resolved = resolved}, &errors);
    *text = mq_errors_text(arena, &errors);
    if ((bound != NULL) != must_load)
        fail_msg("%.200s\n%s", bytes.data, bound ? "was accepted" : *text);
    assert_int_equal(errors.total == 0, must_load);
    return bound;
}

const Sample *load_sample(mq_arena *arena, const char *text)
{
    const char *errors = NULL;
    return load(arena, mq_str_from(text), NULL, true, &errors);
}

const char *resolved_text(mq_arena *arena, mq_str bytes)
{
    const char *errors = NULL;
    mq_str resolved = {0};
    (void)load(arena, bytes, &resolved, true, &errors);
    return resolved.data;
}

const char *errors_in(mq_arena *arena, const char *text)
{
    const char *errors = NULL;
    (void)load(arena, mq_str_from(text), NULL, false, &errors);
    return errors;
}
