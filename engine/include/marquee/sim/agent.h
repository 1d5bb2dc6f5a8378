/* A game as a learning program meets it: a row of numbers or a picture to look at, a few choices to
 * make, and a reward. run/batch.h plays games through this. Like a bot, it only reads the state. */
#ifndef MARQUEE_SIM_AGENT_H
#define MARQUEE_SIM_AGENT_H

#include "marquee/sim/rules.h"
#include "marquee/sim/sketch.h"

enum { MQ_MAX_CHOICES = 8 };

/* An observation is a struct of rows and arrays of rows. A row is doubles, whose names it keeps:
 *
 *     MQ_SIGHT_ROW(BallRow, x, y);
 *     typedef struct Sight { BallRow balls[3]; } Sight;
 *     static const mq_sight_part parts[] = {MQ_SIGHT_PART(Sight, balls, BallRow), {0}};
 */
#define MQ_SIGHT_ROW(type, ...)                        \
    static const char type##_columns[] = #__VA_ARGS__; \
    typedef struct {                                   \
        double __VA_ARGS__;                            \
    } type

typedef struct mq_sight_part {
    const char *name;
    const char *columns; /* "x, y" */
    int rows;
} mq_sight_part;

#define MQ_SIGHT_PART(owner, member, type)                               \
    {                                                                    \
        .name = #member, .columns = type##_columns,                      \
        .rows = (int)(sizeof(MQ_MEMBER(owner, member)) / (sizeof(type))) \
    }

/* One part of an action: a number from 0 to `count` - 1. */
typedef struct mq_choice {
    const char *name;
    int count;
} mq_choice;

typedef struct mq_agent {
    const mq_rules *rules;
    const mq_bot *bot;

    size_t sight_size;
    const mq_sight_part *parts; /* in the struct's order; ends in {0} */
    /* Fills in a zeroed `sight` with what a player could see. Values past -1 or 1 are cut there. */
    void (*observe)(const void *state, const mq_content *content, void *sight);
    /* Draws the same in flat shapes, starting with mq_sketch_field(). */
    void (*sketch)(const void *state, const mq_content *content, mq_sketch *sketch);

    mq_choice choices[MQ_MAX_CHOICES];
    /* An action's controls for the next tick, and the action that is nearest to a bot's controls.
     */
    mq_controls (*act)(const void *state, const mq_content *content, const int *action);
    void (*imitate)(const void *state, const mq_content *content, mq_controls controls,
                    int *action);
    /* Buttons that act when pressed: an action holds them for its first tick alone. */
    unsigned taps;

    /* The reward is the rise in the result's score, less what this says of each event. Optional. */
    double (*penalty)(const mq_event *event);

    int go_button;           /* pressed to get past MQ_READY and MQ_CLEARED */
    bool bot_leaves_level;   /* MQ_CLEARED takes more than a press, so the bot plays it */
    size_t bot_scratch_size; /* the most that it then takes from its arena */
} mq_agent;

/* The few things that are nearest, out of many: offer each, and then read `items`. */
enum { MQ_MAX_NEAREST = 32 };

typedef struct mq_nearest {
    int wanted, count;
    const void *items[MQ_MAX_NEAREST]; /* the nearest first; of equals, the first offered */
    double squares[MQ_MAX_NEAREST];
} mq_nearest;

static inline void mq_nearest_begin(mq_nearest *nearest, int wanted)
{
    nearest->wanted = wanted;
    nearest->count = 0;
}

/* `way` leads to it from whatever it should be near. */
static inline void mq_nearest_offer(mq_nearest *nearest, const void *item, mq_vec way)
{
    double square = mq_vec_dot(way, way);
    int place = nearest->count;
    if (place < nearest->wanted)
        nearest->count++;
    else if (square >= nearest->squares[--place])
        return;
    for (; place > 0 && nearest->squares[place - 1] > square; place--) {
        nearest->items[place] = nearest->items[place - 1];
        nearest->squares[place] = nearest->squares[place - 1];
    }
    nearest->items[place] = item;
    nearest->squares[place] = square;
}

/* Steering as one choice: 0 for none, then the eight directions clockwise from the right. `left`
 * is as in compass.h. */
enum { MQ_STEERING_CHOICES = 9 };
unsigned mq_steering_buttons(int choice, int left);
int mq_steering_choice(unsigned buttons, int left);

#endif
