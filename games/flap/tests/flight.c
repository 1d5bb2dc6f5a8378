#include "flight.h"

#include <stdio.h>

Trial *hover(const char *keys)
{
    char level[512];
    (void)snprintf(level, sizeof level, "[level]\ngame = flap\n%s\n", keys);
    Trial *trial =
        trial_start(&flap_rules, (TrialSetup){level, .set = {"gravity=0", "flap_speed=0"}});
    trial_press(trial, FLAP_BUTTON_FLAP);
    return trial;
}

FlapPipe *place_pipe(Trial *trial, double x, double gap_top, FlapPipeKind kind)
{
    Flap *flap = trial->state;
    FlapPipe *pipe = MQ_POOL_ADD(flap->pipes);
    require(pipe);
    *pipe = (FlapPipe){mq_new_id(&flap->head), x, gap_top, kind};
    return pipe;
}

FlapWeapon *place_weapon(Trial *trial, mq_vec at, FlapWeaponKind kind)
{
    Flap *flap = trial->state;
    FlapWeapon *weapon = MQ_POOL_ADD(flap->weapons);
    require(weapon);
    *weapon = (FlapWeapon){mq_new_id(&flap->head), at, kind};
    return weapon;
}

void glide(Trial *trial, int ticks)
{
    Flap *flap = trial->state;
    for (int i = 0; i < ticks; i++) {
        flap->bird.vy = 0;
        MQ_EACH (const FlapPipe, pipe, flap->pipes)
            if (pipe->x > 130 && pipe->x < 290)
                flap->bird.at.y = pipe->gap_top + 84;
        trial_wait(trial, 1);
    }
}
