#include "marquee/present/effects.h"

#include "drawing.h"

#include "marquee/present/shapes.h"
#include "marquee/present/tween.h"
#include "marquee/sim/random.h"
#include "marquee/sim/trig.h"

#include <stdio.h>
#include <string.h>

enum { DEFAULT_CAPACITY = 2048, MOST_TEXTS = 32, LONGEST_TEXT = 64, FLASHES_A_SECOND = 3 };
/* In seconds and units. */
#define DEFAULT_LIFE 0.5
#define DEFAULT_SIZE 6
#define STREAK_SECONDS 0.04
#define TEXT_LIFE 0.95
#define TEXT_POP 0.18
#define TEXT_FADE 0.3
#define TEXT_RISE 48
#define TEXT_MARGIN 8
#define SHAKE_LIFE (1.0 / 3)
#define FLASH_LIFE 0.25

typedef struct Particle {
    const mq_emitter *emitter;
    const mq_sprite *sprite;
    mq_vec at, velocity;
    double age, life;
    double size; /* units across */
    double angle, spin;
    uint32_t color;
} Particle;

typedef struct FloatingText {
    mq_vec at;
    mq_text_style style;
    double age;
    char text[LONGEST_TEXT];
} FloatingText;

struct mq_effects {
    mq_random random;
    MQ_LIST(Particle) particles;
    int capacity;
    struct {
        FloatingText items[MOST_TEXTS];
        int count;
    } texts;
    double now, last_advance;
    double shake, shake_left, shake_phase;
    uint32_t flash;
    double flash_left;
    double flash_times[FLASHES_A_SECOND]; /* when each of the last few stops counting */
    bool reduced;
    mq_rect field;
};

mq_effects *mq_effects_create(mq_arena *arena, int capacity, uint64_t seed)
{
    mq_effects *effects = MQ_NEW(arena, mq_effects);
    effects->random = (mq_random){seed};
    effects->field = MQ_FIELD;
    effects->capacity = capacity > 0 ? capacity : DEFAULT_CAPACITY;
    effects->particles.items =
        mq_arena_alloc_raw(arena, (size_t)effects->capacity * sizeof(Particle));
    return effects;
}

void mq_effects_set_field(mq_effects *effects, mq_rect field)
{
    effects->field = field;
}

void mq_effects_set_reduced(mq_effects *effects, bool reduced)
{
    effects->reduced = reduced;
    if (reduced)
        effects->shake_left = effects->flash_left = 0;
}

bool mq_effects_reduced(const mq_effects *effects)
{
    return effects->reduced;
}

void mq_effects_clear(mq_effects *effects)
{
    effects->particles.count = effects->texts.count = 0;
    effects->shake_left = effects->flash_left = 0;
}

bool mq_effects_busy(const mq_effects *effects)
{
    return effects->particles.count || effects->texts.count || effects->shake_left > 0 ||
           effects->flash_left > 0;
}

static void move(Particle *particle, double seconds)
{
    const mq_emitter *emitter = particle->emitter;
    mq_vec before = particle->velocity;
    mq_vec after = mq_vec_add(before, mq_vec_scale(emitter->gravity, seconds));
    if (emitter->drag > 0)
        after = mq_vec_scale(after, exp(-emitter->drag * seconds));
    particle->at = mq_vec_add(particle->at, mq_vec_scale(mq_vec_add(before, after), seconds / 2));
    particle->velocity = after;
    particle->angle += particle->spin * seconds;
    particle->age += seconds;
}

void mq_effects_advance(mq_effects *effects, double seconds)
{
    seconds = fabs(seconds);
    effects->last_advance = seconds;
    effects->now += seconds;
    effects->shake_left = fmax(effects->shake_left - seconds, 0);
    effects->flash_left = fmax(effects->flash_left - seconds, 0);

    int kept = 0;
    MQ_EACH (Particle, particle, effects->particles) {
        move(particle, seconds);
        if (particle->age < particle->life)
            effects->particles.items[kept++] = *particle;
    }
    effects->particles.count = kept;

    kept = 0;
    MQ_EACH (FloatingText, text, effects->texts) {
        text->age += seconds;
        if (text->age < TEXT_LIFE)
            effects->texts.items[kept++] = *text;
    }
    effects->texts.count = kept;
}

double mq_effects_random(mq_effects *effects, double low, double high)
{
    return mq_random_real(&effects->random, low, high);
}

static double pick(mq_effects *effects, mq_spread spread, double fallback)
{
    if (spread.high != 0)
        return mq_effects_random(effects, spread.low, spread.high);
    return spread.low != 0 ? spread.low : fallback;
}

