#include "marquee/present/screenshot.h"

mq_image mq_screenshot(mq_arena *arena, mq_headless *headless, mq_canvas *canvas, mq_scene scene)
{
    int width = 2 * scene.width;
    int height = 2 * scene.height;
    mq_headless_resize(headless, width, height);
    mq_canvas_begin(canvas, width, height, scene.clear);
    mq_canvas_push_view(canvas, (mq_rect){0, 0, scene.width, scene.height},
                        (mq_rect){0, 0, width, height});
    scene.draw(scene.self, canvas);
    mq_canvas_pop(canvas);
    mq_image image = mq_canvas_capture(canvas, arena);
    mq_image_halve(&image);
    return image;
}
