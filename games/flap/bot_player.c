/* A player picks a height for the next thing on the course, and flaps whenever the bird is about to
 * sink past it. Its presses come a reaction late, so it judges the moment that they will land. */
#include "bot_player.h"

enum {
    RISE = 48,       /* how far a flap lifts the bird */
    BIAS = 15,       /* at skill 1, in units: the error in judging a gap */
    SLIP = 15,       /* and that in each flap */
    PAUSE = 40,      /* ticks between changes of speed, or throws */
    BAT_BERTH = 22,  /* kept clear of a bat */
    EASY_DETOUR = 3, /* the climb a tick that it will take on for a weapon */
};

/* The moment at which a decision made now takes effect. */
typedef struct Moment {
    const Flap *flap;
    const FlapFigures *figures;
    mq_skill skill;
    double speed, travel; /* the course's, and how far it will have moved */
    double y, vy;
    FlapAir air;
    double down; /* 1, or -1 in a mirror */
} Moment;

/* Something to fly at, and the height that the bird's bobbing should be centred on. */
typedef struct Target {
    int id;
    double y, distance;
} Target;

static Moment foresee(const Flap *flap, const mq_content *content, const mq_player *player)
{
    Moment then = {flap,
                   content->figures,
                   player->skill,
                   flap_course_speed(flap, content),
                   .y = flap->bird.at.y,
                   .vy = flap->bird.vy,
                   .air = flap->air};
    for (int i = 0; i < player->skill.reaction_ticks; i++) {
        bool beats = mq_player_pending(player, i).buttons & MQ_BUTTON(FLAP_BUTTON_FLAP);
        then.vy =
            beats ? flap_beat(then.figures, then.air) : flap_fall(then.figures, then.air, then.vy);
        then.y += then.vy;
        then.travel += then.speed;
        then.air = flap_air_at(flap, flap->bird.at.x + then.travel);
    }
    then.down = then.air == FLAP_MIRROR ? -1 : 1;
    return then;
}

/* From the bird's beak to the near edge of something that wide; negative while it is alongside. */
static double distance_to(const Moment *then, double x, double width)
{
    return x - then->flap->bird.at.x - (width + then->figures->bird_width) / 2;
}

static bool is_behind(const Moment *then, double x, double width)
{
    return distance_to(then, x, width) < -(width + then->figures->bird_width);
}

static const FlapPipe *next_pipe(const Moment *then)
{
    MQ_EACH (const FlapPipe, pipe, then->flap->pipes)
        if (!is_behind(then, pipe->x - then->travel, flap_pipe_width(pipe->kind, then->figures)))
            return pipe;
    return NULL;
}

/* Goes by what stays open of the gap, from when the bird comes to it until a little later. */
static Target aim_at_pipe(const Moment *then, const FlapPipe *now)
{
    const FlapFigures *figures = then->figures;
    FlapPipe pipe = *now;
    double distance = distance_to(then, pipe.x - then->travel, flap_pipe_width(pipe.kind, figures));
    pipe.x -= then->travel + MQ_MAX(distance, 0.0);
    mq_rect gap = flap_pipe_cool_gap(&pipe, figures);
    pipe.x -= figures->pipe_width;
    mq_rect later = flap_pipe_cool_gap(&pipe, figures);
    double bottom = MQ_MIN(gap.y + gap.h, later.y + later.h);
    gap.y = MQ_MAX(gap.y, later.y);
    gap.h = bottom - gap.y;
    Target target = {pipe.id, mq_rect_centre(gap).y, distance};
    double room = (gap.h - figures->bird_height - RISE) / 2 -
                  figures->arcade.gold_depth * (0.5 + then->skill.wobble);
    if (pipe.gilded && !pipe.skimmed && !then->skill.cautious)
        target.y += MQ_MAX(room, 0.0) * (pipe.gilded == FLAP_TOP_LIP ? -1 : 1);
    return target;
}

/* A bat before the gap is passed on the side that is less out of the way. */
static Target dodge_bats(FlapHands *hands, const Moment *then, Target gap)
{
    const FlapHazardFigures *hazards = &then->figures->hazards;
    MQ_EACH (const FlapBat, bat, then->flap->bats) {
        double x = bat->at.x - then->travel * hazards->bat_pace;
        double distance = distance_to(then, x, hazards->bat_width) / hazards->bat_pace;
        if (is_behind(then, x, hazards->bat_width) || distance > gap.distance)
            continue;
        double berth = (hazards->bat_height + then->figures->bird_height + RISE) / 2 + BAT_BERTH;
        bool over = bat->at.y > (then->flap->bird.at.y + gap.y) / 2;
        over = hands->target == bat->id ? hands->over : over;
        hands->over = over;
        double y = over ? MQ_MIN(gap.y, bat->at.y - berth) : MQ_MAX(gap.y, bat->at.y + berth);
        return (Target){bat->id, y, distance};
    }
    return gap;
}

/* A weapon before the gap is fetched if there is time to get to both. */
static Target fetch_weapons(const Moment *then, Target gap)
{
    if (then->skill.cautious || flap_held_weapon(then->flap))
        return gap;
    MQ_EACH (const FlapWeapon, weapon, then->flap->weapons) {
        double distance =
            distance_to(then, weapon->at.x - then->travel, then->figures->weapon_size);
        double ticks_after = (gap.distance - distance) / then->speed;
        if (weapon->state == FLAP_DRIFTING && distance > -then->figures->weapon_size &&
            mq_abs(weapon->at.y - gap.y) - RISE < EASY_DETOUR * ticks_after &&
            distance < gap.distance)
            return (Target){weapon->id, weapon->at.y, distance};
    }
    return gap;
}

