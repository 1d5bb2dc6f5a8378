/* Rally: keep a ball in the air with a paddle. A whole game on the Marquee engine. */
#include <marquee/cabinet/command.h>

/* ---- Content: what the data files say ---- */

typedef struct Figures {
    double paddle_speed, gravity, bounce;
} Figures;

typedef struct Level {
    const char *game, *name;
    int goal;
    double paddle_width;
} Level;

static const mq_key figure_keys[] = {
    {"paddle_speed", MQ_KEY_REAL(Figures, paddle_speed), .max = 50, .help = "Units a tick"},
    {"gravity", MQ_KEY_REAL(Figures, gravity), .min = 0.1, .max = 2, .help = "Added each tick"},
    {"bounce", MQ_KEY_REAL(Figures, bounce), .max = 30, .help = "The ball's speed off the paddle"},
    {0}};
static const mq_key level_keys[] = {
    MQ_LEVEL_KEYS(Level),
    {"goal", MQ_KEY_INT(Level, goal), .min = 1, .max = 9999, .help = "The score that ends it"},
    {"paddle_width", MQ_KEY_REAL(Level, paddle_width), .min = 16, .max = 512, .fallback = "160"},
    {0}};
static const mq_section figure_sections[] = {{"rules", figure_keys}, {0}};
static const mq_section level_sections[] = {{"level", level_keys}, {0}};
static const mq_schema figures_schema = {figure_sections, sizeof(Figures)};
static const mq_schema level_schema = {level_sections, sizeof(Level)};

/* ---- Rules: plain data, and a pure step over it ---- */

enum { LEFT, RIGHT };
enum { BOUNCED = MQ_FIRST_GAME_EVENT };
enum { PADDLE_Y = 700, RADIUS = 16 };

typedef struct Rally {
    mq_head head;
    double paddle;
    mq_vec ball, velocity;
} Rally;

static const mq_field fields[] = {{"paddle", MQ_FIELD_REAL(Rally, paddle), .max = MQ_FIELD_WIDTH},
                                  {"x", MQ_FIELD_REAL(Rally, ball.x), .min = -99, .max = 1999},
                                  {"y", MQ_FIELD_REAL(Rally, ball.y), .min = -9999, .max = 999},
                                  {"vx", MQ_FIELD_REAL(Rally, velocity.x), .min = -99, .max = 99},
                                  {"vy", MQ_FIELD_REAL(Rally, velocity.y), .min = -99, .max = 99},
                                  {0}};

static void start(void *state, const mq_content *content)
{
    (void)content;
    Rally *rally = state;
    rally->paddle = MQ_FIELD_WIDTH / 2.0;
    rally->ball = (mq_vec){rally->paddle, 200};
}

static void step(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                 mq_events *events)
{
    (void)scratch;
    Rally *rally = state;
    mq_head *head = &rally->head;
    const Figures *figures = content->figures;
    const Level *level = mq_current_level(head, content);
    if (head->phase == MQ_READY && !input.pressed)
        return;
    head->phase = MQ_PLAYING;

    rally->paddle += figures->paddle_speed * (mq_held(input, RIGHT) - mq_held(input, LEFT));
    rally->paddle = MQ_CLAMP(rally->paddle, 0, MQ_FIELD_WIDTH);
    bool was_above = rally->ball.y + RADIUS <= PADDLE_Y;
    rally->velocity.y += figures->gravity;
    rally->ball = mq_vec_add(rally->ball, rally->velocity);
    if (rally->ball.x < RADIUS || rally->ball.x > MQ_FIELD_WIDTH - RADIUS)
        rally->velocity.x = mq_abs(rally->velocity.x) * (rally->ball.x < RADIUS ? 1 : -1);

    if (was_above && rally->ball.y + RADIUS > PADDLE_Y &&
        mq_abs(rally->ball.x - rally->paddle) < level->paddle_width / 2 + RADIUS) {
        rally->velocity =
            mq_vec_from_angle(mq_random_real(&head->random, -115, -65), figures->bounce);
        mq_emit(events, (mq_event){BOUNCED, rally->ball});
        if (++head->score >= level->goal && mq_on_last_level(head, content))
            mq_win(head, events);
        else if (head->score >= level->goal)
            head->level++;
    } else if (rally->ball.y > MQ_FIELD_HEIGHT + RADIUS) {
        mq_lose(head, events);
    }
}

static const char *const buttons[] = {"left", "right", NULL};
static const char *const event_names[] = {MQ_COMMON_EVENT_NAMES, "bounced", NULL};

static const mq_rules rules = {"rally",
                               .version = 1,
                               .first_level = 1,
                               buttons,
                               event_names,
                               .figures = &figures_schema,
                               .level = &level_schema,
                               .state_size = sizeof(Rally),
                               fields,
                               .start = start,
                               .step = step};

/* ---- View: how it looks, sounds and is controlled ---- */

typedef struct View {
    const mq_sprite *ball;
} View;

static void open_view(void *self, mq_assets *assets)
{
    ((View *)self)->ball = mq_assets_sprite(assets, "icon");
}

static void draw(void *self, const mq_stage *stage)
{
    const Rally *now = stage->state;
    const Rally *before = stage->previous;
    const Level *level = mq_current_level(&now->head, stage->content);
    mq_vec paddle = {mq_blend_real(stage, before->paddle, now->paddle), PADDLE_Y + 8};
    mq_vec ball = mq_vec_lerp(before->ball, now->ball, stage->blend);
    mq_text_style words = {MQ_FONT_PLAY_BOLD, 48, .align = MQ_ALIGN_CENTER};

    mq_draw_box(stage->canvas, MQ_FIELD, 0, (mq_paint){0x101838FF, .to = 0x3A2860FF});
    mq_draw_box(stage->canvas, mq_rect_around(paddle, level->paddle_width, 16), 8,
                (mq_paint){0x7AE0FFFF});
    mq_draw_sprite(stage->canvas, ((View *)self)->ball, ball,
                   (mq_sprite_style){.size = {2 * RADIUS}});
    mq_effects_draw(stage->effects, stage->canvas);
    mq_draw_textf(stage->canvas, (mq_vec){512, 32}, words, "%d / %d", now->head.score, level->goal);
    if (now->head.phase == MQ_READY)
        mq_draw_text(stage->canvas, (mq_vec){512, 360}, words, "Move to start");
}

static const mq_emitter sparks = {12, {0.3, 0.6}, {80, 240}, .color = 0xFFD070FF};
static const mq_reaction reactions[] = {{MQ_ON(BOUNCED), "bounce", &sparks}, {0}};
static const mq_control controls[] = {{"left", "Left", "left, a, pad_left, left_stick_left"},
                                      {"right", "Right", "right, d, pad_right, left_stick_right"},
                                      {0}};

static const mq_view view = {"Rally",
                             .goal = "Keep the ball in the air.",
                             .controls = controls,
                             .reactions = reactions,
                             .size = sizeof(View),
                             .open = open_view,
                             .draw = draw};

int main(int argc, char **argv)
{
    const mq_game game = {&rules, NULL, &view};
    return mq_main(&(mq_program){"rally", "Rally", "1.0", {&game, 1}, mq_embedded_packs()}, argc,
                   argv);
}
