/* The themes: a glowing sky, and silhouettes that scroll before it in parallax. */
#include "frame.h"

/* The far layer hides the sky below the horizon. */
enum { HORIZON = 624, SKY_STOPS = 5 };

#define QUIET_SKY 0x10142BFFU

typedef struct Scenery {
    uint32_t sky[SKY_STOPS], ground, mote;
    bool night;      /* it has the foundry's moon, clouds, bird and pipes, and not the dusk's */
    bool own_clouds; /* in place of those */
    uint32_t cloud_tint;
    mq_vec orb; /* none if zero */
    double layer_tops[FLAP_LAYERS];
    const char *music;
} Scenery;

#define USUAL_TOPS       \
    {                    \
        0, 400, 498, 600 \
    }

static const Scenery sceneries[FLAP_THEMES] = {
    [FLAP_DUSK] = {.sky = {0x241A4AFF, 0x6A2C6EFF, 0xD9526BFF, 0xFFA563FF, 0xFFD98AFF},
                   .ground = 0x170B26FF,
                   .mote = 0xFFE08AFF,
                   .orb = {760, 492},
                   .layer_tops = {0, 430, 520, 552},
                   .music = "dusk"},
    [FLAP_FOUNDRY] = {.sky = {0x060B1CFF, 0x0C2440FF, 0x1D4460FF, 0x6E4552FF, 0xE0702FFF},
                      .ground = 0x0B0C1CFF,
                      .mote = FLAP_EMBER,
                      .night = true,
                      .orb = {800, 184},
                      .layer_tops = {0, 370, 450, 618},
                      .music = "foundry"},
    [FLAP_MARSH] = {.sky = {0x16425AFF, 0x2A6F78FF, 0x6FAE96FF, 0xD9E3A4FF, 0xFFF2B8FF},
                    .ground = 0x123B45FF,
                    .mote = 0xE6FF9AFF,
                    .cloud_tint = 0xB0FFE070,
                    .orb = {480, 452},
                    .layer_tops = USUAL_TOPS,
                    .music = "dusk"},
    [FLAP_COAST] = {.sky = {0x1B2A5CFF, 0x35508FFF, 0x6684BCFF, 0xB4B8D8FF, 0xFFD9C0FF},
                    .ground = 0x101A40FF,
                    .mote = 0xD5E4F7FF,
                    .night = true,
                    .layer_tops = USUAL_TOPS,
                    .music = "tailwind"},
    [FLAP_CAVERN] = {.sky = {0x071C2CFF, 0x0B2C40FF, 0x12475AFF, 0x1F7480FF, 0x3FB5A6FF},
                     .ground = 0x061522FF,
                     .mote = 0x7DF5DCFF,
                     .night = true,
                     .own_clouds = true,
                     .layer_tops = USUAL_TOPS,
                     .music = "lanterns"},
    [FLAP_DESERT] = {.sky = {0x5A2150FF, 0xA83E52FF, 0xE8784EFF, 0xFFBE6EFF, 0xFFEBB0FF},
                     .ground = 0x3A152FFF,
                     .mote = 0xFFD08AFF,
                     .cloud_tint = 0xFFE0B090,
                     .orb = {540, 330},
                     .layer_tops = USUAL_TOPS,
                     .music = "tailwind"},
    [FLAP_FOREST] = {.sky = {0x120C34FF, 0x2A1C5CFF, 0x4F3A8AFF, 0x8E6CB8FF, 0xD6A6CCFF},
                     .ground = 0x140B30FF,
                     .mote = 0xC8F58AFF,
                     .night = true,
                     .cloud_tint = 0xFFB0FFFF,
                     .orb = {500, 250},
                     .layer_tops = USUAL_TOPS,
                     .music = "lanterns"},
    [FLAP_GLACIER] = {.sky = {0x050A24FF, 0x0A1A44FF, 0x12326AFF, 0x1F5A8CFF, 0x4FA0B4FF},
                      .ground = 0x0D1C44FF,
                      .mote = MQ_WHITE,
                      .night = true,
                      .own_clouds = true,
                      .layer_tops = USUAL_TOPS,
                      .music = "lanterns"},
    [FLAP_CITY] = {.sky = {0x140A38FF, 0x32145CFF, 0x6A2080FF, 0xC43C94FF, 0xFF8A8AFF},
                   .ground = 0x130829FF,
                   .mote = 0xFF9AD5FF,
                   .night = true,
                   .cloud_tint = 0xFF90FFFF,
                   .orb = {560, 170},
                   .layer_tops = USUAL_TOPS,
                   .music = "foundry"},
    [FLAP_LAKE] = {.sky = {0x3A3480FF, 0x6A58A8FF, 0xB284C4FF, 0xF5B4CCFF, 0xFFE6D0FF},
                   .ground = 0x261A52FF,
                   .mote = 0xFFE0F0FF,
                   .cloud_tint = 0xFFFFFF90,
                   .orb = {560, 440},
                   .layer_tops = USUAL_TOPS,
                   .music = "tailwind"},
};

