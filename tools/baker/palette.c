/* Chooses 256 colours for a picture. It splits the most varied group of colours in two until there
 * are enough groups, and then lets each colour move to the nearest group a few times. */
#include "baker.h"

#include <math.h>

enum { CHANNELS = 4, ALPHA = 3, MOST_SHADES = 1 << 16, SLOTS = 2 * MOST_SHADES, REFINEMENTS = 2 };
/* Sets clear and opaque apart from the nearly so, which keeps them exact. */
#define ALPHA_GAP 64
/* The root mean square of the error, in levels of 255, that is still accepted. */
#define LARGEST_ERROR 1.0

/* A colour in a space where distance is what the eye sees: faint colours matter less. */
typedef struct Point {
    double at[CHANNELS];
} Point;

typedef struct Shade {
    uint32_t color;
    int pixels, group;
    Point point;
} Shade;

typedef struct Group {
    double weight;
    Point sum, squares, mean;
} Group;

typedef struct Quantiser {
    Shade shades[MOST_SHADES];
    int shade_count;
    int slots[SLOTS]; /* a shade's index plus one */
    Group groups[PALETTE_SIZE];
    int group_count;
} Quantiser;

static double visibility(double alpha)
{
    return (alpha + 32) / (255 + 32);
}

static Point point_of(uint32_t color)
{
    double alpha = color & 0xFFU;
    Point point = {.at[ALPHA] = alpha + ALPHA_GAP * ((alpha == 255) - (alpha == 0))};
    for (int i = 0; i < ALPHA; i++)
        point.at[i] = (color >> (24 - 8 * i) & 0xFFU) * visibility(alpha);
    return point;
}

static uint32_t color_of(Point point)
{
    double alpha = MQ_CLAMP(point.at[ALPHA], 0, 255);
    uint32_t color = 0;
    for (int i = 0; i < ALPHA; i++)
        color = color << 8 | (uint32_t)lround(fmin(point.at[i] / visibility(alpha), 255));
    return color << 8 | (uint32_t)lround(alpha);
}

static double squared_distance(const Point *a, const Point *b)
{
    double sum = 0;
    for (int i = 0; i < CHANNELS; i++)
        sum += (a->at[i] - b->at[i]) * (a->at[i] - b->at[i]);
    return sum;
}

/* NULL if the picture has too many. */
static Shade *shade_of(Quantiser *quantiser, uint32_t color)
{
    uint32_t slot = (color * 0x9E3779B1U >> 8) % SLOTS;
    while (quantiser->slots[slot] && quantiser->shades[quantiser->slots[slot] - 1].color != color)
        slot = (slot + 1) % SLOTS;
    if (!quantiser->slots[slot]) {
        if (quantiser->shade_count == MOST_SHADES)
            return NULL;
        quantiser->shades[quantiser->shade_count] = (Shade){color, .point = point_of(color)};
        quantiser->slots[slot] = ++quantiser->shade_count;
    }
    return &quantiser->shades[quantiser->slots[slot] - 1];
}

static void measure_groups(Quantiser *quantiser)
{
    for (int i = 0; i < quantiser->group_count; i++)
        quantiser->groups[i] = (Group){.mean = quantiser->groups[i].mean};
    for (int i = 0; i < quantiser->shade_count; i++) {
        const Shade *shade = &quantiser->shades[i];
        Group *group = &quantiser->groups[shade->group];
        /* The root gives a small detail a say beside a large sky. */
        double weight = sqrt(shade->pixels);
        group->weight += weight;
        for (int axis = 0; axis < CHANNELS; axis++) {
            group->sum.at[axis] += weight * shade->point.at[axis];
            group->squares.at[axis] += weight * shade->point.at[axis] * shade->point.at[axis];
        }
    }
    for (int i = 0; i < quantiser->group_count; i++) {
        Group *group = &quantiser->groups[i];
        for (int axis = 0; axis < CHANNELS && group->weight > 0; axis++)
            group->mean.at[axis] = group->sum.at[axis] / group->weight;
    }
}

/* False once every group is of one colour. */
static bool split_most_varied(Quantiser *quantiser)
{
    double most = 0.001;
    int chosen = -1;
    int chosen_axis = 0;
    for (int i = 0; i < quantiser->group_count * CHANNELS; i++) {
        const Group *group = &quantiser->groups[i / CHANNELS];
        int axis = i % CHANNELS;
        double spread = group->squares.at[axis] - group->sum.at[axis] * group->mean.at[axis];
        if (spread > most) {
            most = spread;
            chosen = i / CHANNELS;
            chosen_axis = axis;
        }
    }
    if (chosen < 0)
        return false;
    for (int i = 0; i < quantiser->shade_count; i++) {
        Shade *shade = &quantiser->shades[i];
        if (shade->group == chosen &&
            shade->point.at[chosen_axis] > quantiser->groups[chosen].mean.at[chosen_axis])
            shade->group = quantiser->group_count;
    }
    quantiser->group_count++;
    return true;
}

/* Moves each shade to its nearest group, and returns the sum of the pixels' squared errors. */
static double regroup(Quantiser *quantiser)
{
    double error = 0;
    for (int i = 0; i < quantiser->shade_count; i++) {
        Shade *shade = &quantiser->shades[i];
        double least = HUGE_VAL;
        for (int group = 0; group < quantiser->group_count; group++) {
            double distance = squared_distance(&shade->point, &quantiser->groups[group].mean);
            if (distance < least) {
                least = distance;
                shade->group = group;
            }
        }
        error += least * shade->pixels;
    }
    return error;
}

bool choose_palette(mq_arena *arena, mq_image image, Palette *palette)
{
    Quantiser *quantiser = MQ_NEW(arena, Quantiser);
    int pixels = image.width * image.height;
    int visible = 0;
    Shade **shades = mq_arena_alloc_raw(arena, (size_t)pixels * sizeof(Shade *));
    for (int i = 0; i < pixels; i++) {
        shades[i] = shade_of(quantiser, mq_image_at(image, i, 0));
        if (!shades[i])
            return false;
        shades[i]->pixels++;
        visible += (shades[i]->color & 0xFFU) != 0;
    }

    quantiser->group_count = 1;
    do
        measure_groups(quantiser);
    while (quantiser->group_count < PALETTE_SIZE && split_most_varied(quantiser));
    for (int i = 0; i < REFINEMENTS; i++) {
        regroup(quantiser);
        measure_groups(quantiser);
    }
    if (regroup(quantiser) > LARGEST_ERROR * LARGEST_ERROR * ALPHA * visible)
        return false;

    palette->count = quantiser->group_count;
    for (int i = 0; i < palette->count; i++)
        palette->colors[i] = color_of(quantiser->groups[i].mean);
    palette->indices = mq_arena_alloc_raw(arena, (size_t)pixels);
    for (int i = 0; i < pixels; i++)
        palette->indices[i] = (uint8_t)shades[i]->group;
    return true;
}
