/* What keys and pad buttons are called, the same behind every platform. */
#ifndef MARQUEE_PLATFORM_DEVICE_NAMES_H
#define MARQUEE_PLATFORM_DEVICE_NAMES_H

#include "marquee/platform/platform.h"

/* `typed` is the character that the layout gives the key with no modifier, or 0 if unknown. */
char mq_key_letter(mq_scancode key, uint32_t typed);
mq_label mq_key_label(mq_scancode key, uint32_t typed);

typedef enum mq_pad_family {
    MQ_PAD_FAMILY_XBOX,
    MQ_PAD_FAMILY_PLAYSTATION,
    MQ_PAD_FAMILY_NINTENDO
} mq_pad_family;

mq_label mq_pad_label(mq_pad_family family, mq_pad_button button);

#endif
