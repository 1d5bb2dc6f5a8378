#include "commands.h"

void mq_send(Commands *commands, Command command)
{
    Command *queued = MQ_POOL_ADD(commands->queue);
    if (!queued)
        return;
    *queued = command;
    if (command.text)
        queued->text = mq_str_copy(&commands->arena, mq_str_from(command.text));
}

Command mq_command_for(mq_action action)
{
    static const struct {
        CommandKind kind;
        ScreenId screen;
    } plain[] = {
        [MQ_DO_NEW_RUN] = {CMD_START},
        [MQ_DO_CONTINUE] = {CMD_CONTINUE},
        [MQ_DO_PAUSE] = {CMD_PAUSE},
        [MQ_DO_RESUME] = {CMD_RESUME},
        [MQ_DO_RETRY] = {CMD_RETRY},
        [MQ_DO_TITLE] = {CMD_TITLE},
        [MQ_DO_LEAVE] = {CMD_LEAVE},
        [MQ_DO_SHOW_ME] = {CMD_SHOW_ME},
        [MQ_DO_WATCH] = {CMD_WATCH},
        [MQ_DO_PROFILES] = {CMD_SHOW, SCREEN_PROFILES},
        [MQ_DO_OPTIONS] = {CMD_SHOW, SCREEN_OPTIONS},
        [MQ_DO_HELP] = {CMD_SHOW, SCREEN_HELP},
        [MQ_DO_SCORES] = {CMD_SHOW, SCREEN_SCORES},
        [MQ_DO_REPLAYS] = {CMD_SHOW, SCREEN_REPLAYS},
        [MQ_DO_CUSTOM_LEVELS] = {CMD_SHOW, SCREEN_LEVELS},
        [MQ_DO_FULL_MENU] = {CMD_FULL_MENU},
        [MQ_DO_RETRY_LEVEL] = {CMD_RETRY_LEVEL},
        [MQ_DO_GIVE_NAME] = {CMD_SHOW, SCREEN_NAME},
        [MQ_DO_ACHIEVEMENTS] = {CMD_SHOW, SCREEN_ACHIEVEMENTS},
        [MQ_DO_CHALLENGE] = {CMD_CHALLENGE},
        [MQ_DO_WORLD_SCORES] = {CMD_SHOW, SCREEN_WORLD},
        [MQ_DO_BACK] = {CMD_BACK},
        [MQ_DO_EDIT_COPY] = {CMD_EDIT_COPY},
    };
    if (action == MQ_DO_ASK_RETRY)
        return (Command){.kind = CMD_RETRY, .asks = true};
    if (action == MQ_DO_DAILY_RUN)
        return (Command){.kind = CMD_START, .start = {.daily = true, .resumes = true}};
    if (action == MQ_DO_LOG_OUT)
        return (Command){.kind = CMD_LOG_IN, .text = ""};
    if ((unsigned)action >= (unsigned)MQ_COUNT(plain))
        return (Command){.kind = CMD_NONE};
    return plain[action].kind == CMD_SHOW ? mq_show(plain[action].screen)
                                          : (Command){.kind = plain[action].kind};
}
