/* The app that the platform tests watch. It prints each event, draws a test card and hums.
 * F1 prints its counters, F2 toggles animation, F3 text input and F11 full screen; F4 copies and
 * pastes, F6 reads the picture back, F7 adds to two stored files, and F8 and F9 pick and offer one.
 * F10 toggles a menu, from which Back returns; F12 shares, vibrates and prints the device's traits.
 * F5 toggles stripes in place of the card.
 * With a folder as its argument, its window is kept there.
 */
#include "marquee/platform/disk.h"
#include "marquee/platform/widgets.h"
#include "marquee/platform/window.h"

#include <stdio.h>
#include <string.h>

#define HUM_FRAMES 100

typedef struct Probe {
    const mq_platform *platform;
    mq_texture texture;
    bool animating, typing, has_menu, striped;
    char name[64];
    uint32_t focused;
    int frames, width, height, hum_frame;
    uint8_t picture[320 * 240 * 4];
} Probe;

static void paint_texture(const Probe *probe)
{
    static const uint8_t green[4] = {0, 255, 0, 255};
    for (int x = 0; x < 8; x++)
        probe->platform->update_texture(probe->platform->self, probe->texture, x, 0,
                                        (mq_pixels){green, 1, 1});
}

static bool start(void *self, const mq_platform *platform)
{
    Probe *probe = self;
    probe->platform = platform;
    probe->texture = platform->create_texture(platform->self, 16, 1);
    paint_texture(probe);
    platform->set_title(platform->self, "Probe é");
    return true;
}

/* On blue, 40 pixels square each: at 0 the texture's green half, at 40 its unwritten half, at 80
 * red added, at 120 white clipped to its top half, and at 160 the whole texture on its side. */
static void draw(Probe *probe, uint8_t *read_back)
{
    const mq_vertex looks[5] = {{.u = -0.001F, .r = 255, .g = 255, .b = 255, .a = 255},
                                {.u = 0.9F, .r = 255, .g = 255, .b = 255, .a = 255},
                                {.r = 255, .a = 255},
                                {.r = 255, .g = 255, .b = 255, .a = 255},
                                {.r = 255, .g = 255, .b = 255, .a = 255}};
    const mq_batch batches[] = {{probe->texture, .index_count = 12},
                                {.blend = MQ_BLEND_ADD, .first_index = 12, .index_count = 6},
                                {.clipped = true, {120, 0, 40, 20}, 18, 6},
                                {probe->texture, .first_index = 24, .index_count = 6}};
    static const uint32_t quad[6] = {0, 1, 2, 2, 1, 3};
    mq_vertex vertices[20];
    uint32_t indices[30];
    for (int i = 0; i < 20; i++) {
        int x = (i / 4 + i % 2) * 40, y = i / 2 % 2 * 40;
        vertices[i] = looks[i / 4];
        vertices[i].x = (float)x;
        vertices[i].y = (float)y;
    }
    vertices[18].u = vertices[19].u = vertices[16].v = vertices[18].v = 1;
    for (uint32_t i = 0; i < 30; i++)
        indices[i] = i / 6 * 4 + quad[i % 6];
    mq_draw_list list = {0x0000FFFF, vertices, 20, indices, 30, batches, MQ_COUNT(batches)};
    probe->platform->present(probe->platform->self, &list, read_back);
}

/* Two stripes of white texels, large enough for a driver's quick paths: one as it is, and below it
 * one that is tinted orange. */
static void draw_stripes(const Probe *probe)
{
    const mq_platform *platform = probe->platform;
    mq_texture white = platform->create_texture(platform->self, 2, 2);
    uint8_t texels[2 * 2 * 4];
    memset(texels, UINT8_MAX, sizeof texels);
    platform->update_texture(platform->self, white, 0, 0, (mq_pixels){texels, 2, 2});
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
    mq_vertex vertices[8];
    for (int i = 0; i < MQ_COUNT(vertices); i++) {
        int right = (i + 1) / 2 % 2, row = i / 4 + i / 2 % 2;
        vertices[i] = (mq_vertex){.x = (float)(right * 320),
                                  .y = (float)(row * 120),
                                  .u = right ? 0.6F : 0.4F,
                                  .v = 0.5F,
                                  .r = 255,
                                  .g = i < 4 ? 255 : 128,
                                  .b = i < 4 ? 255 : 0,
                                  .a = 255};
    }
    mq_batch batch = {white, .index_count = MQ_COUNT(indices)};
    mq_draw_list list = {0x0000FFFF, vertices, MQ_COUNT(vertices), indices, MQ_COUNT(indices),
                         &batch,     1};
    platform->present(platform->self, &list, NULL);
    platform->destroy_texture(platform->self, white);
}

