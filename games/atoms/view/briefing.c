/* The screen before a level: its molecule, its goal, and what to press. */
#include "parts.h"

#include <stdio.h>

static const mq_rect panel = {72, 56, 880, 656};
static const mq_rect start_button = {392, 640, 240, 56};
static const mq_rect back_button = {104, 644, 144, 48};
static const mq_vec picture_at = {296, 252};

enum { LEFT = 104, RIGHT = 920, WORDS_X = 504, GOAL_Y = 448, HINT_Y = 496, KEYS_Y = 564, KEYS = 5 };

static void draw_dish(const AtomsFrame *frame)
{
    mq_canvas *canvas = frame->canvas;
    mq_draw_sprite(canvas, frame->sprites->halo, picture_at,
                   (mq_sprite_style){.scale = 4, .tint = ATOMS_TEAL, .fade = 0.2});
    mq_draw_disc(canvas, picture_at, 152,
                 (mq_paint){mq_color_fade(ATOMS_TEAL, 0.7), .stroke = 1.5});
    mq_draw_arc(canvas, picture_at, 160, frame->stage->time * 5, 359,
                (mq_paint){mq_color_fade(ATOMS_TEAL, 0.7), .stroke = 2, .dash = 5});
}

static void draw_words(const AtomsFrame *frame, const char *caption, const char *name,
                       const char *formula)
{
    mq_text_style style = atoms_plain(18, ATOMS_MIST, MQ_ALIGN_LEFT);
    style.width = RIGHT - WORDS_X;
    mq_draw_text(frame->canvas, (mq_vec){WORDS_X, 100}, style, caption);
    style = atoms_bold(42, ATOMS_ICE, MQ_ALIGN_LEFT);
    style.width = RIGHT - WORDS_X;
    mq_draw_text(frame->canvas, (mq_vec){WORDS_X, 144}, style, name);
    style.color = ATOMS_GOLD;
    mq_draw_text(frame->canvas, (mq_vec){WORDS_X, 194}, style, formula);
}

static void draw_facts(const AtomsFrame *frame, const char *const *facts, int count)
{
    double y = 236;
    for (int i = 0; i < count; i++) {
        mq_draw_sprite(frame->canvas, frame->sprites->electron, (mq_vec){WORDS_X + 6, y + 12},
                       (mq_sprite_style){0});
        mq_text_style style =
            atoms_paragraph(count > 3 ? 16 : 19, ATOMS_ICE, RIGHT - WORDS_X - 24, 2);
        y += mq_draw_text(frame->canvas, (mq_vec){WORDS_X + 24, y}, style, facts[i]).h +
             32.0 / count;
    }
}

static void draw_hint(const AtomsFrame *frame, const char *hint)
{
    mq_text_style style = atoms_paragraph(20, ATOMS_MINT, RIGHT - LEFT, 2);
    style.align = MQ_ALIGN_CENTER;
    mq_draw_text(frame->canvas, (mq_vec){MQ_FIELD_WIDTH / 2.0, HINT_Y}, style, hint);
}

static void draw_goal(const AtomsFrame *frame)
{
    const AtomsLevel *level = frame->lab.level;
    mq_canvas *canvas = frame->canvas;
    mq_draw_sprite(canvas, frame->sprites->flask, (mq_vec){LEFT + 32, GOAL_Y},
                   (mq_sprite_style){0, 0.8});
    mq_text_style style = atoms_bold(24, ATOMS_ICE, MQ_ALIGN_LEFT);
    style.width = 424;
    mq_draw_textf(canvas, (mq_vec){LEFT + 64, GOAL_Y}, style, "Goal: %d molecule%s in %d seconds",
                  level->goal, level->goal == 1 ? "" : "s", mq_round(level->seconds));
    for (int stars = 1; stars <= 3; stars++) {
        double x = 556 + 72 * stars + 10 * stars * stars;
        for (int i = 0; i < stars; i++)
            mq_draw_sprite(canvas, frame->sprites->star, (mq_vec){x - 20 * i, GOAL_Y - 1},
                           (mq_sprite_style){.scale = 0.34});
        mq_draw_textf(canvas, (mq_vec){x + 16, GOAL_Y}, atoms_plain(20, ATOMS_ICE, MQ_ALIGN_LEFT),
                      "%d", atoms_needed_for_stars(&frame->lab, stars));
    }
}

static void draw_key(const AtomsFrame *frame, int place, const char *key, const char *does)
{
    mq_rect cap = mq_ui_cell((mq_rect){LEFT, KEYS_Y, RIGHT - LEFT, 30}, KEYS, 1, 16, place);
    mq_draw_box(frame->canvas, cap, 6, (mq_paint){0x14505AFF, 0x0B3A44FF});
    mq_draw_label(frame->canvas, mq_ui_inset(cap, 4, 0), atoms_bold(16, ATOMS_ICE, MQ_ALIGN_CENTER),
                  key);
    mq_draw_text(frame->canvas, (mq_vec){cap.x + cap.w / 2, KEYS_Y + 46},
                 atoms_plain(16, ATOMS_MIST, MQ_ALIGN_CENTER), does);
}

