/* Bird Catcher as the cabinet sees it: its help, its controls, and the order of a frame. */
#include "parts.h"

BirdsFrame birds_frame(BirdsView *view, const mq_stage *stage)
{
    return (BirdsFrame){
        .view = view,
        .stage = stage,
        .canvas = stage->canvas,
        .birds = stage->state,
        .figures = stage->content->figures,
        .level = mq_current_level(stage->state, stage->content),
    };
}

bool birds_before_run(const BirdsFrame *frame)
{
    const mq_head *head = &frame->birds->head;
    return head->phase == MQ_READY && head->level == frame->stage->content->first_level;
}

static BirdArt open_kind(mq_assets *assets, BirdKind kind)
{
    static const struct {
        const char *pet;
        double frames_a_second;
    } looks[BIRD_KINDS] = {{"dead_pet", 2},
                           {"horizontal_pet", 8},
                           {"vertical_pet", 10},
                           {"zigzag_pet", 12},
                           {"random_pet", 24}};
    BirdArt art = {
        .wild = mq_assets_animation(assets, birds_kind_names[kind], looks[kind].frames_a_second),
        .pet = mq_assets_animation(assets, looks[kind].pet, looks[kind].frames_a_second),
        .call = mq_assets_sound(assets, birds_kind_names[kind]),
    };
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
    view->music = mq_assets_sound(assets, "waltz");
    view->tick = mq_assets_sound(assets, "tick");
}

/* Game time may have jumped back, to before these began. */
static void drop_passing_effects(BirdsView *view)
{
    view->swing = view->score_pop = view->card_drop = (mq_tween){0};
    view->notice_until = 0;
}

static void draw(void *self, const mq_stage *stage)
{
    BirdsFrame frame = birds_frame(self, stage);
    if (stage->cut)
        drop_passing_effects(self);
    mq_audio_music(stage->audio, frame.view->music);
    birds_draw_scenery(&frame);
    if (stage->showing == MQ_SHOWING_EDITOR) {
        birds_draw_flock(&frame);
        return;
    }
    /* The bars come first, so that nothing can hide under them. */
    birds_draw_bars(&frame);
    mq_effects_draw_behind(stage->effects, stage->canvas);
    if (frame.birds->head.phase != MQ_READY)
        birds_draw_flock(&frame);
    if (frame.birds->head.phase != MQ_PLAYING)
        birds_draw_card(&frame);
    mq_effects_draw(stage->effects, stage->canvas);
    if (frame.birds->head.phase == MQ_PLAYING || frame.birds->head.phase == MQ_CLEARED)
        birds_draw_net(&frame);
}

static const mq_control controls[] = {
    {"catch", "Catch", "mouse_left, space, pad_south"},
    {"adopt", "Adopt", "mouse_right, e, pad_west"},
    {"confirm", "Start", "enter, pad_north"},
    {"left", "Net left", "left, a, pad_left"},
    {"right", "Net right", "right, d, pad_right"},
    {"up", "Net up", "up, w, pad_up"},
    {"down", "Net down", "down, s, pad_down"},
    {0},
};

static const mq_legend legends[] = {
    {"bird", "dead", "Pigeon, 5", "Is past flying."},
    {"bird", "horizontal", "Goose, 25", "Flies straight across."},
    {"bird", "vertical", "Owl, 45", "Flies straight up or down."},
    {"bird", "zigzag", "Swallow, 75", "Zigzags, always in the same pattern."},
    {"bird", "random", "Hummingbird, 150", "Goes wherever it likes."},
    {"pet", "vertical", "Pet", "Flies as before, and catches every bird that it touches."},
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
            "tangles the net for a moment. From level 5 you can adopt one bird a level as a pet.",
    .legends = legends,
    .theme = &theme,
    .side_color = 0x1D2D52FF,
    .controls = controls,
    .scheme_notes = {[MQ_SCHEME_MOUSE] = "The net follows the mouse",
                     [MQ_SCHEME_PAD] = "The left stick moves the net",
                     [MQ_SCHEME_TOUCH] = "Tap a bird to catch it, or hold it to adopt it"},
    .pause_at = {988, 744},
    .hides_pointer = true,
    .end_delay = 2,
    .reactions = birds_reactions,
    .size = sizeof(BirdsView),
    .open = open_view,
    .draw = draw,
    .react = birds_react,
    .map = birds_map,
    .menu = birds_menu,
    .draw_kind = birds_draw_kind,
    .draw_hit_shapes = birds_draw_hit_shapes,
};
