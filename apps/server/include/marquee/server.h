/* The arcade server that docs/server.md describes, for any list of games. Link `Marquee::server`,
 * and a program's main() is one call. It runs on Linux. */
#ifndef MARQUEE_SERVER_H
#define MARQUEE_SERVER_H

#include "marquee/cabinet/cabinet.h"

/* Takes the same `program` as mq_main(), and calls itself NAME-server. Returns the exit code. The
 * program starts itself again for its workers, so main() must do nothing else of note. */
int mq_server_main(const mq_program *program, int argc, char **argv);

#endif
