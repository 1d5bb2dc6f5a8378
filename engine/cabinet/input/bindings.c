#include "bindings.h"

#include <string.h>

static const char *control_name(const mq_control *controls, int row)
{
    return row < mq_control_count(controls) ? controls[row].name : "rewind";
}

mq_bindings mq_load_bindings(Store *store, const char *game, const mq_control *controls)
{
    mq_bindings bindings = mq_default_bindings(controls);
    for (int row = 0; row <= mq_control_count(controls); row++) {
        const char *names = mq_store_binding(store, game, control_name(controls, row));
        mq_str rest = mq_str_from(names);
        for (int slot = 0; names && slot < MQ_MAX_BINDINGS; slot++)
            bindings.sources[row][slot] = mq_source_from_name(mq_str_trim(mq_str_cut(&rest, ',')));
    }
    return bindings;
}

void mq_keep_bindings(Store *store, const char *game, const mq_control *controls,
                      const mq_bindings *bindings)
{
    mq_store_lock(store);
    mq_bindings stored = mq_load_bindings(store, game, controls);
    for (int row = 0; row <= mq_control_count(controls); row++) {
        const mq_source *sources = bindings->sources[row];
        if (memcmp(sources, stored.sources[row], sizeof stored.sources[row]) == 0)
            continue;
        mq_buffer names = {.arena = store->scratch};
        for (int slot = 0; slot < MQ_MAX_BINDINGS; slot++) {
            mq_label name = mq_source_name(sources[slot]);
            if (sources[slot])
                mq_buffer_printf(&names, "%s%s", names.size ? ", " : "", name.text);
        }
        mq_store_set_binding(store, game, control_name(controls, row), mq_buffer_str(&names).data);
    }
    mq_store_unlock(store);
}
