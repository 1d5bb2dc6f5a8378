#include "baker.h"

#include "../../engine/present/assets/baked_sources.h"
#include "marquee/base/record.h"
#include "marquee/present/pack.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const char usage[] = "usage: baker atlas OUT SCALE PNG...    writes OUT.png and OUT.json\n"
                            "       baker pack OUT NAME=FILE...     =SVG notes a baked source\n";

/* The baker has its own file calls, so that it builds before the rest of the engine. */
static bool read_file(mq_arena *arena, const char *path, mq_str *bytes, mq_errors *errors)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return mq_fail(errors, path, "%s", strerror(errno));
    mq_buffer buffer = {.arena = arena};
    char piece[1 << 16];
    for (size_t size; (size = fread(piece, 1, sizeof piece, file)) > 0;)
        mq_buffer_add(&buffer, (mq_str){piece, size});
    bool failed = ferror(file);
    (void)fclose(file);
    *bytes = mq_buffer_str(&buffer);
    return !failed || mq_fail(errors, path, "it cannot be read");
}

static bool write_file(const char *path, mq_str bytes, mq_errors *errors)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return mq_fail(errors, path, "%s", strerror(errno));
    bool written = fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    return (fclose(file) == 0 && written) || mq_fail(errors, path, "%s", strerror(errno));
}

static const char *file_name(mq_arena *arena, const char *path)
{
    return mq_str_copy(arena, mq_path_name(mq_str_from(path)));
}

static bool make_atlas(mq_arena *arena, const char *out, const char *scale, char **paths, int count,
                       mq_errors *errors)
{
    const char *image_path = mq_format(arena, "%s.png", out);
    AtlasRequest request = {file_name(arena, image_path), scale,
                            MQ_NEW_ARRAY(arena, Picture, count), count};
    for (int i = 0; i < count; i++) {
        mq_file png = {paths[i]};
        request.pictures[i].name = file_name(arena, png.name);
        if (!read_file(arena, png.name, &png.bytes, errors) ||
            !mq_image_decode(arena, png, &request.pictures[i].image, errors))
            return false;
    }
    Atlas atlas;
    return bake_atlas(arena, request, &atlas, errors) &&
           write_file(image_path, compress_png(arena, atlas.image), errors) &&
           write_file(mq_format(arena, "%s.json", out), atlas.json, errors);
}

static bool make_pack(mq_arena *arena, const char *out, char **entries, int count,
                      mq_errors *errors)
{
    mq_pack pack = {.items = MQ_NEW_ARRAY(arena, mq_file, count)};
    mq_buffer sources = {.arena = arena};
    for (int i = 0; i < count; i++) {
        mq_str path = mq_str_from(entries[i]);
        mq_file file = {.name = mq_str_copy(arena, mq_str_cut(&path, '='))};
        if (!read_file(arena, path.data, &file.bytes, errors))
            return false;
        if (file.name[0])
            pack.items[pack.count++] = file;
        else
            mq_put_le(&sources, mq_svg_hash((mq_file){path.data, file.bytes}), sizeof(uint64_t));
    }
    if (sources.size)
        pack.items[pack.count++] = (mq_file){MQ_BAKED_SOURCES, mq_buffer_str(&sources)};
    mq_buffer bytes = {.arena = arena};
    mq_pack_write(&bytes, pack);
    return write_file(out, mq_buffer_str(&bytes), errors);
}

int main(int argc, char **argv)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    bool done = false;
    if (argc > 4 && strcmp(argv[1], "atlas") == 0) {
        done = make_atlas(&arena, argv[2], argv[3], argv + 4, argc - 4, &errors);
    } else if (argc > 2 && strcmp(argv[1], "pack") == 0) {
        done = make_pack(&arena, argv[2], argv + 3, argc - 3, &errors);
    } else {
        (void)fputs(usage, stderr);
        return 2;
    }
    if (!done)
        (void)fputs(mq_errors_text(&arena, &errors), stderr);
    mq_arena_free(&arena);
    return done ? 0 : 1;
}
