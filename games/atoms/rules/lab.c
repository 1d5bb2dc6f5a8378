/* The content that is in force in a state, and the stars that it awards. */
#include "atoms.h"

enum { MAX_STARS = 3 };

AtomsLab atoms_lab(const Atoms *game, const mq_content *content)
{
    const AtomsRepository *repository = content->catalogues[ATOMS_REPOSITORY];
    const AtomsMolecules *molecules = content->catalogues[ATOMS_MOLECULES];
    AtomsMode mode = ((const AtomsSettings *)content->settings)->mode;
    AtomsLab lab = {.figures = content->figures,
                    .repository = repository,
                    .kinds = repository->kinds.items,
                    .level = mq_current_level(&game->head, content),
                    .plan = content->catalogues[ATOMS_ARCADE_PLAN],
                    .reactor = mode == ATOMS_REACTOR};
    if (mode == ATOMS_ARCADE) {
        lab.arcade = &game->arcade;
        int stage = MQ_MIN(game->arcade.stage, lab.plan->stages.count - 1);
        lab.level = &lab.plan->stages.items[stage].level;
    }
    lab.molecule = &molecules->molecules.items[lab.level->molecule];
    return lab;
}

int atoms_needed_for_stars(const AtomsLab *lab, int stars)
{
    if (stars <= 1)
        return lab->level->goal;
    double percent = stars == 2 ? lab->figures->two_stars : lab->figures->three_stars;
    int needed = -mq_floor(-lab->level->goal * percent / 100);
    int for_one_fewer = atoms_needed_for_stars(lab, stars - 1);
    return MQ_MAX(needed, for_one_fewer + 1);
}

int atoms_stars(const Atoms *game, const AtomsLab *lab)
{
    int stars = 0;
    while (!lab->arcade && game->head.phase > MQ_PLAYING && stars < MAX_STARS &&
           game->molecules >= atoms_needed_for_stars(lab, stars + 1))
        stars++;
    return stars;
}
