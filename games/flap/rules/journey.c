/* The arcade mode's course: country after country, with sets a fixed distance apart that come ever
 * faster, narrower and further out of line. Each country begins with a stretch of open sky. */
#include "tick.h"

enum {
    OPEN_SKY = 2,  /* places with no set, at a country's start */
    HIGHEST = 230, /* that a gap's centre may be, which keeps it clear of the score */
    LOWEST = 610,
    PLAIN_SETS = 4, /* that begin a run, with nothing between them */
};
enum { GAP_DRAWS = 1, PIPE_DRAWS, SEQUEL_DRAWS };

static int places_per_country(const FlapFigures *figures)
{
    return OPEN_SKY + figures->arcade.sets_per_country;
}

static double ramp_at(FlapRamp ramp, int index)
{
    return MQ_CLAMP(ramp.first + ramp.step * index, MQ_MIN(ramp.first, ramp.last),
                    MQ_MAX(ramp.first, ramp.last));
}

const FlapCountry *flap_country(const mq_content *content, int number)
{
    const FlapCountries *countries = content->catalogues[0];
    return &countries->all.items[number % countries->all.count];
}

void flap_begin_journey(Flap *flap, const FlapFigures *figures)
{
    flap->lives = figures->arcade.lives;
    flap->half_steps = 2 * OPEN_SKY;
    flap->last_centre = figures->bird_start.y;
}

double flap_journey_speed(const Flap *flap, const FlapFigures *figures)
{
    const FlapArcadeFigures *arcade = &figures->arcade;
    return ramp_at(arcade->speed, flap->half_steps / 2) *
           (1 + arcade->gear_step * (flap->timescale - 1));
}

/* A border is just past a country's last set. */
double flap_journey(const Flap *flap, const FlapFigures *figures)
{
    double ahead = flap->to_next_step + MQ_FIELD_WIDTH + figures->pipe_width / 2 + FLAP_AIR_MARGIN -
                   flap->bird.at.x;
    double place = flap->half_steps / 2.0 + 1 - ahead / figures->arcade.spacing;
    return MQ_MAX(place, 0.0) / places_per_country(figures);
}

void flap_cross_border(const FlapTick *tick)
{
    Flap *flap = tick->flap;
    if (flap_journey(flap, tick->figures) < flap->country + 1)
        return;
    flap->country++;
    flap->lives += flap->lives < tick->figures->arcade.max_lives;
    mq_emit(tick->events, (mq_event){.type = FLAP_EVENT_COUNTRY,
                                     .at = flap->bird.at,
                                     .kind = flap->country,
                                     .value = flap->country});
}

/* Always a fair way up or down from the gap before, so that speed leaves too little time. */
static double centre_after(const FlapTick *tick, double last, int index)
{
    mq_random random = mq_random_for(tick->flap->head.seed, -1 - GAP_DRAWS, index);
    double step = ramp_at(tick->figures->arcade.climb, index) * mq_random_real(&random, 0.35, 1);
    step = mq_random_chance(&random, 50) ? step : -step;
    if (last + step < HIGHEST || last + step > LOWEST)
        step = -step;
    return mq_round(MQ_CLAMP(last + step, (double)HIGHEST, (double)LOWEST));
}

bool flap_journey_pipe(const FlapTick *tick, int index, FlapPipe *pipe)
{
    const FlapArcadeFigures *arcade = &tick->figures->arcade;
    Flap *flap = tick->flap;
    if (index % places_per_country(tick->figures) < OPEN_SKY)
        return false;
    mq_random random = mq_random_for(flap->head.seed, -1 - PIPE_DRAWS, index);
    const FlapCountry *country =
        flap_country(tick->content, index / places_per_country(tick->figures));
    pipe->kind = country->kinds.items[mq_random_int(&random, 0, country->kinds.count - 1)];
    flap->last_kind = pipe->kind;
    pipe->phase = mq_random_int(&random, 0, 359);
    pipe->gilded =
        mq_random_chance(&random, 50) || index == OPEN_SKY ? FLAP_BOTTOM_LIP : FLAP_TOP_LIP;
    double gap = ramp_at(arcade->gap, index) + (pipe->kind == FLAP_STEEL ? arcade->steel_gap : 0);
    flap->last_centre = centre_after(tick, flap->last_centre, index);
    pipe->gap_top = flap->last_centre - gap / 2;
    pipe->extra_gap = gap - tick->figures->gap;
    return true;
}

FlapSet flap_journey_sequel(const FlapTick *tick, int index)
{
    int places = places_per_country(tick->figures), place = index % places;
    if (place == places - 1 || index < OPEN_SKY + PLAIN_SETS)
        return (FlapSet){0};
    mq_random random = mq_random_for(tick->flap->head.seed, -1 - SEQUEL_DRAWS, index);
    const FlapCountry *country = flap_country(tick->content, index / places);
    FlapSet set = {.air = country->airs.items[mq_random_int(&random, 0, country->airs.count - 1)]};
    /* A tunnel leaves too little room before the next set for anything more. */
    if (tick->flap->last_kind == FLAP_ICE && place >= OPEN_SKY)
        return (FlapSet){.air = flap_is_draft(set.air) ? FLAP_CALM : set.air};
    if (place < OPEN_SKY)
        return set;

    double last = tick->flap->last_centre;
    double midway = (last + centre_after(tick, last, index + 1)) / 2;
    set.has_weapon = mq_random_chance(&random, country->weapons);
    set.weapon = mq_random_chance(&random, 50) ? FLAP_BOMB : FLAP_ROCK;
    double aside = tick->figures->arcade.detour * (mq_random_chance(&random, 50) ? 1 : -1);
    set.weapon_y = midway + aside;
    set.has_bat = !set.has_weapon && mq_random_chance(&random, country->bats);
    set.bat_y = midway + aside * mq_random_real(&random, 0.6, 1);
    return set;
}
