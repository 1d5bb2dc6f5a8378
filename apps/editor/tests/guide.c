#include "driver.h"

/* The place of a second on one of the timeline's strips. */
static mq_vec on_strip(const Driver *driver, const char *strip, double seconds)
{
    enum { LABEL = 84, MARGIN = 16, SPAN = 60 };
    mq_rect box = mq_ui_locate(editor_ui(driver->editor), strip, 0);
    return (mq_vec){box.x + LABEL + (box.w - LABEL - MARGIN) * seconds / SPAN, box.y + box.h / 2};
}

void make_wave_level(Driver *driver)
{
    fill_in(driver, "name", 0, 0, "Two Gates");
    choose(driver, "large");
    click(driver, at(driver, 384, 240));
    click(driver, at(driver, 384, 528));
    drag(driver, widget(driver, "bar", 0), at(driver, 704, 384));
    choose(driver, "rotated");

    choose(driver, "bouncer");
    click(driver, at(driver, 848, 128));
    drag(driver, handle(driver, HANDLE_ANGLE, 0), at(driver, 748, 228));
    click(driver, on_strip(driver, "ruler", 10));
    choose(driver, "tracker");
    click(driver, at(driver, 848, 640));
    choose(driver, "freeze");
    click(driver, at(driver, 544, 384));
    press(driver, 0, MQ_SCAN_ESCAPE);
    drag(driver, on_strip(driver, "powerup lane", 10), on_strip(driver, "powerup lane", 25));
    press(driver, 0, MQ_SCAN_HOME);
}

void make_cloudvana_level(Driver *driver)
{
    fill_in(driver, "name", 0, 0, "Patrol");
    fill_in(driver, "target_gb", 0, 0, "6");
    click(driver, widget(driver, "shields", -1));
    click(driver, widget(driver, "shields", -1));
    pick(driver, "shields", 1, 0, "deepfreeze");
    fill_in(driver, "shields", 1, 1, "3");

    drag(driver, at(driver, 512, 192), at(driver, 320, 144));
    drag(driver, widget(driver, "cloud", 0), at(driver, 768, 176));
    fill_in(driver, "scale", 0, 0, "50");

    drag(driver, widget(driver, "magnet", 0), at(driver, 256, 400));
    const char *const paths[] = {"movingAction", "dashline"};
    for (int i = 0; i < MQ_COUNT(paths); i++) {
        click(driver, widget(driver, paths[i], -1));
        click(driver, at(driver, 768, 400));
        press(driver, 0, MQ_SCAN_ENTER);
    }
    drag(driver, handle(driver, HANDLE_NEW_POINT, 1), at(driver, 512, 336));
}
