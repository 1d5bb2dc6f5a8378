/* The instruments round the field: its name, its clock and its count, and the order of the rest. */
#include "frame.h"

enum { HURRY_SECONDS = 10, STARS = 3, ROOMY_TALLY = 170 };

static double size_in(mq_rect box, double most)
{
    return MQ_CLAMP(2 * mq_floor(box.h * 0.4), MQ_LEAST_TEXT, most);
}

static void draw_icon(const AtomsFrame *frame, mq_ui_stack *row, const mq_sprite *sprite,
                      double glow)
{
    double side = MQ_MIN(row->rest.h * 0.9, 32);
    mq_draw_sprite(frame->canvas, sprite, mq_rect_centre(mq_ui_take(row, side)),
                   (mq_sprite_style){.angle = 12 * glow * mq_sin(frame->stage->time * 900),
                                     .size = {0, side * (1 + 0.3 * glow)}});
}

/* Draws the first of some wordings that fits at the least size. */
static void draw_longest(const AtomsFrame *frame, mq_rect box, mq_text_style style,
                         const AtomsText *texts, int count)
{
    mq_text_style least = style;
    least.size = MQ_LEAST_TEXT;
    int chosen = 0;
    while (chosen < count - 1 &&
           mq_text_measure(frame->canvas, least, mq_str_from(texts[chosen].text)).x > box.w)
        chosen++;
    mq_draw_label(frame->canvas, box, style, texts[chosen].text);
}

static void draw_title(const AtomsFrame *frame, mq_rect box)
{
    const AtomsLab *lab = &frame->lab;
    AtomsText formula = atoms_formula_text(lab->molecule->formula);
    AtomsText texts[] = {atoms_text("%s · %s", lab->molecule->name, formula.text),
                         atoms_text("%s", lab->molecule->name), formula};
    if (lab->arcade || lab->reactor)
        texts[0] = texts[1] = atoms_text("%s", lab->arcade ? lab->level->name : "Reactor");
    if (lab->arcade)
        texts[2] = atoms_text("Stage %d", lab->arcade->stage + 1);
    draw_longest(frame, box, atoms_bold(size_in(box, 22), ATOMS_MINT, MQ_ALIGN_LEFT), texts,
                 MQ_COUNT(texts));
}

static void draw_clock(const AtomsFrame *frame, mq_rect box)
{
    int seconds = (frame->game->ticks_left + MQ_TICKS_PER_SECOND - 1) / MQ_TICKS_PER_SECOND;
    bool hurry = seconds <= HURRY_SECONDS;
    if (hurry && seconds == frame->motion->clock_second - 1)
        mq_audio_play(frame->stage->audio, frame->view->sounds.clock, (mq_play){0});
    frame->motion->clock_second = seconds;

    mq_ui_stack row = mq_ui_row(box, 4);
    draw_icon(frame, &row, frame->sprites->clock, hurry ? 0.6 : frame->motion->delivered);
    mq_text_style style =
        atoms_bold(size_in(box, 30), hurry ? ATOMS_CORAL : ATOMS_ICE, MQ_ALIGN_LEFT);
    style.tabular = true;
    mq_draw_label(frame->canvas, row.rest, style, atoms_time_text(frame->game->ticks_left).text);
}

/* The bar runs to the third star, with each star at its own place. */
static void draw_goal_bar(const AtomsFrame *frame, mq_rect box, double glow)
{
    const AtomsLab *lab = &frame->lab;
    mq_rect bar = {box.x, box.y + box.h / 2 - 4, box.w - 10, 8};
    double most = atoms_needed_for_stars(lab, STARS);
    atoms_draw_bar(frame->canvas, bar, frame->motion->produced.shown / most, ATOMS_GOLD, glow);
    for (int star = 1; star <= STARS; star++) {
        int needed = atoms_needed_for_stars(lab, star);
        bool earned = frame->game->molecules >= needed;
        mq_vec at = {bar.x + bar.w * needed / most, bar.y + bar.h / 2 - 1};
        mq_draw_disc(frame->canvas, at, 8, (mq_paint){.color = ATOMS_ABYSS});
        mq_draw_sprite(frame->canvas, earned ? frame->sprites->star : frame->sprites->star_empty,
                       at, (mq_sprite_style){.scale = 0.36});
    }
}

