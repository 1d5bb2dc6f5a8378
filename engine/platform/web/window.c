/* The platform in a browser: each call goes on to the page. */
#include "state.h"

#include "calendar.h"

static mq_texture create_texture(void *self, int width, int height)
{
    (void)self;
    bool fits = MQ_MIN(width, height) > 0 && MQ_MAX(width, height) <= MQ_MAX_TEXTURE_SIDE;
    return fits ? host_create_texture(width, height) : 0;
}

static void update_texture(void *self, mq_texture texture, int x, int y, mq_pixels pixels)
{
    (void)self;
    host_update_texture(texture, x, y, pixels.width, pixels.height, pixels.stride / 4, pixels.rgba);
}

static void destroy_texture(void *self, mq_texture texture)
{
    (void)self;
    host_destroy_texture(texture);
}

static void present(void *self, const mq_draw_list *list, uint8_t *read_back)
{
    _Static_assert(sizeof(mq_vertex) == 20, "as screen.js has it");
    (void)self;
    host_begin_picture(list->clear_color, list->vertices, list->vertex_count, list->indices,
                       list->index_count);
    const mq_batch *before = &(mq_batch){0};
    for (const mq_batch *batch = list->batches; batch < list->batches + list->batch_count;
         before = batch++) {
        if (batch->clipped || before->clipped)
            host_clip(batch->clipped, batch->clip.x, batch->clip.y, MQ_MAX(batch->clip.w, 0),
                      MQ_MAX(batch->clip.h, 0));
        host_draw(batch->texture, batch->blend == MQ_BLEND_ADD, batch->first_index,
                  batch->index_count);
    }
    if (read_back)
        host_read_picture(read_back);
}

static void set_title(void *self, const char *title)
{
    (void)self;
    host_set_title(title);
}

/* The page has its own icon. */
static void set_icon(void *self, mq_pixels icon)
{
    (void)self;
    (void)icon;
}

static void set_fullscreen(void *self, bool on)
{
    (void)self;
    host_set_fullscreen(on);
}

/* A browser always waits for the display. */
static void set_vsync(void *self, bool on)
{
    (void)self;
    (void)on;
}

static void set_cursor(void *self, mq_cursor cursor)
{
    mq_web *web = self;
    if (cursor != web->cursor)
        host_set_cursor(web->cursor = cursor);
}

static void set_text_input(void *self, bool on)
{
    (void)self;
    host_set_text_input(on);
}

static void set_clipboard(void *self, const char *text)
{
    (void)self;
    host_set_clipboard(text);
}

static const char *clipboard(void *self, mq_arena *arena)
{
    (void)self;
    char *text = mq_arena_alloc(arena, host_clipboard() + 1);
    host_take_answer(text);
    return text;
}

static mq_label key_label(void *self, mq_scancode key)
{
    (void)self;
    const char *name = mq_scancode_name(key);
    return mq_key_label(key, name ? host_typed_by(name) : 0);
}

static mq_label pad_label(void *self, mq_pad_button button)
{
    (void)self;
    return mq_pad_label((mq_pad_family)host_pad_family(), button);
}

static double now(void *self)
{
    (void)self;
    return host_now();
}

static mq_date date(void *self)
{
    (void)self;
    return mq_date_in_zone((int64_t)host_unix_seconds(), host_zone_seconds());
}

static uint64_t entropy(void *self)
{
    (void)self;
    uint64_t high = host_random();
    return high << 32 | host_random();
}

static void offer_file(void *self, const char *name, mq_str bytes)
{
    (void)self;
    host_offer_file(name, bytes.data, bytes.size);
}

static void pick_file(void *self)
{
    (void)self;
    host_pick_file();
}

bool mq_window_run(const mq_app *app, mq_window_options options, mq_errors *errors)
{
    (void)errors;
    mq_web web = {.app = *app, .text.arena = &web.arena};
    web.platform = (mq_platform){
        .self = &web,
        .create_texture = create_texture,
        .update_texture = update_texture,
        .destroy_texture = destroy_texture,
        .present = present,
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
        .files = mq_system_files(),
        .offer_file = offer_file,
        .pick_file = pick_file,
    };
    mq_web_add_device(&web);
    mq_web_add_access(&web);
    mq_web_add_calls(&web);
    mq_event_queue_init(&web.queue, &web.arena);
    if (options.title)
        host_set_title(options.title);
    if (app->start(app->self, &web.platform))
        host_run(&web, app->audio && !options.no_audio, app->relay_audio != NULL);
    mq_arena_free(&web.arena);
    return false;
}
