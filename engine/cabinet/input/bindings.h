/* A game's bindings as the player has stored them. */
#ifndef MARQUEE_CABINET_INPUT_BINDINGS_H
#define MARQUEE_CABINET_INPUT_BINDINGS_H

#include "marquee/cabinet/controls.h"

#include "store/options.h"

mq_bindings mq_load_bindings(Store *store, const char *game, const mq_control *controls);
/* Writes only the rows that differ from those stored. */
void mq_keep_bindings(Store *store, const char *game, const mq_control *controls,
                      const mq_bindings *bindings);

#endif
