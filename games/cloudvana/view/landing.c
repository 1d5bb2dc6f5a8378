/* The landing screen. */
#include "style.h"

#define MENU ((mq_rect){360, 288, 304, 400})
#define TOSS_SECONDS 2.4

/* A slingshot feeds a cloud, over and over. */
static void draw_toss(const Scene *scene)
{
    static const double sizes[] = {2, 8, 4, 1};
    const mq_vec from = {132, 640};
    const mq_vec cloud = {184, 330};
    double lap = scene->time / TOSS_SECONDS;
    /* In thirds of a lap, the file is drawn back, flies, and is savoured. */
    double part = fmod(lap, 1) * 3;
    File file = {.gb = sizes[mq_floor(lap) % MQ_COUNT(sizes)], .shield = NO_SHIELD};
    mq_vec back = mq_vec_lerp(from, cloud, -0.2 * mq_ease(MQ_EASE_IN_OUT, part));
    mq_vec at = mq_vec_lerp(back, cloud, MQ_MAX(part - 1, 0.0));
    const mq_sprite *faces[] = {scene->art->face_awake, scene->art->face_eager,
                                scene->art->face_happy};
    mq_draw_line(scene->canvas, from, cloud, (mq_paint){0xFFFFFFA0, .stroke = 4, .dash = 12});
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
    } gang[] = {{BEHAVIOUR_STRIKE, {872, 270}},
                {BEHAVIOUR_INFECT, {780, 380}},
                {BEHAVIOUR_STEAL, {924, 410}},
                {BEHAVIOUR_ATTRACT, {812, 510}},
                {BEHAVIOUR_HUNT, {930, 550}}};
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

static void action_button(const Scene *scene, mq_ui *ui, mq_rect box, const char *label,
                          mq_action action, mq_ui_item item)
{
    if (mq_ui_button(ui, box, label, item))
        mq_host_do(scene->stage->host, action);
}

void cloudvana_landing_menu(const Scene *scene, mq_ui *ui)
{
    mq_host *host = scene->stage->host;
    bool saved = mq_host_has_save(host);
    cloudvana_draw_scenery(scene, SKY_DAY);
    draw_toss(scene);
    draw_villains(scene);
    mq_draw_sprite(scene->canvas, scene->art->logo,
                   (mq_vec){MQ_FIELD_WIDTH / 2.0, 140 + 6 * mq_pulse(scene->time, 0.3)},
                   (mq_sprite_style){.scale = 1.3});

    mq_canvas_push_opacity(scene->canvas, mq_ui_layer(ui, "landing"));
    mq_ui_stack menu = mq_ui_column(MENU, 12);
    action_button(scene, ui, mq_ui_take(&menu, 60), "New game", MQ_DO_NEW_RUN,
                  (mq_ui_item){.primary = !saved});
    action_button(scene, ui, mq_ui_take(&menu, 60), "Continue", MQ_DO_CONTINUE,
                  (mq_ui_item){.primary = saved, .first = saved, .disabled = !saved});
    if (mq_ui_button(ui, mq_ui_take(&menu, 60), "Levels", (mq_ui_item){0})) {
        scene->view->front = FRONT_MAP;
        scene->view->map_level = 0;
    }
    mq_rect rest = mq_ui_take(&menu, 116);
    action_button(scene, ui, mq_ui_cell(rest, 2, 2, 12, 0), "Scores", MQ_DO_SCORES,
                  (mq_ui_item){0});
    action_button(scene, ui, mq_ui_cell(rest, 2, 2, 12, 1), "Options", MQ_DO_OPTIONS,
                  (mq_ui_item){0});
    action_button(scene, ui, mq_ui_cell(rest, 2, 2, 12, 2), "Help", MQ_DO_HELP, (mq_ui_item){0});
    action_button(scene, ui, mq_ui_cell(rest, 2, 2, 12, 3), "Quit", MQ_DO_LEAVE, (mq_ui_item){0});
    const char *player = mq_host_player(host);
    action_button(scene, ui, (mq_rect){MENU.x, 696, MENU.w, 48}, player ? player : "Guest",
                  MQ_DO_PROFILES, (mq_ui_item){.id = "profile", .icon = MQ_ICON_PERSON});
    mq_canvas_pop(scene->canvas);
    if (mq_ui_back(ui))
        mq_host_do(host, MQ_DO_LEAVE);
}
