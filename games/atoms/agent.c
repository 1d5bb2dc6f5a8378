/* Atoms Collector for a program that learns. docs/agents.md explains each number. */
#include "rules/atoms.h"

#include "marquee/sim/agent.h"

extern const mq_bot atoms_bot;

#define PER_LENGTH (1.0 / MQ_FIELD_WIDTH)
#define PER_SIZE (1.0 / 256)
#define PER_SPEED (1.0 / 16)
#define PER_TICK (1.0 / (180 * MQ_TICKS_PER_SECOND))
#define PER_ELEMENT (1.0 / 128)

MQ_SIGHT_ROW(ShipRow, x, y, vx, vy, facing_x, facing_y, energy, others, charge, time, goal, chain,
             chain_time, haul, hatch_dx, hatch_dy);
MQ_SIGHT_ROW(RecipientRow, element, needed, filled);
MQ_SIGHT_ROW(AtomRow, present, dx, dy, vx, vy, radius, element, wanted, next, charge, frozen);
MQ_SIGHT_ROW(HazardRow, present, dx, dy, vx, vy, radius, kind, armed, arm_x, arm_y, cycle);

typedef struct Sight {
    ShipRow ship;
    RecipientRow recipients[ATOMS_MAX_ELEMENTS];
    AtomRow atoms[12];
    HazardRow hazards[3];
} Sight;

static const mq_sight_part parts[] = {
    MQ_SIGHT_PART(Sight, ship, ShipRow),
    MQ_SIGHT_PART(Sight, recipients, RecipientRow),
    MQ_SIGHT_PART(Sight, atoms, AtomRow),
    MQ_SIGHT_PART(Sight, hazards, HazardRow),
    {0},
};

/* What the ship has to do with atoms of one kind. */
typedef struct Use {
    bool wanted; /* for a recipient that has room, or for an order */
    bool next;   /* it would lengthen the chain toward a molecule */
    int charge;  /* of the shot that brings it nearer to a wanted element */
} Use;

/* Most of a field is of a few kinds, so each is worked out once. */
typedef struct Uses {
    const Atoms *game;
    const AtomsLab *lab;
    int chain;
    int kinds[16]; /* each one more than the kind in its place */
    Use uses[16];
} Uses;

static Uses uses_in(const Atoms *game, const AtomsLab *lab)
{
    return (Uses){.game = game,
                  .lab = lab,
                  .chain = game->chain.count ? atoms_progress(lab, &game->chain).molecule : 0};
}

static int charge_toward(const AtomsLab *lab, const AtomsMolecule *molecule, int kind)
{
    int charge = 0;
    for (int i = 0; i < molecule->ingredients.count && !charge; i++)
        charge = atoms_charge_toward(lab, kind, molecule->ingredients.items[i].element);
    return charge;
}

static Use work_out_use(const Uses *uses, int kind)
{
    const AtomsLab *lab = uses->lab;
    if (lab->reactor)
        return (Use){.charge = kind == lab->repository->fuel ? ATOMS_SPLITTING : 0};
    Use use = {0};
    bool in_formula = false;
    if (lab->arcade) {
        for (int ticket = 0; ticket < lab->arcade->board.count; ticket++) {
            const AtomsOrder *order = atoms_order_at(lab, ticket);
            in_formula |= atoms_find_ingredient(order->molecule, lab->kinds[kind].number) >= 0;
            if (order->charge && order->source == kind)
                use.charge = order->charge;
        }
    } else {
        in_formula = atoms_recipient_of(lab, kind) >= 0;
        use.charge = charge_toward(lab, lab->molecule, kind);
    }
    if (in_formula) {
        use.wanted = lab->arcade || atoms_has_room(uses->game, lab, kind);
        use.next = atoms_progress_with(lab, &uses->game->chain, kind).molecule > uses->chain;
    }
    return use;
}

static Use use_of(Uses *uses, int kind)
{
    int place = kind % MQ_COUNT(uses->kinds);
    if (uses->kinds[place] != kind + 1) {
        uses->kinds[place] = kind + 1;
        uses->uses[place] = work_out_use(uses, kind);
    }
    return uses->uses[place];
}

static double radius_of(const AtomsLab *lab, const AtomsHazard *hazard)
{
    return lab->figures->hazards[hazard->kind].radius;
}

