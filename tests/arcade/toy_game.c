#include "toy_game.h"

#include "flying.h"

#include "marquee/base/names.h"

static void open_view(void *self, mq_assets *assets)
{
    (void)self, (void)assets;
}

static void draw(void *self, const mq_stage *stage)
{
    (void)self;
    mq_draw_box(stage->canvas, MQ_FIELD, 0, (mq_paint){stage->ghost ? MQ_WHITE : MQ_BLACK});
}

static const mq_control controls[] = {{"drop", "Drop", "space"}, {"win", "Win", "w"}, {0}};

static const mq_view toy_view = {.title = "Toy",
                                 .tagline = "Beads",
                                 .goal = "Drop beads.",
                                 .controls = controls,
                                 .races_ghost = true,
                                 .end_delay = 0.05,
                                 .open = open_view,
                                 .draw = draw};

extern const mq_view flap_view;
const mq_game toy_games[2] = {{.rules = &toy_rules, .view = &toy_view},
                              {.rules = &flap_rules, .view = &flap_view}};
const mq_game toy_games_2[2] = {{.rules = &toy_rules_2, .view = &toy_view},
                                {.rules = &flap_rules, .view = &flap_view}};

typedef struct Packs {
    mq_arena *arena;
    const mq_rules *rules;
    bool has_art;
} Packs;

static mq_pack toy_pack(const Packs *packs)
{
    static const char *const names[] = {"rules.pinfo", "prizes.pinfo", "level1.pinfo",
                                        "uphill/level1.pinfo", "uphill/level2.pinfo"};
    mq_files data = toy_files(packs->rules);
    mq_pack pack = {MQ_NEW_ARRAY(packs->arena, mq_file, MQ_COUNT(names)), MQ_COUNT(names)};
    for (int i = 0; i < pack.count; i++) {
        require(data.read(data.self, packs->arena, mq_format(packs->arena, "toy/%s", names[i]),
                          &pack.items[i], NULL));
        pack.items[i].name = names[i];
    }
    return pack;
}

static bool get_pack(void *self, int index, mq_str *bytes)
{
    const Packs *packs = self;
    mq_packs embedded = mq_embedded_packs();
    mq_pack pack = toy_pack(packs);
    if (embedded.ids[index]) {
        require(embedded.get(embedded.self, index, bytes));
        /* Cloudvana's levels name their pictures. */
        mq_str id = mq_str_from(embedded.ids[index]);
        if (packs->has_art || mq_str_starts_with(id, "font") || mq_str_is(id, "cloudvana"))
            return true;
        require(mq_pack_open(packs->arena, *bytes, &pack));
        for (int i = pack.count - 1; i >= 0; i--)
            if (mq_str_starts_with(mq_str_from(pack.items[i].name), "art/"))
                mq_pool_remove(pack.items, &pack.count, i, sizeof(mq_file));
    }
    mq_buffer out = {.arena = packs->arena};
    mq_pack_write(&out, pack);
    *bytes = mq_buffer_str(&out);
    return true;
}

mq_packs packs_with_toy(mq_arena *arena, const mq_rules *rules)
{
    const char *const *embedded = mq_embedded_packs().ids;
    int count = mq_names_count(embedded);
    const char **ids = MQ_NEW_ARRAY(arena, const char *, count + 2);
    memcpy(ids, embedded, sizeof *ids * (size_t)count);
    ids[count] = "toy";
    Packs packs = {arena, rules, .has_art = getenv("AUDIT_PICTURES") != NULL};
    return (mq_packs){ids, mq_arena_copy(arena, &packs, sizeof packs), get_pack};
}

TestCabinet *open_toy_launcher(mq_arena *arena, const mq_game games[2],
                               mq_headless_options platform)
{
    return cabinet_open((CabinetSetup){.options.mute = true,
                                       .platform = platform,
                                       .games = {games, 2},
                                       .packs = packs_with_toy(arena, games->rules)});
}

void send_address(TestCabinet *cabinet, const char *address)
{
    mq_headless_send(cabinet->headless, (mq_device_event){MQ_ON_ADDRESS, .text = address});
    cabinet_wait(cabinet, 4);
}

void host_do(TestCabinet *cabinet, mq_action action)
{
    mq_host_do(cabinet->host, action);
    cabinet_wait(cabinet, 4);
}

void log_in(TestCabinet *cabinet, const char *name)
{
    mq_host_log_in(cabinet->host, name);
    cabinet_wait(cabinet, 4);
}

void score_points(TestCabinet *cabinet, int points)
{
    int tick = cabinet_head(cabinet)->tick;
    for (int frame = 0; cabinet_head(cabinet)->tick == tick; frame++) {
        require(frame < 200);
        cabinet_wait(cabinet, 1);
    }
    for (int i = 0; i < points; i++)
        cabinet_press(cabinet, MQ_SCAN_SPACE);
}

void win_with(TestCabinet *cabinet, int points)
{
    score_points(cabinet, points);
    cabinet_press(cabinet, MQ_SCAN_W);
    cabinet_wait(cabinet, 12);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_WON);
}
