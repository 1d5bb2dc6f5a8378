#include "drawing.h"

#include "cabinet/screens/overlays.h"

#define FADE_SECONDS 0.18
#define HALL_COLOR 0x0D0818FFU

Screen mq_screen_at(Shell *shell, int index)
{
    const Stack *stack = &shell->stack;
    const OpenScreen *open = index >= 0 && index < stack->count ? &stack->items[index] : NULL;
    return (Screen){.model = &shell->model,
                    .commands = &shell->commands,
                    .state = open ? open->state : NULL,
                    .ui = shell->ui,
                    .canvas = shell->equipment.canvas,
                    .assets = shell->equipment.assets,
                    .arena = shell->equipment.frame,
                    .visit = open ? open->visit : 0,
                    .beneath = index > 0 ? stack->items[index - 1].id : SCREEN_COUNT,
                    .fresh = open && !open->shown,
                    .covered = index < stack->count - 1};
}

static bool show(Shell *shell, int index)
{
    Screen screen = mq_screen_at(shell, index);
    mq_canvas_push_layout(screen.canvas);
    mq_screen_kind(index >= 0 ? shell->stack.items[index].id : SCREEN_LOADING)->show(&screen);
    mq_canvas_pop(screen.canvas);
    if (index >= 0)
        shell->stack.items[index].shown = true;
    return screen.animating;
}

/* A view with no `draw_hud` keeps to its field, and its colour fills the rest of the window. */
static void draw_side_panels(const Shell *shell, const mq_game *game)
{
    mq_canvas *canvas = shell->equipment.canvas;
    uint32_t near = game->view->side_color ? game->view->side_color : HALL_COLOR;
    uint32_t far = mq_color_shade(near, -0.6);
    uint32_t trim = mq_color_fade(mq_ui_get_theme(shell->ui)->accent, 0.45);
    mq_rect all = mq_canvas_visible(canvas);
    bool across = all.x < all.y;
    double depth = across ? -all.x : -all.y;
    if (depth < 1)
        return;
    for (int side = 0; side < 2; side++) {
        double edge = side * (across ? MQ_FIELD_WIDTH : MQ_FIELD_HEIGHT);
        double start = side ? edge : -depth;
        double line = side ? edge : -2;
        mq_draw_box(canvas,
                    across ? (mq_rect){start, all.y, depth, all.h}
                           : (mq_rect){all.x, start, all.w, depth},
                    0, (mq_paint){side ? near : far, side ? far : near, .across = across});
        mq_draw_box(canvas,
                    across ? (mq_rect){line, all.y, 2, all.h} : (mq_rect){all.x, line, all.w, 2}, 0,
                    (mq_paint){trim});
    }
}

static bool show_scene(Shell *shell, Fade *fade)
{
    mq_canvas *canvas = shell->equipment.canvas;
    const Model *model = &shell->model;
    int index = mq_stack_scene_index(&shell->stack);
    ScreenId scene = mq_stack_scene(&shell->stack);
    const mq_game *game = mq_screen_kind(scene)->needs_game ? mq_model_game(model) : NULL;
    if (scene != fade->scene)
        *fade = (Fade){.scene = scene, .since = model->now};
    mq_ui_set_theme(shell->ui, game ? game->view->theme : NULL);
    if (game && !game->view->draw_hud)
        draw_side_panels(shell, game);
    mq_ui_set_inert(shell->ui, index < shell->stack.count - 1);
    bool animating = show(shell, index);
    mq_ui_set_inert(shell->ui, false);
    double veil = model->posing ? 0 : 1 - (model->now - fade->since) / FADE_SECONDS;
    if (veil > 0)
        mq_draw_box(canvas, mq_canvas_visible(canvas), 0,
                    (mq_paint){mq_color_fade(HALL_COLOR, veil)});
    return animating || veil > 0;
}

bool mq_draw_screens(Shell *shell, Fade *fade)
{
    const mq_game *game = mq_model_game(&shell->model);
    int top = shell->stack.count - 1;
    bool animating = show_scene(shell, fade);
    mq_ui_set_theme(shell->ui, game ? game->view->theme : NULL);
    if (top != mq_stack_scene_index(&shell->stack))
        animating |= show(shell, top);
    shell->stack.changed = false;

    Screen overlay = mq_screen_at(shell, top + 1);
    mq_canvas_push_layout(overlay.canvas);
    mq_show_inspector(&overlay);
    mq_show_notices(&overlay);
    mq_canvas_pop(overlay.canvas);
    return animating || overlay.animating;
}
