#include "marquee/platform/address.h"

#include "marquee/base/names.h"

mq_str mq_address_place(mq_str address)
{
    mq_str part = mq_str_cut(&address, '&');
    return mq_str_cut(&part, '=');
}

bool mq_address_find(mq_str address, const char *name, mq_str *value)
{
    while (address.size > 0) {
        mq_str part = mq_str_cut(&address, '&');
        if (mq_name_equal(mq_str_cut(&part, '='), mq_str_from(name))) {
            *value = part;
            return true;
        }
    }
    return false;
}
