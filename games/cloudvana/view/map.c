/* Level selection: a trail of small clouds that winds up the sky. */
#include "style.h"

#define STOP_SIZE ((mq_vec){124, 116}) /* with the room round it, at a scale of 1 */
#define LEAST_SCALE 0.5
#define GREATEST_SCALE 1.3

typedef struct Trail {
    mq_rect area;
    int columns, rows;
    double scale;
} Trail;

/* At the title, the content has every built-in level. */
static int last_level(const Scene *scene)
{
    return scene->stage->content->first_level + scene->stage->content->level_count - 1;
}

/* The first open level without a star, or else the last open one. */
static int suggest_level(const Scene *scene)
{
    int suggested = cloudvana_rules.first_level;
    for (int level = suggested; level <= last_level(scene); level++) {
        if (!mq_host_unlocked(scene->stage->host, level))
            continue;
        suggested = level;
        if (mq_host_stars(scene->stage->host, level) == 0)
            break;
    }
    return suggested;
}

static const CloudvanaLevel *level_of(const Scene *scene, int number)
{
    return scene->stage->content->levels[number - scene->stage->content->first_level];
}

/* The grid in which the stops are largest. If they would be too small, it is taller than `area`. */
static Trail plan_trail(mq_rect area, int stops)
{
    Trail best = {area, 1, stops};
    for (int columns = 1; columns == 1 || area.w / columns >= LEAST_SCALE * STOP_SIZE.x;
         columns++) {
        int rows = (stops + columns - 1) / columns;
        double scale = MQ_MIN(area.w / columns / STOP_SIZE.x, area.h / rows / STOP_SIZE.y);
        if (scale > best.scale)
            best = (Trail){area, columns, rows, scale};
    }
    best.scale = MQ_CLAMP(best.scale, LEAST_SCALE, GREATEST_SCALE);
    best.area.h = MQ_MAX(area.h, best.rows * best.scale * STOP_SIZE.y);
    return best;
}

static mq_vec stop_at(Trail trail, int stop)
{
    int row = stop / trail.columns;
    int along = stop % trail.columns;
    int column = row % 2 ? trail.columns - 1 - along : along;
    mq_vec at = mq_rect_centre(mq_ui_cell(trail.area, trail.columns, trail.rows, 0,
                                          (trail.rows - 1 - row) * trail.columns + column));
    return (mq_vec){at.x, at.y + trail.scale * (along % 2 ? -4 : 8)};
}

/* The level's first obstacle that is not a wall looks out from behind its cloud. */
static void draw_lurker(const Scene *scene, int level, mq_vec at, double scale)
{
    MQ_EACH (const ObstacleSpec, spec, level_of(scene, level)->obstacles) {
        const ObstacleKind *kind = obstacle_kind(scene->stage->content, spec->kind);
        if (kind->behaviour == BEHAVIOUR_BOUNCE || kind->behaviour == BEHAVIOUR_SPIN)
            continue;
        mq_draw_sprite(scene->canvas, cloudvana_idle_frame(scene, kind, level),
                       (mq_vec){at.x + 24 * scale, at.y - 32 * scale},
                       (mq_sprite_style){12, .size = {0, 44 * scale}});
        return;
    }
}

static void map_stop(const Scene *scene, mq_ui *ui, int level, mq_vec at, double scale)
{
    mq_host *host = scene->stage->host;
    bool open = mq_host_unlocked(host, level);
    int stars = mq_host_stars(host, level);
    Words name = cloudvana_words("Level %d, %.60s, %d of 3 stars", level,
                                 level_of(scene, level)->name, stars);
    mq_ui_item item = {.index = level,
                       .disabled = !open,
                       .first = level == scene->view->map_level,
                       .name = name.text};
    mq_ui_state state =
        mq_ui_area(ui, mq_rect_around(at, 112 * scale, 92 * scale), "stop", 0, item);
    double lit = MQ_MAX(MQ_MAX(state.hover, state.focus), item.first);
    if (state.focused || (open && state.hovered))
        scene->view->map_level = level;
    if (state.clicked)
        mq_host_start_at(host, level);
    at.y += scale * (5 * mq_pulse(scene->time + level * 0.37, 0.3) - 2);
    if (lit > 0)
        mq_draw_ellipse(scene->canvas, at, (mq_vec){64 * scale, 46 * scale},
                        (mq_paint){mq_color_fade(SUN, lit), .blur = 10 * scale});
    draw_lurker(scene, level, at, scale);
    mq_draw_sprite(
        scene->canvas, scene->art->map_cloud, at,
        (mq_sprite_style){.scale = scale * (open ? 1 + 0.1 * lit - 0.12 * state.press : 0.8),
                          .tint = open ? 0 : 0xC4CCECFF});
    if (!open) {
        mq_draw_sprite(scene->canvas, scene->art->padlock, at,
                       (mq_sprite_style){.scale = 0.66 * scale});
        return;
    }
    mq_draw_label(scene->canvas, mq_rect_around(at, 76 * scale, 44 * scale),
                  cloudvana_heading_font(30 * scale), cloudvana_words("%d", level).text);
    cloudvana_draw_stars(scene, (mq_vec){at.x, at.y + 34 * scale}, 28 * scale, stars);
}

