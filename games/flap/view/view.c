/* ShadowFlap as the cabinet sees it: its help, its controls, and the order of a frame. */
#include "frame.h"

/* Upright, the camera shows this much of the course, from a little behind the bird. */
enum { CROP_WIDTH = 500, CROP_BEHIND = 90 };

static void open_view(void *self, mq_assets *assets)
{
    FlapView *view = self;
    for (int theme = 0; theme < FLAP_THEMES; theme++)
        flap_open_theme(&view->themes[theme], (FlapTheme)theme, assets);
    view->weapons[FLAP_ROCK] = mq_assets_sprite(assets, "rock");
    view->weapons[FLAP_BOMB] = mq_assets_sprite(assets, "bomb");
    view->nozzle_glow = mq_assets_sprite(assets, "nozzle_glow");
    view->puff = mq_assets_sprite(assets, "puff");
    view->heart_full = mq_assets_sprite(assets, "heart_full");
    view->heart_empty = mq_assets_sprite(assets, "heart_empty");
    view->flame = mq_assets_animation(assets, "flame", 45);
    view->gold = mq_assets_sprite(assets, "gold");
    view->draft = mq_assets_sprite(assets, "draft");
    view->lantern = mq_assets_sprite(assets, "lantern");
    view->bat = mq_assets_animation(assets, "bat", 14);

    static const char *const breaks[FLAP_PIPE_KINDS] = {"plastic_breaks", "steel_breaks",
                                                        "plastic_breaks", "stone_breaks",
                                                        "glass_breaks",   "glass_breaks"};
    static const char *const airs[FLAP_AIRS] = {NULL, "updraft", "downdraft", "downdraft",
                                                "mirror"};
    for (int kind = 0; kind < FLAP_PIPE_KINDS; kind++)
        view->breaks[kind] = mq_assets_sound(assets, breaks[kind]);
    for (int air = FLAP_CALM + 1; air < FLAP_AIRS; air++)
        view->airs[air] = mq_assets_sound(assets, airs[air]);
    view->blast = mq_assets_sound(assets, "blast");
    view->roar = mq_assets_sound(assets, "flame");
    view->gear = mq_assets_sound(assets, "gear");
    view->skim = mq_assets_sound(assets, "skim");
    view->journey_music = mq_assets_sound(assets, "tailwind");
}

static mq_framing frame_field(void *self, const mq_stage *stage, mq_shape shape)
{
    (void)self;
    if (shape != MQ_SHAPE_UPRIGHT)
        return (mq_framing){.overlaid = shape == MQ_SHAPE_CLASSIC, .above = 48};
    double bird = ((const FlapFigures *)stage->content->figures)->bird_start.x;
    double left = MQ_CLAMP(bird - CROP_BEHIND, 0, MQ_FIELD_WIDTH - CROP_WIDTH);
    return (mq_framing){
        .camera = {left, 0, CROP_WIDTH, MQ_FIELD_HEIGHT}, .above = 88, .thumbs = 88};
}

/* Things enter and leave at the field's sides, but pipes run on past its top and bottom. */
static void draw_course(const FlapFrame *frame)
{
    mq_canvas *canvas = frame->canvas;
    mq_rect seen = mq_canvas_visible(canvas);
    mq_canvas_push_clip(canvas, (mq_rect){0, seen.y, MQ_FIELD_WIDTH, seen.h});
    flap_draw_zones(frame);
    mq_effects_draw_behind(frame->stage->effects, canvas);
    mq_transform shake = {.offset = mq_effects_offset(frame->stage->effects)};
    mq_canvas_push_transform(canvas, shake);
    flap_draw_sets(frame);
    mq_canvas_pop(canvas);
    mq_canvas_pop(canvas);

    flap_draw_darkness(frame);
    mq_canvas_push_clip(canvas, (mq_rect){0, seen.y, MQ_FIELD_WIDTH, seen.h});
    mq_canvas_push_transform(canvas, shake);
    flap_draw_set_lights(frame);
    flap_draw_actors(frame);
    mq_canvas_pop(canvas);
    mq_canvas_pop(canvas);
}

