/* A level file: its keys, and working out what its generator supplies. */
#include "content.h"

#include "marquee/base/names.h"

enum { MAX_POPULATION = 256, MAX_PLACED_SPEED = 50, USUAL_OTHERS_CAPACITY = 5 };

static const mq_key level_keys[] = {
    MQ_LEVEL_KEYS(AtomsLevel),
    {"molecule", MQ_KEY_REF(AtomsLevel, molecule, "molecule"), .help = "What to produce"},
    {"hint", MQ_KEY_TEXT(AtomsLevel, hint), .optional = true, .help = "Advice for the briefing"},
    {"goal", MQ_KEY_INT(AtomsLevel, goal), .min = 1, .max = 9999, .fallback = "3",
     .help = "How many molecules earn a star"},
    {"seconds", MQ_KEY_REAL(AtomsLevel, seconds), .min = 0.1, .max = 86400, .fallback = "90",
     .role = MQ_ROLE_DURATION, .help = "The time allowed"},
    {"combo_seconds", MQ_KEY_REAL(AtomsLevel, combo_seconds), .min = 0.1, .max = 3600,
     .fallback = "5", .help = "The longest wait between a combo's atoms"},
    {"capacity", MQ_KEY_INT(AtomsLevel, capacity), .max = 999, .fallback = "4",
     .help = "How many molecules' worth each element's recipient holds"},
    {"others_capacity", MQ_KEY_INT(AtomsLevel, others_capacity), .max = 999,
     MQ_GIVEN(AtomsLevel, has_others_capacity),
     .help = "How many atoms the others recipient holds; by default 5, or others if that is more"},
    {"population", MQ_KEY_INT(AtomsLevel, population), .max = MAX_POPULATION, .fallback = "18",
     .help = "How many atoms the generator keeps on the field; 0 turns it off"},
    {"wanted_share", MQ_KEY_REAL(AtomsLevel, wanted_share), .max = 100, .fallback = "60",
     .help = "The percentage of them that are the molecule's elements"},
    {"pool", MQ_KEY_LIST(AtomsLevel, pool, MQ_TYPE_REF), .vocabulary = "atom",
     .max_count = ATOMS_MAX_POOL, .fallback = "2He4, 10Ne20",
     .help = "The other atoms. One that is listed twice is twice as common"},
    {"withheld", MQ_KEY_LIST(AtomsLevel, withheld, MQ_TYPE_TEXT), .optional = true,
     .max_count = ATOMS_MAX_ELEMENTS,
     .help = "Acronyms of elements that the generator never supplies"},
    {"speed", MQ_KEY_REAL(AtomsLevel, speed), .max = 10, .fallback = "0.8",
     .help = "About how fast the generator's atoms drift"},
    {"energy", MQ_KEY_REAL(AtomsLevel, energy), .max = 10000, .fallback = "100",
     .help = "At the start; a full bar at most"},
    {"others", MQ_KEY_REAL(AtomsLevel, others), .max = 999, .fallback = "0",
     .help = "Atoms in the others recipient at the start"},
    {"start", MQ_KEY_POINT(AtomsLevel, start), .max = MQ_FIELD_WIDTH, .fallback = "512, 384",
     .role = MQ_ROLE_POINT, .help = "Where the ship starts"},
    {"frozen", MQ_KEY_LIST(AtomsLevel, frozen, MQ_TYPE_TEXT), .optional = true, .since = 2,
     .max_count = ATOMS_MAX_ELEMENTS,
     .help = "Acronyms of elements that come in ice, which a shot must break"},
    {"catch_speed", MQ_KEY_REAL(AtomsLevel, catch_speed), .max = 20, .fallback = "0", .since = 2,
     .help = "The least speed at which the ship can collect the molecule's elements"},
    {"leak", MQ_KEY_REAL(AtomsLevel, leak), .max = 1000, .fallback = "0", .since = 2,
     .help = "The energy that is lost each second"},
    {"fusion_gives", MQ_KEY_LIST(AtomsLevel, fusion_gives, MQ_TYPE_REF), .vocabulary = "atom",
     .optional = true, .max_count = ATOMS_MAX_PRODUCTS, .since = 2,
     .help = "Atoms that each fusion throws out, beside its helium"},
    {"real_splits", MQ_KEY_BOOL(AtomsLevel, real_splits), .fallback = "no", .since = 2,
     .help = "Whether an atom that has a former_split splits as it really does"},
    {0},
};

