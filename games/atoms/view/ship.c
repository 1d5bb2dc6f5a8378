/* The ship, and the instruments that ride on it: a player's eyes are here, not on the HUD. */
#include "frame.h"

/* Of the art. */
#define HULL_RADIUS 24.0
#define FLAME_END 32.0
#define RIPPLE_CENTRE (-56.0)
static const mq_vec hinge = {11, -20};

#define CHARGE_RING 46.0
#define SHIELD_RING 33.0
#define COMBO_RING 38.0

enum { RIPPLES = 3, SIGHT_LENGTH = 240 };

static const char *const charge_names[ATOMS_CHARGES] = {"Deflect", "Isotope", "Split"};

static double facing_of(const AtomsFrame *frame)
{
    return mq_angle_lerp(frame->before->ship.facing, frame->game->ship.facing, frame->stage->blend);
}

static double ship_scale(const AtomsFrame *frame)
{
    return frame->lab.figures->ship_radius / HULL_RADIUS;
}

static mq_vec ahead_of_ship(const AtomsFrame *frame, double distance)
{
    return mq_vec_add(frame->ship, mq_vec_from_angle(facing_of(frame), distance));
}

static void draw_intake(const AtomsFrame *frame, mq_vec at, double facing, double jaws,
                        double scale)
{
    mq_draw_sprite(frame->canvas, frame->sprites->intake, at,
                   (mq_sprite_style){facing, scale * mq_lerp(0.7, 1.1, jaws), .tint = ATOMS_MINT,
                                     .fade = 1 - jaws});
    for (int i = 0; i < RIPPLES; i++) {
        double turns = frame->stage->time * 1.8 + (double)i / RIPPLES;
        double inward = turns - mq_floor(turns);
        mq_draw_sprite(frame->canvas, frame->sprites->ripple, at,
                       (mq_sprite_style){facing, scale * mq_lerp(1.05, 0.4, inward),
                                         .pivot = {RIPPLE_CENTRE, 0}, .tint = ATOMS_ICE,
                                         .fade = 1 - jaws * inward});
    }
}

void atoms_draw_hull(const AtomsFrame *frame, mq_vec at, double facing, double jaws, double scale)
{
    uint32_t tint = mq_color_mix(MQ_WHITE, ATOMS_CORAL, frame->motion->hurt);
    if (jaws > 0.02)
        draw_intake(frame, at, facing, jaws, scale);
    mq_draw_sprite(frame->canvas, frame->sprites->ship, at,
                   (mq_sprite_style){facing, scale, .tint = tint});
    for (int side = -1; side <= 1; side += 2) {
        mq_vec offset = mq_vec_rotate((mq_vec){hinge.x * scale, hinge.y * scale * side}, facing);
        mq_draw_sprite(frame->canvas, frame->sprites->jaw, mq_vec_add(at, offset),
                       (mq_sprite_style){facing + side * mq_lerp(24, -44, jaws), scale * 0.85,
                                         .flip_y = side < 0, .tint = tint});
    }
}

/* The exhaust points away from the thrust, whichever way the ship faces. */
static void draw_exhaust(const AtomsFrame *frame)
{
    static const mq_emitter wake = {.life = {0.25, 0.5},
                                    .speed = {30, 80},
                                    .cone = 40,
                                    .size = {5, 11},
                                    .grow = -1,
                                    .behind = true};
    const AtomsShip *ship = &frame->game->ship;
    if (ship->thrust.x == 0 && ship->thrust.y == 0)
        return;
    double angle = mq_vec_angle(ship->thrust);
    double flicker = 0.9 + 0.2 * mq_pulse(frame->stage->time, 11);
    mq_vec stern = mq_vec_add(frame->ship, mq_vec_from_angle(angle, -20 * ship_scale(frame)));
    mq_draw_sprite(frame->canvas, frame->sprites->flame, stern,
                   (mq_sprite_style){angle,
                                     .stretch = {MQ_SCALE(frame->motion->flame * flicker), 1},
                                     .pivot = {FLAME_END, 0}});
    mq_effects_stream(frame->stage->effects, &wake,
                      (mq_burst){stern, frame->sprites->electron, .angle = angle + 180},
                      ship->running ? 90 : 25);
}

void atoms_draw_ship(const AtomsFrame *frame)
{
    const AtomsMotion *motion = frame->motion;
    double scale = ship_scale(frame);
    uint32_t aura = mq_color_mix(ATOMS_MINT, ATOMS_VIOLET, motion->fused);
    if (frame->lab.reactor)
        mq_draw_spot(frame->canvas, frame->ship, (mq_vec){90 * scale, 90 * scale},
                     (mq_paint){ATOMS_ABYSS});
    /* On a phone it is no larger than an atom, and must still be found first. */
    bool small = frame->stage->layout.projection.scale < 0.6;
    mq_draw_sprite(frame->canvas, frame->sprites->halo, frame->ship,
                   (mq_sprite_style){.scale = scale * ((small ? 2 : 1.4) + 1.5 * motion->fused),
                                     .tint = aura,
                                     .fade = (small ? 0.1 : 0.4) * (1 - motion->fused)});
    draw_exhaust(frame);
    atoms_draw_hull(frame, frame->ship, facing_of(frame), motion->jaws, scale);
    if (frame->game->safe_until > frame->game->head.tick)
        mq_draw_disc(frame->canvas, frame->ship, SHIELD_RING * scale,
                     (mq_paint){.color = mq_color_fade(ATOMS_ICE, 0.7), .stroke = 2});
}

