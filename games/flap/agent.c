/* ShadowFlap for a program that learns. docs/agents.md explains each number. */
#include "rules/flap.h"

#include "marquee/sim/agent.h"

extern const mq_bot flap_bot;

/* Heights are in these units from the bird, and distances in widths of the field. */
#define PER_HEIGHT (1.0 / 512)
#define PER_WIDTH (1.0 / MQ_FIELD_WIDTH)
#define PER_SPEED (1.0 / 16)

MQ_SIGHT_ROW(BirdRow, y, vy, speed, lives, grace, rock, bomb, wind, mirror, streak);
MQ_SIGHT_ROW(SetRow, present, front, back, top, bottom, steel, flaming, gold);
MQ_SIGHT_ROW(WeaponRow, present, dx, dy, bomb);
MQ_SIGHT_ROW(BatRow, present, dx, dy);
MQ_SIGHT_ROW(AirRow, present, front, back, wind, mirror);

typedef struct Sight {
    BirdRow bird;
    SetRow sets[3];
    WeaponRow weapon;
    BatRow bat;
    AirRow air;
} Sight;

static const mq_sight_part parts[] = {
    MQ_SIGHT_PART(Sight, bird, BirdRow),     MQ_SIGHT_PART(Sight, sets, SetRow),
    MQ_SIGHT_PART(Sight, weapon, WeaponRow), MQ_SIGHT_PART(Sight, bat, BatRow),
    MQ_SIGHT_PART(Sight, air, AirRow),       {0},
};

static double wind_of(FlapAir air)
{
    return (air == FLAP_DOWNDRAFT) - (air == FLAP_UPDRAFT);
}

static void observe_sets(const Flap *flap, const FlapFigures *figures, double tail, Sight *sight)
{
    mq_vec bird = flap->bird.at;
    SetRow *row = sight->sets;
    MQ_EACH (const FlapPipe, pipe, flap->pipes) {
        mq_rect gap = flap_pipe_gap(pipe, figures);
        if (gap.x + gap.w <= tail)
            continue;
        if (gap.x >= MQ_FIELD_WIDTH || row == sight->sets + MQ_COUNT(sight->sets))
            break;
        row->present = 1;
        row->front = (gap.x - bird.x) * PER_WIDTH;
        row->back = (gap.x + gap.w - bird.x) * PER_WIDTH;
        row->top = (gap.y - bird.y) * PER_HEIGHT;
        row->bottom = (gap.y + gap.h - bird.y) * PER_HEIGHT;
        if (pipe->kind == FLAP_STEEL) {
            row->steel = 1;
            row->flaming = flap_pipe_is_flaming(pipe, figures);
        }
        if (pipe->gilded && !pipe->skimmed)
            row->gold = pipe->gilded == FLAP_TOP_LIP ? -1 : 1;
        row++;
    }
}

static void observe_things(const Flap *flap, double tail, Sight *sight)
{
    mq_vec bird = flap->bird.at;
    MQ_EACH (const FlapWeapon, weapon, flap->weapons) {
        if (weapon->state == FLAP_HELD) {
            sight->bird.rock = weapon->kind == FLAP_ROCK;
            sight->bird.bomb = weapon->kind == FLAP_BOMB;
        } else if (weapon->state == FLAP_DRIFTING && sight->weapon.present == 0 &&
                   weapon->at.x > tail && weapon->at.x < MQ_FIELD_WIDTH) {
            sight->weapon = (WeaponRow){.present = 1,
                                        .dx = (weapon->at.x - bird.x) * PER_WIDTH,
                                        .dy = (weapon->at.y - bird.y) * PER_HEIGHT,
                                        .bomb = weapon->kind == FLAP_BOMB};
        }
    }
    MQ_EACH (const FlapBat, bat, flap->bats)
        if (sight->bat.present == 0 && bat->at.x > tail && bat->at.x < MQ_FIELD_WIDTH)
            sight->bat = (BatRow){.present = 1,
                                  .dx = (bat->at.x - bird.x) * PER_WIDTH,
                                  .dy = (bat->at.y - bird.y) * PER_HEIGHT};
    MQ_EACH (const FlapZone, zone, flap->zones)
        if (sight->air.present == 0 && zone->left + zone->width > bird.x &&
            zone->left < MQ_FIELD_WIDTH)
            sight->air = (AirRow){
                .present = 1,
                .front = (zone->left - bird.x) * PER_WIDTH,
                .back = (MQ_MIN(zone->left + zone->width, MQ_FIELD_WIDTH) - bird.x) * PER_WIDTH,
                .wind = wind_of(zone->air),
                .mirror = zone->air == FLAP_MIRROR};
}

