#include "players.h"

#include "store/store.h"

#include <sodium.h>
#include <strings.h>

enum { TOKEN_BYTES = 32, JOINERS_FOR_A_WRITE = 2 };

/* A token is random, so a quick hash with no salt keeps it as well as a slow one would. */
static mq_str hash_token(mq_arena *arena, mq_str token)
{
    unsigned char *hash = mq_arena_alloc(arena, crypto_generichash_BYTES);
    crypto_generichash(hash, crypto_generichash_BYTES, (const unsigned char *)token.data,
                       token.size, NULL, 0);
    return (mq_str){(const char *)hash, crypto_generichash_BYTES};
}

bool players_identify(Call *call, const char *header, bool admits_banned)
{
    static const char scheme[] = "Bearer ";
    Exchange *exchange = call->exchange;
    bool is_bearer = header && strncasecmp(header, scheme, sizeof scheme - 1) == 0, banned = false;
    if (is_bearer) {
        mq_str hash =
            hash_token(exchange->arena, mq_str_trim(mq_str_from(header + sizeof scheme - 1)));
        Transaction *reading = call_read(call);
        Rows *row =
            QUERY(reading, "SELECT id, banned FROM players WHERE token_hash = ?1", BYTES(hash));
        if (sql_next(reading, row)) {
            call->player = sql_number(row, 0);
            banned = sql_number(row, 1);
        }
        if (!call_end(call))
            return false;
    }
    if (call->player)
        return !banned || admits_banned ||
               exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, "the operator has banned this player");
    exchange_add_header(exchange, "WWW-Authenticate", "Bearer");
    return exchange_refuse(exchange, MHD_HTTP_UNAUTHORIZED, "%s",
                           is_bearer ? "no player has this token"
                                     : "this needs the header 'Authorization: Bearer TOKEN'");
}

bool players_post(Call *call)
{
    Exchange *exchange = call->exchange;
    Allowance joiners = {.kind = 'j',
                         .owner = exchange->address,
                         .a_minute = JOINERS_FOR_A_WRITE * call->arcade->rate};
    const char *name = call_parse_body(call) ? call_label(call, "name", NAME_CHARACTERS) : NULL;
    if (!name || !call_spend(call, joiners))
        return false;
    unsigned char secret[TOKEN_BYTES];
    char token[2 * TOKEN_BYTES + 1];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(token, sizeof token, secret, sizeof secret);
    Transaction *writing = call_write(call);
    int64_t id = EXECUTE(
        writing,
        "INSERT INTO players (name, token_hash, joined) VALUES (?1, ?2, unixepoch()) RETURNING id",
        TEXT(name), BYTES(hash_token(exchange->arena, mq_str_from(token))));
    mq_json *json = exchange_answer(exchange, MHD_HTTP_CREATED);
    mq_json_int(json, "id", id);
    mq_json_text(json, "token", token);
    return true;
}

bool players_delete_me(Call *call)
{
    Transaction *writing = call_write(call);
    if (!writing)
        return false;
    EXECUTE(writing, "DELETE FROM players WHERE id = ?1", NUMBER(call->player));
    call->exchange->status = MHD_HTTP_NO_CONTENT;
    return true;
}