static const mq_key placed_keys[] = {
    {"id", MQ_KEY_REF(AtomsPlaced, kind, "atom"), .role = MQ_ROLE_KIND,
     .help = "Its entry in the repository"},
    {"at", MQ_KEY_POINT(AtomsPlaced, at), .max = MQ_FIELD_WIDTH, .role = MQ_ROLE_POINT,
     .help = "Where it starts"},
    {"velocity", MQ_KEY_POINT(AtomsPlaced, velocity), .min = -MAX_PLACED_SPEED,
     .max = MAX_PLACED_SPEED, .fallback = "0, 0", .role = MQ_ROLE_VELOCITY,
     .help = "In units a tick"},
    {0},
};

static const mq_key hazard_keys[] = {
    {"id", MQ_KEY_CHOICE(AtomsPlacedHazard, kind, atoms_hazard_names), .role = MQ_ROLE_KIND,
     .help = "What it is"},
    {"at", MQ_KEY_POINT(AtomsPlacedHazard, at), .max = MQ_FIELD_WIDTH, .role = MQ_ROLE_POINT,
     .help = "Where it starts"},
    {"heading", MQ_KEY_REAL(AtomsPlacedHazard, heading), .min = -360, .max = 360, .fallback = "0",
     .role = MQ_ROLE_ANGLE, .help = "The way that it drifts, if its kind does"},
    {0},
};

static void check_on_field(const mq_vec *point, mq_checker *checker)
{
    if (point->y > MQ_FIELD_HEIGHT)
        mq_reject(checker, point, "y is below the field, which is %d high", MQ_FIELD_HEIGHT);
}

static int find_named_ingredient(const AtomsMolecule *molecule, const AtomsKind *kinds,
                                 const char *acronym)
{
    for (int i = 0; i < molecule->ingredients.count; i++)
        if (mq_name_equal(mq_str_from(kinds[molecule->ingredients.items[i].kind].acronym),
                          mq_str_from(acronym)))
            return i;
    return -1;
}

/* Sets `marks`, by ingredient, for a list of acronyms. */
static void mark_elements(const char **acronyms, int count, bool *marks,
                          const AtomsMolecule *molecule, const AtomsKind *kinds,
                          mq_checker *checker)
{
    for (int i = 0; i < count; i++) {
        const char **acronym = &acronyms[i];
        int ingredient = find_named_ingredient(molecule, kinds, *acronym);
        if (ingredient < 0)
            mq_reject(checker, acronym, "'%s' is not the acronym of an element of %s", *acronym,
                      molecule->formula);
        else
            marks[ingredient] = true;
    }
}

static void read_elements(AtomsLevel *level, const AtomsMolecule *molecule, const AtomsKind *kinds,
                          mq_checker *checker)
{
    mark_elements(level->withheld.items, level->withheld.count, level->is_withheld, molecule, kinds,
                  checker);
    mark_elements(level->frozen.items, level->frozen.count, level->is_frozen, molecule, kinds,
                  checker);
    MQ_EACH (const int, kind, level->pool) {
        int ingredient = atoms_find_ingredient(molecule, kinds[*kind].number);
        if (ingredient >= 0 && level->is_withheld[ingredient])
            mq_reject(checker, kind, "%s is in the pool, but %s is withheld", kinds[*kind].id,
                      kinds[*kind].acronym);
    }
}

static int add_supply(AtomsLevel *level, int kind, double weight)
{
    int index = 0;
    while (index < level->supplies.count && level->supplies.items[index].kind != kind)
        index++;
    level->supplies.count = MQ_MAX(level->supplies.count, index + 1);
    level->supplies.items[index].kind = kind;
    level->supplies.items[index].weight += weight;
    return index;
}

