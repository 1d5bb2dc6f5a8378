#include "overlays.h"
#include "page.h"

enum { WIDTH = 440, MOST_ITEMS = 4 };

/* The state's JSON with a field on each line, and the first few items of each list. */
static const char *fields_text(Screen *screen, const mq_run *run)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    mq_buffer json = {.arena = screen->arena};
    mq_state_describe(bundle->rules, mq_run_state(run), &bundle->content, &(mq_json){.out = &json});
    mq_buffer text = {.arena = screen->arena};
    int depth = 0;
    int items = 0;
    for (size_t i = 0; i < json.size; i++) {
        char byte = json.data[i];
        depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
        if (byte == '{' && depth == 2 && ++items <= MOST_ITEMS)
            mq_buffer_add_text(&text, "\n    ");
        if (byte == ',' && depth == 0) {
            mq_buffer_printf(&text, items > MOST_ITEMS ? " and %d more\n" : "\n",
                             items - MOST_ITEMS);
            items = 0;
        } else if (items <= MOST_ITEMS && byte != '"' && byte != '{' && byte != '}') {
            mq_buffer_add_char(&text, (char)(byte == ':' ? ' ' : byte));
            mq_buffer_add_text(&text, byte == ',' ? " " : "");
        }
    }
    return mq_buffer_str(&text).data;
}

void mq_show_inspector(Screen *screen)
{
    const Inspector *inspector = &screen->model->inspector;
    if (!inspector->up)
        return;
    mq_canvas *canvas = screen->canvas;
    const mq_run *run = mq_session_run(&screen->model->session);
    if (screen->beneath == SCREEN_PLAY && mq_model_game(screen->model)->view->draw_hit_shapes) {
        const mq_stage *stage = mq_theatre_stage(screen->model->session.open.theatre);
        mq_canvas_push_field(canvas, stage->layout.projection, false);
        stage->view->draw_hit_shapes(stage, (mq_paint){0x40FF80FF, .stroke = 1.5});
        mq_canvas_pop(canvas);
    }

    mq_canvas_stats stats = mq_canvas_last_frame(canvas);
    const char *text = mq_format(
        screen->arena,
        "frame %.1f ms, work %.1f ms\n%d draw calls, %d triangles\nF6 %s, F7 steps\n\n%s",
        screen->model->seconds * 1000, inspector->work_seconds * 1000, stats.draw_calls,
        stats.triangles, inspector->halted ? "runs" : "halts", run ? fields_text(screen, run) : "");
    mq_rect room = mq_canvas_viewport(canvas).safe;
    if (screen->beneath == SCREEN_PLAY)
        room = mq_clear_of_icons(&mq_theatre_stage(screen->model->session.open.theatre)->layout);
    room = mq_ui_inset(room, GAP, GAP);
    double width = fmin(mq_grown(screen, WIDTH), room.w);
    mq_text_style style = {MQ_FONT_PLAY, room.h < 500 || room.w < 500 ? 14 : 16,
                           .width = width - 2 * GAP, .fit = MQ_FIT_ELIDE, .tabular = true};
    style.max_lines = mq_floor((room.h - 2 * GAP) / mq_text_measure(canvas, style, MQ_STR("0")).y);
    mq_rect panel = {room.x + room.w - width, room.y, width,
                     mq_text_measure(canvas, style, mq_str_from(text)).y + 2 * GAP};
    mq_canvas_cover(canvas, panel);
    mq_draw_box(canvas, panel, GAP, (mq_paint){0x000000E0});
    mq_draw_text(canvas, (mq_vec){panel.x + GAP, panel.y + GAP}, style, text);
}
