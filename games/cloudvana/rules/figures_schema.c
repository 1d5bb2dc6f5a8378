/* The schemas of the settings and of rules.pinfo. */
#include "content.h"

const char *const cloudvana_mode_names[] = {"classic", "ascent", "arcade", NULL};

static const mq_key settings_keys[] = {
    {"mode", MQ_KEY_CHOICE(CloudvanaSettings, mode, cloudvana_mode_names), .fallback = "classic",
     .since = 2, .help = "The wide campaign, the tall one, or an endless climb for points"},
    {0}};

static const mq_section settings_sections[] = {{"settings", settings_keys}, {0}};
const mq_schema cloudvana_settings_schema = {.sections = settings_sections,
                                             .size = sizeof(CloudvanaSettings)};

#define FIGURE(member, low, high) MQ_KEY_REAL(CloudvanaFigures, member), .min = (low), .max = (high)
#define SPEED(member) FIGURE(member, 1, MAX_FILE_SPEED)

static const mq_key file_keys[] = {
    {"small_gb", FIGURE(small.gb, 0.1, MAX_FILE_GB), .help = "The size of a small file"},
    {"small_radius", FIGURE(small.radius, 8, 60), .help = "Its radius"},
    {"small_min_speed", SPEED(small.min_speed), .help = "Its speed at no force, in units a tick"},
    {"small_max_speed", SPEED(small.max_speed), .help = "Its speed at full force"},
    {"large_gb", FIGURE(large.gb, 0.1, MAX_FILE_GB), .help = "The size of a large file"},
    {"large_radius", FIGURE(large.radius, 8, 60), .help = "Its radius"},
    {"large_min_speed", SPEED(large.min_speed), .help = "Its speed at no force, in units a tick"},
    {"large_max_speed", SPEED(large.max_speed), .help = "Its speed at full force"},
    {"lifetime", FIGURE(lifetime, 0.1, 60), .help = "Seconds of flight before a file is lost"},
    {0}};

static const mq_key cloud_keys[] = {
    {"cloud_width", FIGURE(cloud_width, 10, 1000), .help = "Of the catch, at a scale of 100"},
    {"cloud_height", FIGURE(cloud_height, 10, 1000), .help = "Of the catch, at a scale of 100"},
    {0}};

static const mq_key launcher_keys[] = {
    {"reload", FIGURE(reload, 0, 10), .help = "Seconds between launches"},
    {"min_pull", FIGURE(min_pull, 1, 500), .help = "A shorter pull cancels the shot"},
    {"full_pull", FIGURE(full_pull, 1, 500), .help = "The pull that gives full force"},
    {"aim_speed", FIGURE(aim_speed, 1, 720), .help = "Degrees a second that keys turn the aim"},
    {"aim_limit", FIGURE(aim_limit, 1, 90), .help = "How far keys turn it from straight up"},
    {"key_ramp", FIGURE(key_ramp, 0, 2), .help = "Seconds for left or right to reach full speed"},
    {"force_speed", FIGURE(force_speed, 1, 1000), .help = "Percent a second that keys add"},
    {"start_force", FIGURE(start_force, 0, 100), .help = "The slingshot's force for keys at first"},
    {"sweep", FIGURE(sweep, 0, 90), .help = "Degrees that the cannon swings to either side"},
    {"sweep_period", FIGURE(sweep_period, 0.5, 60), .help = "Seconds for a swing there and back"},
    {"cannon_force", FIGURE(cannon_force, 0, 100), .help = "The cannon's force, in percent"},
    {"rail_speed", FIGURE(rail_speed, 1, 5000), .help = "Units a second that keys slide the rail"},
    {"rail_margin", FIGURE(rail_margin, 0, 500), .help = "How far from the sides the rail stops"},
    {"rail_force", FIGURE(rail_force, 0, 100), .help = "The rail's force, in percent"},
    {0}};

static void check_figures(void *bound, const void *context, mq_checker *checker)
{
    const CloudvanaFigures *figures = bound;
    (void)context;
    if (figures->large.gb < figures->small.gb + 0.1)
        mq_reject(checker, &figures->large.gb, "large_gb must be more than small_gb");
    if (figures->full_pull < figures->min_pull)
        mq_reject(checker, &figures->full_pull, "full_pull must be at least min_pull");
}

static const mq_section sections[] = {
    {"files", file_keys, .help = "How a file's size sets its radius and speed"},
    {"clouds", cloud_keys, .help = "The ellipse in which a cloud catches files"},
    {"launchers", launcher_keys, .help = "The slingshot, the cannon and the rail"},
    {0}};

const mq_schema cloudvana_figures_schema = {sections, sizeof(CloudvanaFigures), check_figures};
