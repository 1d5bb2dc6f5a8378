/* Trigonometry in degrees, built from + - * / alone, because the C library's differs between
 * platforms. It is good to about 1e-13, exact at right angles, and exactly symmetric. */
#ifndef MARQUEE_SIM_TRIG_H
#define MARQUEE_SIM_TRIG_H

#include "marquee/sim/vec.h"

#define MQ_PI 3.14159265358979323846

/* The same angle, above -180 and up to 180. */
double mq_angle_wrap(double degrees);
/* Between two angles, the short way round. */
double mq_angle_lerp(double from, double to, double part);

double mq_sin(double degrees);
double mq_cos(double degrees);

mq_vec mq_vec_from_angle(double degrees, double length);
/* Above -180 and up to 180. The zero vector gives 0. */
double mq_vec_angle(mq_vec v);
mq_vec mq_vec_rotate(mq_vec v, double degrees);

#endif
