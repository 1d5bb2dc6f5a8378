/* The title screen, and the page of levels behind it. */
#include "frame.h"

enum {
    DRIFTERS = 14,
    MENU_WIDTH = 440,
    EMBLEM_WIDTH = 560, /* as it is composed */
    EMBLEM_HEIGHT = 320,
    LOW_WINDOW = 520, /* in a lower one, the emblem stands beside the menu */
    CARD_HEIGHT = 132,
};

/* Atoms rise slowly at both sides, where those are clear of the menu. */
static void draw_drifters(const AtomsFrame *frame, mq_rect window)
{
    double lane = (window.w - EMBLEM_WIDTH) / 2 - 96;
    double course = window.h + 160;
    double time = frame->stage->time;
    if (lane < 0 || window.h < LOW_WINDOW || frame->stage->access.quiet)
        return;
    for (int i = 0; i < DRIFTERS; i++) {
        const AtomsKind *kind =
            &frame->lab.kinds[i * i * 7 / 4 % frame->lab.repository->kinds.count];
        double risen = time * 14 + course * i / DRIFTERS;
        double inset = 56 + lane * (i * 53 % 128) / 128 + 12 * mq_sin(time * 24 + i * 70);
        mq_vec at = {i % 2 ? inset : window.w - inset,
                     window.h + 80 - (risen - course * mq_floor(risen / course))};
        atoms_draw_atom(frame, (AtomsSphere){.kind = kind,
                                             .at = at,
                                             .radius = kind->radius * 1.2,
                                             .phase = i,
                                             .lit = i % 3 == 0,
                                             .passing = true});
    }
}

static void start_run(const AtomsFrame *frame, const char *mode, mq_action action)
{
    mq_audio_play(frame->stage->audio, frame->view->sounds.enter, (mq_play){.menu = true});
    mq_host_set(frame->stage->host, "mode", mode);
    mq_host_do(frame->stage->host, action);
}

static void draw_emblem(const AtomsFrame *frame, mq_ui *ui, mq_rect room)
{
    double time = frame->stage->time;
    mq_rect box = mq_rect_fit((mq_vec){EMBLEM_WIDTH, EMBLEM_HEIGHT}, room);
    double scale = box.w / EMBLEM_WIDTH;
    mq_vec centre = mq_rect_centre(box);
    mq_draw_sprite(frame->canvas, frame->sprites->logo, (mq_vec){centre.x, centre.y - 56 * scale},
                   (mq_sprite_style){.scale = 1.15 * scale});
    mq_ui_describe(ui, box, MQ_WIDGET_HEADING, "Atoms Collector");
    mq_vec ship = {centre.x - 72 * scale, centre.y + (100 + 4 * mq_sin(time * 90)) * scale};
    mq_draw_sprite(frame->canvas, frame->sprites->flame, (mq_vec){ship.x - 38 * scale, ship.y},
                   (mq_sprite_style){.scale = scale,
                                     .stretch = {1 + 0.15 * mq_pulse(time, 2.5), 1},
                                     .pivot = {32, 0}});
    atoms_draw_hull(frame, ship, 0, 1, 1.2 * scale);
    const AtomsMolecules *molecules = frame->stage->content->catalogues[ATOMS_MOLECULES];
    atoms_draw_molecule(frame, &molecules->molecules.items[0],
                        (mq_vec){centre.x + 92 * scale, centre.y + 96 * scale}, 0.62 * scale);
}

static bool cell_button(mq_page *page, const char *label, int columns, mq_ui_item item)
{
    return mq_ui_button(page->ui,
                        mq_page_cell(page, columns > 2 ? 86 : 104,
                                     item.quiet ? MQ_LEAST_TARGET : page->row, columns),
                        label, item);
}

static void offer_runs(const AtomsFrame *frame, mq_page *page, int columns)
{
    mq_host *host = frame->stage->host;
    bool saved = mq_host_has_save(host);
    if (saved && mq_ui_button(page->ui, mq_page_row(page), "Continue",
                              (mq_ui_item){.primary = true, .first = true, .icon = MQ_ICON_PLAY}))
        mq_host_do(host, MQ_DO_CONTINUE);
    if (cell_button(page, "Start", columns,
                    (mq_ui_item){.primary = !saved, .icon = saved ? 0 : MQ_ICON_PLAY}))
        start_run(frame, "campaign", MQ_DO_NEW_RUN);
    if (cell_button(page, "Arcade", columns, (mq_ui_item){0}))
        start_run(frame, "arcade", MQ_DO_NEW_RUN);
    if (cell_button(page, "Levels", columns, (mq_ui_item){0}))
        frame->view->page = ATOMS_PAGE_LEVELS;
    if (cell_button(page, "Daily run", columns, (mq_ui_item){0}))
        start_run(frame, "arcade", MQ_DO_DAILY_RUN);
    if (cell_button(page, "Codex", columns, (mq_ui_item){0}))
        frame->view->page = ATOMS_PAGE_CODEX;
    if (cell_button(page, "Reactor", columns, (mq_ui_item){0}))
        start_run(frame, "reactor", MQ_DO_NEW_RUN);
}

