/* The landscape behind the birds, carried on to the edges of any window. */
#include "frame.h"

#define QUIET_SKY 0x16223FFFU
#define FADE_SECONDS 1.2 /* from one stage's landscape to the next */

enum { PICTURE_HEIGHT = 592, BAND_HEIGHT = 110, WAVE_POINTS = 25 };

static const struct {
    uint32_t sky, ground; /* the picture's first and last colours */
    double focus;         /* the x that a narrow sky is centred on */
} themes[BIRDS_THEMES] = {
    {0xA9DCDFFF, 0x72A95EFF, 640}, {0x9FD0EAFF, 0x6DB6C6FF, 704}, {0xF7D9A6FF, 0xD9A760FF, 380},
    {0xF4B9A0FF, 0xDFA766FF, 400}, {0xBCCFEEFF, 0xE3E9F8FF, 480}, {0x7D78B8FF, 0x6E619CFF, 620},
    {0xA9C6CBFF, 0x76AFB4FF, 520}, {0xF2BFC4FF, 0xD9A27EFF, 560},
};

/* Paper from the top of `area` down to a wavy edge at `y`. */
static void draw_band(mq_canvas *canvas, mq_rect area, double y, double phase, uint32_t color)
{
    mq_vec points[WAVE_POINTS + 2] = {{area.x + area.w, area.y - BAND_HEIGHT},
                                      {area.x, area.y - BAND_HEIGHT}};
    for (int i = 0; i < WAVE_POINTS; i++) {
        double x = area.x + area.w * i / (WAVE_POINTS - 1);
        points[2 + i] = (mq_vec){x, y + 11 * mq_sin(phase + 0.62 * x)};
    }
    mq_draw_polygon(canvas, points, MQ_COUNT(points), (mq_paint){.color = color});
}

/* The land stands on the HUD's lower band, or else on the foot of the window. */
static double ground_line(const BirdsFrame *frame, mq_rect visible)
{
    const mq_layout *layout = &frame->stage->layout;
    bool has_hud = frame->stage->showing <= MQ_SHOWING_REPLAY;
    return has_hud && !layout->beside
               ? mq_unproject(layout->projection, (mq_vec){0, layout->hud[1].y - 8}).y
               : visible.y + visible.h;
}

static void draw_landscape(const BirdsFrame *frame, int theme)
{
    mq_canvas *canvas = frame->canvas;
    mq_rect visible = mq_canvas_visible(canvas);
    double spare = MQ_FIELD_WIDTH - frame->scene.w;
    mq_rect picture = {-MQ_CLAMP(themes[theme].focus - frame->scene.w / 2, 0.0, spare),
                       ground_line(frame, visible) - PICTURE_HEIGHT, MQ_FIELD_WIDTH,
                       PICTURE_HEIGHT};

    /* These show while a browser is still fetching the picture. */
    mq_draw_box(canvas, visible, 0, (mq_paint){.color = themes[theme].sky});
    mq_draw_box(canvas,
                (mq_rect){visible.x, picture.y + 0.75 * picture.h, visible.w, picture.h / 4}, 0,
                (mq_paint){.color = themes[theme].ground});

    int first = mq_floor((visible.x + 1 - picture.x) / picture.w);
    for (int i = first; picture.x + i * picture.w < visible.x + visible.w - 1; i++)
        mq_draw_stretched(canvas, frame->view->backdrops[theme],
                          (mq_rect){picture.x + i * picture.w, picture.y, picture.w, picture.h},
                          (mq_sprite_style){.flip_x = i % 2 != 0});
    for (int i = 0; i < 5 && picture.y - i * BAND_HEIGHT > visible.y + 1; i++)
        draw_band(canvas, visible, picture.y + 12 - i * BAND_HEIGHT, 140.0 * i,
                  mq_color_mix(themes[theme].sky, 0x5B6FB7FF, 0.08 * (i + 1)));
}

static void draw_clouds(const BirdsFrame *frame)
{
    static const struct {
        double x, down, scale, speed;
    } clouds[] = {{420, 0.15, 0.9, 7}, {860, 0.32, 0.65, 5}, {120, 0.41, 0.5, 3.5}};
    mq_rect scene = frame->scene;
    double margin = mq_sprite_size(frame->view->cloud).x / 2;
    for (int i = 0; i < MQ_COUNT(clouds); i++) {
        double x = clouds[i].x + clouds[i].speed * frame->stage->time;
        mq_vec at = {fmod(x + margin, scene.w + 2 * margin) - margin,
                     scene.y + clouds[i].down * scene.h};
        mq_draw_sprite(frame->canvas, frame->view->cloud, at,
                       (mq_sprite_style){.scale = clouds[i].scale, .fade = 0.45});
    }
}

void birds_draw_scenery(const BirdsFrame *frame)
{
    const mq_stage *stage = frame->stage;
    if (stage->access.quiet) {
        mq_draw_box(frame->canvas, mq_canvas_visible(frame->canvas), 0,
                    (mq_paint){.color = QUIET_SKY});
        return;
    }
    int number = frame->birds->head.level;
    double arrived = birds_seconds_played(frame) / FADE_SECONDS;
    bool fading = frame->arcade && birds_is_playing(frame) && arrived < 1 &&
                  number > stage->content->first_level;
    if (fading)
        draw_landscape(frame, birds_level(stage->content, number - 1)->theme);
    mq_canvas_push_opacity(frame->canvas, fading ? arrived : 1);
    draw_landscape(frame, frame->level->theme);
    mq_canvas_pop(frame->canvas);
    draw_clouds(frame);
}

void birds_draw_curtains(const BirdsFrame *frame)
{
    enum { SCALLOP = 14 };
    mq_rect visible = mq_canvas_visible(frame->canvas);
    double right = frame->scene.w;
    if (visible.x > -2)
        return;
    mq_paint cloth = {.color = mq_color_fade(BIRDS_NAVY, 0.82)};
    mq_draw_box(frame->canvas, (mq_rect){visible.x, visible.y, -visible.x, visible.h}, 0, cloth);
    mq_draw_box(frame->canvas,
                (mq_rect){right, visible.y, visible.x + visible.w - right, visible.h}, 0, cloth);
    for (int i = 0; i <= mq_floor(visible.h / (2 * SCALLOP)) + 1 && i < 200; i++) {
        double y = visible.y + 2.0 * SCALLOP * i;
        mq_draw_disc(frame->canvas, (mq_vec){-SCALLOP / 2.0, y}, SCALLOP + 1,
                     (mq_paint){.color = BIRDS_NAVY});
        mq_draw_disc(frame->canvas, (mq_vec){right + SCALLOP / 2.0, y}, SCALLOP + 1,
                     (mq_paint){.color = BIRDS_NAVY});
    }
}
