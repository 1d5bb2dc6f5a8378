/* What the page's JavaScript does for the program. The files under page/ implement these. */
#ifndef MARQUEE_PLATFORM_WEB_HOST_H
#define MARQUEE_PLATFORM_WEB_HOST_H

#include "marquee/platform/platform.h"
#include "marquee/platform/widgets.h"

#define HOST(module, name) __attribute__((import_module(#module), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

/* files.js. A call that answers with bytes gives their size; host_take_answer() copies them. */
HOST(files, size) double host_file_size(const char *path); /* or one of these: */
enum { HOST_MISSING = -1, HOST_FOLDER = -2 };
HOST(files, modified) double host_file_modified(const char *path); /* Unix milliseconds */
HOST(files, read) size_t host_read_file(const char *path);
HOST(files, write) mq_io host_write_file(const char *path, const char *data, size_t size);
HOST(files, rename) mq_io host_rename_file(const char *from, const char *to);
HOST(files, remove) mq_io host_remove_file(const char *path);
HOST(files, list) size_t host_list_folder(const char *path); /* names, each with a NUL */
HOST(files, writable) bool host_can_write_files(void);

/* program.js */
HOST(program, takeAnswer) void host_take_answer(void *to);

/* screen.js */
HOST(screen, createTexture) mq_texture host_create_texture(int width, int height);
HOST(screen, updateTexture)
void host_update_texture(mq_texture texture, int x, int y, int width, int height, int row_length,
                         const uint8_t *rgba);
HOST(screen, destroyTexture) void host_destroy_texture(mq_texture texture);
HOST(screen, begin)
void host_begin_picture(uint32_t clear_color, const mq_vertex *vertices, int vertex_count,
                        const uint32_t *indices, int index_count);
HOST(screen, clip) void host_clip(bool clipped, int x, int y, int width, int height);
HOST(screen, draw) void host_draw(mq_texture texture, bool add, int first_index, int index_count);
HOST(screen, read) void host_read_picture(uint8_t *rgba);

/* page.js. host_run() leaves by an exception, so the C stack stays as it is for good. */
HOST(page, run) _Noreturn void host_run(void *web, bool has_audio, bool relays_audio);
HOST(page, setTitle) void host_set_title(const char *title);
HOST(page, setFullscreen) void host_set_fullscreen(bool on);
HOST(page, setCursor) void host_set_cursor(mq_cursor cursor);
HOST(page, setTextInput) void host_set_text_input(bool on);
HOST(page, setClipboard) void host_set_clipboard(const char *text);
HOST(page, clipboard) size_t host_clipboard(void);
HOST(page, typedBy) uint32_t host_typed_by(const char *key_name);
HOST(page, padFamily) int host_pad_family(void);
HOST(page, now) double host_now(void);
HOST(page, unixSeconds) double host_unix_seconds(void);
HOST(page, zoneSeconds) int host_zone_seconds(void);
HOST(page, random) uint32_t host_random(void);
HOST(page, offerFile) void host_offer_file(const char *name, const char *data, size_t size);
HOST(page, pickFile) void host_pick_file(void);

HOST(device, traits) unsigned host_traits(void); /* these bits: */
enum { HOST_NO_FULLSCREEN = 1, HOST_REDUCED_MOTION = 2, HOST_TOUCH_FIRST = 4 };
HOST(device, site) size_t host_site(void);
HOST(device, setAddress) void host_set_address(const char *address, bool can_go_back);
HOST(device, setActivity) void host_set_activity(mq_activity activity);
HOST(device, vibrate) void host_vibrate(double seconds);
HOST(device, canShare) bool host_can_share(void);
HOST(device, share) void host_share(const char *text, const char *link);

/* calls.js. An empty token or type is none, and an answer of over `most` bytes fails. */
HOST(calls, start)
int host_start_call(const char *method, const char *url, const char *token, const char *type,
                    const char *body, size_t size, size_t most);
HOST(calls, status) int host_call_status(int call);
HOST(calls, body) size_t host_call_body(int call);
HOST(calls, end) void host_end_call(int call);

/* The page keeps a list, in which only those that change are set. Places are in points. */
HOST(access, setWidget)
void host_set_widget(int index, uint32_t id, mq_widget_role role, const char *name,
                     const char *value, double now, double least, double most, bool on,
                     bool disabled, bool focused, double x, double y, double width, double height);
HOST(access, showWidgets) void host_show_widgets(int count);
HOST(access, announce) void host_announce(const char *text, bool urgent);
HOST(access, measureGlyph) double host_measure_glyph(uint32_t character);
HOST(access, drawGlyph)
void host_draw_glyph(uint32_t character, double em, int x, int y, int width, int height,
                     uint8_t *alpha);

#endif