static Particle make_particle(mq_effects *effects, const mq_emitter *emitter, const mq_burst *burst)
{
    double scale = burst->scale > 0 ? burst->scale : 1;
    double cone = emitter->cone > 0 ? emitter->cone : 360;
    double heading = burst->angle + mq_effects_random(effects, -cone / 2, cone / 2);
    double speed = pick(effects, emitter->speed, 0) * scale;
    double distance = emitter->radius * scale * sqrt(mq_effects_random(effects, 0, 1));
    double bearing = emitter->cone > 0 ? mq_effects_random(effects, 0, 360) : heading;

    Particle particle = {emitter, burst->sprite,
                         mq_vec_add(burst->at, mq_vec_from_angle(bearing, distance)),
                         mq_vec_add(burst->velocity, mq_vec_from_angle(heading, speed))};
    particle.life = pick(effects, emitter->life, DEFAULT_LIFE);
    double own_size = burst->sprite ? mq_sprite_size(burst->sprite).x : DEFAULT_SIZE;
    particle.size = pick(effects, emitter->size, own_size) * scale;
    particle.spin = pick(effects, emitter->spin, 0);
    if (particle.spin != 0) {
        particle.angle = mq_effects_random(effects, 0, 360);
        particle.spin *= mq_random_chance(&effects->random, 50) ? 1 : -1;
    }
    particle.color = burst->color ? burst->color : emitter->color ? emitter->color : MQ_WHITE;
    return particle;
}

void mq_effects_emit(mq_effects *effects, const mq_emitter *emitter, mq_burst burst)
{
    int count = burst.count ? burst.count : MQ_MAX(emitter->count, 1);
    for (; count > 0 && effects->particles.count < effects->capacity; count--)
        effects->particles.items[effects->particles.count++] =
            make_particle(effects, emitter, &burst);
}

void mq_effects_stream(mq_effects *effects, const mq_emitter *emitter, mq_burst burst, double rate)
{
    double due = rate * effects->last_advance;
    burst.count = due > 0 ? mq_floor(due + mq_effects_random(effects, 0, 1)) : 0;
    if (burst.count > 0)
        mq_effects_emit(effects, emitter, burst);
}

void mq_effects_text(mq_effects *effects, mq_vec at, mq_text_style style, const char *format, ...)
{
    if (effects->texts.count == MOST_TEXTS)
        return;
    char formatted[2 * LONGEST_TEXT];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(formatted, sizeof formatted, format, args);
    va_end(args);

    style.align = MQ_ALIGN_CENTER;
    style.anchor = MQ_ANCHOR_MIDDLE;
    style.passing = true;
    FloatingText *text = &effects->texts.items[effects->texts.count++];
    *text = (FloatingText){at, style};
    mq_str_store(text->text, sizeof text->text, mq_str_from(formatted));
}

static double shake_now(const mq_effects *effects)
{
    double left = effects->shake_left / SHAKE_LIFE;
    return effects->shake * left * left;
}

void mq_effects_shake(mq_effects *effects, double strength)
{
    if (effects->reduced || !(strength > shake_now(effects)))
        return;
    effects->shake = strength;
    effects->shake_left = SHAKE_LIFE;
    effects->shake_phase = mq_effects_random(effects, 0, 360);
}

mq_vec mq_effects_offset(const mq_effects *effects)
{
    /* Two rates that share no beat, both slow enough for 60 frames a second to show. */
    double turns = effects->shake_left * 360;
    mq_vec swing = {mq_sin(effects->shake_phase + turns * 17),
                    mq_cos(effects->shake_phase + turns * 23)};
    return mq_vec_scale(mq_vec_limit(swing, 1), shake_now(effects));
}

void mq_effects_flash(mq_effects *effects, uint32_t color)
{
    double *times = effects->flash_times;
    if (effects->reduced || effects->now < times[0])
        return;
    memmove(times, times + 1, (FLASHES_A_SECOND - 1) * sizeof *times);
    times[FLASHES_A_SECOND - 1] = effects->now + 1;
    effects->flash = color;
    effects->flash_left = FLASH_LIFE;
}

