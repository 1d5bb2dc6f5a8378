/* The answer to each event, in picture and sound. */
#include "style.h"

enum { LONGEST_STREAK = 7 };
static const int semitones[LONGEST_STREAK + 1] = {0, 2, 4, 7, 9, 12, 14, 16};

static const mq_emitter dust = {6, {0.2, 0.4}, {40, 120}, .size = {12, 20}, .grow = -0.7};
static const mq_emitter knock = {1, {0.22}, .size = {26}, .grow = 1.6, .shape = MQ_PARTICLE_RING};
static const mq_emitter glitter = {
    10,         {0.35, 0.7},       {90, 240},           .drag = 3, .size = {12, 24},
    .grow = -1, .spin = {60, 240}, .color = 0xFFE873FF, .hold = 1};
static const mq_emitter germs = {
    14,         {0.3, 0.6}, {60, 200}, .drag = 3, .size = {6, 13}, .color = LEAF, .to = 0x7B3FD4FF,
    .hold = 0.6};
static const mq_emitter shards = {14,
                                  {0.4, 0.7},
                                  {80, 240},
                                  .gravity = {0, 500},
                                  .size = {10, 20},
                                  .spin = {100, 400},
                                  .color = 0xD4F6FFFF,
                                  .hold = 0.6};
static const mq_emitter scraps = {
    12,          {0.5, 0.9},      {70, 220},          .gravity = {0, 420},
    .drag = 1.5, .size = {8, 14}, .spin = {200, 600}, .hold = 0.6};
static const mq_emitter smoke = {
    9,           {0.5, 0.8},          {20, 80},         .gravity = {0, -140}, .size = {18, 30},
    .grow = 0.6, .color = 0xFF9A3DFF, .to = 0x3A3F66FF, .hold = 0.3};
static const mq_emitter sparks = {16,
                                  {0.2, 0.45},
                                  {200, 460},
                                  .drag = 4,
                                  .size = {10, 18},
                                  .color = 0xFFF08AFF,
                                  .shape = MQ_PARTICLE_STREAK};
static const mq_emitter splash = {
    16, {0.4, 0.8}, {90, 280}, .gravity = {0, 700}, .size = {8, 14}, .hold = 0.7};
static const mq_emitter vanishing = {.count = 12,
                                     .life = {0.3, 0.5},
                                     .speed = {60, 160},
                                     .radius = 50,
                                     .size = {30, 50},
                                     .grow = -0.8};
static const mq_emitter crumbs = {.count = 10,
                                  .life = {0.3, 0.5},
                                  .speed = {90, 240},
                                  .gravity = {0, 500},
                                  .size = {5, 10},
                                  .color = 0xFF7CBCFF,
                                  .hold = 0.6};
static const mq_emitter confetti = {
    24,          {1.4, 2.4},       {300, 900},         .cone = 70, .gravity = {0, 520},
    .drag = 1.6, .size = {10, 18}, .spin = {200, 700}, .hold = 0.8};

const mq_reaction cloudvana_reactions[] = {
    {MQ_ON(CLOUDVANA_BOUNCED), "bounce", &knock},
    {MQ_ON(CLOUDVANA_INFECTED), "infect", &germs, .shake = 2},
    {MQ_ON(CLOUDVANA_FROZEN), "freeze", &shards, "sparkle", .shake = 2},
    {MQ_ON(CLOUDVANA_SWALLOWED), "gulp", &dust, "puff"},
    {MQ_ON(CLOUDVANA_EJECTED), "spit", &dust, "puff"},
    {MQ_ON(CLOUDVANA_COMPRESSED), "squeeze", &scraps, "scrap"},
    {MQ_ON(CLOUDVANA_SPLIT), "snip", &scraps, "scrap"},
    {MQ_ON(CLOUDVANA_SHIELDED), "deflect", &glitter, "sparkle"},
    {MQ_ON(CLOUDVANA_WRAPPED), .emitter = &knock},
    {MQ_ON(CLOUDVANA_SWAPPED), "swap"},
    {MQ_ON(CLOUDVANA_REFUSED), "refuse"},
    {MQ_ON(CLOUDVANA_WARPED), "warp", &glitter, "sparkle"},
    {MQ_ON(CLOUDVANA_RESCUED), "rescue", &glitter, "sparkle"},
    {MQ_ON(CLOUDVANA_FILLED), "filled", &glitter, "star"},
    {MQ_ON(CLOUDVANA_HOPPED), "hop", &vanishing, "puff"},
    {MQ_ON(CLOUDVANA_COLLECTED), .emitter = &glitter, .sprite = "sparkle"},
    {MQ_ON(CLOUDVANA_POPPED), .emitter = &crumbs, .shake = 1},
    {MQ_ON(CLOUDVANA_EARNED), "earn"},
    {MQ_ON(CLOUDVANA_MISSED), "heartbreak", .shake = 4},
    {MQ_ON(MQ_EVENT_WON), "cleared"},
    {MQ_ON(MQ_EVENT_LOST), "failed", .shake = 4},
    {0}};

