#include "agents.h"

#define AGENT(id) extern const mq_agent id##_agent;
MARQUEE_AGENTS
#undef AGENT

#define AGENT(id) &id##_agent,
const mq_agent *const mq_listed_agents[] = {MARQUEE_AGENTS NULL};
