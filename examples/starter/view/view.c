/* How the game looks, sounds and is controlled. A view reads the state, and never changes it. */
#include "rules/game.h"

#include <marquee/base/names.h>
#include <marquee/cabinet/view.h>
#include <stdio.h>

#define NIGHT 0x0D1030FFU
#define CREAM 0xFFF4E0FFU
#define AQUA 0x7DE8FFFFU

static const uint32_t kind_colors[KIND_COUNT] = {0xFF7A85FF, 0x5FE3B5FF, 0xFFCE5CFF};

typedef struct View {
    const mq_sprite *sky, *ball, *paddle, *brick, *crack;
    const mq_sound *chime;
} View;

/* Each name is a file in art/, or an id in sound/effects.pinfo. */
static void open_view(void *self, mq_assets *assets)
{
    *(View *)self = (View){
        .sky = mq_assets_sprite(assets, "sky"),
        .ball = mq_assets_sprite(assets, "ball"),
        .paddle = mq_assets_sprite(assets, "paddle"),
        .brick = mq_assets_sprite(assets, "brick"),
        .crack = mq_assets_sprite(assets, "crack"),
        .chime = mq_assets_sound(assets, "chime"),
    };
}

/* ---- The world, in the field's units ---- */

static void draw_court(const View *view, const mq_stage *stage)
{
    mq_rect seen = mq_canvas_visible(stage->canvas);
    if (stage->access.quiet)
        mq_draw_box(stage->canvas, seen, 0, (mq_paint){.color = NIGHT});
    else
        mq_draw_stretched(stage->canvas, view->sky, mq_rect_cover(mq_sprite_size(view->sky), seen),
                          (mq_sprite_style){0});
    mq_draw_box(stage->canvas, COURT, 12, (mq_paint){.color = 0x080A24B0, .to = 0x080A2450});
    mq_draw_box(stage->canvas, mq_rect_grow(COURT, -1.5), 12,
                (mq_paint){.color = AQUA, .to = mq_color_fade(AQUA, 0), .stroke = 3});
}

/* Moving things are drawn between the last two ticks, which is smooth on any display. */
static void draw(void *self, const mq_stage *stage)
{
    static const mq_emitter trail = {.life = {0.25},
                                     .size = {16},
                                     .grow = -1,
                                     .color = 0x7DE8FF50,
                                     .additive = true,
                                     .behind = true};
    const View *view = self;
    const Game *game = stage->state, *before = stage->previous;
    const Figures *figures = stage->content->figures;
    mq_canvas *canvas = stage->canvas;
    draw_court(view, stage);
    mq_canvas_push_transform(canvas, (mq_transform){.offset = mq_effects_offset(stage->effects)});
    mq_effects_draw_behind(stage->effects, canvas);
    MQ_EACH (const Brick, brick, game->bricks) {
        mq_draw_sprite(canvas, view->brick, brick->at,
                       (mq_sprite_style){.tint = kind_colors[brick->kind]});
        if (brick->cracked)
            mq_draw_sprite(canvas, view->crack, brick->at, (mq_sprite_style){0});
    }

    mq_vec paddle = {mq_blend_real(stage, before->paddle, game->paddle),
                     PADDLE_Y + PADDLE_HEIGHT / 2.0};
    mq_draw_nine_slice(canvas, view->paddle,
                       mq_rect_around(paddle, figures->paddle_width, PADDLE_HEIGHT),
                       (mq_vec){22, 0}, (mq_sprite_style){0});
    mq_vec ball = mq_blend_vec(stage, before->ball, game->ball, 64);
    if (game->head.phase == MQ_PLAYING && game->served)
        mq_effects_stream(stage->effects, &trail, (mq_burst){.at = ball}, 90);
    mq_draw_glow(canvas, ball, 4 * BALL_RADIUS, mq_color_fade(AQUA, 0.4));
    mq_draw_sprite(canvas, view->ball, ball, (mq_sprite_style){0});
    mq_canvas_pop(canvas);
    mq_effects_draw(stage->effects, canvas);
}

/* For the editor's palette and the help page. */
static void draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                      mq_rect box)
{
    (void)section;
    const View *view = self;
    int index = mq_names_find(kind_names, mq_str_from(kind));
    mq_draw_stretched(stage->canvas, view->brick, mq_rect_fit(mq_sprite_size(view->brick), box),
                      (mq_sprite_style){.tint = kind_colors[MQ_MAX(index, 0)]});
}

/* ---- The HUD, in layout units: a band above the court, or a column beside it ---- */

static mq_framing frame(void *self, const mq_stage *stage, mq_shape shape)
{
    (void)self;
    (void)stage;
    /* Upright, a thumb can steer from under the court, where it hides nothing. */
    return (mq_framing){.field = COURT, .above = 56, .thumbs = shape == MQ_SHAPE_UPRIGHT ? 96 : 0};
}

