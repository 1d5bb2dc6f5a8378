#include "shell/address.h"

#include "marquee/base/number.h"
#include "marquee/platform/address.h"

#include <inttypes.h>

void open_address(Shell *shell, const char *address)
{
    mq_arena *scratch = shell->services.scratch;
    mq_str whole = mq_str_from(address), value;
    uint64_t id = 0;
    if (mq_address_find(whole, "draft", &value) && mq_parse_u64(value, &id) &&
        find_recovery(&shell->filing.saver, &shell->services, id)) {
        apply(shell, (Command){DO_RECOVER});
        return;
    }
    if (mq_address_find(whole, "open", &value))
        apply(shell, (Command){DO_OPEN, .text = address});
    else if (mq_address_find(whole, "copy", &value) && value.size)
        apply(shell, (Command){DO_OPEN_COPY, .text = mq_address_unescape(scratch, value)});
    else if (mq_address_find(whole, "file", &value))
        apply(shell, (Command){DO_OPEN, .text = mq_address_unescape(scratch, value)});
    if (!shell->notices.dialog)
        offer_recovery(&shell->filing.saver, &shell->services);
}

const char *current_address(const Shell *shell)
{
    mq_arena *scratch = shell->services.scratch;
    const char *path = shell->bench.document.file.path;
    if (shell->filing.saver.is_written)
        return mq_format(scratch, "edit&draft=%" PRIu64, shell->filing.saver.id);
    return *path ? mq_format(scratch, "edit&file=%s", mq_address_escape(scratch, path)) : "edit";
}
