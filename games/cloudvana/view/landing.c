/* The landing screen: the name, a little scene, and the choice of mode. */
#include "style.h"

#define TOSS_SECONDS 2.4
#define MENU_WIDTH 440.0
#define MENU_HEIGHT 396.0
#define SCENE_SIZE ((mq_vec){520, 400}) /* in its own units */
#define HAS_CHOSEN "chose a mode"

static const struct {
    const char *name, *sprite, *pitch;
} modes[] = {[MODE_CLASSIC] = {"Classic", "cannon", "Wide levels, for a wide screen"},
             [MODE_ASCENT] = {"Ascent", "balloon", "Tall levels, made for a thumb"},
             [MODE_ARCADE] = {"Arcade", "crown", "An endless climb for points"}};

/* A slingshot feeds a cloud, over and over. */
static void draw_toss(const Scene *scene)
{
    static const double sizes[] = {2, 8, 4, 1};
    const mq_vec from = {90, 320};
    const mq_vec cloud = {190, 70};
    double lap = scene->time / TOSS_SECONDS;
    /* In thirds of a lap, the file is drawn back, flies, and is savoured. */
    double part = fmod(lap, 1) * 3;
    File file = {.gb = sizes[mq_floor(lap) % MQ_COUNT(sizes)], .shield = NO_SHIELD};
    mq_vec back = mq_vec_lerp(from, cloud, -0.2 * mq_ease(MQ_EASE_IN_OUT, part));
    mq_vec at = mq_vec_lerp(back, cloud, MQ_MAX(part - 1, 0.0));
    const mq_sprite *faces[] = {scene->art->face_awake, scene->art->face_eager,
                                scene->art->face_happy};
    mq_draw_line(scene->canvas, from, cloud, (mq_paint){0xFFFFFFA0, .stroke = 4, .dash = 12});
    mq_draw_sprite(scene->canvas, scene->art->perch, (mq_vec){from.x, from.y + 92},
                   (mq_sprite_style){0});
    cloudvana_draw_fork(scene, from, at.y > from.y ? at : from);
    if (part < 2)
        cloudvana_draw_file(scene, &file, at, mq_ease(MQ_EASE_BACK, part * 4));
    cloudvana_draw_cloud(scene, cloud, 0.95, faces[MQ_MIN(mq_floor(part), 2)]);
}

/* The first villain of each of these behaviours hovers at the right. */
static void draw_villains(const Scene *scene)
{
    static const struct {
        Behaviour behaviour;
        mq_vec at;
    } gang[] = {{BEHAVIOUR_STRIKE, {420, 70}},
                {BEHAVIOUR_INFECT, {310, 190}},
                {BEHAVIOUR_STEAL, {450, 200}},
                {BEHAVIOUR_ATTRACT, {290, 320}},
                {BEHAVIOUR_HUNT, {420, 330}}};
    const ObstacleKinds *catalogue = scene->stage->content->catalogues[CATALOGUE_OBSTACLES];
    for (int i = 0; i < MQ_COUNT(gang); i++) {
        mq_vec at = {gang[i].at.x, gang[i].at.y + 14 * mq_pulse(scene->time + i * 0.7, 0.35)};
        MQ_EACH (const ObstacleKind, kind, catalogue->kinds) {
            if (kind->behaviour == gang[i].behaviour) {
                mq_draw_sprite(scene->canvas, cloudvana_idle_frame(scene, kind, i), at,
                               (mq_sprite_style){.scale = 1.15});
                break;
            }
        }
    }
}

