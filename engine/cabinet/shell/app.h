/* What only a picture needs of the app, beside marquee/cabinet/cabinet.h. */
#ifndef MARQUEE_CABINET_SHELL_APP_H
#define MARQUEE_CABINET_SHELL_APP_H

#include "shell.h"

/* Before it starts: it then opens no screen and plays no tick by itself, and reads --data from the
 * system's files. */
void mq_cabinet_pose(mq_host *cabinet);

#endif