static void draw_keys(const AtomsFrame *frame)
{
    static const char *const aims[MQ_SCHEME_COUNT] = {[MQ_SCHEME_KEYS] = "Mouse or arrows",
                                                      [MQ_SCHEME_MOUSE] = "Mouse",
                                                      [MQ_SCHEME_PAD] = "Right stick",
                                                      [MQ_SCHEME_TOUCH] = "Touch the field"};
    const mq_stage *stage = frame->stage;
    AtomsText fly = {"Left stick"};
    if (stage->scheme <= MQ_SCHEME_MOUSE)
        snprintf(fly.text, sizeof fly.text, "%s %s %s %s", mq_prompt(stage, ATOMS_BUTTON_UP).text,
                 mq_prompt(stage, ATOMS_BUTTON_LEFT).text, mq_prompt(stage, ATOMS_BUTTON_DOWN).text,
                 mq_prompt(stage, ATOMS_BUTTON_RIGHT).text);
    /* Someone who has just pressed Enter most likely has a mouse in the other hand. */
    AtomsText fire;
    snprintf(fire.text, sizeof fire.text, "%s%s",
             stage->scheme == MQ_SCHEME_KEYS && stage->latch ? "Click or " : "",
             mq_prompt(stage, ATOMS_BUTTON_FIRE).text);

    draw_key(frame, 0, fly.text, "Fly");
    draw_key(frame, 1, mq_prompt(stage, ATOMS_BUTTON_RUN).text, "Run");
    draw_key(frame, 2, aims[stage->scheme], "Face");
    draw_key(frame, 3, mq_prompt(stage, ATOMS_BUTTON_COLLECT).text, "Hold to collect");
    draw_key(frame, 4, fire.text, "Hold, let go to fire");
}

static void draw_level(const AtomsFrame *frame)
{
    const AtomsLab *lab = &frame->lab;
    AtomsText caption;
    if (frame->stage->content->custom)
        mq_str_store(caption.text, sizeof caption.text, mq_str_from(lab->level->name));
    else
        snprintf(caption.text, sizeof caption.text, "Level %d · %s", frame->game->head.level,
                 lab->level->name);
    atoms_draw_molecule(frame, lab->molecule, picture_at, lab->molecule->length > 4 ? 0.86 : 1.04);
    draw_words(frame, caption.text, lab->molecule->name, atoms_formula_text(lab->molecule).text);
    draw_facts(frame, lab->molecule->facts.items, lab->molecule->facts.count);
    draw_goal(frame);
    draw_hint(frame, lab->level->hint);
}

static void draw_reactor(const AtomsFrame *frame)
{
    static const char *const facts[] = {
        "Each fission frees spare neutrons, and each of those can split another atom.",
        "If more than one does so on average, the reaction grows by itself.",
        "The first reactor went critical in Chicago on 2 December 1942.",
    };
    const AtomsKind *fuel = &frame->lab.kinds[frame->lab.repository->fuel];
    atoms_draw_atom(frame, (AtomsSphere){fuel, picture_at, 84});
    draw_words(frame, "Sandbox", "Reactor", fuel->name);
    draw_facts(frame, facts, MQ_COUNT(facts));
    mq_draw_textf(frame->canvas, (mq_vec){MQ_FIELD_WIDTH / 2.0, GOAL_Y},
                  atoms_bold(24, ATOMS_ICE, MQ_ALIGN_CENTER),
                  "%d atoms, and all the energy you want", frame->lab.figures->reactor_atoms);
    draw_hint(frame, "Any shot splits the blue fuel; the grey atoms swallow neutrons. Spent fuel "
                     "comes back after a while, and your collector can cut firebreaks.");
}

void atoms_draw_briefing(const AtomsFrame *frame)
{
    atoms_draw_plate(frame->canvas, panel, 0.94);
    mq_draw_box(frame->canvas, (mq_rect){LEFT, GOAL_Y - 28, RIGHT - LEFT, 56}, 8,
                (mq_paint){0x0F4650C0});
    draw_dish(frame);
    if (frame->lab.reactor)
        draw_reactor(frame);
    else
        draw_level(frame);
    draw_keys(frame);
    if (!frame->stage->host || frame->stage->showing != MQ_SHOWING_PLAY)
        mq_draw_textf(frame->canvas, mq_rect_centre(start_button),
                      atoms_bold(24, ATOMS_GOLD, MQ_ALIGN_CENTER), "%s starts",
                      mq_prompt(frame->stage, ATOMS_BUTTON_CONFIRM).text);
}

void atoms_briefing_menu(const AtomsFrame *frame, mq_ui *ui)
{
    mq_host *host = frame->stage->host;
    bool by_keys = frame->stage->scheme <= MQ_SCHEME_MOUSE;
    mq_ui_layer(ui, "atoms briefing");
    if (mq_ui_button(ui, start_button, "Start",
                     (mq_ui_item){.primary = true, .detail = by_keys ? "Enter" : NULL}))
        mq_host_press(host, ATOMS_BUTTON_CONFIRM);
    if (mq_ui_button(ui, back_button, "Title", (mq_ui_item){.icon = MQ_ICON_HOME}))
        mq_host_do(host, MQ_DO_TITLE);
}
