/* Atoms and molecules, wherever they are shown. */
#include "frame.h"

/* Of the art. */
#define SPHERE_RADIUS 47.0
#define SHELLED_RADIUS 30.0
#define GLOSS_ANGLE (-32.0)
#define GLOSS_REACH 27.0

/* On a field that is drawn smaller than this, an element's usual isotope shows no mass. */
#define ROOMY_SCALE 0.6

enum { LARGEST_ATOM = 36 }; /* in the drawing of a molecule */

static const mq_sprite *variant(const mq_animation *sprites, int index)
{
    return sprites->frames[MQ_MIN(index, sprites->count - 1)];
}

/* Three sprites, each trimmed close, since blending is what a frame of this game costs. */
void atoms_draw_sphere(const AtomsFrame *frame, AtomsSphere sphere)
{
    const AtomsSprites *sprites = frame->sprites;
    const AtomsKind *kind = sphere.kind;
    double scale = MQ_SCALE(sphere.radius / SPHERE_RADIUS);
    int shells = (kind->number > 1) + (kind->number > 2) + (kind->number > 10);
    int density = sphere.element ? 0 : (kind->mass > 4) + (kind->mass > 30);
    double spin = frame->stage->time * (170 - 35 * shells) * (sphere.phase % 2 ? 1 : -1);

    mq_canvas_push_upright(frame->canvas, sphere.at);
    if (!sphere.element)
        mq_draw_sprite(frame->canvas,
                       variant(sphere.lit ? &sprites->lit_shells : &sprites->shells, shells),
                       sphere.at,
                       (mq_sprite_style){.angle = sphere.phase * 47 + spin,
                                         .scale = MQ_SCALE(sphere.radius / SHELLED_RADIUS)});
    mq_draw_sprite(frame->canvas, variant(&sprites->spheres, density), sphere.at,
                   (mq_sprite_style){.scale = scale, .tint = kind->colour});
    mq_draw_sprite(
        frame->canvas, sprites->gloss, sphere.at,
        (mq_sprite_style){.angle = GLOSS_ANGLE, .scale = scale, .pivot = {0, GLOSS_REACH}});
    mq_canvas_pop(frame->canvas);
}

void atoms_draw_sphere_label(const AtomsFrame *frame, AtomsSphere sphere)
{
    const AtomsKind *kind = sphere.kind;
    bool on_field = !mq_canvas_in_layout(frame->canvas);
    bool cramped = on_field && frame->stage->layout.projection.scale < ROOMY_SCALE;
    bool pale = mq_color_contrast(kind->colour, ATOMS_ABYSS) > 6.5;
    AtomsText label = sphere.element || (cramped && kind->common) ? atoms_text("%s", kind->acronym)
                                                                  : atoms_isotope_text(kind);
    /* Whole even sizes, so that the glyph cache holds few of them. */
    double size = MQ_MAX(2 * mq_round(sphere.radius * 0.48), on_field ? 20 : 14);
    mq_text_style style = atoms_bold(size, pale ? ATOMS_ABYSS : MQ_WHITE, MQ_ALIGN_CENTER);
    style.outline = pale ? 1 : 1.5;
    style.outline_color = mq_color_shade(kind->colour, pale ? 0.45 : -0.7);
    style.passing = sphere.passing;
    if (on_field)
        mq_draw_text(frame->canvas, sphere.at, style, label.text);
    else
        mq_draw_label(frame->canvas,
                      mq_rect_around(sphere.at, MQ_MAX(2.3 * sphere.radius, 44), 1.25 * size),
                      style, label.text);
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

static mq_vec place_of(const AtomsMolecule *molecule, int atom)
{
    return molecule->drawing.count > 0
               ? molecule->drawing.items[atom]
               : mq_vec_from_angle(360.0 * atom / molecule->length, 30 + 9 * molecule->length);
}

double atoms_molecule_scale(const AtomsMolecule *molecule, mq_rect box)
{
    mq_vec reach = {0, 0};
    for (int i = 0; i < molecule->length; i++) {
        mq_vec place = place_of(molecule, i);
        reach = (mq_vec){MQ_MAX(reach.x, mq_abs(place.x)), MQ_MAX(reach.y, mq_abs(place.y))};
    }
    return MQ_MIN(box.w / 2 / (reach.x + LARGEST_ATOM), box.h / 2 / (reach.y + LARGEST_ATOM));
}

void atoms_draw_molecule(const AtomsFrame *frame, const AtomsMolecule *molecule, mq_vec centre,
                         double scale)
{
    mq_vec places[ATOMS_MAX_FORMULA] = {0};
    for (int i = 0; i < molecule->length; i++) {
        mq_vec place = place_of(molecule, i);
        mq_vec wobble = mq_vec_from_angle(frame->stage->time * 110 + i * 137, 2);
        places[i] = mq_vec_add(centre, mq_vec_scale(mq_vec_add(place, wobble), scale));
    }
    MQ_EACH (const AtomsBond, bond, molecule->bonds)
        draw_bond(frame->canvas, places[bond->from - 1], places[bond->to - 1], bond->lines, scale);
    for (int i = 0; i < molecule->length; i++) {
        const AtomsKind *kind =
            &frame->lab.kinds[molecule->ingredients.items[molecule->order[i]].kind];
        double radius = (kind->number == 1 ? 23 : kind->number <= 10 ? 31 : LARGEST_ATOM) * scale;
        AtomsSphere sphere = {kind, places[i], radius, .element = true};
        atoms_draw_sphere(frame, sphere);
        if (scale >= 0.5)
            atoms_draw_sphere_label(frame, sphere);
    }
}
