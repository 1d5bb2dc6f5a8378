#include "support/toy.h"

#include "support/test.h"

typedef struct ToyFigures {
    int worth;
} ToyFigures;

typedef struct ToyLevel {
    const char *game, *name;
} ToyLevel;

static void start(void *state, const mq_content *content)
{
    (void)content;
    ((Toy *)state)->head.phase = MQ_PLAYING;
}

static void step(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                 mq_events *events)
{
    (void)scratch;
    Toy *toy = state;
    toy->odd = !toy->odd;
    if (mq_pressed(input, TOY_DROP)) {
        if (toy->beads.count == MQ_COUNT(toy->beads.items))
            MQ_POOL_REMOVE(toy->beads, 0);
        ToyBead *bead = MQ_POOL_ADD(toy->beads);
        *bead =
            (ToyBead){mq_new_id(&toy->head), input.pointer, mq_random_int(&toy->head.random, 0, 1)};
        toy->tallies[bead->color]++;
        toy->drops++;
        toy->head.score += ((const ToyFigures *)content->figures)->worth;
        mq_emit(events, (mq_event){TOY_EVENT_DROPPED, bead->at});
    }
    if (mq_pressed(input, TOY_WIN))
        mq_win(&toy->head, events);
}

static mq_result result(const void *state, const mq_content *content)
{
    (void)content;
    const mq_head *head = state;
    return (mq_result){head->score, head->score, -head->tick, .coins = head->score, .stars = 2};
}

static const char *const colors[] = {"", "red", NULL};
static const mq_field tally_fields[] = {{"", MQ_FIELD_PLAIN(MQ_HOLDS_INT, int)}, {0}};
static const mq_field bead_fields[] = {
    {"id", MQ_FIELD_INT(ToyBead, id), .hidden = true},
    {"x", MQ_FIELD_REAL(ToyBead, at.x), .min = -8192, .max = 8192},
    {"y", MQ_FIELD_REAL(ToyBead, at.y), .min = -8192, .max = 8192},
    {"color", MQ_FIELD_ENUM(ToyBead, color, colors)},
    {0},
};
static const mq_field fields[] = {
    {"odd", MQ_FIELD_BOOL(Toy, odd)},
    {"tallies", MQ_FIELD_ARRAY(Toy, tallies, tally_fields)},
    {"drops", MQ_FIELD_INT(Toy, drops), .since = 2, .hidden = true},
    {"beads", MQ_FIELD_POOL(Toy, beads, bead_fields)},
    {0},
};

static const mq_key figure_keys[] = {
    {"worth", MQ_KEY_INT(ToyFigures, worth), .max = 9, .fallback = "1"}, {0}};
static const mq_key level_keys[] = {MQ_LEVEL_KEYS(ToyLevel), {0}};
static const mq_section figure_sections[] = {{"rules", figure_keys}, {0}};
static const mq_section level_sections[] = {{"level", level_keys}, {0}};
static const mq_schema figures = {figure_sections, sizeof(ToyFigures)};
static const mq_schema level = {level_sections, sizeof(ToyLevel)};
static const char *const buttons[] = {"drop", "win", NULL};
static const char *const event_names[] = {MQ_COMMON_EVENT_NAMES, "dropped", NULL};

const mq_rules toy_rules = {"toy",
                            1,
                            1,
                            buttons,
                            event_names,
                            .figures = &figures,
                            .level = &level,
                            .state_size = sizeof(Toy),
                            .fields = fields,
                            .start = start,
                            .step = step,
                            .result = result};

static bool read_data(void *self, mq_arena *arena, const char *name, mq_file *file,
                      mq_errors *errors)
{
    (void)self, (void)arena, (void)errors;
    bool is_level = strcmp(name, "toy/level1.pinfo") == 0;
    *file = (mq_file){name, mq_str_from(is_level ? "[level]\ngame = toy" : "")};
    return is_level || strcmp(name, "toy/rules.pinfo") == 0;
}

mq_run *toy_start(const mq_rules *rules, mq_run_label label)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    const mq_bundle *bundle = mq_bundle_load(&arena, rules, &(mq_files){NULL, read_data},
                                             (mq_bundle_options){0}, &errors);
    require(bundle);
    mq_run *run = mq_run_new(bundle, label, &errors);
    require(run);
    mq_arena_free(&arena);
    return run;
}

void toy_play(mq_run *run, int ticks, uint64_t seed)
{
    mq_random random = {seed};
    mq_controls controls = MQ_NO_CONTROLS;
    for (int i = 0; i < ticks; i++) {
        if (mq_random_chance(&random, 10)) {
            controls.buttons ^= MQ_BUTTON(TOY_DROP);
            controls.x = mq_random_int(&random, -8192, 8192);
            controls.y = mq_random_int(&random, 0, 768);
        }
        mq_run_step(run, controls);
    }
}

void toy_finish(mq_run *run, int points)
{
    for (int i = 0; i < points; i++) {
        mq_run_step(run, (mq_controls){0});
        mq_run_step(run, (mq_controls){MQ_BUTTON(TOY_DROP)});
    }
    mq_run_step(run, (mq_controls){MQ_BUTTON(TOY_WIN)});
}
