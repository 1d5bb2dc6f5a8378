/* ShadowFlap's plain bot. It works out the band of heights that is safe in each coming tick, and
 * searches for a series of flaps that stays inside it, at no more than eight presses a second. */
#include "bot_player.h"

#include <string.h>

enum {
    HORIZON = 190,     /* ticks: far enough to see the set after the next */
    REPLAN_EVERY = 25, /* ticks */
    SHORT_WAIT = 7,    /* ticks between flaps; two in a row would make more than eight a second */
    HEIGHT_CELLS = MQ_FIELD_HEIGHT / 2 + 1,
    SEARCH_BUDGET = 6000, /* flaps tried for one plan */
    WIDE_MARGIN = 8,      /* units kept clear of the pipes when there is room */
    HALF_BOB = 22,        /* a flap lifts the bird about twice this far */
};

typedef struct Pilot {
    int last_flap, flap_before; /* the ticks of its last two presses */
    int planned_at;             /* flaps[i] is for tick planned_at + i; 0 if there is no plan */
    bool flaps[HORIZON + 1];
} Pilot;

/* Index 0 is the present. */
typedef struct Search {
    const FlapFigures *figures;
    double speed; /* of the course */
    double top[HORIZON + 1], bottom[HORIZON + 1], aim[HORIZON + 1];
    FlapAir air[HORIZON + 1];
    bool tried[HORIZON + 1][HEIGHT_CELLS][2];
    bool flaps[HORIZON + 1];
    int budget;
} Search;

static void chart_safe_band(Search *search, const Flap *flap, double margin)
{
    const FlapFigures *figures = search->figures;
    double speed = search->speed;
    mq_rect bird = flap_bird_box(flap, figures);
    double aim = figures->bird_start.y;
    /* Below this, even the fastest flapping is too late for a gap to come. */
    double climb = figures->flap_speed - figures->gravity * (SHORT_WAIT - 0.5) / 2;
    double too_low = MQ_FIELD_HEIGHT;
    for (int t = HORIZON; t > 0; t--) {
        double top = margin;
        double bottom = MQ_FIELD_HEIGHT - margin;
        MQ_EACH (const FlapPipe, now, flap->pipes) {
            FlapPipe pipe = *now;
            pipe.x -= speed * t;
            pipe.age += t;
            mq_rect gap = flap_pipe_safe_gap(&pipe, figures);
            if (gap.x >= bird.x + bird.w || gap.x + gap.w <= bird.x)
                continue;
            top = MQ_MAX(top, gap.y + bird.h / 2 + margin);
            bottom = MQ_MIN(bottom, gap.y + gap.h - bird.h / 2 - margin);
            aim = mq_rect_centre(gap).y;
        }
        MQ_EACH (const FlapBat, bat, flap->bats) {
            mq_rect box = mq_rect_grow(flap_bat_box(bat, figures), margin);
            box.x -= speed * figures->hazards.bat_pace * t;
            if (box.x >= bird.x + bird.w || box.x + box.w <= bird.x)
                continue;
            if (bat->at.y < aim)
                top = MQ_MAX(top, box.y + box.h + bird.h / 2);
            else
                bottom = MQ_MIN(bottom, box.y - bird.h / 2);
        }
        search->air[t] = flap_air_at(flap, flap->bird.at.x + speed * (t - 1));
        search->top[t] = top;
        too_low = search->air[t] == FLAP_CALM ? MQ_MIN(too_low + climb, bottom) : MQ_FIELD_HEIGHT;
        search->bottom[t] = MQ_MIN(bottom, too_low + figures->flap_speed);
        search->aim[t] = aim + (search->air[t] == FLAP_MIRROR ? -HALF_BOB : HALF_BOB);
    }
}

static bool is_safe(const Search *search, int t, double y)
{
    return y > search->top[t] && y < search->bottom[t];
}

static bool fly_on(Search *search, int now, double y, double vy, int last_flap, bool hurried);

