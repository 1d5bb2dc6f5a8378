/* Lays out a floor of the climb from the seed.
 *
 * The routes come first: a straight one, and two trails of coins that bank off the sides. Posts and
 * pegs keep clear of all three. Gates cross them, but keep one beat, and are all open for a
 * straight shot that leaves on that beat. So every floor can be cleared, with no shield and no
 * luck. */
#include "step.h"

enum { MOST_POSTS = 4, MOST_GATES = 4, PEG_PARTS = 9, TRIES = 10, DEBUT_TRIES = 40 };
enum {
    FIRST_POST = 1,
    FIRST_GATE = FIRST_POST + MOST_POSTS,
    FIRST_TRAIL = FIRST_GATE + MOST_GATES,
    FIRST_PEGS = FIRST_TRAIL + ROUTES
};
_Static_assert(FIRST_PEGS + PEG_PARTS == DEAL_TICKS, "each part of a floor has a tick");

#define TYPICAL_GB 2.0
#define LANE 30.0        /* half the width of a route: the widest file, and a little */
#define SIDE 50.0        /* how far from the sides things stay */
#define CLOUD_SIDE 140.0 /* and the cloud */
#define CLOUD_TOP 130.0
#define HEADROOM 110.0 /* kept empty under the cloud */
#define LEGROOM 170.0  /* and over the launcher */
#define COIN_PITCH 62.0
#define PEG_PITCH 66.0
#define BEAM_SHARE 0.35 /* of a beat, for which a beam or shock is on */

typedef struct Dealer {
    const Step *step;
    Cloudvana *game;
    int floor;
    mq_random random;
    mq_vec field, launcher, cloud;
    double beat, radius, speed; /* the last two of a typical file, in units a second */
} Dealer;

static double roll(Dealer *dealer, double low, double high)
{
    return mq_random_real(&dealer->random, low, high);
}

/* A ramp of counts is rounded up or down by chance. Each part of a floor gets the same answer. */
static int count_of(const Dealer *dealer, Ramp ramp)
{
    mq_random random = mq_random_for(dealer->game->head.seed, dealer->floor, DEAL_TICKS);
    return mq_floor(ramp_at(dealer->step->plan, ramp, dealer->floor) +
                    mq_random_real(&random, 0, 1));
}

static const Feature *find_debut(const Dealer *dealer, Role role)
{
    MQ_EACH (const Feature, feature, dealer->step->plan->features)
        if (feature->role == role && feature->floor == dealer->floor)
            return feature;
    return NULL;
}

/* Any that has appeared by this floor, or NULL. With `debut`, one that is new here comes first. */
static const Feature *pick(Dealer *dealer, Role role, bool debut)
{
    const Feature *chosen = debut ? find_debut(dealer, role) : NULL;
    if (chosen)
        return chosen;
    int seen = 0;
    MQ_EACH (const Feature, feature, dealer->step->plan->features)
        if (feature->role == role && feature->floor <= dealer->floor &&
            mq_random_int(&dealer->random, 0, seen++) == 0)
            chosen = feature;
    return chosen;
}

static const ObstacleKind *kind_of(const Dealer *dealer, int kind)
{
    return obstacle_kind(dealer->step->content, kind);
}

static Piece make_piece(const Dealer *dealer, const Feature *feature, mq_vec at)
{
    Tuning tuning = {.heading = kind_of(dealer, feature->kind)->tuning.heading,
                     .length = feature->length,
                     .range = feature->range,
                     .period = dealer->beat,
                     .on = BEAM_SHARE * dealer->beat};
    return (Piece){feature->kind, at, at, tuning};
}

static void place(const Dealer *dealer, Piece piece)
{
    Piece *slot = MQ_POOL_ADD(dealer->game->pieces);
    if (!slot)
        return;
    *slot = piece;
    cloudvana_add_obstacle(dealer->step, piece.kind, dealer->game->pieces.count - 1);
}

static mq_vec route_end(const Dealer *dealer, int banks)
{
    return cloudvana_mirror(dealer->step->level, dealer->radius, dealer->cloud, banks);
}

