/* The page after a level or a run: what was produced, the stars, and the way on. */
#include "frame.h"

#define FANFARE_SECONDS 0.5 /* after it, each star rings in turn */
#define STAR_SECONDS 0.3
/* Keys that were held in play must not press a button that has only just appeared. */
#define MENU_DELAY 0.5

enum { STARS = 3, WIDTH = 560, FIGURE_HEIGHT = 130 };
enum { LOW_WINDOW = 640, LOW_WIDTH = 700, LOW_FIGURE_HEIGHT = 72 };

static const char *verdict_of(const AtomsFrame *frame)
{
    static const char *const verdicts[] = {"Goal missed", "Goal met", "Goal beaten", "Outstanding"};
    if (frame->lab.arcade || frame->lab.reactor)
        return frame->lab.arcade ? "Time is up" : "Reactor shut down";
    return verdicts[atoms_stars(frame->game, &frame->lab)];
}

static void draw_subject(const AtomsFrame *frame, mq_rect box)
{
    const AtomsLab *lab = &frame->lab;
    mq_draw_sprite(frame->canvas, frame->sprites->halo, mq_rect_centre(box),
                   (mq_sprite_style){.size = {box.w * 1.2, box.h * 1.2}, .tint = ATOMS_TEAL});
    if (lab->arcade)
        atoms_draw_delivery(frame, box);
    else if (lab->reactor)
        atoms_draw_atom(frame, (AtomsSphere){.kind = &lab->kinds[lab->repository->fuel],
                                             .at = mq_rect_centre(box),
                                             .radius = box.h * 0.33});
    else
        atoms_draw_molecule(frame, lab->molecule, mq_rect_centre(box),
                            MQ_MIN(atoms_molecule_scale(lab->molecule, box), 1));
}

static int figure_of(const AtomsFrame *frame)
{
    return frame->lab.arcade || frame->lab.reactor ? frame->game->head.score
                                                   : frame->game->molecules;
}

static const char *unit_of(const AtomsLab *lab)
{
    return lab->arcade ? "Points" : lab->reactor ? "Fissions" : lab->molecule->name;
}

static void draw_figure(const AtomsFrame *frame, mq_rect box)
{
    draw_subject(frame, mq_ui_cell(box, 2, 1, 8, 0));
    mq_ui_stack words = mq_ui_column(mq_ui_cell(box, 2, 1, 8, 1), 0);
    mq_text_style style = atoms_bold(2 * mq_round(box.h * 0.27), 0xFFE9A8FF, MQ_ALIGN_CENTER);
    style.to = ATOMS_GOLD;
    mq_draw_label(frame->canvas, mq_ui_take(&words, box.h * 0.7), style,
                  atoms_text("%d", figure_of(frame)).text);
    mq_draw_label(frame->canvas, words.rest,
                  atoms_bold(box.h > LOW_FIGURE_HEIGHT ? 20 : 16, ATOMS_ICE, MQ_ALIGN_CENTER),
                  unit_of(&frame->lab));
}

static void draw_star(const AtomsFrame *frame, mq_rect cell, int star)
{
    AtomsMotion *motion = frame->motion;
    mq_ui_stack column = mq_ui_column(cell, 0);
    mq_draw_label(frame->canvas, mq_ui_take_last(&column, 20),
                  atoms_plain(16, ATOMS_MIST, MQ_ALIGN_CENTER),
                  atoms_text("%d", atoms_needed_for_stars(&frame->lab, star)).text);
    mq_vec at = mq_rect_centre(column.rest);
    double side = column.rest.h;
    mq_draw_sprite(frame->canvas, frame->sprites->star_empty, at,
                   (mq_sprite_style){.size = {side}});
    double age = (motion->phase_seconds - FANFARE_SECONDS) / STAR_SECONDS - (star - 1);
    if (star > atoms_stars(frame->game, &frame->lab) || age <= 0)
        return;
    double ring = age < 1 ? mq_sin(180 * age) : 0;
    mq_draw_sprite(
        frame->canvas, frame->sprites->halo, at,
        (mq_sprite_style){.size = {side * (1.4 + ring)}, .tint = ATOMS_GOLD, .fade = 0.45});
    mq_draw_sprite(frame->canvas, frame->sprites->star, at,
                   (mq_sprite_style){.size = {side * (1.05 + 0.35 * ring)}});
    if (motion->stars_shown < star && ring > 0) {
        motion->stars_shown = star;
        mq_audio_play(frame->stage->audio, frame->view->sounds.star,
                      (mq_play){.pitch = 3.5 * (star - 1)});
    }
}

