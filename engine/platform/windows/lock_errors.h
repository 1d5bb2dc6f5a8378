/* Why LockFileEx() failed. */
#ifndef MARQUEE_PLATFORM_WINDOWS_LOCK_ERRORS_H
#define MARQUEE_PLATFORM_WINDOWS_LOCK_ERRORS_H

#include "wide.h"

/* Whether another program holds the lock. Any other error is a drive with no locks, such as some
 * shares, where saving without one beats not saving. */
static inline bool mq_lock_is_contended(DWORD error)
{
    return error == ERROR_LOCK_VIOLATION || error == ERROR_SHARING_VIOLATION ||
           error == ERROR_IO_PENDING;
}

#endif