/* From the back to the front. `pace` is a share of the course's speed. */
static const struct {
    const char *name;
    double pace;
} layers[FLAP_LAYERS] = {{"clouds", 0.04}, {"far", 0.1}, {"mid", 0.25}, {"near", 0.6}};

static const mq_emitter motes = {.life = {1.5, 3},
                                 .speed = {8, 40},
                                 .gravity = {0, -24},
                                 .size = {7, 14},
                                 .hold = 0.5,
                                 .shape = MQ_PARTICLE_GLOW,
                                 .additive = true,
                                 .behind = true};

static const mq_emitter wind = {.life = {0.4, 0.7},
                                .speed = {900, 1400},
                                .cone = 1,
                                .size = {2, 3},
                                .color = 0xFFFFFF50,
                                .shape = MQ_PARTICLE_STREAK,
                                .behind = true};

void flap_open_theme(FlapThemeArt *art, FlapTheme theme, mq_assets *assets)
{
    const Scenery *scenery = &sceneries[theme];
    const char *light = flap_themes[scenery->night ? FLAP_FOUNDRY : FLAP_DUSK];
    art->orb = mq_assets_spritef(assets, "%s_orb", light);
    for (int i = 0; i < FLAP_LAYERS; i++)
        art->layers[i] = mq_assets_spritef(
            assets, "%s_%s", i > 0 || scenery->own_clouds ? flap_themes[theme] : light,
            layers[i].name);
    art->wing_up = mq_assets_spritef(assets, "%s_bird_up", light);
    art->wing_down = mq_assets_spritef(assets, "%s_bird_down", light);
    for (int kind = 0; kind < FLAP_PIPE_KINDS; kind++) {
        /* Only plastic and steel are drawn in each light. */
        const char *prefix = kind <= FLAP_STEEL ? light : "", *joint = *prefix ? "_" : "";
        const char *material = flap_pipe_kinds[kind];
        art->pipes[kind] = (FlapPipeArt){
            .pipe = mq_assets_spritef(assets, "%s%s%s_pipe", prefix, joint, material),
            .lip = mq_assets_spritef(assets, "%s%s%s_lip", prefix, joint, material),
            .shard = mq_assets_spritef(assets, "%s_shard", material),
        };
    }
    art->music = mq_assets_sound(assets, scenery->music);
}

/* Counted in ticks, not seconds, so the scenery runs backwards in a rewind and stands still once
 * the game is over. */
static void follow_course(const FlapFrame *frame)
{
    FlapView *view = frame->view;
    double tick = mq_blend_real(frame->stage, frame->before->head.tick, frame->flap->head.tick);
    view->scroll += (tick - view->scroll_tick) * frame->speed;
    view->scroll_tick = tick;
}

static void draw_sky(mq_canvas *canvas, const Scenery *scenery, mq_rect seen)
{
    static const double heights[SKY_STOPS] = {0, 0.26, 0.5, 0.74, 1};
    double top = MQ_MIN(seen.y, 0.0);
    mq_stop stops[SKY_STOPS];
    for (int i = 0; i < SKY_STOPS; i++)
        stops[i] =
            (mq_stop){i ? (heights[i] * HORIZON - top) / (HORIZON - top) : 0, scenery->sky[i]};
    mq_draw_gradient(canvas, (mq_rect){seen.x, top, seen.w, HORIZON - top}, stops, SKY_STOPS);
}

