/* The two themes: a glowing sky, and silhouettes that scroll before it in parallax. */
#include "parts.h"

/* The far layer hides the sky below this. */
enum { HORIZON = 624, SKY_STOPS = 5 };

typedef struct Scenery {
    mq_stop sky[SKY_STOPS];
    mq_vec orb;
    double layer_tops[FLAP_LAYERS];
    mq_emitter mote;
} Scenery;

static const Scenery sceneries[FLAP_THEMES] = {
    [FLAP_DUSK] =
        {
            .sky = {{0, 0x241A4AFF},
                    {0.25, 0x6A2C6EFF},
                    {0.48, 0xD9526BFF},
                    {0.72, 0xFFA563FF},
                    {1, 0xFFD98AFF}},
            .orb = {760, 492},
            .layer_tops = {0, 430, 520, 552},
            .mote = {.life = {1.5, 3},
                     .speed = {8, 30},
                     .size = {8, 16},
                     .color = 0xFFE08AFF,
                     .hold = 0.5,
                     .shape = MQ_PARTICLE_GLOW,
                     .additive = true,
                     .behind = true},
        },
    [FLAP_FOUNDRY] =
        {
            .sky = {{0, 0x060B1CFF},
                    {0.3, 0x0C2440FF},
                    {0.58, 0x1D4460FF},
                    {0.8, 0x6E4552FF},
                    {1, 0xE0702FFF}},
            .orb = {800, 184},
            .layer_tops = {0, 370, 450, 618},
            .mote = {.life = {1.5, 3},
                     .speed = {20, 60},
                     .gravity = {0, -60},
                     .size = {6, 12},
                     .color = FLAP_GOLD,
                     .to = FLAP_EMBER,
                     .hold = 0.4,
                     .shape = MQ_PARTICLE_GLOW,
                     .additive = true,
                     .behind = true},
        },
};

/* From the back to the front. `pace` is a share of the course's speed. */
static const struct {
    const char *name;
    double pace;
} layers[FLAP_LAYERS] = {{"clouds", 0.04}, {"far", 0.1}, {"mid", 0.25}, {"near", 0.6}};

static const mq_emitter wind = {.life = {0.4, 0.7},
                                .speed = {900, 1400},
                                .cone = 1,
                                .size = {2, 3},
                                .color = 0xFFFFFF50,
                                .shape = MQ_PARTICLE_STREAK,
                                .behind = true};

static FlapPipeArt open_pipe(mq_assets *assets, const char *prefix, const char *material)
{
    return (FlapPipeArt){
        .pipe = mq_assets_spritef(assets, "%s_%s_pipe", prefix, material),
        .lip = mq_assets_spritef(assets, "%s_%s_lip", prefix, material),
        .shard = mq_assets_spritef(assets, "%s_shard", material),
    };
}

void flap_open_theme(FlapThemeArt *art, const char *name, mq_assets *assets)
{
    art->orb = mq_assets_spritef(assets, "%s_orb", name);
    for (int i = 0; i < FLAP_LAYERS; i++)
        art->layers[i] = mq_assets_spritef(assets, "%s_%s", name, layers[i].name);
    art->wing_up = mq_assets_spritef(assets, "%s_bird_up", name);
    art->wing_down = mq_assets_spritef(assets, "%s_bird_down", name);
    art->pipes[FLAP_PLASTIC] = open_pipe(assets, name, "plastic");
    art->pipes[FLAP_STEEL] = open_pipe(assets, name, "steel");
    art->music = mq_assets_sound(assets, name);
}

/* Counted in ticks, not seconds, so the scenery runs backwards in a rewind and stands still once
 * the game is over. */
static void follow_course(const FlapFrame *frame)
{
    FlapView *view = frame->view;
    double tick = mq_blend_real(frame->stage, frame->before->head.tick, frame->flap->head.tick);
    double speed = flap_scroll_speed(frame->figures, frame->flap->timescale);
    view->scroll += (tick - view->scroll_tick) * speed;
    view->scroll_tick = tick;
}

void flap_draw_scenery(const FlapFrame *frame)
{
    const Scenery *scenery = &sceneries[frame->level->theme];
    follow_course(frame);
    mq_draw_gradient(frame->canvas, (mq_rect){0, 0, MQ_FIELD_WIDTH, HORIZON}, scenery->sky,
                     SKY_STOPS);
    mq_draw_sprite(frame->canvas, frame->art->orb, scenery->orb, (mq_sprite_style){0});
    for (int i = 0; i < FLAP_LAYERS; i++) {
        const mq_sprite *layer = frame->art->layers[i];
        mq_rect strip = {0, scenery->layer_tops[i], MQ_FIELD_WIDTH, mq_sprite_size(layer).y};
        mq_draw_tiled(frame->canvas, layer, strip, (mq_vec){frame->view->scroll * layers[i].pace},
                      (mq_sprite_style){0});
    }
}

void flap_stir_air(const FlapFrame *frame)
{
    mq_effects *effects = frame->stage->effects;
    double drift = -flap_drift(frame) * layers[FLAP_LAYERS - 1].pace;
    mq_burst mote = {.velocity = {drift, 0}};
    mote.at.x = mq_effects_random(effects, 0, MQ_FIELD_WIDTH - drift);
    mote.at.y = mq_effects_random(effects, HORIZON, MQ_FIELD_HEIGHT);
    mq_effects_stream(effects, &sceneries[frame->level->theme].mote, mote, 8);

    mq_burst gust = {.angle = 180};
    gust.at.x = mq_effects_random(effects, MQ_FIELD_WIDTH / 2.0, MQ_FIELD_WIDTH);
    gust.at.y = mq_effects_random(effects, 0, MQ_FIELD_HEIGHT);
    mq_effects_stream(effects, &wind, gust, 10 * (frame->flap->timescale - 1));
}
