#include "marquee/cabinet/theatre.h"

#include "marquee/base/names.h"
#include "marquee/sim/state.h"

#include "present/featuring.h"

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
    mq_hud_buttons hud_buttons;
};

mq_label mq_prompt(const mq_stage *stage, int control)
{
    if (stage->latch)
        return mq_latch_prompt(stage->latch, control);
    mq_str defaults = mq_str_from(stage->view->controls[control].defaults);
    return mq_source_label(mq_source_from_name(mq_str_cut(&defaults, ',')), NULL);
}

bool mq_hud_button(const mq_stage *stage, mq_rect box, int control)
{
    mq_hud_buttons *buttons = stage->hud_buttons;
    if (stage->showing != MQ_SHOWING_PLAY || buttons->count == MQ_MAX_HUD_BUTTONS)
        return false;
    buttons->items[buttons->count].box = box;
    buttons->items[buttons->count++].control = control;
    mq_canvas_mark(stage->canvas, (mq_mark){.kind = MQ_MARK_TARGET, .box = box},
                   mq_str_from(stage->view->controls[control].label));
    return stage->latch && (mq_latch_hud_held(stage->latch) & MQ_BUTTON(control));
}

double mq_pan_of(const mq_stage *stage, mq_vec at)
{
    mq_rect field = stage->layout.field;
    if (!stage->view->draw_hud || field.w <= 0)
        return mq_pan_at(at.x);
    return mq_pan_at((mq_project(stage->layout.projection, at).x - field.x) / field.w *
                     MQ_FIELD_WIDTH);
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
                                .layout = {.projection = {.scale = 1}},
                                .hud_buttons = &theatre->hud_buttons,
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
    mq_audio_play(stage->audio, cue.sound, (mq_play){.pan = mq_pan_of(stage, at)});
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

static bool shows_only_field(const mq_stage *stage)
{
    return stage->showing == MQ_SHOWING_CARD || stage->showing == MQ_SHOWING_EDITOR;
}

static mq_framing framing_for(mq_theatre *theatre, const mq_stage *stage, mq_shape shape)
{
    const mq_view *view = stage->view;
    mq_framing framing = {0};
    if (view->draw_hud && view->frame)
        framing = view->frame(theatre->self, stage, shape);
    if (!(framing.field.w > 0 && framing.field.h > 0))
        framing.field = MQ_FIELD;
    if (!(framing.camera.w > 0 && framing.camera.h > 0) || stage->showing == MQ_SHOWING_EDITOR)
        framing.camera = framing.field;
    framing.overlaid |= shows_only_field(stage);
    return framing;
}

mq_rect mq_theatre_field(mq_theatre *theatre)
{
    mq_stage stage = theatre->stage;
    stage.showing = MQ_SHOWING_EDITOR;
    return stage.state ? framing_for(theatre, &stage, MQ_SHAPE_CLASSIC).field : MQ_FIELD;
}

static void lay_out(mq_theatre *theatre, mq_viewport viewport, bool playing)
{
    mq_stage *stage = &theatre->stage;
    const mq_view *view = stage->view;
    bool touch = playing && stage->latch && mq_latch_scheme(stage->latch) == MQ_SCHEME_TOUCH;
    mq_fittings fittings = {playing, view->touch, touch, stage->access.left_handed};
    stage->layout.viewport = viewport;
    stage->layout =
        view->draw_hud ? mq_lay_out(viewport, framing_for(theatre, stage, viewport.shape), fittings)
                       : mq_lay_out_fixed(viewport, view->pause_at, fittings);
}

static mq_viewport viewport_over(const mq_stage *stage, mq_rect area)
{
    mq_viewport whole = mq_canvas_viewport(stage->canvas);
    mq_rect pixels = mq_canvas_rect_to_pixels(stage->canvas, area);
    mq_rect part = mq_project_rect((mq_projection){.scale = 1 / whole.scale}, pixels);
    return shows_only_field(stage) ? (mq_viewport){MQ_SHAPE_CLASSIC, part, part, whole.scale, 1}
                                   : mq_viewport_part(whole, part);
}

static mq_rect field_in_view(const mq_layout *layout)
{
    mq_rect shown = layout->field;
    mq_vec a = mq_unproject(layout->projection, (mq_vec){shown.x, shown.y});
    mq_vec b = mq_unproject(layout->projection, (mq_vec){shown.x + shown.w, shown.y + shown.h});
    return (mq_rect){fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

void mq_theatre_draw(mq_theatre *theatre, mq_rect area)
{
    mq_stage *stage = &theatre->stage;
    mq_canvas *canvas = stage->canvas;
    const mq_view *view = stage->view;
    bool has_hud = view->draw_hud && !shows_only_field(stage);
    lay_out(theatre, viewport_over(stage, area), stage->showing == MQ_SHOWING_PLAY);
    mq_effects_set_field(stage->effects, field_in_view(&stage->layout));
    theatre->hud_buttons.count = 0;

    bool to_edges = view->draw_hud && stage->showing != MQ_SHOWING_EDITOR;
    mq_canvas_push_layout(canvas);
    mq_canvas_push_clip(canvas, to_edges ? stage->layout.viewport.window : stage->layout.field);
    mq_canvas_mark(canvas, (mq_mark){.kind = MQ_MARK_FIELD, .box = stage->layout.field},
                   MQ_STR("field"));
    mq_canvas_push_field(canvas, stage->layout.projection, has_hud);
    mq_canvas_feature(canvas, stage->assets);
    view->draw(theatre->self, stage);
    mq_canvas_pop(canvas);
    if (has_hud)
        view->draw_hud(theatre->self, stage);
    stage->cut = false;
    mq_canvas_pop(canvas);
    mq_canvas_pop(canvas);
}

void mq_theatre_place_latch(mq_theatre *theatre, mq_latch *latch)
{
    mq_latch_place(latch, &theatre->stage.layout, &theatre->hud_buttons, theatre->stage.access);
}

void mq_theatre_draw_kind(mq_theatre *theatre, const char *section, const char *kind, mq_rect box)
{
    if (theatre->game->view->draw_kind)
        theatre->game->view->draw_kind(theatre->self, &theatre->stage, section, kind, box);
}

static bool fixed_menu(mq_theatre *theatre, mq_ui *ui, mq_menu menu)
{
    const mq_stage *stage = &theatre->stage;
    mq_canvas *canvas = stage->canvas;
    bool in_field = menu == MQ_MENU_TITLE || menu == MQ_MENU_PLAY;
    mq_canvas_push_view(canvas, MQ_FIELD, stage->layout.field);
    mq_canvas_push_clip(canvas, in_field ? MQ_FIELD : mq_canvas_visible(canvas));
    bool shown = stage->view->menu(theatre->self, stage, ui, menu);
    mq_canvas_pop(canvas);
    mq_canvas_pop(canvas);
    return shown;
}

/* The icons stay up over a run's cards, so for those the safe area ends short of them. */
static bool laid_out_menu(mq_theatre *theatre, mq_ui *ui, mq_menu menu)
{
    mq_stage stage = theatre->stage;
    mq_viewport whole = mq_canvas_viewport(stage.canvas);
    if (menu == MQ_MENU_PLAY) {
        stage.layout.viewport.safe = mq_clear_of_icons(&stage.layout);
        mq_canvas_set_viewport(stage.canvas, stage.layout.viewport);
    }
    bool shown = stage.view->menu(theatre->self, &stage, ui, menu);
    mq_canvas_set_viewport(stage.canvas, whole);
    return shown;
}

bool mq_theatre_menu(mq_theatre *theatre, mq_ui *ui, mq_menu menu)
{
    const mq_stage *stage = &theatre->stage;
    if (!stage->view->menu)
        return false;
    if (menu == MQ_MENU_TITLE || stage->layout.field.w <= 0)
        lay_out(theatre, mq_canvas_viewport(stage->canvas), menu != MQ_MENU_TITLE);
    mq_canvas_push_layout(stage->canvas);
    if (menu == MQ_MENU_TITLE)
        mq_canvas_feature(stage->canvas, stage->assets);
    bool shown = (stage->view->draw_hud ? laid_out_menu : fixed_menu)(theatre, ui, menu);
    mq_canvas_pop(stage->canvas);
    return shown;
}
