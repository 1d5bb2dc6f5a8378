/* The view of Atoms Collector: its assets, its controls, and the order in which a frame is drawn.
 */
#include "frame.h"

#include "marquee/base/names.h"

#include <string.h>

#define CARD_ZOOM 1.8
#define LONG_AGO 60.0
#define LABELLED_SIDE 44.0 /* in a smaller picture, a label would hide its atom */

static void open_view(void *self, mq_assets *assets)
{
    AtomsView *view = self;
#define SPRITE(name) .name = mq_assets_sprite(assets, #name)
#define SOUND(name) .name = mq_assets_sound(assets, #name)
    view->sprites =
        (AtomsSprites){SPRITE(lab),    SPRITE(logo),        SPRITE(ice),    SPRITE(gloss),
                       SPRITE(hatch),  SPRITE(bead),        SPRITE(cargo),  SPRITE(electron),
                       SPRITE(halo),   SPRITE(clock),       SPRITE(ship),   SPRITE(jaw),
                       SPRITE(flame),  SPRITE(intake),      SPRITE(ripple), SPRITE(neutron),
                       SPRITE(target), SPRITE(crosshair),   SPRITE(spark),  SPRITE(shockwave),
                       SPRITE(tube),   SPRITE(tube_liquid), SPRITE(star),   SPRITE(star_empty),
                       SPRITE(bolt),   SPRITE(flask)};
    view->sprites.spheres = mq_assets_animation(assets, "sphere", 0);
    view->sprites.shells = mq_assets_animation(assets, "shells", 0);
    view->sprites.lit_shells = mq_assets_animation(assets, "lit_shells", 0);
    for (int kind = 0; kind < ATOMS_HAZARD_KINDS; kind++)
        view->sprites.hazards[kind] = mq_assets_sprite(assets, atoms_hazard_names[kind]);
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
                      SOUND(missed),
                      SOUND(rush),
                      SOUND(deliver),
                      SOUND(annihilate),
                      SOUND(beam)};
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
        motion->announced = false;
    }
    motion->phase_seconds += elapsed;
    motion->jaws = mq_follow(frame->stage, motion->jaws, game->ship.collecting, 0.03);
    motion->flame = mq_follow(frame->stage, motion->flame, game->ship.running ? 1.3 : 0.6, 0.06);
    fade_out(&motion->hurt, elapsed, 0.3);
    fade_out(&motion->step, elapsed, 0.25);
    fade_out(&motion->made, elapsed, 1.1);
    fade_out(&motion->fused, elapsed, 1.5);
    fade_out(&motion->delivered, elapsed, 0.6);
    motion->score = mq_follow(frame->stage, motion->score, game->head.score, 0.1);
    update_gauges(frame);
}

static void draw_actors(const AtomsFrame *frame)
{
    const mq_stage *stage = frame->stage;
    bool playing = frame->game->head.phase == MQ_PLAYING;
    if (frame->game->ship.collecting)
        mq_audio_loop(stage->audio, frame->view->sounds.collector,
                      (mq_play){.pan = mq_pan_of(stage, frame->ship)});
    mq_canvas_push_transform(frame->canvas,
                             (mq_transform){.offset = mq_effects_offset(stage->effects)});
    atoms_draw_hazards(frame, true);
    if (frame->lab.arcade)
        atoms_draw_hatch(frame);
    atoms_draw_field(frame);
    atoms_draw_hazards(frame, false);
    mq_effects_draw_behind(stage->effects, frame->canvas);
    if (frame->lab.arcade)
        atoms_draw_haul(frame);
    atoms_draw_ship(frame);
    mq_canvas_pop(frame->canvas);
    if (playing) {
        atoms_note_atoms_met(frame);
        atoms_draw_sights(frame);
    }
}

static void draw(void *self, const mq_stage *stage)
{
    AtomsFrame frame = atoms_frame(self, stage);
    bool playing = frame.game->head.phase == MQ_PLAYING;
    bool on_card = stage->showing == MQ_SHOWING_CARD;
    mq_audio_music(stage->audio, frame.lab.arcade && playing ? frame.view->sounds.rush
                                                             : frame.view->sounds.music);
    update_motion(&frame);
    /* A card follows the ship closely, or its atoms would be specks. */
    mq_canvas_push_transform(
        stage->canvas,
        (mq_transform){.pivot = frame.ship, .scale = on_card && playing ? CARD_ZOOM : 1});
    atoms_draw_chamber(&frame);
    if (playing || stage->showing == MQ_SHOWING_EDITOR)
        draw_actors(&frame);
    else if (on_card)
        atoms_draw_molecule(&frame, frame.lab.molecule, mq_rect_centre(MQ_FIELD), 2.4);
    mq_effects_draw(stage->effects, stage->canvas);
    mq_canvas_pop(stage->canvas);
}

