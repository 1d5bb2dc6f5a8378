/* The game as plain data: what its files say, and its state. Lengths are in field units, with y
 * down, and speeds are units a tick. */
#ifndef STARTER_GAME_H
#define STARTER_GAME_H

#include <marquee/sim/rules.h>

enum { COURT_WIDTH = 576, COURT_HEIGHT = 768, PADDLE_Y = 704, PADDLE_HEIGHT = 20 };
enum { BALL_RADIUS = 10, BRICK_WIDTH = 64, BRICK_HEIGHT = 32 };
enum { MOST_ROWS = 24, MOST_IN_A_ROW = 9, MOST_BRICKS = MOST_ROWS * MOST_IN_A_ROW };
enum { MOST_LIVES = 5, WIDEST_ANGLE = 60 };

#define COURT ((mq_rect){0, 0, COURT_WIDTH, COURT_HEIGHT})

enum { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_SERVE };
enum { EVENT_BOUNCE = MQ_FIRST_GAME_EVENT, EVENT_CRACK, EVENT_BREAK, EVENT_MISS };

typedef enum Kind { CORAL, MINT, GOLD, KIND_COUNT } Kind;

/* data/rules.pinfo */
typedef struct Figures {
    int lives, points;
    double paddle_speed, paddle_width;
} Figures;

typedef struct Row {
    Kind kind;
    mq_vec at; /* its middle */
    int count;
} Row;

/* data/level1.pinfo and on */
typedef struct Level {
    const char *game, *name;
    double ball_speed;
    MQ_LIST(Row) rows;
} Level;

typedef struct Brick {
    Kind kind;
    mq_vec at;
    bool cracked;
} Brick;

/* It has no pointers, and every member has a row in `state_fields`. */
typedef struct Game {
    mq_head head;
    int lives;
    int streak;  /* bricks broken since the ball left the paddle */
    bool served; /* until then the ball rides the paddle */
    double paddle, pointer;
    mq_vec ball, velocity;
    MQ_POOL(Brick, MOST_BRICKS) bricks;
} Game;

extern const char *const kind_names[];
extern const mq_schema figures_schema, level_schema;
extern const mq_field state_fields[];
extern const mq_rules starter_rules;

static inline mq_rect brick_box(const Brick *brick)
{
    return mq_rect_around(brick->at, BRICK_WIDTH, BRICK_HEIGHT);
}

#endif
