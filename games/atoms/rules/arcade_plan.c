/* arcade.pinfo: the orders that can come, and the stages of a run. */
#include "atoms.h"

enum { MAX_ORDERS = 128, MAX_STAGES = 64, MAX_POPULATION = 64, OTHERS_CAPACITY = 5 };

static const mq_key order_keys[] = {
    {"id", MQ_KEY_ID(AtomsOrder, id), .help = "What the JSON calls it"},
    {"formula", MQ_KEY_TEXT(AtomsOrder, product.formula), .help = "What to make, such as H2O"},
    {"name", MQ_KEY_TEXT(AtomsOrder, product.name), .help = "What the player sees"},
    {"in_order", MQ_KEY_BOOL(AtomsOrder, in_order), .fallback = "no",
     .help = "Whether it is a combo: its atoms must come in the formula's order"},
    {"isotope", MQ_KEY_REF(AtomsOrder, isotope, "atom"), .optional = true,
     .help = "The only atom that will do for its element"},
    {"source", MQ_KEY_REF(AtomsOrder, source, "atom"), .optional = true,
     .help = "The atom that a shot turns into that isotope, or splits to give it"},
    {"pay", MQ_KEY_INT(AtomsOrder, pay), .min = 1, .max = 10000,
     .help = "Its points, which are multiplied by the molecules delivered together"},
    {"seconds", MQ_KEY_REAL(AtomsOrder, seconds), .max = 600,
     .help = "The time that it buys at the start of a run"},
    {"from_second", MQ_KEY_REAL(AtomsOrder, from_second), .max = 86400, .fallback = "0",
     .help = "When it can first come"},
    {0},
};

static const mq_key stage_keys[] = {
    {"from_second", MQ_KEY_REAL(AtomsStage, from_second), .max = 86400, .help = "When it begins"},
    {"name", MQ_KEY_TEXT(AtomsStage, level.name), .help = "Announced as it begins"},
    {"hint", MQ_KEY_TEXT(AtomsStage, level.hint), .help = "A few words on what is new"},
    {"colour", MQ_KEY_COLOR(AtomsStage, colour), .fallback = "#5FE3D0",
     .help = "Of the laboratory's light"},
    {"hazards", MQ_KEY_LIST(AtomsStage, hazards, MQ_TYPE_CHOICE), .choices = atoms_hazard_names,
     .optional = true, .max_count = ATOMS_MAX_HAZARDS, .help = "All that are on the field"},
    {"speed", MQ_KEY_REAL(AtomsStage, level.speed), .max = 10, .fallback = "0.8",
     .help = "About how fast atoms drift"},
    {"population", MQ_KEY_INT(AtomsStage, level.population), .min = 1, .max = MAX_POPULATION,
     .fallback = "20", .help = "Above this many atoms, those that no order wants fade"},
    {"pool", MQ_KEY_LIST(AtomsStage, level.pool, MQ_TYPE_REF), .vocabulary = "atom",
     .max_count = ATOMS_MAX_POOL, .fallback = "2He4, 2He4, 2He4",
     .help = "The atoms that are kept on the field beside those that the orders want"},
    {"combo_seconds", MQ_KEY_REAL(AtomsStage, level.combo_seconds), .min = 0.1, .max = 3600,
     .fallback = "8", .help = "The longest wait between an order's atoms"},
    {0},
};

static int charge_for(const AtomsKind *source, int isotope)
{
    if (source->heavier == isotope)
        return ATOMS_ABSORBED;
    MQ_EACH (const int, product, source->splits_into)
        if (*product == isotope)
            return ATOMS_SPLITTING;
    return 0;
}

static void check_order(AtomsOrder *order, const mq_content *content, mq_checker *checker)
{
    const AtomsRepository *repository = content->catalogues[ATOMS_REPOSITORY];
    const AtomsKind *kinds = repository->kinds.items;
    const AtomsMolecule *molecule = order->molecule = &order->product;
    const char *fault = atoms_read_formula(&order->product, repository, mq_checker_arena(checker));
    if (fault) {
        mq_reject(checker, &molecule->formula, "%s", fault);
        return;
    }
    if ((order->isotope == ATOMS_NO_KIND) != (order->source == ATOMS_NO_KIND)) {
        mq_reject(checker, &order->isotope,
                  "an order has both an isotope and a source, or neither");
        return;
    }
    if (order->isotope == ATOMS_NO_KIND)
        return;
    order->charge = charge_for(&kinds[order->source], order->isotope);
    if (atoms_find_ingredient(molecule, kinds[order->isotope].number) < 0)
        mq_reject(checker, &order->isotope, "%s is not of an element of %s",
                  kinds[order->isotope].id, molecule->formula);
    else if (order->charge == 0)
        mq_reject(checker, &order->source, "no shot makes %s from %s", kinds[order->isotope].id,
                  kinds[order->source].id);
}

static void check_plan(void *bound, const void *context, mq_checker *checker)
{
    AtomsArcadePlan *plan = bound;
    MQ_EACH (AtomsOrder, order, plan->orders)
        check_order(order, context, checker);
    if (plan->orders.items[0].from_second > 0)
        mq_reject(checker, &plan->orders.items[0].from_second,
                  "the first order must be there from second 0");
    for (int i = 0; i < plan->stages.count; i++) {
        AtomsStage *stage = &plan->stages.items[i];
        stage->level.others_capacity = OTHERS_CAPACITY;
        stage->level.real_splits = true;
        if (i == 0 ? stage->from_second > 0 : stage->from_second <= stage[-1].from_second)
            mq_reject(checker, &stage->from_second,
                      "the first stage begins at second 0, and each other after the one before");
    }
}

static const mq_section sections[] = {
    {"order", order_keys, MQ_REPEATS(AtomsArcadePlan, orders, MAX_ORDERS), .min_count = 1,
     .help = "One that can come on the board"},
    {"stage", stage_keys, MQ_REPEATS(AtomsArcadePlan, stages, MAX_STAGES), .min_count = 1,
     .help = "A stretch of a run. The last goes on to its end"},
    {0},
};

const mq_schema atoms_arcade_schema = {
    .sections = sections, .size = sizeof(AtomsArcadePlan), .check = check_plan};
