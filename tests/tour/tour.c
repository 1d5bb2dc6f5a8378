/* Walks through the cabinet with no display, and keeps pictures of the screens on the way.
 *
 *     tour 1024x768 click:card key:space wait:90 key:escape shot:paused.png
 *
 * After the size, each word is a step: key:NAME, pad:NAME, click:LABEL (or click:ID:INDEX),
 * tap:X,Y, type:TEXT, drop:PATH, wait:FRAMES, shot:PATH, size:WxH, text:PERCENT, touch,
 * quiet, left, toggles, or audit:NAME, which lists the screen's faults in every window. A size of
 * audit.h's has that window's unsafe edges. It starts with an empty home, or with a copy of the
 * folder that $TOUR_HOME names. */
#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/run/run_file.h"

#include "support/audit.h"

#include <stdio.h>

static int number(mq_str text)
{
    uint64_t value = 0;
    return mq_parse_u64(text, &value) ? (int)MQ_MIN(value, INT32_MAX) : 0;
}

/* The cabinet's disk is in memory, so a real file is copied there first. */
static bool drop(TestCabinet *cabinet, const char *path)
{
    mq_errors errors = {.arena = &cabinet->arena};
    const char *copy = mq_format(&cabinet->arena, "/%s", mq_path_name(mq_str_from(path)).data);
    mq_str bytes = {0};
    bool copied = mq_path_read(mq_system_files(), &cabinet->arena, path, MQ_MAX_RUN_FILE_BYTES,
                               &bytes, &errors) &&
                  mq_path_write(cabinet->files, copy, bytes, &errors);
    mq_headless_send(cabinet->headless, (mq_device_event){MQ_ON_DROP, .text = copy});
    cabinet_wait(cabinet, 4);
    return copied;
}

static AuditWindow window_of(mq_str size)
{
    int width = number(mq_str_cut(&size, 'x'));
    for (int i = 0; i < AUDIT_WINDOWS; i++)
        if (audit_windows[i].width == width && audit_windows[i].height == number(size))
            return audit_windows[i];
    return (AuditWindow){width, number(size)};
}

static bool set_access(TestCabinet *cabinet, mq_str verb, mq_str rest)
{
    mq_access access = mq_cabinet_access(cabinet->host);
    if (mq_str_is(verb, "text"))
        access.text_percent = number(rest);
    else if (mq_str_is(verb, "quiet"))
        access.quiet = true;
    else if (mq_str_is(verb, "left"))
        access.left_handed = true;
    else if (mq_str_is(verb, "toggles"))
        access.toggles = true;
    else
        return false;
    mq_cabinet_set_access(cabinet->host, access);
    cabinet_wait(cabinet, 4);
    return true;
}

/* As a finger, if that is what was last used. */
static bool click(TestCabinet *cabinet, mq_str rest)
{
    mq_ui *ui = mq_cabinet_ui(cabinet->host);
    const char *label = mq_str_copy(&cabinet->arena, mq_str_cut(&rest, ':'));
    bool touch = mq_ui_last_device(ui) == MQ_UI_TOUCH;
    mq_rect box = mq_ui_locate(ui, label, number(rest));
    if (box.w <= 0)
        return false;
    mq_vec at = mq_rect_centre(box);
    (touch ? mq_headless_tap : mq_headless_click)(cabinet->headless, at.x, at.y);
    cabinet_wait(cabinet, 8);
    return true;
}

static bool take_step(TestCabinet *cabinet, mq_str rest)
{
    mq_str verb = mq_str_cut(&rest, ':');
    if (mq_str_is(verb, "key") && mq_scancode_from_name(rest)) {
        cabinet_press(cabinet, mq_scancode_from_name(rest));
    } else if (mq_str_is(verb, "pad") && mq_names_find(mq_pad_button_names, rest) >= 0) {
        cabinet_press_pad(cabinet, (mq_pad_button)mq_names_find(mq_pad_button_names, rest));
    } else if (mq_str_is(verb, "click")) {
        return click(cabinet, rest);
    } else if (mq_str_is(verb, "touch")) {
        audit_use_touch(cabinet);
    } else if (mq_str_is(verb, "size")) {
        audit_set_window(cabinet, window_of(rest), mq_cabinet_access(cabinet->host).text_percent);
    } else if (mq_str_is(verb, "audit")) {
        (void)audit_count_everywhere(cabinet, rest.data);
    } else if (mq_str_is(verb, "tap")) {
        int x = number(mq_str_cut(&rest, ','));
        mq_headless_tap(cabinet->headless, x, number(rest));
        cabinet_wait(cabinet, 4);
    } else if (mq_str_is(verb, "type")) {
        cabinet_type(cabinet, rest.data);
    } else if (mq_str_is(verb, "wait")) {
        cabinet_wait(cabinet, number(rest));
    } else if (mq_str_is(verb, "shot")) {
        cabinet_wait(cabinet, 16);
        cabinet_keep_picture(cabinet, rest.data);
    } else {
        return mq_str_is(verb, "drop") ? drop(cabinet, rest.data) : set_access(cabinet, verb, rest);
    }
    return true;
}

int main(int argc, char **argv)
{
    AuditWindow window = window_of(mq_str_from(argc > 1 ? argv[1] : ""));
    if (!window.width || !window.height) {
        (void)fputs("usage: tour WxH STEP... (see tests/tour/tour.c)\n", stderr);
        return 2;
    }
    mq_arena arena = {0};
    const char *home = getenv("TOUR_HOME");
    TestCabinet *cabinet = cabinet_open(
        (CabinetSetup){.platform = {window.width, window.height, .unsafe = window.unsafe,
                                    .files = home ? cabinet_disk_from(&arena, home) : NULL}});
    int status = 0;
    for (int i = 2; i < argc && status == 0; i++) {
        if (!take_step(cabinet, mq_str_from(argv[i]))) {
            (void)fprintf(stderr, "tour: cannot do '%s' on the screen '%s'\n", argv[i],
                          mq_cabinet_screen(cabinet->host));
            status = 1;
        }
    }
    cabinet_close(cabinet);
    mq_arena_free(&arena);
    return status;
}