static void front_page(const AtomsFrame *frame, mq_ui *ui)
{
    static const struct {
        const char *label;
        mq_action action;
    } links[] = {{"Help", MQ_DO_HELP},         {"Scores", MQ_DO_SCORES},
                 {"Replays", MQ_DO_REPLAYS},   {"Options", MQ_DO_OPTIONS},
                 {"Profiles", MQ_DO_PROFILES}, {"Leave", MQ_DO_LEAVE}};
    mq_viewport viewport = frame->stage->layout.viewport;
    mq_rect safe = mq_ui_inset(viewport.safe, 8, 8);
    bool beside = safe.h < LOW_WINDOW && safe.w > safe.h;
    mq_ui_stack stack = beside ? mq_ui_row(safe, 8) : mq_ui_column(safe, 0);
    draw_drifters(frame, viewport.window);
    draw_emblem(
        frame, ui,
        mq_ui_take(&stack, beside ? safe.w * 0.42
                                  : MQ_MAX(safe.h * 0.24, MQ_MIN(safe.h * 0.42, safe.h - 430))));

    mq_page page = mq_page_begin(
        ui, (mq_page_options){
                .id = "atoms title", .width = MENU_WIDTH, .bare = true, .within = stack.rest});
    offer_runs(frame, &page, beside ? 3 : 2);
    if (cell_button(&page, "Achievements", 2, (mq_ui_item){.quiet = true}))
        mq_host_do(frame->stage->host, MQ_DO_ACHIEVEMENTS);
    if (cell_button(&page, "Custom levels", 2, (mq_ui_item){.quiet = true}))
        start_run(frame, "campaign", MQ_DO_CUSTOM_LEVELS);
    for (int i = 0; i < MQ_COUNT(links); i++)
        if (cell_button(&page, links[i].label, 3, (mq_ui_item){.quiet = true}))
            mq_host_do(frame->stage->host, links[i].action);
    if (mq_ui_back(ui))
        mq_host_do(frame->stage->host, MQ_DO_LEAVE);
    mq_page_end(&page);
}

static void level_card(const AtomsFrame *frame, mq_ui *ui, mq_rect box, int index)
{
    const mq_content *content = frame->stage->content;
    const AtomsMolecules *molecules = content->catalogues[ATOMS_MOLECULES];
    const AtomsLevel *level = content->levels[index];
    const AtomsMolecule *molecule = &molecules->molecules.items[level->molecule];
    mq_host *host = frame->stage->host;
    mq_canvas *canvas = frame->canvas;
    int number = content->first_level + index;
    int stars = mq_host_stars(host, number);
    bool open = mq_host_unlocked(host, number);
    const char *name = mq_format(mq_host_frame_arena(host), "Level %d, %s, %d stars", number,
                                 molecule->name, stars);
    mq_ui_state state = mq_ui_area(ui, box, "level", 0,
                                   (mq_ui_item){.index = index, .disabled = !open, .name = name});

    atoms_draw_plate(canvas, box, ATOMS_TEAL);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, 4, 6), 2);
    mq_rect foot = mq_ui_take_last(&column, 22);
    mq_draw_label(canvas, mq_ui_take_last(&column, 24),
                  atoms_bold(16, open ? ATOMS_ICE : ATOMS_MIST, MQ_ALIGN_CENTER), molecule->name);
    mq_canvas_push_opacity(canvas, open ? 1 : 0.25);
    atoms_draw_molecule(frame, molecule, mq_rect_centre(column.rest),
                        MQ_MIN(atoms_molecule_scale(molecule, column.rest), 0.4) +
                            0.03 * state.focus);
    mq_canvas_pop(canvas);
    mq_draw_label(canvas, (mq_rect){box.x + 8, box.y + 4, 32, 24},
                  atoms_bold(18, ATOMS_MINT, MQ_ALIGN_LEFT), atoms_text("%d", number).text);
    if (!open)
        mq_draw_label(canvas, foot, atoms_plain(16, ATOMS_MIST, MQ_ALIGN_CENTER), "Locked");
    for (int i = 0; i < 3 && open; i++)
        mq_draw_sprite(canvas, i < stars ? frame->sprites->star : frame->sprites->star_empty,
                       mq_vec_add(mq_rect_centre(foot), (mq_vec){(i - 1) * 26, 0}),
                       (mq_sprite_style){.scale = 0.34});
    mq_ui_focus_ring(ui, box, 10, MQ_MAX(state.focus, state.hover));
    if (state.clicked) {
        mq_audio_play(frame->stage->audio, frame->view->sounds.enter, (mq_play){.menu = true});
        mq_host_set(host, "mode", "campaign");
        mq_host_start_at(host, number);
        frame->view->page = ATOMS_PAGE_FRONT;
    }
}

static void levels_page(const AtomsFrame *frame, mq_ui *ui)
{
    mq_page page = mq_page_begin(
        ui, (mq_page_options){.title = "Levels", .width = 820, .actions = 1, .closes = true});
    for (int i = 0; i < frame->stage->content->level_count; i++)
        level_card(frame, ui, mq_page_cell(&page, 150, CARD_HEIGHT, 4), i);
    if (mq_page_action(&page, "Edit a copy", (mq_ui_item){0}))
        start_run(frame, "campaign", MQ_DO_EDIT_COPY);
    if (mq_page_end(&page))
        frame->view->page = ATOMS_PAGE_FRONT;
}

void atoms_title_menu(const AtomsFrame *frame, mq_ui *ui)
{
    mq_audio_music(frame->stage->audio, frame->view->sounds.music);
    atoms_draw_backdrop(frame, frame->stage->layout.viewport.window);
    if (frame->view->page == ATOMS_PAGE_FRONT)
        front_page(frame, ui);
    else if (frame->view->page == ATOMS_PAGE_LEVELS)
        levels_page(frame, ui);
    else
        atoms_codex_page(frame, ui);
}
