/* The agents of the games that have an agent.c. */
#ifndef MARQUEE_PYTHON_AGENTS_H
#define MARQUEE_PYTHON_AGENTS_H

#include "marquee/sim/agent.h"

/* Ends in NULL. */
extern const mq_agent *const mq_listed_agents[];

#endif