/* The name, and under it the scene if there is room. */
static void draw_poster(const Scene *scene, mq_rect area)
{
    mq_vec size = mq_sprite_size(scene->art->logo);
    mq_ui_stack column = mq_ui_column(area, 4);
    double height = MQ_MIN(area.w * size.y / MQ_MAX(size.x, 1.0), area.h);
    mq_rect logo = mq_rect_fit(size, area.h - height < 110 ? area : mq_ui_take(&column, height));
    logo.y += 4 * mq_pulse(scene->time, 0.3);
    mq_draw_stretched(scene->canvas, scene->art->logo, logo, (mq_sprite_style){0});
    if (area.h - height < 110)
        return;
    mq_rect box = mq_rect_fit(SCENE_SIZE, mq_ui_inset(column.rest, 0, 0.07 * column.rest.h));
    mq_canvas_push_transform(scene->canvas, (mq_transform){.offset = {box.x, box.y - 0.05 * box.h},
                                                           .scale = box.w / SCENE_SIZE.x});
    draw_toss(scene);
    draw_villains(scene);
    mq_canvas_pop(scene->canvas);
}

void cloudvana_choose_mode(const Scene *scene, CloudvanaMode mode)
{
    mq_host_set(scene->stage->host, "mode", cloudvana_mode_names[mode]);
}

static void mode_tile(const Scene *scene, mq_ui *ui, mq_rect box, CloudvanaMode mode)
{
    bool chosen = mode == mode_of(scene->stage->content);
    mq_ui_state state = mq_ui_area(ui, box, modes[mode].name, 0, (mq_ui_item){.selected = chosen});
    const mq_sprite *sprite = mq_assets_sprite(scene->stage->assets, modes[mode].sprite);
    mq_rect plate = mq_rect_grow(box, -OUTLINE - 2 * state.press);
    plate.h -= OUTLINE;
    cloudvana_draw_plate(scene->canvas, plate, 18);
    if (chosen)
        mq_draw_box(scene->canvas, plate, 18, (mq_paint){0xFFF3A3FF, .to = SUN});
    mq_ui_focus_ring(ui, mq_rect_grow(box, -2), 20, state.focus);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(plate, 4, 3), 0);
    mq_draw_label(scene->canvas, mq_ui_take_last(&column, 26), cloudvana_plain_font(18),
                  modes[mode].name);
    mq_draw_stretched(
        scene->canvas, sprite,
        mq_rect_fit(mq_sprite_size(sprite), mq_rect_grow(column.rest, 3 * state.hover - 2)),
        (mq_sprite_style){0});
    if (!state.clicked)
        return;
    mq_host_remember(scene->stage->host, HAS_CHOSEN, 1);
    cloudvana_choose_mode(scene, mode);
}

/* An upright screen starts on the tall campaign, until the player has chosen for themselves. */
static void add_modes(const Scene *scene, mq_page *page, bool roomy)
{
    bool upright = is_upright(scene);
    CloudvanaMode mode = mode_of(scene->stage->content);
    const CloudvanaMode order[] = {upright ? MODE_ASCENT : MODE_CLASSIC,
                                   upright ? MODE_CLASSIC : MODE_ASCENT, MODE_ARCADE};
    if (upright && !scene->view->offered_ascent && mode == MODE_CLASSIC &&
        !mq_host_recall(scene->stage->host, HAS_CHOSEN))
        cloudvana_choose_mode(scene, MODE_ASCENT);
    scene->view->offered_ascent |= upright;
    mq_rect row = mq_page_take(page, roomy ? 104 : 76);
    for (int i = 0; i < MQ_COUNT(order); i++)
        mode_tile(scene, page->ui, mq_ui_cell(row, MQ_COUNT(order), 1, 6, i), order[i]);
    mq_text_style font = cloudvana_plain_font(roomy ? 17 : 15);
    font.color = MQ_WHITE;
    font.fit = MQ_FIT_WRAP;
    font.width = page->width - 16;
    mq_vec size = mq_text_measure(scene->canvas, font, mq_str_from(modes[mode].pitch));
    mq_rect line = mq_page_take(page, size.y + 8);
    mq_draw_box(scene->canvas, mq_ui_centered(line, MQ_MIN(size.x + 28, line.w), line.h), 14,
                (mq_paint){mq_color_fade(INK, 0.85)});
    mq_ui_label(page->ui, mq_ui_inset(line, 7, 0), modes[mode].pitch, font);
}

