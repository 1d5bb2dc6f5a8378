/* Bird Catcher as the cabinet sees it: its help, its controls, and the order of a frame. */
#include "frame.h"

static BirdArt open_kind(mq_assets *assets, BirdKind kind)
{
    static const double frames_a_second[BIRD_KINDS] = {2,  8, 10, 12, 24, 16, 14,
                                                       10, 6, 14, 7,  30, 1};
    const char *name = birds_kind_names[kind];
    BirdArt art = {.wild = mq_assets_animation(assets, name, frames_a_second[kind]),
                   .call = mq_assets_sound(assets, name)};
    art.pet = kind < BIRD_TAME_KINDS ? mq_assets_animation(assets, birds_say("%s_pet", name).text,
                                                           frames_a_second[kind])
                                     : art.wild;
    art.wild.bounce = art.pet.bounce = true;
    return art;
}

static void open_view(void *self, mq_assets *assets)
{
    BirdsView *view = self;
    for (int kind = 0; kind < BIRD_KINDS; kind++)
        view->kinds[kind] = open_kind(assets, (BirdKind)kind);
    for (int theme = 0; theme < BIRDS_THEMES; theme++)
        view->backdrops[theme] = mq_assets_sprite(assets, birds_theme_names[theme]);
    view->cloud = mq_assets_sprite(assets, "cloud");
    view->scallop = mq_assets_sprite(assets, "scallop");
    view->logo = mq_assets_sprite(assets, "logo");
    view->net = mq_assets_sprite(assets, "net");
    view->net_tangled = mq_assets_sprite(assets, "net_tangled");
    view->feather = mq_assets_sprite(assets, "feather");
    view->scrap = mq_assets_sprite(assets, "scrap");
    view->clock = mq_assets_sprite(assets, "clock");
    view->star = mq_assets_sprite(assets, "star");
    view->flag = mq_assets_sprite(assets, "flag");
    view->crown = mq_assets_sprite(assets, "crown");
    view->player = mq_assets_sprite(assets, "player");
    view->basket = mq_assets_sprite(assets, "basket");
    view->waltz = mq_assets_sound(assets, "waltz");
    view->jig = mq_assets_sound(assets, "jig");
    view->pluck = mq_assets_sound(assets, "pluck");
    view->tick = mq_assets_sound(assets, "tick");
}

/* Game time may have jumped back, to before these began. */
static void drop_passing_effects(BirdsView *view)
{
    view->swing = view->score_pop = view->haul_pop = view->card_drop = (mq_tween){0};
    view->notice_until = 0;
}

/* It is behind the birds, since play goes on. */
static void draw_stage_name(const BirdsFrame *frame)
{
    double seconds = birds_seconds_played(frame);
    double shown = mq_ease(MQ_EASE_OUT, 4 * seconds) * mq_ease(MQ_EASE_OUT, 2 * (3 - seconds));
    if (!frame->arcade || shown <= 0)
        return;
    mq_text_style style = birds_sky_lettering(64, mq_color_fade(BIRDS_NAVY, shown));
    style.font = MQ_FONT_SERIF_BOLD;
    style.width = frame->scene.w - 48;
    mq_vec at = {frame->scene.w / 2, frame->scene.y + 0.3 * frame->scene.h - 8 * seconds};
    mq_draw_text(frame->canvas, at, style, frame->level->name);
}

static void draw(void *self, const mq_stage *stage)
{
    BirdsFrame frame = birds_frame(self, stage);
    mq_canvas *canvas = stage->canvas;
    if (stage->cut)
        drop_passing_effects(self);
    mq_audio_music(stage->audio, frame.arcade ? frame.view->jig : frame.view->waltz);
    birds_draw_scenery(&frame);
    birds_draw_weather(&frame);
    if (stage->showing == MQ_SHOWING_EDITOR) {
        birds_draw_flock(&frame);
        return;
    }
    mq_rect visible = mq_canvas_visible(canvas);
    mq_canvas_push_clip(canvas, (mq_rect){0, visible.y, frame.scene.w, visible.h});
    draw_stage_name(&frame);
    mq_canvas_push_transform(canvas, (mq_transform){.offset = mq_effects_offset(stage->effects)});
    mq_effects_draw_behind(stage->effects, canvas);
    if (frame.birds->head.phase != MQ_READY || stage->showing == MQ_SHOWING_CARD)
        birds_draw_flock(&frame);
    mq_canvas_pop(canvas);
    birds_draw_mist(&frame);
    if (frame.arcade && birds_time_is_low(&frame))
        mq_draw_vignette(canvas, frame.scene, 72,
                         mq_color_fade(BIRDS_RED, 0.2 + 0.2 * mq_pulse(stage->time, 1)));
    mq_canvas_pop(canvas);
    birds_draw_curtains(&frame);
    mq_effects_draw(stage->effects, canvas);
    if (stage->showing == MQ_SHOWING_CARD && birds_is_playing(&frame))
        birds_draw_net(&frame);
}

