/* The title screen, and the page of levels behind it. */
#include "parts.h"

enum { DRIFTERS = 14, LEVEL_COLUMNS = 4, CARD_HEIGHT = 176, GAP = 16 };

/* Atoms rise slowly at both sides, clear of the menu. */
static void draw_drifters(const AtomsFrame *frame)
{
    const AtomsRepository *repository = frame->lab.repository;
    const double course = MQ_FIELD_HEIGHT + 160;
    double time = frame->stage->time;
    for (int i = 0; i < DRIFTERS; i++) {
        const AtomsKind *kind = &frame->lab.kinds[i * i * 7 / 4 % repository->kinds.count];
        double risen = time * 14 + course * i / DRIFTERS;
        double inset = 64 + i * 53 % 128 + 16 * mq_sin(time * 24 + i * 70);
        mq_vec at = {i % 2 ? inset : MQ_FIELD_WIDTH - inset,
                     MQ_FIELD_HEIGHT + 80 - (risen - course * mq_floor(risen / course))};
        mq_draw_sprite(frame->canvas, frame->sprites->halo, at,
                       (mq_sprite_style){.size = {kind->radius * 5.5},
                                         .tint = atoms_bright_color(kind),
                                         .fade = 0.45});
        atoms_draw_atom(frame, (AtomsSphere){kind, at, kind->radius * 1.2, i});
    }
}

static void start_run(const AtomsFrame *frame, const char *mode, int level)
{
    mq_host *host = frame->stage->host;
    mq_audio_play(frame->stage->audio, frame->view->sounds.enter, (mq_play){.menu = true});
    mq_host_set(host, "mode", mode);
    if (level == atoms_rules.first_level)
        mq_host_do(host, MQ_DO_NEW_RUN);
    else
        mq_host_start_at(host, level);
    frame->view->page = ATOMS_PAGE_FRONT;
}

static void draw_emblem(const AtomsFrame *frame)
{
    double time = frame->stage->time;
    mq_draw_sprite(frame->canvas, frame->sprites->logo, (mq_vec){512, 152},
                   (mq_sprite_style){0, 1.15});
    mq_vec ship = {440, 308 + 4 * mq_sin(time * 90)};
    mq_draw_sprite(
        frame->canvas, frame->sprites->flame, (mq_vec){ship.x - 38, ship.y},
        (mq_sprite_style){.stretch = {1 + 0.15 * mq_pulse(time, 2.5), 1}, .pivot = {32, 0}});
    atoms_draw_hull(frame, ship, 0, 1, 1.2);
    const AtomsMolecules *molecules = frame->stage->content->catalogues[ATOMS_MOLECULES];
    atoms_draw_molecule(frame, &molecules->molecules.items[0], (mq_vec){604, 304}, 0.62);
}

static void front_page(const AtomsFrame *frame, mq_ui *ui)
{
    static const struct {
        const char *label;
        mq_action action;
    } links[] = {{"Help", MQ_DO_HELP},         {"Scores", MQ_DO_SCORES},
                 {"Replays", MQ_DO_REPLAYS},   {"Options", MQ_DO_OPTIONS},
                 {"Profiles", MQ_DO_PROFILES}, {"Leave", MQ_DO_LEAVE}};
    mq_host *host = frame->stage->host;
    mq_ui_layer(ui, "atoms title");
    draw_drifters(frame);
    draw_emblem(frame);

    mq_ui_stack column = mq_ui_column((mq_rect){288, 392, 448, 344}, GAP);
    mq_ui_stack top = mq_ui_row(mq_ui_take(&column, 64), GAP);
    bool saved = mq_host_has_save(host);
    if (mq_ui_button(ui, saved ? mq_ui_take(&top, 216) : top.rest, "Start",
                     (mq_ui_item){.primary = !saved, .icon = saved ? 0 : MQ_ICON_PLAY}))
        start_run(frame, "campaign", atoms_rules.first_level);
    if (saved && mq_ui_button(ui, top.rest, "Continue",
                              (mq_ui_item){.primary = true, .first = true, .icon = MQ_ICON_PLAY}))
        mq_host_do(host, MQ_DO_CONTINUE);

    mq_rect grid = mq_ui_take(&column, 120);
    if (mq_ui_button(ui, mq_ui_cell(grid, 2, 2, GAP, 0), "Levels", (mq_ui_item){0}))
        frame->view->page = ATOMS_PAGE_LEVELS;
    if (mq_ui_button(ui, mq_ui_cell(grid, 2, 2, GAP, 1), "Reactor", (mq_ui_item){0}))
        start_run(frame, "reactor", atoms_rules.first_level);
    if (mq_ui_button(ui, mq_ui_cell(grid, 2, 2, GAP, 2), "Codex", (mq_ui_item){0}))
        frame->view->page = ATOMS_PAGE_CODEX;
    if (mq_ui_button(ui, mq_ui_cell(grid, 2, 2, GAP, 3), "Custom levels", (mq_ui_item){0}))
        mq_host_do(host, MQ_DO_CUSTOM_LEVELS);

    grid = mq_ui_take(&column, 104);
    for (int i = 0; i < MQ_COUNT(links); i++)
        if (mq_ui_button(ui, mq_ui_cell(grid, 3, 2, 8, i), links[i].label,
                         (mq_ui_item){.quiet = true}))
            mq_host_do(host, links[i].action);
    if (mq_ui_back(ui))
        mq_host_do(host, MQ_DO_LEAVE);
}