static const struct {
    const char *sound, *sprite, *word;
    const mq_emitter *emitter;
    double shake;
} losses[LOSS_COUNT] = {
    [LOSS_FELL] = {"miss", "puff", "Missed", &dust},
    [LOSS_EXPIRED] = {"miss", "puff", "Timed out", &dust},
    [LOSS_BURNT] = {"burn", "puff", "Burnt!", &smoke, 4},
    [LOSS_STOLEN] = {"steal", "scrap", "Stolen!", &scraps, 5},
    [LOSS_SHOCKED] = {"zap", NULL, "Zapped!", &sparks, 6},
    [LOSS_WASHED] = {"splash", "drop", "Soaked!", &splash, 3},
    [LOSS_SHATTERED] = {"shatter", "sparkle", "Wiped!", &shards, 2},
    [LOSS_REFUSED] = {"refuse", "scrap", "Full!", &scraps, 2},
    [LOSS_BROKEN] = {"shatter", "scrap", "Broken!", &scraps, 2},
};

static void mourn_file(const Scene *scene, const mq_event *event)
{
    mq_effects *effects = scene->stage->effects;
    const char *sprite = losses[event->kind].sprite;
    mq_burst burst = {event->at, sprite ? mq_assets_sprite(scene->stage->assets, sprite) : NULL};
    mq_vec label = {event->at.x, MQ_MIN(event->at.y - 24, scene->level->field.y - 104)};
    scene->view->streak = 0;
    cloudvana_play(scene, losses[event->kind].sound, (mq_play){mq_pan_of(scene->stage, event->at)});
    mq_effects_emit(effects, losses[event->kind].emitter, burst);
    mq_effects_shake(effects, losses[event->kind].shake);
    mq_effects_text(effects, label, cloudvana_sky_font(20), "%s", losses[event->kind].word);
}

/* Each upload in a row chimes a step further up a pentatonic scale. */
static void greet_upload(const Scene *scene, const mq_event *event)
{
    CloudvanaView *view = scene->view;
    mq_effects *effects = scene->stage->effects;
    bool sick = event->value < 0;
    mq_text_style font = cloudvana_score_font(28);
    mq_play play = {mq_pan_of(scene->stage, event->at)};
    mq_vec above = cloudvana_feed_cloud(scene, event->at, sick);
    if (sick) {
        font.color = font.to = 0xFF9AA2FF;
        view->streak = 0;
        mq_effects_shake(effects, 5);
        mq_effects_emit(effects, &germs, (mq_burst){event->at});
    } else {
        play.pitch = semitones[view->streak];
        view->streak = MQ_MIN(view->streak + 1, LONGEST_STREAK);
        view->since_upload = 0;
        mq_effects_emit(effects, &dust, (mq_burst){event->at, scene->art->puff, .scale = 1.4});
        mq_effects_emit(effects, &glitter, (mq_burst){event->at, scene->art->sparkle});
    }
    cloudvana_play(scene, sick ? "sicken" : "upload", play);
    if (sick || !scene->plan)
        mq_effects_text(effects, above, font, "%s%s GB", sick ? "" : "+",
                        mq_real_text(event->value, 2).text);
}

/* Each prize of one flight rings a note higher. */
static void greet_prize(const Scene *scene, const mq_event *event)
{
    const ObstacleKind *kind = obstacle_kind(scene->stage->content, event->kind);
    mq_effects *effects = scene->stage->effects;
    mq_play play = {mq_pan_of(scene->stage, event->at),
                    semitones[MQ_MIN(mq_floor(1.5 * event->value), LONGEST_STREAK)]};
    bool small = kind->gives.gb > 0 && kind->gives.gb <= 1;
    cloudvana_play(scene, event->type == CLOUDVANA_POPPED ? "pop" : small ? "coin" : "prize", play);
    if (kind->gives.seconds > 0)
        mq_effects_text(effects, event->at, cloudvana_timer_font(26), "+%s secs",
                        mq_real_text(kind->gives.seconds, 1).text);
    else if (kind->gives.files > 0)
        mq_effects_text(effects, event->at, cloudvana_sky_font(24), "%s!", kind->name);
    else if (kind->gives.gb > 0)
        mq_effects_text(effects, event->at, cloudvana_score_font(small ? 18 : 26), "+%s",
                        mq_real_text(kind->gives.gb, 1).text);
}

static void greet_score(const Scene *scene, const mq_event *event)
{
    static const char *const praise[] = {
        "", "Bank shot!", "Double bank!", "Triple bank!", "Ricochet!", "Pinball wizard!"};
    mq_effects *effects = scene->stage->effects;
    int banks = MQ_MIN(event->kind, MQ_COUNT(praise) - 1);
    mq_vec cloud = scene->game->clouds.items[0].at;
    mq_effects_text(effects, (mq_vec){cloud.x, cloud.y - 30}, cloudvana_score_font(32 + 5 * banks),
                    "+%d", mq_round(event->value));
    if (banks == 0)
        return;
    mq_effects_text(effects, (mq_vec){cloud.x, cloud.y + 100}, cloudvana_sky_font(26 + banks), "%s",
                    praise[banks]);
    mq_effects_emit(effects, &confetti,
                    (mq_burst){cloud, scene->art->star, STRAIGHT_UP, .scale = 0.5 + 0.15 * banks,
                               .count = 4 * banks});
    mq_effects_shake(effects, banks);
    cloudvana_play(scene, "bank", (mq_play){.pitch = semitones[banks - 1]});
}

