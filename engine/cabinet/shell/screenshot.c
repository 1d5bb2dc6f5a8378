#include "screenshot.h"

void mq_keep_screenshot(const Equipment *equipment, Notices *notices)
{
    const mq_platform *platform = equipment->platform;
    mq_arena arena = {0};
    mq_str png = mq_image_encode(&arena, mq_canvas_capture(equipment->canvas, &arena));
    mq_date date = mq_today(equipment);
    const char *name =
        mq_format(&arena, "screenshots/%04d-%02d-%02d-%02d%02d%02d-%d.png", date.year, date.month,
                  date.day, date.hour, date.minute, date.second, notices->model->frames);
    mq_play_menu_sound(equipment, "shutter");
    if (platform->offer_file)
        platform->offer_file(platform->self, mq_path_name(mq_str_from(name)).data, png);
    else if (mq_store_write(equipment->store, name, png))
        mq_toast(notices,
                 mq_format(&arena, "Saved %s", mq_disk_path(equipment->store->disk, &arena, name)));
    mq_arena_free(&arena);
}
