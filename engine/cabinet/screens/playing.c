/* The scenes that a game's view draws, and the little that the cabinet adds to them. */
#include "page.h"

#include "marquee/base/names.h"

#define PLATE 0x100A1CB8U

void mq_show_title(Cabinet *cabinet)
{
    if (!mq_theatre_menu(cabinet->session.theatre, cabinet->ui, MQ_MENU_TITLE))
        mq_do(cabinet, MQ_DO_NEW_RUN);
}

static void draw_count_in(const Cabinet *cabinet)
{
    double beats = cabinet->session.count_in * 2;
    int number = MQ_MIN(mq_floor(beats) + 1, 3);
    double left = beats - (number - 1);
    mq_vec centre = mq_rect_centre(mq_theatre_stage(cabinet->session.theatre)->layout.field);
    mq_draw_disc(cabinet->canvas, centre, 72, (mq_paint){PLATE});
    mq_draw_arc(cabinet->canvas, centre, 72, -90, 360 * left, (mq_paint){MQ_WHITE, .stroke = 6});
    mq_draw_textf(cabinet->canvas, centre,
                  (mq_text_style){mq_ui_get_theme(cabinet->ui)->title_font, 88,
                                  .align = MQ_ALIGN_CENTER, .anchor = MQ_ANCHOR_MIDDLE},
                  "%d", number);
}

static void draw_rewinding(Cabinet *cabinet)
{
    mq_rect field = mq_theatre_stage(cabinet->session.theatre)->layout.field;
    mq_rect plate = {field.x + field.w / 2 - 88, field.y + field.h / 6, 176, 56};
    mq_draw_vignette(cabinet->canvas, field, fmin(field.w, field.h) / 6.4, 0x5AA0FF70);
    mq_draw_box(cabinet->canvas, plate, 28, (mq_paint){PLATE});
    mq_ui_draw_icon(cabinet->canvas, MQ_ICON_SLOWER, (mq_vec){plate.x + 40, plate.y + 28}, 32,
                    MQ_WHITE);
    mq_draw_label(cabinet->canvas, (mq_rect){plate.x + 64, plate.y, 96, plate.h},
                  (mq_text_style){MQ_FONT_PLAY_BOLD, 28, .align = MQ_ALIGN_CENTER, .tabular = true},
                  mq_duration_text(cabinet, mq_run_head(cabinet->session.run)->tick));
}

static mq_ui_state round_button(Cabinet *cabinet, mq_rect box, const char *id, mq_ui_icon icon)
{
    mq_ui_state state = mq_ui_area(cabinet->ui, box, id, 0, (mq_ui_item){.pointer_only = true});
    mq_vec at = mq_rect_centre(box);
    double radius = box.w * (0.43 - 0.035 * state.press);
    mq_draw_disc(cabinet->canvas, at, radius, (mq_paint){PLATE});
    mq_draw_disc(cabinet->canvas, at, radius,
                 (mq_paint){mq_color_fade(MQ_WHITE, 0.5 + 0.5 * state.hover), .stroke = 2});
    mq_ui_draw_icon(cabinet->canvas, icon, at, box.w * 0.39, MQ_WHITE);
    return state;
}

/* A finger, or a mouse that has just moved, gets what Esc and R are on a keyboard. */
static void show_pointer_buttons(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    bool touch = mq_latch_scheme(session->latch) == MQ_SCHEME_TOUCH;
    session->rewind_touched = false;
    if (!touch && cabinet->now > cabinet->pointer_shown_until)
        return;
    const mq_layout *layout = &mq_theatre_stage(session->theatre)->layout;
    if (round_button(cabinet, layout->pause, "pause",
                     mq_is_over(mq_run_head(session->run)) ? MQ_ICON_MENU : MQ_ICON_PAUSE)
            .clicked)
        mq_do(cabinet, MQ_DO_PAUSE);
    if (touch)
        session->rewind_touched =
            round_button(cabinet, layout->rewind, "rewind", MQ_ICON_SLOWER).held;
}

/* A key that the view's widgets have no use for still does what it is bound to. */
static void pass_on_spare_press(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    const mq_device_event *spare = mq_ui_spare_press(cabinet->ui);
    mq_source source = spare ? mq_source_pressed(spare) : 0;
    int buttons = MQ_MIN(mq_names_count(session->game->rules->buttons),
                         mq_control_count(session->game->view->controls));
    for (int button = 0; source && button < buttons; button++)
        for (int slot = 0; slot < MQ_MAX_BINDINGS; slot++)
            if (mq_latch_bindings(session->latch)->sources[button][slot] == source)
                mq_host_press(cabinet, button);
}

void mq_show_play(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    bool on_top = mq_top_screen(cabinet) == SCREEN_PLAY;
    bool over = mq_is_over(mq_run_head(session->run));
    mq_ui_layer(cabinet->ui, "play");
    mq_theatre_draw(session->theatre, mq_canvas_visible(cabinet->canvas));
    mq_theatre_place_latch(session->theatre, session->latch);
    session->menu_up = !over && mq_theatre_menu(session->theatre, cabinet->ui, MQ_MENU_PLAY);
    if (!on_top || cabinet->posing)
        return;
    if (session->menu_up && mq_ui_back(cabinet->ui))
        mq_do(cabinet, MQ_DO_PAUSE);
    if (session->menu_up)
        pass_on_spare_press(cabinet);
    if (!session->menu_up && !over)
        mq_latch_draw(session->latch, cabinet->canvas);
    mq_canvas_push_layout(cabinet->canvas);
    show_pointer_buttons(cabinet);
    if (session->rewind_held > 0)
        draw_rewinding(cabinet);
    else if (session->count_in > 0)
        draw_count_in(cabinet);
    mq_canvas_pop(cabinet->canvas);
}
