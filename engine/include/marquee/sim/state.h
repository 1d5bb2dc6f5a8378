/* What can be done with any game's state, given its rules and their field table. */
#ifndef MARQUEE_SIM_STATE_H
#define MARQUEE_SIM_STATE_H

#include "marquee/sim/rules.h"

/* The state before a run's first tick. */
void *mq_state_new(mq_arena *arena, const mq_rules *rules, const mq_content *content,
                   uint64_t seed);
/* The same, in a state that is there already. */
void mq_state_start(const mq_rules *rules, void *state, const mq_content *content, uint64_t seed);

/* Plays one tick, and replaces `events` with that tick's. Whatever the step takes from `scratch`
 * is given back. Once the game is won or lost, it changes nothing, not even the tick. */
void mq_state_step(const mq_rules *rules, void *state, const mq_content *content,
                   mq_controls controls, mq_arena *scratch, mq_events *events);

/* Both copy live entities only, so a large pool that is nearly empty costs little. */
void mq_state_copy(const mq_rules *rules, void *to, const void *from);
void *mq_state_clone(mq_arena *arena, const mq_rules *rules, const void *state);

mq_result mq_state_result(const mq_rules *rules, const void *state, const mq_content *content);

/* Covers the value of every field of the content's rules version, and nothing else. */
uint64_t mq_state_hash(const mq_rules *rules, const void *state, const mq_content *content);

/* A snapshot for this process: at most `rules->state_size` bytes. Packing returns how many. */
size_t mq_state_pack(const mq_rules *rules, const void *state, void *out);
void mq_state_unpack(const mq_rules *rules, void *state, const void *packed);

/* The state as records keyed by field name, for files. Reading checks every range. */
void mq_state_write(const mq_rules *rules, const void *state, const mq_content *content,
                    mq_buffer *out);
bool mq_state_read(const mq_rules *rules, void *state, const mq_content *content, mq_str records,
                   const char *file, mq_errors *errors);

/* Adds `game`, `tick`, `phase`, `level`, `score`, `hash` and the game's fields to an open object.
 */
void mq_state_describe(const mq_rules *rules, const void *state, const mq_content *content,
                       mq_json *json);

extern const char *const mq_phase_names[];

#endif
