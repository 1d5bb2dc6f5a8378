/* The page before a level: its molecule, its goal, and what to press. */
#include "frame.h"

enum { WIDTH = 640, PICTURE_HEIGHT = 170, LOW_PICTURE_HEIGHT = 84, LOW_WINDOW = 640, STARS = 3 };

/* As on a phone's side, where the keys should be in view with no scrolling. */
static bool is_flat(const AtomsFrame *frame, const mq_page *page)
{
    return frame->stage->layout.viewport.safe.h < 500 && !page->narrow;
}

static void add_text(mq_page *page, mq_font font, uint32_t color, const char *text)
{
    mq_page_text(page, (mq_text_style){.font = font, .color = color, .align = MQ_ALIGN_CENTER},
                 text);
}

/* The picture's place, with the name and a line under it at its right. */
static mq_rect add_subject(const AtomsFrame *frame, mq_page *page, const char *name,
                           const char *line)
{
    bool low = frame->stage->layout.viewport.safe.h < LOW_WINDOW || page->narrow;
    double height = is_flat(frame, page) ? 64 : low ? LOW_PICTURE_HEIGHT : PICTURE_HEIGHT;
    mq_ui_stack row = mq_ui_row(mq_page_take(page, height), 12);
    mq_rect picture = mq_ui_take(&row, page->width * 0.44);
    mq_draw_sprite(
        frame->canvas, frame->sprites->halo, mq_rect_centre(picture),
        (mq_sprite_style){.size = {picture.w * 1.2, picture.h * 1.2}, .tint = ATOMS_TEAL});
    mq_ui_stack words =
        mq_ui_column(mq_ui_centered(row.rest, row.rest.w, MQ_MIN(row.rest.h, 104)), 0);
    mq_text_style style = atoms_bold(low ? 26 : 40, ATOMS_ICE, MQ_ALIGN_LEFT);
    style.fit = MQ_FIT_WRAP;
    style.line_height = 1.05;
    mq_ui_label(page->ui, mq_ui_take(&words, words.rest.h * 0.56), name, style);
    style.color = ATOMS_GOLD;
    style.size *= 0.8;
    mq_ui_label(page->ui, words.rest, line, style);
    return picture;
}

/* As one paragraph, in a well of its own. */
static void add_facts(const AtomsFrame *frame, mq_page *page, const char *const *facts, int count)
{
    enum { PADDING = 10 };
    if (count == 0)
        return;
    mq_buffer text = {.arena = mq_host_frame_arena(frame->stage->host)};
    for (int i = 0; i < count; i++)
        mq_buffer_printf(&text, "%s%s", i ? " " : "", facts[i]);
    mq_text_style style = atoms_plain(page->narrow ? 15 : 16, ATOMS_MIST, MQ_ALIGN_CENTER);
    style.fit = MQ_FIT_WRAP;
    style.width = page->width - 2 * PADDING;
    mq_rect box = mq_page_take(page, mq_text_measure(frame->canvas, style, mq_buffer_str(&text)).y +
                                         2 * PADDING);
    mq_draw_box(frame->canvas, box, 8, (mq_paint){ATOMS_ABYSS});
    mq_ui_label(page->ui, mq_ui_inset(box, PADDING, PADDING - 1), mq_buffer_str(&text).data, style);
}

static void draw_stars(const AtomsFrame *frame, mq_rect row)
{
    row = mq_ui_centered(row, MQ_MIN(row.w, 360), row.h);
    for (int stars = 1; stars <= STARS; stars++) {
        mq_ui_stack cell = mq_ui_row(mq_ui_cell(row, STARS, 1, 0, stars - 1), 4);
        mq_rect pictures = mq_ui_take(&cell, cell.rest.w * 0.3 + 8 * stars);
        for (int i = 0; i < stars; i++)
            mq_draw_sprite(frame->canvas, frame->sprites->star,
                           (mq_vec){pictures.x + pictures.w - 10 - 15 * i, row.y + row.h / 2},
                           (mq_sprite_style){.scale = 0.32});
        mq_draw_label(frame->canvas, cell.rest, atoms_bold(18, ATOMS_ICE, MQ_ALIGN_LEFT),
                      atoms_text("%d", atoms_needed_for_stars(&frame->lab, stars)).text);
    }
}

static void add_controls(const AtomsFrame *frame, mq_page *page)
{
    const mq_stage *stage = frame->stage;
    AtomsText fly = atoms_text("%s", stage->scheme == MQ_SCHEME_PAD ? "Left stick" : "Stick");
    /* Up, left, down and right as the player sees them, which a turned field moves round by one. */
    static const int ways[] = {ATOMS_BUTTON_RIGHT, ATOMS_BUTTON_UP, ATOMS_BUTTON_LEFT,
                               ATOMS_BUTTON_DOWN, ATOMS_BUTTON_RIGHT};
    const int *way = ways + !stage->layout.projection.turned;
    if (stage->scheme <= MQ_SCHEME_MOUSE)
        fly =
            atoms_text("%s %s %s %s", mq_prompt(stage, way[0]).text, mq_prompt(stage, way[1]).text,
                       mq_prompt(stage, way[2]).text, mq_prompt(stage, way[3]).text);
    const AtomsText keys[] = {fly, atoms_text("%s", mq_prompt(stage, ATOMS_BUTTON_RUN).text),
                              atoms_text("%s", mq_prompt(stage, ATOMS_BUTTON_COLLECT).text),
                              atoms_text("%s", mq_prompt(stage, ATOMS_BUTTON_FIRE).text)};
    const char *const uses[] = {
        "Fly", "Run", stage->scheme == MQ_SCHEME_TOUCH ? "Take any atom" : "Hold to collect",
        "Hold to charge"};
    for (int i = 0; i < MQ_COUNT(keys); i++) {
        mq_rect cell =
            mq_page_cell(page, page->narrow ? 100 : 120,
                         mq_viewport_grow(stage->layout.viewport, 48), page->narrow ? 2 : 4);
        mq_rect cap = mq_ui_cell(cell, 1, 2, 0, 0);
        mq_draw_box(frame->canvas, cap, 6, (mq_paint){.color = 0x14505AFF, .to = 0x0B3A44FF});
        mq_ui_label(page->ui, mq_ui_inset(cap, 4, 0), keys[i].text,
                    atoms_bold(16, ATOMS_ICE, MQ_ALIGN_CENTER));
        mq_ui_label(page->ui, mq_ui_cell(cell, 1, 2, 0, 1), uses[i],
                    atoms_plain(16, ATOMS_MIST, MQ_ALIGN_CENTER));
    }
}

