/* Rocks and bombs: picked up, carried and shot. */
#include "tick.h"

mq_rect flap_weapon_box(const FlapWeapon *weapon, const FlapFigures *figures)
{
    return mq_rect_around(weapon->at, figures->weapon_size, figures->weapon_size);
}

const FlapWeapon *flap_held_weapon(const Flap *flap)
{
    MQ_EACH (const FlapWeapon, weapon, flap->weapons)
        if (weapon->state == FLAP_HELD)
            return weapon;
    return NULL;
}

bool flap_weapon_destroys(FlapWeaponKind weapon, FlapPipeKind pipe)
{
    return weapon == FLAP_BOMB || (pipe != FLAP_STEEL && pipe != FLAP_STONE);
}

static void emit_at_weapon(const FlapTick *tick, const FlapWeapon *weapon, int event)
{
    mq_emit(tick->events, (mq_event){event, weapon->at, (int)weapon->kind});
}

static void pick_up_weapon(const FlapTick *tick)
{
    mq_rect bird = flap_bird_box(tick->flap, tick->figures);
    MQ_EACH (FlapWeapon, weapon, tick->flap->weapons) {
        if (weapon->state == FLAP_DRIFTING &&
            mq_rects_overlap(bird, flap_weapon_box(weapon, tick->figures))) {
            weapon->state = FLAP_HELD;
            emit_at_weapon(tick, weapon, FLAP_EVENT_PICKUP);
            return;
        }
    }
}

void flap_carry_weapon(const FlapTick *tick, mq_input input)
{
    Flap *flap = tick->flap;
    if (!flap_held_weapon(flap))
        pick_up_weapon(tick);
    MQ_EACH (FlapWeapon, weapon, flap->weapons) {
        if (weapon->state != FLAP_HELD)
            continue;
        weapon->at = (mq_vec){flap->bird.at.x + tick->figures->bird_width / 2, flap->bird.at.y};
        if (mq_pressed(input, FLAP_BUTTON_SHOOT)) {
            weapon->state = FLAP_SHOT;
            emit_at_weapon(tick, weapon, FLAP_EVENT_SHOT);
        }
    }
}

/* True if the shot struck a pipe, which spends it. */
static bool strike_pipe(const FlapTick *tick, const FlapWeapon *shot)
{
    mq_rect box = flap_weapon_box(shot, tick->figures);
    for (int i = 0; i < tick->flap->pipes.count; i++) {
        const FlapPipe *pipe = &tick->flap->pipes.items[i];
        if (!flap_misses_gap(box, flap_pipe_gap(pipe, tick->figures)))
            continue;
        if (flap_weapon_destroys(shot->kind, pipe->kind)) {
            flap_remove_pipe(tick, i, FLAP_EVENT_PIPE_DESTROYED);
            flap_award_kill(tick, shot->at);
        } else {
            emit_at_weapon(tick, shot, FLAP_EVENT_SHOT_SPENT);
        }
        return true;
    }
    return false;
}

static bool strike_bat(const FlapTick *tick, const FlapWeapon *shot)
{
    for (int i = 0; i < tick->flap->bats.count; i++) {
        FlapBat bat = tick->flap->bats.items[i];
        if (!mq_rects_overlap(flap_weapon_box(shot, tick->figures),
                              flap_bat_box(&bat, tick->figures)))
            continue;
        MQ_POOL_REMOVE(tick->flap->bats, i);
        mq_emit(tick->events, (mq_event){.type = FLAP_EVENT_BAT_DOWNED, .at = bat.at});
        flap_award_kill(tick, bat.at);
        return true;
    }
    return false;
}

void flap_resolve_shots(const FlapTick *tick)
{
    const FlapFigures *figures = tick->figures;
    for (int i = tick->flap->weapons.count - 1; i >= 0; i--) {
        FlapWeapon *shot = &tick->flap->weapons.items[i];
        if (shot->state != FLAP_SHOT)
            continue;
        double range = tick->arcade ? figures->arcade.throw_range : figures->range[shot->kind];
        double speed = tick->arcade ? figures->arcade.throw_speed : figures->shot_speed;
        double range_left = MQ_MAX(range - shot->flown, 0.0);
        double travel = MQ_MIN(speed, range_left);
        shot->at.x += travel;
        shot->flown += travel;
        if (strike_bat(tick, shot) || strike_pipe(tick, shot) || travel == range_left)
            MQ_POOL_REMOVE(tick->flap->weapons, i);
    }
}
