/* The bot among flocks and gates. Before each leg it imagines its plan and some changes to it, with
 * the flocks following, and keeps the one whose hauls and grazes best outweigh its close calls. */
#include "bot.h"

#include <string.h>

enum {
    LEG_TICKS = 5,
    HORIZON = WAVE_LEGS + MQ_LONGEST_REACTION / LEG_TICKS + 1,
    MAX_PACKS = 40,
    MAX_HAZARDS = 48,
    MAX_GATES = 6,
    PACK_SIZE = 30, /* chasers this close are imagined as one; twice that when far off */
    NEAR = 240,
    LURING_FLOCK = 28, /* past this it leaves a boss alone, and thins the flock */
    POST_RANGE = 26,
    WALL_RANGE = 110,
    MISJUDGEMENT = 20, /* of where a thing is, by the least skilled */
};

/* What things are worth to a temper, where a hit costs `hit`. */
typedef struct Temper {
    double hit, comfort;      /* it worries about a gap under `comfort` */
    double graze, kill, haul; /* the last is for the square of a haul's size */
    double gate, dash;        /* what it costs to use one up */
    int flock;                /* the size at which it makes for a gate */
} Temper;

typedef struct Pack {
    mq_vec at, velocity; /* in a leg */
    double speed, turn, radius, lead;
    int count, fresh; /* `fresh` of them can be grazed */
    int first_leg;
} Pack;

/* What does not follow the ship. A beam reaches `arm` to either side. */
typedef struct Hazard {
    mq_vec at[HORIZON], arm[HORIZON];
    double radius;
    bool is_beam, is_bait;
} Hazard;

/* The part of the imagined game that a plan changes. */
typedef struct Scene {
    mq_vec ship;
    int leg;
    unsigned spent_gates;
    MQ_POOL(Pack, MAX_PACKS) packs;
} Scene;

typedef struct Outlook {
    const Wave *wave;
    const mq_content *content;
    Temper temper;
    WaveSpace space;
    mq_vec strides[WAVE_DIRECTIONS + 1], goal;
    double core, graze_range, blast_radius;
    int legs, thaw, exposed; /* the first legs in which enemies move, and in which they hurt */
    bool has_goal, has_wells;
    Scene start;
    MQ_POOL(Hazard, MAX_HAZARDS) hazards;
    struct {
        mq_vec at, arm;
    } gates[MAX_GATES];
    int gate_count;
} Outlook;

/* The better a bold pilot is, the closer it grazes and the longer it lets a flock grow. */
static Temper temper_of(mq_skill skill)
{
    if (skill.cautious)
        return (Temper){.hit = 30, .comfort = 90, .kill = 0.6, .gate = 0.2, .dash = 8, .flock = 1};
    int flock = 3 * skill.level + 1;
    return (Temper){.hit = 30,
                    .comfort = 26 + 30 * skill.wobble * skill.wobble,
                    .graze = 0.06 * skill.level,
                    .kill = 0.05,
                    .haul = 0.012,
                    .gate = 0.012 * flock * flock,
                    .dash = 4,
                    .flock = flock};
}

static void watch_chaser(Outlook *outlook, const WaveEnemy *enemy, int first_leg)
{
    const WaveBreed *breed = wave_breed(outlook->content, enemy->kind);
    bool near = mq_circles_overlap(enemy->at, NEAR, outlook->start.ship, 0);
    int fresh = enemy->age >= enemy->graze_due;
    MQ_EACH (Pack, pack, outlook->start.packs) {
        if (enemy->kind == WAVE_DRONE && pack->radius == breed->radius &&
            mq_circles_overlap(pack->at, near ? PACK_SIZE : 2 * PACK_SIZE, enemy->at, 0)) {
            pack->count++;
            pack->fresh += fresh;
            return;
        }
    }
    Pack *pack = MQ_POOL_ADD(outlook->start.packs);
    if (!pack && !near)
        return;
    pack = pack ? pack : &outlook->start.packs.items[enemy->id % MAX_PACKS];
    bool flocks = wave_natures[enemy->kind].motion == WAVE_FLOCKS;
    *pack = (Pack){.at = enemy->at,
                   .velocity = mq_vec_scale(enemy->velocity, LEG_TICKS),
                   .speed =
                       wave_rushing_speed(outlook->wave, outlook->content, enemy->kind) * LEG_TICKS,
                   .turn = flocks ? MQ_MIN(0.9 * LEG_TICKS * breed->turn / 100, 1) : 1,
                   .radius = wave_enemy_radius(outlook->content, enemy->kind),
                   .lead = breed->reach,
                   .count = enemy->kind == WAVE_QUEEN ? outlook->temper.flock + 8 : 1,
                   .fresh = fresh,
                   .first_leg = first_leg};
}

