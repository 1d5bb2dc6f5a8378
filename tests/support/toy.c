#include "support/toy.h"

#include "support/test.h"

typedef struct ToyFigures {
    int worth, bonus;
} ToyFigures;

typedef struct ToySettings {
    int mode;
} ToySettings;

typedef struct ToyPrize {
    const char *id;
    int points;
} ToyPrize;

typedef struct ToyPrizes {
    MQ_LIST(ToyPrize) prizes;
} ToyPrizes;

typedef struct ToyLevel {
    const char *game, *name;
    int prize;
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

static void step_2(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                   mq_events *events)
{
    mq_head *head = state;
    if (mq_pressed(input, TOY_DROP)) {
        const ToyPrizes *catalogue = content->catalogues[0];
        int prize = ((const ToyLevel *)mq_current_level(head, content))->prize;
        head->score += ((const ToyFigures *)content->figures)->bonus;
        head->score += prize < 0 ? 0 : catalogue->prizes.items[prize].points;
        ((Toy *)state)->tallies[0] += content->version >= 2;
    }
    step(state, content, input, scratch, events);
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

static const char *const modes[] = {"plain", "uphill", NULL};
static const mq_key setting_keys_2[] = {
    {"mode", MQ_KEY_CHOICE(ToySettings, mode, modes), .fallback = "plain", .since = 2}, {0}};
static const mq_key bonus_keys[] = {{"bonus", MQ_KEY_INT(ToyFigures, bonus), .max = 9}, {0}};
static const mq_key prize_keys[] = {
    {"id", MQ_KEY_ID(ToyPrize, id)}, {"points", MQ_KEY_INT(ToyPrize, points), .max = 9}, {0}};
static const mq_key level_keys_2[] = {
    MQ_LEVEL_KEYS(ToyLevel),
    {"prize", MQ_KEY_REF(ToyLevel, prize, "prize"), .fallback = "cup", .since = 2},
    {0}};
static const mq_section setting_sections_2[] = {{"settings", setting_keys_2}, {0}};
static const mq_section figure_sections_2[] = {
    {"rules", figure_keys}, {"extras", bonus_keys, .since = 2}, {0}};
static const mq_section prize_sections[] = {
    {"prize", prize_keys, MQ_REPEATS(ToyPrizes, prizes, 4), .min_count = 1}, {0}};
static const mq_section level_sections_2[] = {{"level", level_keys_2}, {0}};

static const char *campaign(const void *settings)
{
    return ((const ToySettings *)settings)->mode ? "uphill" : NULL;
}

static const mq_schema settings_2 = {setting_sections_2, sizeof(ToySettings)};
static const mq_schema figures_2 = {figure_sections_2, sizeof(ToyFigures)};
static const mq_schema prizes = {prize_sections, sizeof(ToyPrizes)};
static const mq_schema level_2 = {level_sections_2, sizeof(ToyLevel)};

const mq_rules toy_rules_2 = {.id = "toy",
                              .version = 2,
                              .first_level = 1,
                              .buttons = buttons,
                              .events = event_names,
                              .settings = &settings_2,
                              .figures = &figures_2,
                              .catalogues = {{"prizes.pinfo", &prizes, .since = 2}},
                              .level = &level_2,
                              .state_size = sizeof(Toy),
                              .fields = fields,
                              .start = start,
                              .step = step_2,
                              .result = result,
                              .campaign = campaign};

static bool read_data(void *self, mq_arena *arena, const char *name, mq_file *file,
                      mq_errors *errors)
{
    (void)arena, (void)errors;
    const char *const data[][2] = {
        {"toy/rules.pinfo", self ? "[extras]\nbonus = 2" : ""},
        {"toy/prizes.pinfo", "[prize]\nid = cup\npoints = 7"},
        {"toy/level1.pinfo", "[level]\ngame = toy"},
        {"toy/uphill/level1.pinfo", "[level]\ngame = toy\nname = Foot"},
        {"toy/uphill/level2.pinfo", "[level]\ngame = toy\nname = Peak"},
    };
    for (int i = 0; i < MQ_COUNT(data); i++) {
        *file = (mq_file){name, mq_str_from(data[i][1])};
        if (strcmp(name, data[i][0]) == 0)
            return true;
    }
    return false;
}

mq_files toy_files(const mq_rules *rules)
{
    static char has_extras;
    return (mq_files){rules->figures == &figures_2 ? &has_extras : NULL, read_data};
}

mq_run *toy_start(const mq_rules *rules, mq_run_label label)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_files files = toy_files(rules);
    const mq_bundle *bundle =
        mq_bundle_load(&arena, rules, &files, (mq_bundle_options){0}, &errors);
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