/* Any isotope counts toward a wanted element's supply, except one that the pool lists itself. */
static void plan_supplies(AtomsLevel *level, const AtomsMolecule *molecule,
                          const AtomsRepository *repository, mq_arena *arena)
{
    int *supply_of = MQ_NEW_ARRAY(arena, int, repository->kinds.count);
    for (int kind = 0; kind < repository->kinds.count; kind++)
        supply_of[kind] = -1;
    level->supply_of = supply_of;

    int supplied = 0;
    for (int i = 0; i < molecule->length; i++)
        supplied += !level->is_withheld[molecule->order[i]];
    for (int i = 0; i < molecule->ingredients.count; i++) {
        const AtomsIngredient *wanted = &molecule->ingredients.items[i];
        if (level->is_withheld[i])
            continue;
        int supply =
            add_supply(level, wanted->kind, level->wanted_share * wanted->count / supplied);
        for (int kind = 0; kind < repository->kinds.count; kind++)
            if (repository->kinds.items[kind].number == wanted->element)
                supply_of[kind] = supply;
    }

    double pool_share = 100 - (supplied > 0 ? level->wanted_share : 0);
    if (pool_share > 0)
        MQ_EACH (const int, kind, level->pool)
            supply_of[*kind] = add_supply(level, *kind, pool_share / level->pool.count);
}

static void check_level(void *bound, const void *context, mq_checker *checker)
{
    AtomsLevel *level = bound;
    const mq_content *content = context;
    const AtomsRepository *repository = content->catalogues[ATOMS_REPOSITORY];
    const AtomsMolecules *molecules = content->catalogues[ATOMS_MOLECULES];
    const AtomsMolecule *molecule = &molecules->molecules.items[level->molecule];

    if (!level->has_others_capacity)
        level->others_capacity = MQ_MAX(USUAL_OTHERS_CAPACITY, -mq_floor(-level->others));
    if (level->others > level->others_capacity)
        mq_reject(checker, &level->others, "others is more than others_capacity, which is %d",
                  level->others_capacity);
    check_on_field(&level->start, checker);
    MQ_EACH (const AtomsPlaced, placed, level->placed)
        check_on_field(&placed->at, checker);
    MQ_EACH (const AtomsPlacedHazard, hazard, level->hazards)
        check_on_field(&hazard->at, checker);
    read_elements(level, molecule, repository->kinds.items, checker);
    plan_supplies(level, molecule, repository, mq_checker_arena(checker));
}

static mq_extent measure_atom(const void *item, const void *context)
{
    const AtomsRepository *repository = ((const mq_content *)context)->catalogues[ATOMS_REPOSITORY];
    double across = 2 * repository->kinds.items[((const AtomsPlaced *)item)->kind].radius;
    return (mq_extent){across, across};
}

static mq_extent measure_hazard(const void *item, const void *context)
{
    enum { WIDEST_HANDLE = 96 };
    const AtomsFigures *figures = ((const mq_content *)context)->figures;
    double across = 2 * figures->hazards[((const AtomsPlacedHazard *)item)->kind].radius;
    return (mq_extent){.width = MQ_MIN(across, WIDEST_HANDLE),
                       .height = MQ_MIN(across, WIDEST_HANDLE)};
}

static const mq_section sections[] = {
    {"level", level_keys, .help = "The level as a whole"},
    {"atom", placed_keys, MQ_REPEATS(AtomsLevel, placed, ATOMS_MAX_PLACED),
     .help = "An atom laid out by hand", .measure = measure_atom},
    {"hazard", hazard_keys, MQ_REPEATS(AtomsLevel, hazards, ATOMS_MAX_HAZARDS), .since = 2,
     .help = "One of the arcade's hazards", .measure = measure_hazard},
    {0},
};

const mq_schema atoms_level_schema = {sections, sizeof(AtomsLevel), check_level};
