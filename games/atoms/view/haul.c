/* The arcade's hatch, and the molecules in tow. */
#include "frame.h"

#define HATCH_RADIUS 56.0 /* of the art */

enum { POINTER_REACH = 62, CLUSTER_RADIUS = 10 };

static void draw_iris(const AtomsFrame *frame, mq_vec at, double size, double fade)
{
    bool open = frame->lab.arcade->haul.count > 0;
    mq_draw_sprite(
        frame->canvas, frame->sprites->hatch, at,
        (mq_sprite_style){.angle = frame->stage->time * (open ? 50 : 8),
                          .scale = MQ_SCALE(size * frame->lab.figures->hatch_radius / HATCH_RADIUS),
                          .fade = fade});
}

/* After a delivery it closes where it was, and opens where it is. */
void atoms_draw_hatch(const AtomsFrame *frame)
{
    const AtomsArcade *arcade = frame->lab.arcade;
    double radius = frame->lab.figures->hatch_radius;
    double closing = frame->motion->delivered;
    if (closing > 0)
        draw_iris(frame, frame->motion->delivered_at, mq_ease(MQ_EASE_OUT, closing), 0);
    draw_iris(frame, arcade->hatch, mq_ease(MQ_EASE_BACK, 1 - closing),
              arcade->haul.count > 0 ? 0 : 0.6);
    if (arcade->haul.count == 0)
        return;
    double turns = frame->stage->time * 0.9;
    double inward = turns - mq_floor(turns);
    mq_draw_disc(frame->canvas, arcade->hatch, radius + 4 + 36 * (1 - inward),
                 (mq_paint){.color = mq_color_fade(ATOMS_GOLD, 0.8 * inward), .stroke = 3});
}

static void draw_cargo(const AtomsFrame *frame, const AtomsCargo *cargo, mq_vec at)
{
    const AtomsMolecule *molecule = frame->lab.plan->orders.items[cargo->order].molecule;
    mq_canvas_push_upright(frame->canvas, at);
    mq_draw_sprite(frame->canvas, frame->sprites->cargo, at, (mq_sprite_style){.scale = 0.88});
    mq_canvas_pop(frame->canvas);
    for (int i = 0; i < molecule->length; i++) {
        const AtomsKind *kind =
            &frame->lab.kinds[molecule->ingredients.items[molecule->order[i]].kind];
        double angle = 360.0 * i / molecule->length + frame->stage->time * 70 + cargo->id % 360;
        double across = (kind->number == 1 ? 12 : 17) - molecule->length / 2.0;
        mq_draw_sprite(
            frame->canvas, frame->sprites->bead,
            mq_vec_add(
                at, mq_vec_from_angle(angle, MQ_MIN(4 + 1.4 * molecule->length, CLUSTER_RADIUS))),
            (mq_sprite_style){.size = {across, across}, .tint = atoms_bright_color(kind)});
    }
}

/* An arrow by the ship points the way, and the hatch says what it would pay. */
static void draw_offer(const AtomsFrame *frame)
{
    const AtomsLab *lab = &frame->lab;
    mq_vec way = mq_vec_with_length(mq_vec_sub(lab->arcade->hatch, frame->ship), 1);
    mq_vec tip = mq_vec_add(frame->ship, mq_vec_scale(way, POINTER_REACH));
    mq_vec arrow[] = {mq_vec_add(tip, mq_vec_rotate(mq_vec_scale(way, 13), 135)), tip,
                      mq_vec_add(tip, mq_vec_rotate(mq_vec_scale(way, 13), -135))};
    mq_draw_polyline(frame->canvas, arrow, MQ_COUNT(arrow),
                     (mq_paint){.color = ATOMS_GOLD, .stroke = 4});
    if (frame->stage->showing == MQ_SHOWING_CARD)
        return;
    int count = lab->arcade->haul.count;
    mq_draw_textf(frame->canvas,
                  atoms_caption_place(frame, lab->arcade->hatch, lab->figures->hatch_radius + 8),
                  atoms_floating(22, ATOMS_GOLD), "%d × %d · +%d s", atoms_haul_points(lab) / count,
                  count, mq_round(atoms_haul_seconds(lab)));
}

void atoms_draw_haul(const AtomsFrame *frame)
{
    const AtomsArcade *arcade = frame->lab.arcade;
    int count = arcade->haul.count;
    if (count == 0)
        return;
    mq_vec places[ATOMS_MAX_HAUL + 1];
    for (int i = 0; i < count; i++)
        places[i] =
            MQ_BLEND_ENTITY(frame->stage, frame->before->arcade.haul, &arcade->haul.items[i], 64);
    places[count] = frame->ship;
    mq_draw_polyline(frame->canvas, places, count + 1,
                     (mq_paint){.color = mq_color_fade(ATOMS_GOLD, 0.8), .stroke = 2.5});
    for (int i = 0; i < count; i++)
        draw_cargo(frame, &arcade->haul.items[i], places[i]);
    draw_offer(frame);
}

void atoms_draw_delivery(const AtomsFrame *frame, mq_rect box)
{
    enum { WIDTH = 300, HEIGHT = 130 };
    double time = frame->stage->time;
    mq_vec places[] = {{28, 65}, {80, 65}, {134, 65}};
    for (int i = 0; i < MQ_COUNT(places); i++)
        places[i].y += 9 * mq_sin(time * 110 + i * 50);
    mq_canvas_push_view(frame->canvas, (mq_rect){0, 0, WIDTH, HEIGHT}, box);
    mq_draw_sprite(frame->canvas, frame->sprites->hatch, (mq_vec){WIDTH - 60, 65},
                   (mq_sprite_style){.angle = time * 30});
    mq_draw_polyline(frame->canvas, places, MQ_COUNT(places),
                     (mq_paint){.color = ATOMS_GOLD, .stroke = 2.5});
    for (int i = 0; i < 2; i++)
        draw_cargo(frame, &(AtomsCargo){.id = 90 * i, .order = i % frame->lab.plan->orders.count},
                   places[i]);
    atoms_draw_hull(frame, places[2], 0, 0, 1);
    mq_canvas_pop(frame->canvas);
}
