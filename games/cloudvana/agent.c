/* Cloudvana for a program that learns. docs/agents.md explains each number. */
#include "rules/cloudvana.h"

#include "marquee/sim/agent.h"

#define PER_LENGTH (1.0 / MAX_FIELD_SIDE)
#define PER_SIZE (1.0 / 256)
#define PER_SPEED (1.0 / MAX_FILE_SPEED)
#define PER_TICK (1.0 / (180 * MQ_TICKS_PER_SECOND))
#define PER_GB (1.0 / 16)

MQ_SIGHT_ROW(LauncherRow, x, y, width, height, cannon, rail, aim_x, aim_y, force, pulling, ready,
             time, uploaded, files, lives, streak);
MQ_SIGHT_ROW(QueueRow, gb);
MQ_SIGHT_ROW(ShieldRow, count, chosen);
MQ_SIGHT_ROW(CloudRow, present, dx, dy, radius, full);
MQ_SIGHT_ROW(ObstacleRow, present, dx, dy, end_dx, end_dy, radius, behaviour, live, prize,
             shielded);
MQ_SIGHT_ROW(FileRow, present, dx, dy, vx, vy, gb);

typedef struct Sight {
    LauncherRow launcher;
    QueueRow queue[QUEUE_LENGTH];
    ShieldRow shields[MAX_SHIELDS];
    CloudRow clouds[4];
    ObstacleRow obstacles[16];
    FileRow files[3];
} Sight;

static const mq_sight_part parts[] = {
    MQ_SIGHT_PART(Sight, launcher, LauncherRow),
    MQ_SIGHT_PART(Sight, queue, QueueRow),
    MQ_SIGHT_PART(Sight, shields, ShieldRow),
    MQ_SIGHT_PART(Sight, clouds, CloudRow),
    MQ_SIGHT_PART(Sight, obstacles, ObstacleRow),
    MQ_SIGHT_PART(Sight, files, FileRow),
    {0},
};

static mq_vec from_launcher(const Cloudvana *game, mq_vec at)
{
    return mq_vec_scale(mq_vec_sub(at, game->launcher.at), PER_LENGTH);
}

static bool is_prize(const ObstacleKind *kind)
{
    return kind->behaviour == BEHAVIOUR_COLLECT || kind->behaviour == BEHAVIOUR_POP;
}

static bool is_ready(const Cloudvana *game)
{
    return game->launcher.reload_ticks == 0 && game->launcher.locked_ticks == 0 &&
           game->queue.count > 0 && !is_sky_busy(game);
}

static double uploaded_of(const Cloudvana *game, const mq_content *content)
{
    return game->uploaded_gb / MQ_MAX(target_gb(game, content), GB_TOLERANCE);
}

static double files_of(const Cloudvana *game)
{
    return game->files_left == NO_FILE_LIMIT ? 1 : game->files_left / 32.0;
}

static void observe_launcher(const Cloudvana *game, const mq_content *content, Sight *sight)
{
    const Launcher *launcher = &game->launcher;
    mq_vec field = level_in_play(game, content)->field, aim = mq_vec_from_angle(launcher->aim, 1);
    sight->launcher = (LauncherRow){.x = launcher->at.x * PER_LENGTH,
                                    .y = launcher->at.y * PER_LENGTH,
                                    .width = field.x * PER_LENGTH,
                                    .height = field.y * PER_LENGTH,
                                    .cannon = launcher->kind == LAUNCHER_CANNON,
                                    .rail = launcher->kind == LAUNCHER_RAIL,
                                    .aim_x = aim.x,
                                    .aim_y = aim.y,
                                    .force = launcher->force,
                                    .pulling = launcher->pulling,
                                    .ready = is_ready(game),
                                    .time = game->ticks_left * PER_TICK,
                                    .uploaded = uploaded_of(game, content),
                                    .files = files_of(game),
                                    .lives = game->climb.lives / 8.0,
                                    .streak = game->climb.streak / 32.0};
    for (int i = 0; i < game->queue.count; i++)
        sight->queue[i].gb = game->queue.items[i] * PER_GB;
    for (int i = 0; i < MAX_SHIELDS; i++)
        sight->shields[i] =
            (ShieldRow){.count = game->shields[i] / 8.0, .chosen = launcher->shield == i};
}

