/* What a route is given, and how it reads a request. Each reader refuses the request itself if it
 * returns false or NULL. */
#ifndef MARQUEE_SERVER_ROUTES_CALL_H
#define MARQUEE_SERVER_ROUTES_CALL_H

#include "marquee/cabinet/cabinet.h"

#include "http/exchange.h"
#include "http/rates.h"
#include "referee/pool.h"
#include "storage/database.h"

/* What all requests share. */
typedef struct Arcade {
    const mq_program *program;
    Database *database;
    Pool *pool;
    Rates *rates;
    int rate;         /* writes a minute for one token, or 0 */
    const char *site; /* a resolved folder, or NULL */
} Arcade;

typedef struct Call {
    const Arcade *arcade;
    Exchange *exchange;
    const struct Route *route;
    const char *operand; /* the last part of the path, where the route has {id} or {game} */
    int64_t player;      /* whose token it carries, or 0 */
    Transaction *transaction;
    struct json_t *body;
} Call;

/* Each begins the call's one transaction, which ends before its answer is sent. */
Transaction *call_read(Call *call);
/* NULL if the player has been removed meanwhile. */
Transaction *call_write(Call *call);
/* Ends it, and puts a refusal in the answer's place if it failed. */
bool call_end(Call *call);

/* Spends one of an allowance. */
bool call_spend(Call *call, Allowance allowance);
Allowance call_player_writes(const Call *call);
Allowance call_address_writes(const Call *call);

/* Has a worker judge it, and is false unless it is accepted. */
bool call_submit(Call *call, Submission submission, Verdict *verdict);

/* The body, which must be a JSON object. */
bool call_parse_body(Call *call);
/* A member of it. */
const char *call_text(Call *call, const char *key);
/* The same, trimmed, with from 1 to `most` characters that are all fit to show. */
const char *call_label(Call *call, const char *key, int most);
/* Leaves `id` alone if there is no such member. */
bool call_id(Call *call, const char *key, int64_t *id);

/* An argument of the query. It leaves `number` alone if there is none. */
bool call_number(Call *call, const char *name, int64_t most, int64_t *number);
/* The query's `limit`. */
bool call_limit(Call *call, int *limit);
/* The operand as an id; 0, which nothing has, if it is not one. */
int64_t call_operand_id(const Call *call);
const mq_game *call_game(Call *call, const char *id);

/* False for what would hide, reorder or break the text around it. */
bool is_fit_to_show(uint32_t character);

#endif
