/* The lazy way to play: one shot, repeated at a steady pace, whatever is in the sky. */
#ifndef CLOUDVANA_TESTS_LAZY_H
#define CLOUDVANA_TESTS_LAZY_H

#include "range.h"

typedef struct LazyShot {
    /* A slingshot's degrees from straight up, a rail's x, or the tick of a cannon's first shot. */
    double setting;
    int pull;   /* a slingshot's */
    int pace;   /* ticks between shots */
    int shield; /* used while it lasts, or NO_SHIELD */
    int seed;
} LazyShot;

typedef struct LazySearch {
    double step; /* between a slingshot's angles; a rail's and a cannon's are in proportion */
    int paces, pulls, seeds; /* how many of each to try */
    bool shields;
    int stars; /* that would count as success */
} LazySearch;

/* The ticks left when the sim's first level is cleared with at least `stars`, or -1. */
int lazy_play(TestSim *sim, LazyShot shot, int stars);
/* The most of that over all the shots of a search, and the shot that did it. */
int lazy_search(TestSim *sim, LazySearch search, LazyShot *best);

#endif
