/* What the view's files share. */
#ifndef ATOMS_VIEW_PARTS_H
#define ATOMS_VIEW_PARTS_H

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

enum { ATOMS_HUD_BOTTOM = 96 }; /* of the panels along the top */

/* The controls that only the mapper reads. They follow the rules' buttons. */
enum { ATOMS_AIM_LEFT = ATOMS_BUTTON_CONFIRM + 1, ATOMS_AIM_RIGHT, ATOMS_AIM_UP, ATOMS_AIM_DOWN };

typedef struct AtomsSprites {
    const mq_sprite *lab, *logo, *sphere, *gloss, *nucleus, *bead, *orbit, *electron, *halo, *aura;
    const mq_sprite *ship, *jaw, *flame, *intake, *ripple, *neutron, *target, *crosshair;
    const mq_sprite *spark, *shockwave, *tube, *tube_liquid, *star, *star_empty, *bolt, *flask;
} AtomsSprites;

typedef struct AtomsSounds {
    const mq_sound *music, *enter, *shots[ATOMS_CHARGES], *charged, *deflect, *fission, *crackle;
    const mq_sound *combo_step, *refuse, *collector, *full, *clock, *star, *cleared, *missed;
} AtomsSounds;

/* A bar, a tube or a counter: it eases to its value, and glows on becoming full. */
typedef struct AtomsGauge {
    double shown;
    double glow; /* falls from 1 to 0 */
    bool was_full;
} AtomsGauge;

typedef enum AtomsPage { ATOMS_PAGE_FRONT, ATOMS_PAGE_LEVELS, ATOMS_PAGE_CODEX } AtomsPage;

/* What the view remembers of a run. It is forgotten when the state jumps. */
typedef struct AtomsMotion {
    AtomsGauge energy, others, recipients[ATOMS_MAX_ELEMENTS], produced;
    double jaws, flame;             /* from 0 to 1 */
    double hurt, made, fused, step; /* each is set to 1 by its event, and falls to 0 */
    mq_vec made_at;
    double note_until; /* one note shows at a time */
    int phase_tick;
    double phase_seconds;
    int stars_shown, clock_second;
    bool met[ATOMS_MAX_KINDS]; /* the profile has been told */
} AtomsMotion;

typedef struct AtomsView {
    AtomsSprites sprites;
    AtomsSounds sounds;
    AtomsMotion motion;
    AtomsPage page;
    int codex_kind;
    bool steers_by_direction; /* and not by the pointer */
    double heading;           /* the last direction that was aimed or steered in */
    bool aimed;               /* it was aimed, and has been held by a shot since */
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
    char text[96];
} AtomsText;

/* view.c */
AtomsFrame atoms_frame(void *self, const mq_stage *stage);

/* instruments.c: the look that all panels share */
#define ATOMS_GLASS 0.55 /* the opacity of a plate that atoms pass under */
void atoms_draw_plate(mq_canvas *canvas, mq_rect box, double opacity);
/* `part` is from 0 to 1. */
void atoms_draw_bar(mq_canvas *canvas, mq_rect box, double part, uint32_t color, double glow);
/* Styles that are anchored at the middle of a line. */
mq_text_style atoms_plain(double size, uint32_t color, mq_align align);
mq_text_style atoms_bold(double size, uint32_t color, mq_align align);
/* Bold, centred and outlined, for words over the field. */
mq_text_style atoms_floating(double size, uint32_t color);
/* Wrapped to a width, and anchored at its top. */
mq_text_style atoms_paragraph(double size, uint32_t color, double width, int max_lines);
/* With its counts as subscripts. */
AtomsText atoms_formula_text(const AtomsMolecule *molecule);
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
} AtomsSphere;

void atoms_draw_sphere(const AtomsFrame *frame, AtomsSphere sphere);
void atoms_draw_sphere_label(const AtomsFrame *frame, AtomsSphere sphere);
/* Both of those. */
void atoms_draw_atom(const AtomsFrame *frame, AtomsSphere sphere);
/* It reaches up to 180 units from its centre at a scale of 1. Small ones have no labels. */
void atoms_draw_molecule(const AtomsFrame *frame, const AtomsMolecule *molecule, mq_vec centre,
                         double scale);

/* field.c */
void atoms_draw_backdrop(const AtomsFrame *frame);
void atoms_draw_field(const AtomsFrame *frame);
void atoms_draw_hit_shapes(const mq_stage *stage, mq_paint paint);

/* ship.c */
void atoms_draw_hull(const AtomsFrame *frame, mq_vec at, double facing, double jaws, double scale);
void atoms_draw_ship(const AtomsFrame *frame);
/* The words and marks that go with the ship, above the atoms. */
void atoms_draw_sights(const AtomsFrame *frame);

/* hud.c */
void atoms_draw_hud(const AtomsFrame *frame);

/* dock.c */
mq_rect atoms_dock_box(const AtomsLab *lab);
/* `recipient` is -1 for the others. */
mq_vec atoms_tube_centre(const AtomsLab *lab, int recipient);
void atoms_draw_dock(const AtomsFrame *frame);

/* chain.c */
mq_vec atoms_slot_centre(const AtomsLab *lab, int step);
void atoms_draw_chain(const AtomsFrame *frame);

/* reactions.c */
extern const mq_reaction atoms_reactions[];
void atoms_react(void *self, const mq_stage *stage, const mq_event *event);

/* mapper.c */
mq_controls atoms_map(void *self, const mq_stage *stage, const mq_gesture *gesture);

/* briefing.c and result.c: each draws its screen, and has a menu for the player's own run */
void atoms_draw_briefing(const AtomsFrame *frame);
void atoms_briefing_menu(const AtomsFrame *frame, mq_ui *ui);
void atoms_draw_result(const AtomsFrame *frame);
void atoms_result_menu(const AtomsFrame *frame, mq_ui *ui);

/* title.c */
void atoms_title_menu(const AtomsFrame *frame, mq_ui *ui);

/* codex.c */
void atoms_note_atoms_met(const AtomsFrame *frame);
void atoms_codex_page(const AtomsFrame *frame, mq_ui *ui);

#endif