static void add_to_stored_files(const mq_platform *platform)
{
    static const char *const names[] = {"kept/tally.mqsave", "kept/tally.mqreplay"};
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_disk *disk = mq_disk_open(&arena, platform->files, mq_home_folder(&arena, NULL, "probe"));
    for (int i = 0; i < MQ_COUNT(names); i++) {
        mq_str tally = MQ_STR("");
        mq_disk_read(disk, &arena, names[i], 100, &tally, &errors);
        mq_disk_write(disk, names[i], mq_str_from(mq_format(&arena, "%s€", tally.data)), &errors);
    }
    mq_entries files = mq_disk_list(disk, &arena, "kept");
    MQ_EACH (const mq_entry, file, files)
        printf("stored %s %d\n", file->name, (int)file->info.size);
    fputs(mq_errors_text(&arena, &errors), stdout);
    mq_arena_free(&arena);
}

static void show_menu(const Probe *probe)
{
    mq_widget menu[] = {
        {1, MQ_WIDGET_HEADING, "<b>Menu</b>", "", .w = 100, .h = 40},
        {2, MQ_WIDGET_BUTTON, "Buy", "5 coins", .y = 40, .w = 100, .h = 40},
        {3, MQ_WIDGET_SWITCH, "Sound", "", .on = true, .y = 80, .w = 100, .h = 40},
        {4, MQ_WIDGET_SLIDER, "Music", "70%", 7, 0, 10, .y = 120, .w = 100, .h = 40},
        {5, MQ_WIDGET_TEXTBOX, "Name", probe->name, .most = 5, .y = 160, .w = 200, .h = 40},
    };
    for (int i = 0; i < MQ_COUNT(menu); i++)
        menu[i].focused = menu[i].id == probe->focused;
    const mq_platform *platform = probe->platform;
    platform->set_widgets(platform->self, (mq_widgets){menu, probe->has_menu ? MQ_COUNT(menu) : 0});
    platform->set_address(platform->self, probe->has_menu ? "menu" : "", probe->has_menu);
}

static void try_device(const mq_platform *platform, const mq_frame *frame)
{
    mq_device_traits device = platform->device;
    printf("device density=%g unsafe=%g,%g,%g,%g%s%s%s site=%s\n", frame->density,
           frame->unsafe.left, frame->unsafe.top, frame->unsafe.right, frame->unsafe.bottom,
           device.no_fullscreen ? " no_fullscreen" : "",
           device.reduced_motion ? " reduced_motion" : "", device.touch_first ? " touch_first" : "",
           platform->site ? platform->site : "");
    platform->vibrate(platform->self, 0.05);
    if (platform->share)
        platform->share(platform->self, "Beat this", platform->site);
    if (platform->announce)
        platform->announce(platform->self, "Well done", false);
    if (platform->draw_glyph) {
        uint8_t alpha[20 * 20] = {0};
        platform->draw_glyph(platform->self, 0x2588, 20, (mq_pixel_rect){0, -16, 20, 20}, alpha);
        printf("block wide=%d inside=%d beside=%d\n",
               platform->measure_glyph(platform->self, 0x2588) > 0.4, alpha[10 * 20 + 5],
               alpha[10 * 20 + 19]);
    }
}

static void obey(Probe *probe, mq_scancode key, const mq_frame *frame)
{
    const mq_platform *platform = probe->platform;
    if (key == MQ_SCAN_F1) {
        printf("counters frames=%d ms=%d\n", probe->frames, (int)(frame->time * 1000));
    } else if (key == MQ_SCAN_F2) {
        probe->animating = !probe->animating;
    } else if (key == MQ_SCAN_F3) {
        probe->typing = !probe->typing;
        platform->set_text_input(platform->self, probe->typing);
        if (platform->set_text_area)
            platform->set_text_area(platform->self, (mq_pixel_rect){10, 20, 100, 30});
    } else if (key == MQ_SCAN_F4) {
        mq_arena arena = {0};
        platform->set_clipboard(platform->self, "naïve");
        printf("pasted %s\n", platform->clipboard(platform->self, &arena));
        mq_arena_free(&arena);
    } else if (key == MQ_SCAN_F5) {
        probe->striped = !probe->striped;
    } else if (key == MQ_SCAN_F6 && frame->width * frame->height * 4 <= MQ_COUNT(probe->picture)) {
        draw(probe, probe->picture);
        const uint8_t *pixel = &probe->picture[(10 * frame->width + 100) * 4];
        printf("read back %d %d %d %d\n", pixel[0], pixel[1], pixel[2], pixel[3]);
    } else if (key == MQ_SCAN_F7) {
        add_to_stored_files(platform);
    } else if (key == MQ_SCAN_F8 && platform->pick_file) {
        platform->pick_file(platform->self);
    } else if (key == MQ_SCAN_F9 && platform->offer_file) {
        platform->offer_file(platform->self, "offer.txt", MQ_STR("offered"));
    } else if (key == MQ_SCAN_F10) {
        probe->has_menu = !probe->has_menu;
    } else if (key == MQ_SCAN_F12) {
        try_device(platform, frame);
    } else if (key == MQ_SCAN_F11) {
        platform->set_fullscreen(platform->self, !frame->fullscreen);
    }
}

