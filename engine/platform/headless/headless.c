/* The headless window, its clock, and the running of an app. */
#include "state.h"

#include "calendar.h"
#include "device_names.h"
#include "entropy.h"

#include <string.h>

#define DEFAULT_UNIX_SECONDS 1709294400

static void set_title(void *self, const char *title)
{
    mq_headless_window *window = &((mq_headless *)self)->window;
    mq_str_store(window->title, sizeof window->title, mq_str_from(title));
}

static void set_icon(void *self, mq_pixels icon)
{
    (void)self;
    (void)icon;
}

static void set_fullscreen(void *self, bool on)
{
    ((mq_headless *)self)->window.fullscreen = on;
}

static void set_vsync(void *self, bool on)
{
    ((mq_headless *)self)->window.vsync = on;
}

static void set_cursor(void *self, mq_cursor cursor)
{
    ((mq_headless *)self)->window.cursor = cursor;
}

static void set_text_input(void *self, bool on)
{
    ((mq_headless *)self)->window.text_input = on;
}

static void set_clipboard(void *self, const char *text)
{
    mq_headless *headless = self;
    headless->clipboard.size = 0;
    mq_buffer_add_text(&headless->clipboard, text);
}

static const char *clipboard(void *self, mq_arena *arena)
{
    return mq_str_copy(arena, mq_buffer_str(&((mq_headless *)self)->clipboard));
}

static void set_address(void *self, const char *address, bool can_go_back)
{
    mq_headless_window *window = &((mq_headless *)self)->window;
    mq_str_store(window->address, sizeof window->address, mq_str_from(address));
    window->can_go_back = can_go_back;
}

static void set_activity(void *self, mq_activity activity)
{
    ((mq_headless *)self)->window.activity = activity;
}

static void vibrate(void *self, double seconds)
{
    (void)seconds;
    ((mq_headless *)self)->window.vibrations++;
}

static void share(void *self, const char *text, const char *link)
{
    mq_headless *headless = self;
    headless->window.shared_text = mq_str_copy(headless->arena, mq_str_from(text));
    headless->window.shared_link = mq_str_copy(headless->arena, mq_str_from(link));
}

static bool open_editor(void *self, const char *source)
{
    mq_headless *headless = self;
    headless->window.edited = mq_str_copy(headless->arena, mq_str_from(source));
    return true;
}

static void start_job(void *self, void (*job)(void *context), void *context)
{
    mq_headless *headless = self;
    headless->job = job;
    headless->job_context = context;
    headless->job_time =
        headless->time + headless->options.job_frames / headless->options.refresh_hz;
}

static bool job_is_done(void *self, bool wait)
{
    mq_headless *headless = self;
    bool due = wait || headless->time >= headless->job_time;
    if (due)
        headless->job(headless->job_context);
    return due;
}

static void set_widgets(void *self, mq_widgets widgets)
{
    mq_headless *headless = self;
    mq_buffer *copy = &headless->widgets;
    size_t size = sizeof(mq_widget) * (size_t)widgets.count;
    size_t all = size;
    MQ_EACH (const mq_widget, widget, widgets)
        all += strlen(widget->name) + strlen(widget->value) + 2;
    copy->size = 0;
    mq_widget *items = memcpy(mq_buffer_extend(copy, all), widgets.items, size);
    char *text = copy->data + size;
    for (int i = 0; i < 2 * widgets.count; i++) {
        const char **words = i % 2 ? &items[i / 2].value : &items[i / 2].name;
        size_t bytes = strlen(*words) + 1;
        *words = memcpy(text, *words, bytes);
        text += bytes;
    }
    headless->window.widgets = (mq_widgets){items, widgets.count};
}

static void announce(void *self, const char *text, bool urgent)
{
    (void)urgent;
    mq_headless_window *window = &((mq_headless *)self)->window;
    mq_str_store(window->announced, sizeof window->announced, mq_str_from(text));
}

static double measure_glyph(void *self, uint32_t character)
{
    (void)self;
    (void)character;
    return 1;
}

static void draw_glyph(void *self, uint32_t character, double em, mq_pixel_rect box, uint8_t *alpha)
{
    (void)self;
    (void)character;
    int side = (int)(em * 0.8);
    for (int y = -side; y < 0; y++)
        memset(alpha + (y - box.y) * box.w - box.x, UINT8_MAX, (size_t)side);
}

static mq_label key_label(void *self, mq_scancode key)
{
    (void)self;
    return mq_key_label(key, 0);
}

static mq_label pad_label(void *self, mq_pad_button button)
{
    (void)self;
    return mq_pad_label(MQ_PAD_FAMILY_XBOX, button);
}

