#include "support/audit.h"

#include "marquee/sim/shapes.h"

#include <stdio.h>
#include <string.h>

/* Pixels by which rounding may move an edge. */
#define SLACK 0.75
enum { SETTLING_FRAMES = 4, APPEARING_FRAMES = 12 };

const AuditWindow audit_windows[AUDIT_WINDOWS] = {
    {320, 568},
    {390, 844, {.top = 47, .bottom = 34}},
    {844, 390, {.left = 47, .right = 47, .bottom = 21}},
    {820, 1180, {.top = 24, .bottom = 20}},
    {1024, 768},
    {2560, 1080},
};

static bool is_inside(mq_rect inner, mq_rect outer)
{
    return inner.x >= outer.x - SLACK && inner.x + inner.w <= outer.x + outer.w + SLACK &&
           inner.y >= outer.y - SLACK && inner.y + inner.h <= outer.y + outer.h + SLACK;
}

static mq_rect seen_part(const mq_mark *mark)
{
    return mq_rect_within(mark->box, mark->clip);
}

static bool cross(mq_rect a, mq_rect b)
{
    mq_rect shared = mq_rect_within(a, b);
    return shared.w > SLACK && shared.h > SLACK;
}

/* Whether it is still to be read, or pressed, at the end of the frame. */
static bool is_live(const mq_marks *marks, const mq_mark *mark)
{
    if (mark->kind > MQ_MARK_TARGET)
        return false;
    for (const mq_mark *later = mark + 1; later < marks->items + marks->count; later++) {
        if (later->kind == MQ_MARK_LAYER && mark->kind == MQ_MARK_TARGET)
            return false;
        if (later->kind == MQ_MARK_COVER && mark->kind != MQ_MARK_TARGET &&
            cross(later->box, mark->scrolls ? mark->clip : mark->box))
            return false;
    }
    return true;
}

static const char *fault_of(const mq_mark *mark, mq_viewport viewport)
{
    double scale = viewport.scale;
    mq_rect safe = {viewport.safe.x * scale, viewport.safe.y * scale, viewport.safe.w * scale,
                    viewport.safe.h * scale};
    bool is_target = mark->kind == MQ_MARK_TARGET;
    double least = is_target                     ? MQ_LEAST_TARGET
                   : mark->kind == MQ_MARK_LABEL ? MQ_LEAST_LABEL
                                                 : MQ_LEAST_TEXT;
    if ((is_target ? fmin(mark->box.w, mark->box.h) : mark->size) < least * scale - 0.05)
        return "is too small";
    if (mark->elided)
        return "is elided";
    /* A longer text may hold a path that no line could. */
    if (mark->broke_word && strlen(mark->name) < sizeof mark->name - 1)
        return "breaks a word";
    if (mark->kind == MQ_MARK_LABEL || mark->passing)
        return NULL;
    /* What scrolls can be brought to the top of its clip. */
    mq_rect box = mark->box;
    if (mark->scrolls)
        box = (mq_rect){box.x, mark->clip.y, box.w, is_target ? MQ_LEAST_TARGET * scale : 0};
    if (!is_inside(box, mark->clip))
        return "is clipped";
    if (mark->scrolls)
        box.h = mark->clip.h;
    return is_inside(box, safe) ? NULL : "is outside the safe area";
}

static bool overlap(const mq_mark *a, const mq_mark *b)
{
    if (a->kind == MQ_MARK_LABEL || b->kind == MQ_MARK_LABEL || a->passing || b->passing)
        return false;
    bool scroll_together = a->scrolls && b->scrolls && cross(a->clip, b->clip);
    if (!(scroll_together ? cross(a->box, b->box) : cross(seen_part(a), seen_part(b))))
        return false;
    if (a->round && b->round)
        return mq_circles_overlap(mq_rect_centre(a->box), a->box.w / 2, mq_rect_centre(b->box),
                                  b->box.w / 2 - SLACK);
    if (a->kind == b->kind)
        return true;
    /* Text that is wholly on a target is its label. */
    const mq_mark *target = a->kind == MQ_MARK_TARGET ? a : b;
    mq_rect text = (target == a ? b : a)->box;
    mq_vec centre = mq_rect_centre(target->box);
    return !is_inside(text, target->box) &&
           (!target->round ||
            mq_vec_distance(mq_nearest_in_rect(text, centre), centre) < target->box.w / 2 - SLACK);
}

static void describe(mq_buffer *report, const mq_mark *mark)
{
    mq_buffer_printf(report, "%s '%s' (%.0f,%.0f %.0fx%.0f)",
                     mark->kind == MQ_MARK_TARGET ? "target" : "text", mark->name, mark->box.x,
                     mark->box.y, mark->box.w, mark->box.h);
}

