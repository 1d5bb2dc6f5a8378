/* Cloudvana's entry in the cabinet, and the order in which a frame is drawn. */
#include "view.h"

#include "marquee/base/names.h"

/* Longer than any animation that follows an event. */
#define LONG_AGO 60.0
#define COUNTER_HALF_LIFE 0.06

Scene cloudvana_scene(void *self, const mq_stage *stage)
{
    CloudvanaView *view = self;
    const Cloudvana *game = stage->state;
    const Cloudvana *before = stage->previous;
    bool comparable = before && before->head.level == game->head.level;
    return (Scene){.view = view,
                   .art = &view->art,
                   .stage = stage,
                   .canvas = stage->canvas,
                   .game = game,
                   .before = comparable ? before : game,
                   .level = level_in_play(game, stage->content),
                   .figures = stage->content->figures,
                   .plan = is_climb(stage->content) ? climb_plan(stage->content) : NULL,
                   .time = stage->time};
}

void cloudvana_play(const Scene *scene, const char *sound, mq_play play)
{
    if (scene->stage->audio)
        mq_audio_play(scene->stage->audio, mq_assets_sound(scene->stage->assets, sound), play);
}

static void play_music(const mq_stage *stage, const char *track)
{
    if (stage->audio)
        mq_audio_music(stage->audio, mq_assets_sound(stage->assets, track));
}

static void open_view(void *self, mq_assets *assets)
{
    Art *art = &((CloudvanaView *)self)->art;
#define FIND_SPRITE(name) art->name = mq_assets_sprite(assets, #name);
    CLOUDVANA_SPRITES(FIND_SPRITE)
#undef FIND_SPRITE
}

/* Ends every animation, as after a seek. */
static void settle(CloudvanaView *view, const Cloudvana *game)
{
    view->phase = game->head.phase;
    view->phase_seconds = LONG_AGO;
    view->shown_gb = game->uploaded_gb;
    view->shown_score = game->head.score;
    view->since_miss = view->since_multiplied = LONG_AGO;
    view->since_launch = view->since_upload = view->since_swap = view->since_refusal = LONG_AGO;
    view->streak = 0;
    view->grip = (Grip){.pointer = game->launcher.pointer};
    for (int i = 0; i < MAX_CLOUDS; i++)
        view->moods[i] = (Mood){0};
}

static void pass_time(CloudvanaView *view, const Cloudvana *game, double seconds)
{
    view->phase_seconds = view->phase == game->head.phase ? view->phase_seconds + seconds : 0;
    view->phase = game->head.phase;
    view->shown_gb = mq_approach(view->shown_gb, game->uploaded_gb, COUNTER_HALF_LIFE, seconds);
    view->shown_score =
        mq_approach(view->shown_score, game->head.score, COUNTER_HALF_LIFE, seconds);
    view->since_miss += seconds;
    view->since_multiplied += seconds;
    view->since_launch += seconds;
    view->since_upload += seconds;
    view->since_swap += seconds;
    view->since_refusal += seconds;
}

static const char *choose_music(const Scene *scene)
{
    if (cloudvana_sky_in_play(scene) >= SKY_AURORA)
        return "starlight";
    return scene->plan ? "updraft" : "skyward";
}

/* In the climb, a cleared floor sinks away and the next drops into place. */
static void draw_floor(const Scene *scene)
{
    const double share = (double)RISE_TICKS / (RISE_TICKS + DEAL_TICKS);
    double rise = rise_of(scene);
    bool leaving = scene->game->climb.rest_ticks >= DEAL_TICKS;
    double gone = leaving ? mq_ease(MQ_EASE_IN, rise / share) : 0;
    double coming =
        rise > 0 && !leaving ? 1 - mq_ease(MQ_EASE_OUT, (rise - share) / (1 - share)) : 0;
    double drop = mq_effects_reduced(scene->stage->effects) ? 0 : 600 * gone - 160 * coming;
    mq_canvas_push_clip(scene->canvas,
                        (mq_rect){0, 0, scene->level->field.x, scene->level->field.y});
    mq_canvas_push_opacity(scene->canvas, 1 - gone - coming);
    mq_canvas_push_transform(scene->canvas, (mq_transform){.offset = {0, drop}});
    cloudvana_draw_guides(scene);
    mq_effects_draw_behind(scene->stage->effects, scene->canvas);
    cloudvana_draw_clouds(scene);
    cloudvana_draw_obstacles(scene);
    for (int i = 0; i < 3; i++)
        mq_canvas_pop(scene->canvas);
}