static void watch_hazard(Outlook *outlook, WaveEnemy enemy, int first_leg)
{
    const mq_content *content = outlook->content;
    const WaveBreed *breed = wave_breed(content, enemy.kind);
    WaveMotion motion = wave_natures[enemy.kind].motion;
    Hazard *hazard = MQ_POOL_ADD(outlook->hazards);
    if (!hazard)
        return;
    WaveSpace space = wave_enemy_space(outlook->wave, content, enemy.kind);
    hazard->radius = space.radius;
    hazard->is_beam = enemy.kind == WAVE_PULSAR;
    hazard->is_bait = !wave_natures[enemy.kind].fixture && enemy.age >= enemy.graze_due;
    for (int leg = 0; leg < MQ_MIN(outlook->legs + HORIZON - WAVE_LEGS, HORIZON); leg++) {
        bool moves = leg >= outlook->thaw && leg >= first_leg;
        enemy.age += moves ? LEG_TICKS : 0;
        if (motion == WAVE_LUNGES)
            enemy.velocity =
                mq_vec_from_angle(enemy.angle, wave_ticks_to_lunge(&enemy, content) > 0
                                                   ? 0
                                                   : wave_enemy_speed(content, enemy.kind));
        if (moves && motion == WAVE_DRIFTS)
            enemy.at = wave_bounce(&space, enemy.at, &enemy.velocity, LEG_TICKS);
        else if (moves)
            enemy.at = mq_vec_add(enemy.at, mq_vec_scale(enemy.velocity, LEG_TICKS));
        if (moves && hazard->is_beam)
            enemy.angle += LEG_TICKS * (enemy.id % 2 ? breed->turn : -breed->turn);
        hazard->at[leg] = mq_nearest_in_rect(MQ_FIELD, enemy.at);
        hazard->arm[leg] = hazard->is_beam ? wave_arm(&enemy, content) : (mq_vec){0, 0};
    }
}

static void watch(Outlook *outlook, mq_player *player, WaveEnemy enemy, int first_leg)
{
    WaveMotion motion = wave_natures[enemy.kind].motion;
    bool near = mq_circles_overlap(enemy.at, 2 * NEAR, outlook->start.ship, 0);
    if (near)
        enemy.at = wave_keep_on_field(mq_player_aim(player, enemy.at, MISJUDGEMENT), 1);
    outlook->has_wells |= enemy.kind == WAVE_WELL;
    if (enemy.kind == WAVE_GATE && outlook->gate_count < MAX_GATES && enemy.id) {
        outlook->gates[outlook->gate_count].at = enemy.at;
        outlook->gates[outlook->gate_count++].arm = wave_arm(&enemy, outlook->content);
    } else if ((motion == WAVE_FLOCKS || motion == WAVE_CHASES) && enemy.kind != WAVE_LEECH) {
        watch_chaser(outlook, &enemy, first_leg);
    } else if (enemy.kind != WAVE_GATE && (near || motion == WAVE_LUNGES)) {
        watch_hazard(outlook, enemy, first_leg);
    }
}

