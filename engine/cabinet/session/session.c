#include "session.h"

void mq_session_close(Session *session)
{
    if (session->open.game)
        mq_session_put_away(session);
    mq_game_close(&session->open);
    *session = (Session){0};
}

mq_run *mq_session_run(const Session *session)
{
    return session->viewer.run ? session->viewer.run : session->play.run;
}

void mq_session_show(Session *session)
{
    mq_game_show(&session->open, mq_session_run(session),
                 session->viewer.run ? MQ_SHOWING_REPLAY : MQ_SHOWING_PLAY);
}

void mq_session_put_away(Session *session)
{
    mq_run_free(mq_viewer_close(&session->viewer));
    mq_play_save(&session->play, &session->open);
    mq_play_end(&session->play);
    mq_session_show(session);
}

void mq_session_play(Session *session, mq_run *run, Origin origin)
{
    mq_session_put_away(session);
    mq_play_begin(&session->play, &session->open, run, origin);
}

void mq_session_watch(Session *session, mq_run *run, const mq_bot *bot)
{
    mq_run_free(mq_viewer_close(&session->viewer));
    mq_viewer_open(&session->viewer, &session->open, run, bot);
}

mq_run *mq_session_stop_watching(Session *session)
{
    mq_run *run = mq_viewer_close(&session->viewer);
    if (run)
        mq_session_show(session);
    return run;
}
