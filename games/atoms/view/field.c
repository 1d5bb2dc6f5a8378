/* The field: atoms, the marks that say what to do with them, and neutrons. */
#include "frame.h"

#define ARRIVAL_TICKS 14.0
#define TARGET_RADIUS 39.0 /* of the art */
#define ICE_RADIUS 26.0    /* likewise */
#define NEUTRON_HEAD 22.0  /* likewise */
#define HOT_FRAGMENT 0xFFF2B0FFU
#define WARM_FRAGMENT 0xFF7A3DFFU
#define COLD_FRAGMENT 0x5A2F52FFU

enum { FRAGMENT_SHADES = 33, FUEL_SHADE = FRAGMENT_SHADES, MODERATOR_SHADE, BEAD_SHADES };

/* A newcomer swells to its size, except those that the level starts with. */
static AtomsSphere sphere_of(const AtomsFrame *frame, const AtomsAtom *atom)
{
    const mq_head *head = &frame->game->head;
    const AtomsAtom *before = MQ_POOL_EARLIER(frame->before->atoms, atom);
    double age = head->tick - atom->born + frame->stage->blend;
    double grown = atom->born <= head->phase_tick || head->phase != MQ_PLAYING
                       ? 1
                       : mq_lerp(0.4, 1, mq_ease(MQ_EASE_OUT, age / ARRIVAL_TICKS));
    return (AtomsSphere){&frame->lab.kinds[atom->kind],
                         mq_vec_lerp(before->at, atom->at, frame->stage->blend),
                         atoms_radius(&frame->lab, atom->kind) * grown, atom->id % 3600};
}

/* What the player should know of every atom of one kind. */
typedef struct Guidance {
    bool known, wanted;
    uint32_t ring; /* the colour of the combo that it would carry on, or 0 */
    int charge;    /* of the shot that would make something wanted of it, or 0 */
} Guidance;

/* On the field, or in the chain. */
static bool is_at_hand(const AtomsFrame *frame, int element)
{
    MQ_EACH (const int, kind, frame->game->chain)
        if (frame->lab.kinds[*kind].number == element)
            return true;
    MQ_EACH (const AtomsAtom, atom, frame->game->atoms)
        if (frame->lab.kinds[atom->kind].number == element)
            return true;
    return false;
}

static bool is_on_field(const AtomsFrame *frame, int kind)
{
    MQ_EACH (const AtomsAtom, atom, frame->game->atoms)
        if (atom->kind == kind)
            return true;
    return false;
}

/* While a withheld element is absent, each atom that leads to it says which shot it needs. */
static int charge_in_level(const AtomsFrame *frame, int kind)
{
    const AtomsLab *lab = &frame->lab;
    const int *fusion = lab->repository->fusion;
    for (int i = 0; i < lab->molecule->ingredients.count; i++) {
        int element = lab->molecule->ingredients.items[i].element;
        if (!lab->level->is_withheld[i] || is_at_hand(frame, element))
            continue;
        if (lab->level->fusion_gives.count > 0 && kind == fusion[1] &&
            !is_on_field(frame, fusion[2]))
            return ATOMS_ABSORBED;
        int charge = atoms_charge_toward(lab, kind, element);
        if (charge > 0)
            return charge;
    }
    return 0;
}

static int charge_in_arcade(const AtomsFrame *frame, int kind)
{
    for (int i = 0; i < frame->lab.arcade->board.count && frame->game->chain.count == 0; i++)
        if (atoms_order_at(&frame->lab, i)->source == kind)
            return atoms_order_at(&frame->lab, i)->charge;
    return 0;
}

static Guidance guidance_for(const AtomsFrame *frame, int kind)
{
    const AtomsLab *lab = &frame->lab;
    AtomsProgress now = atoms_progress(lab, &frame->game->chain);
    AtomsProgress next = atoms_progress_with(lab, &frame->game->chain, kind);
    Guidance guidance = {.known = true};
    if (now.fusion > 0 && next.fusion > now.fusion)
        guidance.ring = ATOMS_VIOLET;
    if (now.molecule > 0 && next.molecule > now.molecule && (!guidance.ring || lab->arcade))
        guidance.ring = ATOMS_GOLD;
    guidance.wanted =
        lab->arcade ? next.molecule > now.molecule
                    : atoms_recipient_of(lab, kind) >= 0 && atoms_can_take(frame->game, lab, kind);
    guidance.charge = lab->arcade ? charge_in_arcade(frame, kind) : charge_in_level(frame, kind);
    return guidance;
}

