/* The answer to each event, in picture and sound. */
#include "frame.h"

#define FLIGHT_SECONDS 0.35
#define NOTE_SECONDS 0.6

/* All of these add light with a sprite, so that together they are one draw call. */
static const mq_emitter glints = {.count = 8,
                                  .life = {0.25, 0.45},
                                  .speed = {40, 150},
                                  .drag = 4,
                                  .size = {8, 16},
                                  .grow = -0.6,
                                  .spin = {0, 200},
                                  .additive = true};
static const mq_emitter sparks = {.count = 10,
                                  .life = {0.2, 0.4},
                                  .speed = {120, 300},
                                  .drag = 5,
                                  .size = {14, 24},
                                  .color = ATOMS_CORAL,
                                  .aligned = true,
                                  .additive = true};
static const mq_emitter ping = {.life = {0.35}, .size = {36}, .grow = 1.8, .additive = true};
static const mq_emitter muzzle = {.life = {0.15}, .size = {36}, .grow = 0.8, .additive = true};
/* Scaled by the blast's radius, which it reaches as it fades. */
static const mq_emitter blast = {
    .life = {0.45}, .size = {0.4}, .grow = 4, .color = 0xFFB070FF, .additive = true};
static const mq_emitter fireball = {
    .life = {0.4}, .size = {120}, .grow = 0.8, .color = 0xFFF2B0FF, .additive = true};
static const mq_emitter embers = {.count = 26,
                                  .life = {0.35, 0.8},
                                  .speed = {120, 460},
                                  .drag = 3,
                                  .size = {18, 40},
                                  .color = 0xFFE9A8FF,
                                  .to = 0xFF6B3DFF,
                                  .aligned = true,
                                  .additive = true};
static const mq_emitter flicker = {
    .life = {0.25}, .size = {30}, .grow = 0.6, .color = 0xFFD890C0, .additive = true};
static const mq_emitter spare_neutrons = {
    .life = {0.5, 0.7}, .speed = {260, 380}, .size = {26}, .aligned = true, .additive = true};
static const mq_emitter gold_dust = {.count = 24,
                                     .life = {0.5, 0.9},
                                     .speed = {90, 300},
                                     .drag = 3.5,
                                     .size = {10, 24},
                                     .grow = -0.7,
                                     .spin = {0, 260},
                                     .color = ATOMS_GOLD,
                                     .additive = true};
static const mq_emitter gold_ring = {
    .life = {0.5}, .size = {60}, .grow = 2.6, .color = ATOMS_GOLD, .additive = true};
static const mq_emitter starburst = {.count = 44,
                                     .life = {0.6, 1.1},
                                     .speed = {140, 520},
                                     .drag = 3,
                                     .size = {12, 30},
                                     .grow = -0.7,
                                     .spin = {0, 260},
                                     .color = MQ_WHITE,
                                     .to = ATOMS_VIOLET,
                                     .additive = true};
static const mq_emitter violet_ring = {
    .life = {0.7}, .size = {70}, .grow = 5.5, .color = ATOMS_VIOLET, .additive = true};
static const mq_emitter shards = {.count = 14,
                                  .life = {0.3, 0.6},
                                  .speed = {80, 240},
                                  .drag = 3,
                                  .size = {10, 22},
                                  .grow = -0.7,
                                  .spin = {0, 400},
                                  .color = 0xCFEEFFFF,
                                  .additive = true};
static const mq_emitter cargo = {
    .life = {FLIGHT_SECONDS}, .size = {22}, .grow = -0.4, .hold = 0.9, .additive = true};

