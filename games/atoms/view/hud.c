/* The instruments over the field. Atoms use the whole field, so these are glass, and the ship
 * flies over them. */
#include "parts.h"

enum { HURRY_SECONDS = 10, STARS = 3, FINISH_PROMPT_Y = 664 };

static const mq_rect name_plate = {8, 8, 328, 64};
static const mq_rect count_plate = {704, 8, 248, 64};
static const mq_rect hint_plate = {320, 728, 384, 32};
static const mq_vec flask_at = {736, 40};

/* Text could not be read against the reactor's thousands. */
static double opacity_in(const AtomsLab *lab)
{
    return lab->reactor ? 0.95 : ATOMS_GLASS;
}

static void draw_clock(const AtomsFrame *frame)
{
    int seconds = (frame->game->ticks_left + MQ_TICKS_PER_SECOND - 1) / MQ_TICKS_PER_SECOND;
    bool hurry = seconds <= HURRY_SECONDS;
    if (hurry && seconds == frame->motion->clock_second - 1)
        mq_audio_play(frame->stage->audio, frame->view->sounds.clock, (mq_play){0});
    frame->motion->clock_second = seconds;

    mq_text_style style = atoms_bold(30, hurry ? ATOMS_CORAL : ATOMS_ICE, MQ_ALIGN_CENTER);
    style.tabular = true;
    style.width = 80;
    mq_vec at = {name_plate.x + name_plate.w - 48, name_plate.y + name_plate.h / 2};
    mq_draw_textf(frame->canvas, at, style, "%d:%02d", seconds / 60, seconds % 60);
    mq_draw_line(frame->canvas, (mq_vec){at.x - 48, at.y - 18}, (mq_vec){at.x - 48, at.y + 18},
                 (mq_paint){ATOMS_TEAL});
}

static void draw_name(const AtomsFrame *frame)
{
    const AtomsLab *lab = &frame->lab;
    mq_canvas *canvas = frame->canvas;
    atoms_draw_plate(canvas, name_plate, opacity_in(lab));
    mq_text_style style = atoms_bold(22, ATOMS_ICE, MQ_ALIGN_LEFT);
    style.width = name_plate.w - 120;
    mq_draw_text(canvas, (mq_vec){24, 28}, style, lab->reactor ? "Reactor" : lab->molecule->name);
    style.color = ATOMS_MINT;
    if (lab->reactor)
        mq_draw_textf(canvas, (mq_vec){24, 53}, atoms_plain(18, ATOMS_MINT, MQ_ALIGN_LEFT),
                      "Neutrons: %d", frame->game->neutrons.count);
    else
        mq_draw_text(canvas, (mq_vec){24, 52}, style, atoms_formula_text(lab->molecule).text);
    draw_clock(frame);
}

/* The bar runs to the third star, with each star at its own place. */
static void draw_goal_bar(const AtomsFrame *frame, double glow)
{
    const AtomsLab *lab = &frame->lab;
    mq_rect bar = {768, 51, 164, 8};
    double most = atoms_needed_for_stars(lab, STARS);
    atoms_draw_bar(frame->canvas, bar, frame->motion->produced.shown / most, ATOMS_GOLD, glow);
    for (int star = 1; star <= STARS; star++) {
        int needed = atoms_needed_for_stars(lab, star);
        bool earned = frame->game->molecules >= needed;
        mq_vec at = {bar.x + bar.w * needed / most, bar.y + bar.h / 2 - 1};
        mq_draw_disc(frame->canvas, at, 8, (mq_paint){ATOMS_ABYSS});
        mq_draw_sprite(frame->canvas, earned ? frame->sprites->star : frame->sprites->star_empty,
                       at, (mq_sprite_style){.scale = 0.36});
    }
}

static void draw_count(const AtomsFrame *frame)
{
    const AtomsLab *lab = &frame->lab;
    mq_canvas *canvas = frame->canvas;
    double glow = MQ_MAX(frame->motion->made, frame->motion->produced.glow);
    if (glow > 0)
        mq_draw_box(canvas, mq_rect_grow(count_plate, 2), 14,
                    (mq_paint){mq_color_fade(ATOMS_GOLD, 0.8 * glow), .blur = 24});
    atoms_draw_plate(canvas, count_plate, opacity_in(lab));
    mq_draw_sprite(canvas, lab->reactor ? frame->sprites->bolt : frame->sprites->flask, flask_at,
                   (mq_sprite_style){12 * glow * mq_sin(frame->stage->time * 900), 1 + 0.2 * glow});

    mq_text_style style = atoms_bold(22, ATOMS_ICE, MQ_ALIGN_LEFT);
    style.width = lab->reactor ? 176 : 100;
    style.tabular = true;
    if (lab->reactor) {
        mq_draw_textf(canvas, (mq_vec){764, 40}, style, "Fissions %d", frame->game->head.score);
        return;
    }
    mq_draw_textf(canvas, (mq_vec){768, 28}, style, "%d made", frame->game->molecules);
    mq_draw_textf(canvas, (mq_vec){940, 29}, atoms_plain(16, ATOMS_MIST, MQ_ALIGN_RIGHT), "goal %d",
                  lab->level->goal);
    draw_goal_bar(frame, glow);
}

/* A finished molecule forms at the ship, and then flies into the flask. */
static void draw_made_molecule(const AtomsFrame *frame)
{
    double age = 1 - frame->motion->made;
    if (age >= 0.8)
        return;
    double flight = mq_ease(MQ_EASE_IN, (age - 0.35) / 0.45);
    double scale = 0.5 * mq_ease(MQ_EASE_BACK, age / 0.2) * (1 - 0.75 * flight);
    mq_vec at = mq_vec_lerp(frame->motion->made_at, flask_at, flight);
    mq_draw_sprite(
        frame->canvas, frame->sprites->halo, at,
        (mq_sprite_style){.scale = MQ_SCALE(4 * scale), .tint = ATOMS_GOLD, .fade = 0.3});
    atoms_draw_molecule(frame, frame->lab.molecule, at, scale);
}

static void draw_finish_prompt(const AtomsFrame *frame)
{
    const mq_stage *stage = frame->stage;
    if (stage->showing != MQ_SHOWING_PLAY)
        return;
    mq_label key = mq_prompt(stage, ATOMS_BUTTON_CONFIRM);
    if (frame->lab.reactor) {
        atoms_draw_plate(frame->canvas, hint_plate, opacity_in(&frame->lab));
        mq_text_style style = atoms_bold(18, ATOMS_ICE, MQ_ALIGN_CENTER);
        style.width = hint_plate.w - 16;
        mq_draw_textf(frame->canvas, mq_rect_centre(hint_plate), style,
                      "Shoot the blue fuel · %s shuts down", key.text);
    } else if (atoms_goal_in_reach(frame->game, &frame->lab)) {
        mq_draw_textf(frame->canvas, (mq_vec){MQ_FIELD_WIDTH / 2.0, FINISH_PROMPT_Y},
                      atoms_floating(16, ATOMS_GOLD),
                      "Goal in reach · %s ends the level, or play on", key.text);
    }
}

void atoms_draw_hud(const AtomsFrame *frame)
{
    const AtomsLab *lab = &frame->lab;
    draw_name(frame);
    draw_count(frame);
    if (!lab->reactor) {
        atoms_draw_chain(frame);
        atoms_draw_dock(frame);
        draw_made_molecule(frame);
    }
    draw_finish_prompt(frame);
}
