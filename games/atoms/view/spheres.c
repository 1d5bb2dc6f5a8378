/* Atoms and molecules, wherever they are shown. */
#include "parts.h"

#include <stdio.h>

/* Of the art. */
#define SPHERE_RADIUS 47.0
#define ORBIT_LONG 54.0
#define ORBIT_SHORT 21.0

#define ORBIT_REACH 1.42 /* times the atom's radius */
#define SMALLEST_LABELLED 11

enum { MAX_SHELLS = 3, ELECTRONS_A_SHELL = 2 };

typedef struct Electrons {
    int count;
    mq_vec at[MAX_SHELLS * ELECTRONS_A_SHELL];
    bool in_front[MAX_SHELLS * ELECTRONS_A_SHELL];
} Electrons;

/* The first shell holds two electrons and the second eight. More than three would be a scribble. */
static int shell_count(const AtomsKind *kind)
{
    return kind->number <= 2 ? 1 : kind->number <= 10 ? 2 : MAX_SHELLS;
}

static Electrons draw_orbits(const AtomsFrame *frame, AtomsSphere sphere)
{
    Electrons electrons = {0};
    int shells = shell_count(sphere.kind);
    double scale = sphere.radius * ORBIT_REACH / ORBIT_LONG;
    for (int shell = 0; shell < shells; shell++) {
        double tilt = sphere.phase * 47 % 180 + shell * 180.0 / shells + frame->stage->time * 9;
        mq_draw_sprite(frame->canvas, frame->sprites->orbit, sphere.at,
                       (mq_sprite_style){tilt, scale, .tint = ATOMS_MINT, .fade = 0.35});
        for (int i = 0; i < ELECTRONS_A_SHELL && electrons.count < sphere.kind->number; i++) {
            double turn =
                frame->stage->time * (200 - 40 * shell) + sphere.phase % 360 * 83 + i * 180;
            mq_vec on_circle = mq_vec_from_angle(turn, scale);
            mq_vec on_orbit = {on_circle.x * ORBIT_LONG, on_circle.y * ORBIT_SHORT};
            electrons.at[electrons.count] = mq_vec_add(sphere.at, mq_vec_rotate(on_orbit, tilt));
            electrons.in_front[electrons.count++] = on_circle.y > 0;
        }
    }
    return electrons;
}

static void draw_electrons(const AtomsFrame *frame, const Electrons *electrons, bool in_front,
                           double radius)
{
    for (int i = 0; i < electrons->count; i++)
        if (electrons->in_front[i] == in_front)
            mq_draw_sprite(frame->canvas, frame->sprites->electron, electrons->at[i],
                           (mq_sprite_style){.scale = 0.55 + radius / 90});
}

void atoms_draw_sphere(const AtomsFrame *frame, AtomsSphere sphere)
{
    const AtomsSprites *sprites = frame->sprites;
    const AtomsKind *kind = sphere.kind;
    double scale = MQ_SCALE(sphere.radius / SPHERE_RADIUS);
    Electrons electrons = sphere.element ? (Electrons){0} : draw_orbits(frame, sphere);

    draw_electrons(frame, &electrons, false, sphere.radius);
    mq_draw_sprite(frame->canvas, sprites->sphere, sphere.at,
                   (mq_sprite_style){.scale = scale, .tint = kind->colour});
    if (!sphere.element && kind->mass > 1) {
        double density = MQ_MIN(0.04 + sqrt(kind->mass) / 24, 0.55);
        mq_draw_sprite(frame->canvas, sprites->nucleus, sphere.at,
                       (mq_sprite_style){sphere.phase % 360 * 31 + frame->stage->time * 14, scale,
                                         .tint = kind->colour, .fade = 1 - density});
    }
    mq_draw_sprite(frame->canvas, sprites->gloss, sphere.at,
                   (mq_sprite_style){.scale = scale, .fade = 0.25});
    draw_electrons(frame, &electrons, true, sphere.radius);
}

