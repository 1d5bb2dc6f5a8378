/* What the parts of the shell work with, for as long as the editor runs. */
#ifndef EDITOR_SERVICES_H
#define EDITOR_SERVICES_H

#include "panels/notices.h"

typedef struct Services {
    mq_games games;
    const mq_platform *platform;
    mq_library *library;
    mq_canvas *canvas;
    mq_audio *audio; /* NULL if the editor is mute */
    mq_disk *disk;
    const char *home, *levels_folder;
    mq_arena *lasting, *scratch; /* the second is emptied at each frame */
    Notices *notices;
} Services;

static inline mq_errors no_errors(const Services *services)
{
    return (mq_errors){.arena = services->scratch};
}

#endif
