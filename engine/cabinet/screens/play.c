/* The player's run: the game's view, and the little that the cabinet adds to it. */
#include "news.h"
#include "page.h"

#include "marquee/base/names.h"

#define PLATE 0x100A1CB8U

/* For a screen reader, which is told of a phase once it has lasted a frame and has its news. */
typedef struct Phases {
    mq_phase last, told;
} Phases;

static void announce_result(Screen *screen)
{
    Phases *phases = screen->state;
    const mq_run *run = screen->model->session.play.run;
    const mq_bundle *bundle = mq_run_bundle(run);
    mq_phase phase = mq_run_head(run)->phase;
    bool due = phase == phases->last && phase != phases->told;
    phases->last = phase;
    phases->told = due ? phase : phases->told;
    if (!due || phase == MQ_READY || phase == MQ_PLAYING)
        return;
    mq_buffer words = {.arena = screen->arena};
    mq_buffer_printf(&words, "%s. Score %d.",
                     phase == MQ_WON    ? "You won"
                     : phase == MQ_LOST ? "Game over"
                                        : "Level cleared",
                     mq_state_result(bundle->rules, mq_run_state(run), &bundle->content).score);
    News news = mq_news_of(screen->model, screen->arena);
    MQ_EACH (const char *, line, news)
        mq_buffer_printf(&words, "\n%s", *line);
    bool inert = mq_ui_set_inert(screen->ui, false);
    mq_ui_announce(screen->ui, mq_buffer_str(&words).data, false);
    mq_ui_set_inert(screen->ui, inert);
}

static void draw_count_in(const Screen *screen)
{
    double beats = screen->model->session.play.count_in * 2;
    int number = MQ_MIN(mq_floor(beats) + 1, 3);
    double left = beats - (number - 1);
    mq_vec centre =
        mq_rect_centre(mq_theatre_stage(screen->model->session.open.theatre)->layout.field);
    mq_canvas_cover(screen->canvas, mq_rect_around(centre, 144, 144));
    mq_draw_disc(screen->canvas, centre, 72, (mq_paint){PLATE});
    mq_draw_arc(screen->canvas, centre, 72, -90, 360 * left, (mq_paint){MQ_WHITE, .stroke = 6});
    mq_draw_textf(screen->canvas, centre,
                  (mq_text_style){mq_ui_get_theme(screen->ui)->title_font, 88,
                                  .align = MQ_ALIGN_CENTER, .anchor = MQ_ANCHOR_MIDDLE},
                  "%d", number);
}

static void draw_rewinding(Screen *screen)
{
    mq_rect field = mq_theatre_stage(screen->model->session.open.theatre)->layout.field;
    mq_rect plate = {field.x + field.w / 2 - 88, field.y + field.h / 6, 176, 56};
    mq_draw_vignette(screen->canvas, field, fmin(field.w, field.h) / 6.4, 0x5AA0FF70);
    mq_canvas_cover(screen->canvas, plate);
    mq_draw_box(screen->canvas, plate, 28, (mq_paint){PLATE});
    mq_ui_draw_icon(screen->canvas, MQ_ICON_SLOWER, (mq_vec){plate.x + 40, plate.y + 28}, 32,
                    MQ_WHITE);
    mq_draw_label(screen->canvas, (mq_rect){plate.x + 64, plate.y, 96, plate.h},
                  (mq_text_style){MQ_FONT_PLAY_BOLD, 28, .align = MQ_ALIGN_CENTER, .tabular = true},
                  mq_duration_text(screen, mq_run_head(screen->model->session.play.run)->tick));
}