static void level_card(const AtomsFrame *frame, mq_ui *ui, mq_rect box, int index)
{
    const mq_content *content = frame->stage->content;
    const AtomsMolecules *molecules = content->catalogues[ATOMS_MOLECULES];
    const AtomsLevel *level = content->levels[index];
    const AtomsMolecule *molecule = &molecules->molecules.items[level->molecule];
    mq_canvas *canvas = frame->canvas;
    int number = content->first_level + index;
    bool open = mq_host_unlocked(frame->stage->host, number);
    mq_ui_state state =
        mq_ui_area(ui, box, "level", 0, (mq_ui_item){.index = index, .disabled = !open});
    double centre = box.x + box.w / 2;

    atoms_draw_plate(canvas, box, 0.9);
    mq_canvas_push_opacity(canvas, open ? 1 : 0.25);
    atoms_draw_molecule(frame, molecule, (mq_vec){centre, box.y + 60}, 0.42 + 0.05 * state.focus);
    mq_canvas_pop(canvas);
    mq_draw_textf(canvas, (mq_vec){box.x + 12, box.y + 20},
                  atoms_bold(20, ATOMS_MINT, MQ_ALIGN_LEFT), "%d", number);
    mq_text_style style = atoms_bold(18, open ? ATOMS_ICE : ATOMS_MIST, MQ_ALIGN_CENTER);
    style.width = box.w - 16;
    mq_draw_text(canvas, (mq_vec){centre, box.y + 124}, style, molecule->name);
    if (!open)
        mq_draw_text(canvas, (mq_vec){centre, box.y + 152},
                     atoms_plain(16, ATOMS_MIST, MQ_ALIGN_CENTER), "Locked");
    int stars = mq_host_stars(frame->stage->host, number);
    for (int i = 0; i < 3 && open; i++)
        mq_draw_sprite(canvas, i < stars ? frame->sprites->star : frame->sprites->star_empty,
                       (mq_vec){centre + (i - 1) * 30, box.y + 152}, (mq_sprite_style){0, 0.4});
    mq_ui_focus_ring(ui, box, 12, MQ_MAX(state.focus, state.hover));
    if (state.clicked)
        start_run(frame, "campaign", number);
}

static void levels_page(const AtomsFrame *frame, mq_ui *ui)
{
    int count = frame->stage->content->level_count;
    int rows = (count + LEVEL_COLUMNS - 1) / LEVEL_COLUMNS;
    mq_draw_text(frame->canvas, (mq_vec){56, 52}, atoms_bold(40, ATOMS_ICE, MQ_ALIGN_LEFT),
                 "Levels");
    mq_rect area =
        mq_ui_begin_scroll(ui, (mq_rect){48, 88, 928, 592}, "levels", rows * (CARD_HEIGHT + GAP));
    area.h = rows * (CARD_HEIGHT + GAP);
    for (int i = 0; i < count; i++)
        level_card(frame, ui, mq_ui_cell(mq_ui_inset(area, 8, 8), LEVEL_COLUMNS, rows, GAP, i), i);
    mq_ui_end_scroll(ui);
}

void atoms_title_menu(const AtomsFrame *frame, mq_ui *ui)
{
    AtomsView *view = frame->view;
    mq_audio_music(frame->stage->audio, view->sounds.music);
    atoms_draw_backdrop(frame);
    if (view->page == ATOMS_PAGE_FRONT) {
        front_page(frame, ui);
        return;
    }
    bool levels = view->page == ATOMS_PAGE_LEVELS;
    mq_canvas_push_opacity(frame->canvas, mq_ui_layer(ui, levels ? "atoms levels" : "atoms codex"));
    if (levels)
        levels_page(frame, ui);
    else
        atoms_codex_page(frame, ui);
    if (mq_ui_button(ui, (mq_rect){56, 696, 160, 48}, "Back", (mq_ui_item){.icon = MQ_ICON_LEFT}) ||
        mq_ui_back(ui))
        view->page = ATOMS_PAGE_FRONT;
    mq_canvas_pop(frame->canvas);
}