/* A few words over the launcher, on one of the lines there. */
static mq_vec news_at(const Scene *scene, int line)
{
    mq_vec at = scene->game->launcher.at;
    return (mq_vec){at.x, at.y - 90 - 44 * line};
}

static void sound_launch(const Scene *scene, const mq_event *event)
{
    static const char *const sounds[] = {
        [LAUNCHER_SLINGSHOT] = "twang", [LAUNCHER_CANNON] = "boom", [LAUNCHER_RAIL] = "spring"};
    const Launcher *launcher = &scene->game->launcher;
    double muzzle = launcher->kind == LAUNCHER_CANNON ? 72 : 16;
    mq_vec at = mq_vec_add(event->at, mq_vec_from_angle(launcher->aim, muzzle));
    scene->view->since_launch = 0;
    cloudvana_play(scene, sounds[launcher->kind],
                   (mq_play){mq_pan_of(scene->stage, at), 4 * event->value - 3});
    mq_effects_emit(scene->stage->effects, &dust, (mq_burst){at, scene->art->puff});
}

static void throw_confetti(const Scene *scene)
{
    static const uint32_t colors[] = {SUN, CORAL, LEAF, MQ_WHITE, 0xB873FFFF, 0x7FDCFFFF};
    for (int i = 0; i < MQ_COUNT(colors); i++) {
        mq_vec at = {i % 2 ? scene->level->field.x - 40 : 40, scene->level->field.y - 128};
        mq_effects_emit(scene->stage->effects, &confetti,
                        (mq_burst){at, scene->art->scrap, i % 2 ? -112 : -68, .color = colors[i]});
    }
}

static const char *discharge_sound(Behaviour behaviour)
{
    if (behaviour == BEHAVIOUR_WATER)
        return "gush";
    return behaviour == BEHAVIOUR_BEAM ? "laser" : "thunder";
}

static void tell_news(const Scene *scene, const mq_event *event)
{
    mq_effects *effects = scene->stage->effects;
    if (event->type == CLOUDVANA_SCORED) {
        greet_score(scene, event);
    } else if (event->type == CLOUDVANA_MULTIPLIED) {
        scene->view->since_multiplied = 0;
        cloudvana_play(scene, "multiply", (mq_play){.pitch = event->value - 2});
        mq_effects_text(effects, news_at(scene, 0), cloudvana_score_font(28), "Streak " TIMES "%d",
                        mq_round(event->value));
    } else if (event->type == CLOUDVANA_EARNED) {
        mq_effects_text(effects, news_at(scene, 1 + event->kind % 2), cloudvana_sky_font(24),
                        "+1 %s", shield_kind(scene->stage->content, event->kind)->name);
    } else if (event->type == CLOUDVANA_RESCUED) {
        mq_effects_text(effects, event->at, cloudvana_sky_font(26), "Saved!");
    } else if (event->type == CLOUDVANA_MISSED) {
        scene->view->since_miss = 0;
        if (event->value >= scene->plan->streak_step)
            mq_effects_text(effects, news_at(scene, 0), cloudvana_sky_font(26), "Streak over");
    }
}

void cloudvana_react(void *self, const mq_stage *stage, const mq_event *event)
{
    Scene scene = cloudvana_scene(self, stage);
    switch (event->type) {
    case CLOUDVANA_LAUNCHED:
        sound_launch(&scene, event);
        break;
    case CLOUDVANA_UPLOADED:
        greet_upload(&scene, event);
        break;
    case CLOUDVANA_FILE_LOST:
        mourn_file(&scene, event);
        break;
    case CLOUDVANA_WRAPPED:
        cloudvana_play(&scene, "wrap", (mq_play){.pitch = event->kind == NO_SHIELD ? -7 : 0});
        break;
    case CLOUDVANA_SWAPPED:
        scene.view->since_swap = 0;
        break;
    case CLOUDVANA_REFUSED:
        scene.view->since_refusal = 0;
        break;
    case CLOUDVANA_DISCHARGED:
        cloudvana_play(&scene, discharge_sound((Behaviour)event->kind),
                       (mq_play){mq_pan_of(stage, event->at)});
        break;
    case CLOUDVANA_COLLECTED:
    case CLOUDVANA_POPPED:
        greet_prize(&scene, event);
        break;
    case MQ_EVENT_LEVEL_UP:
        cloudvana_play(&scene, scene.plan ? "rise" : "cleared", (mq_play){0});
        throw_confetti(&scene);
        if (scene.plan && event->kind >= MQ_TICKS_PER_SECOND)
            mq_effects_text(stage->effects, news_at(&scene, 3), cloudvana_timer_font(34),
                            "+%d secs", event->kind / MQ_TICKS_PER_SECOND);
        break;
    case MQ_EVENT_WON:
        throw_confetti(&scene);
        break;
    default:
        tell_news(&scene, event);
        break;
    }
}
