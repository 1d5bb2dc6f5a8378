#include "marquee/run/fairness.h"

unsigned mq_run_unfairness(mq_run *run)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    const mq_content *content = &bundle->content;
    unsigned reasons = mq_run_label_of(run)->aids;
    if (content->custom)
        reasons |= MQ_UNFAIR_CUSTOM_LEVEL;
    if (content->first_level != bundle->rules->first_level)
        reasons |= MQ_UNFAIR_LATER_LEVEL;
    if (mq_state_result(bundle->rules, mq_run_state(run), content).assisted)
        reasons |= MQ_UNFAIR_SETTING;
    return reasons;
}

bool mq_run_earns(mq_run *run)
{
    unsigned forgiven = MQ_AID_REWOUND | MQ_AID_SLOWED | MQ_AID_SHOWN | MQ_UNFAIR_LATER_LEVEL;
    return !(mq_run_unfairness(run) & ~forgiven);
}