static const mq_control controls[] = {
    {.name = "catch", .label = "Catch", .defaults = "mouse_left, space, pad_south"},
    {.name = "adopt", .label = "Adopt", .defaults = "mouse_right, e, pad_west"},
    {.name = "confirm", .label = "Start", .defaults = "enter, pad_north"},
    {.name = "bank", .label = "Bank or hurry", .defaults = "f, mouse_middle, pad_east"},
    {.name = "left", .label = "Net left", .defaults = "left, a, pad_left"},
    {.name = "right", .label = "Net right", .defaults = "right, d, pad_right"},
    {.name = "up", .label = "Net up", .defaults = "up, w, pad_up"},
    {.name = "down", .label = "Net down", .defaults = "down, s, pad_down"},
    {.name = "reset", .label = "Reset", .defaults = "backspace"},
    {0},
};

static const mq_legend legends[] = {
    {"bird", "dead", "Pigeon, 5", "Is past flying."},
    {"bird", "horizontal", "Goose, 25", "Flies straight across."},
    {"bird", "vertical", "Owl, 45", "Flies straight up or down."},
    {"bird", "zigzag", "Swallow, 75", "Zigzags, always in the same pattern."},
    {"bird", "random", "Hummingbird, 150", "Goes wherever it likes."},
    {"pet", "vertical", "Pet", "Flies as before, and catches every bird that it touches."},
    {"net", "", "Banking",
     "In the arcade, every third bird multiplies the net. Banking 12 earns a pet."},
    {"bird", "starling", "Starling, 30", "A whole flock buys 3 seconds."},
    {"bird", "kingfisher", "Kingfisher, 200", "Swoops across once. Buys 5 seconds."},
    {"bird", "magpie", "Magpie, 120", "Takes half of the net if it gets across."},
    {"bird", "pelican", "Pelican, 180", "Takes two swings."},
    {"bird", "bat", "Bat, 220", "Cannot be netted while it is faded."},
    {"bird", "hawk", "Hawk, 400", "Takes the best birds for itself."},
    {"bird", "wasp", "Wasp", "Follows the best birds. Never net it."},
    {"bird", "balloon", "Balloon", "Shields the birds behind it, and snags the net."},
    {0},
};

static const mq_ui_theme theme = {
    .panel = BIRDS_PAPER,
    .surface = BIRDS_STRAW,
    .well = MQ_WHITE,
    .line = 0xD2B98FFF,
    .text = BIRDS_INK,
    .dim_text = BIRDS_FADED_INK,
    .accent = BIRDS_TEAL,
    .on_accent = BIRDS_PAPER,
    .focus = BIRDS_NAVY,
    .danger = BIRDS_RED,
    .veil = 0x3B2A3A99,
    .font = MQ_FONT_COMFORTAA_BOLD,
    .title_font = MQ_FONT_SERIF_BOLD,
    .flat = true,
};

const mq_view birds_view = {
    .title = "Bird Catcher",
    .tagline = "A quick net and a loyal pet",
    .goal = "Net enough birds to reach each level's minimum before its time runs out. A miss "
            "tangles the net for a moment. From level 5 you can adopt one bird a level as a pet. "
            "In the arcade, catches count only once they are banked, a miss spills them, and a "
            "startled bird is worth double.",
    .legends = legends,
    .theme = &theme,
    .side_color = 0x1D2D52FF,
    .controls = controls,
    .scheme_notes = {[MQ_SCHEME_MOUSE] = "The net follows the mouse",
                     [MQ_SCHEME_PAD] = "The left stick moves the net",
                     [MQ_SCHEME_TOUCH] = "Tap a bird to catch it, or hold it to adopt it"},
    .hides_pointer = true,
    .end_delay = 2,
    .reactions = birds_reactions,
    .first_backdrops = (const char *const[]){"meadow", NULL},
    .size = sizeof(BirdsView),
    .open = open_view,
    .draw = draw,
    .react = birds_react,
    .map = birds_map,
    .menu = birds_menu,
    .draw_kind = birds_draw_kind,
    .draw_hit_shapes = birds_draw_hit_shapes,
    .draw_hud = birds_draw_hud,
    .frame = birds_framing,
};