static bool wants_flap(FlapHands *hands, mq_player *player, const Moment *then)
{
    const FlapPipe *pipe = next_pipe(then);
    Target target =
        pipe ? aim_at_pipe(then, pipe) : (Target){0, then->figures->bird_start.y, MQ_FIELD_WIDTH};
    target = dodge_bats(hands, then, fetch_weapons(then, target));
    double sight = (2 * player->skill.foresight_ticks + player->skill.reaction_ticks) * then->speed;
    if (target.distance > (then->air == FLAP_DARK ? 0.7 * sight : sight))
        target.y =
            MQ_CLAMP(then->y - then->down * RISE / 4, 2.0 * RISE, MQ_FIELD_HEIGHT - 2.0 * RISE);
    if (target.id != hands->target) {
        hands->target = target.id;
        hands->bias = mq_player_error(player, BIAS);
    }
    int tick = then->flap->head.tick;
    double next = then->y + flap_fall(then->figures, then->air, then->vy);
    double sunk = (next - target.y - hands->bias - hands->slip) * then->down;
    double rise = then->air == FLAP_UPDRAFT ? 2 * RISE : RISE;
    if (sunk < rise / 2 || tick - hands->last_flap < 13 - player->skill.level)
        return false;
    hands->last_flap = tick;
    hands->slip = mq_player_error(player, SLIP);
    return true;
}

static bool wants_throw(const Moment *then)
{
    const FlapWeapon *weapon = flap_held_weapon(then->flap);
    const FlapPipe *pipe = next_pipe(then);
    if (!weapon)
        return false;
    MQ_EACH (const FlapBat, bat, then->flap->bats) {
        double x = bat->at.x - then->travel * then->figures->hazards.bat_pace;
        double distance = distance_to(then, x, then->figures->hazards.bat_width);
        if (distance > 0 && distance < then->figures->arcade.throw_range / 2 &&
            mq_abs(bat->at.y - then->y) < then->figures->weapon_size / 2)
            return true;
    }
    if (!pipe || !flap_weapon_destroys(weapon->kind, pipe->kind))
        return false;
    mq_rect gap = flap_pipe_gap(pipe, then->figures);
    double distance = distance_to(then, pipe->x - then->travel, gap.w);
    return distance > 0 && distance < then->figures->arcade.throw_range / 2 &&
           (then->y < gap.y || then->y > gap.y + gap.h);
}

/* Only the arcade mode pays for speed. A bold player goes as fast as it feels able to. */
static unsigned other_buttons(const Moment *then)
{
    const Flap *flap = then->flap;
    double comfort = 3.4 + 0.55 * then->skill.level;
    double step = then->figures->arcade.gear_step;
    double faster = then->speed * (1 + step / (1 + step * (flap->timescale - 1)));
    if (wants_throw(then))
        return MQ_BUTTON(FLAP_BUTTON_SHOOT);
    if (then->speed > comfort && flap->timescale > 1)
        return MQ_BUTTON(FLAP_BUTTON_SLOWER);
    if (faster < comfort && !then->skill.cautious && flap->timescale < then->figures->max_timescale)
        return MQ_BUTTON(FLAP_BUTTON_FASTER);
    return 0;
}

mq_controls flap_play(void *memory, mq_player *player, const void *state, const mq_content *content,
                      mq_arena *scratch)
{
    (void)scratch;
    FlapHands *hands = memory;
    const Flap *flap = state;
    mq_controls controls = MQ_NO_CONTROLS;
    if (flap->head.phase != MQ_PLAYING) {
        (void)mq_player_delay(player, controls);
        controls.buttons = flap->head.tick % PAUSE == 1 ? MQ_BUTTON(FLAP_BUTTON_FLAP) : 0;
        return controls;
    }
    Moment then = foresee(flap, content, player);
    if (flap_mode(content) == FLAP_ARCADE && flap->head.tick - hands->last_other > PAUSE)
        controls.buttons = other_buttons(&then);
    if (controls.buttons)
        hands->last_other = flap->head.tick;
    if (wants_flap(hands, player, &then))
        controls.buttons |= MQ_BUTTON(FLAP_BUTTON_FLAP);
    return mq_player_delay(player, controls);
}

/* A flap in every 31 ticks holds the bird's height. */
static mq_controls keep_time(const Flap *flap, unsigned other_buttons)
{
    mq_controls controls = MQ_NO_CONTROLS;
    controls.buttons = flap->head.tick % 31 == 0 ? MQ_BUTTON(FLAP_BUTTON_FLAP) | other_buttons : 0;
    return controls;
}

static mq_controls hover(void *memory, mq_player *player, const void *state,
                         const mq_content *content, mq_arena *scratch)
{
    (void)memory, (void)player, (void)content, (void)scratch;
    return keep_time(state, 0);
}

static mq_controls hover_flat_out(void *memory, mq_player *player, const void *state,
                                  const mq_content *content, mq_arena *scratch)
{
    (void)memory, (void)player, (void)content, (void)scratch;
    return keep_time(state, MQ_BUTTON(FLAP_BUTTON_FASTER) | MQ_BUTTON(FLAP_BUTTON_SHOOT));
}

const mq_blind_play flap_blind_plays[] = {
    {"Holding one height", hover}, {"One height, flat out and throwing", hover_flat_out}, {0}};
