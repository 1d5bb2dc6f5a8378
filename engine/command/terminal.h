/* What the command line needs of the system beyond standard C. */
#ifndef MARQUEE_COMMAND_TERMINAL_H
#define MARQUEE_COMMAND_TERMINAL_H

/* Shows one line on stderr in the place of the last, if that is a terminal. "" clears it. */
void mq_terminal_progress(const char *text);
/* From now on, writing to a pipe that nobody reads fails, and does not end the program. */
void mq_terminal_outlive_reader(void);

#endif
