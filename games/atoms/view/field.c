/* The field: atoms, the marks that say what to do with them, and neutrons. */
#include "parts.h"

#define ARRIVAL_TICKS 14.0
#define TARGET_RADIUS 39.0 /* of the art */
#define AURA_RADIUS 24.0   /* likewise */
#define NEUTRON_HEAD 22.0  /* likewise */
#define HOT_FRAGMENT 0xFFF2B0FFU
#define WARM_FRAGMENT 0xFF7A3DFFU
#define COLD_FRAGMENT 0x5A2F52FFU

void atoms_draw_backdrop(const AtomsFrame *frame)
{
    mq_draw_stretched(frame->canvas, frame->sprites->lab, MQ_FIELD, (mq_sprite_style){0});
}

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

/* The colour of the combo that an atom would carry on, or 0. */
static uint32_t combo_color(const AtomsFrame *frame, int kind)
{
    AtomsProgress now = atoms_progress(&frame->lab, &frame->game->chain);
    AtomsProgress next = atoms_progress_with(&frame->lab, &frame->game->chain, kind);
    if (now.fusion > 0 && next.fusion > now.fusion)
        return ATOMS_VIOLET;
    return now.molecule > 0 && next.molecule > now.molecule ? ATOMS_GOLD : 0;
}

/* What the molecule needs, and the ship can take, shines. */
static void draw_shine(const AtomsFrame *frame, const AtomsAtom *atom)
{
    const AtomsLab *lab = &frame->lab;
    if (atoms_recipient_of(lab, atom->kind) < 0 || !atoms_can_take(frame->game, lab, atom->kind))
        return;
    AtomsSphere sphere = sphere_of(frame, atom);
    mq_draw_sprite(frame->canvas, frame->sprites->aura, sphere.at,
                   (mq_sprite_style){.scale = sphere.radius / AURA_RADIUS,
                                     .tint = mq_color_shade(sphere.kind->colour, 0.35),
                                     .fade = 0.15});
}

/* What a running combo needs next is ringed. */
static void draw_ring(const AtomsFrame *frame, const AtomsAtom *atom)
{
    uint32_t color = combo_color(frame, atom->kind);
    if (!color)
        return;
    AtomsSphere sphere = sphere_of(frame, atom);
    double time = frame->stage->time;
    double radius = sphere.radius + 10 + 2 * mq_pulse(time, 1.5) + 14 * frame->motion->step;
    mq_draw_sprite(frame->canvas, frame->sprites->target, sphere.at,
                   (mq_sprite_style){time * 50, radius / TARGET_RADIUS, .tint = color});
    /* A second ring tells fusion from a molecule without colour. */
    if (color == ATOMS_VIOLET)
        mq_draw_disc(frame->canvas, sphere.at, radius + 11, (mq_paint){color, .stroke = 2});
}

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

/* While a withheld element is absent, each atom that leads to it says which shot it needs. */
static void draw_sources(const AtomsFrame *frame, const AtomsIngredient *wanted)
{
    double dock_top = atoms_dock_box(&frame->lab).y;
    MQ_EACH (const AtomsAtom, atom, frame->game->atoms) {
        int charge = atoms_charge_toward(&frame->lab, atom->kind, wanted->element);
        if (charge == 0)
            continue;
        AtomsSphere sphere = sphere_of(frame, atom);
        double below = sphere.at.y + sphere.radius + 16;
        if (below < ATOMS_HUD_BOTTOM + 12 || sphere.at.y > dock_top)
            continue;
        mq_vec at = {MQ_CLAMP(sphere.at.x, 56, MQ_FIELD_WIDTH - 56),
                     below < dock_top - 12 ? below : sphere.at.y - sphere.radius - 16};
        mq_text_style style = atoms_floating(16, atoms_charge_color(charge));
        if (charge == ATOMS_CHARGES)
            mq_draw_textf(frame->canvas, at, style, "Split for %s",
                          frame->lab.kinds[wanted->kind].acronym);
        else
            mq_draw_textf(frame->canvas, at, style, "Charge %d", charge);
    }
}

