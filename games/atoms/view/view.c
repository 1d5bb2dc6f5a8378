/* The view of Atoms Collector: its assets, its controls, and the order in which a frame is drawn.
 */
#include "parts.h"

#include "marquee/base/names.h"

#include <string.h>

#define SCREEN_SECONDS 0.2 /* for a briefing or a result to slide in */
#define CARD_ZOOM 1.8
#define LONG_AGO 60.0

static void open_view(void *self, mq_assets *assets)
{
    AtomsView *view = self;
#define SPRITE(name) .name = mq_assets_sprite(assets, #name)
#define SOUND(name) .name = mq_assets_sound(assets, #name)
    view->sprites =
        (AtomsSprites){SPRITE(lab),     SPRITE(logo),        SPRITE(sphere), SPRITE(gloss),
                       SPRITE(nucleus), SPRITE(bead),        SPRITE(orbit),  SPRITE(electron),
                       SPRITE(halo),    SPRITE(aura),        SPRITE(ship),   SPRITE(jaw),
                       SPRITE(flame),   SPRITE(intake),      SPRITE(ripple), SPRITE(neutron),
                       SPRITE(target),  SPRITE(crosshair),   SPRITE(spark),  SPRITE(shockwave),
                       SPRITE(tube),    SPRITE(tube_liquid), SPRITE(star),   SPRITE(star_empty),
                       SPRITE(bolt),    SPRITE(flask)};
    view->sounds =
        (AtomsSounds){.music = mq_assets_sound(assets, "lab"),
                      .shots = {mq_assets_sound(assets, "shot1"), mq_assets_sound(assets, "shot2"),
                                mq_assets_sound(assets, "shot3")},
                      SOUND(enter),
                      SOUND(charged),
                      SOUND(deflect),
                      SOUND(fission),
                      SOUND(crackle),
                      SOUND(combo_step),
                      SOUND(refuse),
                      SOUND(collector),
                      SOUND(full),
                      SOUND(clock),
                      SOUND(star),
                      SOUND(cleared),
                      SOUND(missed)};
}

AtomsFrame atoms_frame(void *self, const mq_stage *stage)
{
    AtomsView *view = self;
    const Atoms *game = stage->state;
    const Atoms *before = stage->previous;
    if (before->head.level != game->head.level)
        before = game;
    return (AtomsFrame){.view = view,
                        .sprites = &view->sprites,
                        .motion = &view->motion,
                        .stage = stage,
                        .canvas = stage->canvas,
                        .game = game,
                        .before = before,
                        .lab = atoms_lab(game, stage->content),
                        .ship = mq_vec_lerp(before->ship.at, game->ship.at, stage->blend)};
}

static void update_gauges(const AtomsFrame *frame)
{
    const AtomsLab *lab = &frame->lab;
    const Atoms *game = frame->game;
    AtomsMotion *motion = frame->motion;
    atoms_update_gauge(frame, &motion->energy, game->energy, lab->figures->max_energy);
    atoms_update_gauge(frame, &motion->others, game->others, atoms_capacity(lab, -1));
    atoms_update_gauge(frame, &motion->produced, game->molecules, lab->level->goal);
    for (int i = 0; i < lab->molecule->ingredients.count; i++)
        atoms_update_gauge(frame, &motion->recipients[i], game->recipients[i],
                           atoms_capacity(lab, i));
}

static void fade_out(double *amount, double elapsed, double seconds)
{
    *amount = MQ_MAX(*amount - elapsed / seconds, 0);
}

static void update_motion(const AtomsFrame *frame)
{
    const Atoms *game = frame->game;
    AtomsMotion *motion = frame->motion;
    double elapsed = frame->stage->elapsed;
    if (frame->stage->cut) {
        *motion = (AtomsMotion){.phase_tick = game->head.phase_tick, .phase_seconds = LONG_AGO};
        elapsed = LONG_AGO;
    } else if (motion->phase_tick != game->head.phase_tick) {
        motion->phase_tick = game->head.phase_tick;
        motion->phase_seconds = 0;
        motion->stars_shown = 0;
    }
    motion->phase_seconds += elapsed;
    motion->jaws = mq_follow(frame->stage, motion->jaws, game->ship.collecting, 0.03);
    motion->flame = mq_follow(frame->stage, motion->flame, game->ship.running ? 1.3 : 0.6, 0.06);
    fade_out(&motion->hurt, elapsed, 0.3);
    fade_out(&motion->step, elapsed, 0.25);
    fade_out(&motion->made, elapsed, 1.1);
    fade_out(&motion->fused, elapsed, 1.5);
    update_gauges(frame);
}

