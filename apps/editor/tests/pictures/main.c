/* Makes the pictures of docs/editor.md: `editor_pictures docs/pictures`. */
#include "../driver.h"

static void picture(const char *folder, const char *game, void (*make)(Driver *driver),
                    mq_vec selected)
{
    Driver *driver = driver_open(NULL, NULL);
    order(driver, (Command){DO_NEW, .text = game});
    make(driver);
    click(driver, at(driver, selected.x, selected.y));
    keep_picture(driver, mq_format(&driver->arena, "%s/editor-%s.png", folder, game));
    driver_close(driver);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    picture(argv[1], "wave", make_wave_level, (mq_vec){848, 128});
    picture(argv[1], "cloudvana", make_cloudvana_level, (mq_vec){512, 336});
    return 0;
}