static void observe(const void *state, const mq_content *content, void *out)
{
    const Flap *flap = state;
    const FlapFigures *figures = content->figures;
    Sight *sight = out;
    sight->bird = (BirdRow){.y = flap->bird.at.y * (2.0 / MQ_FIELD_HEIGHT) - 1,
                            .vy = flap->bird.vy * PER_SPEED,
                            .speed = flap_course_speed(flap, content) * PER_SPEED,
                            .lives = flap->lives * 0.125,
                            .grace = flap->bird.grace_ticks * (1.0 / 64),
                            .wind = wind_of(flap->air),
                            .mirror = flap->air == FLAP_MIRROR,
                            .streak = flap->streak * (1.0 / 16)};
    double tail = flap->bird.at.x - figures->bird_width / 2;
    observe_sets(flap, figures, tail, sight);
    observe_things(flap, tail, sight);
}

static void sketch_set(const mq_sketch *sketch, const FlapPipe *pipe, const FlapFigures *figures)
{
    static const uint32_t colors[FLAP_PIPE_KINDS] = {
        [FLAP_PLASTIC] = 0x3FB950, [FLAP_STEEL] = 0x9AA4B2, [FLAP_BAMBOO] = 0xA3B83A,
        [FLAP_STONE] = 0x8A6F55,   [FLAP_ICE] = 0x9ADFF5,   [FLAP_NEON] = 0xE060D0};
    const mq_rect gaps[] = {flap_pipe_safe_gap(pipe, figures), flap_pipe_gap(pipe, figures)};
    for (int i = !flap_pipe_is_flaming(pipe, figures); i < MQ_COUNT(gaps); i++) {
        mq_rect gap = gaps[i];
        uint32_t color = i == 0 ? 0xFF6A1A : colors[pipe->kind];
        mq_sketch_box(sketch, (mq_rect){gap.x, 0, gap.w, gap.y}, color);
        mq_sketch_box(sketch, (mq_rect){gap.x, gap.y + gap.h, gap.w, MQ_FIELD_HEIGHT}, color);
    }
    if (pipe->gilded && !pipe->skimmed)
        mq_sketch_box(sketch, flap_pipe_gold(pipe, figures), 0xFFC933);
}

static void draw(const void *state, const mq_content *content, mq_sketch *sketch)
{
    static const uint32_t airs[FLAP_AIRS] = {[FLAP_UPDRAFT] = 0x1C4550,
                                             [FLAP_DOWNDRAFT] = 0x4A2A24,
                                             [FLAP_DARK] = 0x05060C,
                                             [FLAP_MIRROR] = 0x3A2460};
    const Flap *flap = state;
    const FlapFigures *figures = content->figures;
    mq_sketch_field(sketch, (mq_vec){MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT}, 0x141C33);
    MQ_EACH (const FlapZone, zone, flap->zones)
        mq_sketch_box(sketch, (mq_rect){zone->left, 0, zone->width, MQ_FIELD_HEIGHT},
                      airs[zone->air]);
    MQ_EACH (const FlapPipe, pipe, flap->pipes)
        sketch_set(sketch, pipe, figures);
    MQ_EACH (const FlapBat, bat, flap->bats)
        mq_sketch_box(sketch, flap_bat_box(bat, figures), 0xA070FF);
    mq_sketch_box(sketch, flap_bird_box(flap, figures),
                  flap->bird.grace_ticks > 0 ? 0xB0B0B0 : 0xFFFFFF);
    MQ_EACH (const FlapWeapon, weapon, flap->weapons)
        mq_sketch_box(sketch, flap_weapon_box(weapon, figures),
                      weapon->kind == FLAP_BOMB ? 0xF03A3A : 0xC9A27A);
    mq_sketch_gauge(sketch, 0, flap->lives / 8.0, 0xF05070);
    mq_sketch_gauge(sketch, 1, flap_course_speed(flap, content) * PER_SPEED, 0x50B0F0);
    mq_sketch_gauge(sketch, 2, flap->streak / 16.0, 0xFFC933);
}

/* After "nothing", the actions are the buttons in order. */
enum { ACTIONS = FLAP_BUTTON_SLOWER + 2 };

static mq_controls act(const void *state, const mq_content *content, const int *action)
{
    (void)state, (void)content;
    mq_controls controls = MQ_NO_CONTROLS;
    controls.buttons = MQ_BUTTON(action[0]) >> 1;
    return controls;
}

static void imitate(const void *state, const mq_content *content, mq_controls controls, int *action)
{
    (void)state, (void)content;
    action[0] = 0;
    for (int button = FLAP_BUTTON_SLOWER; button >= 0; button--)
        if (controls.buttons & MQ_BUTTON(button))
            action[0] = button + 1;
}

static double penalty(const mq_event *event)
{
    return event->type == FLAP_EVENT_HIT || event->type == FLAP_EVENT_OUT_OF_BOUNDS;
}

const mq_agent flap_agent = {
    .rules = &flap_rules,
    .bot = &flap_bot,
    .sight_size = sizeof(Sight),
    .parts = parts,
    .observe = observe,
    .sketch = draw,
    .choices = {{"button", ACTIONS}},
    .act = act,
    .imitate = imitate,
    .taps = MQ_BUTTON(ACTIONS - 1) - 1,
    .penalty = penalty,
    .go_button = FLAP_BUTTON_FLAP,
};
