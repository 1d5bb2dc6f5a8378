/* The parts of one tick, shared between the files of the rules. */
#ifndef CLOUDVANA_STEP_H
#define CLOUDVANA_STEP_H

#include "cloudvana.h"

enum { MAX_LEVEL_TICKS = MAX_LEVEL_SECONDS * MQ_TICKS_PER_SECOND, MAX_POINTS = 1000000000 };

/* What every part of a tick works on. */
typedef struct Step {
    Cloudvana *game;
    const mq_content *content;
    const CloudvanaFigures *figures;
    const CloudvanaLevel *level;
    mq_events *events;
    const ClimbPlan *plan; /* NULL outside the climb */
} Step;

/* launcher.c */
void cloudvana_set_up_launcher(const Step *step);
void cloudvana_work_launcher(const Step *step, mq_input input);
void cloudvana_add_files(const Step *step, int count);
/* One of the level's shields, and if possible one that stops something in the field. */
void cloudvana_earn_shield(const Step *step, mq_vec at);

/* clouds.c */
void cloudvana_move_clouds(const Step *step);
/* Uploads the file if it passed through a cloud on its way from `from`. */
void cloudvana_reach_clouds(const Step *step, File *file, mq_vec from);

/* climb.c */
void cloudvana_start_climb(const Step *step);
/* A tick between two floors. */
void cloudvana_rise(const Step *step);
void cloudvana_score_upload(const Step *step, const File *file);
void cloudvana_judge_climb(const Step *step);

/* floors.c: lays out one part of a floor. There are DEAL_TICKS, which keeps each tick short. */
void cloudvana_deal_floor(const Step *step, int part);

/* obstacles.c */
void cloudvana_set_up_obstacles(const Step *step);
void cloudvana_move_obstacles(const Step *step);
/* Brings in an obstacle for that spec or piece, with its shock or water. */
void cloudvana_add_obstacle(const Step *step, int kind, int spec);

/* contact.c: lets every obstacle act on a flying file. `from` is where the file's
 * move began, and a portal changes it. */
void cloudvana_meet_obstacles(const Step *step, File *file, mq_vec *from);

/* files.c */
void cloudvana_move_files(const Step *step);
void cloudvana_lose_file(const Step *step, File *file, Loss loss);

/* fields.c */
extern const mq_field cloudvana_fields[];
const char *cloudvana_find_fault(const void *state, const mq_content *content);

static inline bool shield_stops(const Step *step, const File *file, const Obstacle *obstacle)
{
    return file->shield != NO_SHIELD &&
           shield_kind(step->content, file->shield)->ignored_by[obstacle->kind];
}

static inline void add_seconds(const Step *step, double seconds)
{
    Cloudvana *game = step->game;
    int most = MAX_LEVEL_TICKS - game->clock;
    if (step->plan)
        most = MQ_MIN(most, mq_seconds_to_ticks(step->plan->most_seconds));
    game->ticks_left =
        MQ_MAX(MQ_MIN(game->ticks_left + mq_seconds_to_ticks(seconds), most), game->ticks_left);
}

#endif
