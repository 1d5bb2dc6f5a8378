/* Whether a screen holds in every window. It fails on text or a target that is too small, clipped,
 * elided unasked, broken in a word, over another, or outside the safe area, and names each.
 *
 *     TestCabinet *cabinet = cabinet_open((CabinetSetup){.game = "wave"});
 *     audit_everywhere(cabinet, "the title");
 *
 * With $AUDIT_PICTURES naming a folder, each window that is audited is kept there as a PNG. */
#ifndef MARQUEE_TESTS_AUDIT_H
#define MARQUEE_TESTS_AUDIT_H

#include "marquee/present/marks.h"

#include "support/cabinet.h"

typedef struct AuditWindow {
    int width, height;
    mq_insets unsafe;
} AuditWindow;

enum { AUDIT_WINDOWS = 6, AUDIT_PHONE = 1, AUDIT_DESKTOP = 4 };
/* A small phone, a notched one upright and on its side, a tablet, 4:3, and a very wide monitor. */
extern const AuditWindow audit_windows[AUDIT_WINDOWS];

/* Gives the cabinet that window and that text size (100 to 150), and lets it settle. A run goes on
 * for a few ticks meanwhile. */
void audit_set_window(TestCabinet *cabinet, AuditWindow window, int text_percent);
/* As if a finger had been the last thing used, so that the touch controls show. */
void audit_use_touch(TestCabinet *cabinet);

/* The run's own state, to be put at moments that would take minutes to play to. */
void *audit_state(TestCabinet *cabinet);

/* Prints the faults of the next frame under the name `what`, and returns how many there are. */
int audit_frame(TestCabinet *cabinet, const char *what);
/* The same in every window, at both ends of the text size. It leaves the window at 1024 x 768. */
int audit_count_everywhere(TestCabinet *cabinet, const char *what);
#define audit_everywhere(cabinet, what) assert_int_equal(audit_count_everywhere(cabinet, what), 0)

/* The share of the window, from 0 to 1, that the playable area covers in the next frame. */
double audit_field_share(TestCabinet *cabinet);

/* Adds a line to `report` for each fault, and returns how many. */
int audit_marks(const mq_marks *marks, mq_viewport viewport, mq_buffer *report);

#endif