static void draw_view(void *self, const mq_stage *stage)
{
    Scene scene = cloudvana_scene(self, stage);
    if (stage->cut)
        settle(scene.view, scene.game);
    pass_time(scene.view, scene.game, stage->elapsed);
    play_music(stage, choose_music(&scene));

    cloudvana_draw_scenery(&scene);
    mq_canvas_push_transform(stage->canvas, (mq_transform){mq_effects_offset(stage->effects)});
    draw_floor(&scene);
    cloudvana_draw_launcher(&scene);
    cloudvana_draw_files(&scene);
    mq_canvas_pop(stage->canvas);
    mq_effects_draw(stage->effects, stage->canvas);
}

static void draw_hud(void *self, const mq_stage *stage)
{
    Scene scene = cloudvana_scene(self, stage);
    cloudvana_draw_gauges(&scene);
    cloudvana_draw_trays(&scene);
    cloudvana_draw_banners(&scene);
}

/* The levels of the usual field leave room on it for the HUD. */
static mq_framing frame(void *self, const mq_stage *stage, mq_shape shape)
{
    mq_vec field = cloudvana_scene(self, stage).level->field;
    bool usual = field.x == MQ_FIELD_WIDTH && field.y == MQ_FIELD_HEIGHT;
    return (mq_framing){.field = {0, 0, field.x, field.y},
                        .above = 50,
                        .below = shape == MQ_SHAPE_UPRIGHT ? 46 : 60,
                        .overlaid = usual && shape == MQ_SHAPE_CLASSIC};
}

static bool show_menu(void *self, const mq_stage *stage, mq_ui *ui, mq_menu menu)
{
    Scene scene = cloudvana_scene(self, stage);
    if (menu == MQ_MENU_PLAY || menu == MQ_MENU_END)
        return cloudvana_card_menu(&scene, ui);
    if (menu == MQ_MENU_TITLE)
        play_music(stage, "skyward");
    if (menu == MQ_MENU_PAUSE)
        cloudvana_pause_menu(&scene, ui);
    else if (scene.view->front == FRONT_MAP && !scene.plan)
        cloudvana_map_menu(&scene, ui);
    else
        cloudvana_landing_menu(&scene, ui);
    return true;
}

/* The index of an id in the catalogue of that section, or -1. */
static int find_kind(const mq_stage *stage, const char *section, const char *id)
{
    const mq_vocabulary *ids = mq_vocabulary_find(&stage->content->vocabularies, section);
    return ids ? mq_names_find(ids->words, mq_str_from(id)) : -1;
}

static void draw_kind(void *self, const mq_stage *stage, const char *section, const char *id,
                      mq_rect box)
{
    Scene scene = cloudvana_scene(self, stage);
    const Art *art = scene.art;
    mq_str name = mq_str_from(section);
    int kind = find_kind(stage, section, id);
    const mq_sprite *sprite = NULL;
    if (mq_str_is(name, "cloud")) {
        double width = mq_rect_fit(mq_sprite_size(art->cloud), box).w;
        cloudvana_draw_cloud(&scene, mq_rect_centre(box),
                             width / MQ_MAX(mq_sprite_size(art->cloud).x, 1.0), art->face_awake);
    } else if (mq_str_is(name, "launcher")) {
        sprite = cloudvana_launcher_picture(
            art, (LauncherKind)MQ_MAX(mq_names_find(cloudvana_launcher_names, mq_str_from(id)), 0));
    } else if (mq_str_is(name, "obstacle") && kind >= 0) {
        sprite = cloudvana_idle_frame(&scene, obstacle_kind(stage->content, kind), 0);
    } else if (mq_str_is(name, "shield") && kind >= 0) {
        sprite = mq_assets_sprite(stage->assets, shield_kind(stage->content, kind)->texture);
    }
    if (sprite)
        mq_draw_stretched(stage->canvas, sprite, mq_rect_fit(mq_sprite_size(sprite), box),
                          (mq_sprite_style){0});
}

static void draw_hit_shapes(const mq_stage *stage, mq_paint paint)
{
    const Cloudvana *game = stage->state;
    const CloudvanaFigures *figures = stage->content->figures;
    MQ_EACH (const Cloud, cloud, game->clouds)
        mq_draw_ellipse(stage->canvas, cloud->at, catch_radii(figures, cloud->scale), paint);
    MQ_EACH (const File, file, game->files)
        mq_draw_disc(stage->canvas, file->at, cloudvana_file_radius(figures, file->gb), paint);
    MQ_EACH (const Obstacle, obstacle, game->obstacles) {
        Capsule shape;
        if (!cloudvana_hit_shape(game, stage->content, obstacle, &shape))
            continue;
        mq_vec spine = mq_vec_sub(shape.end, shape.start);
        mq_rect outline = mq_rect_grow((mq_rect){.w = mq_vec_length(spine)}, shape.radius);
        mq_canvas_push_transform(stage->canvas,
                                 (mq_transform){shape.start, .angle = mq_vec_angle(spine)});
        mq_draw_box(stage->canvas, outline, shape.radius, paint);
        mq_canvas_pop(stage->canvas);
    }
}