static void draw_play(const AtomsFrame *frame)
{
    const mq_stage *stage = frame->stage;
    mq_transform shake = {.offset = mq_effects_offset(stage->effects)};
    if (frame->game->ship.collecting)
        mq_audio_loop(stage->audio, frame->view->sounds.collector,
                      (mq_play){.pan = mq_pan_at(frame->ship.x)});
    atoms_note_atoms_met(frame);

    mq_canvas_push_transform(frame->canvas, shake);
    atoms_draw_field(frame);
    mq_canvas_pop(frame->canvas);
    mq_effects_draw_behind(stage->effects, frame->canvas);
    if (stage->showing != MQ_SHOWING_CARD)
        atoms_draw_hud(frame);
    atoms_draw_ship(frame);
    atoms_draw_sights(frame);
}

/* A launcher card has no room for a screen of words. */
static void draw_between_levels(const AtomsFrame *frame)
{
    if (frame->stage->showing == MQ_SHOWING_CARD) {
        atoms_draw_molecule(frame, frame->lab.molecule, mq_rect_centre(MQ_FIELD), 2.4);
        return;
    }
    double shown = mq_ease(MQ_EASE_OUT, frame->motion->phase_seconds / SCREEN_SECONDS);
    mq_canvas_push_transform(frame->canvas, (mq_transform){.offset = {0, 40 * (1 - shown)}});
    if (frame->game->head.phase == MQ_READY)
        atoms_draw_briefing(frame);
    else
        atoms_draw_result(frame);
    mq_canvas_pop(frame->canvas);
}

static void draw_scene(const AtomsFrame *frame)
{
    bool playing = frame->game->head.phase == MQ_PLAYING;
    if (!frame->lab.reactor || !playing)
        atoms_draw_backdrop(frame);
    if (frame->stage->showing == MQ_SHOWING_EDITOR) {
        atoms_draw_field(frame);
        atoms_draw_ship(frame);
        return;
    }
    if (playing)
        draw_play(frame);
    else
        draw_between_levels(frame);
    mq_effects_draw(frame->stage->effects, frame->canvas);
}

static void draw(void *self, const mq_stage *stage)
{
    AtomsFrame frame = atoms_frame(self, stage);
    mq_audio_music(stage->audio, frame.view->sounds.music);
    update_motion(&frame);
    /* A card follows the ship closely, or its atoms would be specks. */
    bool close = stage->showing == MQ_SHOWING_CARD && frame.game->head.phase == MQ_PLAYING;
    mq_canvas_push_transform(stage->canvas,
                             (mq_transform){.pivot = frame.ship, .scale = close ? CARD_ZOOM : 1});
    draw_scene(&frame);
    mq_canvas_pop(stage->canvas);
}

static bool menu(void *self, const mq_stage *stage, mq_ui *ui, mq_menu which)
{
    AtomsFrame frame = atoms_frame(self, stage);
    mq_phase phase = frame.game->head.phase;
    if (which == MQ_MENU_TITLE)
        atoms_title_menu(&frame, ui);
    else if (which == MQ_MENU_PAUSE || phase == MQ_PLAYING)
        return false;
    else if (phase == MQ_READY)
        atoms_briefing_menu(&frame, ui);
    else
        atoms_result_menu(&frame, ui);
    return true;
}

static void draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                      mq_rect box)
{
    AtomsFrame frame = atoms_frame(self, stage);
    mq_vec centre = mq_rect_centre(box);
    double side = MQ_MIN(box.w, box.h);
    const mq_vocabulary *ids = mq_vocabulary_find(&stage->content->vocabularies, "atom");
    int index = mq_names_find(ids->words, mq_str_from(kind));
    if (index >= 0)
        atoms_draw_atom(&frame, (AtomsSphere){&frame.lab.kinds[index], centre, side * 0.35, index});
    else if (strcmp(section, "ship") == 0)
        atoms_draw_hull(&frame, (mq_vec){centre.x - side / 8, centre.y}, 0, 1, side / 110);
    else
        mq_draw_sprite(stage->canvas, mq_assets_sprite(stage->assets, kind), centre,
                       (mq_sprite_style){.size = {side * 0.8}});
}

