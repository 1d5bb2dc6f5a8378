#include "stack.h"

#define SCREEN_ROW(id, name) {#name, &mq_##name##_screen},

static const struct {
    const char *name;
    const ScreenKind *kind;
} screens[SCREEN_COUNT] = {EVERY_SCREEN(SCREEN_ROW)};

const ScreenKind *mq_screen_kind(ScreenId id)
{
    return screens[id].kind;
}

const char *mq_screen_name(ScreenId id)
{
    return screens[id].name;
}

ScreenId mq_stack_top(const Stack *stack)
{
    return stack->count ? stack->items[stack->count - 1].id : SCREEN_LOADING;
}

int mq_stack_scene_index(const Stack *stack)
{
    int index = stack->count - 1;
    while (index >= 0 && !mq_screen_kind(stack->items[index].id)->is_scene)
        index--;
    return index;
}

ScreenId mq_stack_scene(const Stack *stack)
{
    int index = mq_stack_scene_index(stack);
    return index >= 0 ? stack->items[index].id : SCREEN_LOADING;
}

/* A full stack loses its top page, so that what is asked for is always what is shown. */
void mq_stack_push(Stack *stack, ScreenId id)
{
    stack->count = MQ_MIN(stack->count + 1, MAX_SCREENS);
    OpenScreen *top = &stack->items[stack->count - 1];
    mq_arena_clear(&top->arena);
    *top = (OpenScreen){.id = id, .visit = ++stack->visits, .arena = top->arena};
    top->state = mq_arena_alloc(&top->arena, mq_screen_kind(id)->size);
    stack->changed = true;
}

void mq_stack_pop(Stack *stack)
{
    stack->count = MQ_MAX(stack->count - 1, (int)stack->has_launcher);
    stack->changed = true;
}

void mq_stack_clear(Stack *stack)
{
    stack->count = 0;
    stack->changed = true;
    if (stack->has_launcher)
        mq_stack_push(stack, SCREEN_LAUNCHER);
}

void mq_stack_go_to(Stack *stack, ScreenId scene)
{
    mq_stack_clear(stack);
    mq_stack_push(stack, scene);
}

void mq_stack_free(Stack *stack)
{
    for (int i = 0; i < MAX_SCREENS; i++)
        mq_arena_free(&stack->items[i].arena);
}