static bool is_off_route(const Dealer *dealer, int banks, mq_vec at, double radius)
{
    mq_vec end = route_end(dealer, banks);
    for (int leg = MQ_MIN(banks, 0); leg <= MQ_MAX(banks, 0); leg++) {
        mq_vec image = cloudvana_mirror(dealer->step->level, dealer->radius, at, leg);
        if (mq_circles_overlap(mq_nearest_on_segment(dealer->launcher, end, image), LANE, image,
                               radius))
            return false;
    }
    return true;
}

/* How far a piece's body goes from its centre. */
static double bulk(const Dealer *dealer, const Piece *piece)
{
    const ObstacleKind *kind = kind_of(dealer, piece->kind);
    bool is_bar = kind->behaviour == BEHAVIOUR_BOUNCE || kind->behaviour == BEHAVIOUR_SPIN;
    return is_bar ? piece->tuning.length / 2 : kind->radius;
}

static bool is_vacant(const Dealer *dealer, mq_vec at, double radius)
{
    MQ_EACH (const Piece, piece, dealer->game->pieces) {
        double apart = radius + 4 + bulk(dealer, piece);
        if (mq_abs(at.y - piece->from.y) < apart &&
            mq_circles_overlap(mq_nearest_on_segment(piece->from, piece->to, at), 0, at, apart))
            return false;
    }
    return true;
}

static bool is_free(const Dealer *dealer, mq_vec at, double radius)
{
    const int *routes = dealer->game->climb.routes;
    return is_off_route(dealer, 0, at, radius) && is_off_route(dealer, routes[0], at, radius) &&
           is_off_route(dealer, routes[1], at, radius) && is_vacant(dealer, at, radius);
}

static mq_vec anywhere(Dealer *dealer)
{
    double x = roll(dealer, SIDE, dealer->field.x - SIDE);
    return (mq_vec){x, roll(dealer, dealer->cloud.y + HEADROOM, dealer->launcher.y - LEGROOM)};
}

/* When a straight shot that leaves on the beat gets to that height. */
static double seconds_to(const Dealer *dealer, double y)
{
    double share = (dealer->launcher.y - y) / MQ_MAX(dealer->launcher.y - dealer->cloud.y, 1.0);
    return MQ_CLAMP(share, 0.0, 1.0) * mq_vec_distance(dealer->launcher, dealer->cloud) /
           dealer->speed;
}

/* The cloud passes the middle of its sway as the straight shot arrives. */
static void deal_cloud(Dealer *dealer)
{
    const ClimbPlan *plan = dealer->step->plan;
    Climb *climb = &dealer->game->climb;
    double sway = MQ_MAX(ramp_at(plan, plan->sway, dealer->floor), 0.0);
    double x = roll(dealer, CLOUD_SIDE + sway / 2, dealer->field.x - CLOUD_SIDE - sway / 2);
    dealer->cloud = (mq_vec){x, roll(dealer, CLOUD_TOP, CLOUD_TOP + 50)};
    climb->cloud =
        (Piece){.from = {x - sway, dealer->cloud.y},
                .to = {x + sway, dealer->cloud.y},
                .tuning = {.period = 2 * dealer->beat,
                           .offset = dealer->beat / 2 - seconds_to(dealer, dealer->cloud.y)}};
    int side = mq_random_chance(&dealer->random, 50) ? 1 : -1;
    bool steep = dealer->floor > plan->floors_a_sky && mq_random_chance(&dealer->random, 30);
    climb->routes[0] = side;
    climb->routes[1] = -side * (steep ? MOST_ROUTE_BANKS : 2);

    const Feature *net = pick(dealer, ROLE_NET, true);
    if (!net)
        return;
    Piece piece = make_piece(dealer, net, (mq_vec){SIDE, dealer->field.y - 36});
    piece.to.x = dealer->field.x - SIDE;
    piece.tuning.period = 2 * dealer->beat;
    place(dealer, piece);
}

