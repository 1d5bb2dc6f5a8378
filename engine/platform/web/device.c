/* What an app has as a site on someone's phone: an address, a wake lock, a share sheet. */
#include "state.h"

static void set_address(void *self, const char *address, bool can_go_back)
{
    (void)self;
    host_set_address(address, can_go_back);
}

static void set_activity(void *self, mq_activity activity)
{
    (void)self;
    host_set_activity(activity);
}

static void vibrate(void *self, double seconds)
{
    (void)self;
    host_vibrate(seconds);
}

static void share(void *self, const char *text, const char *link)
{
    (void)self;
    host_share(text, link);
}

mq_device_traits mq_web_traits(void)
{
    unsigned traits = host_traits();
    return (mq_device_traits){.no_fullscreen = traits & HOST_NO_FULLSCREEN,
                              .no_vsync = true,
                              .reduced_motion = traits & HOST_REDUCED_MOTION,
                              .touch_first = traits & HOST_TOUCH_FIRST};
}

void mq_web_add_device(mq_web *web)
{
    char *site = mq_arena_alloc(&web->arena, host_site() + 1);
    host_take_answer(site);
    web->platform.site = site;
    web->platform.device = mq_web_traits();
    web->platform.set_address = set_address;
    web->platform.set_activity = set_activity;
    web->platform.vibrate = vibrate;
    web->platform.share = host_can_share() ? share : NULL;
}
