#include "easel.h"

#include "marquee/platform/disk.h"

#define OVERLAY "/data"

Easel *easel_open_with(mq_packs packs)
{
    mq_arena arena = {0};
    Easel *easel = MQ_NEW(&arena, Easel);
    easel->arena = arena;
    easel->errors.arena = &easel->arena;
    easel->headless = mq_headless_new(&easel->arena, (mq_headless_options){EASEL_SIDE, EASEL_SIDE});
    easel->library = mq_library_open(
        (mq_library_options){packs, mq_headless_platform(easel->headless), OVERLAY});
    easel->assets = mq_library_assets(easel->library, "specimen");
    easel->canvas = mq_canvas_open(easel->library);
    mq_canvas_begin(easel->canvas, EASEL_SIDE, EASEL_SIDE, MQ_BLACK);
    return easel;
}

Easel *easel_open(void)
{
    return easel_open_with(mq_embedded_packs());
}

void easel_close(Easel *easel)
{
    mq_canvas_close(easel->canvas);
    mq_library_close(easel->library);
    assert_int_equal(mq_headless_inspect(easel->headless)->textures, 0);
    mq_arena_free(&easel->arena);
}

void easel_look(Easel *easel)
{
    easel->picture = mq_canvas_capture(easel->canvas, &easel->arena);
    mq_canvas_begin(easel->canvas, EASEL_SIDE, EASEL_SIDE, MQ_BLACK);
}

uint32_t easel_pixel(const Easel *easel, int x, int y)
{
    return mq_image_at(easel->picture, x, y);
}

double easel_area(const Easel *easel)
{
    double area = 0;
    for (int i = 0; i < EASEL_SIDE * EASEL_SIDE; i++)
        area += (easel_pixel(easel, i % EASEL_SIDE, i / EASEL_SIDE) >> 24) / 255.0;
    return area;
}

mq_rect easel_extent(const Easel *easel)
{
    mq_vec low = {EASEL_SIDE, EASEL_SIDE};
    mq_vec high = {0, 0};
    for (int y = 0; y < EASEL_SIDE; y++) {
        for (int x = 0; x < EASEL_SIDE; x++) {
            if (easel_pixel(easel, x, y) != MQ_BLACK) {
                low = (mq_vec){fmin(low.x, x), fmin(low.y, y)};
                high = (mq_vec){fmax(high.x, x + 1), fmax(high.y, y + 1)};
            }
        }
    }
    return high.x > 0 ? (mq_rect){low.x, low.y, high.x - low.x, high.y - low.y} : (mq_rect){0};
}

static const char *path_of(Easel *easel, const char *name)
{
    return mq_format(&easel->arena, OVERLAY "/specimen/%s", name);
}

void easel_put(Easel *easel, const char *name, mq_str bytes)
{
    const mq_file_ops *files = mq_headless_platform(easel->headless)->files;
    const char *path = path_of(easel, name);
    const char *folder = mq_str_copy(&easel->arena, mq_path_folder(mq_str_from(path)));
    require(mq_path_make_folders(files, folder, &easel->errors));
    require(mq_path_write(files, path, bytes, &easel->errors));
}

void easel_remove(Easel *easel, const char *name)
{
    const mq_file_ops *files = mq_headless_platform(easel->headless)->files;
    require(files->remove(files->self, path_of(easel, name)) == MQ_IO_OK);
}

mq_str easel_png(Easel *easel, int square, const char *rows)
{
    static const char letters[] = "rgbyw.";
    static const uint8_t colors[][4] = {{255, 0, 0, 255},   {0, 255, 0, 255},     {0, 0, 255, 255},
                                        {255, 255, 0, 255}, {255, 255, 255, 255}, {0}};
    int stride = (int)strcspn(rows, " ") + 1;
    mq_image image = {(stride - 1) * square, ((int)strlen(rows) + 1) / stride * square};
    uint8_t *pixel = image.pixels =
        MQ_NEW_ARRAY(&easel->arena, uint8_t, image.width * image.height * 4);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++, pixel += 4)
            memcpy(pixel, colors[strchr(letters, rows[y / square * stride + x / square]) - letters],
                   4);
    }
    return mq_image_encode(&easel->arena, image);
}

const char *easel_poll(Easel *easel, mq_reload *reload)
{
    mq_errors errors = {.arena = &easel->arena};
    mq_reload changed = mq_library_poll(easel->library, &errors);
    if (reload)
        *reload = changed;
    return mq_errors_text(&easel->arena, &errors);
}
