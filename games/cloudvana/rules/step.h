/* The parts of one tick, shared between the files of the rules. */
#ifndef CLOUDVANA_STEP_H
#define CLOUDVANA_STEP_H

#include "cloudvana.h"

/* What every part of a tick works on. */
typedef struct Step {
    Cloudvana *game;
    const mq_content *content;
    const CloudvanaFigures *figures;
    const CloudvanaLevel *level;
    mq_events *events;
} Step;

/* launcher.c */
void cloudvana_set_up_launcher(const Step *step);
void cloudvana_work_launcher(const Step *step, mq_input input);

/* obstacles.c */
void cloudvana_set_up_obstacles(const Step *step);
void cloudvana_move_obstacles(const Step *step);

/* contact.c: lets every obstacle act on a flying file. */
void cloudvana_meet_obstacles(const Step *step, File *file);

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

static inline const Tuning *tuning_of(const Step *step, const Obstacle *obstacle)
{
    return &step->level->obstacles.items[obstacle->spec].tuning;
}

#endif
