/* A frame in progress: what the view remembers, and what each of its files draws. */
#ifndef ATOMS_VIEW_FRAME_H
#define ATOMS_VIEW_FRAME_H

#include "rules/atoms.h"

#include "marquee/cabinet/view.h"

/* The palette. Gold always means the molecule combo, and violet the fusion. */
#define ATOMS_ABYSS 0x03171FFFU
#define ATOMS_DEEP 0x07303AFFU
#define ATOMS_TEAL 0x2A8F8CFFU
#define ATOMS_MINT 0x5FE3D0FFU
#define ATOMS_ICE 0xE6FCF8FFU
#define ATOMS_MIST 0xA0CFCBFFU
#define ATOMS_GOLD 0xFFC857FFU
#define ATOMS_CORAL 0xFF8574FFU
#define ATOMS_VIOLET 0xC9A8FFFFU
#define ATOMS_DANGER 0xFF4D5EFFU

/* The controls that only the mapper reads. They follow the rules' buttons. */
enum { ATOMS_AIM_LEFT = ATOMS_BUTTON_CONFIRM + 1, ATOMS_AIM_RIGHT, ATOMS_AIM_UP, ATOMS_AIM_DOWN };

typedef struct AtomsSprites {
    const mq_sprite *lab, *logo, *gloss, *bead, *electron, *halo, *ice, *hatch, *cargo, *clock;
    const mq_sprite *hazards[ATOMS_HAZARD_KINDS];
    mq_animation spheres, shells, lit_shells; /* not in time, but from light atoms to heavy */
    const mq_sprite *ship, *jaw, *flame, *intake, *ripple, *neutron, *target, *crosshair;
    const mq_sprite *spark, *shockwave, *tube, *tube_liquid, *star, *star_empty, *bolt, *flask;
} AtomsSprites;

typedef struct AtomsSounds {
    const mq_sound *music, *enter, *shots[ATOMS_CHARGES], *charged, *deflect, *fission, *crackle;
    const mq_sound *combo_step, *refuse, *collector, *full, *clock, *star, *cleared, *missed;
    const mq_sound *rush, *deliver, *annihilate, *beam;
} AtomsSounds;

/* A bar, a tube or a counter: it eases to its value, and glows on becoming full. */
typedef struct AtomsGauge {
    double shown;
    double glow; /* falls from 1 to 0 */
    bool was_full;
} AtomsGauge;

typedef enum AtomsPage {
    ATOMS_PAGE_FRONT,
    ATOMS_PAGE_LEVELS,
    ATOMS_PAGE_CODEX,
    ATOMS_PAGE_ENTRY
} AtomsPage;

/* What the view remembers of a run. It is forgotten when the state jumps. */
typedef struct AtomsMotion {
    AtomsGauge energy, others, recipients[ATOMS_MAX_ELEMENTS], produced;
    double jaws, flame;             /* from 0 to 1 */
    double hurt, made, fused, step; /* each is set to 1 by its event, and falls to 0 */
    mq_vec made_at;
    double delivered, score; /* the first falls to 0 too; the second is eased */
    mq_vec delivered_at;
    int ticket_ids[ATOMS_BOARD];
    double ticket_arrivals[ATOMS_BOARD]; /* likewise */
    uint32_t light;                      /* the stage's, eased */
    double note_until;                   /* one note shows at a time */
    int phase_tick;
    double phase_seconds;
    int stars_shown, clock_second;
    bool announced;            /* a screen reader has been told the result */
    bool met[ATOMS_MAX_KINDS]; /* the profile has been told */
} AtomsMotion;

typedef struct AtomsView {
    AtomsSprites sprites;
    AtomsSounds sounds;
    AtomsMotion motion;
    AtomsPage page;
    int codex_kind;
    bool faces_pointer; /* and not the way that it is aimed or flies */
    double heading;     /* the last direction that was aimed or steered in */
    bool aimed;         /* it was aimed, and has been held by a shot since */
} AtomsView;

/* All that one frame is drawn from. */
typedef struct AtomsFrame {
    AtomsView *view;
    const AtomsSprites *sprites;
    AtomsMotion *motion;
    const mq_stage *stage;
    mq_canvas *canvas;
    const Atoms *game, *before;
    AtomsLab lab;
    mq_vec ship; /* blended */
} AtomsFrame;

typedef struct AtomsText {
    char text[192];
} AtomsText;

/* Where the HUD's instruments are, in layout units. One that is not shown has no width. */
typedef struct AtomsPlaces {
    mq_rect title, clock, tally, energy;
    mq_rect combo, tubes; /* in the arcade, the board is in `combo` */
    mq_rect finish;
} AtomsPlaces;