static void draw_atoms(const AtomsFrame *frame)
{
    const Atoms *game = frame->game;
    const AtomsMolecule *molecule = frame->lab.molecule;
    mq_showing showing = frame->stage->showing;
    bool guided = game->head.phase == MQ_PLAYING && showing != MQ_SHOWING_EDITOR;
    for (int i = 0; guided && i < game->atoms.count; i++) {
        draw_shine(frame, &game->atoms.items[i]);
        draw_ring(frame, &game->atoms.items[i]);
    }
    MQ_EACH (const AtomsAtom, atom, game->atoms)
        atoms_draw_sphere(frame, sphere_of(frame, atom));
    MQ_EACH (const AtomsAtom, atom, game->atoms)
        atoms_draw_sphere_label(frame, sphere_of(frame, atom));
    for (int i = 0; guided && showing != MQ_SHOWING_CARD && i < molecule->ingredients.count; i++)
        if (frame->lab.level->is_withheld[i] &&
            !is_at_hand(frame, molecule->ingredients.items[i].element))
            draw_sources(frame, &molecule->ingredients.items[i]);
}

/* Where something was at the frame's moment, from its velocity: thousands are too many to look up.
 */
static mq_vec stepped_back(const AtomsFrame *frame, mq_vec at, mq_vec velocity)
{
    double ticks = frame->game->head.phase == MQ_PLAYING ? 1 - frame->stage->blend : 0;
    return mq_vec_sub(at, mq_vec_scale(velocity, ticks));
}

/* Fragments cool from white through orange, so a chain reaction shows as a spreading fire. */
static uint32_t fragment_color(const AtomsFrame *frame, const AtomsAtom *atom)
{
    const AtomsLab *lab = &frame->lab;
    double seconds = (double)(frame->game->head.tick - atom->born) / MQ_TICKS_PER_SECOND;
    double cooled = MQ_MIN(seconds / MQ_MAX(lab->figures->fragment_seconds, 0.1), 1) * 5;
    return cooled < 1 ? mq_color_mix(HOT_FRAGMENT, WARM_FRAGMENT, cooled)
                      : mq_color_mix(WARM_FRAGMENT, COLD_FRAGMENT, MQ_MIN((cooled - 1) / 3, 1));
}

static void draw_beads_of(const AtomsFrame *frame, int kind, mq_sprite_style style)
{
    mq_pose poses[256];
    int count = 0;
    style.tint = frame->lab.kinds[kind].colour;
    MQ_EACH (const AtomsAtom, atom, frame->game->atoms) {
        if (atom->kind == kind)
            poses[count++] = (mq_pose){stepped_back(frame, atom->at, atom->velocity)};
        if (count == MQ_COUNT(poses)) {
            mq_draw_sprites(frame->canvas, frame->sprites->bead, poses, count, style);
            count = 0;
        }
    }
    mq_draw_sprites(frame->canvas, frame->sprites->bead, poses, count, style);
}

/* It has a plain dark vessel for a backdrop: thousands of small atoms are picture enough. */
static void draw_reactor(const AtomsFrame *frame)
{
    mq_draw_box(frame->canvas, MQ_FIELD, 0, (mq_paint){ATOMS_ABYSS});
    double across = 2.15 * frame->lab.figures->reactor_radius;
    mq_sprite_style style = {.size = {across, across}};
    int fuel = frame->lab.repository->fuel;
    int moderator = frame->lab.repository->moderator;
    draw_beads_of(frame, fuel, style);
    draw_beads_of(frame, moderator, style);
    MQ_EACH (const AtomsAtom, atom, frame->game->atoms) {
        if (atom->kind == fuel || atom->kind == moderator)
            continue;
        style.tint = fragment_color(frame, atom);
        mq_draw_sprite(frame->canvas, frame->sprites->bead,
                       stepped_back(frame, atom->at, atom->velocity), style);
    }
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
    MQ_EACH (const AtomsNeutron, neutron, game->neutrons)
        mq_draw_disc(stage->canvas, neutron->at, neutron->spare ? 1 : lab.figures->neutron_radius,
                     paint);
}
