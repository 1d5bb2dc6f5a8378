/* The repository, and errors in data files. */
#include "scene.h"

#define ENTRY(id, number, acronym, mass)                                            \
    "[atom]\nid = " id "\nnumber = " number "\nacronym = " acronym "\nmass = " mass \
    "\ncolour = #FFFFFF\nname = n\ndescription = d\n"
/* Lines 1 to 24. */
#define LIGHT ENTRY("1H1", "1", "H", "1") ENTRY("1H3", "1", "H", "3") ENTRY("2He4", "2", "He", "4")
/* Lines 25 to 32. */
#define LITHIUM ENTRY("3Li6", "3", "Li", "6")

static void expect_error_in(const char *file, const char *text, const char *place,
                            const char *cause)
{
    sim_expect_error(&atoms_rules, (SimSetup){.replace = {file, text}}, place);
    sim_expect_error(&atoms_rules, (SimSetup){.replace = {file, text}}, cause);
}

TEST(a_duplicate_id_is_an_error_with_its_line)
{
    expect_error_in("atoms.pinfo", LIGHT ENTRY("1h3", "1", "H", "3"), "atoms.pinfo:26:", "1h3");
}

TEST(an_id_that_disagrees_with_its_fields_is_an_error_with_its_line)
{
    expect_error_in("atoms.pinfo", LIGHT ENTRY("3Li6", "3", "Li", "7"),
                    "atoms.pinfo:26:", "make 3Li7");
    expect_error_in("atoms.pinfo", LIGHT ENTRY("3He6", "3", "He", "6"),
                    "atoms.pinfo:28:", "one number and one acronym");
    expect_error_in("atoms.pinfo", LIGHT ENTRY("3Li2", "3", "Li", "2"),
                    "atoms.pinfo:29:", "cannot hold 3 protons");
}

TEST(a_split_that_does_not_add_up_is_an_error_with_its_line)
{
    const char *const splits[][2] = {
        {LIGHT LITHIUM "splits_into = 2He4, 2He4\n", "4 protons, but 3Li6 has 3"},
        {LIGHT LITHIUM "splits_into = 1H3, 1H3, 1H3\n", "9 nucleons"},
        {LIGHT LITHIUM "splits_into = 3Li6\n", "two or more"},
        {LIGHT LITHIUM "splits_into = 2He4, 1H2\n", "1H2"},
    };
    for (int i = 0; i < MQ_COUNT(splits); i++)
        expect_error_in("atoms.pinfo", splits[i][0], "atoms.pinfo:33:", splits[i][1]);
}

TEST(a_bad_formula_is_an_error_with_its_line)
{
#define MOLECULE "[molecule]\nid = water\nname = Water\nformula = "
    const char *const formulas[][2] = {
        {MOLECULE "h2o\n", "a formula is acronyms"},   {MOLECULE "H0O\n", "a formula is acronyms"},
        {MOLECULE "H2Zz\n", "no element Zz"},          {MOLECULE "H\n", "at least two"},
        {MOLECULE "H99999999999O\n", "most 12 atoms"}, {MOLECULE "HCNOSP\n", "most 5 elements"},
    };
    for (int i = 0; i < MQ_COUNT(formulas); i++)
        expect_error_in("molecules.pinfo", formulas[i][0], "molecules.pinfo:4:", formulas[i][1]);
    expect_error_in("molecules.pinfo", MOLECULE "H2O\nbonds = (1, 4)\n", ":5:", "a bond joins");
    expect_error_in("molecules.pinfo", MOLECULE "H2O\ndrawing = (0, 0)\n", ":5:", "H2O has 3");
}

TEST(a_level_that_contradicts_itself_is_an_error)
{
    const char *const levels[][2] = {
        {WATER "withheld = N\n", "'N' is not the acronym of an element of H2O"},
        {WATER "withheld = O\npool = 8O18\n", "8O18 is in the pool, but O is withheld"},
        {WATER "others = 6\nothers_capacity = 5\n", "more than others_capacity"},
        {WATER "[atom]\nid = 1H1\nat = 5, 800\n", "below the field"},
        {STILL("watr"), "water"},
    };
    for (int i = 0; i < MQ_COUNT(levels); i++)
        sim_expect_error(&atoms_rules, (SimSetup){levels[i][0]}, levels[i][1]);
}

TEST(the_repository_runs_to_calcium_and_all_above_helium_split)
{
    Scene scene = scene_start(WATER);
    bool present[119] = {false};
    MQ_EACH (const AtomsKind, kind, scene.lab.repository->kinds) {
        present[kind->number] = true;
        assert_true(kind->number <= 2 || kind->splits_into.count >= 2);
    }
    for (int number = 1; number <= 20; number++)
        assert_true(present[number]);
    assert_true(present[92]);
    sim_end(scene.sim);
}

static void meet(const AtomsKind *kinds, int kind, bool *met)
{
    if (kind == ATOMS_NO_KIND || met[kind])
        return;
    met[kind] = true;
    meet(kinds, kinds[kind].heavier, met);
    MQ_EACH (const int, product, kinds[kind].splits_into)
        meet(kinds, *product, met);
}

TEST(the_levels_and_neutrons_can_complete_the_codex)
{
    Scene scene = scene_start_with((SimSetup){0});
    const mq_content *content = scene.sim->content;
    bool met[ATOMS_MAX_KINDS] = {false};
    for (int i = 0; i < content->level_count; i++) {
        const AtomsLevel *level = content->levels[i];
        MQ_EACH (const AtomsSupply, supply, level->supplies)
            meet(scene.lab.kinds, supply->kind, met);
        for (int gift = 0; gift < level->fusion_gives.count; gift++)
            meet(scene.lab.kinds, level->fusion_gives.items[gift], met);
    }
    for (int kind = 0; kind < scene.lab.repository->kinds.count; kind++)
        if (!met[kind])
            fail_msg("no level leads to %s", scene.lab.kinds[kind].id);
    sim_end(scene.sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_duplicate_id_is_an_error_with_its_line),
              cmocka_unit_test(an_id_that_disagrees_with_its_fields_is_an_error_with_its_line),
              cmocka_unit_test(a_split_that_does_not_add_up_is_an_error_with_its_line),
              cmocka_unit_test(a_bad_formula_is_an_error_with_its_line),
              cmocka_unit_test(a_level_that_contradicts_itself_is_an_error),
              cmocka_unit_test(the_repository_runs_to_calcium_and_all_above_helium_split),
              cmocka_unit_test(the_levels_and_neutrons_can_complete_the_codex));
}
