/* The level editor, for the listed games. */
#include "marquee/editor.h"

int main(int argc, char **argv)
{
    mq_program program = {.name = "marquee",
                          .title = "Marquee",
                          .version = MARQUEE_VERSION,
                          .games = mq_listed_games(),
                          .packs = mq_embedded_packs()};
    return mq_editor_main(&program, argc, argv);
}
