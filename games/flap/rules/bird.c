/* How the bird flies, in each kind of air, and the room that things take. */
#include "flap.h"

bool flap_wing_is_up(const Flap *flap, const FlapFigures *figures)
{
    return flap->level_ticks > 0 && flap->level_ticks % figures->wing_every == 0;
}

double flap_beat(const FlapFigures *figures, FlapAir air)
{
    return air == FLAP_MIRROR ? figures->flap_speed : -figures->flap_speed;
}

double flap_fall(const FlapFigures *figures, FlapAir air, double vy)
{
    if (air == FLAP_MIRROR)
        return MQ_MAX(vy - figures->gravity, -figures->max_fall_speed);
    double wind = figures->hazards.wind * ((air == FLAP_DOWNDRAFT) - (air == FLAP_UPDRAFT));
    return MQ_MIN(vy + figures->gravity * (1 + wind), figures->max_fall_speed);
}

FlapAir flap_air_at(const Flap *flap, double x)
{
    MQ_EACH (const FlapZone, zone, flap->zones)
        if (x >= zone->left && x < zone->left + zone->width)
            return zone->air;
    return FLAP_CALM;
}

mq_rect flap_bird_box(const Flap *flap, const FlapFigures *figures)
{
    return mq_rect_around(flap->bird.at, figures->bird_width, figures->bird_height);
}

mq_rect flap_bat_box(const FlapBat *bat, const FlapFigures *figures)
{
    return mq_rect_around(bat->at, figures->hazards.bat_width, figures->hazards.bat_height);
}