static void draw_hud(void *self, const mq_stage *stage)
{
    AtomsFrame frame = atoms_frame(self, stage);
    if (frame.game->head.phase == MQ_PLAYING)
        atoms_draw_hud(&frame);
    else if (!stage->host || stage->showing != MQ_SHOWING_PLAY)
        atoms_draw_summary(&frame);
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
        atoms_briefing_page(&frame, ui);
    else
        atoms_result_page(&frame, ui);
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
        (side < LABELLED_SIDE ? atoms_draw_sphere : atoms_draw_atom)(
            &frame, (AtomsSphere){.kind = &frame.lab.kinds[index],
                                  .at = centre,
                                  .radius = side * 0.35,
                                  .phase = index});
    else if (strcmp(section, "ship") == 0)
        atoms_draw_hull(&frame, (mq_vec){centre.x - side / 8, centre.y}, 0, 1, side / 110);
    else
        mq_draw_sprite(stage->canvas, mq_assets_sprite(stage->assets, kind), centre,
                       (mq_sprite_style){.size = {side * 0.9}});
}

static const mq_control controls[] = {
    {.name = "left", .label = "Left", .defaults = "a, left_stick_left, pad_left", .steers = true},
    {.name = "right", .label = "Right", .defaults = "d, left_stick_right, pad_right"},
    {.name = "up", .label = "Up", .defaults = "w, left_stick_up, pad_up"},
    {.name = "down", .label = "Down", .defaults = "s, left_stick_down, pad_down"},
    {.name = "run",
     .label = "Run",
     .defaults = "left_shift, right_shift, pad_east, pad_right_shoulder",
     .sustained = true},
    {.name = "collect",
     .label = "Collect",
     .defaults = "space, mouse_right, pad_left_trigger, pad_south",
     .sustained = true},
    {.name = "fire",
     .label = "Fire",
     .defaults = "mouse_left, f, pad_right_trigger, pad_west",
     .sustained = true},
    {.name = "confirm", .label = "End the level", .defaults = "enter, keypad_enter, pad_north"},
    {.name = "aim_left", .label = "Aim left", .defaults = "left", .steers = true},
    {.name = "aim_right", .label = "Aim right", .defaults = "right"},
    {.name = "aim_up", .label = "Aim up", .defaults = "up"},
    {.name = "aim_down", .label = "Aim down", .defaults = "down"},
    {0},
};

static const mq_touch_control touch_controls[] = {
    {.kind = MQ_TOUCH_MOVE_STICK, .control = ATOMS_BUTTON_LEFT, .off_hand = true},
    {.kind = MQ_TOUCH_BUTTON, .control = ATOMS_BUTTON_FIRE},
    {.kind = MQ_TOUCH_BUTTON, .control = ATOMS_BUTTON_RUN},
    {.kind = MQ_TOUCH_BUTTON, .control = ATOMS_BUTTON_COLLECT, .label = "Grab"},
    {0},
};

static const mq_legend legends[] = {
    {"ship", "", "Collector", "Takes what touches its front while it is open, if there is room."},
    {"atom", "8O16", "Wanted atoms", "They glow. In the formula's order they make a combo."},
    {"atom", "2He4", "Other atoms", "They turn into energy, and each shot uses one."},
    {"sprite", "neutron", "Neutrons", "Charge 1 deflects, 2 makes an isotope, 3 splits."},
    {"atom", "1H3", "Fusion", "H-1, H-2 and H-3 in a row fill the bar and the Others tube."},
    {"sprite", "bolt", "Energy", "Everything costs it. With none and no Others, the level ends."},
    {"sprite", "ice", "Ice", "Any shot frees the atom inside."},
    {"sprite", "cargo", "Haul",
     "In the arcade you tow what you make. Its pay is multiplied by its length."},
    {"sprite", "hatch", "Hatch", "Deliver here for points and time."},
    {"hazard", "radical", "Free radical",
     "Hunts your haul, faster the longer it is. A shot stops it."},
    {"hazard", "burner", "Hazards",
     "Flames, beams, antimatter and gamma rings spill a haul at a touch."},
    {"hazard", "frost", "Nuisances",
     "Frost slows you, a vortex carries you, and smoke hides atoms."},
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
    .veil = 0x02121870,
    .font = MQ_FONT_PLAY,
    .title_font = MQ_FONT_PLAY_BOLD,
    .outline = 1.5,
};

const mq_view atoms_view = {
    .title = "Atoms Collector",
    .tagline = "Catch atoms, build molecules",
    .goal = "Collect the atoms of the level's molecule before the time or your energy runs out. "
            "The tubes are assembled at the end; a combo makes a molecule at once. In the arcade, "
            "fill orders and tow them to the hatch before the clock runs out.",
    .legends = legends,
    .theme = &theme,
    .side_color = ATOMS_ABYSS,
    .controls = controls,
    .touch = touch_controls,
    .scheme_notes = {[MQ_SCHEME_KEYS] = "The ship faces where it flies, until you move the mouse",
                     [MQ_SCHEME_MOUSE] = "The ship faces the pointer",
                     [MQ_SCHEME_PAD] = "Aim with the right stick, or face where you fly",
                     [MQ_SCHEME_TOUCH] =
                         "The ship opens for wanted atoms by itself. Touch the field to aim"},
    .hides_pointer = true,
    .has_title = true,
    .retries_level = true,
    .end_delay = 0.5,
    .reactions = atoms_reactions,
    .first_backdrops = (const char *const[]){"lab", NULL},
    .size = sizeof(AtomsView),
    .open = open_view,
    .draw = draw,
    .draw_hud = draw_hud,
    .frame = atoms_framing,
    .react = atoms_react,
    .map = atoms_map,
    .menu = menu,
    .draw_kind = draw_kind,
    .draw_hit_shapes = atoms_draw_hit_shapes,
};