static void add_trail(const Scene *scene, mq_ui *ui, mq_rect area, int arriving_at)
{
    Trail trail = plan_trail(mq_ui_inset(area, 6, 8), last_level(scene));
    trail.area.y = mq_ui_begin_scroll(ui, area, "trail", trail.area.h).y;
    for (int stop = 1; stop < last_level(scene); stop++) {
        bool open = mq_host_unlocked(scene->stage->host, stop + 1);
        mq_draw_line(scene->canvas, stop_at(trail, stop - 1), stop_at(trail, stop),
                     (mq_paint){open ? SUN : 0xFFFFFF90, .stroke = 6 * trail.scale,
                                .dash = 9 * trail.scale});
    }
    for (int level = 1; level <= last_level(scene); level++) {
        if (level == arriving_at)
            mq_ui_focus_next(ui);
        map_stop(scene, ui, level, stop_at(trail, level - 1), trail.scale);
    }
    mq_ui_end_scroll(ui);
}

static void add_header(const Scene *scene, mq_ui *ui, mq_rect box)
{
    int chosen = scene->view->map_level;
    int stars = 0;
    for (int level = cloudvana_rules.first_level; level <= last_level(scene); level++)
        stars += mq_host_stars(scene->stage->host, level);
    mq_ui_stack row = mq_ui_row(box, 4);
    if (mq_ui_icon_button(ui, mq_ui_take(&row, box.h), MQ_ICON_HOME,
                          (mq_ui_item){.id = "Home", .name = "Home"}) ||
        mq_ui_back(ui))
        scene->view->front = FRONT_LANDING;
    mq_draw_label(scene->canvas, mq_ui_take_last(&row, 1.25 * box.h),
                  cloudvana_score_font(0.42 * box.h),
                  cloudvana_words("%d/%d", stars, 3 * last_level(scene)).text);
    mq_draw_sprite(scene->canvas, scene->art->star,
                   mq_rect_centre(mq_ui_take_last(&row, 0.55 * box.h)),
                   (mq_sprite_style){.size = {0.6 * box.h}});
    mq_ui_heading(ui, row.rest,
                  cloudvana_words("%d. %.80s", chosen, level_of(scene, chosen)->name).text,
                  cloudvana_sky_font(0.5 * box.h));
}

static void add_footer(const Scene *scene, mq_ui *ui, mq_rect box)
{
    box = mq_ui_centered(box, MQ_MIN(box.w, 480.0), box.h);
    if (mq_ui_button(ui, mq_ui_cell(box, 2, 1, 8, 0), "Edit a copy", (mq_ui_item){0}))
        mq_host_do(scene->stage->host, MQ_DO_EDIT_COPY);
    if (mq_ui_button(ui, mq_ui_cell(box, 2, 1, 8, 1), "Custom levels", (mq_ui_item){0}))
        mq_host_do(scene->stage->host, MQ_DO_CUSTOM_LEVELS);
}

void cloudvana_map_menu(const Scene *scene, mq_ui *ui)
{
    CloudvanaView *view = scene->view;
    mq_rect safe = scene->stage->layout.viewport.safe;
    double line = safe.w >= 700 && safe.h >= 700 ? 56 : MQ_LEAST_TARGET;
    /* Reloading the data can take levels away. */
    bool arriving = view->map_level == 0 || view->map_level > last_level(scene);
    if (arriving)
        view->map_level = suggest_level(scene);
    cloudvana_draw_backdrop(scene, level_of(scene, suggest_level(scene))->theme);
    mq_canvas_push_opacity(scene->canvas, mq_ui_layer(ui, "map"));
    mq_ui_stack column =
        mq_ui_column(mq_ui_centered(safe, MQ_MIN(safe.w - 16, 1400.0), safe.h - 16), 6);
    mq_rect header = mq_ui_take(&column, line);
    mq_rect footer = mq_ui_take_last(&column, line);
    add_trail(scene, ui, column.rest, arriving ? view->map_level : 0);
    add_footer(scene, ui, footer);
    add_header(scene, ui, header);
    mq_canvas_pop(scene->canvas);
}
