#include "flight.h"

#include <stdio.h>

TestSim *hover(const char *keys)
{
    char level[512];
    (void)snprintf(level, sizeof level, "[level]\ngame = flap\n%s\n", keys);
    TestSim *sim = sim_start(&flap_rules, (SimSetup){level, .set = {"gravity=0", "flap_speed=0"}});
    sim_press(sim, FLAP_BUTTON_FLAP);
    return sim;
}

FlapPipe *place_pipe(TestSim *sim, double x, double gap_top, FlapPipeKind kind)
{
    Flap *flap = sim->state;
    FlapPipe *pipe = MQ_POOL_ADD(flap->pipes);
    require(pipe);
    *pipe = (FlapPipe){mq_new_id(&flap->head), x, gap_top, kind};
    return pipe;
}

FlapWeapon *place_weapon(TestSim *sim, mq_vec at, FlapWeaponKind kind)
{
    Flap *flap = sim->state;
    FlapWeapon *weapon = MQ_POOL_ADD(flap->weapons);
    require(weapon);
    *weapon = (FlapWeapon){mq_new_id(&flap->head), at, kind};
    return weapon;
}

void glide(TestSim *sim, int ticks)
{
    Flap *flap = sim->state;
    for (int i = 0; i < ticks; i++) {
        flap->bird.vy = 0;
        MQ_EACH (const FlapPipe, pipe, flap->pipes)
            if (pipe->x > 130 && pipe->x < 290)
                flap->bird.at.y = pipe->gap_top + 84;
        sim_wait(sim, 1);
    }
}