const mq_reaction atoms_reactions[] = {
    {MQ_ON(ATOMS_EVENT_STARTED), "start"},
    {MQ_ON(ATOMS_EVENT_BRIEFING), "enter"},
    {MQ_ON(ATOMS_EVENT_COLLECTED), "collect"},
    {MQ_ON(ATOMS_EVENT_COLLISION), "bump", &sparks, "neutron"},
    {MQ_ON(ATOMS_EVENT_ISOTOPE), "absorb"},
    {MQ_ON(ATOMS_EVENT_COMBO_BROKEN), "combo_broken"},
    {MQ_ON(ATOMS_EVENT_MOLECULE), "molecule", &gold_dust, "spark"},
    {MQ_ON(ATOMS_EVENT_MOLECULE), NULL, &gold_ring, "shockwave"},
    {MQ_ON(ATOMS_EVENT_FUSION), "fusion", &starburst, "spark", .shake = 6, .flash = 0xC9A8FF50},
    {MQ_ON(ATOMS_EVENT_FUSION), NULL, &violet_ring, "shockwave"},
    {.events = MQ_ON(ATOMS_EVENT_THAWED), .sound = "thaw", .emitter = &shards, .sprite = "spark"},
    {.events = MQ_ON(ATOMS_EVENT_ZAPPED), .sound = "zap", .emitter = &sparks, .sprite = "neutron"},
    {.events = MQ_ON(ATOMS_EVENT_HARMED),
     .sound = "harm",
     .emitter = &embers,
     .sprite = "neutron",
     .shake = 9,
     .flash = 0xFF4D5E40},
    {.events = MQ_ON(ATOMS_EVENT_SPILT), .sound = "spill", .shake = 6},
    {.events = MQ_ON(ATOMS_EVENT_DELIVERED), .emitter = &gold_ring, .sprite = "shockwave"},
    {.events = MQ_ON(ATOMS_EVENT_STAGE), .sound = "stage"},
    {0},
};

static void emit(const AtomsFrame *frame, const mq_emitter *emitter, mq_burst burst)
{
    mq_effects_emit(frame->stage->effects, emitter, burst);
}

static void play(const AtomsFrame *frame, const mq_sound *sound, const mq_event *event,
                 double pitch)
{
    mq_audio_play(frame->stage->audio, sound,
                  (mq_play){.pan = mq_pan_of(frame->stage, event->at), .pitch = pitch});
}

/* Words above the event. A second note so soon after the first would only cover it. */
static void note(const AtomsFrame *frame, mq_vec at, uint32_t color, const char *text, bool urgent)
{
    const mq_stage *stage = frame->stage;
    if (stage->showing == MQ_SHOWING_CARD || (!urgent && stage->time < frame->motion->note_until))
        return;
    frame->motion->note_until = stage->time + NOTE_SECONDS;
    mq_effects_text(stage->effects, atoms_caption_place(frame, at, urgent ? -68 : -40),
                    atoms_floating(20, color), "%s", text);
}

static void fly_cargo(const AtomsFrame *frame, const mq_event *event, mq_rect place)
{
    if (frame->stage->showing == MQ_SHOWING_CARD)
        return;
    mq_vec to = mq_unproject(frame->stage->layout.projection, mq_rect_centre(place));
    emit(frame, &cargo,
         (mq_burst){event->at, frame->sprites->bead,
                    .velocity = mq_vec_scale(mq_vec_sub(to, event->at), 1 / FLIGHT_SECONDS),
                    .color = atoms_bright_color(&frame->lab.kinds[event->kind])});
}

static void on_collected(const AtomsFrame *frame, const mq_event *event)
{
    const AtomsLab *lab = &frame->lab;
    emit(frame, &glints,
         (mq_burst){event->at, frame->sprites->spark,
                    .color = atoms_bright_color(&lab->kinds[event->kind]),
                    .count = lab->reactor ? 1 : 0});
    if (lab->reactor || lab->arcade)
        return;
    AtomsPlaces places = atoms_places(frame);
    AtomsProgress progress = atoms_progress_with(lab, &frame->before->chain, event->kind);
    if (progress.molecule > 0)
        fly_cargo(frame, event, places.combo);
    else if (progress.fusion == 0)
        fly_cargo(frame, event,
                  atoms_tube_cell(lab, places.tubes, atoms_recipient_of(lab, event->kind)));
}

static void on_collision(const AtomsFrame *frame, const mq_event *event)
{
    frame->motion->hurt = 1;
    mq_effects_shake(frame->stage->effects, 1 + event->value / 2);
    if (event->value >= 0.5)
        mq_effects_text(frame->stage->effects, atoms_caption_place(frame, event->at, 20),
                        atoms_floating(18, ATOMS_CORAL), "−%d", mq_round(event->value));
}

