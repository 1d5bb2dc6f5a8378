/* Level selection: a trail of small clouds that winds up through the four skies. */
#include "style.h"

enum { STOPS_A_ROW = 7, STOPS_A_PAGE = 4 * STOPS_A_ROW };

static mq_vec stop_at(int stop)
{
    int row = stop / STOPS_A_ROW;
    int along = stop % STOPS_A_ROW;
    int column = row % 2 ? STOPS_A_ROW - 1 - along : along;
    return (mq_vec){104 + 136 * column, 596 - 144 * row - 4 * along + (along % 2 ? -12 : 12)};
}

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

/* The level's first obstacle that is not a wall looks out from behind its cloud. */
static void draw_lurker(const Scene *scene, int level, mq_vec at)
{
    MQ_EACH (const ObstacleSpec, spec, level_of(scene, level)->obstacles) {
        const ObstacleKind *kind = obstacle_kind(scene->stage->content, spec->kind);
        if (kind->behaviour == BEHAVIOUR_BOUNCE)
            continue;
        mq_draw_sprite(scene->canvas, cloudvana_idle_frame(scene, kind, level),
                       (mq_vec){at.x + 24, at.y - 36}, (mq_sprite_style){12, .size = {0, 48}});
        return;
    }
}

static void map_stop(const Scene *scene, mq_ui *ui, int level, mq_vec at)
{
    mq_host *host = scene->stage->host;
    bool open = mq_host_unlocked(host, level);
    mq_rect box = mq_rect_around(at, 112, 80);
    mq_ui_item item = {.index = level, .disabled = !open, .first = level == scene->view->map_level};
    mq_ui_state state = mq_ui_area(ui, box, "stop", 0, item);
    double lit = MQ_MAX(state.hover, state.focus);
    if (state.focused || (open && state.hovered))
        scene->view->map_level = level;
    if (state.clicked)
        mq_host_start_at(host, level);
    at.y += 5 * mq_pulse(scene->time + level * 0.37, 0.3) - 2;
    if (lit > 0)
        mq_draw_ellipse(scene->canvas, at, (mq_vec){72, 50},
                        (mq_paint){mq_color_fade(SUN, lit), .blur = 10});
    draw_lurker(scene, level, at);
    mq_draw_sprite(scene->canvas, scene->art->map_cloud, at,
                   (mq_sprite_style){.scale = open ? 1 + 0.1 * lit - 0.12 * state.press : 0.8,
                                     .tint = open ? 0 : 0xC4CCECFF});
    if (!open) {
        mq_draw_sprite(scene->canvas, scene->art->padlock, at, (mq_sprite_style){.scale = 0.66});
        return;
    }
    mq_draw_textf(scene->canvas, (mq_vec){at.x, at.y - 2}, cloudvana_heading_font(28), "%d", level);
    cloudvana_draw_stars(scene, (mq_vec){at.x, at.y + 32}, 28, mq_host_stars(host, level));
}

static void draw_header(const Scene *scene)
{
    int chosen = scene->view->map_level;
    int stars = 0;
    for (int level = cloudvana_rules.first_level; level <= last_level(scene); level++)
        stars += mq_host_stars(scene->stage->host, level);
    mq_text_style title = cloudvana_sky_font(34);
    title.width = 560;
    mq_draw_textf(scene->canvas, (mq_vec){MQ_FIELD_WIDTH / 2.0, 48}, title, "%d. %s", chosen,
                  level_of(scene, chosen)->name);
    mq_draw_sprite(scene->canvas, scene->art->star, (mq_vec){852, 46},
                   (mq_sprite_style){.scale = 0.5});
    mq_text_style count = cloudvana_score_font(26);
    count.width = 128;
    mq_draw_textf(scene->canvas, (mq_vec){944, 48}, count, "%d / %d", stars, 3 * last_level(scene));
}

static void map_buttons(const Scene *scene, mq_ui *ui, int pages)
{
    CloudvanaView *view = scene->view;
    if (mq_ui_button(ui, (mq_rect){24, 696, 160, 52}, "Home", (mq_ui_item){.icon = MQ_ICON_HOME}) ||
        mq_ui_back(ui))
        view->front = FRONT_LANDING;
    if (mq_ui_button(ui, (mq_rect){752, 696, 248, 52}, "Custom levels",
                     (mq_ui_item){.icon = MQ_ICON_FOLDER}))
        mq_host_do(scene->stage->host, MQ_DO_CUSTOM_LEVELS);
    if (pages == 1)
        return;
    if (mq_ui_icon_button(ui, (mq_rect){432, 696, 72, 52}, MQ_ICON_LEFT,
                          (mq_ui_item){.id = "earlier"}))
        view->map_page = (view->map_page + pages - 1) % pages;
    if (mq_ui_icon_button(ui, (mq_rect){520, 696, 72, 52}, MQ_ICON_RIGHT,
                          (mq_ui_item){.id = "later"}))
        view->map_page = (view->map_page + 1) % pages;
}

void cloudvana_map_menu(const Scene *scene, mq_ui *ui)
{
    CloudvanaView *view = scene->view;
    int pages = (last_level(scene) + STOPS_A_PAGE - 1) / STOPS_A_PAGE;
    /* Reloading the data can take levels away. */
    bool arriving =
        view->map_level == 0 || view->map_level > last_level(scene) || view->map_page >= pages;
    if (arriving) {
        view->map_level = suggest_level(scene);
        view->map_page = (view->map_level - 1) / STOPS_A_PAGE;
    }
    int first = 1 + view->map_page * STOPS_A_PAGE;
    int count = MQ_MIN(last_level(scene) - first + 1, STOPS_A_PAGE);
    int suggested = view->map_level;
    cloudvana_draw_map_scenery(scene);
    mq_canvas_push_opacity(scene->canvas, mq_ui_layer(ui, "map"));
    for (int stop = 1; stop < count; stop++) {
        bool open = mq_host_unlocked(scene->stage->host, first + stop);
        mq_draw_line(scene->canvas, stop_at(stop - 1), stop_at(stop),
                     (mq_paint){open ? SUN : 0xFFFFFF90, .stroke = 6, .dash = 9});
    }
    for (int stop = 0; stop < count; stop++) {
        if (arriving && first + stop == suggested)
            mq_ui_focus_next(ui);
        map_stop(scene, ui, first + stop, stop_at(stop));
    }
    draw_header(scene);
    map_buttons(scene, ui, pages);
    mq_canvas_pop(scene->canvas);
}
