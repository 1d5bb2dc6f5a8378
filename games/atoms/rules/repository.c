/* atoms.pinfo: its keys, and the checks that keep its physics honest. */
#include "content.h"

#include "marquee/base/names.h"

#include <string.h>

enum { HYDROGEN = 1, HELIUM = 2, HELIUM_MASS = 4, MAX_ACRONYM = 3 };

static const char *const reactor_roles[] = {"unused", "fuel", "moderator", NULL};

static const mq_key kind_keys[] = {
    {"id", MQ_KEY_ID(AtomsKind, id), .help = "Its number, acronym and mass, such as 8O16"},
    {"number", MQ_KEY_INT(AtomsKind, number), .min = 1, .max = 118, .help = "Its protons"},
    {"mass", MQ_KEY_INT(AtomsKind, mass), .min = 1, .max = 300, .help = "Its protons and neutrons"},
    {"acronym", MQ_KEY_TEXT(AtomsKind, acronym), .help = "Its element's symbol"},
    {"colour", MQ_KEY_COLOR(AtomsKind, colour), .help = "Of its sphere"},
    {"name", MQ_KEY_TEXT(AtomsKind, name), .help = "For the codex"},
    {"description", MQ_KEY_TEXT(AtomsKind, description), .help = "For the codex"},
    {"splits_into", MQ_KEY_LIST(AtomsKind, splits_into, MQ_TYPE_REF), .vocabulary = "atom",
     .optional = true, .max_count = ATOMS_MAX_PRODUCTS, .help = "The products of its fission"},
    {"former_split", MQ_KEY_LIST(AtomsKind, former_split, MQ_TYPE_REF), .vocabulary = "atom",
     .optional = true, .max_count = ATOMS_MAX_PRODUCTS, .since = 2,
     .help = "The products in a level that does not ask for real_splits, if they differ"},
    {"real_split", MQ_KEY_BOOL(AtomsKind, real_split), .fallback = "no",
     .help = "Whether a neutron is known to cause that reaction"},
    {"common", MQ_KEY_BOOL(AtomsKind, common), .fallback = "no",
     .help = "Whether it is supplied for its element; otherwise the element's first entry is"},
    {"reactor", MQ_KEY_CHOICE(AtomsKind, reactor, reactor_roles), .fallback = "unused",
     .help = "Its part in the reactor"},
    {0},
};

int atoms_find_element(const AtomsRepository *repository, mq_str acronym)
{
    int found = ATOMS_NO_KIND;
    for (int i = 0; i < repository->kinds.count; i++) {
        const AtomsKind *kind = &repository->kinds.items[i];
        if (mq_str_is(acronym, kind->acronym) && (found == ATOMS_NO_KIND || kind->common))
            found = i;
    }
    return found;
}

static int find_isotope(const AtomsRepository *repository, int number, int mass)
{
    for (int i = 0; i < repository->kinds.count; i++)
        if (repository->kinds.items[i].number == number && repository->kinds.items[i].mass == mass)
            return i;
    return ATOMS_NO_KIND;
}

static bool is_acronym(const char *text)
{
    size_t length = strlen(text);
    return length >= 1 && length <= MAX_ACRONYM && text[0] >= 'A' && text[0] <= 'Z' &&
           strspn(text + 1, "abcdefghijklmnopqrstuvwxyz") == length - 1;
}

static void check_identity(const AtomsRepository *repository, const AtomsKind *kind,
                           mq_checker *checker)
{
    const char *id =
        mq_format(mq_checker_arena(checker), "%d%s%d", kind->number, kind->acronym, kind->mass);
    if (!is_acronym(kind->acronym))
        mq_reject(checker, &kind->acronym, "an acronym is a capital and up to two small letters");
    else if (!mq_name_equal(mq_str_from(id), mq_str_from(kind->id)))
        mq_reject(checker, &kind->id, "the id is %s, but its number, acronym and mass make %s",
                  kind->id, id);
    if (kind->mass < kind->number)
        mq_reject(checker, &kind->mass, "a mass of %d cannot hold %d protons", kind->mass,
                  kind->number);

    for (const AtomsKind *other = repository->kinds.items; other < kind; other++) {
        if ((other->number == kind->number) != (strcmp(other->acronym, kind->acronym) == 0)) {
            mq_reject(checker, &kind->acronym,
                      "%s disagrees with %s: an element has one number and one acronym", id,
                      other->id);
            return;
        }
    }
}

/* Returns the spare neutrons. */
static int check_split(const AtomsRepository *repository, const AtomsKind *kind,
                       const AtomsKindList *products, mq_checker *checker)
{
    int protons = 0;
    int nucleons = 0;
    if (products->count == 0)
        return 0;
    MQ_EACH (const int, product, *products) {
        protons += repository->kinds.items[*product].number;
        nucleons += repository->kinds.items[*product].mass;
    }
    int available = kind->mass + 1;

    if (products->count < 2)
        mq_reject(checker, products, "a split needs two or more products");
    else if (protons != kind->number)
        mq_reject(checker, products, "the products have %d protons, but %s has %d", protons,
                  kind->id, kind->number);
    else if (nucleons > available)
        mq_reject(checker, products,
                  "the products have %d nucleons, but %s and the shot have only %d", nucleons,
                  kind->id, available);
    return available - nucleons;
}

static void find_fusion(AtomsRepository *repository)
{
    repository->fusion_product = find_isotope(repository, HELIUM, HELIUM_MASS);
    for (int step = 0; step < ATOMS_FUSION_STEPS; step++) {
        repository->fusion[step] = find_isotope(repository, HYDROGEN, step + 1);
        if (repository->fusion[step] == ATOMS_NO_KIND)
            repository->fusion_product = ATOMS_NO_KIND;
    }
    if (repository->fusion_product == ATOMS_NO_KIND)
        for (int step = 0; step < ATOMS_FUSION_STEPS; step++)
            repository->fusion[step] = ATOMS_NO_KIND;
}

static int find_role(const AtomsRepository *repository, AtomsReactorRole role, int otherwise)
{
    for (int i = 0; i < repository->kinds.count; i++)
        if (repository->kinds.items[i].reactor == role)
            return i;
    return otherwise;
}

static void check_repository(void *bound, const void *context, mq_checker *checker)
{
    AtomsRepository *repository = bound;
    const AtomsFigures *figures = ((const mq_content *)context)->figures;
    MQ_EACH (AtomsKind, kind, repository->kinds) {
        check_identity(repository, kind, checker);
        kind->spare_neutrons = check_split(repository, kind, &kind->splits_into, checker);
        check_split(repository, kind, &kind->former_split, checker);
        kind->radius = figures->base_radius + figures->radius_growth * mq_sqrt(mq_sqrt(kind->mass));
        kind->heavier = find_isotope(repository, kind->number, kind->mass + 1);
    }
    find_fusion(repository);
    repository->fuel = find_role(repository, ATOMS_FUEL, repository->kinds.count - 1);
    repository->moderator = find_role(repository, ATOMS_MODERATOR, 0);
}

static const mq_section sections[] = {
    {"atom", kind_keys, MQ_REPEATS(AtomsRepository, kinds, ATOMS_MAX_KINDS), .min_count = 1,
     .help = "One isotope"},
    {0},
};

const mq_schema atoms_repository_schema = {sections, sizeof(AtomsRepository), check_repository};