static void on_refused(const AtomsFrame *frame, const mq_event *event)
{
    static const char *const reasons[] = {
        [ATOMS_NOT_IN_FRONT] = "Not in front",
        [ATOMS_COLLECTOR_CLOSED] = "Collector closed",
        [ATOMS_RECIPIENT_FULL] = "Its tube is full",
        [ATOMS_NO_ENERGY] = "Not enough energy",
        [ATOMS_NO_AMMUNITION] = "No shot: Others is empty",
        [ATOMS_TOO_WEAK_TO_FUSE] = "Too little energy for fusion",
        [ATOMS_FROZEN] = "Frozen: shoot it",
        [ATOMS_TOO_SLOW] = "Too slow: run at it",
    };
    AtomsRefusal why = (AtomsRefusal)event->value;
    note(frame, event->at, ATOMS_ICE, reasons[why], why == ATOMS_TOO_WEAK_TO_FUSE);
    if (why >= ATOMS_RECIPIENT_FULL)
        play(frame, frame->view->sounds.refuse, event, 0);
}

static void on_fission(const AtomsFrame *frame, const mq_event *event)
{
    const AtomsSprites *sprites = frame->sprites;
    mq_effects *effects = frame->stage->effects;
    if (frame->lab.reactor) {
        emit(frame, &flicker, (mq_burst){event->at, sprites->halo});
        play(frame, frame->view->sounds.crackle, event, 0);
        return;
    }
    int spare = frame->lab.kinds[event->kind].spare_neutrons;
    emit(frame, &blast,
         (mq_burst){event->at, sprites->shockwave,
                    .scale = MQ_SCALE(frame->lab.figures->blast_radius)});
    emit(frame, &fireball, (mq_burst){event->at, sprites->halo});
    emit(frame, &embers, (mq_burst){event->at, sprites->neutron});
    if (spare > 0)
        emit(frame, &spare_neutrons, (mq_burst){event->at, sprites->neutron, .count = spare});
    mq_effects_shake(effects, 8);
    play(frame, frame->view->sounds.fission, event, 0);
}

static void on_shot(const AtomsFrame *frame, const mq_event *event)
{
    play(frame, frame->view->sounds.shots[event->kind - 1], event, 0);
    emit(frame, &muzzle,
         (mq_burst){event->at, frame->sprites->halo, .color = atoms_charge_color(event->kind),
                    .scale = 0.6 + 0.4 * event->kind});
}

static void on_charged(const AtomsFrame *frame, const mq_event *event)
{
    play(frame, frame->view->sounds.charged, event, 5 * (event->kind - 1));
}

static void on_deflected(const AtomsFrame *frame, const mq_event *event)
{
    bool absorbed = event->value > 0;
    emit(frame, &ping,
         (mq_burst){event->at, frame->sprites->shockwave,
                    .color = atoms_charge_color(1 + absorbed)});
    if (!absorbed)
        play(frame, frame->view->sounds.deflect, event, 0);
}

static void on_isotope(const AtomsFrame *frame, const mq_event *event)
{
    uint32_t color = atoms_charge_color(2);
    emit(frame, &glints, (mq_burst){event->at, frame->sprites->spark, .color = color});
    note(frame, event->at, color, frame->lab.kinds[event->kind].name, false);
}

/* Each step is the next note of a pentatonic scale. */
static void on_combo_step(const AtomsFrame *frame, const mq_event *event)
{
    static const int semitones[] = {0, 2, 4, 7, 9, 12, 14, 16, 19};
    frame->motion->step = 1;
    play(frame, frame->view->sounds.combo_step, event,
         semitones[MQ_MIN((int)event->value, MQ_COUNT(semitones)) - 1]);
}

static void on_combo_broken(const AtomsFrame *frame, const mq_event *event)
{
    /* A chain of one atom is no loss worth a word, and a failed fusion gives its own reason. */
    if (frame->before->chain.count > 1 && event->kind != frame->lab.repository->fusion[2])
        note(frame, event->at, ATOMS_MIST, event->value > 0 ? "Combo timed out" : "Combo broken",
             false);
}

static void on_molecule(const AtomsFrame *frame, const mq_event *event)
{
    frame->motion->made = 1;
    frame->motion->made_at = event->at;
}

static void on_fusion(const AtomsFrame *frame, const mq_event *event)
{
    frame->motion->fused = 1;
    note(frame, event->at, ATOMS_VIOLET, "Fusion! Full power", true);
}

static void on_vanished(const AtomsFrame *frame, const mq_event *event)
{
    emit(frame, &glints, (mq_burst){.at = event->at, .sprite = frame->sprites->spark});
    if (event->value <= 0)
        return;
    emit(frame, &ping,
         (mq_burst){.at = event->at, .sprite = frame->sprites->shockwave, .color = 0xFF6BC4FF});
    play(frame, frame->view->sounds.annihilate, event, 0);
}

