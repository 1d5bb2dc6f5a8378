/* The rules. They read only their arguments, so the same inputs play the same game anywhere. Use
 * head.random and mq_sin() where you would use the C library's. */
#include "game.h"

enum { TICKS_BETWEEN_LEVELS = 90, SERVE_SPREAD = 25, UP = -90 };

static void hold_ball(Game *game)
{
    game->served = false;
    game->streak = 0;
    game->ball = (mq_vec){game->paddle, PADDLE_Y - BALL_RADIUS};
    game->velocity = (mq_vec){0, 0};
}

static void begin_level(Game *game, const mq_content *content)
{
    const Level *level = mq_current_level(&game->head, content);
    MQ_EACH (const Row, row, level->rows) {
        for (int i = 0; i < row->count; i++) {
            Brick *brick = MQ_POOL_ADD(game->bricks);
            double x = row->at.x + (i - (row->count - 1) / 2.0) * BRICK_WIDTH;
            if (brick)
                *brick = (Brick){.kind = row->kind, .at = {x, row->at.y}};
        }
    }
    game->head.phase = MQ_READY;
    hold_ball(game);
}

static void start(void *state, const mq_content *content)
{
    Game *game = state;
    game->lives = ((const Figures *)content->figures)->lives;
    game->paddle = COURT_WIDTH / 2.0;
    game->pointer = MQ_FIELD_WIDTH / 2.0; /* where it is until it moves */
    begin_level(game, content);
}

/* It goes to the mouse or the finger whenever that moves. */
static void move_paddle(Game *game, const Figures *figures, mq_input input)
{
    if (input.pointer.x != game->pointer)
        game->paddle = game->pointer = input.pointer.x;
    int direction = mq_held(input, BUTTON_RIGHT) - mq_held(input, BUTTON_LEFT);
    double half = figures->paddle_width / 2;
    game->paddle += direction * figures->paddle_speed;
    game->paddle = MQ_CLAMP(game->paddle, half, COURT_WIDTH - half);
}

static void serve(Game *game, const Level *level, mq_events *events)
{
    double angle = mq_random_real(&game->head.random, -SERVE_SPREAD, SERVE_SPREAD);
    game->velocity = mq_vec_from_angle(UP + angle, level->ball_speed);
    game->served = true;
    game->head.phase = MQ_PLAYING;
    mq_emit(events, (mq_event){.type = EVENT_BOUNCE, .at = game->ball});
}

static void bounce_off_walls(Game *game, mq_events *events)
{
    mq_vec ball = game->ball, *velocity = &game->velocity;
    if (velocity->x < 0 ? ball.x < BALL_RADIUS : ball.x > COURT_WIDTH - BALL_RADIUS)
        velocity->x = -velocity->x;
    else if (velocity->y < 0 && ball.y < BALL_RADIUS)
        velocity->y = -velocity->y;
    else
        return;
    mq_emit(events, (mq_event){.type = EVENT_BOUNCE, .at = ball});
}

/* The further from the paddle's middle, the wider the ball leaves. */
static void bounce_off_paddle(Game *game, const Figures *figures, const Level *level,
                              mq_events *events)
{
    double across = (game->ball.x - game->paddle) / (figures->paddle_width / 2 + BALL_RADIUS);
    double depth = game->ball.y + BALL_RADIUS - PADDLE_Y;
    if (game->velocity.y <= 0 || depth < 0 || depth > PADDLE_HEIGHT || mq_abs(across) > 1)
        return;
    game->velocity = mq_vec_from_angle(UP + across * WIDEST_ANGLE, level->ball_speed);
    game->streak = 0;
    mq_emit(events, (mq_event){.type = EVENT_BOUNCE, .at = game->ball});
}

static void hit_brick(Game *game, int index, const Figures *figures, mq_events *events)
{
    Brick *brick = &game->bricks.items[index];
    mq_event event = {.type = EVENT_CRACK, .at = brick->at, .kind = (int)brick->kind};
    if (brick->kind == GOLD && !brick->cracked) {
        brick->cracked = true;
    } else {
        int points = figures->points * ++game->streak;
        game->head.score += points;
        event.type = EVENT_BREAK;
        event.value = points;
        MQ_POOL_REMOVE(game->bricks, index);
    }
    mq_emit(events, event);
}

static void bounce_off_bricks(Game *game, const Figures *figures, mq_events *events)
{
    for (int i = 0; i < game->bricks.count; i++) {
        mq_rect box = mq_rect_grow(brick_box(&game->bricks.items[i]), BALL_RADIUS);
        if (!mq_rect_contains(box, game->ball))
            continue;
        game->ball = mq_vec_sub(game->ball, game->velocity);
        if (game->ball.x < box.x || game->ball.x >= box.x + box.w)
            game->velocity.x = -game->velocity.x;
        else
            game->velocity.y = -game->velocity.y;
        hit_brick(game, i, figures, events);
        return;
    }
}

static void lose_ball(Game *game, mq_events *events)
{
    mq_emit(events, (mq_event){.type = EVENT_MISS, .at = game->ball});
    if (--game->lives <= 0)
        mq_lose(&game->head, events);
    else
        hold_ball(game);
}

static void fly_ball(Game *game, const mq_content *content, mq_events *events)
{
    game->ball = mq_vec_add(game->ball, game->velocity);
    bounce_off_bricks(game, content->figures, events);
    bounce_off_walls(game, events);
    bounce_off_paddle(game, content->figures, mq_current_level(&game->head, content), events);
    if (game->bricks.count == 0 && mq_on_last_level(&game->head, content))
        mq_win(&game->head, events);
    else if (game->bricks.count == 0)
        mq_clear_level(&game->head, events);
    else if (game->ball.y > COURT_HEIGHT + BALL_RADIUS)
        lose_ball(game, events);
}

static void step(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                 mq_events *events)
{
    (void)scratch;
    Game *game = state;
    mq_head *head = &game->head;
    move_paddle(game, content->figures, input);
    if (head->phase == MQ_CLEARED) {
        if (head->tick - head->phase_tick >= TICKS_BETWEEN_LEVELS) {
            head->level++;
            begin_level(game, content);
        }
    } else if (game->served) {
        fly_ball(game, content, events);
    } else {
        hold_ball(game);
        if (mq_pressed(input, BUTTON_SERVE))
            serve(game, mq_current_level(head, content), events);
    }
}

/* A save may come from anywhere. Its fields are each in range; this checks what spans them. */
static const char *find_fault(const void *state, const mq_content *content)
{
    const mq_head *head = state;
    bool has_no_next = head->phase == MQ_CLEARED && mq_on_last_level(head, content);
    return has_no_next ? "it is between levels, after the last" : NULL;
}

static const char *const buttons[] = {"left", "right", "serve", NULL};
static const char *const event_names[] = {
    MQ_COMMON_EVENT_NAMES, "bounce", "crack", "break", "miss", NULL};

const mq_rules starter_rules = {
    .id = "starter",
    .version = 1,
    .first_level = 1,
    .buttons = buttons,
    .events = event_names,
    .figures = &figures_schema,
    .level = &level_schema,
    .state_size = sizeof(Game),
    .fields = state_fields,
    .start = start,
    .step = step,
    .find_fault = find_fault,
};