static void draw_stars(const AtomsFrame *frame, mq_rect box)
{
    mq_rect row = mq_ui_centered(box, MQ_MIN(box.w, STARS * box.h * 1.1), box.h);
    for (int star = 1; star <= STARS; star++)
        draw_star(frame, mq_ui_cell(row, STARS, 1, 0, star - 1), star);
}

static void report_level(const AtomsFrame *frame, mq_page *page)
{
    const Atoms *game = frame->game;
    const mq_content *content = frame->stage->content;
    if (game->ending == ATOMS_DRAINED)
        atoms_add_line(page, ATOMS_CORAL, "Out of energy, with Others empty");
    atoms_add_line(page, ATOMS_MIST,
                   atoms_text("%d by combos, %d from the tubes", game->molecules - game->assembled,
                              game->assembled)
                       .text);
    if (content->level_count == 1 && content->custom)
        return;
    if (game->head.phase == MQ_CLEARED)
        atoms_add_line(page, ATOMS_MINT,
                       atoms_text("Molecules in this run: %d", game->head.score).text);
    else if (game->head.phase == MQ_WON)
        atoms_add_line(
            page, ATOMS_GOLD,
            atoms_text("You won! Every goal met, and a score of %d", game->head.score).text);
    else
        atoms_add_line(page, ATOMS_CORAL,
                       atoms_text("Run lost, with %d goal%s missed and a score of %d",
                                  game->goals_missed, game->goals_missed == 1 ? "" : "s",
                                  game->head.score)
                           .text);
}

static void report_arcade(const AtomsFrame *frame, mq_page *page)
{
    const AtomsArcade *arcade = frame->lab.arcade;
    AtomsText delivered = atoms_text("%d delivered in %s, at most %d at once", arcade->delivered,
                                     atoms_time_text(arcade->ticks).text, arcade->best_haul);
    AtomsText stage = atoms_text("Stage %d of %d: %s", arcade->stage + 1,
                                 frame->lab.plan->stages.count, frame->lab.level->name);
    atoms_add_line(page, ATOMS_MIST,
                   mq_format(mq_host_frame_arena(frame->stage->host), "%s%s%s", delivered.text,
                             page->width > WIDTH + 40 ? " · " : "\n", stage.text));
    if (arcade->haul.count > 0)
        atoms_add_line(
            page, ATOMS_CORAL,
            atoms_text("%d points were still in tow", atoms_haul_points(&frame->lab)).text);
}

static void report_news(const AtomsFrame *frame, mq_page *page)
{
    const char *news;
    for (int i = 0; (news = mq_host_news(frame->stage->host, i)) != NULL; i++)
        atoms_add_line(page, ATOMS_GOLD, news);
}

/* What the run's earlier levels scored, which a new run would lose. */
static int score_at_stake(const AtomsFrame *frame)
{
    return frame->lab.arcade || frame->lab.reactor
               ? 0
               : frame->game->head.score - frame->game->molecules;
}

static void offer(const AtomsFrame *frame, mq_page *page, mq_rect box, const char *label,
                  mq_action action)
{
    if (mq_ui_button(page->ui, box, label, (mq_ui_item){0}))
        mq_host_do(frame->stage->host, action);
}

/* Each line of them is filled. */
static void offer_extras(const AtomsFrame *frame, mq_page *page)
{
    bool unnamed = mq_is_over(&frame->game->head) && mq_host_wants_name(frame->stage->host);
    bool at_stake = score_at_stake(frame) > 0;
    bool apart = page->narrow && unnamed;
    int across = 1 + unnamed + (at_stake && !apart);
    offer(frame, page, mq_page_cell(page, 160, page->row, across), "Challenge a friend",
          MQ_DO_CHALLENGE);
    if (unnamed)
        offer(frame, page, mq_page_cell(page, 160, page->row, across), "Add your name",
              MQ_DO_GIVE_NAME);
    if (!at_stake)
        return;
    offer(frame, page, mq_page_cell(page, 160, page->row, apart ? 1 : across), "New run from here",
          MQ_DO_RETRY);
    mq_page_text(page, (mq_text_style){.size = 16, .color = ATOMS_MIST, .align = MQ_ALIGN_CENTER},
                 atoms_text("Retry level keeps your %d from earlier levels, and counts as a "
                            "rewind. A new run starts at 0.",
                            score_at_stake(frame))
                     .text);
}