/* Turns a post, and says whether all that it does stays off the straight route. */
static bool orient_post(Dealer *dealer, Piece *post)
{
    const ObstacleKind *kind = kind_of(dealer, post->kind);
    Tuning *tuning = &post->tuning;
    if (kind->behaviour == BEHAVIOUR_WARP) {
        /* A file that is shot straight into a portal comes out heading for the cloud. */
        mq_vec approach =
            mq_vec_with_length(mq_vec_sub(post->from, dealer->launcher), HEADROOM + 20);
        mq_vec jump = mq_vec_sub(mq_vec_sub(dealer->cloud, approach), post->from);
        tuning->heading = mq_vec_angle(jump);
        tuning->length = MQ_MIN(mq_vec_length(jump), (double)MAX_RAY_LENGTH);
        return tuning->length > 2 * HEADROOM;
    }
    if (kind->behaviour == BEHAVIOUR_BLOW) {
        tuning->heading = STRAIGHT_UP;
        mq_vec end = {post->from.x, post->from.y - kind->nozzle - tuning->length};
        return is_off_route(dealer, 0, end, kind->radius) &&
               (end.x - dealer->cloud.x) * (end.x - dealer->launcher.x) > 0;
    }
    tuning->heading = 45 * mq_random_int(&dealer->random, 0, 3);
    return is_off_route(dealer, 0, post->from, tuning->range);
}

static void deal_post(Dealer *dealer, int index)
{
    bool debut = index == 0 && find_debut(dealer, ROLE_POST);
    const Feature *feature = pick(dealer, ROLE_POST, debut);
    if (!feature || (!debut && index >= count_of(dealer, dealer->step->plan->posts)))
        return;
    /* One that is new must be seen, so in the end it may stand on a trail. */
    for (int attempt = 0; attempt < (debut ? DEBUT_TRIES : TRIES); attempt++) {
        Piece post = make_piece(dealer, feature, anywhere(dealer));
        double radius = bulk(dealer, &post);
        bool fits = attempt < TRIES ? is_free(dealer, post.from, radius)
                                    : is_off_route(dealer, 0, post.from, radius);
        if (fits && orient_post(dealer, &post)) {
            place(dealer, post);
            return;
        }
    }
}

/* The one of a few heights that is farthest from what is there already. */
static double find_row(Dealer *dealer)
{
    double best = 0;
    double widest = -1;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        double y = anywhere(dealer).y;
        double gap = dealer->field.y;
        MQ_EACH (const Piece, piece, dealer->game->pieces)
            gap = MQ_MIN(gap, mq_abs(y - piece->from.y));
        if (gap > widest) {
            widest = gap;
            best = y;
        }
    }
    return best;
}

/* As the straight shot passes, a beam is in the middle of its rest, a jet is right in, and a
 * patrol is at one side of the field. */
static void deal_gate(Dealer *dealer, int index)
{
    bool debut = index == 0 && find_debut(dealer, ROLE_GATE);
    const Feature *feature = pick(dealer, ROLE_GATE, debut);
    if (!feature || (!debut && index >= count_of(dealer, dealer->step->plan->gates)))
        return;
    Behaviour behaviour = kind_of(dealer, feature->kind)->behaviour;
    bool from_left = mq_random_chance(&dealer->random, 50);
    double inset = behaviour == BEHAVIOUR_BEAM || behaviour == BEHAVIOUR_POUR ? 16 : SIDE;
    Piece gate = make_piece(
        dealer, feature, (mq_vec){from_left ? inset : dealer->field.x - inset, find_row(dealer)});
    gate.tuning.offset = -seconds_to(dealer, gate.from.y);
    if (inset < SIDE) {
        gate.tuning.heading = from_left ? 0 : 180;
        gate.tuning.offset += behaviour == BEHAVIOUR_BEAM ? (dealer->beat + gate.tuning.on) / 2 : 0;
    } else {
        gate.to.x = dealer->field.x - gate.from.x;
        gate.tuning.period *= 2;
        gate.tuning.on *= 4;
    }
    place(dealer, gate);
}

