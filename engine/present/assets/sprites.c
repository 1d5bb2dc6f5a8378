/* Handles to sprites, by name. */
#include "library.h"

#include "marquee/base/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 256 };

const mq_sprite *mq_assets_sprite(mq_assets *assets, const char *name)
{
    mq_art_load(assets);
    return mq_sprite_handle(assets, name);
}

const mq_sprite *mq_assets_spritef(mq_assets *assets, const char *format, ...)
{
    char name[LONGEST_NAME];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(name, sizeof name, format, args);
    va_end(args);
    return mq_assets_sprite(assets, name);
}

bool mq_assets_has_sprite(mq_assets *assets, const char *name)
{
    mq_art_load(assets);
    const mq_sprite *sprite = mq_sprite_find(assets, name);
    return sprite && sprite->cut.sheet;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Counts the sprites that have pixels, and lists them if `names` is not NULL. */
static int list_names(const mq_assets *assets, mq_arena *arena, const char **names)
{
    int count = 0;
    for (int bucket = 0; bucket < MQ_SPRITE_BUCKETS; bucket++) {
        for (const mq_sprite *sprite = assets->sprites[bucket]; sprite; sprite = sprite->next) {
            if (sprite->cut.sheet && names)
                names[count] = mq_str_copy(arena, mq_str_from(sprite->name));
            count += sprite->cut.sheet != NULL;
        }
    }
    return count;
}

mq_vocabulary mq_assets_textures(mq_assets *assets, mq_arena *arena)
{
    mq_art_load(assets);
    int count = list_names(assets, arena, NULL);
    const char **names = MQ_NEW_ARRAY(arena, const char *, count + 1);
    list_names(assets, arena, names);
    qsort((void *)names, (size_t)count, sizeof *names, compare_names);
    return (mq_vocabulary){"texture", names, count};
}

void mq_sprite_mention(const mq_sprite *sprite)
{
    if (sprite->cut.sheet || sprite->mentioned)
        return;
    mq_assets *assets = sprite->owner;
    mq_sprite_handle(assets, sprite->name)->mentioned = true;
    mq_arena *scratch = &assets->library->scratch;
    mq_arena_mark mark = mq_arena_here(scratch);
    mq_fail(&assets->library->errors, assets->id, "there is no art/sprites/%s.svg: %s",
            sprite->name,
            mq_names_complaint(scratch, "sprite", mq_str_from(sprite->name),
                               mq_assets_textures(assets, scratch).words));
    mq_arena_rewind(scratch, mark);
}

void mq_assets_mention_missing(mq_assets *assets)
{
    if (!mq_art_load(assets))
        return;
    for (int bucket = 0; bucket < MQ_SPRITE_BUCKETS; bucket++)
        for (const mq_sprite *sprite = assets->sprites[bucket]; sprite; sprite = sprite->next)
            mq_sprite_mention(sprite);
}

mq_vec mq_sprite_size(const mq_sprite *sprite)
{
    mq_art_load(sprite->owner);
    return sprite->cut.size;
}

bool mq_sprite_image(const mq_sprite *sprite, mq_arena *arena, mq_image *image)
{
    mq_art_load(sprite->owner);
    return mq_sheet_cut_out(sprite, arena, image);
}

mq_animation mq_assets_animation(mq_assets *assets, const char *name, double rate)
{
    mq_animation animation = {.rate = rate};
    while (animation.count < MQ_MAX_FRAMES) {
        char frame[LONGEST_NAME];
        (void)snprintf(frame, sizeof frame, "%s_%d", name, animation.count);
        if (!mq_assets_has_sprite(assets, frame))
            break;
        animation.frames[animation.count++] = mq_assets_sprite(assets, frame);
    }
    return animation.count ? animation : mq_assets_frames(assets, &name, 1, rate);
}

mq_animation mq_assets_frames(mq_assets *assets, const char *const *names, int count, double rate)
{
    mq_animation animation = {.count = MQ_CLAMP(count, 1, MQ_MAX_FRAMES), .rate = rate};
    for (int i = 0; i < animation.count; i++)
        animation.frames[i] = mq_assets_sprite(assets, i < count ? names[i] : "");
    return animation;
}

const mq_sprite *mq_animation_frame(const mq_animation *animation, double seconds)
{
    double steps = seconds * animation->rate;
    int last = animation->count - 1;
    if (last < 1 || !(steps > 0))
        return animation->frames[0];
    int period = animation->bounce ? 2 * last : last + 1;
    int step = mq_floor(steps);
    step = animation->once ? MQ_MIN(step, animation->bounce ? period : last) : step % period;
    return animation->frames[step <= last ? step : period - step];
}