static void draw_theme(const FlapFrame *frame, FlapTheme theme)
{
    const Scenery *scenery = &sceneries[theme];
    const FlapThemeArt *art = &frame->view->themes[theme];
    mq_rect seen = mq_canvas_visible(frame->canvas);
    draw_sky(frame->canvas, scenery, seen);
    if (scenery->orb.x > 0) {
        /* A narrow window brings it into view. */
        mq_vec orb = {MQ_MIN(scenery->orb.x, seen.x + seen.w * 0.8), scenery->orb.y};
        mq_draw_sprite(frame->canvas, art->orb, orb, (mq_sprite_style){0});
    }
    for (int i = 0; i < FLAP_LAYERS; i++) {
        const mq_sprite *layer = art->layers[i];
        mq_rect strip = {seen.x, scenery->layer_tops[i], seen.w, mq_sprite_size(layer).y};
        mq_draw_tiled(frame->canvas, layer, strip,
                      (mq_vec){seen.x + frame->view->scroll * layers[i].pace},
                      (mq_sprite_style){.tint = i == 0 ? scenery->cloud_tint : 0});
    }
    double depth = seen.y + seen.h - MQ_FIELD_HEIGHT;
    if (depth > 0)
        mq_draw_box(frame->canvas,
                    (mq_rect){seen.x - 2, MQ_FIELD_HEIGHT - 2, seen.w + 4, depth + 4}, 0,
                    (mq_paint){scenery->ground});
    if (scenery->own_clouds && seen.y < 0)
        mq_draw_box(frame->canvas, (mq_rect){seen.x - 2, seen.y - 2, seen.w + 4, 3 - seen.y}, 0,
                    (mq_paint){scenery->sky[0]});
}

void flap_draw_scenery(const FlapFrame *frame)
{
    follow_course(frame);
    if (frame->stage->access.quiet) {
        mq_draw_box(frame->canvas, mq_rect_grow(mq_canvas_visible(frame->canvas), 2), 0,
                    (mq_paint){QUIET_SKY});
        return;
    }
    /* Past a border, the new country shows through the old. */
    int country = frame->flap->country;
    double arrived = frame->arcade && country > 0 && frame->flap->head.phase == MQ_PLAYING
                         ? mq_ease(MQ_EASE_IN_OUT, flap_sets_in(frame) * 1.5)
                         : 1;
    if (arrived < 1)
        draw_theme(frame, flap_country(frame->stage->content, country - 1)->theme);
    mq_canvas_push_opacity(frame->canvas, arrived);
    draw_theme(frame, frame->theme);
    mq_canvas_pop(frame->canvas);
}

void flap_draw_surround(const FlapFrame *frame)
{
    mq_rect seen = mq_canvas_visible(frame->canvas);
    double right = seen.x + seen.w - MQ_FIELD_WIDTH, below = seen.y + seen.h - MQ_FIELD_HEIGHT;
    const mq_rect sides[] = {{seen.x, seen.y, seen.w, -seen.y},
                             {seen.x, MQ_FIELD_HEIGHT, seen.w, below},
                             {seen.x, 0, -seen.x, MQ_FIELD_HEIGHT},
                             {MQ_FIELD_WIDTH, 0, right, MQ_FIELD_HEIGHT}};
    bool any = false;
    for (int i = 0; i < MQ_COUNT(sides); i++) {
        if (sides[i].w < 2 || sides[i].h < 2)
            continue;
        mq_draw_box(frame->canvas, sides[i], 0, (mq_paint){mq_color_fade(FLAP_INK, 0.62)});
        any = true;
    }
    if (any)
        mq_draw_box(frame->canvas, mq_rect_grow(MQ_FIELD, 2), 0,
                    (mq_paint){mq_color_fade(FLAP_GOLD, 0.45), .stroke = 2});
}

void flap_stir_air(const FlapFrame *frame)
{
    if (frame->stage->access.quiet)
        return;
    mq_effects *effects = frame->stage->effects;
    double drift = -flap_drift(frame) * layers[FLAP_LAYERS - 1].pace;
    mq_burst mote = {.velocity = {drift, 0}, .color = sceneries[frame->theme].mote};
    mote.at.x = mq_effects_random(effects, 0, MQ_FIELD_WIDTH - drift);
    mote.at.y = mq_effects_random(effects, HORIZON, MQ_FIELD_HEIGHT);
    mq_effects_stream(effects, &motes, mote, 8);

    mq_burst gust = {.angle = 180};
    gust.at.x = mq_effects_random(effects, MQ_FIELD_WIDTH / 2.0, MQ_FIELD_WIDTH);
    gust.at.y = mq_effects_random(effects, 0, MQ_FIELD_HEIGHT);
    mq_effects_stream(effects, &wind, gust, 10 * (frame->flap->timescale - 1));
}
