/* Wave as the cabinet sees it: its help, its theme, and the order of a frame. */
#include "parts.h"

enum { LONG_AGO = 1000, LAST_LEVELS = 2 }; /* seconds; and how many have the second track */

const uint32_t wave_enemy_colors[] = {0xFF9A2EFF, 0xB9BCFFFF, WAVE_RED, 0xDA5CFFFF};
const uint32_t wave_powerup_colors[] = {0x6EE7FFFF, WAVE_GREEN, WAVE_GOLD, 0xFFB868FF, WAVE_GREEN};

WaveFrame wave_frame(WaveView *view, const mq_stage *stage)
{
    return (WaveFrame){
        .view = view,
        .art = &view->art,
        .stage = stage,
        .canvas = stage->canvas,
        .wave = stage->state,
        .before = stage->previous,
        .figures = stage->content ? stage->content->figures : NULL,
        .phase_age = stage->time - view->phase_began,
    };
}

static void open_view(void *self, mq_assets *assets)
{
    WaveArt *art = &((WaveView *)self)->art;
    art->nebula = mq_assets_sprite(assets, "nebula");
    art->onisius = mq_assets_sprite(assets, "onisius");
    art->logo = mq_assets_sprite(assets, "logo");
    art->twinkle = mq_assets_sprite(assets, "twinkle");
    art->marker = mq_assets_sprite(assets, "marker");
    art->shield = mq_assets_sprite(assets, "shield");
    art->ice = mq_assets_sprite(assets, "ice");
    art->arrow = mq_assets_sprite(assets, "arrow");
    art->heart = mq_assets_sprite(assets, "heart");
    art->coin = mq_assets_sprite(assets, "coin");
    art->flame = mq_assets_animation(assets, "flame", 16);
    art->blast = mq_assets_animation(assets, "blast", 14);
    for (int kind = 0; kind < WAVE_ENEMY_KINDS; kind++)
        art->enemies[kind] = mq_assets_animation(assets, wave_enemy_kinds[kind], 4);
    for (int kind = 0; kind < WAVE_POWERUP_KINDS; kind++) {
        art->powerups[kind] = mq_assets_spritef(assets, "powerup_%s", wave_powerup_kinds[kind]);
        art->pickups[kind] = mq_assets_sound(assets, wave_powerup_kinds[kind]);
    }
    art->swarm = mq_assets_sound(assets, "swarm");
    art->homecoming = mq_assets_sound(assets, "onisius");
    art->hit = mq_assets_sound(assets, "hit");
    art->deflect = mq_assets_sound(assets, "deflect");
    art->drain = mq_assets_sound(assets, "drain");
    art->second = mq_assets_sound(assets, "second");
    art->alarm = mq_assets_sound(assets, "alarm");
    art->purchase = mq_assets_sound(assets, "purchase");
}

/* The rules' clock stops at the end of a run, so the view times each phase itself. After a jump to
 * a finished run, it shows the ship in pieces, or well on its way down to Onisius. */
static void time_phase(WaveView *view, const mq_stage *stage)
{
    const mq_head *head = stage->state;
    if (stage->cut) {
        double age = (double)(head->tick - head->phase_tick) / MQ_TICKS_PER_SECOND;
        view->phase_began = stage->time - (head->phase == MQ_WON    ? 2.5
                                           : head->phase == MQ_LOST ? 0.3
                                                                    : age);
        view->hurt_at = view->drained_at = stage->time - LONG_AGO;
        view->drained = 0;
        for (int i = 0; i < WAVE_MAX_BLASTS; i++)
            view->blasts[i].scale = 0;
    } else if (head->phase != view->phase || head->level != view->level) {
        view->phase_began = stage->time;
    }
    view->phase = head->phase;
    view->level = head->level;
}

static const mq_sound *music_for(const WaveFrame *frame)
{
    const mq_head *head = &frame->wave->head;
    const mq_content *content = frame->stage->content;
    if (head->phase == MQ_LOST)
        return NULL;
    int to_go = content->first_level + content->level_count - head->level;
    bool near =
        wave_is_endless(content) ? head->level % 2 == 0 : to_go <= LAST_LEVELS && !content->custom;
    return near || head->phase == MQ_WON ? frame->art->homecoming : frame->art->swarm;
}

