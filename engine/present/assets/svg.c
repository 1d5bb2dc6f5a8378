/* The overlay's SVGs, rendered by the program that bakes them. */
#include "baked_sources.h"
#include "library.h"

#include "marquee/base/record.h"
#include "marquee/platform/programs.h"

#define LARGEST_SVG_BYTES ((size_t)16 << 20)

static bool was_baked(const mq_assets *assets, uint64_t hash)
{
    const mq_file *sources = mq_pack_find(assets->pack, MQ_BAKED_SOURCES);
    mq_reader reader = {.rest = sources ? sources->bytes : (mq_str){0}};
    while (reader.rest.size && !reader.failed)
        if (mq_take_le(&reader, sizeof hash) == hash)
            return true;
    return false;
}

static bool render(mq_arena *arena, const char *path, double scale, mq_str *png, mq_errors *errors)
{
    const char *words[] = {"rsvg-convert", "--zoom", mq_format(arena, "%g", scale),
                           "--",           path,     NULL};
    mq_errors own = {.arena = arena};
    return mq_program_output(arena, words, png, &own) ||
           mq_fail(errors, path, "%s", own.items[0].message);
}

bool mq_svg_render(mq_assets *assets, mq_arena *arena, const char *path, double scale,
                   mq_rendering *rendering, mq_errors *errors)
{
    mq_file svg = {.name = path};
    if (!mq_path_read(assets->library->options.files, arena, path, LARGEST_SVG_BYTES, &svg.bytes,
                      errors))
        return false;
    *rendering = (mq_rendering){.hash = mq_svg_hash(svg)};
    if (was_baked(assets, rendering->hash))
        return true;
    for (const mq_rendering *old = assets->renderings; old; old = old->next) {
        if (old->hash == rendering->hash) {
            rendering->png = (mq_str){mq_str_copy(arena, old->png), old->png.size};
            return true;
        }
    }
    return render(arena, path, scale, &rendering->png, errors);
}