static void draw_shape(const Particle *particle, mq_canvas *canvas, double size, double angle,
                       mq_paint paint)
{
    mq_vec at = particle->at;
    switch (particle->emitter->shape) {
    case MQ_PARTICLE_DISC:
        mq_draw_disc(canvas, at, size / 2, paint);
        break;
    case MQ_PARTICLE_GLOW:
        mq_draw_spot(canvas, at, (mq_vec){size / 2, size / 2}, paint);
        break;
    case MQ_PARTICLE_SQUARE:
        mq_canvas_push_transform(canvas, (mq_transform){.pivot = at, .angle = angle});
        mq_draw_box(canvas, mq_rect_around(at, size, size), 0, paint);
        mq_canvas_pop(canvas);
        break;
    case MQ_PARTICLE_STREAK:
        paint.stroke = size;
        paint.to = mq_color_fade(paint.color, 0);
        mq_draw_line(canvas, at, mq_vec_sub(at, mq_vec_scale(particle->velocity, STREAK_SECONDS)),
                     paint);
        break;
    case MQ_PARTICLE_RING:
        paint.stroke = fmin(size / 8, DEFAULT_SIZE) * (1 - 0.7 * particle->age / particle->life);
        mq_draw_disc(canvas, at, size / 2, paint);
        break;
    }
}

static void draw_particle(const Particle *particle, mq_canvas *canvas)
{
    const mq_emitter *emitter = particle->emitter;
    double progress = particle->age / particle->life;
    double size = particle->size * (1 + emitter->grow * progress);
    if (!(size > 0))
        return;
    uint32_t color =
        emitter->to ? mq_color_mix(particle->color, emitter->to, progress) : particle->color;
    if (progress > emitter->hold)
        color = mq_color_fade(color, (1 - progress) / (1 - emitter->hold));
    double angle = emitter->aligned ? mq_vec_angle(particle->velocity) : particle->angle;
    if (particle->sprite)
        mq_draw_sprite(
            canvas, particle->sprite, particle->at,
            (mq_sprite_style){
                .angle = angle, .size = {size}, .tint = color, .additive = emitter->additive});
    else
        draw_shape(particle, canvas, size, angle, (mq_paint){color, .additive = emitter->additive});
}

/* Those of one texture and blend are drawn together, with the light on top. */
static void draw_particles(const mq_effects *effects, mq_canvas *canvas, bool behind)
{
    for (int group = 0; group < 4; group++) {
        MQ_EACH (const Particle, particle, effects->particles) {
            const mq_emitter *emitter = particle->emitter;
            if (emitter->behind == behind && 2 * emitter->additive + !particle->sprite == group)
                draw_particle(particle, canvas);
        }
    }
}

static void draw_text(const FloatingText *text, mq_rect field, mq_canvas *canvas)
{
    /* Upright about its own place, a turned field lies on its side. */
    if (canvas->layer.turned) {
        mq_vec away = mq_vec_sub(mq_rect_centre(field), text->at);
        field = mq_rect_around(mq_vec_add(text->at, (mq_vec){away.y, -away.x}), field.h, field.w);
    }
    mq_canvas_push_upright(canvas, text->at);
    mq_vec size = mq_text_measure(canvas, text->style, mq_str_from(text->text));
    mq_vec room = {size.x / 2 + TEXT_MARGIN, size.y / 2 + TEXT_MARGIN};
    mq_vec at = {MQ_CLAMP(text->at.x, field.x + room.x, field.x + field.w - room.x),
                 MQ_CLAMP(text->at.y, field.y + room.y + TEXT_RISE, field.y + field.h - room.y)};
    at.y -= TEXT_RISE * mq_ease(MQ_EASE_OUT, text->age / TEXT_LIFE);
    double pop = mq_lerp(0.6, 1, mq_ease(MQ_EASE_BACK, text->age / TEXT_POP));
    mq_canvas_push_transform(canvas, (mq_transform){.pivot = at, .scale = pop, .passing = true});
    mq_canvas_push_opacity(canvas, (TEXT_LIFE - text->age) / TEXT_FADE);
    mq_draw_text(canvas, at, text->style, text->text);
    mq_canvas_pop(canvas);
    mq_canvas_pop(canvas);
    mq_canvas_pop(canvas);
}

void mq_effects_draw_behind(const mq_effects *effects, mq_canvas *canvas)
{
    draw_particles(effects, canvas, true);
}

void mq_effects_draw(const mq_effects *effects, mq_canvas *canvas)
{
    draw_particles(effects, canvas, false);
    MQ_EACH (const FloatingText, text, effects->texts)
        draw_text(text, effects->field, canvas);
    if (effects->flash_left > 0)
        mq_draw_box(canvas, mq_rect_grow(mq_canvas_visible(canvas), 1), 0,
                    (mq_paint){mq_color_fade(effects->flash, effects->flash_left / FLASH_LIFE)});
}
