/* The stack of open screens, each with its state. */
#ifndef MARQUEE_CABINET_SHELL_STACK_H
#define MARQUEE_CABINET_SHELL_STACK_H

#include "cabinet/screens/screen.h"

enum { MAX_SCREENS = 8 };

typedef struct OpenScreen {
    ScreenId id;
    int visit;
    bool shown;
    mq_arena arena;
    void *state;
} OpenScreen;

typedef struct Stack {
    OpenScreen items[MAX_SCREENS];
    int count;
    int visits;
    bool has_launcher; /* which is then always at the bottom */
    bool changed;      /* since it was last drawn */
} Stack;

const ScreenKind *mq_screen_kind(ScreenId id);
const char *mq_screen_name(ScreenId id);

/* Each is SCREEN_LOADING for an empty stack. */
ScreenId mq_stack_top(const Stack *stack);
ScreenId mq_stack_scene(const Stack *stack);
/* The index of the topmost scene, or -1. */
int mq_stack_scene_index(const Stack *stack);

void mq_stack_push(Stack *stack, ScreenId id);
void mq_stack_pop(Stack *stack);
/* Leaves only the launcher, if there is one. */
void mq_stack_clear(Stack *stack);
/* Leaves `scene` over that. */
void mq_stack_go_to(Stack *stack, ScreenId scene);
void mq_stack_free(Stack *stack);

#endif
