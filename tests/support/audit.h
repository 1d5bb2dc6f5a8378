/* Whether a screen holds in every window. It fails on text or a target that is too small, clipped,
 * elided unasked, over another, or outside the safe area, and names each.
 *
 *     Booth *booth = booth_open((BoothSetup){.game = "wave"});
 *     audit_everywhere(booth, "the title");
 *
 * With $AUDIT_PICTURES naming a folder, each window that is audited is kept there as a PNG. */
#ifndef MARQUEE_TESTS_AUDIT_H
#define MARQUEE_TESTS_AUDIT_H

#include "marquee/present/marks.h"

#include "support/booth.h"

typedef struct AuditWindow {
    int width, height;
    mq_insets unsafe;
} AuditWindow;

enum { AUDIT_WINDOWS = 6, AUDIT_PHONE = 1, AUDIT_DESKTOP = 4 };
/* A small phone, a notched one upright and on its side, a tablet, 4:3, and a very wide monitor. */
extern const AuditWindow audit_windows[AUDIT_WINDOWS];

/* Gives the booth that window and that text size (100 to 150), and lets it settle. A run goes on
 * for a few ticks meanwhile. */
void audit_set_window(Booth *booth, AuditWindow window, int text_percent);
/* As if a finger had been the last thing used, so that the touch controls show. */
void audit_use_touch(Booth *booth);

/* The run's own state, to be put at moments that would take minutes to play to. */
void *audit_state(Booth *booth);

/* Prints the faults of the next frame under the name `what`, and returns how many there are. */
int audit_frame(Booth *booth, const char *what);
/* The same in every window, at both ends of the text size. It leaves the window at 1024 x 768. */
int audit_count_everywhere(Booth *booth, const char *what);
#define audit_everywhere(booth, what) assert_int_equal(audit_count_everywhere(booth, what), 0)

/* The share of the window, from 0 to 1, that the playable area covers in the next frame. */
double audit_field_share(Booth *booth);

/* Adds a line to `report` for each fault, and returns how many. */
int audit_marks(const mq_marks *marks, mq_viewport viewport, mq_buffer *report);

#endif
