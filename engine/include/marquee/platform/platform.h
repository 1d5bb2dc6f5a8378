/* The one interface between a program and the machine: a window of textured triangles, device
 * events, sound, files and time. SDL, the browser and the headless platform stand behind it.
 *
 * The platform calls the app, since a browser has no blocking loop. Start one with
 * mq_window_run() (window.h) or mq_headless_new() (headless.h). */
#ifndef MARQUEE_PLATFORM_PLATFORM_H
#define MARQUEE_PLATFORM_PLATFORM_H

#include "marquee/platform/events.h"
#include "marquee/platform/file_ops.h"
#include "marquee/platform/http.h"
#include "marquee/platform/widgets.h"

/* Sound is interleaved stereo at this rate, on every platform. */
#define MQ_AUDIO_RATE 48000
#define MQ_DEFAULT_WINDOW_WIDTH 1024
#define MQ_DEFAULT_WINDOW_HEIGHT 768
#define MQ_DEFAULT_REFRESH_HZ 60
#define MQ_MAX_TEXTURES 256
#define MQ_MAX_TEXTURE_SIDE 8192

/* Rows of R, G, B, A bytes from the top, with straight alpha. */
typedef struct mq_pixels {
    const uint8_t *rgba;
    int width, height;
    int stride; /* bytes from one row to the next; 0 for width * 4 */
} mq_pixels;

/* Sampled with a linear filter and clamped at its edges. 0 is no texture, which draws as white. */
typedef uint32_t mq_texture;

typedef struct mq_vertex {
    float x, y;         /* pixels from the window's top left corner */
    float u, v;         /* 0 to 1 across the texture */
    uint8_t r, g, b, a; /* multiplies the texture */
} mq_vertex;

typedef enum mq_blend { MQ_BLEND_ALPHA, MQ_BLEND_ADD } mq_blend;

typedef struct mq_pixel_rect {
    int x, y, w, h;
} mq_pixel_rect;

/* One draw call: a run of the list's indices, three to a triangle of either winding. */
typedef struct mq_batch {
    mq_texture texture;
    mq_blend blend;
    bool clipped;
    mq_pixel_rect clip;
    int first_index, index_count;
} mq_batch;

typedef struct mq_draw_list {
    uint32_t clear_color; /* 0xRRGGBBAA; the alpha is ignored */
    const mq_vertex *vertices;
    int vertex_count;
    const uint32_t *indices;
    int index_count;
    const mq_batch *batches;
    int batch_count;
} mq_draw_list;

typedef enum mq_cursor {
    MQ_CURSOR_ARROW,
    MQ_CURSOR_HIDDEN,
    MQ_CURSOR_HAND,
    MQ_CURSOR_TEXT,
    MQ_CURSOR_MOVE,
    MQ_CURSOR_COUNT
} mq_cursor;

typedef struct mq_label {
    char text[24];
} mq_label;

/* The moment, and its date and time in the player's zone. Months and days count from 1. */
typedef struct mq_date {
    int64_t unix_seconds;
    int year, month, day, hour, minute, second;
} mq_date;

/* What the device is like. All false on an ordinary desktop. */
typedef struct mq_device_traits {
    bool no_fullscreen;  /* set_fullscreen() does nothing, as on an iPhone */
    bool no_vsync;       /* set_vsync() does nothing, as in any browser */
    bool reduced_motion; /* the player has asked their system for it */
    bool touch_first;    /* a finger is the main pointer, so prompts start out as a phone's */
} mq_device_traits;

/* What the player is doing, as far as the system cares. */
typedef enum mq_activity {
    MQ_ACTIVITY_BUSY,    /* something that a restart would interrupt: a pause, a form, a result */
    MQ_ACTIVITY_PLAYING, /* or watching: the screen also stays awake */
    MQ_ACTIVITY_AT_REST  /* all is stored, so a browser may restart the app as a new release */
} mq_activity;

/* How much of each edge a notch, a rounded corner or the system's own bar may hide. */
typedef struct mq_insets {
    double left, top, right, bottom;
} mq_insets;

/* Call each as `platform->set_title(platform->self, "Wave")`, from the app's start, frame or stop.
 * Setters are cheap to call every frame. */