int audit_marks(const mq_marks *marks, mq_viewport viewport, mq_buffer *report)
{
    const mq_mark *live[MQ_MAX_MARKS];
    int count = 0;
    int faults = marks->count == MQ_MAX_MARKS;
    mq_buffer_add_text(report, faults ? "  there is too much to audit\n" : "");
    MQ_EACH (const mq_mark, mark, *marks)
        if (is_live(marks, mark))
            live[count++] = mark;
    for (int i = 0; i < count; i++) {
        const char *fault = fault_of(live[i], viewport);
        const mq_mark *other = NULL;
        for (int j = 0; j < i && !fault && !other; j++)
            other = overlap(live[i], live[j]) ? live[j] : NULL;
        if (!fault && !other)
            continue;
        faults++;
        mq_buffer_add_text(report, "  ");
        describe(report, live[i]);
        mq_buffer_printf(report, " %s", fault ? fault : "overlaps ");
        if (other)
            describe(report, other);
        mq_buffer_add_char(report, '\n');
    }
    return faults;
}

static mq_canvas *canvas_of(const TestCabinet *cabinet)
{
    return mq_ui_canvas(mq_cabinet_ui(cabinet->host));
}

static const mq_marks *record_frame(TestCabinet *cabinet, mq_arena *arena)
{
    mq_marks *marks = mq_arena_alloc_raw(arena, sizeof *marks);
    mq_canvas_record(canvas_of(cabinet), marks);
    cabinet_wait(cabinet, 1);
    mq_canvas_record(canvas_of(cabinet), NULL);
    return marks;
}

int audit_frame(TestCabinet *cabinet, const char *what)
{
    mq_arena arena = {0};
    mq_buffer report = {.arena = &arena};
    const mq_marks *marks = record_frame(cabinet, &arena);
    mq_viewport viewport = mq_canvas_viewport(canvas_of(cabinet));
    int faults = audit_marks(marks, viewport, &report);
    const char *name =
        mq_format(&arena, "%s-%.0fx%.0f-%.0f", what, viewport.window.w * viewport.scale,
                  viewport.window.h * viewport.scale, viewport.text * 100);
    if (faults)
        (void)fprintf(stderr, "%s:\n%s", name, mq_buffer_str(&report).data);
    const char *folder = getenv("AUDIT_PICTURES");
    if (folder)
        cabinet_keep_picture(cabinet, mq_format(&arena, "%s/%s.png", folder, name));
    mq_arena_free(&arena);
    return faults;
}

void audit_set_window(TestCabinet *cabinet, AuditWindow window, int text_percent)
{
    mq_headless_resize(cabinet->headless, window.width, window.height);
    mq_headless_set_unsafe(cabinet->headless, window.unsafe);
    mq_access access = mq_cabinet_access(cabinet->host);
    access.text_percent = text_percent;
    mq_cabinet_set_access(cabinet->host, access);
    cabinet_wait(cabinet, SETTLING_FRAMES);
}

void audit_use_touch(TestCabinet *cabinet)
{
    mq_headless_send(cabinet->headless, (mq_device_event){.type = MQ_ON_POINTER_MOVE, .finger = 1});
    cabinet_wait(cabinet, 1);
}

void *audit_state(TestCabinet *cabinet)
{
    union {
        const mq_head *head;
        void *state;
    } run = {cabinet_head(cabinet)};
    return run.state;
}

int audit_count_everywhere(TestCabinet *cabinet, const char *what)
{
    int faults = 0;
    cabinet_wait(cabinet, APPEARING_FRAMES);
    for (int i = 0; i < 2 * AUDIT_WINDOWS; i++) {
        audit_set_window(cabinet, audit_windows[i / 2], i % 2 ? 150 : 100);
        faults += audit_frame(cabinet, what);
    }
    audit_set_window(cabinet, audit_windows[AUDIT_DESKTOP], 100);
    return faults;
}

double audit_field_share(TestCabinet *cabinet)
{
    mq_arena arena = {0};
    const mq_marks *marks = record_frame(cabinet, &arena);
    mq_viewport viewport = mq_canvas_viewport(canvas_of(cabinet));
    double area = 0;
    MQ_EACH (const mq_mark, mark, *marks)
        if (mark->kind == MQ_MARK_FIELD)
            area = seen_part(mark).w * seen_part(mark).h;
    mq_arena_free(&arena);
    return area / (viewport.window.w * viewport.window.h * viewport.scale * viewport.scale);
}
