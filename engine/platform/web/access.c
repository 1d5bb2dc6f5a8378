/* What the page adds to a picture: an element for each widget, speech, and the system's fonts. */
#include "state.h"

#include "marquee/base/hash.h"

static uint64_t hash_widget(const mq_widget *widget, uint64_t seed)
{
    const double figures[] = {widget->id,   widget->role, widget->now,      widget->least,
                              widget->most, widget->on,   widget->disabled, widget->focused,
                              widget->x,    widget->y,    widget->w,        widget->h};
    seed = mq_hash((mq_str){(const char *)figures, sizeof figures}, seed);
    return mq_hash(mq_str_from(widget->value), mq_hash(mq_str_from(widget->name), seed));
}

/* Most frames change nothing, and then the page hears nothing. */
static void set_widgets(void *self, mq_widgets widgets)
{
    mq_web *web = self;
    uint64_t hash = 0;
    MQ_EACH (const mq_widget, widget, widgets)
        hash = hash_widget(widget, hash);
    if (hash == web->widgets_hash)
        return;
    web->widgets_hash = hash;
    double density = web->queue.density;
    MQ_EACH (const mq_widget, widget, widgets)
        host_add_widget(widget->id, widget->role, widget->name, widget->value, widget->now,
                        widget->least, widget->most, widget->on, widget->disabled, widget->focused,
                        widget->x / density, widget->y / density, widget->w / density,
                        widget->h / density);
    host_show_widgets();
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
