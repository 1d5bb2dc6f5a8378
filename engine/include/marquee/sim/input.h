/* A player, a bot, a script and a replay all reach the rules as buttons and a pointer. */
#ifndef MARQUEE_SIM_INPUT_H
#define MARQUEE_SIM_INPUT_H

#include "marquee/sim/vec.h"

enum { MQ_MAX_BUTTONS = 16, MQ_POINTER_LIMIT = 8192 };

/* A button's bit, from its index in the game's list. */
#define MQ_BUTTON(index) (1U << (index))

/* What is recorded for a tick. The pointer is in whole units, and may be off the field, by up to
 * MQ_POINTER_LIMIT either way. Until it is first moved it is in the field's centre. */
typedef struct mq_controls {
    unsigned buttons;
    int x, y;
} mq_controls;

#define MQ_NO_CONTROLS ((mq_controls){0, MQ_FIELD_WIDTH / 2, MQ_FIELD_HEIGHT / 2})

/* What the rules see: the controls, with the changes since the tick before. */
typedef struct mq_input {
    unsigned held, pressed, released;
    mq_vec pointer;
} mq_input;

static inline bool mq_held(mq_input input, int button)
{
    return (input.held & MQ_BUTTON(button)) != 0;
}

static inline bool mq_pressed(mq_input input, int button)
{
    return (input.pressed & MQ_BUTTON(button)) != 0;
}

static inline bool mq_released(mq_input input, int button)
{
    return (input.released & MQ_BUTTON(button)) != 0;
}

#endif