static void add_starts(const Scene *scene, mq_page *page)
{
    mq_host *host = scene->stage->host;
    mq_ui *ui = page->ui;
    bool saved = mq_host_has_save(host);
    if (mq_ui_button(ui, mq_page_cell(page, 90, page->row, 2), "New game",
                     (mq_ui_item){.primary = !saved, .first = !saved}))
        mq_host_do(host, MQ_DO_NEW_RUN);
    if (mq_ui_button(ui, mq_page_cell(page, 90, page->row, 2), "Continue",
                     (mq_ui_item){.primary = saved, .first = saved, .disabled = !saved}))
        mq_host_do(host, MQ_DO_CONTINUE);
    if (mq_ui_button(ui, mq_page_cell(page, 90, page->row, 2), "Levels",
                     (mq_ui_item){.disabled = scene->plan})) {
        scene->view->front = FRONT_MAP;
        scene->view->map_level = 0;
    }
    if (mq_ui_button(ui, mq_page_cell(page, 90, page->row, 2), "Daily run", (mq_ui_item){0})) {
        cloudvana_choose_mode(scene, MODE_ARCADE);
        mq_host_do(host, MQ_DO_DAILY_RUN);
    }
}

static void add_extras(const Scene *scene, mq_page *page)
{
    const char *player = mq_host_player(scene->stage->host);
    const struct {
        const char *label;
        mq_action action;
    } extras[] = {{"Scores", MQ_DO_SCORES},
                  {"Achievements", MQ_DO_ACHIEVEMENTS},
                  {"Options", MQ_DO_OPTIONS},
                  {"Help", MQ_DO_HELP},
                  {player ? player : "Guest", MQ_DO_PROFILES},
                  {"Quit", MQ_DO_LEAVE}};
    for (int i = 0; i < MQ_COUNT(extras); i++) {
        bool is_name = extras[i].action == MQ_DO_PROFILES;
        mq_ui_item item = {.id = is_name ? "profile" : NULL,
                           .icon = is_name ? MQ_ICON_PERSON : MQ_ICON_NONE,
                           .elides = is_name};
        if (mq_ui_button(page->ui, mq_page_cell(page, 128, MQ_LEAST_TARGET, 3), extras[i].label,
                         item))
            mq_host_do(scene->stage->host, extras[i].action);
    }
}

void cloudvana_landing_menu(const Scene *scene, mq_ui *ui)
{
    static const SkyTheme skies[] = {
        [MODE_CLASSIC] = SKY_DAY, [MODE_ASCENT] = SKY_VALLEY, [MODE_ARCADE] = SKY_ISLES};
    mq_rect safe = scene->stage->layout.viewport.safe;
    bool roomy = safe.h >= 700;
    mq_rect menu;
    mq_ui_stack stack;
    if (is_upright(scene)) {
        stack = mq_ui_column(mq_ui_centered(safe, MQ_MIN(safe.w - 8, 600.0), safe.h - 16), 0);
        menu = mq_ui_take_last(&stack, MQ_MIN(mq_viewport_grow(scene->stage->layout.viewport,
                                                               MENU_HEIGHT + (roomy ? 64 : 20)),
                                              safe.h - 100));
    } else {
        stack = mq_ui_row(
            mq_ui_centered(safe, MQ_MIN(safe.w - 24, 1200.0), MQ_MIN(safe.h - 8, 680.0)), 8);
        menu = mq_ui_take_last(&stack, MQ_MIN(MENU_WIDTH + 24, 0.62 * safe.w));
    }
    cloudvana_draw_backdrop(scene, skies[mode_of(scene->stage->content)]);
    draw_poster(scene, stack.rest);
    mq_page page = mq_page_begin(
        ui, (mq_page_options){.id = "landing", .width = MENU_WIDTH, .bare = true, .within = menu});
    add_modes(scene, &page, roomy);
    add_starts(scene, &page);
    add_extras(scene, &page);
    mq_page_end(&page);
    if (mq_ui_back(ui))
        mq_host_do(scene->stage->host, MQ_DO_LEAVE);
}