/* Behind a mine, as the juggernaut sees it; or else a gate, once the flock is worth one. */
static void choose_goal(Outlook *outlook)
{
    const Wave *wave = outlook->wave;
    const WaveEnemy *bull = NULL;
    int flock = 0;
    MQ_EACH (const WaveEnemy, enemy, wave->enemies)
        bull = enemy->kind == WAVE_JUGGERNAUT ? enemy : bull;
    MQ_EACH (const Pack, pack, outlook->start.packs)
        flock += pack->count;
    bool lures = bull && flock < LURING_FLOCK;
    double least = HUGE_VAL;
    MQ_EACH (const WaveEnemy, enemy, wave->enemies) {
        if (lures ? enemy->kind != WAVE_MINE
                  : enemy->kind != WAVE_GATE || flock < outlook->temper.flock)
            continue;
        mq_vec at = enemy->at;
        if (lures)
            at = mq_vec_add(at, mq_vec_with_length(mq_vec_sub(at, bull->at), WALL_RANGE));
        if (mq_vec_distance(at, wave->ship.at) < least) {
            least = mq_vec_distance(at, wave->ship.at);
            outlook->goal = at;
            outlook->has_goal = true;
        }
    }
}

static void survey(Outlook *outlook, mq_player *player)
{
    const Wave *wave = outlook->wave;
    const mq_content *content = outlook->content;
    outlook->temper = temper_of(player->skill);
    outlook->space = wave_ship_space(wave, content);
    outlook->legs = MQ_MIN(4 + player->skill.foresight_ticks / (2 * LEG_TICKS), WAVE_LEGS);
    outlook->core = wave_ship_core(content);
    outlook->graze_range = wave_is_arcade(content) ? wave_graze_range(wave, content) : 0;
    outlook->blast_radius = wave_blast_radius(wave, content);
    outlook->thaw = wave->frozen_ticks / LEG_TICKS;
    outlook->exposed = wave->ship.invincible_ticks / LEG_TICKS - 2;
    outlook->start.ship = wave->ship.at;
    for (int i = 0; i <= WAVE_HOVER; i++)
        outlook->strides[i] = mq_vec_scale(wave_steering(wave_compass[i]),
                                           wave_flying_speed(wave, content) * LEG_TICKS);
    MQ_EACH (const WaveEnemy, enemy, wave->enemies)
        watch(outlook, player, *enemy, 0);
    MQ_EACH (const WaveArrival, arrival, wave->arrivals) {
        if (!wave_is_marked(wave, content, arrival))
            continue;
        WaveEnemy coming = {.kind = arrival->kind, .at = arrival->at, .angle = arrival->heading};
        coming.velocity =
            mq_vec_from_angle(arrival->heading, wave_enemy_speed(content, coming.kind));
        watch(outlook, player, coming, (arrival->due - wave->level_ticks) / LEG_TICKS);
    }
    choose_goal(outlook);
}

static double peril(const Outlook *outlook, double gap)
{
    return 2 * wave_closeness(gap, outlook->temper.comfort) + (gap < 6 ? outlook->temper.hit : 0);
}

/* What the haul is worth, if the ship has just crossed that gate. */
static double take_gate(const Outlook *outlook, Scene *scene, int gate, mq_vec from)
{
    mq_vec at = outlook->gates[gate].at, arm = outlook->gates[gate].arm;
    mq_vec across = {-arm.y, arm.x};
    if (mq_vec_dot(mq_vec_sub(from, at), across) * mq_vec_dot(mq_vec_sub(scene->ship, at), across) >
            0 ||
        !mq_circles_overlap(at, mq_vec_length(arm), scene->ship, 0))
        return 0;
    scene->spent_gates |= 1U << gate;
    int haul = 0;
    for (int i = scene->packs.count - 1; i >= 0; i--) {
        Pack *pack = &scene->packs.items[i];
        if (!mq_circles_overlap(at, outlook->blast_radius, pack->at, pack->radius))
            continue;
        haul += pack->count;
        if (pack->radius < PACK_SIZE)
            *pack = scene->packs.items[--scene->packs.count];
    }
    const Temper *temper = &outlook->temper;
    return MQ_MIN(temper->kill * haul + temper->haul * haul * haul, temper->hit / 2) - temper->gate;
}

