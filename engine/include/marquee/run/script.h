/* Input scripts. Each line is `TICKS [BUTTON...] [@X,Y]`, and `#` starts a comment. */
#ifndef MARQUEE_RUN_SCRIPT_H
#define MARQUEE_RUN_SCRIPT_H

#include "marquee/sim/rules.h"

enum { MQ_MAX_SCRIPT_LINE_BYTES = 4096 };

typedef struct mq_script_line {
    bool blank; /* or only a comment */
    int ticks;
    mq_controls controls;
} mq_script_line;

/* Reads one line of UTF-8, without its line end. `line->controls` holds those of the line before,
 * whose pointer stays unless this one moves it. */
bool mq_script_read_line(const mq_rules *rules, mq_str text, mq_place place, mq_script_line *line,
                         mq_errors *errors);

#endif
