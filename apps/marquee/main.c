/* The launcher and the command line, for the listed games. */
#include "marquee/cabinet/command.h"

int main(int argc, char **argv)
{
    mq_program program = {"marquee", "Marquee", MARQUEE_VERSION, mq_listed_games(),
                          mq_embedded_packs()};
    return mq_main(&program, argc, argv);
}