/* Moves the packs on, and returns what they cost. `gain` is added to. */
static double meet_packs(const Outlook *outlook, Scene *scene, mq_vec course, double *gain)
{
    double harm = 0;
    MQ_EACH (Pack, pack, scene->packs) {
        mq_vec way = mq_vec_sub(scene->ship, pack->at);
        double distance = mq_vec_length(way) + 1e-6;
        if (scene->leg >= outlook->thaw && scene->leg >= pack->first_leg) {
            mq_vec wanted = mq_vec_scale(way, pack->speed / distance);
            if (pack->lead > 0)
                wanted = mq_vec_with_length(
                    mq_vec_add(way, mq_vec_with_length(course, MQ_MIN(pack->lead, 0.8 * distance))),
                    pack->speed);
            pack->velocity = mq_vec_lerp(pack->velocity, wanted, pack->turn);
            pack->at = mq_vec_add(pack->at, pack->velocity);
            distance -= mq_vec_dot(pack->velocity, way) / distance;
        }
        double gap = distance - outlook->core - pack->radius;
        if (gap > NEAR / 2.0)
            continue;
        harm += peril(outlook, gap - (pack->count > 1 ? PACK_SIZE / 2 : 0));
        if (gap < outlook->graze_range) {
            *gain += outlook->temper.graze * pack->fresh;
            pack->fresh = 0;
        }
    }
    return harm;
}

static double meet_hazards(const Outlook *outlook, const Scene *scene, double *gain)
{
    double harm = 0;
    MQ_EACH (const Hazard, hazard, outlook->hazards) {
        mq_vec at = hazard->at[scene->leg], arm = hazard->arm[scene->leg];
        if (hazard->is_beam)
            at = mq_nearest_on_segment(mq_vec_sub(at, arm), mq_vec_add(at, arm), scene->ship);
        if (!mq_circles_overlap(at, hazard->radius, scene->ship, NEAR / 2.0))
            continue;
        double gap = mq_vec_distance(at, scene->ship) - outlook->core - hazard->radius;
        harm += peril(outlook, gap - 4);
        *gain += hazard->is_bait && gap < outlook->graze_range ? outlook->temper.graze / 3 : 0;
    }
    return harm;
}

/* Imagines one leg, and returns its cost. */
static double fly_leg(const Outlook *outlook, Scene *scene, mq_vec stride, bool dashing)
{
    mq_vec from = scene->ship, move = stride;
    if (outlook->has_wells && !dashing)
        move = mq_vec_add(
            move, mq_vec_scale(wave_pull(outlook->wave, outlook->content, from), LEG_TICKS));
    mq_vec to = wave_keep_on_field(mq_vec_add(from, move), outlook->space.radius);
    bool blocked = outlook->space.count > 0 && !wave_has_room(&outlook->space, to);
    scene->ship = blocked ? from : to;

    double gain = 0, harm = 0;
    for (int i = 0; i < outlook->gate_count; i++) {
        mq_vec at = outlook->gates[i].at, arm = outlook->gates[i].arm;
        if (scene->spent_gates >> i & 1 || !mq_circles_overlap(at, NEAR / 2.0, scene->ship, 0))
            continue;
        mq_vec post =
            mq_vec_dot(arm, mq_vec_sub(to, at)) < 0 ? mq_vec_sub(at, arm) : mq_vec_add(at, arm);
        double gap = mq_vec_distance(post, scene->ship) - 2 * outlook->core;
        harm += gap < POST_RANGE ? peril(outlook, gap - 4) : 0;
        gain += take_gate(outlook, scene, i, from);
    }
    harm += meet_packs(outlook, scene, stride, &gain) + meet_hazards(outlook, scene, &gain);
    if (dashing || scene->leg < outlook->exposed)
        harm = 0;
    scene->leg++;
    return harm - gain + blocked +
           0.7 * (wave_closeness(MQ_MIN(to.x, MQ_FIELD_WIDTH - to.x), WALL_RANGE) +
                  wave_closeness(MQ_MIN(to.y, MQ_FIELD_HEIGHT - to.y), WALL_RANGE));
}