static void observe_obstacles(const Cloudvana *game, const mq_content *content, Sight *sight)
{
    int shield = game->launcher.shield;
    /* Where there are too many, a trail of coins must not crowd out a hazard. */
    const double prize_distance = 2 * MAX_FIELD_SIDE;
    mq_nearest nearest;
    mq_nearest_begin(&nearest, MQ_COUNT(sight->obstacles));
    MQ_EACH (const Obstacle, obstacle, game->obstacles) {
        bool prize = is_prize(obstacle_kind(content, obstacle->kind));
        mq_vec way = mq_vec_sub(obstacle->at, game->launcher.at);
        if (!prize)
            mq_nearest_offer(&nearest, obstacle, way);
        else if (obstacle->active)
            mq_nearest_offer(&nearest, obstacle, (mq_vec){mq_vec_length(way), prize_distance});
    }
    for (int i = 0; i < nearest.count; i++) {
        const Obstacle *obstacle = nearest.items[i];
        const ObstacleKind *kind = obstacle_kind(content, obstacle->kind);
        Capsule shape;
        bool live = cloudvana_hit_shape(game, content, obstacle, &shape);
        mq_vec start = from_launcher(game, shape.start), end = from_launcher(game, shape.end);
        sight->obstacles[i] =
            (ObstacleRow){.present = 1,
                          .dx = start.x,
                          .dy = start.y,
                          .end_dx = end.x,
                          .end_dy = end.y,
                          .radius = shape.radius * PER_SIZE,
                          .behaviour = (int)kind->behaviour / 32.0,
                          .live = live,
                          .prize = is_prize(kind),
                          .shielded = shield != NO_SHIELD &&
                                      shield_kind(content, shield)->ignored_by[obstacle->kind]};
    }
}

static void observe(const void *state, const mq_content *content, void *out)
{
    const Cloudvana *game = state;
    const CloudSpec *specs = level_in_play(game, content)->clouds.items;
    Sight *sight = out;
    observe_launcher(game, content, sight);
    for (int i = 0; i < MQ_MIN(game->clouds.count, MQ_COUNT(sight->clouds)); i++) {
        const Cloud *cloud = &game->clouds.items[i];
        mq_vec way = from_launcher(game, cloud->at);
        sight->clouds[i] =
            (CloudRow){.present = 1,
                       .dx = way.x,
                       .dy = way.y,
                       .radius = catch_radii(content->figures, cloud->scale).x * PER_SIZE,
                       .full = specs[i].capacity > 0 ? cloud->held / specs[i].capacity : 0};
    }
    observe_obstacles(game, content, sight);
    for (int i = 0; i < MQ_MIN(game->files.count, MQ_COUNT(sight->files)); i++) {
        const File *file = &game->files.items[game->files.count - 1 - i];
        mq_vec way = from_launcher(game, file->at);
        sight->files[i] = (FileRow){.present = 1,
                                    .dx = way.x,
                                    .dy = way.y,
                                    .vx = file->velocity.x * PER_SPEED,
                                    .vy = file->velocity.y * PER_SPEED,
                                    .gb = file->gb * PER_GB};
    }
}

static void sketch_obstacles(const Cloudvana *game, const mq_content *content,
                             const mq_sketch *sketch)
{
    static const uint32_t colors[BEHAVIOUR_COUNT] = {
        0x60D030, 0xF04040, 0x80E0FF, 0xB03070, 0x807060, 0xFFF040, 0x406090,
        0x3070F0, 0xD06060, 0x6020A0, 0xC08040, 0xF080C0, 0x9098A8, 0xFFC933,
        0xFF9040, 0xE060F0, 0xB0B8F0, 0x285068, 0x9060FF, 0x30C0A0};
    MQ_EACH (const Obstacle, obstacle, game->obstacles) {
        const ObstacleKind *kind = obstacle_kind(content, obstacle->kind);
        Capsule shape;
        if (cloudvana_hit_shape(game, content, obstacle, &shape))
            mq_sketch_line(sketch, shape.start, shape.end, shape.radius, colors[kind->behaviour]);
        else if (!is_prize(kind))
            mq_sketch_disc(sketch, obstacle->at, kind->radius,
                           colors[kind->behaviour] >> 1 & 0x7F7F7F);
    }
}