static bool is_coin_spot(const Dealer *dealer, mq_vec at, double radius)
{
    MQ_EACH (const Piece, piece, dealer->game->pieces)
        if (mq_circles_overlap(piece->from, bulk(dealer, piece), at, radius + 4))
            return false;
    return is_off_route(dealer, 0, at, radius - 6);
}

/* Coins along a route. The harder one has a prize among them. */
static void deal_trail(Dealer *dealer, int index)
{
    const Feature *coin = pick(dealer, ROLE_TRAIL, true);
    const Feature *prize = index > 0 ? pick(dealer, ROLE_PRIZE, true) : NULL;
    mq_vec end = route_end(dealer, dealer->game->climb.routes[index]);
    double length = mq_vec_distance(dealer->launcher, end);
    double pitch = COIN_PITCH * (1.5 + 0.5 * index);
    int count = mq_floor((length - LEGROOM - HEADROOM) / pitch) + 1;
    for (int i = 0; coin && i < count; i++) {
        mq_vec at =
            cloudvana_fold(dealer->step->level, dealer->radius,
                           mq_vec_lerp(dealer->launcher, end, (LEGROOM + i * pitch) / length));
        const Feature *feature = prize && i >= count / 2 ? prize : coin;
        if (!is_coin_spot(dealer, at, kind_of(dealer, feature->kind)->radius))
            continue;
        place(dealer, make_piece(dealer, feature, at));
        prize = feature == prize ? NULL : prize;
    }
}

/* A row of a staggered grid. A jackpot has every peg that fits, and other floors a few clumps. */
static void deal_pegs(Dealer *dealer, int row)
{
    const Feature *peg = pick(dealer, ROLE_PEG, true);
    if (!peg)
        return;
    double radius = kind_of(dealer, peg->kind)->radius;
    bool jackpot = is_jackpot(dealer->step->plan, dealer->floor);
    double y = mq_lerp(dealer->cloud.y + HEADROOM / 2, dealer->launcher.y - LEGROOM,
                       row / (PEG_PARTS - 1.0));
    int columns = mq_floor((dealer->field.x - PEG_PITCH / 2) / PEG_PITCH) - row % 2;
    bool left = (row / 3 + dealer->floor) % 2;
    for (int column = 0; column < columns; column++) {
        mq_vec at = {dealer->field.x / 2 + PEG_PITCH * (column - (columns - 1) / 2.0), y};
        bool fits = jackpot ? is_off_route(dealer, 0, at, radius) && is_vacant(dealer, at, radius)
                            : left == (2 * column < columns) && is_free(dealer, at, radius);
        if (fits && !mq_circles_overlap(at, 0, dealer->cloud, CLOUD_SIDE))
            place(dealer, make_piece(dealer, peg, at));
    }
}

void cloudvana_deal_floor(const Step *step, int part)
{
    Cloudvana *game = step->game;
    Dealer dealer = {
        .step = step,
        .game = game,
        .floor = game->head.level,
        .random = mq_random_for(game->head.seed, game->head.level, part),
        .field = step->level->field,
        .launcher = step->level->launcher_at,
        .cloud = mq_vec_lerp(game->climb.cloud.from, game->climb.cloud.to, 0.5),
        /* Whole ticks, so that periods of one beat and of two stay in step. */
        .beat = mq_seconds_to_ticks(ramp_at(step->plan, step->plan->beat, game->head.level)) /
                (double)MQ_TICKS_PER_SECOND,
        .radius = cloudvana_file_radius(step->figures, TYPICAL_GB),
        .speed = cloudvana_file_speed(step->figures, TYPICAL_GB, 1) * MQ_TICKS_PER_SECOND};
    if (part == 0)
        deal_cloud(&dealer);
    else if (part >= FIRST_PEGS)
        deal_pegs(&dealer, part - FIRST_PEGS);
    else if (is_jackpot(step->plan, dealer.floor))
        return;
    else if (part >= FIRST_TRAIL)
        deal_trail(&dealer, part - FIRST_TRAIL);
    else if (part >= FIRST_GATE)
        deal_gate(&dealer, part - FIRST_GATE);
    else
        deal_post(&dealer, part - FIRST_POST);
}
