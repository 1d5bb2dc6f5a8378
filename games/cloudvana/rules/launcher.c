/* The three launchers, the queue of files that feeds them, and the choice of shield. */
#include "step.h"

static double draw_size(const Step *step)
{
    double roll = mq_random_real(&step->game->head.random, 0, 100);
    double gb = 0;
    MQ_EACH (const FileOdds, odds, step->level->files) {
        if (roll >= 0 && odds->percent > 0)
            gb = odds->gb;
        roll -= odds->percent;
    }
    return gb;
}

static void fill_queue(const Step *step)
{
    Cloudvana *game = step->game;
    int wanted =
        game->files_left == NO_FILE_LIMIT ? QUEUE_LENGTH : MQ_MIN(QUEUE_LENGTH, game->files_left);
    while (game->queue.count < wanted)
        game->queue.items[game->queue.count++] = draw_size(step);
}

void cloudvana_set_up_launcher(const Step *step)
{
    Cloudvana *game = step->game;
    const CloudvanaLevel *level = step->level;
    const double forces[] = {[LAUNCHER_SLINGSHOT] = step->figures->start_force,
                             [LAUNCHER_CANNON] = step->figures->cannon_force,
                             [LAUNCHER_RAIL] = step->figures->rail_force};
    game->launcher = (Launcher){.kind = level->launcher,
                                .at = level->launcher_at,
                                .aim = STRAIGHT_UP,
                                .force = forces[level->launcher] / 100,
                                .shield = NO_SHIELD,
                                .keyed = true,
                                .pointer = mq_rect_centre(MQ_FIELD)};
    for (int kind = 0; kind < MAX_SHIELDS; kind++)
        game->shields[kind] = 0;
    MQ_EACH (const ShieldSupply, supply, level->shields)
        game->shields[supply->kind] = supply->count;
    game->shots = 0;
    game->files_left = level->file_limit > 0 ? level->file_limit : NO_FILE_LIMIT;
    game->queue.count = 0;
    fill_queue(step);
}

void cloudvana_add_files(const Step *step, int count)
{
    Cloudvana *game = step->game;
    if (step->plan)
        game->climb.lives = MQ_MIN(game->climb.lives + count, step->plan->most_lives);
    else if (game->files_left != NO_FILE_LIMIT)
        game->files_left = MQ_MIN(game->files_left + count, MAX_SUPPLY);
    fill_queue(step);
}

static bool is_of_use(const Step *step, int shield)
{
    MQ_EACH (const Obstacle, obstacle, step->game->obstacles)
        if (shield_kind(step->content, shield)->ignored_by[obstacle->kind])
            return true;
    return false;
}

void cloudvana_earn_shield(const Step *step, mq_vec at)
{
    int *counts = step->game->shields;
    int most = step->plan ? step->plan->most_shields : MAX_SUPPLY;
    int chosen = NO_SHIELD;
    int greatest_need = 0;
    MQ_EACH (const ShieldSupply, supply, step->level->shields) {
        int need = most - counts[supply->kind];
        if (need > 0 && is_of_use(step, supply->kind))
            need += most;
        if (need > greatest_need) {
            greatest_need = need;
            chosen = supply->kind;
        }
    }
    if (chosen == NO_SHIELD)
        return;
    counts[chosen]++;
    mq_emit(step->events, (mq_event){CLOUDVANA_EARNED, at, chosen, counts[chosen]});
}

static void emit_at_launcher(const Step *step, CloudvanaEvent type, int kind)
{
    const Launcher *launcher = &step->game->launcher;
    mq_emit(step->events, (mq_event){(int)type, launcher->at, kind, launcher->force});
}

static void choose_shield(const Step *step, mq_input input)
{
    Launcher *launcher = &step->game->launcher;
    for (int kind = 0; kind < MAX_SHIELDS; kind++) {
        if (!mq_pressed(input, CLOUDVANA_SHIELD1 + kind))
            continue;
        if (step->game->shields[kind] == 0 || step->game->queue.count == 0) {
            emit_at_launcher(step, CLOUDVANA_REFUSED, 0);
            continue;
        }
        launcher->shield = launcher->shield == kind ? NO_SHIELD : kind;
        emit_at_launcher(step, CLOUDVANA_WRAPPED, launcher->shield);
    }
}

static void swap_files(const Step *step, mq_input input)
{
    double *queue = step->game->queue.items;
    for (int place = 1; place < step->game->queue.count; place++) {
        if (!mq_pressed(input, CLOUDVANA_SWAP + place - 1))
            continue;
        double loaded = queue[0];
        queue[0] = queue[place];
        queue[place] = loaded;
        emit_at_launcher(step, CLOUDVANA_SWAPPED, place);
    }
}

