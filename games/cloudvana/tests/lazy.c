#include "lazy.h"

static mq_controls repeat(const Cloudvana *game, LazyShot shot)
{
    LauncherKind kind = game->launcher.kind;
    int since = game->clock - (kind == LAUNCHER_CANNON ? (int)shot.setting : 0);
    int beat = since < 0 ? -1 : since % shot.pace;
    unsigned buttons = beat == 1 ? FIRE : 0;
    if (beat == 0 && shot.shield != NO_SHIELD && shot.shield != game->launcher.shield &&
        game->shields[shot.shield] > 0)
        buttons |= MQ_BUTTON(CLOUDVANA_SHIELD1 + shot.shield);
    if (kind != LAUNCHER_SLINGSHOT)
        return (mq_controls){buttons, mq_round(shot.setting), 300};
    mq_vec pull = mq_vec_from_angle(shot.setting + 90, beat == 2 ? shot.pull : 0);
    return (mq_controls){buttons, 300 + mq_round(pull.x), 300 + mq_round(pull.y)};
}

/* Whether the files that are left could meet the target, were each the largest and took every prize
 * that is left. */
static bool has_hope(const Cloudvana *game, const mq_content *content)
{
    const CloudvanaLevel *level = level_in_play(game, content);
    double largest = 0;
    double hope = game->uploaded_gb;
    int files = game->files_left + game->files.count;
    MQ_EACH (const FileOdds, odds, level->files)
        largest = MQ_MAX(largest, odds->gb);
    MQ_EACH (const File, file, game->files)
        hope += file->cargo;
    MQ_EACH (const Obstacle, obstacle, game->obstacles) {
        const ObstacleKind *kind = obstacle_kind(content, obstacle->kind);
        if (kind->behaviour == BEHAVIOUR_RESCUE || kind->gives.files > 0)
            return true;
        hope += obstacle->active ? kind->gives.gb : 0;
    }
    return game->files_left == NO_FILE_LIMIT || hope + largest * files >= level->target_gb;
}

int lazy_play(TestSim *sim, LazyShot shot, int stars)
{
    const Cloudvana *game = sim->state;
    sim_restart(sim, (uint64_t)shot.seed);
    sim_press(sim, CLOUDVANA_CONFIRM);
    const CloudvanaLevel *level = level_in_play(game, sim->content);
    while (game->head.phase == MQ_PLAYING) {
        if (game->clock % MQ_TICKS_PER_SECOND == 0 &&
            (cloudvana_stars_for(level, game->ticks_left) < stars || !has_hope(game, sim->content)))
            return -1;
        sim_step(sim, repeat(game, shot));
    }
    return game->stars >= stars ? game->ticks_left : -1;
}

static int search_settings(TestSim *sim, LazySearch search, LazyShot shot, LazyShot *best, int most)
{
    const CloudvanaLevel *level = sim->content->levels[0];
    const struct {
        double first, last, step;
    } ranges[] = {[LAUNCHER_SLINGSHOT] = {-84, 84, search.step},
                  [LAUNCHER_CANNON] = {0, shot.pace, 2 * search.step},
                  [LAUNCHER_RAIL] = {48, level->field.x - 48, 6 * search.step}};
    for (int i = 0;; i++) {
        shot.setting = ranges[level->launcher].first + i * ranges[level->launcher].step;
        if (shot.setting > ranges[level->launcher].last)
            return most;
        int left = lazy_play(sim, shot, search.stars);
        if (left > most) {
            most = left;
            *best = shot;
        }
    }
}

int lazy_search(TestSim *sim, LazySearch search, LazyShot *best)
{
    /* A cannon repeats a shot once in each sweep, or once in each half if it is straight up. */
    static const int paces[][4] = {[LAUNCHER_SLINGSHOT] = {31, 45, 60, 90},
                                   [LAUNCHER_CANNON] = {264, 132, 31, 66},
                                   [LAUNCHER_RAIL] = {31, 45, 60, 90}};
    static const int pulls[] = {152, 110, 60};
    const CloudvanaLevel *level = sim->content->levels[0];
    int pull_count = level->launcher == LAUNCHER_SLINGSHOT ? search.pulls : 1;
    int shield_count = search.shields ? MQ_MAX(level->shields.count, 1) : 1;
    int most = -1;
    for (int i = 0; i < search.seeds * search.paces * pull_count; i++) {
        LazyShot shot = {.pull = pulls[i % pull_count],
                         .pace = paces[level->launcher][i / pull_count % search.paces],
                         .seed = 1 + i / pull_count / search.paces};
        for (int shield = 0; shield < shield_count; shield++) {
            bool wraps = search.shields && level->shields.count > 0;
            shot.shield = wraps ? level->shields.items[shield].kind : NO_SHIELD;
            most = search_settings(sim, search, shot, best, most);
        }
    }
    return most;
}
