/* Each kind of thing by itself, for the help page and the editor's palette. */
#include "frame.h"

#include "marquee/base/names.h"

#include <string.h>

const mq_legend flap_legends[] = {
    {"pipe", "plastic", "Plastic", "A rock or a bomb destroys it."},
    {"pipe", "steel", "Steel", "Shoots flames just after it glows. Only a bomb destroys it."},
    {"weapon", "rock", "Rock", "Fly into it to pick it up. Outside Arcade, shoot from very close."},
    {"weapon", "bomb", "Bomb", "Destroys any set."},
    {"gold", "", "Gold", "In Arcade, brush it to build your streak. A miss halves the streak."},
    {"pipe", "bamboo", "Bamboo", "Its gap sways."},
    {"pipe", "stone", "Stone", "Its jaws open and shut. Only a bomb destroys it."},
    {"pipe", "ice", "Ice", "A long tunnel."},
    {"pipe", "neon", "Neon", "Its gap slides to the outline."},
    {"bat", "", "Bat", "Flies at you between sets. Any shot downs it."},
    {"air", "updraft", "Drafts", "Lift you or drop you. Past a line of glass, you fall up."},
    {0},
};

static int index_of(const char *const *names, const char *kind)
{
    return MQ_MAX(mq_names_find(names, mq_str_from(kind)), 0);
}

static void draw_pipe_end(mq_canvas *canvas, const FlapPipeArt *art)
{
    double scale = 75 / MQ_MAX(mq_sprite_size(art->lip).x, 1.0);
    mq_draw_sprite(canvas, art->pipe, (mq_vec){0, 8}, (mq_sprite_style){.stretch = {scale, 1}});
    mq_draw_sprite(canvas, art->lip, (mq_vec){0, -22}, (mq_sprite_style){.stretch = {scale, 1}});
}

void flap_draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                    mq_rect box)
{
    const FlapView *view = self;
    const mq_sprite *sprite = NULL;
    if (strcmp(section, "weapon") == 0)
        sprite = view->weapons[index_of(flap_weapon_kinds, kind)];
    else if (strcmp(section, "gold") == 0)
        sprite = view->gold;
    else if (strcmp(section, "bat") == 0)
        sprite = mq_animation_frame(&view->bat, 0);
    else if (strcmp(section, "air") == 0)
        sprite = view->draft;

    /* Everything is laid out in a square of 80 about the origin. */
    mq_canvas_push_view(stage->canvas, mq_rect_around((mq_vec){0}, 80, 80), box);
    if (sprite)
        mq_draw_sprite(stage->canvas, sprite, (mq_vec){0}, (mq_sprite_style){.size = {64}});
    else
        draw_pipe_end(stage->canvas,
                      &view->themes[FLAP_DUSK].pipes[index_of(flap_pipe_kinds, kind)]);
    mq_canvas_pop(stage->canvas);
}