static bool is_in_smoke(const Atoms *game, const AtomsLab *lab, mq_vec at)
{
    MQ_EACH (const AtomsHazard, hazard, game->hazards)
        if (hazard->kind == ATOMS_SMOKE && hazard->age >= 0 &&
            mq_circles_overlap(hazard->at, radius_of(lab, hazard), at, 0))
            return true;
    return false;
}

static mq_vec from_ship(const Atoms *game, mq_vec at)
{
    return mq_vec_scale(mq_vec_sub(at, game->ship.at), PER_LENGTH);
}

static double others_of(const Atoms *game, const AtomsLab *lab)
{
    return game->others / MQ_MAX(lab->level->others_capacity, 1);
}

static double goal_of(const Atoms *game, const AtomsLab *lab)
{
    return lab->arcade || lab->reactor ? 0 : (double)game->molecules / MQ_MAX(lab->level->goal, 1);
}

static double filled_of(const Atoms *game, const AtomsLab *lab, int recipient)
{
    return (double)game->recipients[recipient] / MQ_MAX(atoms_capacity(lab, recipient), 1);
}

static int recipient_count(const AtomsLab *lab)
{
    return lab->arcade || lab->reactor ? 0 : lab->molecule->ingredients.count;
}

static void observe_ship(const Atoms *game, const AtomsLab *lab, Sight *sight)
{
    const AtomsShip *ship = &game->ship;
    mq_vec facing = mq_vec_from_angle(ship->facing, 1);
    mq_vec hatch = lab->arcade ? from_ship(game, lab->arcade->hatch) : (mq_vec){0, 0};
    sight->ship = (ShipRow){.x = ship->at.x * (2.0 / MQ_FIELD_WIDTH) - 1,
                            .y = ship->at.y * (2.0 / MQ_FIELD_HEIGHT) - 1,
                            .vx = ship->velocity.x * PER_SPEED,
                            .vy = ship->velocity.y * PER_SPEED,
                            .facing_x = facing.x,
                            .facing_y = facing.y,
                            .energy = game->energy / lab->figures->max_energy,
                            .others = others_of(game, lab),
                            .charge = (double)game->charge / ATOMS_CHARGES,
                            .time = game->ticks_left * PER_TICK,
                            .goal = goal_of(game, lab),
                            .chain = (double)game->chain.count / ATOMS_MAX_FORMULA,
                            .chain_time = game->chain_ticks_left / (20.0 * MQ_TICKS_PER_SECOND),
                            .haul = (double)game->arcade.haul.count / ATOMS_MAX_HAUL,
                            .hatch_dx = hatch.x,
                            .hatch_dy = hatch.y};
    for (int i = 0; i < recipient_count(lab); i++) {
        const AtomsIngredient *ingredient = &lab->molecule->ingredients.items[i];
        sight->recipients[i] =
            (RecipientRow){.element = ingredient->element * PER_ELEMENT,
                           .needed = (double)ingredient->count / ATOMS_MAX_FORMULA,
                           .filled = filled_of(game, lab, i)};
    }
}

static void observe_atoms(const Atoms *game, const AtomsLab *lab, Sight *sight)
{
    mq_nearest nearest;
    mq_nearest_begin(&nearest, MQ_COUNT(sight->atoms));
    MQ_EACH (const AtomsAtom, atom, game->atoms)
        if (!is_in_smoke(game, lab, atom->at))
            mq_nearest_offer(&nearest, atom, mq_vec_sub(atom->at, game->ship.at));
    Uses uses = uses_in(game, lab);
    for (int i = 0; i < nearest.count; i++) {
        const AtomsAtom *atom = nearest.items[i];
        mq_vec way = from_ship(game, atom->at);
        Use use = use_of(&uses, atom->kind);
        sight->atoms[i] = (AtomRow){.present = 1,
                                    .dx = way.x,
                                    .dy = way.y,
                                    .vx = atom->velocity.x * PER_SPEED,
                                    .vy = atom->velocity.y * PER_SPEED,
                                    .radius = atoms_radius(lab, atom->kind) * PER_SIZE,
                                    .element = lab->kinds[atom->kind].number * PER_ELEMENT,
                                    .wanted = use.wanted,
                                    .next = use.next,
                                    .charge = use.charge * (1.0 / ATOMS_CHARGES),
                                    .frozen = atoms_is_frozen(game, atom)};
    }
}

