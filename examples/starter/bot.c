/* A player that uses the same controls as anyone. The tests have it win every level. */
#include "rules/game.h"

enum { TICKS_ON_A_TARGET = 300, SERVE_EVERY = 30 };

/* It stays under the ball, off centre by as much as sends the ball at a brick. */
static mq_controls decide(void *memory, const void *state, const mq_content *content,
                          mq_arena *scratch)
{
    (void)memory;
    (void)scratch;
    const Game *game = state;
    const Figures *figures = content->figures;
    if (!game->served || game->bricks.count == 0) {
        unsigned serve = game->head.tick % SERVE_EVERY ? 0 : MQ_BUTTON(BUTTON_SERVE);
        return (mq_controls){.buttons = serve, .x = mq_round(game->paddle), .y = PADDLE_Y};
    }
    int turn = game->head.tick / TICKS_ON_A_TARGET;
    mq_vec target = game->bricks.items[turn % game->bricks.count].at;
    double x = game->ball.x + game->velocity.x;
    double angle = mq_vec_angle(mq_vec_sub(target, (mq_vec){x, PADDLE_Y})) + 90;
    double across = MQ_CLAMP(angle / WIDEST_ANGLE, -0.9, 0.9);
    double reach = figures->paddle_width / 2 + BALL_RADIUS;
    return (mq_controls){.x = mq_round(x - across * reach), .y = PADDLE_Y};
}

const mq_bot starter_bot = {.decide = decide};
