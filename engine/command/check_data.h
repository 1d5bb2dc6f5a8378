/* For `check`: working out which of a game's data files a .pinfo file is, and loading it so. */
#ifndef MARQUEE_COMMAND_CHECK_DATA_H
#define MARQUEE_COMMAND_CHECK_DATA_H

#include "invocation.h"

/* False for a level, and for what is like nothing at all. */
bool mq_is_data_file(const Invocation *call, mq_file file);
bool mq_check_data_file(Invocation *call, mq_file file);

#endif