static void draw(const void *state, const mq_content *content, mq_sketch *sketch)
{
    const Cloudvana *game = state;
    const CloudvanaFigures *figures = content->figures;
    const CloudvanaLevel *level = level_in_play(game, content);
    const Launcher *launcher = &game->launcher;
    mq_sketch_field(sketch, level->field, 0x14284A);
    for (int i = 0; i < game->clouds.count; i++) {
        const Cloud *cloud = &game->clouds.items[i];
        mq_sketch_oval(sketch, cloud->at, catch_radii(figures, cloud->scale),
                       is_full(&level->clouds.items[i], cloud) ? 0x606878 : 0xF0F4FF);
    }
    sketch_obstacles(game, content, sketch);
    MQ_EACH (const File, file, game->files)
        mq_sketch_disc(sketch, file->at, cloudvana_file_radius(figures, file->gb),
                       file->infected ? 0x60D030 : 0x40FFE0);
    mq_vec muzzle = mq_vec_from_angle(launcher->aim, 40 + 80 * launcher->force);
    mq_sketch_line(sketch, launcher->at, mq_vec_add(launcher->at, muzzle), 5,
                   is_ready(game) ? 0xFFFFFF : 0x808080);
    uint32_t wrap = launcher->shield == NO_SHIELD
                        ? 0x40FFE0
                        : shield_kind(content, launcher->shield)->color >> 8;
    if (game->queue.count > 0)
        mq_sketch_disc(sketch, launcher->at, cloudvana_file_radius(figures, game->queue.items[0]),
                       wrap);

    mq_sketch_gauge(sketch, 0, uploaded_of(game, content), 0x40FFE0);
    mq_sketch_gauge(sketch, 1, game->ticks_left * PER_TICK, 0xE0E0E0);
    mq_sketch_gauge(sketch, 2, is_climb(content) ? game->climb.lives / 8.0 : files_of(game),
                    0xF05070);
    mq_sketch_gauge(sketch, 3, game->climb.streak / 32.0, 0xFFC933);
    for (int i = 0; i < MAX_SHIELDS; i++)
        mq_sketch_gauge(sketch, 4 + i, game->shields[i] / 8.0, 0x80A0FF);
}

enum { FIRE, AIM, FORCE, SHIELD, SWAP };
/* The highest of each: aims are half a degree apart, from the left round to the right. */
enum { LAST_AIM = 360, LAST_FORCE = 50 };

static unsigned one_of(int choice, int first_button)
{
    return choice ? MQ_BUTTON(first_button + choice - 1) : 0;
}

static int which_of(unsigned buttons, int first_button, int count)
{
    while (count > 0 && !(buttons & MQ_BUTTON(first_button + count - 1)))
        count--;
    return count;
}

static mq_controls act(const void *state, const mq_content *content, const int *action)
{
    const Cloudvana *game = state;
    const CloudvanaFigures *figures = content->figures;
    const Launcher *launcher = &game->launcher;
    double part = (double)action[AIM] / LAST_AIM;
    mq_vec at = launcher->at;
    if (launcher->kind == LAUNCHER_RAIL)
        at.x = part * level_in_play(game, content)->field.x;
    else if (launcher->pulling)
        at = mq_vec_add(
            launcher->anchor,
            mq_vec_from_angle(180 * part, figures->full_pull * action[FORCE] / LAST_FORCE));
    return (mq_controls){.buttons = one_of(launcher->keyed, CLOUDVANA_POINTED) |
                                    one_of(action[FIRE], CLOUDVANA_FIRE) |
                                    one_of(action[SHIELD], CLOUDVANA_SHIELD1) |
                                    one_of(action[SWAP], CLOUDVANA_SWAP),
                         .x = mq_round(at.x),
                         .y = mq_round(at.y)};
}

static void imitate(const void *state, const mq_content *content, mq_controls controls, int *action)
{
    const Cloudvana *game = state;
    const CloudvanaFigures *figures = content->figures;
    const Launcher *launcher = &game->launcher;
    double part = 0.5, force = 0;
    if (launcher->kind == LAUNCHER_RAIL) {
        part = controls.x / level_in_play(game, content)->field.x;
    } else if (launcher->pulling) {
        mq_vec pull = mq_vec_sub((mq_vec){controls.x, controls.y}, launcher->anchor);
        part = mq_abs(mq_vec_angle(pull)) / 180;
        force = mq_vec_length(pull) / figures->full_pull;
    }
    action[FIRE] = which_of(controls.buttons, CLOUDVANA_FIRE, 1);
    action[AIM] = mq_round(MQ_CLAMP(part, 0.0, 1.0) * LAST_AIM);
    action[FORCE] = mq_round(MQ_MIN(force, 1.0) * LAST_FORCE);
    action[SHIELD] = which_of(controls.buttons, CLOUDVANA_SHIELD1, MAX_SHIELDS);
    action[SWAP] = which_of(controls.buttons, CLOUDVANA_SWAP, QUEUE_LENGTH - 1);
}

const mq_agent cloudvana_agent = {
    .rules = &cloudvana_rules,
    .bot = &cloudvana_bot,
    .sight_size = sizeof(Sight),
    .parts = parts,
    .observe = observe,
    .sketch = draw,
    .choices = {[FIRE] = {"fire", 2},
                [AIM] = {"aim", LAST_AIM + 1},
                [FORCE] = {"force", LAST_FORCE + 1},
                [SHIELD] = {"shield", MAX_SHIELDS + 1},
                [SWAP] = {"swap", QUEUE_LENGTH}},
    .act = act,
    .imitate = imitate,
    .taps = MQ_BUTTON(CLOUDVANA_CONFIRM) - MQ_BUTTON(CLOUDVANA_SHIELD1),
    .go_button = CLOUDVANA_CONFIRM,
};
