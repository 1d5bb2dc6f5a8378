/* The CPU time of the editor's frames, with every section of each game's level at its limit. It
 * runs on the headless platform, so it leaves out only the drawing of the triangles. */
#include "document/starters.h"
#include "playing.h"
#include "samples.h"
#include "shell/apply.h"
#include "shell/editor.h"

#include "marquee/base/names.h"
#include "marquee/platform/headless.h"

#include <stdio.h>
#include <stdlib.h>

enum { FRAMES = 120, LAST_APPEARANCE = 50 };

static double cpu_seconds(void *self)
{
    (void)self;
    return thread_ms() / 1000;
}

/* Scattered over the field's upper part, which leaves a way through for whoever plays. */
static void fill_level(Document *document, mq_arena *arena)
{
    const GameData *data = document->data;
    mq_random random = mq_random_for(1, 0, 0);
    mq_buffer text = {.arena = arena};
    for (const mq_section *section = data->schema->sections; section->name; section++) {
        const mq_key *key = mq_key_with_role(section->keys, MQ_ROLE_KIND);
        const char *const *kinds = key ? game_words(data, key) : NULL;
        for (int i = section->min_count; i < section->max_count; i++) {
            mq_vec at = {mq_random_int(&random, 64, 960)};
            at.y = mq_random_int(&random, 112, 240);
            mq_buffer_add(&text, starter_item(data, arena, section,
                                              kinds ? kinds[i % mq_names_count(kinds)] : "", at,
                                              i % LAST_APPEARANCE));
        }
    }
    if (paste_items(&document->draft, arena, mq_buffer_str(&text), "Fill"))
        abort();
}

static void time_drag(const char *name, mq_headless *headless, mq_vec from, mq_vec to)
{
    Samples times = {0};
    mq_headless_send(headless, (mq_device_event){MQ_ON_POINTER_DOWN, .x = from.x, .y = from.y});
    mq_headless_frames(headless, 3);
    for (int i = 0; i < FRAMES; i++) {
        mq_vec at = mq_vec_lerp(from, to, 1 - mq_abs(1 - 2.0 * (i + 1) / FRAMES));
        mq_headless_send(headless, (mq_device_event){MQ_ON_POINTER_MOVE, .x = at.x, .y = at.y});
        double start = thread_ms();
        mq_headless_frame(headless);
        samples_add(&times, thread_ms() - start);
    }
    mq_headless_send(headless, (mq_device_event){MQ_ON_POINTER_UP, .x = from.x, .y = from.y});
    mq_headless_frames(headless, 3);
    printf("%s %.1f\n", name, samples_quantile(&times, 0.95));
}

int main(int argc, char **argv)
{
    const mq_game *game = game_asked_for(argc, argv);
    mq_arena arena = {0};
    mq_headless *headless =
        mq_headless_new(&arena, (mq_headless_options){EDITOR_WIDTH, EDITOR_HEIGHT});
    Editor *editor = editor_new((EditorOptions){.title = "Editor",
                                                .games = mq_listed_games(),
                                                .packs = mq_embedded_packs(),
                                                .home = "/home",
                                                .mute = true});
    mq_app app = editor_app(editor);
    if (!mq_headless_start(headless, &app))
        abort();
    /* Background work is sliced by the clock, which here must run during a frame. */
    Shell *shell = editor_shell(editor);
    Draft *draft = &shell->bench.document.draft;
    mq_platform timed = *shell->services.platform;
    timed.now = cpu_seconds;
    shell->services.platform = &timed;
    apply(shell, (Command){DO_NEW, .text = game->rules->id});
    fill_level(&shell->bench.document, &arena);
    shell->bench.tools.snaps = false;
    draft_select(draft, -1);
    mq_headless_frames(headless, 3);

    int count = draft->now.items.count;
    printf("items %d\n", count - draft->now.single_count);
    mq_vec item = view_to_screen(&shell->panels.board.view, draft->now.items.items[count - 1].at);
    time_drag("drag_one_ms", headless, item, mq_vec_add(item, (mq_vec){40, 60}));
    apply(shell, (Command){DO_SELECT_ALL});
    time_drag("drag_all_ms", headless, item, mq_vec_add(item, (mq_vec){40, 20}));
    draft_select(draft, -1);
    mq_rect ruler = mq_ui_locate(editor_ui(editor), "ruler", 0);
    time_drag("scrub_ms", headless, (mq_vec){ruler.x + 1, ruler.y + 1},
              (mq_vec){ruler.x + ruler.w, ruler.y});
    editor_free(editor);
    mq_arena_free(&arena);
    return 0;
}