static void draw_ring(const AtomsFrame *frame, AtomsSphere sphere, uint32_t color)
{
    double time = frame->stage->time;
    double radius = sphere.radius + 10 + 2 * mq_pulse(time, 1.5) + 14 * frame->motion->step;
    mq_draw_sprite(
        frame->canvas, frame->sprites->target, sphere.at,
        (mq_sprite_style){.angle = time * 50, .scale = radius / TARGET_RADIUS, .tint = color});
    /* A second ring tells fusion from a molecule without colour. */
    if (color == ATOMS_VIOLET)
        mq_draw_disc(frame->canvas, sphere.at, radius + 11,
                     (mq_paint){.color = color, .stroke = 2});
}

/* As many arcs as the ship's charge ring must show, and in a level, words too. */
static void draw_shot_needed(const AtomsFrame *frame, AtomsSphere sphere, int charge)
{
    mq_paint paint = {.color = atoms_charge_color(charge), .stroke = 3};
    mq_canvas_push_upright(frame->canvas, sphere.at);
    for (int i = 0; i < charge; i++)
        mq_draw_arc(frame->canvas, sphere.at, sphere.radius + 12, -78 + 120 * i, 96, paint);
    mq_canvas_pop(frame->canvas);
    if (!frame->lab.arcade && frame->stage->showing != MQ_SHOWING_CARD)
        mq_draw_textf(frame->canvas, atoms_caption_place(frame, sphere.at, sphere.radius + 14),
                      atoms_floating(18, paint.color), "Charge %d", charge);
}

static void draw_atoms(const AtomsFrame *frame)
{
    const Atoms *game = frame->game;
    bool guided = game->head.phase == MQ_PLAYING && frame->stage->showing != MQ_SHOWING_EDITOR;
    Guidance guidance[ATOMS_MAX_KINDS] = {0};
    MQ_EACH (const AtomsAtom, atom, game->atoms) {
        if (guided && !guidance[atom->kind].known)
            guidance[atom->kind] = guidance_for(frame, atom->kind);
        bool frozen = atoms_is_frozen(game, atom);
        AtomsSphere sphere = sphere_of(frame, atom);
        sphere.lit = guidance[atom->kind].wanted && !frozen;
        sphere.element = frozen;
        atoms_draw_sphere(frame, sphere);
        if (frozen)
            mq_draw_sprite(frame->canvas, frame->sprites->ice, sphere.at,
                           (mq_sprite_style){.angle = sphere.phase * 17,
                                             .scale = sphere.radius / ICE_RADIUS * 1.1});
        else if (guidance[atom->kind].ring)
            draw_ring(frame, sphere, guidance[atom->kind].ring);
    }
    MQ_EACH (const AtomsAtom, atom, game->atoms) {
        AtomsSphere sphere = sphere_of(frame, atom);
        atoms_draw_sphere_label(frame, sphere);
        if (guidance[atom->kind].charge > 0 && !guidance[atom->kind].ring)
            draw_shot_needed(frame, sphere, guidance[atom->kind].charge);
    }
}

/* Where something was at the frame's moment, from its velocity: thousands are too many to look up.
 */
static mq_vec stepped_back(const AtomsFrame *frame, mq_vec at, mq_vec velocity)
{
    double ticks = frame->game->head.phase == MQ_PLAYING ? 1 - frame->stage->blend : 0;
    return mq_vec_sub(at, mq_vec_scale(velocity, ticks));
}

/* Fragments cool from white through orange, so a chain reaction shows as a spreading fire. */
static uint32_t bead_color(const AtomsLab *lab, int shade)
{
    if (shade >= FRAGMENT_SHADES)
        return lab->kinds[shade == FUEL_SHADE ? lab->repository->fuel : lab->repository->moderator]
            .colour;
    double cooled = 4.0 * shade / (FRAGMENT_SHADES - 1);
    return cooled < 1 ? mq_color_mix(HOT_FRAGMENT, WARM_FRAGMENT, cooled)
                      : mq_color_mix(WARM_FRAGMENT, COLD_FRAGMENT, (cooled - 1) / 3);
}

