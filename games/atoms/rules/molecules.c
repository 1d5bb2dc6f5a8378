/* molecules.pinfo: its keys, and reading a formula. */
#include "content.h"

enum { MAX_MOLECULES = 256, MAX_FACTS = 4, DRAWING_REACH = 140, MAX_BOND_LINES = 3 };

static const mq_key bond_parts[] = {
    {"from", MQ_KEY_INT(AtomsBond, from), .min = 1, .max = ATOMS_MAX_FORMULA},
    {"to", MQ_KEY_INT(AtomsBond, to), .min = 1, .max = ATOMS_MAX_FORMULA},
    {"lines", MQ_KEY_INT(AtomsBond, lines), .max = MAX_BOND_LINES, .fallback = "1"},
    {0},
};

static const mq_key molecule_keys[] = {
    {"id", MQ_KEY_ID(AtomsMolecule, id), .help = "What a level calls it"},
    {"name", MQ_KEY_TEXT(AtomsMolecule, name), .help = "What the player sees"},
    {"formula", MQ_KEY_TEXT(AtomsMolecule, formula),
     .help = "Acronyms and counts, such as H2O. Its order is the combo's"},
    {"facts", MQ_KEY_LIST(AtomsMolecule, facts, MQ_TYPE_TEXT), .optional = true,
     .max_count = MAX_FACTS, .help = "For the briefing"},
    {"drawing", MQ_KEY_LIST(AtomsMolecule, drawing, MQ_TYPE_POINT), .min = -DRAWING_REACH,
     .max = DRAWING_REACH, .optional = true,
     .help = "Where each atom of the formula is drawn; in a ring if missing"},
    {"bonds", MQ_KEY_LIST(AtomsMolecule, bonds, MQ_TYPE_TUPLE), .parts = bond_parts,
     .optional = true, .help = "Two atoms, counted from 1, and 1 to 3 lines, or 0 if it is ionic"},
    {0},
};

int atoms_find_ingredient(const AtomsMolecule *molecule, int element)
{
    for (int i = 0; i < molecule->ingredients.count; i++)
        if (molecule->ingredients.items[i].element == element)
            return i;
    return -1;
}

/* Takes one acronym, and the count after it, off the front of a formula. */
static mq_str take_term(const char **rest, int *count)
{
    const char *start = *rest;
    const char *next = start + 1;
    while (*next >= 'a' && *next <= 'z')
        next++;
    mq_str acronym = {start, (size_t)(next - start)};

    *count = *next >= '1' && *next <= '9' ? 0 : 1;
    if (*count == 0)
        for (; *next >= '0' && *next <= '9' && *count <= ATOMS_MAX_FORMULA; next++)
            *count = *count * 10 + (*next - '0');
    *rest = next;
    return acronym;
}

const char *atoms_read_formula(AtomsMolecule *molecule, const AtomsRepository *repository,
                               mq_arena *arena)
{
    for (const char *rest = molecule->formula; *rest;) {
        if (*rest < 'A' || *rest > 'Z')
            return "a formula is acronyms, each with an optional count, such as H2O";
        int count;
        mq_str acronym = take_term(&rest, &count);
        int kind = atoms_find_element(repository, acronym);
        if (kind == ATOMS_NO_KIND)
            return mq_format(arena, "the repository has no element %.*s", MQ_STR_ARGS(acronym));
        if (molecule->length + count > ATOMS_MAX_FORMULA)
            return mq_format(arena, "a molecule has at most %d atoms", ATOMS_MAX_FORMULA);

        int element = repository->kinds.items[kind].number;
        int ingredient = atoms_find_ingredient(molecule, element);
        if (ingredient < 0) {
            if (molecule->ingredients.count == ATOMS_MAX_ELEMENTS)
                return mq_format(arena, "a molecule has at most %d elements", ATOMS_MAX_ELEMENTS);
            ingredient = molecule->ingredients.count++;
            molecule->ingredients.items[ingredient] = (AtomsIngredient){element, kind};
        }
        molecule->ingredients.items[ingredient].count += count;
        while (count-- > 0)
            molecule->order[molecule->length++] = ingredient;
    }
    return molecule->length < 2 ? "a molecule has at least two atoms" : NULL;
}

static void check_drawing(const AtomsMolecule *molecule, mq_checker *checker)
{
    if (molecule->drawing.count > 0 && molecule->drawing.count != molecule->length)
        mq_reject(checker, &molecule->drawing, "the drawing has %d atoms, but %s has %d",
                  molecule->drawing.count, molecule->formula, molecule->length);
    MQ_EACH (const AtomsBond, bond, molecule->bonds)
        if (bond->from == bond->to || MQ_MAX(bond->from, bond->to) > molecule->length)
            mq_reject(checker, bond, "a bond joins two of the formula's %d atoms",
                      molecule->length);
}

static void check_molecules(void *bound, const void *context, mq_checker *checker)
{
    AtomsMolecules *file = bound;
    const AtomsRepository *repository = ((const mq_content *)context)->catalogues[ATOMS_REPOSITORY];
    MQ_EACH (AtomsMolecule, molecule, file->molecules) {
        const char *fault = atoms_read_formula(molecule, repository, mq_checker_arena(checker));
        if (fault)
            mq_reject(checker, &molecule->formula, "%s", fault);
        else
            check_drawing(molecule, checker);
    }
}

static const mq_section sections[] = {
    {"molecule", molecule_keys, MQ_REPEATS(AtomsMolecules, molecules, MAX_MOLECULES),
     .min_count = 1, .help = "One that a level can ask for"},
    {0},
};

const mq_schema atoms_molecules_schema = {sections, sizeof(AtomsMolecules), check_molecules};