/* As physicists write it: the mass raised, before the acronym. */
void atoms_draw_sphere_label(const AtomsFrame *frame, AtomsSphere sphere)
{
    const AtomsKind *kind = sphere.kind;
    if (sphere.radius < SMALLEST_LABELLED)
        return;
    bool pale = mq_color_contrast(kind->colour, ATOMS_ABYSS) > 6.5;
    /* Whole even sizes, so that the glyph cache holds few of them. */
    double size = MQ_MAX(2 * mq_round(sphere.radius * (sphere.element ? 0.5 : 0.42)), 18);
    mq_text_style style = atoms_bold(size, pale ? ATOMS_ABYSS : MQ_WHITE, MQ_ALIGN_CENTER);
    style.outline = pale ? 1 : 1.5;
    style.outline_color = mq_color_shade(kind->colour, pale ? 0.45 : -0.7);
    if (sphere.element) {
        mq_draw_text(frame->canvas, sphere.at, style, kind->acronym);
        return;
    }

    char mass[12];
    snprintf(mass, sizeof mass, "%d", kind->mass);
    mq_text_style raised = style;
    raised.size = MQ_MAX(2 * mq_round(size / 4), 16);
    raised.spacing = -0.8;
    double mass_width = mq_text_measure(frame->canvas, raised, mq_str_from(mass)).x;
    double acronym_width = mq_text_measure(frame->canvas, style, mq_str_from(kind->acronym)).x;
    mq_draw_text(frame->canvas, (mq_vec){sphere.at.x - acronym_width / 2, sphere.at.y - size * 0.2},
                 raised, mass);
    mq_draw_text(frame->canvas, (mq_vec){sphere.at.x + mass_width / 2, sphere.at.y + size * 0.1},
                 style, kind->acronym);
}

void atoms_draw_atom(const AtomsFrame *frame, AtomsSphere sphere)
{
    atoms_draw_sphere(frame, sphere);
    atoms_draw_sphere_label(frame, sphere);
}

static void draw_bond(mq_canvas *canvas, mq_vec from, mq_vec to, int lines, double scale)
{
    if (lines == 0) {
        mq_draw_line(canvas, from, to,
                     (mq_paint){ATOMS_MIST, .stroke = 3 * scale, .dash = 6 * scale});
        return;
    }
    mq_vec across = mq_vec_rotate(mq_vec_with_length(mq_vec_sub(to, from), 14 * scale), 90);
    for (int i = 0; i < lines; i++) {
        mq_vec shift = mq_vec_scale(across, i - (lines - 1) / 2.0);
        mq_vec start = mq_vec_add(from, shift);
        mq_vec end = mq_vec_add(to, shift);
        mq_draw_line(canvas, start, end, (mq_paint){0x4F8791FF, .stroke = 10 * scale});
        mq_draw_line(canvas, start, end, (mq_paint){ATOMS_ICE, .stroke = 4 * scale});
    }
}

void atoms_draw_molecule(const AtomsFrame *frame, const AtomsMolecule *molecule, mq_vec centre,
                         double scale)
{
    mq_vec places[ATOMS_MAX_FORMULA] = {0};
    for (int i = 0; i < molecule->length; i++) {
        mq_vec place = molecule->drawing.count > 0 ? molecule->drawing.items[i]
                                                   : mq_vec_from_angle(360.0 * i / molecule->length,
                                                                       30 + 9 * molecule->length);
        mq_vec wobble = mq_vec_from_angle(frame->stage->time * 110 + i * 137, 2);
        places[i] = mq_vec_add(centre, mq_vec_scale(mq_vec_add(place, wobble), scale));
    }
    MQ_EACH (const AtomsBond, bond, molecule->bonds)
        draw_bond(frame->canvas, places[bond->from - 1], places[bond->to - 1], bond->lines, scale);
    for (int i = 0; i < molecule->length; i++) {
        const AtomsKind *kind =
            &frame->lab.kinds[molecule->ingredients.items[molecule->order[i]].kind];
        double radius = (kind->number == 1 ? 23 : kind->number <= 10 ? 31 : 36) * scale;
        AtomsSphere sphere = {kind, places[i], radius, .element = true};
        atoms_draw_sphere(frame, sphere);
        if (scale >= 0.6)
            atoms_draw_sphere_label(frame, sphere);
    }
}
