/* The screen after a level: what was produced, the stars, and the way on. */
#include "parts.h"

#define CENTRE_X 512.0
#define FANFARE_SECONDS 0.5 /* after it, each star rings in turn */
#define STAR_SECONDS 0.3
/* Keys that were held in play must not press a button that has only just appeared. */
#define MENU_DELAY 0.5

enum { STARS = 3, STARS_Y = 448, BUTTONS_Y = 600 };

static const mq_rect panel = {192, 88, 640, 592};

static void draw_line_of_text(const AtomsFrame *frame, double y, mq_text_style style,
                              const char *text)
{
    style.width = panel.w - 48;
    mq_draw_text(frame->canvas, (mq_vec){CENTRE_X, y}, style, text);
}

static void draw_heading(const AtomsFrame *frame, int stars)
{
    static const char *const endings[] = {[ATOMS_TIME_UP] = "Time is up",
                                          [ATOMS_DRAINED] = "Out of energy, with Others empty",
                                          [ATOMS_CONFIRMED] = "Finished early"};
    static const char *const verdicts[] = {"Goal missed", "Goal met", "Goal beaten", "Outstanding"};
    draw_line_of_text(frame, 124, atoms_plain(18, ATOMS_MIST, MQ_ALIGN_CENTER),
                      endings[frame->game->ending]);
    bool good = stars > 0 || frame->lab.reactor;
    draw_line_of_text(frame, 168, atoms_bold(44, good ? ATOMS_ICE : ATOMS_CORAL, MQ_ALIGN_CENTER),
                      frame->lab.reactor ? "Reactor shut down" : verdicts[stars]);
}

static void draw_number(const AtomsFrame *frame, int number, const char *of_what)
{
    mq_text_style style = atoms_bold(96, 0xFFE9A8FF, MQ_ALIGN_CENTER);
    style.to = ATOMS_GOLD;
    style.width = 256;
    mq_draw_textf(frame->canvas, (mq_vec){656, 272}, style, "%d", number);
    style = atoms_bold(22, ATOMS_ICE, MQ_ALIGN_CENTER);
    style.width = 288;
    mq_draw_text(frame->canvas, (mq_vec){656, 332}, style, of_what);
}

static void draw_star(const AtomsFrame *frame, int star, bool earned)
{
    static const mq_emitter glitter = {.count = 16,
                                       .life = {0.4, 0.8},
                                       .speed = {80, 240},
                                       .drag = 3,
                                       .size = {10, 20},
                                       .grow = -0.7,
                                       .color = ATOMS_GOLD};
    AtomsMotion *motion = frame->motion;
    mq_vec at = {CENTRE_X + (star - 2) * 112, STARS_Y};
    double age = (motion->phase_seconds - FANFARE_SECONDS) / STAR_SECONDS - (star - 1);
    mq_draw_sprite(frame->canvas, frame->sprites->star_empty, at, (mq_sprite_style){0, 1.2});
    mq_draw_textf(frame->canvas, (mq_vec){at.x, at.y + 56},
                  atoms_plain(18, ATOMS_MIST, MQ_ALIGN_CENTER), "%d",
                  atoms_needed_for_stars(&frame->lab, star));
    if (!earned)
        return;
    double ring = age > 0 && age < 1 ? mq_sin(180 * age) : 0;
    mq_draw_sprite(frame->canvas, frame->sprites->halo, at,
                   (mq_sprite_style){0, 1.6 + ring, .tint = ATOMS_GOLD, .fade = 0.45});
    mq_draw_sprite(frame->canvas, frame->sprites->star, at,
                   (mq_sprite_style){0, 1.25 + 0.4 * ring});
    if (motion->stars_shown < star && ring > 0) {
        motion->stars_shown = star;
        mq_effects_emit(frame->stage->effects, &glitter, (mq_burst){at, frame->sprites->spark});
        mq_audio_play(frame->stage->audio, frame->view->sounds.star,
                      (mq_play){.pitch = 3.5 * (star - 1)});
    }
}