static void offer_ways_on(const AtomsFrame *frame, mq_page *page)
{
    mq_host *host = frame->stage->host;
    bool more = frame->game->head.phase == MQ_CLEARED;
    bool has_levels = !frame->lab.arcade && !frame->lab.reactor;
    mq_ui_item first = {.primary = true, .first = true};
    if (mq_page_action(page, more ? "Next level" : has_levels ? "Title" : "Play again", first)) {
        if (more)
            mq_host_press(host, ATOMS_BUTTON_CONFIRM);
        else
            mq_host_do(host, has_levels ? MQ_DO_TITLE : MQ_DO_RETRY);
    }
    mq_action retry = score_at_stake(frame) > 0 ? MQ_DO_RETRY_LEVEL : MQ_DO_RETRY;
    if (mq_page_action(page, has_levels ? "Retry level" : "Title", (mq_ui_item){0}))
        mq_host_do(host, has_levels ? retry : MQ_DO_TITLE);
    if (mq_page_action(page, "Menu", (mq_ui_item){.icon = MQ_ICON_MENU}))
        mq_host_do(host, more ? MQ_DO_PAUSE : MQ_DO_FULL_MENU);
}

void atoms_result_page(const AtomsFrame *frame, mq_ui *ui)
{
    const AtomsLab *lab = &frame->lab;
    if (frame->motion->phase_seconds < MENU_DELAY) {
        mq_ui_layer(ui, "atoms pause before result");
        return;
    }
    if (!frame->motion->announced)
        mq_ui_announce(
            ui, atoms_text("%s. %s: %d", verdict_of(frame), unit_of(lab), figure_of(frame)).text,
            false);
    frame->motion->announced = true;

    bool low = frame->stage->layout.viewport.safe.h < LOW_WINDOW;
    mq_page page = mq_page_begin(ui, (mq_page_options){.title = verdict_of(frame),
                                                       .id = "atoms result",
                                                       .width = low ? LOW_WIDTH : WIDTH,
                                                       .actions = 3});
    mq_ui_stack top = mq_ui_row(mq_page_take(&page, low ? LOW_FIGURE_HEIGHT : FIGURE_HEIGHT), 8);
    bool stars_beside = low && !page.narrow && !lab->arcade && !lab->reactor;
    mq_rect figure = mq_ui_take(&top, page.width * (stars_beside ? 0.6 : 1));
    draw_figure(frame, figure);
    mq_ui_describe(ui, figure, MQ_WIDGET_TEXT,
                   atoms_text("%s: %d", unit_of(lab), figure_of(frame)).text);
    if (lab->arcade) {
        report_arcade(frame, &page);
    } else if (lab->reactor) {
        atoms_add_line(&page, ATOMS_MINT,
                       "A gigawatt of heat takes about 30 billion billion fissions a second.");
    } else {
        draw_stars(frame, stars_beside ? top.rest : mq_page_take(&page, low ? 60 : 96));
        report_level(frame, &page);
    }
    report_news(frame, &page);
    offer_extras(frame, &page);
    offer_ways_on(frame, &page);
    mq_page_end(&page);
}

void atoms_draw_summary(const AtomsFrame *frame)
{
    const AtomsLab *lab = &frame->lab;
    bool ready = frame->game->head.phase == MQ_READY;
    bool starred = !ready && !lab->arcade && !lab->reactor;
    mq_rect room = mq_ui_inset(frame->stage->layout.viewport.safe, 8, 8);
    mq_rect card = mq_ui_centered(room, MQ_MIN(room.w, WIDTH), MQ_MIN(room.h, starred ? 300 : 240));
    atoms_draw_plate(frame->canvas, card, ATOMS_TEAL);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(card, 12, 12), 8);
    const char *heading = !ready         ? verdict_of(frame)
                          : lab->arcade  ? "Rush orders"
                          : lab->reactor ? "Reactor"
                                         : lab->molecule->name;
    mq_draw_label(frame->canvas, mq_ui_take(&column, 48),
                  atoms_bold(32, ATOMS_ICE, MQ_ALIGN_CENTER), heading);
    if (starred)
        draw_stars(frame, mq_ui_take_last(&column, 80));
    (ready ? draw_subject : draw_figure)(frame, column.rest);
}
