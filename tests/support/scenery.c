#include "support/scenery.h"

#include <string.h>

static bool withhold_backdrops(void *self, const char *id, mq_arena *arena, mq_file *png)
{
    (void)self, (void)id, (void)arena;
    bool is_backdrop = strstr(png->name, "backdrops/");
    png->bytes.size = is_backdrop ? 0 : png->bytes.size; /* nor is there a draft */
    return !is_backdrop;
}

mq_packs packs_without_backdrops(void)
{
    mq_packs packs = mq_embedded_packs();
    packs.complete = withhold_backdrops;
    return packs;
}

mq_packs packs_for_audit(void)
{
    return getenv("AUDIT_PICTURES") ? mq_embedded_packs() : packs_without_backdrops();
}