static void print_event(const Probe *probe, const mq_device_event *event)
{
    printf("%s", mq_device_event_names[event->type]);
    if (event->type == MQ_ON_KEY_DOWN || event->type == MQ_ON_KEY_UP)
        printf(" %s letter=%c label=%s modifiers=%u%s", mq_scancode_name(event->key),
               event->letter ? event->letter : '?',
               probe->platform->key_label(probe->platform->self, event->key).text, event->modifiers,
               event->repeat ? " repeat" : "");
    else if (event->type >= MQ_ON_POINTER_DOWN && event->type <= MQ_ON_POINTER_MOVE)
        printf(" %.0f,%.0f finger=%d %s", event->x, event->y, event->finger,
               mq_mouse_button_names[event->button]);
    else if (event->type == MQ_ON_WHEEL)
        printf(" %.0f", event->wheel_y);
    else if (event->type == MQ_ON_PAD_DOWN || event->type == MQ_ON_PAD_UP)
        printf(" %s", mq_pad_button_names[event->pad_button]);
    else if (event->type == MQ_ON_PAD_AXIS)
        printf(" %s %.1f", mq_pad_axis_names[event->axis], event->value);
    else if (event->type == MQ_ON_QUIT)
        printf(" forced=%d", event->forced);
    else if (event->type == MQ_ON_DROP)
        printf(" %s size=%d", event->text,
               (int)mq_path_inspect(probe->platform->files, event->text).size);
    else if (event->widget)
        printf(" %d %g '%s'", (int)event->widget, event->value, event->text ? event->text : "");
    else if (event->text)
        printf(" %s", event->text);
    if (event->cancelled)
        printf(" cancelled");
    if (event->key && mq_main_key(event) != event->key)
        printf(" as %s", mq_scancode_name(mq_main_key(event)));
    printf("\n");
}

static mq_next frame(void *self, const mq_frame *now)
{
    Probe *probe = self;
    mq_next next = {MQ_NEXT_IDLE};
    probe->frames++;
    MQ_EACH (const mq_device_event, event, now->events) {
        if (event->type == MQ_ON_KEY_DOWN && !event->repeat)
            obey(probe, event->key, now);
        if (event->type == MQ_ON_RENDER_RESET)
            paint_texture(probe);
        if (event->type == MQ_ON_QUIT)
            next.kind = MQ_NEXT_DONE;
        if (event->type == MQ_ON_BACK || event->type == MQ_ON_ADDRESS)
            probe->has_menu = event->text && event->text[0];
        if (event->type == MQ_ON_WIDGET_FOCUS)
            probe->focused = event->widget;
        if (event->type == MQ_ON_WIDGET_TEXT)
            mq_str_store(probe->name, sizeof probe->name, mq_str_from(event->text));
        print_event(probe, event);
    }
    const mq_platform *platform = probe->platform;
    if (platform->set_widgets)
        show_menu(probe);
    platform->set_activity(platform->self, probe->animating  ? MQ_ACTIVITY_PLAYING
                                           : probe->has_menu ? MQ_ACTIVITY_BUSY
                                                             : MQ_ACTIVITY_AT_REST);
    if (now->width != probe->width || now->height != probe->height)
        printf("size %dx%d\n", probe->width = now->width, probe->height = now->height);
    if (!now->minimised && probe->striped)
        draw_stripes(probe);
    else if (!now->minimised)
        draw(probe, NULL);
    fflush(stdout);
    return next.kind == MQ_NEXT_IDLE && probe->animating ? (mq_next){MQ_NEXT_ANIMATE} : next;
}

/* A square wave, at a half on the left and a quarter on the right. */
static void audio(void *self, float *samples, int frames)
{
    Probe *probe = self;
    for (int i = 0; i < frames; i++) {
        probe->hum_frame = (probe->hum_frame + 1) % HUM_FRAMES;
        samples[2 * i] = probe->hum_frame < HUM_FRAMES / 2 ? 0.5F : -0.5F;
        samples[2 * i + 1] = samples[2 * i] / 2;
    }
}

static void stop(void *self)
{
    (void)self;
    printf("stopped\n");
}

int main(int argc, char **argv)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_app app = {MQ_NEW(&arena, Probe), start, frame, audio, stop};
    mq_window_options small = {.width = 320, .height = 240};
    mq_window_options kept = {
        .home = argc > 1 ? argv[1] : NULL, .usual_width = 1800, .usual_height = 900};
    bool done = mq_window_run(&app, kept.home ? kept : small, &errors);
    fputs(mq_errors_text(&arena, &errors), stderr);
    mq_arena_free(&arena);
    return done ? 0 : 1;
}