/* Those of one shade, which are drawn together. */
typedef struct Beads {
    mq_pose poses[128];
    int count;
} Beads;

static void draw_beads(const AtomsFrame *frame, Beads *beads, int shade)
{
    double across = 2.15 * frame->lab.figures->reactor_radius;
    mq_draw_sprites(
        frame->canvas, frame->sprites->bead, beads->poses, beads->count,
        (mq_sprite_style){.size = {across, across}, .tint = bead_color(&frame->lab, shade)});
    beads->count = 0;
}

static void draw_reactor(const AtomsFrame *frame)
{
    const AtomsLab *lab = &frame->lab;
    double cooling_ticks = 0.8 * MQ_MAX(lab->figures->fragment_seconds, 0.1) * MQ_TICKS_PER_SECOND;
    double shades_a_tick = (FRAGMENT_SHADES - 1) / cooling_ticks;
    Beads beads[BEAD_SHADES];
    for (int shade = 0; shade < BEAD_SHADES; shade++)
        beads[shade].count = 0;
    MQ_EACH (const AtomsAtom, atom, frame->game->atoms) {
        double cooled = ((double)frame->game->head.tick - atom->born) * shades_a_tick;
        int shade = atom->kind == lab->repository->fuel ? FUEL_SHADE
                    : atom->kind == lab->repository->moderator
                        ? MODERATOR_SHADE
                        : (int)MQ_CLAMP(cooled, 0, FRAGMENT_SHADES - 1);
        Beads *like = &beads[shade];
        like->poses[like->count++] = (mq_pose){stepped_back(frame, atom->at, atom->velocity)};
        if (like->count == MQ_COUNT(like->poses))
            draw_beads(frame, like, shade);
    }
    for (int shade = BEAD_SHADES - 1; shade >= 0; shade--)
        draw_beads(frame, &beads[shade], shade);
}

static void draw_neutrons(const AtomsFrame *frame)
{
    MQ_EACH (const AtomsNeutron, neutron, frame->game->neutrons)
        mq_draw_sprite(
            frame->canvas, frame->sprites->neutron,
            stepped_back(frame, neutron->at, neutron->velocity),
            (mq_sprite_style){.angle = mq_vec_angle(neutron->velocity),
                              .scale = neutron->spare ? 0.3 : 0.5 + 0.25 * neutron->charge,
                              .pivot = {NEUTRON_HEAD, 0},
                              .tint =
                                  neutron->spare ? MQ_WHITE : atoms_charge_color(neutron->charge)});
}

void atoms_draw_field(const AtomsFrame *frame)
{
    if (frame->lab.reactor)
        draw_reactor(frame);
    else
        draw_atoms(frame);
    if (frame->game->head.phase == MQ_PLAYING)
        draw_neutrons(frame);
}

void atoms_draw_hit_shapes(const mq_stage *stage, mq_paint paint)
{
    const Atoms *game = stage->state;
    AtomsLab lab = atoms_lab(game, stage->content);
    const AtomsShip *ship = &game->ship;
    mq_draw_disc(stage->canvas, ship->at, lab.figures->ship_radius, paint);
    for (int side = -1; side <= 1; side += 2) {
        mq_vec edge = mq_vec_from_angle(ship->facing + side * lab.figures->front_angle,
                                        2 * lab.figures->ship_radius);
        mq_draw_line(stage->canvas, ship->at, mq_vec_add(ship->at, edge), paint);
    }
    MQ_EACH (const AtomsAtom, atom, game->atoms)
        mq_draw_disc(stage->canvas, atom->at, atoms_radius(&lab, atom->kind), paint);
    MQ_EACH (const AtomsHazard, hazard, game->hazards)
        mq_draw_disc(stage->canvas, hazard->at, lab.figures->hazards[hazard->kind].radius, paint);
    MQ_EACH (const AtomsCargo, cargo, game->arcade.haul)
        mq_draw_disc(stage->canvas, cargo->at, lab.figures->cargo_radius, paint);
    MQ_EACH (const AtomsNeutron, neutron, game->neutrons)
        mq_draw_disc(stage->canvas, neutron->at, neutron->spare ? 1 : lab.figures->neutron_radius,
                     paint);
}
