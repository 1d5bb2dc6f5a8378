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

/* The booth's disk is in memory, so a real file is copied there first. */
static bool drop(Booth *booth, const char *path)
{
    mq_errors errors = {.arena = &booth->arena};
    const char *copy = mq_format(&booth->arena, "/%s", mq_path_name(mq_str_from(path)).data);
    mq_str bytes = {0};
    bool copied = mq_path_read(mq_system_files(), &booth->arena, path, MQ_MAX_RUN_FILE_BYTES,
                               &bytes, &errors) &&
                  mq_path_write(booth->files, copy, bytes, &errors);
    mq_headless_send(booth->headless, (mq_device_event){MQ_ON_DROP, .text = copy});
    booth_wait(booth, 4);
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

static bool set_access(Booth *booth, mq_str verb, mq_str rest)
{
    mq_access access = mq_cabinet_access(booth->cabinet);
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
    mq_cabinet_set_access(booth->cabinet, access);
    booth_wait(booth, 4);
    return true;
}

/* As a finger, if that is what was last used. */
static bool click(Booth *booth, mq_str rest)
{
    mq_ui *ui = mq_cabinet_ui(booth->cabinet);
    const char *label = mq_str_copy(&booth->arena, mq_str_cut(&rest, ':'));
    bool touch = mq_ui_last_device(ui) == MQ_UI_TOUCH;
    mq_rect box = mq_ui_locate(ui, label, number(rest));
    if (box.w <= 0)
        return false;
    mq_vec at = mq_rect_centre(box);
    (touch ? mq_headless_tap : mq_headless_click)(booth->headless, at.x, at.y);
    booth_wait(booth, 8);
    return true;
}

static bool take_step(Booth *booth, mq_str rest)
{
    mq_str verb = mq_str_cut(&rest, ':');
    if (mq_str_is(verb, "key") && mq_scancode_from_name(rest)) {
        booth_press(booth, mq_scancode_from_name(rest));
    } else if (mq_str_is(verb, "pad") && mq_names_find(mq_pad_button_names, rest) >= 0) {
        booth_press_pad(booth, (mq_pad_button)mq_names_find(mq_pad_button_names, rest));
    } else if (mq_str_is(verb, "click")) {
        return click(booth, rest);
    } else if (mq_str_is(verb, "touch")) {
        audit_use_touch(booth);
    } else if (mq_str_is(verb, "size")) {
        audit_set_window(booth, window_of(rest), mq_cabinet_access(booth->cabinet).text_percent);
    } else if (mq_str_is(verb, "audit")) {
        (void)audit_count_everywhere(booth, rest.data);
    } else if (mq_str_is(verb, "tap")) {
        int x = number(mq_str_cut(&rest, ','));
        mq_headless_tap(booth->headless, x, number(rest));
        booth_wait(booth, 4);
    } else if (mq_str_is(verb, "type")) {
        booth_type(booth, rest.data);
    } else if (mq_str_is(verb, "wait")) {
        booth_wait(booth, number(rest));
    } else if (mq_str_is(verb, "shot")) {
        booth_wait(booth, 16);
        booth_keep_picture(booth, rest.data);
    } else {
        return mq_str_is(verb, "drop") ? drop(booth, rest.data) : set_access(booth, verb, rest);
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
    Booth *booth = booth_open(
        (BoothSetup){.platform = {window.width, window.height, .unsafe = window.unsafe,
                                  .files = home ? booth_disk_from(&arena, home) : NULL}});
    int status = 0;
    for (int i = 2; i < argc && status == 0; i++) {
        if (!take_step(booth, mq_str_from(argv[i]))) {
            (void)fprintf(stderr, "tour: cannot do '%s' on the screen '%s'\n", argv[i],
                          mq_cabinet_screen(booth->cabinet));
            status = 1;
        }
    }
    booth_close(booth);
    mq_arena_free(&arena);
    return status;
}
