/* The server, for the listed games. */
#include "marquee/server.h"

int main(int argc, char **argv)
{
    mq_program program = {.name = "marquee",
                          .title = "Marquee",
                          .version = MARQUEE_VERSION,
                          .games = mq_listed_games(),
                          .packs = mq_embedded_packs()};
    return mq_server_main(&program, argc, argv);
}
