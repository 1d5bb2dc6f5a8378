/* The tests of any game, for the listed games. */
#include "marquee/tester.h"

int main(int argc, char **argv)
{
    mq_program program = {
        .name = "marquee", .games = mq_listed_games(), .packs = mq_embedded_packs()};
    return mq_tester_main(&program, argc, argv);
}
