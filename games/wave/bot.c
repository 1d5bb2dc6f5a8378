/* Wave's bot: which of its pilots flies, and which upgrade it leaves by. */
#include "bot.h"

typedef struct Crew {
    WaveDodger dodger;
    WaveHerder herder;
    WaveWayOut way_out;
    mq_player ace; /* who the plain bot herds as */
} Crew;

/* The best first. */
static const WaveUpgradeKind bold_taste[WAVE_UPGRADE_KINDS] = {
    WAVE_BLAST, WAVE_WINGS,   WAVE_BOUNTY, WAVE_FROST, WAVE_ENGINE,
    WAVE_LANCE, WAVE_BATTERY, WAVE_MEMORY, WAVE_REPAIR};
static const WaveUpgradeKind safe_taste[WAVE_UPGRADE_KINDS] = {
    WAVE_REPAIR, WAVE_FROST, WAVE_BLAST,  WAVE_ENGINE, WAVE_BATTERY,
    WAVE_LANCE,  WAVE_WINGS, WAVE_MEMORY, WAVE_BOUNTY};

static WaveExit choose_gap(const Wave *wave, const mq_content *content, bool cautious)
{
    const WaveFigures *figures = content->figures;
    bool battered = 3 * wave->ship.hp < 2 * figures->max_hp;
    const WaveUpgradeKind *taste = cautious || battered ? safe_taste : bold_taste;
    for (int i = 0; i < WAVE_UPGRADE_KINDS * WAVE_OFFERS && wave_has_sectors(content); i++) {
        int bay = i % WAVE_OFFERS;
        if (wave->streak.offers[bay] == taste[i / WAVE_OFFERS])
            return (WaveExit){
                mq_lerp(wave->exit.top, wave->exit.bottom, (bay + 0.2) / WAVE_OFFERS),
                mq_lerp(wave->exit.top, wave->exit.bottom, (bay + 0.8) / WAVE_OFFERS)};
    }
    return wave->exit;
}

/* The dodger knows only the voyage's four kinds. */
static bool needs_herder(const Wave *wave, const mq_content *content)
{
    bool needs = wave_is_arcade(content);
    for (int i = 0; i < wave->enemies.count && !needs; i++)
        needs = (int)wave->enemies.items[i].kind >= WAVE_VOYAGE_KINDS;
    return needs;
}

static mq_controls play(void *memory, mq_player *player, const void *state,
                        const mq_content *content, mq_arena *scratch)
{
    Crew *crew = memory;
    const Wave *wave = state;
    mq_controls controls = MQ_NO_CONTROLS;
    if (wave->head.phase == MQ_CLEARED) {
        mq_player_delay(player, controls);
        controls.buttons =
            wave_head_out(&crew->way_out, wave, content,
                          choose_gap(wave, content, player->skill.cautious), scratch);
        return controls;
    }
    crew->way_out.count = 0;
    if (wave->head.phase == MQ_READY) {
        controls.buttons = MQ_BUTTON(WAVE_BUTTON_RIGHT);
        return controls;
    }
    bool herds = needs_herder(wave, content);
    controls.buttons = herds ? wave_herd(&crew->herder, player, wave, content, scratch)
                             : wave_dodge(&crew->dodger, wave, content, scratch);
    return herds || player != &crew->ace ? mq_player_delay(player, controls) : controls;
}

/* The plain bot dodges with no delay. */
static mq_controls decide(void *memory, const void *state, const mq_content *content,
                          mq_arena *scratch)
{
    Crew *crew = memory;
    if (crew->ace.skill.level == 0)
        crew->ace = mq_player_new(MQ_TOP_SKILL, false, 1);
    return play(memory, &crew->ace, state, content, scratch);
}

const mq_bot wave_bot = {
    .memory_size = sizeof(Crew), .decide = decide, .play = play, .blind_plays = wave_blind_plays};