static void brief_level(const AtomsFrame *frame, mq_page *page)
{
    const AtomsLevel *level = frame->lab.level;
    const AtomsMolecule *molecule = frame->lab.molecule;
    mq_rect picture =
        add_subject(frame, page, molecule->name, atoms_formula_text(molecule->formula).text);
    atoms_draw_molecule(frame, molecule, mq_rect_centre(picture),
                        MQ_MIN(atoms_molecule_scale(molecule, picture), 1));
    AtomsText goal = atoms_text("Goal: %d molecule%s in %d seconds", level->goal,
                                level->goal == 1 ? "" : "s", mq_round(level->seconds));
    if (!is_flat(frame, page))
        add_text(page, MQ_FONT_PLAY_BOLD, ATOMS_ICE, goal.text);
    mq_ui_stack row = mq_ui_row(mq_page_take(page, 26), 8);
    if (is_flat(frame, page))
        mq_ui_label(page->ui, mq_ui_take(&row, 0.58 * page->width), goal.text,
                    atoms_bold(18, ATOMS_ICE, MQ_ALIGN_CENTER));
    draw_stars(frame, row.rest);
    if (*level->hint)
        add_text(page, MQ_FONT_PLAY, ATOMS_MINT, level->hint);
    add_controls(frame, page);
    add_facts(frame, page, molecule->facts.items, molecule->facts.count);
    if (mq_ui_button(page->ui, mq_page_row(page), "Edit a copy", (mq_ui_item){.quiet = true}))
        mq_host_do(frame->stage->host, MQ_DO_EDIT_COPY);
}

static void brief_reactor(const AtomsFrame *frame, mq_page *page)
{
    static const char *const facts[] = {
        "Each fission frees spare neutrons, and each of those can split another atom.",
        "If more than one does so on average, the reaction grows by itself.",
        "The first reactor went critical in Chicago on 2 December 1942.",
    };
    const AtomsKind *fuel = &frame->lab.kinds[frame->lab.repository->fuel];
    mq_rect picture = add_subject(frame, page, "Reactor", fuel->name);
    atoms_draw_atom(
        frame,
        (AtomsSphere){.kind = fuel, .at = mq_rect_centre(picture), .radius = picture.h * 0.33});
    add_text(page, MQ_FONT_PLAY_BOLD, ATOMS_ICE,
             atoms_text("%d atoms, and all the energy you want", frame->lab.figures->reactor_atoms)
                 .text);
    add_text(page, MQ_FONT_PLAY, ATOMS_MINT,
             "Any shot splits the blue fuel; the grey atoms swallow neutrons. Spent fuel "
             "comes back after a while, and your collector can cut firebreaks.");
    add_controls(frame, page);
    add_facts(frame, page, facts, MQ_COUNT(facts));
}

static void brief_arcade(const AtomsFrame *frame, mq_page *page)
{
    mq_rect picture = add_subject(frame, page, "Rush orders", "Beat the clock");
    atoms_draw_delivery(frame, picture);
    add_text(page, MQ_FONT_PLAY_BOLD, ATOMS_ICE,
             "Fill orders, and tow them to the hatch for points and time.");
    add_text(page, MQ_FONT_PLAY, ATOMS_MINT,
             "Three at once pay triple, but a hazard that touches your haul spills all of it.");
    add_controls(frame, page);
}

void atoms_briefing_page(const AtomsFrame *frame, mq_ui *ui)
{
    const AtomsLab *lab = &frame->lab;
    mq_host *host = frame->stage->host;
    bool custom = frame->stage->content->custom;
    AtomsText title = lab->arcade || lab->reactor
                          ? atoms_text("%s", lab->arcade ? "Arcade" : "Sandbox")
                      : custom ? atoms_text("Custom level")
                               : atoms_text("%d · %s", frame->game->head.level, lab->level->name);
    mq_page page = mq_page_begin(
        ui, (mq_page_options){
                .title = title.text, .id = "atoms briefing", .width = WIDTH, .actions = 2});
    if (custom && !lab->arcade && !lab->reactor)
        add_text(&page, MQ_FONT_PLAY_BOLD, ATOMS_MIST, lab->level->name);
    (lab->arcade ? brief_arcade : lab->reactor ? brief_reactor : brief_level)(frame, &page);
    if (mq_page_action(&page, "Start", (mq_ui_item){.primary = true, .first = true}))
        mq_host_press(host, ATOMS_BUTTON_CONFIRM);
    if (mq_page_action(&page, "Title", (mq_ui_item){.icon = MQ_ICON_HOME}))
        mq_host_do(host, MQ_DO_TITLE);
    mq_page_end(&page);
}