static const mq_control controls[] = {
    {"left", "Left", "a, left_stick_left, pad_left"},
    {"right", "Right", "d, left_stick_right, pad_right"},
    {"up", "Up", "w, left_stick_up, pad_up"},
    {"down", "Down", "s, left_stick_down, pad_down"},
    {"run", "Run", "left_shift, right_shift, pad_east, pad_right_shoulder"},
    {"collect", "Collect", "space, mouse_right, pad_left_trigger, pad_south"},
    {"fire", "Fire", "mouse_left, f, right_ctrl, pad_right_trigger, pad_west"},
    {"confirm", "End the level", "enter, keypad_enter, pad_north"},
    {"aim_left", "Aim left", "left"},
    {"aim_right", "Aim right", "right"},
    {"aim_up", "Aim up", "up"},
    {"aim_down", "Aim down", "down"},
    {0},
};

static const mq_touch_control touch_controls[] = {
    {MQ_TOUCH_MOVE_STICK, ATOMS_BUTTON_LEFT, {112, 592}},
    {MQ_TOUCH_BUTTON, ATOMS_BUTTON_COLLECT, {936, 664}, .radius = 64},
    {MQ_TOUCH_BUTTON, ATOMS_BUTTON_FIRE, {952, 536}},
    {MQ_TOUCH_BUTTON, ATOMS_BUTTON_RUN, {832, 592}},
    {MQ_TOUCH_BUTTON, ATOMS_BUTTON_CONFIRM, {984, 200}, .radius = 32, .label = "End"},
    {0},
};

static const mq_legend legends[] = {
    {"ship", "", "Collector", "Takes what touches its front while it is open, if there is room."},
    {"atom", "8O16", "Wanted atoms", "They glow. In the formula's order they make a combo."},
    {"atom", "2He4", "Other atoms", "They turn into energy, and each shot uses one."},
    {"sprite", "neutron", "Neutrons", "Charge 1 deflects, 2 makes an isotope, 3 splits."},
    {"atom", "1H3", "Fusion", "H-1, H-2 and H-3 in a row fill the bar and the Others tube."},
    {"sprite", "bolt", "Energy", "Everything costs it. With none and no Others, the level ends."},
    {0},
};

static const mq_ui_theme theme = {
    .panel = 0x062832FF,
    .surface = 0x11505AFF,
    .well = ATOMS_ABYSS,
    .line = ATOMS_TEAL,
    .text = ATOMS_ICE,
    .dim_text = ATOMS_MIST,
    .accent = ATOMS_GOLD,
    .on_accent = ATOMS_ABYSS,
    .danger = ATOMS_CORAL,
    .font = MQ_FONT_PLAY,
    .title_font = MQ_FONT_PLAY_BOLD,
    .outline = 1.5,
};

const mq_view atoms_view = {
    .title = "Atoms Collector",
    .tagline = "Catch atoms, build molecules",
    .goal = "Collect the atoms of the level's molecule before the time or your energy runs out. "
            "The tubes are assembled at the end; a combo makes a molecule at once.",
    .legends = legends,
    .theme = &theme,
    .side_color = ATOMS_ABYSS,
    .controls = controls,
    .touch = touch_controls,
    .scheme_notes = {[MQ_SCHEME_KEYS] =
                         "Once you aim or fire by key, the ship faces where it flies",
                     [MQ_SCHEME_MOUSE] = "The ship faces the pointer",
                     [MQ_SCHEME_PAD] = "Aim with the right stick, or face where you fly",
                     [MQ_SCHEME_TOUCH] = "The ship faces where it flies, or a finger on the field"},
    .hides_pointer = true,
    .has_title = true,
    .retries_level = true,
    .end_delay = 0.5,
    .reactions = atoms_reactions,
    .size = sizeof(AtomsView),
    .open = open_view,
    .draw = draw,
    .react = atoms_react,
    .map = atoms_map,
    .menu = menu,
    .draw_kind = draw_kind,
    .draw_hit_shapes = atoms_draw_hit_shapes,
};
