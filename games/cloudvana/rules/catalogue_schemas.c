/* The schemas of obstacles.pinfo, shields.pinfo and messages.pinfo. */
#include "tuning_keys.h"

enum { MAX_IDLE_FRAMES = 16, MAX_FACTS = 4096 };

static const char *const behaviour_names[] = {
    "infect", "hunt",    "beam",    "steal",    "strike", "shock",  "pour",
    "water",  "attract", "swallow", "compress", "split",  "bounce", "collect",
    "pop",    "bump",    "spin",    "blow",     "warp",   "rescue", NULL};
static const int behaviours_since[BEHAVIOUR_COUNT] = {[BEHAVIOUR_COLLECT] = 2, 2, 2, 2, 2, 2, 2};

#define USE_DEFAULT(member, value) .fallback = (value)
#define KIND_FIGURE(member, value, most) \
    MQ_KEY_REAL(ObstacleKind, member), .fallback = (value), .max = (most)

static const mq_key obstacle_keys[] = {
    {"id", MQ_KEY_ID(ObstacleKind, id), .help = "What levels and shields call it"},
    {"name", MQ_KEY_TEXT(ObstacleKind, name), .help = "What the player is shown"},
    {"idleAction", MQ_KEY_LIST(ObstacleKind, idle_action, MQ_TYPE_NAME), .vocabulary = "texture",
     .min_count = 1, .max_count = MAX_IDLE_FRAMES, .help = "Its textures, played in a loop"},
    {"frame_rate", KIND_FIGURE(frame_rate, "5", 60), .help = "Of idleAction, in frames a second"},
    {"behaviour", MQ_KEY_CHOICE(ObstacleKind, behaviour, behaviour_names),
     .choice_since = behaviours_since, .help = "What it does to a file"},
    {"emits", MQ_KEY_REF(ObstacleKind, emits, "obstacle"), .optional = true,
     .help = "strike, pour: the obstacle that is its shock or its water"},
    {"radius", KIND_FIGURE(radius, "26", 200),
     .help = "Of its body, or half the width of a beam, shock, jet or wall"},
    {"nozzle", KIND_FIGURE(nozzle, "0", 200),
     .help = "beam, strike, pour: how far from its centre the beam, shock or jet starts"},
    {"speed", KIND_FIGURE(speed, "200", 5000), .help = "hunt: units a second"},
    {"pull", KIND_FIGURE(pull, "0.5", 10),
     .help = "attract, blow: units a tick that it adds to a file's velocity, at the most"},
    {"hold", KIND_FIGURE(hold, "1", 60),
     .help = "attract, swallow, steal: seconds that it holds the file or locks the launcher"},
    {"spread", KIND_FIGURE(spread, "20", 90), .help = "split: degrees to either side"},
    {"warning", KIND_FIGURE(warning, "0.6", 60),
     .help = "beam, strike: seconds that it glows before it fires"},
    TUNING_KEYS(ObstacleKind, USE_DEFAULT),
    {"gives_gb", KIND_FIGURE(gives.gb, "0", MAX_FILE_GB), .since = 2,
     .help = "collect, pop: gigabytes that the file takes with it to a cloud"},
    {"gives_seconds", KIND_FIGURE(gives.seconds, "0", 600), .since = 2,
     .help = "collect, pop: seconds added to the clock"},
    {"gives_files", MQ_KEY_INT(ObstacleKind, gives.files), .fallback = "0", .max = 9, .since = 2,
     .help = "collect, pop: files added to a limited supply, or lives in the climb"},
    {"gives_shields", MQ_KEY_INT(ObstacleKind, gives.shields), .fallback = "0", .max = 9,
     .since = 2, .help = "collect, pop: shields added, of the kinds that the level lists"},
    {0}};

static void check_obstacles(void *bound, const void *context, mq_checker *checker)
{
    const ObstacleKinds *catalogue = bound;
    (void)context;
    MQ_EACH (const ObstacleKind, kind, catalogue->kinds) {
        if (kind->behaviour != BEHAVIOUR_STRIKE && kind->behaviour != BEHAVIOUR_POUR) {
            if (kind->emits >= 0)
                mq_reject(checker, &kind->emits, "only the behaviours strike and pour emit");
            continue;
        }
        Behaviour wanted = kind->behaviour == BEHAVIOUR_STRIKE ? BEHAVIOUR_SHOCK : BEHAVIOUR_WATER;
        if (kind->emits < 0 || catalogue->kinds.items[kind->emits].behaviour != wanted)
            mq_reject(checker, &kind->emits, "'emits' must name an obstacle whose behaviour is %s",
                      behaviour_names[wanted]);
    }
}

static const mq_section obstacle_sections[] = {
    {"obstacle", obstacle_keys, MQ_REPEATS(ObstacleKinds, kinds, MAX_OBSTACLE_KINDS),
     .min_count = 1, .help = "A kind of obstacle, with its default figures"},
    {0}};

const mq_schema cloudvana_obstacles_schema = {obstacle_sections, sizeof(ObstacleKinds),
                                              check_obstacles};

static const mq_key shield_keys[] = {
    {"id", MQ_KEY_ID(ShieldKind, id), .help = "What levels call it"},
    {"name", MQ_KEY_TEXT(ShieldKind, name), .help = "What the player is shown"},
    {"texture", MQ_KEY_NAME(ShieldKind, texture, "texture"), .help = "Its badge"},
    {"color", MQ_KEY_COLOR(ShieldKind, color), .fallback = "#ffffff",
     .help = "Of the bubble round a wrapped file"},
    {"stops", MQ_KEY_LIST(ShieldKind, stops, MQ_TYPE_REF), .vocabulary = "obstacle",
     .help = "The obstacles that ignore a wrapped file, with their shocks and water"},
    {0}};

static void derive_shields(void *bound, const void *context, mq_checker *checker)
{
    const mq_content *content = context;
    const ObstacleKinds *obstacles = content->catalogues[CATALOGUE_OBSTACLES];
    MQ_EACH (ShieldKind, shield, ((ShieldKinds *)bound)->kinds) {
        shield->ignored_by = MQ_NEW_ARRAY(mq_checker_arena(checker), bool, obstacles->kinds.count);
        MQ_EACH (const int, stopped, shield->stops) {
            int emitted = obstacles->kinds.items[*stopped].emits;
            shield->ignored_by[*stopped] = true;
            if (emitted >= 0)
                shield->ignored_by[emitted] = true;
        }
    }
}

static const mq_section shield_sections[] = {
    {"shield", shield_keys, MQ_REPEATS(ShieldKinds, kinds, MAX_SHIELDS),
     .help = "A shield. The first is chosen by shield1, and so on"},
    {0}};

const mq_schema cloudvana_shields_schema = {shield_sections, sizeof(ShieldKinds), derive_shields};

static const mq_key fact_keys[] = {
    {"text", MQ_KEY_TEXT(Fact, text), .help = "A short, true fact about cloud computing"}, {0}};

static const mq_section fact_sections[] = {{"message", fact_keys,
                                            MQ_REPEATS(Facts, facts, MAX_FACTS), .min_count = 1,
                                            .help = "A fact to show before or after a level"},
                                           {0}};

const mq_schema cloudvana_facts_schema = {fact_sections, sizeof(Facts)};