static mq_ui_state round_button(Screen *screen, mq_rect box, const char *id, mq_ui_icon icon)
{
    const char *name = icon == MQ_ICON_MENU ? "Menu" : mq_capitalised(screen, id);
    mq_ui_state state =
        mq_ui_area(screen->ui, box, id, 0, (mq_ui_item){.pointer_only = true, .name = name});
    mq_vec at = mq_rect_centre(box);
    double radius = box.w * (0.43 - 0.035 * state.press);
    mq_draw_disc(screen->canvas, at, radius, (mq_paint){PLATE});
    mq_draw_disc(screen->canvas, at, radius,
                 (mq_paint){mq_color_fade(MQ_WHITE, 0.5 + 0.5 * state.hover), .stroke = 2});
    mq_ui_draw_icon(screen->canvas, icon, at, box.w * 0.39, MQ_WHITE);
    return state;
}

/* A finger, or a mouse that has just moved, gets what Esc and R are on a keyboard. */
static void show_pointer_buttons(Screen *screen)
{
    const Session *session = &screen->model->session;
    bool touch = mq_latch_scheme(session->open.latch) == MQ_SCHEME_TOUCH;
    if (!touch && !session->play.rewind_touched &&
        screen->model->now > screen->model->pointer_shown_until)
        return;
    const mq_layout *layout = &mq_theatre_stage(session->open.theatre)->layout;
    if (round_button(screen, layout->pause, "pause",
                     mq_is_over(mq_run_head(session->play.run)) ? MQ_ICON_MENU : MQ_ICON_PAUSE)
            .clicked)
        mq_ask(screen, CMD_PAUSE);
    mq_ui_state rewind =
        touch ? round_button(screen, layout->rewind, "rewind", MQ_ICON_SLOWER) : (mq_ui_state){0};
    if (rewind.held != session->play.rewind_touched)
        mq_send(screen->commands, (Command){.kind = CMD_HOLD_REWIND, .on = rewind.held});
    /* A screen reader or a voice can press it, but cannot hold it. */
    if (rewind.clicked && !rewind.released)
        mq_ask(screen, CMD_REWIND_A_LITTLE);
}

/* A key that the view's widgets have no use for still does what it is bound to. */
static void pass_on_spare_press(Screen *screen)
{
    const Session *session = &screen->model->session;
    const mq_device_event *spare = mq_ui_spare_press(screen->ui);
    mq_source source = spare ? mq_source_pressed(spare) : 0;
    int buttons = MQ_MIN(mq_names_count(session->open.game->rules->buttons),
                         mq_control_count(session->open.game->view->controls));
    for (int button = 0; source && button < buttons; button++)
        for (int slot = 0; slot < MQ_MAX_BINDINGS; slot++)
            if (mq_latch_bindings(session->open.latch)->sources[button][slot] == source)
                mq_send(screen->commands, (Command){.kind = CMD_PRESS, .number = button});
}

static void show(Screen *screen)
{
    const Session *session = &screen->model->session;
    bool over = mq_is_over(mq_run_head(session->play.run));
    mq_ui_layer(screen->ui, "play");
    mq_theatre_draw(session->open.theatre, mq_canvas_visible(screen->canvas));
    mq_theatre_place_latch(session->open.theatre, session->open.latch);
    bool menu_up = !over && mq_theatre_menu(session->open.theatre, screen->ui, MQ_MENU_PLAY);
    if (menu_up != session->play.menu_up)
        mq_send(screen->commands, (Command){.kind = CMD_MENU_UP, .on = menu_up});
    announce_result(screen);
    if (screen->covered)
        return;
    if (!menu_up && !over)
        mq_latch_draw(session->open.latch, screen->canvas);
    if (screen->model->posing)
        return;
    if (menu_up && mq_ui_back(screen->ui))
        mq_ask(screen, CMD_PAUSE);
    if (menu_up)
        pass_on_spare_press(screen);
    show_pointer_buttons(screen);
    if (session->play.rewind_held > 0)
        draw_rewinding(screen);
    else if (session->play.count_in > 0)
        draw_count_in(screen);
}

const ScreenKind mq_play_screen = {
    .is_scene = true, .needs_game = true, .size = sizeof(Phases), .show = show};
