#include "reference.h"

#include "document/key_text.h"

#include "marquee/run/achievements.h"

static void write_key(mq_buffer *out, mq_arena *scratch, const mq_key *key)
{
    mq_buffer_printf(out, "| `%s` | %s", key->name, describe_values(scratch, key));
    for (const mq_key *part = key->parts; part && part->name; part++)
        mq_buffer_printf(out, "; %s is %s", part->name, describe_values(scratch, part));
    if (key->fallback && *key->fallback)
        mq_buffer_printf(out, " | `%s`", key->fallback);
    else
        mq_buffer_add_text(out, mq_key_is_required(key) ? " | **required**" : " | none");
    mq_buffer_printf(out, " | %s |\n", key->help ? key->help : "");
}

static void write_schema(mq_buffer *out, const char *title, const mq_schema *schema)
{
    mq_arena scratch = {0};
    mq_buffer_printf(out, "\n### %s\n", title);
    for (const mq_section *section = schema->sections; section->name; section++) {
        mq_buffer_printf(out, "\n**`[%s]`**", section->name);
        if (section->item_size)
            mq_buffer_printf(out, " (%d to %d of them)", section->min_count, section->max_count);
        if (section->help)
            mq_buffer_printf(out, ": %s.", section->help);
        mq_buffer_add_text(out, "\n\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n");
        for (const mq_key *key = section->keys; key->name; key++)
            write_key(out, &scratch, key);
    }
    mq_arena_free(&scratch);
}

void write_reference(mq_buffer *out, mq_games games)
{
    mq_buffer_add_text(out, "# Keys\n\n"
                            "Every key of every game's files. [pinfo.md](pinfo.md) has the syntax. "
                            "This page is made from the schemas:\n\n"
                            "```sh\nmarquee-editor --keys > docs/keys.md\n```\n");
    MQ_EACH (const mq_game, game, games) {
        const mq_rules *rules = game->rules;
        mq_buffer_printf(out, "\n## %s (`%s`)\n", game->view->title, rules->id);
        write_schema(out, "A level", rules->level);
        if (rules->settings)
            write_schema(out, "Settings, for `--set`", rules->settings);
        write_schema(out, "rules.pinfo", rules->figures);
        for (int i = 0; i < MQ_MAX_CATALOGUES && rules->catalogues[i].file; i++)
            write_schema(out, rules->catalogues[i].file, rules->catalogues[i].schema);
        for (int i = 0; i < MQ_MAX_VIEW_DATA && game->view->data[i].file; i++)
            write_schema(out, game->view->data[i].file, game->view->data[i].schema);
    }
    mq_buffer_add_text(out, "\n## Any game\n");
    write_schema(out, MQ_ACHIEVEMENTS_FILE, &mq_achievements_schema);
}