static void launch(const Step *step)
{
    Cloudvana *game = step->game;
    Launcher *launcher = &game->launcher;
    if (launcher->locked_ticks > 0)
        emit_at_launcher(step, CLOUDVANA_REFUSED, 0);
    if (launcher->locked_ticks > 0 || launcher->reload_ticks > 0 || game->queue.count == 0)
        return;
    File *file = is_sky_busy(game) ? NULL : MQ_POOL_ADD(game->files);
    if (!file)
        return;
    if (step->plan)
        game->climb.shot = SHOT_IN_DOUBT;
    double gb = game->queue.items[0];
    double speed = cloudvana_file_speed(step->figures, gb, launcher->force);
    *file = (File){.id = mq_new_id(&game->head),
                   .shot = ++game->shots,
                   .at = launcher->at,
                   .velocity = mq_vec_from_angle(launcher->aim, speed),
                   .gb = gb,
                   .shield = launcher->shield,
                   .holder = -1};
    emit_at_launcher(step, CLOUDVANA_LAUNCHED, launcher->shield);
    if (launcher->shield != NO_SHIELD)
        game->shields[launcher->shield]--;
    launcher->shield = NO_SHIELD;
    launcher->reload_ticks = mq_seconds_to_ticks(step->figures->reload);
    if (game->files_left > 0)
        game->files_left--;
    MQ_POOL_REMOVE(game->queue, 0);
    fill_queue(step);
}

/* Keys and the pointer take turns: whichever was used last does the aiming. */
static void follow_devices(Launcher *launcher, mq_input input)
{
    const unsigned keys = MQ_BUTTON(CLOUDVANA_LEFT) | MQ_BUTTON(CLOUDVANA_RIGHT) |
                          MQ_BUTTON(CLOUDVANA_UP) | MQ_BUTTON(CLOUDVANA_DOWN) |
                          MQ_BUTTON(CLOUDVANA_KEYED);
    if (input.held & keys)
        launcher->keyed = true;
    else if (mq_held(input, CLOUDVANA_POINTED) ||
             mq_vec_distance(input.pointer, launcher->pointer) > 0)
        launcher->keyed = false;
    launcher->pointer = input.pointer;
}

/* The share of a second's travel that left or right asks for in this tick. It starts slowly, so
 * that a tap makes a fine correction. */
static double steer(const Step *step, mq_input input)
{
    Launcher *launcher = &step->game->launcher;
    int way = mq_held(input, CLOUDVANA_RIGHT) - mq_held(input, CLOUDVANA_LEFT);
    int ramp = MQ_MAX(mq_seconds_to_ticks(step->figures->key_ramp), 1);
    launcher->steer_ticks = way == 0 ? 0 : MQ_MIN(launcher->steer_ticks + 1, ramp);
    return (double)(way * launcher->steer_ticks) / ramp / MQ_TICKS_PER_SECOND;
}

static void aim_by_keys(const Step *step, mq_input input)
{
    Launcher *launcher = &step->game->launcher;
    const CloudvanaFigures *figures = step->figures;
    double lean = mq_angle_wrap(launcher->aim - STRAIGHT_UP);
    lean += steer(step, input) * figures->aim_speed;
    launcher->aim = STRAIGHT_UP + MQ_CLAMP(lean, -figures->aim_limit, figures->aim_limit);
    int push = mq_held(input, CLOUDVANA_UP) - mq_held(input, CLOUDVANA_DOWN);
    double force = launcher->force + push * figures->force_speed / 100 / MQ_TICKS_PER_SECOND;
    launcher->force = MQ_CLAMP(force, 0.0, 1.0);
}

bool cloudvana_is_drawn(const Launcher *launcher, const CloudvanaFigures *figures)
{
    return launcher->pulling &&
           (launcher->keyed ||
            mq_vec_distance(launcher->anchor, launcher->pointer) >= figures->min_pull);
}

static void work_slingshot(const Step *step, mq_input input)
{
    Launcher *launcher = &step->game->launcher;
    if (mq_pressed(input, CLOUDVANA_FIRE)) {
        launcher->pulling = true;
        launcher->anchor = input.pointer;
    }
    bool drawn = cloudvana_is_drawn(launcher, step->figures);
    if (launcher->keyed) {
        aim_by_keys(step, input);
    } else if (drawn) {
        mq_vec pull = mq_vec_sub(launcher->anchor, input.pointer);
        launcher->aim = mq_vec_angle(pull);
        launcher->force = MQ_MIN(mq_vec_length(pull) / step->figures->full_pull, 1.0);
    }
    if (mq_held(input, CLOUDVANA_FIRE))
        return;
    launcher->pulling = false;
    if (drawn)
        launch(step);
}

static void sweep_cannon(const Step *step)
{
    double turns = step->game->clock / (step->figures->sweep_period * MQ_TICKS_PER_SECOND);
    step->game->launcher.aim = STRAIGHT_UP + step->figures->sweep * mq_sin(360 * turns);
}

static void slide_rail(const Step *step, mq_input input)
{
    Launcher *launcher = &step->game->launcher;
    double margin = MQ_MIN(step->figures->rail_margin, step->level->field.x / 2);
    double slide = steer(step, input) * step->figures->rail_speed;
    double x = launcher->keyed ? launcher->at.x + slide : input.pointer.x;
    launcher->at.x = MQ_CLAMP(x, margin, step->level->field.x - margin);
}

void cloudvana_work_launcher(const Step *step, mq_input input)
{
    Launcher *launcher = &step->game->launcher;
    launcher->reload_ticks -= launcher->reload_ticks > 0;
    follow_devices(launcher, input);
    swap_files(step, input);
    choose_shield(step, input);
    if (launcher->kind == LAUNCHER_SLINGSHOT) {
        work_slingshot(step, input);
        return;
    }
    if (launcher->kind == LAUNCHER_CANNON)
        sweep_cannon(step);
    else
        slide_rail(step, input);
    if (mq_pressed(input, CLOUDVANA_FIRE))
        launch(step);
}
