/* From a request to its route, past the checks that all share. openapi.json describes each. */
#ifndef MARQUEE_SERVER_ROUTES_ROUTER_H
#define MARQUEE_SERVER_ROUTES_ROUTER_H

#include "call.h"

typedef struct Route {
    const char *method, *path; /* under /api/v1; a last part in braces is the call's operand */
    bool (*answer)(Call *call);
    enum { TOKEN_IGNORED, TOKEN_OPTIONAL, TOKEN_NEEDED, TOKEN_EVEN_BANNED } token;
    bool takes_replay; /* so its body may be large */
} Route;

/* Ends in {0}. */
extern const Route routes[];

/* As a listener calls them, with an Arcade. */
void router_admit(void *arcade, Exchange *exchange);
void router_answer(void *arcade, Exchange *exchange);

#endif
