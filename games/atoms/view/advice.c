/* The arcade teaches itself: a notice for each new stage, and for each step of the first
 * deliveries.
 */
#include "frame.h"

enum { STAGE_TICKS = 5 * MQ_TICKS_PER_SECOND, WIDTH = 420, HEIGHT = 62, LOW_ENERGY = 8 };

typedef struct Advice {
    const char *heading;
    AtomsText words;
} Advice;

static Advice advice_for(const AtomsFrame *frame)
{
    const AtomsArcade *arcade = frame->lab.arcade;
    const mq_stage *stage = frame->stage;
    const AtomsStage *current = &frame->lab.plan->stages.items[arcade->stage];
    if (arcade->ticks - mq_seconds_to_ticks(current->from_second) < STAGE_TICKS)
        return (Advice){current->level.name, atoms_text("%s", current->level.hint)};
    if (stage->showing != MQ_SHOWING_PLAY)
        return (Advice){0};
    if (frame->game->molecules == 0 && frame->game->chain.count == 0)
        return (Advice){"Take an order's atoms",
                        stage->scheme == MQ_SCHEME_TOUCH
                            ? atoms_text("Fly into one that glows.")
                            : atoms_text("Face one that glows, and hold %s.",
                                         mq_prompt(stage, ATOMS_BUTTON_COLLECT).text)};
    if (arcade->delivered == 0 && arcade->haul.count == 1 && frame->game->chain.count == 0)
        return (Advice){"Deliver, or make more?",
                        atoms_text("The hatch buys time. Two at once pay double.")};
    if (frame->game->energy < LOW_ENERGY && frame->game->others == 0)
        return (Advice){"Out of energy",
                        atoms_text("Helium is fuel. Close the collector between atoms.")};
    return (Advice){0};
}

/* Above the field if there is room; otherwise on it, and out of the ship's way. */
static mq_rect place_of(const AtomsFrame *frame)
{
    const mq_layout *layout = &frame->stage->layout;
    mq_rect room = mq_ui_inset(layout->field, 6, 6);
    mq_rect box = mq_ui_centered(room, MQ_MIN(mq_viewport_grow(layout->viewport, WIDTH), room.w),
                                 mq_viewport_grow(layout->viewport, HEIGHT));
    box.y = layout->field.y - box.h - 6;
    if (!layout->beside && box.y >= layout->hud[0].y + layout->hud[0].h + 6)
        return box;
    bool in_the_way = mq_project(layout->projection, frame->ship).y < room.y + box.h + 32;
    box.y = room.y + (in_the_way ? room.h * 0.42 : 0);
    return box;
}

void atoms_draw_advice(const AtomsFrame *frame)
{
    Advice advice = advice_for(frame);
    if (!advice.heading)
        return;
    mq_rect box = place_of(frame);
    /* A hazard must show through it. */
    mq_canvas_push_opacity(frame->canvas, 0.72);
    atoms_draw_plate(frame->canvas, box, ATOMS_MINT);
    mq_canvas_pop(frame->canvas);
    mq_canvas_cover(frame->canvas, box);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, 8, 3), 0);
    mq_draw_label(frame->canvas, mq_ui_take(&column, box.h * 0.33),
                  atoms_bold(18, ATOMS_GOLD, MQ_ALIGN_CENTER), advice.heading);
    mq_text_style style = atoms_plain(16, ATOMS_ICE, MQ_ALIGN_CENTER);
    style.fit = MQ_FIT_WRAP;
    style.line_height = 1.1;
    mq_draw_label(frame->canvas, column.rest, style, advice.words.text);
}