static void observe_hazards(const Atoms *game, const AtomsLab *lab, Sight *sight)
{
    mq_nearest nearest;
    mq_nearest_begin(&nearest, MQ_COUNT(sight->hazards));
    MQ_EACH (const AtomsHazard, hazard, game->hazards)
        mq_nearest_offer(&nearest, hazard, mq_vec_sub(hazard->at, game->ship.at));
    for (int i = 0; i < nearest.count; i++) {
        const AtomsHazard *hazard = nearest.items[i];
        bool laser = hazard->kind == ATOMS_LASER, cycles = laser || hazard->kind == ATOMS_GAMMA;
        mq_vec way = from_ship(game, hazard->at);
        mq_vec arm = laser ? atoms_laser_arm(lab, hazard, 0) : (mq_vec){0, 0};
        sight->hazards[i] = (HazardRow){.present = 1,
                                        .dx = way.x,
                                        .dy = way.y,
                                        .vx = hazard->velocity.x * PER_SPEED,
                                        .vy = hazard->velocity.y * PER_SPEED,
                                        .radius = radius_of(lab, hazard) * PER_LENGTH,
                                        .kind = (int)hazard->kind / 8.0,
                                        .armed = hazard->age >= 0,
                                        .arm_x = arm.x * PER_LENGTH,
                                        .arm_y = arm.y * PER_LENGTH,
                                        .cycle = cycles ? atoms_hazard_cycle(lab, hazard, 0) : 0};
    }
}

static void observe(const void *state, const mq_content *content, void *sight)
{
    AtomsLab lab = atoms_lab(state, content);
    observe_ship(state, &lab, sight);
    observe_atoms(state, &lab, sight);
    observe_hazards(state, &lab, sight);
}

static void sketch_hazard(const mq_sketch *sketch, const AtomsLab *lab, const AtomsHazard *hazard)
{
    static const uint32_t colors[ATOMS_HAZARD_KINDS] = {
        [ATOMS_RADICAL] = 0xF02060, [ATOMS_BURNER] = 0xB04010, [ATOMS_VORTEX] = 0x282868,
        [ATOMS_LASER] = 0xFF3030,   [ATOMS_FROST] = 0x28506A,  [ATOMS_ANTIMATTER] = 0xA020C0,
        [ATOMS_GAMMA] = 0xC0F020,   [ATOMS_SMOKE] = 0x3A3A3A};
    enum { SOURCE_RADIUS = 12 };
    uint32_t color = colors[hazard->kind];
    if (hazard->age < 0) {
        mq_sketch_disc(sketch, hazard->at, SOURCE_RADIUS, color);
    } else if (hazard->kind == ATOMS_LASER) {
        mq_vec arm = atoms_laser_arm(lab, hazard, 0);
        mq_sketch_line(sketch, mq_vec_sub(hazard->at, arm), mq_vec_add(hazard->at, arm), 3,
                       atoms_hazard_cycle(lab, hazard, 0) < 0.5 ? 0x502020 : color);
    } else if (hazard->kind == ATOMS_GAMMA) {
        mq_sketch_disc(sketch, hazard->at, SOURCE_RADIUS, color);
        mq_sketch_ring(sketch, hazard->at, atoms_gamma_ring(lab, hazard, 0), color);
    } else {
        mq_sketch_disc(sketch, hazard->at, radius_of(lab, hazard), color);
    }
}

static uint32_t color_of(Use use)
{
    if (use.next || use.wanted)
        return use.next ? 0x40FF70 : 0x209050;
    if (use.charge)
        return use.charge == ATOMS_SPLITTING ? 0xF0A030 : 0xA08030;
    return 0x70788A;
}