static const mq_legend legends[] = {
    {"obstacle", "virus", "Virus", "An infected file takes its size off your total."},
    {"obstacle", "virus2", "Hunter virus", "Chases and infects files inside its ring."},
    {"obstacle", "laser", "Laser", "Glows, then burns what crosses its beam."},
    {"obstacle", "malware", "Malware", "Steals a file and locks the launcher."},
    {"obstacle", "dark_cloud", "Dark cloud", "Its lightning destroys files."},
    {"obstacle", "water_pipe", "Water pipe", "Its water washes files away."},
    {"obstacle", "magnet", "Magnet", "Bends a path, and wipes what it touches."},
    {"obstacle", "failing_hard_drive", "Failing drive", "Swallows a file and spits it anywhere."},
    {"obstacle", "compressor", "Compressor", "Halves a file."},
    {"obstacle", "splitter", "Splitter", "Cuts a file in two. Both halves count."},
    {"obstacle", "coin", "Coin", "Half a GB more, if the file arrives."},
    {"obstacle", "gem", "Gem", "3 GB more. A crown is 8."},
    {"obstacle", "peg", "Peg", "Pops for 1 GB, and bounces the file."},
    {"obstacle", "hourglass", "Hourglass", "5 more seconds."},
    {"obstacle", "heart", "Backup", "One more file, or heart."},
    {"obstacle", "gift", "Gift", "Two shields."},
    {"obstacle", "bin", "Recycle bin", "Saves a falling file."},
    {"obstacle", "bumper", "Bumper", "Bounces a file."},
    {"obstacle", "spinner", "Spinner", "A wall that goes round."},
    {"obstacle", "fan", "Fan", "Its wind bends a path."},
    {"obstacle", "portal", "Portal", "A file leaves its small end as it went in."},
    {"shield", "antivirus", "Antivirus", "Stops both viruses."},
    {"shield", "firewall", "Firewall", "Stops lasers and malware."},
    {"shield", "waterproof", "Waterproof", "Stops lightning and water."},
    {"shield", "deepfreeze", "Deep freeze", "Stops magnets and failing drives."},
    {0}};

static const mq_ui_theme theme = {
    .panel = 0xEAF5FFFF,
    .surface = 0xC4E4FFFF,
    .well = MQ_WHITE,
    .line = INK,
    .text = INK,
    .dim_text = SOFT_INK,
    .accent = LEAF,
    .on_accent = INK,
    .focus = 0xF2702AFF,
    .danger = ALARM,
    .veil = VEIL,
    .font = MQ_FONT_COMFORTAA_BOLD,
    .title_font = MQ_FONT_COMFORTAA_BOLD,
    .radius = 22,
    .outline = OUTLINE,
};

const mq_view cloudvana_view = {
    .title = "Cloudvana",
    .tagline = "Fling files into the cloud",
    .goal =
        "Launch files into the clouds, and upload the level's gigabytes before the time or the "
        "files run out. A shield lasts one flight. The sooner you finish, the more stars you earn. "
        "In Arcade, climb for points: each bounce and each step of your streak multiplies them, "
        "and a miss costs a heart.",
    .legends = legends,
    .theme = &theme,
    .side_color = 0x1D2750FF,
    .controls = cloudvana_controls,
    .scheme_notes = {[MQ_SCHEME_KEYS] = "The slingshot fires when you let go of the key.",
                     [MQ_SCHEME_MOUSE] = "Press anywhere, pull back and let go. Click a shield to "
                                         "use it, or a queued file to load it.",
                     [MQ_SCHEME_PAD] = "The slingshot fires when you let go of the button.",
                     [MQ_SCHEME_TOUCH] = "Touch anywhere, pull back and let go. Tap a shield to "
                                         "use it, or a queued file to load it."},
    .pause_key = "p",
    .has_title = true,
    .retries_level = true,
    .end_delay = RESULT_DELAY + 0.2,
    .reactions = cloudvana_reactions,
    .first_backdrops =
        (const char *const[]){"ridge", "bank", "city", "meadow", "rainbow", "sun", NULL},
    .size = sizeof(CloudvanaView),
    .open = open_view,
    .draw = draw_view,
    .react = cloudvana_react,
    .map = cloudvana_map,
    .menu = show_menu,
    .draw_kind = draw_kind,
    .draw_hit_shapes = draw_hit_shapes,
    .draw_hud = draw_hud,
    .frame = frame,
};
