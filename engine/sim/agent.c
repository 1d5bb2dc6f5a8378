#include "marquee/sim/agent.h"

enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8 };

static const unsigned steerings[MQ_STEERING_CHOICES] = {
    0, RIGHT, RIGHT | DOWN, DOWN, LEFT | DOWN, LEFT, LEFT | UP, UP, RIGHT | UP};

unsigned mq_steering_buttons(int choice, int left)
{
    return steerings[choice] << left;
}

int mq_steering_choice(unsigned buttons, int left)
{
    unsigned plain = mq_compass_buttons(mq_compass_vec(buttons, left), 0);
    int choice = MQ_STEERING_CHOICES - 1;
    while (choice > 0 && steerings[choice] != plain)
        choice--;
    return choice;
}