static void draw(const void *state, const mq_content *content, mq_sketch *sketch)
{
    const Atoms *game = state;
    AtomsLab lab = atoms_lab(game, content);
    const AtomsFigures *figures = lab.figures;
    Uses uses = uses_in(game, &lab);
    mq_sketch_field(sketch, (mq_vec){MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT}, 0x0C1420);
    if (lab.arcade)
        mq_sketch_disc(sketch, lab.arcade->hatch, figures->hatch_radius, 0x106060);
    MQ_EACH (const AtomsHazard, hazard, game->hazards)
        sketch_hazard(sketch, &lab, hazard);
    MQ_EACH (const AtomsCargo, cargo, game->arcade.haul)
        mq_sketch_disc(sketch, cargo->at, figures->cargo_radius, 0x30E0E0);
    MQ_EACH (const AtomsAtom, atom, game->atoms)
        if (!is_in_smoke(game, &lab, atom->at))
            mq_sketch_disc(sketch, atom->at, atoms_radius(&lab, atom->kind),
                           atoms_is_frozen(game, atom) ? 0x90D0FF
                                                       : color_of(use_of(&uses, atom->kind)));
    MQ_EACH (const AtomsNeutron, neutron, game->neutrons)
        mq_sketch_disc(sketch, neutron->at, figures->neutron_radius, 0xFFFF80);
    mq_vec nose = mq_vec_from_angle(game->ship.facing, figures->ship_radius);
    mq_sketch_disc(sketch, game->ship.at, figures->ship_radius, 0xFFFFFF);
    mq_sketch_disc(sketch, mq_vec_add(game->ship.at, nose), figures->ship_radius / 2, 0x3080FF);

    mq_sketch_gauge(sketch, 0, game->energy / figures->max_energy, 0xFFE040);
    mq_sketch_gauge(sketch, 1, game->ticks_left * PER_TICK, 0xE0E0E0);
    mq_sketch_gauge(sketch, 2, others_of(game, &lab), 0x70788A);
    mq_sketch_gauge(sketch, 3, (double)game->charge / ATOMS_CHARGES, 0xF0A030);
    mq_sketch_gauge(sketch, 4, goal_of(game, &lab), 0x30E0E0);
    mq_sketch_gauge(sketch, 5, (double)game->chain.count / ATOMS_MAX_FORMULA, 0x40FF70);
}

/* From RUN on, each choice is the button of that order. */
enum { STEER, FACE, RUN, COLLECT, FIRE, FINISH, CHOICES };
enum { FACINGS = 120, POINTER_DISTANCE = 1000 };

static mq_controls act(const void *state, const mq_content *content, const int *action)
{
    (void)content;
    const Atoms *game = state;
    mq_vec at = mq_vec_add(game->ship.at,
                           mq_vec_from_angle(action[FACE] * (360.0 / FACINGS), POINTER_DISTANCE));
    mq_controls controls = {.buttons = mq_steering_buttons(action[STEER], ATOMS_BUTTON_LEFT),
                            .x = mq_round(at.x),
                            .y = mq_round(at.y)};
    for (int choice = RUN; choice < CHOICES; choice++)
        controls.buttons |= (unsigned)action[choice] << (ATOMS_BUTTON_RUN + choice - RUN);
    return controls;
}

static void imitate(const void *state, const mq_content *content, mq_controls controls, int *action)
{
    (void)content;
    const Atoms *game = state;
    double angle = mq_vec_angle(mq_vec_sub((mq_vec){controls.x, controls.y}, game->ship.at));
    action[STEER] = mq_steering_choice(controls.buttons, ATOMS_BUTTON_LEFT);
    action[FACE] = (mq_round(angle * FACINGS / 360) + FACINGS) % FACINGS;
    for (int choice = RUN; choice < CHOICES; choice++)
        action[choice] = (controls.buttons & MQ_BUTTON(ATOMS_BUTTON_RUN + choice - RUN)) != 0;
}

const mq_agent atoms_agent = {
    .rules = &atoms_rules,
    .bot = &atoms_bot,
    .sight_size = sizeof(Sight),
    .parts = parts,
    .observe = observe,
    .sketch = draw,
    .choices = {[STEER] = {"steer", MQ_STEERING_CHOICES},
                [FACE] = {"face", FACINGS},
                [RUN] = {"run", 2},
                [COLLECT] = {"collect", 2},
                [FIRE] = {"fire", 2},
                [FINISH] = {"finish", 2}},
    .act = act,
    .imitate = imitate,
    .taps = MQ_BUTTON(ATOMS_BUTTON_CONFIRM),
    .go_button = ATOMS_BUTTON_CONFIRM,
};