static void draw_tally(const AtomsFrame *frame, mq_rect box)
{
    const AtomsLab *lab = &frame->lab;
    const AtomsMotion *motion = frame->motion;
    bool scored = lab->arcade || lab->reactor;
    double glow = lab->arcade ? motion->delivered : MQ_MAX(motion->made, motion->produced.glow);
    mq_ui_stack row = mq_ui_row(box, 4);
    draw_icon(frame, &row, scored ? frame->sprites->star : frame->sprites->flask, glow);
    mq_text_style style =
        atoms_bold(size_in(box, scored ? 30 : 22),
                   mq_color_mix(ATOMS_ICE, ATOMS_GOLD, scored ? 1 : glow), MQ_ALIGN_LEFT);
    style.tabular = true;
    if (!scored && box.w >= ROOMY_TALLY)
        draw_goal_bar(frame, mq_ui_take_last(&row, box.w * 0.46), glow);
    AtomsText text = scored ? atoms_text("%d", mq_round(motion->score))
                            : atoms_text("%d/%d", frame->game->molecules, lab->level->goal);
    mq_draw_label(frame->canvas, row.rest, style, text.text);
}

/* A finished molecule forms at the ship, and then flies into the flask. */
static void draw_made_molecule(const AtomsFrame *frame, mq_rect tally)
{
    mq_projection projection = frame->stage->layout.projection;
    double age = 1 - frame->motion->made;
    if (age >= 0.8)
        return;
    double flight = mq_ease(MQ_EASE_IN, (age - 0.35) / 0.45);
    double scale = MQ_MIN(0.5 * projection.scale, 0.42) * mq_ease(MQ_EASE_BACK, age / 0.2) *
                   (1 - 0.75 * flight);
    mq_vec from = mq_project(projection, atoms_caption_place(frame, frame->motion->made_at, -64));
    mq_vec at = mq_vec_lerp(from, (mq_vec){tally.x + 12, tally.y + tally.h / 2}, flight);
    mq_draw_sprite(
        frame->canvas, frame->sprites->halo, at,
        (mq_sprite_style){.scale = MQ_SCALE(4 * scale), .tint = ATOMS_GOLD, .fade = 0.3});
    atoms_draw_molecule(frame, frame->lab.molecule, at, scale);
}

static void draw_finish(const AtomsFrame *frame, mq_rect box)
{
    const mq_stage *stage = frame->stage;
    bool held = mq_hud_button(stage, box, ATOMS_BUTTON_CONFIRM);
    mq_draw_box(frame->canvas, box, 10,
                (mq_paint){.color = held ? ATOMS_ICE : ATOMS_GOLD, .to = 0xE0A53AFF});
    AtomsText texts[] = {atoms_text("End · %s", mq_prompt(stage, ATOMS_BUTTON_CONFIRM).text),
                         atoms_text("End")};
    int first = stage->scheme == MQ_SCHEME_TOUCH;
    draw_longest(frame, mq_ui_inset(box, 4, 4), atoms_bold(18, ATOMS_ABYSS, MQ_ALIGN_CENTER),
                 texts + first, 2 - first);
}

static void draw_reactor_note(const AtomsFrame *frame, mq_rect box)
{
    mq_text_style style = atoms_plain(18, ATOMS_MIST, MQ_ALIGN_CENTER);
    style.fit = MQ_FIT_WRAP;
    box.h = MQ_MIN(box.h, 120);
    atoms_draw_plate(frame->canvas, box, ATOMS_TEAL);
    mq_draw_label(
        frame->canvas, mq_ui_inset(box, 6, 4), style,
        atoms_text("Shoot the blue fuel.\nNeutrons: %d", frame->game->neutrons.count).text);
}

void atoms_draw_hud(const AtomsFrame *frame)
{
    const AtomsLab *lab = &frame->lab;
    const mq_layout *layout = &frame->stage->layout;
    AtomsPlaces places = atoms_places(frame);
    mq_rect plate = layout->hud[layout->beside];
    if (layout->beside)
        plate.h = places.energy.y + places.energy.h + 4 - plate.y;
    atoms_draw_plate(frame->canvas, plate, ATOMS_TEAL);
    draw_title(frame, places.title);
    draw_clock(frame, places.clock);
    draw_tally(frame, places.tally);
    atoms_draw_energy(frame, places.energy);
    if (places.finish.w > 0)
        draw_finish(frame, places.finish);
    if (lab->reactor) {
        draw_reactor_note(frame, places.combo);
    } else if (lab->arcade) {
        atoms_draw_board(frame, places.combo);
        atoms_draw_advice(frame);
    } else {
        atoms_draw_chain(frame, places.combo);
        atoms_draw_tubes(frame, places.tubes);
        draw_made_molecule(frame, places.tally);
    }
}