/* Tries a flap in tick `t`, from the height that the bird has just before it. */
static bool try_flap(Search *search, int t, double y, bool hurried)
{
    double vy = flap_beat(search->figures, search->air[t]);
    if (!is_safe(search, t, y + vy))
        return false;
    bool *tried = &search->tried[t][mq_floor((y + vy) / 2)][hurried];
    if (*tried || --search->budget < 0)
        return false;
    *tried = true;
    search->flaps[t] = fly_on(search, t, y + vy, vy, t, hurried);
    return search->flaps[t];
}

/* True if some series of flaps after tick `now` is safe up to the horizon. It starts from the flap
 * that a player would make, as the bird sinks past its aim, and works outward. */
static bool fly_on(Search *search, int now, double y, double vy, int last_flap, bool hurried)
{
    double heights[HORIZON + 1];
    int earliest = MQ_MAX(now + 1, last_flap + SHORT_WAIT + hurried);
    int natural = 0;
    int t = now + 1;
    for (; t <= HORIZON; t++) {
        heights[t] = y;
        bool sunk = search->air[t] == FLAP_MIRROR ? y <= search->aim[t] : y >= search->aim[t];
        if (!natural && t >= earliest && sunk)
            natural = t;
        vy = flap_fall(search->figures, search->air[t], vy);
        y += vy;
        if (!is_safe(search, t, y))
            break;
    }
    if (t > HORIZON && !natural)
        return true;

    int latest = MQ_MIN(t, HORIZON);
    natural = natural ? natural : latest;
    for (int i = 0; i <= 2 * (latest - earliest); i++) {
        int when = natural + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (when >= earliest && when <= latest &&
            try_flap(search, when, heights[when], when - last_flap == SHORT_WAIT))
            return true;
    }
    return t > HORIZON;
}

static void plan(Pilot *pilot, const Flap *flap, const mq_content *content, mq_arena *scratch)
{
    Search *search = mq_arena_alloc_raw(scratch, sizeof *search);
    int tick = flap->head.tick;
    bool hurried = pilot->last_flap - pilot->flap_before == SHORT_WAIT;
    for (int margin = WIDE_MARGIN; margin >= 0; margin -= WIDE_MARGIN) {
        memset(search, 0, sizeof *search);
        search->figures = content->figures;
        search->speed = flap_course_speed(flap, content);
        search->budget = SEARCH_BUDGET;
        chart_safe_band(search, flap, margin);
        if (fly_on(search, 0, flap->bird.at.y, flap->bird.vy, pilot->last_flap - tick, hurried)) {
            memcpy(pilot->flaps, search->flaps, sizeof pilot->flaps);
            pilot->planned_at = tick;
            return;
        }
    }
}

static bool wants_flap(Pilot *pilot, const Flap *flap, const mq_content *content, mq_arena *scratch)
{
    const FlapFigures *figures = content->figures;
    int next = flap->head.tick + 1;
    bool rested = next - pilot->last_flap > SHORT_WAIT;
    if (flap->head.phase != MQ_PLAYING) {
        pilot->planned_at = 0;
        return flap->head.phase == MQ_READY && rested;
    }
    if (flap->bird.grace_ticks > figures->grace_ticks || next - pilot->planned_at > HORIZON)
        pilot->planned_at = 0;
    if (flap->level_ticks % (pilot->planned_at ? REPLAN_EVERY : REPLAN_EVERY / 5) == 1)
        plan(pilot, flap, content, scratch);
    if (pilot->planned_at)
        return pilot->flaps[next - pilot->planned_at];
    return rested && (flap->bird.at.y > figures->bird_start.y) != (flap->air == FLAP_MIRROR);
}

static mq_controls decide(void *memory, const void *state, const mq_content *content,
                          mq_arena *scratch)
{
    Pilot *pilot = memory;
    const Flap *flap = state;
    mq_controls controls = MQ_NO_CONTROLS;
    if (wants_flap(pilot, flap, content, scratch)) {
        controls.buttons = MQ_BUTTON(FLAP_BUTTON_FLAP);
        pilot->flap_before = pilot->last_flap;
        pilot->last_flap = flap->head.tick + 1;
    }
    return controls;
}

const mq_bot flap_bot = {.memory_size = MQ_MAX(sizeof(Pilot), sizeof(FlapHands)),
                         .decide = decide,
                         .play = flap_play,
                         .blind_plays = flap_blind_plays};