static void draw_banner(const mq_stage *stage, const char *title, const char *hint)
{
    mq_rect field = stage->layout.field;
    mq_rect line = {field.x + 16, field.y + field.h * 0.56, field.w - 32, 44};
    mq_text_style style = {
        .font = MQ_FONT_COMFORTAA_BOLD, .size = 32, .color = CREAM, .align = MQ_ALIGN_CENTER};
    mq_draw_label(stage->canvas, line, style, title);
    line.y += line.h;
    style.size = 18;
    style.color = AQUA;
    mq_draw_label(stage->canvas, line, style, hint);
}

static void draw_hud(void *self, const mq_stage *stage)
{
    const View *view = self;
    const Game *game = stage->state;
    const Level *level = mq_current_level(&game->head, stage->content);
    mq_rect hud = mq_rect_grow(stage->layout.hud[0], -8);
    double line = mq_viewport_grow(stage->layout.viewport, 40);
    mq_text_style digits = {.font = MQ_FONT_COMFORTAA_BOLD,
                            .size = 28,
                            .color = CREAM,
                            .anchor = MQ_ANCHOR_MIDDLE,
                            .width = 96,
                            .tabular = true};
    mq_draw_textf(stage->canvas, (mq_vec){hud.x + 4, hud.y + line / 2}, digits, "%d",
                  game->head.score);
    mq_vec lives = stage->layout.beside ? (mq_vec){hud.x + 12, hud.y + line + 12}
                                        : (mq_vec){hud.x + 116, hud.y + line / 2};
    for (int i = 0; i < game->lives; i++)
        mq_draw_sprite(stage->canvas, view->ball, (mq_vec){lives.x + 19 * i, lives.y},
                       (mq_sprite_style){.size = {15}});

    char hint[64];
    (void)snprintf(hint, sizeof hint, "%s to serve", mq_prompt(stage, BUTTON_SERVE).text);
    if (game->head.phase == MQ_CLEARED)
        draw_banner(stage, "Cleared!", "");
    else if (!game->served)
        draw_banner(stage, level->name, hint);
}

/* ---- Answers to the rules' events ---- */

static const mq_emitter shards = {.count = 14,
                                  .life = {0.4, 0.8},
                                  .speed = {60, 260},
                                  .radius = 20,
                                  .gravity = {0, 700},
                                  .size = {4, 9},
                                  .spin = {90, 400},
                                  .shape = MQ_PARTICLE_SQUARE};
static const mq_emitter ripple = {
    .life = {0.3}, .size = {20}, .grow = 2, .color = AQUA, .shape = MQ_PARTICLE_RING};

static const mq_reaction reactions[] = {
    {.events = MQ_ON(EVENT_BOUNCE), .sound = "bounce", .emitter = &ripple},
    {.events = MQ_ON(EVENT_CRACK), .sound = "bounce", .shake = 3},
    {.events = MQ_ON(EVENT_MISS), .sound = "miss", .shake = 10, .flash = 0xFF506040},
    {.events = MQ_ON(MQ_EVENT_LEVEL_UP) | MQ_ON(MQ_EVENT_WON), .sound = "fanfare"},
    {0},
};

/* What the table cannot say: the chime climbs with the streak. */
static void react(void *self, const mq_stage *stage, const mq_event *event)
{
    if (event->type != EVENT_BREAK)
        return;
    const Game *game = stage->state;
    uint32_t color = kind_colors[event->kind];
    mq_play chime = {.pan = mq_pan_of(stage, event->at), .pitch = 2 * MQ_MIN(game->streak, 8)};
    mq_audio_play(stage->audio, ((const View *)self)->chime, chime);
    mq_effects_emit(stage->effects, &shards, (mq_burst){.at = event->at, .color = color});
    mq_effects_text(stage->effects, event->at,
                    (mq_text_style){.font = MQ_FONT_COMFORTAA_BOLD, .size = 22, .outline = 2},
                    "+%.0f", event->value);
}

static const mq_control controls[] = {
    {.name = "left", .label = "Left", .defaults = "left, a, pad_left, left_stick_left"},
    {.name = "right", .label = "Right", .defaults = "right, d, pad_right, left_stick_right"},
    {.name = "serve",
     .label = "Serve",
     .defaults = "space, mouse_left, pad_south",
     .on_touch = true},
    {0},
};

static const mq_ui_theme theme = {
    .panel = 0x171B48FF,
    .surface = 0x2A3070FF,
    .well = NIGHT,
    .line = 0x4A55A8FF,
    .text = CREAM,
    .accent = AQUA,
    .on_accent = NIGHT,
    .font = MQ_FONT_COMFORTAA,
    .title_font = MQ_FONT_COMFORTAA_BOLD,
};

const mq_view starter_view = {
    .title = "Starter",
    .tagline = "Break every brick",
    .goal =
        "Break every brick. Each is worth more than the last, until the ball comes back to you.",
    .theme = &theme,
    .side_color = NIGHT,
    .controls = controls,
    .scheme_notes = {[MQ_SCHEME_MOUSE] = "The paddle follows the mouse",
                     [MQ_SCHEME_TOUCH] = "Slide a finger to steer"},
    .reactions = reactions,
    .size = sizeof(View),
    .open = open_view,
    .draw = draw,
    .draw_hud = draw_hud,
    .frame = frame,
    .react = react,
    .draw_kind = draw_kind,
};
