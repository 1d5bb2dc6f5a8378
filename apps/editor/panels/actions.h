/* Everything that has a name in a menu, with its command and its shortcut. The menus, the toolbar
 * and the list of shortcuts all come from here. */
#ifndef EDITOR_ACTIONS_H
#define EDITOR_ACTIONS_H

#include "panels/frame.h"

typedef enum Menu {
    MENU_NONE,
    MENU_FILE,
    MENU_EDIT,
    MENU_ARRANGE,
    MENU_VIEW,
    MENU_TEST,
    MENU_COUNT
} Menu;

enum {
    NEEDS_LEVEL = 1,
    NEEDS_SELECTION = 2,
    NEEDS_CAMPAIGN = 4,
    STARTS_GROUP = 8,
    REPEATS = 16,
    ON_DESKTOP = 32,
    IN_BROWSER = 64,
    WITH_KEYS = 128,
};

typedef struct Shortcut {
    unsigned modifiers;
    char letter; /* or else: */
    mq_scancode key;
    const char *label;
} Shortcut;

/* One with no name is a second shortcut. */
typedef struct Action {
    Menu menu;
    const char *name;
    Command command;
    unsigned flags;
    Shortcut shortcut;
} Action;

typedef MQ_LIST(const Action) Actions;

Actions all_actions(void);
const Action *action_named(const char *name);
/* False for one that has no place on this device. */
bool action_is_offered(const Frame *frame, const Action *action);
bool action_is_enabled(const Frame *frame, const Action *action);
/* Does nothing if it is not enabled, or in the middle of a drag. */
void run_action(Frame *frame, const Action *action);
void run_shortcut(Frame *frame, const mq_device_event *press);

#endif