static void draw_run(const AtomsFrame *frame)
{
    const Atoms *game = frame->game;
    mq_vec at = {CENTRE_X, 552};
    if (frame->stage->content->level_count == 1 && frame->stage->content->custom)
        return;
    if (game->head.phase == MQ_CLEARED)
        mq_draw_textf(frame->canvas, at, atoms_plain(20, ATOMS_MINT, MQ_ALIGN_CENTER),
                      "Molecules in this run: %d", game->head.score);
    else if (game->head.phase == MQ_WON)
        mq_draw_textf(frame->canvas, at, atoms_bold(22, ATOMS_GOLD, MQ_ALIGN_CENTER),
                      "You won! Every goal met, and a score of %d", game->head.score);
    else
        mq_draw_textf(frame->canvas, at, atoms_bold(22, ATOMS_CORAL, MQ_ALIGN_CENTER),
                      "Run lost, with %d goal%s missed and a score of %d", game->goals_missed,
                      game->goals_missed == 1 ? "" : "s", game->head.score);
}

static void draw_level_result(const AtomsFrame *frame, mq_vec picture, int stars)
{
    const Atoms *game = frame->game;
    int by_combos = game->molecules - game->assembled;

    atoms_draw_molecule(frame, frame->lab.molecule, picture, 0.75);
    draw_number(frame, game->molecules, frame->lab.molecule->name);
    mq_text_style style = atoms_plain(17, ATOMS_MIST, MQ_ALIGN_CENTER);
    style.width = 304;
    mq_draw_textf(frame->canvas, (mq_vec){656, 362}, style, "%d by combos, %d from the tubes",
                  by_combos, game->assembled);
    for (int star = 1; star <= STARS; star++)
        draw_star(frame, star, star <= stars);
    draw_run(frame);
}

void atoms_draw_result(const AtomsFrame *frame)
{
    const AtomsLab *lab = &frame->lab;
    int stars = atoms_stars(frame->game, lab);
    mq_vec picture = {368, 296};
    atoms_draw_plate(frame->canvas, panel, 0.96);
    draw_heading(frame, stars);
    mq_draw_sprite(frame->canvas, frame->sprites->halo, picture,
                   (mq_sprite_style){.scale = 3, .tint = ATOMS_TEAL, .fade = 0.2});
    if (!lab->reactor) {
        draw_level_result(frame, picture, stars);
        return;
    }
    atoms_draw_atom(frame, (AtomsSphere){&lab->kinds[lab->repository->fuel], picture, 60});
    draw_number(frame, frame->game->head.score, "Fissions");
    draw_line_of_text(frame, STARS_Y + 16, atoms_plain(20, ATOMS_MINT, MQ_ALIGN_CENTER),
                      "A gigawatt of heat takes about\n30 billion billion fissions a second.");
}

void atoms_result_menu(const AtomsFrame *frame, mq_ui *ui)
{
    mq_host *host = frame->stage->host;
    mq_ui_layer(ui, "atoms result");
    if (frame->motion->phase_seconds < MENU_DELAY)
        return;
    bool more = frame->game->head.phase == MQ_CLEARED;
    mq_ui_stack row = mq_ui_row((mq_rect){panel.x + 32, BUTTONS_Y, panel.w - 64, 56}, 16);
    if (mq_ui_button(ui, mq_ui_take(&row, 160), "Retry", (mq_ui_item){.icon = MQ_ICON_RETRY}))
        mq_host_do(host, MQ_DO_RETRY);
    if (mq_ui_button(ui, mq_ui_take(&row, 224), more ? "Next level" : "Title",
                     (mq_ui_item){.first = true, .primary = true})) {
        if (more)
            mq_host_press(host, ATOMS_BUTTON_CONFIRM);
        else
            mq_host_do(host, MQ_DO_TITLE);
    }
    if (mq_ui_button(ui, row.rest, "Menu", (mq_ui_item){.icon = MQ_ICON_MENU}))
        mq_host_do(host, more ? MQ_DO_PAUSE : MQ_DO_FULL_MENU);
}
