/* Writing JSON on one line. Every call takes the member's key, or NULL inside an array. */
#ifndef MARQUEE_BASE_JSON_H
#define MARQUEE_BASE_JSON_H

#include "marquee/base/str.h"

/* Start one as `(mq_json){.out = &buffer}`. */
typedef struct mq_json {
    mq_buffer *out;
    bool needs_comma;
} mq_json;

void mq_json_begin_object(mq_json *json, const char *key);
void mq_json_end_object(mq_json *json);
void mq_json_begin_array(mq_json *json, const char *key);
void mq_json_end_array(mq_json *json);

void mq_json_null(mq_json *json, const char *key);
void mq_json_bool(mq_json *json, const char *key, bool value);
void mq_json_int(mq_json *json, const char *key, int64_t value);
void mq_json_unsigned(mq_json *json, const char *key, uint64_t value);
/* Rounded to six decimals. */
void mq_json_real(mq_json *json, const char *key, double value);
/* NULL is written as null. */
void mq_json_text(mq_json *json, const char *key, const char *text);
/* As a string of 16 hex digits, since JSON's numbers lose bits past 53. */
void mq_json_hex(mq_json *json, const char *key, uint64_t value);

#endif
