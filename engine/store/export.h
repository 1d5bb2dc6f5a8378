/* An export: all that a store holds, as one file. docs/formats.md gives the layout. */
#ifndef MARQUEE_STORE_EXPORT_H
#define MARQUEE_STORE_EXPORT_H

#include "store.h"

#include "marquee/content/files.h"

#define EXPORT_ENDING ".mqexport"
#define MAX_EXPORT_BYTES ((size_t)256 << 20)

/* In the scratch arena. Empty after an error. */
mq_str mq_store_export(Store *store, mq_errors *errors);
/* Checks the whole of an export, and writes what it holds under the folder `home` of `files`. */
bool mq_export_unpack(mq_file export, const mq_file_ops *files, const char *home,
                      mq_errors *errors);

#endif