/* instruments.c: the look that all panels share */
AtomsFrame atoms_frame(void *self, const mq_stage *stage);
void atoms_draw_plate(mq_canvas *canvas, mq_rect box, uint32_t edge);
/* `part` is from 0 to 1. */
void atoms_draw_bar(mq_canvas *canvas, mq_rect box, double part, uint32_t color, double glow);
/* Styles that are anchored at the middle of a line. */
mq_text_style atoms_plain(double size, uint32_t color, mq_align align);
mq_text_style atoms_bold(double size, uint32_t color, mq_align align);
/* Bold, centred and outlined, for words over the field. */
mq_text_style atoms_floating(double size, uint32_t color);
AtomsText atoms_text(const char *format, ...) MQ_PRINTF(1, 2);
/* With its counts as subscripts. */
AtomsText atoms_formula_text(const char *formula);
/* As physicists write it: the mass raised, before the acronym. */
AtomsText atoms_isotope_text(const AtomsKind *kind);
/* Minutes and seconds, rounded up. */
AtomsText atoms_time_text(int ticks);
/* A place for a line of words in the field, that far below `at` as the player sees it, or above it
 * if there is no room. A negative distance prefers above. */
mq_vec atoms_caption_place(const AtomsFrame *frame, mq_vec at, double distance);
/* Centred, and wrapped. */
void atoms_add_line(mq_page *page, uint32_t color, const char *text);
uint32_t atoms_charge_color(int charge);
/* An element's colour, lightened if it would be lost on a dark panel. */
uint32_t atoms_bright_color(const AtomsKind *kind);
void atoms_update_gauge(const AtomsFrame *frame, AtomsGauge *gauge, double value, double capacity);

/* spheres.c */
typedef struct AtomsSphere {
    const AtomsKind *kind;
    mq_vec at;
    double radius;
    int phase;    /* sets its electrons apart from other atoms' */
    bool element; /* it stands for any isotope: no mass and no electrons */
    bool lit;     /* it is wanted */
    bool passing; /* it drifts off the screen */
} AtomsSphere;

void atoms_draw_sphere(const AtomsFrame *frame, AtomsSphere sphere);
void atoms_draw_sphere_label(const AtomsFrame *frame, AtomsSphere sphere);
/* Both of those. */
void atoms_draw_atom(const AtomsFrame *frame, AtomsSphere sphere);
/* It reaches up to 180 units from its centre at a scale of 1. Small ones have no labels. */
void atoms_draw_molecule(const AtomsFrame *frame, const AtomsMolecule *molecule, mq_vec centre,
                         double scale);
/* The largest scale at which it fits in the box. */
double atoms_molecule_scale(const AtomsMolecule *molecule, mq_rect box);

/* chamber.c */
/* The laboratory, over all of `area`. */
void atoms_draw_backdrop(const AtomsFrame *frame, mq_rect area);
/* The same in the field's units, with the field's walls. */
void atoms_draw_chamber(const AtomsFrame *frame);

/* field.c */
void atoms_draw_field(const AtomsFrame *frame);
void atoms_draw_hit_shapes(const mq_stage *stage, mq_paint paint);

/* hazards.c: first those that lie under the atoms, and then the rest */
void atoms_draw_hazards(const AtomsFrame *frame, bool under);

/* haul.c */
void atoms_draw_hatch(const AtomsFrame *frame);
void atoms_draw_haul(const AtomsFrame *frame);
/* A picture of a ship on its way to the hatch. */
void atoms_draw_delivery(const AtomsFrame *frame, mq_rect box);

/* ship.c */
void atoms_draw_hull(const AtomsFrame *frame, mq_vec at, double facing, double jaws, double scale);
void atoms_draw_ship(const AtomsFrame *frame);
/* The words and marks that go with the ship, above the atoms. */
void atoms_draw_sights(const AtomsFrame *frame);

/* places.c */
mq_framing atoms_framing(void *self, const mq_stage *stage, mq_shape shape);
AtomsPlaces atoms_places(const AtomsFrame *frame);

/* hud.c */
void atoms_draw_hud(const AtomsFrame *frame);

/* tubes.c */
void atoms_draw_energy(const AtomsFrame *frame, mq_rect box);
void atoms_draw_tubes(const AtomsFrame *frame, mq_rect box);
/* `recipient` is -1 for the others. */
mq_rect atoms_tube_cell(const AtomsLab *lab, mq_rect box, int recipient);

/* chain.c */
/* An order's atoms in a row, with those of the `filled` bits in place. */
void atoms_draw_recipe(const AtomsFrame *frame, mq_rect box, const AtomsOrder *order,
                       unsigned filled);
void atoms_draw_chain(const AtomsFrame *frame, mq_rect box);

/* board.c */
void atoms_draw_board(const AtomsFrame *frame, mq_rect box);

/* advice.c */
void atoms_draw_advice(const AtomsFrame *frame);

/* reactions.c */
extern const mq_reaction atoms_reactions[];
void atoms_react(void *self, const mq_stage *stage, const mq_event *event);

/* mapper.c */
mq_controls atoms_map(void *self, const mq_stage *stage, const mq_gesture *gesture);

/* briefing.c and result.c: a page for the player, and a card for whoever only watches */
void atoms_briefing_page(const AtomsFrame *frame, mq_ui *ui);
void atoms_result_page(const AtomsFrame *frame, mq_ui *ui);
void atoms_draw_summary(const AtomsFrame *frame);

/* title.c */
void atoms_title_menu(const AtomsFrame *frame, mq_ui *ui);

/* codex.c */
void atoms_note_atoms_met(const AtomsFrame *frame);
void atoms_codex_page(const AtomsFrame *frame, mq_ui *ui);

#endif
