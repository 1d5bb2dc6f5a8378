#include "marquee/cabinet/theatre.h"

#include "marquee/base/names.h"
#include "marquee/sim/state.h"

#include <string.h>

/* A reaction's names, turned into handles. */
typedef struct Cue {
    const mq_sound *sound;
    const mq_sprite *sprite;
} Cue;

struct mq_theatre {
    const mq_game *game;
    mq_library *library;
    mq_stage stage;
    void *self;
    void *previous;
    Cue *cues;
    int cue_count;
};

mq_label mq_prompt(const mq_stage *stage, int control)
{
    if (stage->latch)
        return mq_latch_prompt(stage->latch, control);
    mq_str defaults = mq_str_from(stage->view->controls[control].defaults);
    return mq_source_label(mq_source_from_name(mq_str_cut(&defaults, ',')), NULL);
}

bool mq_view_data_load(mq_arena *arena, const mq_game *game, const mq_files *files,
                       const char *const *textures, const void *data[MQ_MAX_VIEW_DATA],
                       mq_errors *errors)
{
    int errors_before = errors->total;
    mq_vocabularies vocabularies = {{{"texture", textures, mq_names_count(textures)}}, 1};
    for (int i = 0; i < MQ_MAX_VIEW_DATA && game->view->data[i].file; i++) {
        const char *name = mq_format(arena, "%s/%s", game->rules->id, game->view->data[i].file);
        mq_file file = {0};
        if (files->read(files->self, arena, name, &file, errors))
            data[i] = mq_pinfo_load(arena, file, game->view->data[i].schema,
                                    (mq_load_options){&vocabularies}, errors);
        else if (errors->total == errors_before)
            mq_fail(errors, name, "the file is missing");
    }
    return errors->total == errors_before;
}

bool mq_theatre_reload(mq_theatre *theatre, mq_arena *arena, mq_errors *errors)
{
    const void *data[MQ_MAX_VIEW_DATA] = {0};
    mq_files files = mq_library_files(theatre->library);
    const char *const *textures = mq_assets_textures(theatre->stage.assets, arena).words;
    if (!mq_view_data_load(arena, theatre->game, &files, textures, data, errors))
        return false;
    memcpy(theatre->stage.data, data, sizeof data);
    return true;
}

mq_theatre *mq_theatre_open(mq_arena *arena, const mq_game *game, mq_library *library,
                            mq_canvas *canvas, mq_errors *errors)
{
    const mq_view *view = game->view;
    mq_assets *assets = mq_library_assets(library, game->rules->id);
    mq_theatre *theatre = MQ_NEW(arena, mq_theatre);
    theatre->game = game;
    theatre->library = library;
    theatre->stage = (mq_stage){.canvas = canvas,
                                .assets = assets,
                                .view = view,
                                .effects = mq_effects_create(arena, 0, 1)};
    if (!mq_theatre_reload(theatre, arena, errors))
        return NULL;

    theatre->previous = mq_arena_alloc_raw(arena, game->rules->state_size);
    while (view->reactions && view->reactions[theatre->cue_count].events)
        theatre->cue_count++;
    theatre->cues = MQ_NEW_ARRAY(arena, Cue, theatre->cue_count);
    for (int i = 0; view->reactions && i < theatre->cue_count; i++) {
        const mq_reaction *reaction = &view->reactions[i];
        theatre->cues[i] =
            (Cue){reaction->sound ? mq_assets_sound(assets, reaction->sound) : NULL,
                  reaction->sprite ? mq_assets_sprite(assets, reaction->sprite) : NULL};
    }
    theatre->self = mq_arena_alloc(arena, view->size);
    view->open(theatre->self, assets);
    return theatre;
}

mq_stage *mq_theatre_stage(mq_theatre *theatre)
{
    return &theatre->stage;
}

void mq_theatre_cut(mq_theatre *theatre, const mq_content *content, const void *state)
{
    mq_stage *stage = &theatre->stage;
    stage->content = content;
    stage->state = state;
    stage->previous = theatre->previous;
    stage->ghost = stage->ghost_previous = NULL;
    stage->controls = MQ_NO_CONTROLS;
    stage->time = (double)((const mq_head *)state)->tick / MQ_TICKS_PER_SECOND;
    stage->cut = true;
    mq_theatre_before_tick(theatre);
    mq_effects_clear(stage->effects);
    mq_audio_stop_effects(stage->audio);
}

void mq_theatre_before_tick(mq_theatre *theatre)
{
    mq_state_copy(theatre->game->rules, theatre->previous, theatre->stage.state);
}

static void play_cue(const mq_stage *stage, const mq_reaction *reaction, Cue cue, mq_vec at)
{
    mq_audio_play(stage->audio, cue.sound, (mq_play){.pan = mq_pan_at(at.x)});
    if (reaction->emitter)
        mq_effects_emit(stage->effects, reaction->emitter, (mq_burst){at, cue.sprite});
    if (reaction->shake > 0)
        mq_effects_shake(stage->effects, reaction->shake);
    if (reaction->flash)
        mq_effects_flash(stage->effects, reaction->flash);
}

void mq_theatre_after_tick(mq_theatre *theatre, mq_controls controls, const mq_events *events)
{
    const mq_view *view = theatre->game->view;
    theatre->stage.controls = controls;
    MQ_EACH (const mq_event, event, *events) {
        for (int i = 0; i < theatre->cue_count; i++)
            if (view->reactions[i].events & MQ_ON(event->type))
                play_cue(&theatre->stage, &view->reactions[i], theatre->cues[i], event->at);
        if (view->react)
            view->react(theatre->self, &theatre->stage, event);
    }
}

mq_controls mq_theatre_map(mq_theatre *theatre, const mq_gesture *gesture)
{
    const mq_view *view = theatre->game->view;
    mq_controls controls = view->map ? view->map(theatre->self, &theatre->stage, gesture)
                                     : mq_controls_at(gesture->buttons, gesture->pointer);
    controls.buttons &= MQ_BUTTON(mq_names_count(theatre->game->rules->buttons)) - 1;
    return controls;
}

void mq_theatre_advance(mq_theatre *theatre, double seconds, double blend)
{
    mq_stage *stage = &theatre->stage;
    stage->time += seconds;
    stage->elapsed = seconds;
    stage->blend = blend;
    mq_effects_advance(stage->effects, seconds);

    bool live = stage->latch && stage->showing == MQ_SHOWING_PLAY;
    stage->scheme = stage->latch ? mq_latch_scheme(stage->latch) : MQ_SCHEME_KEYS;
    stage->pointer =
        live ? mq_latch_pointer(stage->latch) : (mq_vec){stage->controls.x, stage->controls.y};
}

void mq_theatre_draw(mq_theatre *theatre, mq_rect area)
{
    mq_canvas *canvas = theatre->stage.canvas;
    mq_canvas_push_view(canvas, MQ_FIELD, area);
    mq_canvas_push_clip(canvas, MQ_FIELD);
    theatre->game->view->draw(theatre->self, &theatre->stage);
    theatre->stage.cut = false;
    mq_canvas_pop(canvas);
    mq_canvas_pop(canvas);
}

void mq_theatre_draw_kind(mq_theatre *theatre, const char *section, const char *kind, mq_rect box)
{
    if (theatre->game->view->draw_kind)
        theatre->game->view->draw_kind(theatre->self, &theatre->stage, section, kind, box);
}

bool mq_theatre_menu(mq_theatre *theatre, mq_ui *ui, mq_menu menu)
{
    const mq_view *view = theatre->game->view;
    return view->menu && view->menu(theatre->self, &theatre->stage, ui, menu);
}
