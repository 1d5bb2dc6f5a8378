#include "marquee/tester.h"

#include <stdio.h>
#include <stdlib.h>

mq_scene *mq_scene_open(const mq_rules *rules, const char *level)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_library *library = mq_library_open((mq_library_options){.packs = mq_embedded_packs()});
    mq_files files = mq_library_files(library);
    mq_file file = {"the test's level", mq_str_from(level)};
    mq_bundle_options options = {.custom = &file, .custom_count = level != NULL};
    const mq_bundle *bundle = mq_bundle_load(&arena, rules, &files, options, &errors);
    mq_library_close(library);
    if (!bundle) {
        (void)fputs(mq_errors_text(&arena, &errors), stderr);
        abort();
    }
    mq_scene *scene = MQ_NEW(&arena, mq_scene);
    scene->rules = rules;
    scene->content = &bundle->content;
    scene->state = mq_state_new(&arena, rules, scene->content, 1);
    scene->arena = arena;
    return scene;
}

void mq_scene_play(mq_scene *scene, int ticks, mq_controls controls)
{
    mq_events events;
    for (int i = 0; i < ticks; i++) {
        mq_state_step(scene->rules, scene->state, scene->content, controls, &scene->arena, &events);
        MQ_EACH (const mq_event, event, events)
            scene->seen[event->type]++;
    }
}

void mq_scene_close(mq_scene *scene)
{
    mq_arena arena = scene->arena;
    mq_arena_free(&arena);
}
