/* Hazards. What harms is red, and shows where it will strike before it does. */
#include "frame.h"

#define FAINT_DANGER 0xFF4D5E80U

typedef struct Look {
    double art_radius; /* that the rules' radius is drawn at, or 0 if the sprite keeps its size */
    double spin;       /* degrees a second */
    bool under;        /* the atoms */
    bool harms;
} Look;

static const Look looks[ATOMS_HAZARD_KINDS] = {
    [ATOMS_RADICAL] = {.art_radius = 14, .harms = true},
    [ATOMS_BURNER] = {.art_radius = 38, .spin = -70, .harms = true},
    [ATOMS_VORTEX] = {.art_radius = 120, .spin = 60, .under = true},
    [ATOMS_LASER] = {.under = true, .harms = true},
    [ATOMS_FROST] = {.art_radius = 92, .spin = 8, .under = true},
    [ATOMS_ANTIMATTER] = {.art_radius = 15, .spin = 240, .harms = true},
    [ATOMS_GAMMA] = {.spin = 25, .under = true, .harms = true},
    [ATOMS_SMOKE] = {.art_radius = 88, .spin = 6},
};

static void hum(const AtomsFrame *frame, mq_vec at)
{
    mq_audio_loop(frame->stage->audio, frame->view->sounds.beam,
                  (mq_play){.pan = mq_pan_of(frame->stage, at)});
}

/* Returns the beam's angle. */
static double draw_beam(const AtomsFrame *frame, const AtomsHazard *laser, mq_vec at, double ahead)
{
    mq_canvas *canvas = frame->canvas;
    mq_vec arm = atoms_laser_arm(&frame->lab, laser, ahead);
    mq_vec from = mq_vec_sub(at, arm);
    mq_vec to = mq_vec_add(at, arm);
    double cycle = atoms_hazard_cycle(&frame->lab, laser, ahead);
    mq_canvas_push_clip(canvas, MQ_FIELD);
    if (cycle < 0.5) {
        double near = mq_ease(MQ_EASE_IN, cycle * 2);
        mq_draw_line(canvas, from, to,
                     (mq_paint){.color = mq_color_fade(ATOMS_DANGER, 0.45 + 0.55 * near),
                                .stroke = 2 + 2 * near,
                                .dash = 10});
    } else {
        mq_draw_line(canvas, from, to, (mq_paint){.color = FAINT_DANGER, .stroke = 18, .blur = 12});
        mq_draw_line(canvas, from, to, (mq_paint){.color = ATOMS_DANGER, .stroke = 8});
        mq_draw_line(canvas, from, to, (mq_paint){.color = MQ_WHITE, .stroke = 3});
        hum(frame, at);
    }
    mq_canvas_pop(canvas);
    return mq_vec_angle(arm);
}

static void draw_gamma_ring(const AtomsFrame *frame, const AtomsHazard *source, mq_vec at,
                            double ahead)
{
    mq_canvas *canvas = frame->canvas;
    double ring = atoms_gamma_ring(&frame->lab, source, ahead);
    mq_canvas_push_clip(canvas, MQ_FIELD);
    mq_draw_arc(canvas, at, frame->lab.figures->hazards[ATOMS_GAMMA].radius, 0, 359,
                (mq_paint){.color = FAINT_DANGER, .stroke = 2, .dash = 8});
    if (ring > 0) {
        mq_draw_disc(canvas, at, ring, (mq_paint){.color = ATOMS_DANGER, .stroke = 9});
        mq_draw_disc(canvas, at, ring, (mq_paint){.color = 0xFFF3A0FF, .stroke = 3});
        hum(frame, at);
    } else {
        mq_draw_arc(canvas, at, 33, -90, 720 * atoms_hazard_cycle(&frame->lab, source, ahead),
                    (mq_paint){.color = ATOMS_DANGER, .stroke = 4});
    }
    mq_canvas_pop(canvas);
}

static void leave_trail(const AtomsFrame *frame, const AtomsHazard *hazard, mq_vec at)
{
    static const mq_emitter trail = {.life = {0.3, 0.6},
                                     .speed = {5, 30},
                                     .radius = 8,
                                     .size = {8, 14},
                                     .grow = -1,
                                     .color = ATOMS_DANGER,
                                     .behind = true};
    mq_effects_stream(frame->stage->effects, &trail,
                      (mq_burst){.at = at, .sprite = frame->sprites->bead},
                      8 * mq_vec_length(hazard->velocity));
}

static void draw_hazard(const AtomsFrame *frame, const AtomsHazard *hazard)
{
    const AtomsFigures *figures = frame->lab.figures;
    const Look *look = &looks[hazard->kind];
    double ahead = frame->stage->blend - 1;
    double warning = MQ_MAX(figures->warning_seconds * MQ_TICKS_PER_SECOND, 1);
    /* From 0 as its warning starts, to 1 once it acts. */
    double come = frame->stage->showing == MQ_SHOWING_EDITOR
                      ? 1
                      : MQ_MIN(1 + (hazard->age + ahead) / warning, 1);
    if (come <= 0)
        return;
    mq_vec at = MQ_BLEND_ENTITY(frame->stage, frame->before->hazards, hazard, 64);
    mq_sprite_style style = {.angle = frame->stage->time * look->spin,
                             .scale = look->art_radius > 0
                                          ? figures->hazards[hazard->kind].radius / look->art_radius
                                          : 1,
                             .fade = come < 1 ? 1 - 0.6 * come : 0};
    if (hazard->kind == ATOMS_LASER)
        style.angle = draw_beam(frame, hazard, at, ahead);
    if (hazard->kind == ATOMS_GAMMA)
        draw_gamma_ring(frame, hazard, at, ahead);
    if (hazard->kind == ATOMS_RADICAL)
        style.angle = mq_vec_angle(mq_vec_sub(frame->ship, at));
    if (hazard->age > 0 && look->harms && !look->under)
        leave_trail(frame, hazard, at);
    mq_draw_sprite(frame->canvas, frame->sprites->hazards[hazard->kind], at, style);
    if (come < 1 && look->harms)
        mq_draw_arc(frame->canvas, at, 36 + 70 * (1 - come), come * 180, 359,
                    (mq_paint){.color = mq_color_fade(ATOMS_DANGER, come), .stroke = 3, .dash = 9});
}

void atoms_draw_hazards(const AtomsFrame *frame, bool under)
{
    MQ_EACH (const AtomsHazard, hazard, frame->game->hazards)
        if (looks[hazard->kind].under == under)
            draw_hazard(frame, hazard);
}