typedef struct mq_platform {
    void *self;

    /* A transparent texture; 0 if it is too large or there are too many. */
    mq_texture (*create_texture)(void *self, int width, int height);
    /* Copies `pixels` in with their top left corner at x, y. They must fit. */
    void (*update_texture)(void *self, mq_texture texture, int x, int y, mq_pixels pixels);
    void (*destroy_texture)(void *self, mq_texture texture);
    /* Draws and shows a picture, once a frame at most. If `read_back` is not NULL, it also gets the
     * picture: the frame's width * height * 4 bytes, as in mq_pixels. */
    void (*present)(void *self, const mq_draw_list *list, uint8_t *read_back);

    void (*set_title)(void *self, const char *title);
    void (*set_icon)(void *self, mq_pixels icon);
    void (*set_fullscreen)(void *self, bool on);
    void (*set_vsync)(void *self, bool on);
    void (*set_cursor)(void *self, mq_cursor cursor);
    /* While on, typing gives MQ_ON_TEXT as well as keys, and a phone shows its keyboard. */
    void (*set_text_input)(void *self, bool on);
    void (*set_clipboard)(void *self, const char *text);
    /* "" when it holds no text. */
    const char *(*clipboard)(void *self, mq_arena *arena);

    /* What is printed on that key ("Z" for MQ_SCAN_W on AZERTY), and on the pad last used. */
    mq_label (*key_label)(void *self, mq_scancode key);
    mq_label (*pad_label)(void *self, mq_pad_button button);

    /* Seconds since the start. It never runs backwards. */
    double (*now)(void *self);
    mq_date (*date)(void *self);
    /* For seeds and ids, not for secrets. */
    uint64_t (*entropy)(void *self);

    /* For disk.h: the system's files, the browser's storage, or a test's memory. */
    const mq_file_ops *files;

    /* Only a browser has these two; elsewhere they are NULL. */
    /* Hands the player a file to keep. */
    void (*offer_file)(void *self, const char *name, mq_str bytes);
    /* Opens a file picker. The choice arrives as MQ_ON_DROP. */
    void (*pick_file)(void *self);

    /* Set before start(), and kept up to date. */
    mq_device_traits device;
    /* The page's own address, up to where a '#' would be. NULL outside a browser. */
    const char *site;

    /* Each of the rest is NULL where the platform has no such thing. */
    /* Shows `address` after the '#'; see address.h. While `can_go_back`, the browser's Back is
     * MQ_ON_BACK; otherwise it leaves the site. */
    void (*set_address)(void *self, const char *address, bool can_go_back);
    /* An app starts as MQ_ACTIVITY_BUSY. */
    void (*set_activity)(void *self, mq_activity activity);
    void (*vibrate)(void *self, double seconds);
    /* Opens the system's share sheet. Call it in the frame of a press. */
    void (*share)(void *self, const char *text, const char *link);
    /* Called in every frame. A platform that has it edits the text of a text box itself, with its
     * own keyboard for a finger. */
    void (*set_widgets)(void *self, mq_widgets widgets);
    /* Has a screen reader say it. What is `urgent` interrupts. */
    void (*announce)(void *self, const char *text, bool urgent);
    /* For a character that the app's fonts lack: its advance in ems in the system's, or 0. */
    double (*measure_glyph)(void *self, uint32_t character);
    /* Draws it `em` pixels large, with its origin on the baseline at the pixel 0, 0. `alpha` has a
     * zeroed byte for each pixel of `box`, in rows from the top. */
    void (*draw_glyph)(void *self, uint32_t character, double em, mq_pixel_rect box,
                       uint8_t *alpha);
    /* Where text is being typed, so that an input method opens its list beside it. */
    void (*set_text_area)(void *self, mq_pixel_rect area);
    /* Starts the level editor that is beside this program, on a copy of a link, a path or a
     * built-in file ("wave/level3.pinfo"). False if there is none. A site's is at its "edit". */
    bool (*open_editor)(void *self, const char *source);
    /* Has another thread call `job`, which may use `files`. There is one at a time: before the
     * next, and before stop() returns, job_is_done() must have said true. */
    void (*start_job)(void *self, void (*job)(void *context), void *context);
    bool (*job_is_done)(void *self, bool wait);
    mq_http http;
} mq_platform;

typedef struct mq_frame {
    double time;       /* on the platform's clock */
    int width, height; /* in pixels, at least 1 */
    double density;    /* pixels to one of the system's points: 2 on many laptops */
    double refresh_hz; /* the display's, or 60 when it is unknown */
    bool fullscreen;
    bool minimised; /* so there is no need to present */
    mq_device_events events;
    mq_insets unsafe; /* in pixels */
} mq_frame;

/* What an app wants next. */
typedef struct mq_next {
    enum {
        MQ_NEXT_ANIMATE, /* a frame for each refresh of the display; ten a second when minimised */
        MQ_NEXT_IDLE,    /* none until an event, a resize, a damaged window or `wake_time` */
        MQ_NEXT_DONE
    } kind;
    double wake_time; /* on the platform's clock; 0 for never */
} mq_next;

typedef struct mq_app {
    void *self;
    /* `platform` lasts until stop() returns. False ends the program with no frame and no stop(). */
    bool (*start)(void *self, const mq_platform *platform);
    /* Should present a picture each time, unless the frame is minimised. */
    mq_next (*frame)(void *self, const mq_frame *frame);
    /* Fills `samples` with `frames` left and right pairs, -1 to 1. It may be called on another
     * thread at any time between start() and stop(), but not while there is no sound device. May be
     * NULL. */
    void (*audio)(void *self, float *samples, int frames);
    /* May be NULL. A browser tab closes without it. */
    void (*stop)(void *self);
    /* May be NULL. Returns mq_audio_relay(). A browser then mixes off the page's thread, and calls
     * this after each frame in place of audio(). */
    mq_str (*relay_audio)(void *self);
    /* May be NULL. While a window opens, another thread may call this again and again before
     * start(), until it says false: each call does a millisecond or two of what the first frame
     * would have to. It may keep `platform`, but call none of it but `files`. The window will
     * probably have that many pixels. */
    bool (*prepare)(void *self, const mq_platform *platform, int width, int height);
} mq_app;

#endif
