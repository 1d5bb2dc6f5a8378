/* Lists a game's modes, one to a line. */
#include "playing.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    const mq_key *mode = mq_schema_find_key(game_asked_for(argc, argv)->rules->settings, "mode");
    for (const char *const *name = mode->choices; *name; name++)
        puts(*name);
    return 0;
}
