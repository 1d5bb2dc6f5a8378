/* accounts.pinfo: who each profile is on the arcade servers that it has joined, and which levels
 * came from their galleries. It is not exported, since a token is a secret. */
#ifndef MARQUEE_STORE_ACCOUNTS_H
#define MARQUEE_STORE_ACCOUNTS_H

#include "store.h"

#include "marquee/run/bundle.h"

enum { SERVER_BYTES = 256, TOKEN_BYTES = 129 };

typedef struct Account {
    char server[SERVER_BYTES], name[NAME_BYTES], token[TOKEN_BYTES]; /* no token: not joined */
} Account;

/* "arcade.example.org/#wave " as "https://arcade.example.org". NULL if it is no address. */
const char *mq_server_address(mq_arena *arena, const char *typed);
/* Letters and digits, and so safe in a header. */
bool mq_is_token(const char *text);

/* The current player's on that server. */
Account mq_store_account(Store *store, const char *server);
/* The same, on the server of the options. */
Account mq_store_current_account(Store *store);
/* With no token, it is forgotten, and so is its outbox. */
void mq_store_set_account(Store *store, Account account);

/* The folder of that token's runs: see outbox.h. */
const char *mq_outbox_folder(Store *store, const char *token);

/* Only runs on these custom levels are sent, so a player's own stay their own. */
void mq_store_note_gallerys(Store *store, const mq_bundle *bundle);
bool mq_store_is_gallerys(Store *store, const mq_bundle *bundle);

#endif