static void draw(void *self, const mq_stage *stage)
{
    FlapFrame frame = flap_frame(self, stage);
    FlapView *view = self;
    if (stage->cut)
        view->squash = view->score_pop = view->heart_pop = view->streak_pop = (mq_tween){0};
    bool setting_out = frame.arcade && frame.theme == FLAP_DUSK;
    mq_audio_music(stage->audio, setting_out ? view->journey_music : frame.art->music);
    flap_draw_scenery(&frame);
    if (stage->showing == MQ_SHOWING_EDITOR) {
        draw_course(&frame);
    } else if (frame.flap->head.phase == MQ_PLAYING) {
        flap_stir_air(&frame);
        draw_course(&frame);
        flap_draw_surround(&frame);
        flap_draw_markers(&frame);
        mq_effects_draw(stage->effects, stage->canvas);
    }
}

static void draw_hud(void *self, const mq_stage *stage)
{
    FlapFrame frame = flap_frame(self, stage);
    if (frame.flap->head.phase != MQ_PLAYING) {
        flap_draw_message(&frame);
        return;
    }
    flap_draw_gauges(&frame);
    if (frame.arcade)
        flap_draw_coaching(&frame);
}

static const mq_control controls[] = {
    {"flap", "Flap", "space, mouse_left, pad_south", .on_touch = true},
    {"shoot", "Shoot", "s, mouse_right, pad_west"},
    {"faster", "Faster", "l, pad_up"},
    {"slower", "Slower", "k, pad_down"},
    {0},
};

/* All under one thumb, so that the other flaps wherever it lands. */
static const mq_touch_control touch_controls[] = {
    {.kind = MQ_TOUCH_BUTTON, .control = FLAP_BUTTON_SHOOT, .label = "Fire", .off_hand = true},
    {.kind = MQ_TOUCH_BUTTON,
     .control = FLAP_BUTTON_SLOWER,
     .radius = 28,
     .label = "Slow",
     .off_hand = true},
    {.kind = MQ_TOUCH_BUTTON,
     .control = FLAP_BUTTON_FASTER,
     .radius = 28,
     .label = "Fast",
     .off_hand = true},
    {0},
};

static const mq_ui_theme theme = {
    .panel = 0x22133AFF,
    .surface = 0x41285FFF,
    .well = FLAP_INK,
    .line = 0x7E4A86FF,
    .text = FLAP_CREAM,
    .dim_text = 0xD2B4D4FF,
    .accent = FLAP_GOLD,
    .on_accent = FLAP_INK,
    .veil = 0x170B2680,
    .font = MQ_FONT_PLAY,
    .title_font = MQ_FONT_PLAY_BOLD,
};

const mq_view flap_view = {
    .title = "ShadowFlap",
    .tagline = "Flap from dusk till dark",
    .goal = "Fly through the gaps. Each set of pipes that you pass or shoot down is a point. "
            "Touching a pipe or a flame costs a life, and so does leaving the sky. "
            "In Arcade, your speed and your streak multiply the points.",
    .legends = flap_legends,
    .theme = &theme,
    .side_color = FLAP_INK,
    .controls = controls,
    .touch = touch_controls,
    .scheme_notes = {[MQ_SCHEME_TOUCH] = "Tap anywhere to flap"},
    .races_ghost = true,
    .end_delay = 0.5,
    .bare_end = true,
    .reactions = flap_reactions,
    .first_backdrops =
        (const char *const[]){"dusk_clouds", "dusk_far", "dusk_mid", "dusk_near", NULL},
    .size = sizeof(FlapView),
    .open = open_view,
    .draw = draw,
    .draw_hud = draw_hud,
    .frame = frame_field,
    .react = flap_react,
    .draw_kind = flap_draw_kind,
    .draw_hit_shapes = flap_draw_hit_shapes,
};
