/* The data files and the state, each described once. The schemas give loading, error messages and
 * the editor. The field table gives saves, replays, rewinding and JSON. */
#include "game.h"

const char *const kind_names[] = {"coral", "mint", "gold", NULL};

static const mq_key figure_keys[] = {
    {"lives", MQ_KEY_INT(Figures, lives), .min = 1, .max = MOST_LIVES, .help = "Balls for a game"},
    {"points", MQ_KEY_INT(Figures, points), .max = 100, .help = "For a brick, times the streak"},
    {"paddle_speed", MQ_KEY_REAL(Figures, paddle_speed), .min = 1, .max = 40, .help = "With keys"},
    {"paddle_width", MQ_KEY_REAL(Figures, paddle_width), .min = 48, .max = 400, .help = "Units"},
    {0},
};
static const mq_section figure_sections[] = {{"rules", figure_keys, .help = "Every level's"}, {0}};
const mq_schema figures_schema = {.sections = figure_sections, .size = sizeof(Figures)};

static const mq_key level_keys[] = {
    MQ_LEVEL_KEYS(Level),
    {"ball_speed", MQ_KEY_REAL(Level, ball_speed), .min = 2, .max = 16, .fallback = "8",
     .help = "Units a tick"},
    {0},
};
/* A key with a role gets a handle in the editor. */
static const mq_key row_keys[] = {
    {"kind", MQ_KEY_CHOICE(Row, kind, kind_names), .fallback = "coral", .role = MQ_ROLE_KIND,
     .help = "Gold takes two hits"},
    {"at", MQ_KEY_POINT(Row, at), .max = COURT_WIDTH, .role = MQ_ROLE_POINT, .help = "Its middle"},
    {"count", MQ_KEY_INT(Row, count), .min = 1, .max = MOST_IN_A_ROW, .fallback = "1",
     .help = "How many bricks lie side by side"},
    {0},
};

static mq_extent measure_row(const void *item, const void *context)
{
    (void)context;
    return (mq_extent){.width = ((const Row *)item)->count * BRICK_WIDTH, .height = BRICK_HEIGHT};
}

static void check_level(void *bound, const void *context, mq_checker *checker)
{
    (void)context;
    const Level *level = bound;
    MQ_EACH (const Row, row, level->rows)
        if (mq_abs(row->at.x - COURT_WIDTH / 2.0) > (COURT_WIDTH - row->count * BRICK_WIDTH) / 2.0)
            mq_reject(checker, &row->at, "this row reaches past the side of the court");
}

static const mq_section level_sections[] = {
    {"level", level_keys, .help = "The level as a whole"},
    {"row", row_keys, MQ_REPEATS(Level, rows, MOST_ROWS), .min_count = 1, .measure = measure_row,
     .help = "Bricks of one kind"},
    {0},
};
const mq_schema level_schema = {
    .sections = level_sections, .size = sizeof(Level), .check = check_level};

/* A save whose value is outside `min` and `max` is refused. */
static const mq_field brick_fields[] = {
    {"kind", MQ_FIELD_ENUM(Brick, kind, kind_names)},
    {"x", MQ_FIELD_REAL(Brick, at.x), .max = COURT_WIDTH},
    {"y", MQ_FIELD_REAL(Brick, at.y), .max = COURT_HEIGHT},
    {"cracked", MQ_FIELD_BOOL(Brick, cracked)},
    {0},
};
const mq_field state_fields[] = {
    {"lives", MQ_FIELD_INT(Game, lives), .max = MOST_LIVES},
    {"streak", MQ_FIELD_INT(Game, streak), .max = MOST_BRICKS},
    {"served", MQ_FIELD_BOOL(Game, served)},
    {"paddle", MQ_FIELD_REAL(Game, paddle), .max = COURT_WIDTH},
    {"pointer", MQ_FIELD_REAL(Game, pointer), .hidden = true},
    {"x", MQ_FIELD_REAL(Game, ball.x), .min = -50, .max = COURT_WIDTH + 50},
    {"y", MQ_FIELD_REAL(Game, ball.y), .min = -50, .max = COURT_HEIGHT + 50},
    {"vx", MQ_FIELD_REAL(Game, velocity.x), .min = -20, .max = 20},
    {"vy", MQ_FIELD_REAL(Game, velocity.y), .min = -20, .max = 20},
    {"bricks", MQ_FIELD_POOL(Game, bricks, brick_fields)},
    {0},
};
