#include "ticks.h"

bool mq_play_ticks(mq_theatre *theatre, mq_clock *clock, double seconds, TickSource source)
{
    bool played = true;
    for (int due = mq_clock_advance(clock, seconds); due > 0; due--) {
        mq_controls controls = MQ_NO_CONTROLS;
        if (theatre)
            mq_theatre_before_tick(theatre);
        const mq_events *events = source.step(source.self, &controls);
        if (theatre && events)
            mq_theatre_after_tick(theatre, controls, events);
        played = events != NULL;
    }
    return played;
}