/* Gives up once nothing could bring the cost back under `limit`. */
static double judge(const Outlook *outlook, const WavePlan *plan, bool dashes, double limit)
{
    const WaveArcade *arcade = wave_arcade(outlook->content);
    Scene scene = outlook->start;
    int dash_legs = dashes ? arcade->dash_ticks / LEG_TICKS : 0;
    double cost = dashes ? outlook->temper.dash : 0, weight = 1;
    for (int leg = 0; leg < outlook->legs && cost < limit + outlook->temper.hit / 2; leg++) {
        mq_vec stride = leg < dash_legs
                            ? mq_vec_scale(outlook->strides[plan->legs[0]], arcade->dash_speed)
                            : outlook->strides[plan->legs[leg]];
        cost += weight * fly_leg(outlook, &scene, stride, leg < dash_legs);
        cost += leg > 0 && plan->legs[leg] != plan->legs[leg - 1] ? 0.03 : 0;
        weight *= 0.95;
    }
    if (outlook->has_goal && !scene.spent_gates)
        cost += 0.006 * mq_vec_distance(scene.ship, outlook->goal);
    return cost;
}

/* Its plan starts where the presses that are on their way will have taken the ship. */
static void await_hands(Outlook *outlook, const mq_player *player)
{
    const WaveShip *ship = &outlook->wave->ship;
    const WaveArcade *arcade = wave_arcade(outlook->content);
    double speed = wave_flying_speed(outlook->wave, outlook->content);
    int ticks = player->skill.reaction_ticks, dash_left = ship->dash_ticks - 1;
    int legs = (ticks + LEG_TICKS / 2) / LEG_TICKS;
    mq_vec course = ship->course;
    for (int leg = 0, tick = 0; leg < legs; leg++) {
        mq_vec stride = {0, 0};
        for (; tick < ticks * (leg + 1) / legs; tick++) {
            unsigned buttons = mq_player_pending(player, tick).buttons;
            course = dash_left > 0 ? course : wave_steering(buttons);
            if (buttons & MQ_BUTTON(WAVE_BUTTON_DASH))
                dash_left = arcade->dash_ticks;
            double factor = dash_left-- > 0 ? arcade->dash_speed : 1;
            stride = mq_vec_add(stride, mq_vec_scale(course, speed * factor));
        }
        fly_leg(outlook, &outlook->start, stride, false);
    }
}

unsigned wave_herd(WaveHerder *pilot, mq_player *player, const Wave *wave,
                   const mq_content *content, mq_arena *scratch)
{
    int flown = wave->head.tick - pilot->leg_began;
    if (flown >= -LEG_TICKS && flown < LEG_TICKS)
        return wave_compass[pilot->plan.legs[0]];
    Outlook *outlook = mq_arena_alloc_raw(scratch, sizeof *outlook);
    memset(outlook, 0, offsetof(Outlook, hazards.items));
    outlook->gate_count = 0;
    outlook->wave = wave;
    outlook->content = content;
    survey(outlook, player);
    await_hands(outlook, player);
    wave_advance_plan(&pilot->plan);

    double best = judge(outlook, &pilot->plan, false, HUGE_VAL);
    bool can_dash =
        wave_is_arcade(content) && wave->streak.charge >= wave_arcade(content)->dash_grazes;
    bool dashes = false;
    int tries = 4 + player->skill.level * player->skill.level;
    for (int i = 0; i < (best > 2 ? 4 : 1) * tries; i++) {
        WavePlan other = wave_vary_plan(pilot->plan, outlook->legs, &player->random);
        bool with_dash = can_dash && i % 4 == 3 && other.legs[0] != WAVE_HOVER;
        double cost = judge(outlook, &other, with_dash, best);
        if (cost < best) {
            best = cost;
            pilot->plan = other;
            dashes = with_dash;
        }
    }
    pilot->leg_began = wave->head.tick;
    if (dashes) { /* which takes two legs, with no thought between them */
        pilot->plan.legs[1] = pilot->plan.legs[0];
        wave_advance_plan(&pilot->plan);
        pilot->leg_began += LEG_TICKS;
    }
    return wave_compass[pilot->plan.legs[0]] | (dashes ? MQ_BUTTON(WAVE_BUTTON_DASH) : 0);
}
