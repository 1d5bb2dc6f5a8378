/* What a run file says of its result, against what playing it gives. */
#include "marquee/run/run_file.h"

bool mq_run_check_claims(const mq_run *run, mq_file file, mq_errors *errors)
{
    mq_run_summary claim;
    int before = errors->total;
    if (!mq_run_peek(file, &claim, errors))
        return false;
    const mq_bundle *bundle = mq_run_bundle(run);
    const mq_head *head = mq_run_head(run);
    int score = MQ_MAX(mq_state_result(bundle->rules, head, &bundle->content).score, 0);
    if (claim.score != score)
        mq_fail(errors, file.name, "its header claims a score of %d, but the play scores %d",
                claim.score, score);
    if (claim.level != head->level)
        mq_fail(errors, file.name, "its header claims level %d, but the play ends in level %d",
                claim.level, head->level);
    if (claim.phase != head->phase)
        mq_fail(errors, file.name, "its header claims the phase '%s', but the play ends in '%s'",
                mq_phase_names[claim.phase], mq_phase_names[head->phase]);
    if (claim.course && claim.course != mq_bundle_course(bundle, claim.label.seed))
        mq_fail(errors, file.name, "its header names another course than the one that it carries");
    return errors->total == before;
}
