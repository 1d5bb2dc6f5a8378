#include "accounts.h"

#include "options.h"

#include "marquee/base/hash.h"
#include "marquee/store/links.h"

#include <ctype.h>
#include <string.h>

enum { GALLERY_LEVELS = 256 };

typedef struct Row {
    const char *profile, *server, *name, *token;
} Row;

typedef struct Accounts {
    LedgerHead head;
    MQ_LIST(Row) rows;
    MQ_LIST(const char *) gallery; /* the latest last */
} Accounts;

static const mq_key row_keys[] = {
    {"profile", MQ_KEY_TEXT(Row, profile)},
    {"server", MQ_KEY_TEXT(Row, server)},
    {"name", MQ_KEY_TEXT(Row, name), .optional = true},
    {"token", MQ_KEY_TEXT(Row, token)},
    {0},
};

static const mq_key gallery_keys[] = {
    {"levels", MQ_KEY_LIST(Accounts, gallery, MQ_TYPE_TEXT), .optional = true},
    {0},
};

static const mq_section sections[] = {
    {"file", mq_ledger_keys},
    {"gallery", gallery_keys},
    {"account", row_keys, MQ_REPEATS(Accounts, rows, 4096)},
    {0},
};

static const mq_schema schema = {.sections = sections, .size = sizeof(Accounts)};

const char *mq_server_address(mq_arena *arena, const char *typed)
{
    mq_str rest = mq_str_trim(mq_str_from(typed));
    rest = mq_str_cut(&rest, '#');
    rest = mq_str_cut(&rest, '?');
    static const char *const endings[] = {"index.html", "/", "/api/v1"};
    for (int i = 0; i < MQ_COUNT(endings); i++)
        if (mq_str_ends_with(rest, endings[i]))
            rest.size -= strlen(endings[i]);
    char *address = mq_str_copy(arena, rest);
    const char *scheme_end = strstr(address, "://");
    /* A phone's keyboard starts with a capital. */
    for (char *letter = address;
         *letter && (*letter != '/' || (scheme_end && letter < scheme_end + 3)); letter++)
        *letter = (char)tolower((unsigned char)*letter);
    /* One that is given with its port is a classroom's, with no proxy. */
    if (!scheme_end)
        address = mq_format(arena, "%s://%s", strchr(address, ':') ? "http" : "https", address);
    return rest.size && mq_is_site(address) && strlen(address) < SERVER_BYTES ? address : NULL;
}

bool mq_is_token(const char *text)
{
    size_t size =
        text ? strspn(text, "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") : 0;
    return size > 0 && size < TOKEN_BYTES && !text[size];
}

static Accounts *read_accounts(Store *store)
{
    return mq_ledger_read(store, &store->accounts, &schema, "accounts.pinfo");
}

static Row *find_row(Store *store, const char *server)
{
    const Accounts *accounts = read_accounts(store);
    MQ_EACH (Row, row, accounts->rows)
        if (strcmp(row->profile, store->player.id) == 0 && strcmp(row->server, server) == 0)
            return row;
    return NULL;
}

Account mq_store_account(Store *store, const char *server)
{
    Account account = {0};
    const Row *row = *server ? find_row(store, server) : NULL;
    mq_str_store(account.server, sizeof account.server, mq_str_from(server));
    if (row && mq_is_token(row->token)) {
        mq_str_store(account.name, sizeof account.name, mq_str_from(row->name));
        mq_str_store(account.token, sizeof account.token, mq_str_from(row->token));
    }
    return account;
}

Account mq_store_current_account(Store *store)
{
    const char *server = mq_server_address(store->scratch, mq_store_options(store)->server);
    return mq_store_account(store, server ? server : "");
}

const char *mq_outbox_folder(Store *store, const char *token)
{
    return mq_format(store->scratch, "outbox/%s",
                     mq_hex_id(store->scratch, mq_hash(mq_str_from(token), 0)));
}

void mq_store_set_account(Store *store, Account account)
{
    Ledger *ledger = &store->accounts;
    mq_store_lock(store);
    Row *row = find_row(store, account.server);
    Accounts *accounts = ledger->data;
    if (row) {
        mq_store_remove(store, mq_outbox_folder(store, row->token));
        *row = accounts->rows.items[--accounts->rows.count];
    }
    if (account.token[0])
        *LEDGER_ADD(ledger, accounts->rows) =
            (Row){.profile = mq_ledger_text(ledger, store->player.id),
                  .server = mq_ledger_text(ledger, account.server),
                  .name = mq_ledger_text(ledger, account.name),
                  .token = mq_ledger_text(ledger, account.token)};
    mq_ledger_write(store, ledger);
    mq_store_unlock(store);
}

static const char *gallery_key(Store *store, const mq_bundle *bundle)
{
    Account account = mq_store_current_account(store);
    return mq_hex_id(store->scratch,
                     mq_hash(mq_str_from(account.server), mq_bundle_data_hash(bundle)));
}

bool mq_store_is_gallerys(Store *store, const mq_bundle *bundle)
{
    const char *key = gallery_key(store, bundle);
    const Accounts *accounts = read_accounts(store);
    MQ_EACH (const char *, known, accounts->gallery)
        if (strcmp(*known, key) == 0)
            return true;
    return false;
}

void mq_store_note_gallerys(Store *store, const mq_bundle *bundle)
{
    if (!bundle->content.custom || mq_store_is_gallerys(store, bundle))
        return;
    mq_store_lock(store);
    const char *key = gallery_key(store, bundle);
    Accounts *accounts = read_accounts(store);
    *LEDGER_ADD(&store->accounts, accounts->gallery) = mq_ledger_text(&store->accounts, key);
    int dropped = MQ_MAX(accounts->gallery.count - GALLERY_LEVELS, 0);
    accounts->gallery.items += dropped;
    accounts->gallery.count -= dropped;
    mq_ledger_write(store, &store->accounts);
    mq_store_unlock(store);
}
