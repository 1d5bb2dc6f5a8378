/* Walks through the cabinet with no display, and keeps pictures of the screens on the way.
 *
 *     tour 1024x768 click:card key:space wait:90 key:escape shot:paused.png
 *
 * After the size, each word is a step: key:NAME, pad:NAME, click:LABEL (or click:ID:INDEX),
 * tap:X,Y, type:TEXT, drop:PATH, wait:FRAMES or shot:PATH. It starts with an empty home, or with
 * a copy of the folder that $TOUR_HOME names. */
#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/run/run_file.h"

#include "support/booth.h"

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

static bool take_step(Booth *booth, mq_str rest)
{
    mq_str verb = mq_str_cut(&rest, ':');
    if (mq_str_is(verb, "key") && mq_scancode_from_name(rest)) {
        booth_press(booth, mq_scancode_from_name(rest));
    } else if (mq_str_is(verb, "pad") && mq_names_find(mq_pad_button_names, rest) >= 0) {
        booth_press_pad(booth, (mq_pad_button)mq_names_find(mq_pad_button_names, rest));
    } else if (mq_str_is(verb, "click")) {
        const char *label = mq_str_copy(&booth->arena, mq_str_cut(&rest, ':'));
        if (mq_ui_locate(mq_cabinet_ui(booth->cabinet), label, number(rest)).w <= 0)
            return false;
        booth_choose_nth(booth, label, number(rest));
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
        return mq_str_is(verb, "drop") && drop(booth, rest.data);
    }
    return true;
}

int main(int argc, char **argv)
{
    mq_str height = mq_str_from(argc > 1 ? argv[1] : "");
    int width = number(mq_str_cut(&height, 'x'));
    if (!width || !number(height)) {
        (void)fputs("usage: tour WxH STEP... (see tests/tour/tour.c)\n", stderr);
        return 2;
    }
    mq_arena arena = {0};
    const char *home = getenv("TOUR_HOME");
    Booth *booth = booth_open((BoothSetup){
        .platform = {width, number(height), .files = home ? booth_disk_from(&arena, home) : NULL}});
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
