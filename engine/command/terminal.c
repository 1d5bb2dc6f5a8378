#include "terminal.h"

#include <stdio.h>
#include <unistd.h>
#ifndef __wasi__
#include <signal.h>
#endif

enum { PROGRESS_WIDTH = 64 };

void mq_terminal_progress(const char *text)
{
    if (isatty(STDERR_FILENO))
        (void)fprintf(stderr, "%-*.*s\r", PROGRESS_WIDTH, PROGRESS_WIDTH, text);
}

void mq_terminal_outlive_reader(void)
{
#ifdef SIGPIPE
    (void)signal(SIGPIPE, SIG_IGN);
#endif
}