/* How far the shot is toward a charge, from 0 to 1. One that cannot be paid for stays empty. */
static double charge_progress(const AtomsFrame *frame, int charge)
{
    const Atoms *game = frame->game;
    const AtomsCharge *charges = frame->lab.figures->charges;
    if (charge <= game->charge)
        return 1;
    if (charge > game->charge + 1 || game->energy < charges[charge - 1].cost)
        return 0;
    double from = charges[charge - 2].seconds;
    double held = (double)game->charge_ticks / MQ_TICKS_PER_SECOND - from;
    return MQ_CLAMP(held / MQ_MAX(charges[charge - 1].seconds - from, 0.01), 0, 1);
}

static void draw_charge(const AtomsFrame *frame)
{
    const Atoms *game = frame->game;
    mq_canvas *canvas = frame->canvas;
    uint32_t color = atoms_charge_color(game->charge);
    double radius = CHARGE_RING * ship_scale(frame);
    mq_canvas_push_upright(canvas, frame->ship);
    for (int charge = 1; charge <= ATOMS_CHARGES; charge++) {
        double start = -84 + 120 * (charge - 1);
        double part = charge_progress(frame, charge);
        mq_draw_arc(canvas, frame->ship, radius, start, 108, (mq_paint){0x2A8F8C90, .stroke = 3});
        if (part > 0)
            mq_draw_arc(canvas, frame->ship, radius, start, 108 * part,
                        (mq_paint){part < 1 ? ATOMS_MIST : color, .stroke = part < 1 ? 3 : 6});
    }
    mq_canvas_pop(canvas);
    mq_draw_line(canvas, ahead_of_ship(frame, radius + 8), ahead_of_ship(frame, SIGHT_LENGTH),
                 (mq_paint){mq_color_fade(color, 0.6), .stroke = 2, .dash = 6,
                            .dash_offset = frame->stage->time * 40});
    double swell = 0.2 + 0.13 * game->charge + 0.05 * mq_pulse(frame->stage->time, 2.5);
    mq_vec nose = ahead_of_ship(frame, frame->lab.figures->ship_radius + 4);
    mq_draw_sprite(canvas, frame->sprites->halo, nose, (mq_sprite_style){0, swell, .tint = color});
    mq_draw_sprite(canvas, frame->sprites->bead, nose,
                   (mq_sprite_style){.size = {4 + 3 * game->charge}});

    if (frame->stage->showing == MQ_SHOWING_CARD || frame->lab.reactor)
        return;
    bool capped = game->charge < ATOMS_CHARGES &&
                  game->energy < frame->lab.figures->charges[game->charge].cost;
    /* On the side that it does not face. */
    mq_projection projection = frame->stage->layout.projection;
    bool faces_down = mq_project(projection, nose).y > mq_project(projection, frame->ship).y + 4;
    mq_draw_textf(canvas,
                  atoms_caption_place(frame, frame->ship, (radius + 8) * (faces_down ? -1 : 1)),
                  atoms_floating(18, color), "%d · %s%s", game->charge,
                  charge_names[game->charge - 1], capped ? " (low energy)" : "");
}

static void draw_combo_clock(const AtomsFrame *frame)
{
    const Atoms *game = frame->game;
    double part =
        (double)game->chain_ticks_left / mq_seconds_to_ticks(frame->lab.level->combo_seconds);
    uint32_t color =
        atoms_progress(&frame->lab, &game->chain).molecule > 0 ? ATOMS_GOLD : ATOMS_VIOLET;
    mq_draw_arc(frame->canvas, frame->ship, COMBO_RING * ship_scale(frame), -90,
                360 * MQ_MIN(part, 1), (mq_paint){mq_color_fade(color, 0.85), .stroke = 2.5});
}

void atoms_draw_sights(const AtomsFrame *frame)
{
    const mq_stage *stage = frame->stage;
    if (frame->game->chain_ticks_left > 0)
        draw_combo_clock(frame);
    if (frame->game->charge > 0)
        draw_charge(frame);
    if (stage->host && stage->showing == MQ_SHOWING_PLAY && frame->view->faces_pointer)
        mq_draw_sprite(frame->canvas, frame->sprites->crosshair, stage->pointer,
                       (mq_sprite_style){0});
}
