/* ShadowFlap as the cabinet sees it: its help, its controls, and the order of a frame. */
#include "parts.h"

FlapFrame flap_frame(FlapView *view, const mq_stage *stage)
{
    const FlapLevel *level = mq_current_level(stage->state, stage->content);
    return (FlapFrame){
        .view = view,
        .stage = stage,
        .canvas = stage->canvas,
        .flap = stage->state,
        .before = stage->previous,
        .figures = stage->content->figures,
        .level = level,
        .art = &view->themes[level->theme],
    };
}

static void open_view(void *self, mq_assets *assets)
{
    FlapView *view = self;
    flap_open_theme(&view->themes[FLAP_DUSK], "dusk", assets);
    flap_open_theme(&view->themes[FLAP_FOUNDRY], "foundry", assets);
    view->weapons[FLAP_ROCK] = mq_assets_sprite(assets, "rock");
    view->weapons[FLAP_BOMB] = mq_assets_sprite(assets, "bomb");
    view->nozzle_glow = mq_assets_sprite(assets, "nozzle_glow");
    view->puff = mq_assets_sprite(assets, "puff");
    view->heart_full = mq_assets_sprite(assets, "heart_full");
    view->heart_empty = mq_assets_sprite(assets, "heart_empty");
    view->flame = mq_assets_animation(assets, "flame", 45);
    view->breaks[FLAP_PLASTIC] = mq_assets_sound(assets, "plastic_breaks");
    view->breaks[FLAP_STEEL] = mq_assets_sound(assets, "steel_breaks");
    view->blast = mq_assets_sound(assets, "blast");
    view->roar = mq_assets_sound(assets, "flame");
    view->gear = mq_assets_sound(assets, "gear");
}

static void draw_play(const FlapFrame *frame)
{
    mq_effects *effects = frame->stage->effects;
    flap_stir_air(frame);
    mq_effects_draw_behind(effects, frame->canvas);
    mq_canvas_push_transform(frame->canvas, (mq_transform){.offset = mq_effects_offset(effects)});
    flap_draw_actors(frame);
    mq_canvas_pop(frame->canvas);
    mq_effects_draw(effects, frame->canvas);
    flap_draw_hud(frame);
}

static void draw(void *self, const mq_stage *stage)
{
    FlapFrame frame = flap_frame(self, stage);
    if (stage->cut)
        frame.view->squash = frame.view->score_pop = frame.view->heart_pop = (mq_tween){0};
    mq_audio_music(stage->audio, frame.art->music);
    flap_draw_scenery(&frame);
    if (stage->showing == MQ_SHOWING_EDITOR)
        flap_draw_actors(&frame);
    else if (frame.flap->head.phase == MQ_PLAYING)
        draw_play(&frame);
    else
        flap_draw_message(&frame);
}

static const mq_control controls[] = {
    {"flap", "Flap", "space, mouse_left, pad_south", .on_touch = true},
    {"shoot", "Shoot", "s, mouse_right, pad_west"},
    {"faster", "Faster", "l, pad_up"},
    {"slower", "Slower", "k, pad_down"},
    {0},
};

static const mq_touch_control touch_controls[] = {
    {MQ_TOUCH_BUTTON, FLAP_BUTTON_SHOOT, {936, 680}, .radius = 56, .label = "Fire"},
    {MQ_TOUCH_BUTTON, FLAP_BUTTON_FASTER, {56, 600}, .radius = 36, .label = "Fast"},
    {MQ_TOUCH_BUTTON, FLAP_BUTTON_SLOWER, {56, 696}, .radius = 36, .label = "Slow"},
    {0},
};

static const mq_legend legends[] = {
    {"pipe", "plastic", "Plastic", "A rock or a bomb destroys it."},
    {"pipe", "steel", "Steel", "Shoots flames just after it glows. Only a bomb destroys it."},
    {"weapon", "rock", "Rock", "Fly into it to pick it up. Shoot it from very close."},
    {"weapon", "bomb", "Bomb", "Flies twice as far as a rock."},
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
    .font = MQ_FONT_PLAY,
    .title_font = MQ_FONT_PLAY_BOLD,
};

const mq_view flap_view = {
    .title = "ShadowFlap",
    .tagline = "Flap from dusk till dark",
    .goal = "Fly through the gaps. Each set of pipes that you pass or shoot down is a point. "
            "Touching a pipe or a flame costs a life, and so does leaving the sky.",
    .legends = legends,
    .theme = &theme,
    .side_color = FLAP_INK,
    .controls = controls,
    .touch = touch_controls,
    .scheme_notes = {[MQ_SCHEME_TOUCH] = "Tap anywhere to flap"},
    .races_ghost = true,
    .end_delay = 0.5,
    .bare_end = true,
    .reactions = flap_reactions,
    .size = sizeof(FlapView),
    .open = open_view,
    .draw = draw,
    .react = flap_react,
    .draw_kind = flap_draw_kind,
    .draw_hit_shapes = flap_draw_hit_shapes,
};
