/* What the page adds to a picture: an element for each widget, speech, and the system's fonts. */
#include "state.h"

#include "marquee/base/hash.h"

static uint64_t hash_widget(const mq_widget *widget)
{
    const double figures[] = {widget->id,   widget->role, widget->now,      widget->least,
                              widget->most, widget->on,   widget->disabled, widget->focused,
                              widget->x,    widget->y,    widget->w,        widget->h};
    uint64_t seed = mq_hash((mq_str){(const char *)figures, sizeof figures}, 0);
    return mq_hash(mq_str_from(widget->value), mq_hash(mq_str_from(widget->name), seed));
}

/* Most frames change nothing, and then the page hears nothing. In a replay, one widget changes. */
static void set_widgets(void *self, mq_widgets widgets)
{
    mq_web *web = self;
    bool changed = widgets.count != web->widget_count;
    double density = web->queue.density;
    for (int i = 0; i < widgets.count; i++) {
        const mq_widget *widget = &widgets.items[i];
        uint64_t hash = hash_widget(widget);
        if (i < MQ_WEB_KNOWN_WIDGETS) {
            if (i < web->widget_count && hash == web->widget_hashes[i])
                continue;
            web->widget_hashes[i] = hash;
        }
        changed = true;
        host_set_widget(i, widget->id, widget->role, widget->name, widget->value, widget->now,
                        widget->least, widget->most, widget->on, widget->disabled, widget->focused,
                        widget->x / density, widget->y / density, widget->w / density,
                        widget->h / density);
    }
    web->widget_count = widgets.count;
    if (changed)
        host_show_widgets(widgets.count);
}

static void announce(void *self, const char *text, bool urgent)
{
    (void)self;
    host_announce(text, urgent);
}

static double measure_glyph(void *self, uint32_t character)
{
    (void)self;
    return host_measure_glyph(character);
}

static void draw_glyph(void *self, uint32_t character, double em, mq_pixel_rect box, uint8_t *alpha)
{
    (void)self;
    if (box.w > 0 && box.h > 0)
        host_draw_glyph(character, em, box.x, box.y, box.w, box.h, alpha);
}

void mq_web_add_access(mq_web *web)
{
    web->platform.set_widgets = set_widgets;
    web->platform.announce = announce;
    web->platform.measure_glyph = measure_glyph;
    web->platform.draw_glyph = draw_glyph;
}