static void draw(void *self, const mq_stage *stage)
{
    time_phase(self, stage);
    WaveFrame frame = wave_frame(self, stage);
    mq_audio_music(stage->audio, music_for(&frame));
    if (frame.wave->head.phase == MQ_WON) {
        wave_draw_arrival(&frame);
        return;
    }
    wave_draw_sky(&frame);
    mq_canvas_push_transform(stage->canvas,
                             (mq_transform){.offset = mq_effects_offset(stage->effects)});
    mq_effects_draw_behind(stage->effects, stage->canvas);
    wave_draw_field(&frame);
    wave_draw_ship(&frame);
    wave_follow_events(&frame);
    mq_canvas_pop(stage->canvas);
    mq_effects_draw(stage->effects, stage->canvas);
    if (stage->showing != MQ_SHOWING_EDITOR)
        wave_draw_hud(&frame);
}

static const mq_legend legends[] = {
    {"enemy", "bouncer", "Bouncer", "Fast and straight. Bounces off everything, and rams you."},
    {"enemy", "ghost", "Ghost", "Slow and straight. Drifts through obstacles, and rams you."},
    {"enemy", "tracker", "Tracker", "Chases you, rams you and bursts. Obstacles hold it back."},
    {"enemy", "stalker", "Stalker",
     "Chases you through obstacles. Drains health while it touches."},
    {"sprite", "ship_pioneer", "Your ship", "A ram costs 1 HP, and shoves you out of control."},
    {"obstacle", "square", "Obstacles", "Harmless. Your ship slides along them."},
    {"sprite", "marker", "Marker", "An enemy will appear here in a second."},
    {"sprite", "arrow", "Exit", "Opens when time is up. Your health carries over."},
    {"powerup", "freeze", "Freeze", "No enemy moves for 5 seconds. The rarest."},
    {"powerup", "large_health", "Large health", "Gives back 50 HP."},
    {"powerup", "invincibility", "Invincibility", "No damage for 5 seconds."},
    {"powerup", "destroy", "Destroy", "Destroys one enemy, at random."},
    {"powerup", "health", "Health", "Gives back 10 HP. The commonest."},
    {0},
};

static const mq_ui_theme theme = {
    .panel = 0x0D0B26FF,
    .surface = 0x1B1A4AFF,
    .well = WAVE_INK,
    .line = 0x4650B0FF,
    .text = MQ_WHITE,
    .dim_text = WAVE_MIST,
    .accent = WAVE_CYAN,
    .on_accent = WAVE_INK,
    .focus = WAVE_GOLD,
    .danger = WAVE_RED,
    .font = MQ_FONT_PLAY_BOLD,
    .title_font = MQ_FONT_PLAY_BOLD,
    .radius = -1,
};

const mq_view wave_view = {
    .title = "Wave",
    .tagline = "No guns. Just get there",
    .goal = "Your guns are dead. Stay out of the swarm's way until the clock runs out, then fly "
            "through the gap in the right wall. Onisius lies beyond the fifth level.",
    .legends = legends,
    .theme = &theme,
    .side_color = WAVE_INK,
    .controls = wave_controls,
    .scheme_notes = {[MQ_SCHEME_KEYS] = "P pauses too",
                     [MQ_SCHEME_MOUSE] = "Hold the button to fly to the pointer",
                     [MQ_SCHEME_TOUCH] = "Drag anywhere: the ship copies your finger"},
    .pause_key = "p",
    .pause_at = {MQ_FIELD_WIDTH - 40, MQ_FIELD_HEIGHT - 40},
    .has_title = true,
    .end_delay = 2.4,
    .data = {[WAVE_DATA_SKINS] = {"skins.pinfo", &wave_skins_schema},
             [WAVE_DATA_CREDITS] = {"credits.pinfo", &wave_credits_schema}},
    .reactions = wave_reactions,
    .size = sizeof(WaveView),
    .open = open_view,
    .draw = draw,
    .react = wave_react,
    .map = wave_map_gesture,
    .menu = wave_show_menu,
    .draw_kind = wave_draw_kind,
    .draw_hit_shapes = wave_draw_hit_shapes,
};