static double now(void *self)
{
    return ((mq_headless *)self)->time;
}

static mq_date date(void *self)
{
    const mq_headless *headless = self;
    return mq_date_in_zone(headless->options.unix_seconds + (int64_t)headless->time, 0);
}

static uint64_t entropy(void *self)
{
    mq_headless *headless = self;
    return mq_stir(headless->options.seed, ++headless->draws_of_entropy);
}

mq_headless *mq_headless_new(mq_arena *arena, mq_headless_options options)
{
    options.width = options.width > 0 ? options.width : MQ_DEFAULT_WINDOW_WIDTH;
    options.height = options.height > 0 ? options.height : MQ_DEFAULT_WINDOW_HEIGHT;
    options.refresh_hz = options.refresh_hz > 0 ? options.refresh_hz : MQ_DEFAULT_REFRESH_HZ;
    options.density = options.density > 0 ? options.density : 1;
    options.unix_seconds = options.unix_seconds ? options.unix_seconds : DEFAULT_UNIX_SECONDS;

    mq_headless *headless = MQ_NEW(arena, mq_headless);
    headless->arena = headless->clipboard.arena = headless->widgets.arena = arena;
    headless->options = options;
    headless->window.vsync = true;
    headless->platform = (mq_platform){
        .self = headless,
        .set_title = set_title,
        .set_icon = set_icon,
        .set_fullscreen = set_fullscreen,
        .set_vsync = set_vsync,
        .set_cursor = set_cursor,
        .set_text_input = set_text_input,
        .set_clipboard = set_clipboard,
        .clipboard = clipboard,
        .key_label = key_label,
        .pad_label = pad_label,
        .now = now,
        .date = date,
        .entropy = entropy,
        .files = options.files ? options.files : mq_memory_files(arena),
        .device = options.device,
        .site = options.site,
        .http = options.http,
        .set_address = set_address,
        .set_activity = set_activity,
        .vibrate = vibrate,
        .open_editor = options.site ? NULL : open_editor,
        .start_job = options.job_frames ? start_job : NULL,
        .job_is_done = options.job_frames ? job_is_done : NULL,
        .share = options.site ? share : NULL,
    };
    if (options.accessible) {
        headless->platform.set_widgets = set_widgets;
        headless->platform.announce = announce;
        headless->platform.measure_glyph = measure_glyph;
        headless->platform.draw_glyph = draw_glyph;
    }
    mq_headless_add_screen(headless);
    mq_event_queue_init(&headless->queue, arena);
    return headless;
}

const mq_platform *mq_headless_platform(mq_headless *headless)
{
    return &headless->platform;
}

const mq_headless_window *mq_headless_inspect(const mq_headless *headless)
{
    return &headless->window;
}

void mq_headless_set_unsafe(mq_headless *headless, mq_insets unsafe)
{
    headless->options.unsafe = unsafe;
}

bool mq_headless_start(mq_headless *headless, const mq_app *app)
{
    headless->app = *app;
    headless->running = app->start(app->self, &headless->platform);
    return headless->running;
}

mq_next mq_headless_frame(mq_headless *headless)
{
    if (!headless->running)
        return (mq_next){MQ_NEXT_DONE};
    headless->time += 1 / headless->options.refresh_hz;
    mq_frame frame = {.time = headless->time,
                      .width = headless->options.width,
                      .height = headless->options.height,
                      .density = headless->options.density,
                      .unsafe = headless->options.unsafe,
                      .refresh_hz = headless->options.refresh_hz,
                      .fullscreen = headless->window.fullscreen,
                      .minimised = headless->queue.minimised,
                      .events = mq_event_queue_take(&headless->queue, headless->time)};
    mq_next next = headless->app.frame(headless->app.self, &frame);
    if (next.kind == MQ_NEXT_DONE)
        mq_headless_stop(headless);
    return next;
}

mq_next mq_headless_frames(mq_headless *headless, int count)
{
    mq_next next = {0};
    for (int i = 0; i < count && next.kind != MQ_NEXT_DONE; i++)
        next = mq_headless_frame(headless);
    return next;
}

void mq_headless_advance(mq_headless *headless, double seconds)
{
    headless->time += MQ_MAX(seconds, 0);
}

void mq_headless_audio(mq_headless *headless, float *samples, int frames)
{
    memset(samples, 0, (size_t)frames * 2 * sizeof *samples);
    if (headless->running && headless->app.audio)
        headless->app.audio(headless->app.self, samples, frames);
}

void mq_headless_stop(mq_headless *headless)
{
    if (headless->running && headless->app.stop)
        headless->app.stop(headless->app.self);
    headless->running = false;
}
