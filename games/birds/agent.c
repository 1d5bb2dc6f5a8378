/* Bird Catcher for a program that learns. docs/agents.md explains each number. */
#include "rules/birds.h"

#include "marquee/sim/agent.h"

extern const mq_bot birds_bot;

#define PER_SIZE (1.0 / 256)
#define PER_SPEED (1.0 / 16)
#define PER_TICK (1.0 / (120 * MQ_TICKS_PER_SECOND))

MQ_SIGHT_ROW(NetRow, time, target, tangled, pets, hurrying, haul, multiplier);
MQ_SIGHT_ROW(BirdRow, present, x, y, vx, vy, reach, kind, worth, hazard, pet);

typedef struct Sight {
    NetRow net;
    BirdRow birds[32];
} Sight;

static const mq_sight_part parts[] = {
    MQ_SIGHT_PART(Sight, net, NetRow),
    MQ_SIGHT_PART(Sight, birds, BirdRow),
    {0},
};

static bool is_in_sight(const Birds *birds, const BirdsFigures *figures, const Bird *bird)
{
    return birds_ticks_in_sight(figures, bird, birds->head.tick) > 0 &&
           (!bird->passing || mq_rect_contains(figures->field, bird->at));
}

static NetRow net_of(const Birds *birds, const mq_content *content)
{
    const BirdsLevel *level = birds_level(content, birds->head.level);
    return (NetRow){.time = birds->ticks_left * PER_TICK,
                    .target = level->target > 0 ? (double)birds->level_score / level->target : 0,
                    .tangled = birds->tangle_ticks / 64.0,
                    .pets = birds->pets_left / 8.0,
                    .hurrying = birds->hurrying,
                    .haul = birds->haul.birds / 32.0,
                    .multiplier = birds_multiplier(content->figures, birds->haul) / 16.0};
}

static void observe(const void *state, const mq_content *content, void *out)
{
    const Birds *birds = state;
    const BirdsFigures *figures = content->figures;
    const BirdsLevel *level = birds_level(content, birds->head.level);
    mq_vec per_unit = {2 / figures->field.w, 2 / figures->field.h};
    Sight *sight = out;
    sight->net = net_of(birds, content);
    /* The newest go first, so that a crowd does not hide a passing visitor. */
    BirdRow *row = sight->birds;
    for (int i = birds->flock.count - 1; i >= 0 && row < sight->birds + MQ_COUNT(sight->birds);
         i--) {
        const Bird *bird = &birds->flock.items[i];
        if (is_in_sight(birds, figures, bird))
            *row++ = (BirdRow){.present = 1,
                               .x = bird->at.x * per_unit.x - 1,
                               .y = bird->at.y * per_unit.y - 1,
                               .vx = bird->travel.x * PER_SPEED,
                               .vy = bird->travel.y * PER_SPEED,
                               .reach = birds_reach(figures, level, bird->kind) * PER_SIZE,
                               .kind = (int)bird->kind / 16.0,
                               .worth = birds_worth(figures, bird) / 512.0,
                               .hazard = birds_is_hazard(bird->kind),
                               .pet = bird->pet};
    }
}

static void draw(const void *state, const mq_content *content, mq_sketch *sketch)
{
    static const uint32_t colors[BIRD_KINDS] = {
        [BIRD_DEAD] = 0x9098A0,       [BIRD_HORIZONTAL] = 0x50A0FF, [BIRD_VERTICAL] = 0x50E070,
        [BIRD_ZIGZAG] = 0xFFE040,     [BIRD_RANDOM] = 0xF080F0,     [BIRD_STARLING] = 0x8070E0,
        [BIRD_KINGFISHER] = 0x30F0F0, [BIRD_MAGPIE] = 0xC8C8D8,     [BIRD_PELICAN] = 0xF0C8A0,
        [BIRD_BAT] = 0x805080,        [BIRD_HAWK] = 0xA07030,       [BIRD_WASP] = 0xFF7010,
        [BIRD_BALLOON] = 0xFF2030};
    const Birds *birds = state;
    const BirdsFigures *figures = content->figures;
    mq_sketch_field(sketch, (mq_vec){figures->field.w, figures->field.h}, 0x18304A);
    MQ_EACH (const Bird, bird, birds->flock) {
        if (!is_in_sight(birds, figures, bird))
            continue;
        /* At a side it shows at the other one too. */
        double far_side = bird->at.x + (bird->at.x < figures->sky.w / 2 ? 1 : -1) * figures->sky.w;
        const mq_vec places[] = {bird->at, {far_side, bird->at.y}};
        double radius = figures->species[bird->kind].radius;
        int shown =
            !bird->passing && far_side > -radius && far_side < figures->sky.w + radius ? 2 : 1;
        for (int i = 0; i < shown; i++)
            mq_sketch_disc(sketch, places[i], radius, bird->pet ? 0xFFFFFF : colors[bird->kind]);
    }
    NetRow net = net_of(birds, content);
    mq_sketch_gauge(sketch, 0, net.time, 0xE0E0E0);
    mq_sketch_gauge(sketch, 1, net.target, 0x50E070);
    mq_sketch_gauge(sketch, 2, net.tangled, 0xFF2030);
    mq_sketch_gauge(sketch, 3, net.pets, 0xF080F0);
    mq_sketch_gauge(sketch, 4, net.haul, 0xFFE040);
}

enum { BUTTON, COLUMN, ROW };
enum { COLUMNS = 64, ROWS = 48 };

static const unsigned buttons[] = {0, MQ_BUTTON(BIRDS_BUTTON_CATCH), MQ_BUTTON(BIRDS_BUTTON_ADOPT),
                                   MQ_BUTTON(BIRDS_BUTTON_BANK)};

static mq_controls act(const void *state, const mq_content *content, const int *action)
{
    (void)state;
    mq_rect field = ((const BirdsFigures *)content->figures)->field;
    return (mq_controls){.buttons = buttons[action[BUTTON]],
                         .x = mq_round((action[COLUMN] + 0.5) * field.w / COLUMNS),
                         .y = mq_round((action[ROW] + 0.5) * field.h / ROWS)};
}

static void imitate(const void *state, const mq_content *content, mq_controls controls, int *action)
{
    (void)state;
    mq_rect field = ((const BirdsFigures *)content->figures)->field;
    int column = mq_floor(controls.x * COLUMNS / field.w),
        row = mq_floor(controls.y * ROWS / field.h);
    action[BUTTON] = MQ_COUNT(buttons) - 1;
    while (action[BUTTON] > 0 && !(controls.buttons & buttons[action[BUTTON]]))
        action[BUTTON]--;
    action[COLUMN] = MQ_CLAMP(column, 0, COLUMNS - 1);
    action[ROW] = MQ_CLAMP(row, 0, ROWS - 1);
}

const mq_agent birds_agent = {
    .rules = &birds_rules,
    .bot = &birds_bot,
    .sight_size = sizeof(Sight),
    .parts = parts,
    .observe = observe,
    .sketch = draw,
    .choices = {[BUTTON] = {"button", MQ_COUNT(buttons)},
                [COLUMN] = {"column", COLUMNS},
                [ROW] = {"row", ROWS}},
    .act = act,
    .imitate = imitate,
    .taps = MQ_BUTTON(BIRDS_BUTTON_CATCH) | MQ_BUTTON(BIRDS_BUTTON_ADOPT) |
            MQ_BUTTON(BIRDS_BUTTON_BANK),
    .go_button = BIRDS_BUTTON_CONFIRM,
};
