/* Ways to play without looking at the swarm, none of which should pay. */
#include "bot.h"

static mq_controls holding(unsigned buttons)
{
    mq_controls controls = MQ_NO_CONTROLS;
    controls.buttons = buttons;
    return controls;
}

static mq_controls stand_still(void *memory, mq_player *player, const void *state,
                               const mq_content *content, mq_arena *scratch)
{
    (void)memory, (void)player, (void)content, (void)scratch;
    return holding(((const mq_head *)state)->phase == MQ_PLAYING ? 0 : wave_compass[0]);
}

static mq_controls sit_in_corner(void *memory, mq_player *player, const void *state,
                                 const mq_content *content, mq_arena *scratch)
{
    (void)memory, (void)player, (void)content, (void)scratch;
    return holding(wave_compass[((const mq_head *)state)->phase == MQ_CLEARED ? 0 : 3]);
}

/* Round the middle of the field, where the gates are, dashing whenever it can. */
static mq_controls circle(void *memory, mq_player *player, const void *state,
                          const mq_content *content, mq_arena *scratch)
{
    enum { RADIUS = 240, LEAD = 25 };
    (void)memory, (void)player, (void)content, (void)scratch;
    const Wave *wave = state;
    mq_vec out = mq_vec_sub(wave->ship.at, mq_rect_centre(MQ_FIELD));
    mq_vec way = mq_vec_sub(mq_vec_from_angle(mq_vec_angle(out) + LEAD, RADIUS), out);
    return holding(mq_compass_buttons(way, WAVE_BUTTON_LEFT) |
                   (wave->head.tick % 2 ? MQ_BUTTON(WAVE_BUTTON_DASH) : 0));
}

/* Clockwise, holding each direction for as long as that wall takes. */
static mq_controls lap_walls(void *memory, mq_player *player, const void *state,
                             const mq_content *content, mq_arena *scratch)
{
    (void)memory, (void)player, (void)scratch;
    const Wave *wave = state;
    int half = MQ_FIELD_WIDTH + MQ_FIELD_HEIGHT;
    int flown = mq_floor(wave->level_ticks * wave_ship_speed(content)) % (2 * half);
    int side = 2 * (flown / half) + (flown % half >= MQ_FIELD_HEIGHT);
    return holding(wave_compass[wave->head.phase == MQ_CLEARED ? 0 : (6 + 2 * side) % 8]);
}

const mq_blind_play wave_blind_plays[] = {
    {"Standing still", stand_still},
    {"Sitting in a corner", sit_in_corner},
    {"Circling and dashing", circle},
    {"Laps along the walls", lap_walls},
    {0},
};