static void on_harmed(const AtomsFrame *frame, const mq_event *event)
{
    frame->motion->hurt = 1;
    if (frame->lab.arcade)
        mq_effects_text(frame->stage->effects, atoms_caption_place(frame, event->at, 32),
                        atoms_floating(22, ATOMS_CORAL), "−%d s",
                        mq_round(frame->lab.figures->harm_seconds));
}

static void on_spilt(const AtomsFrame *frame, const mq_event *event)
{
    MQ_EACH (const AtomsCargo, lost, frame->before->arcade.haul)
        emit(frame, &shards,
             (mq_burst){.at = lost->at, .sprite = frame->sprites->spark, .color = ATOMS_GOLD});
    note(frame, event->at, ATOMS_CORAL, "Haul lost", true);
}

static void on_filled(const AtomsFrame *frame, const mq_event *event)
{
    int towed = frame->game->arcade.haul.count;
    const char *name = frame->lab.plan->orders.items[event->kind].product.name;
    note(frame, event->at, ATOMS_GOLD, towed > 1 ? atoms_text("%s · ×%d", name, towed).text : name,
         true);
}

static void on_delivered(const AtomsFrame *frame, const mq_event *event)
{
    frame->motion->delivered = 1;
    frame->motion->delivered_at = event->at;
    play(frame, frame->view->sounds.deliver, event, event->kind - 1);
    emit(frame, &gold_dust,
         (mq_burst){.at = event->at,
                    .sprite = frame->sprites->spark,
                    .count = 12 + 10 * event->kind,
                    .scale = 1 + 0.1 * event->kind});
    mq_effects_shake(frame->stage->effects, event->kind);
    mq_effects_text(frame->stage->effects, atoms_caption_place(frame, event->at, -40),
                    atoms_floating(32 + 4 * event->kind, ATOMS_GOLD), "+%d",
                    mq_round(event->value));
}

static void on_time_bought(const AtomsFrame *frame, const mq_event *event)
{
    mq_effects_text(frame->stage->effects, atoms_caption_place(frame, event->at, 36),
                    atoms_floating(24, ATOMS_MINT), "+%d s", mq_round(event->value));
}

static void on_level_end(const AtomsFrame *frame, const mq_event *event)
{
    const AtomsSounds *sounds = &frame->view->sounds;
    bool met = frame->lab.reactor || atoms_stars(frame->game, &frame->lab) > 0;
    play(frame, met ? sounds->cleared : sounds->missed, event, 0);
}

void atoms_react(void *self, const mq_stage *stage, const mq_event *event)
{
    static void (*const answers[MQ_MAX_EVENT_TYPES])(const AtomsFrame *, const mq_event *) = {
        [MQ_EVENT_LEVEL_UP] = on_level_end,
        [MQ_EVENT_WON] = on_level_end,
        [MQ_EVENT_LOST] = on_level_end,
        [ATOMS_EVENT_COLLECTED] = on_collected,
        [ATOMS_EVENT_COLLISION] = on_collision,
        [ATOMS_EVENT_REFUSED] = on_refused,
        [ATOMS_EVENT_SHOT] = on_shot,
        [ATOMS_EVENT_CHARGED] = on_charged,
        [ATOMS_EVENT_DEFLECTED] = on_deflected,
        [ATOMS_EVENT_ISOTOPE] = on_isotope,
        [ATOMS_EVENT_FISSION] = on_fission,
        [ATOMS_EVENT_COMBO_STEP] = on_combo_step,
        [ATOMS_EVENT_MOLECULE] = on_molecule,
        [ATOMS_EVENT_COMBO_BROKEN] = on_combo_broken,
        [ATOMS_EVENT_FUSION] = on_fusion,
        [ATOMS_EVENT_VANISHED] = on_vanished,
        [ATOMS_EVENT_HARMED] = on_harmed,
        [ATOMS_EVENT_SPILT] = on_spilt,
        [ATOMS_EVENT_FILLED] = on_filled,
        [ATOMS_EVENT_DELIVERED] = on_delivered,
        [ATOMS_EVENT_TIME_BOUGHT] = on_time_bought,
    };
    if (answers[event->type]) {
        AtomsFrame frame = atoms_frame(self, stage);
        answers[event->type](&frame, event);
    }
}
