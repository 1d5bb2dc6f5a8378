/* Sound out. With no device the app runs silent, and the search for one goes on. */
#include "state.h"

#define BUFFER_FRAMES 1024 /* 21 ms */
#define FIRST_RETRY_SECONDS 0.25
#define LONGEST_RETRY_SECONDS 30.0

static void SDLCALL fill(void *self, Uint8 *stream, int size)
{
    mq_sdl *sdl = self;
    SDL_memset(stream, 0, (size_t)size);
    sdl->app.audio(sdl->app.self, (float *)(void *)stream, size / (int)(2 * sizeof(float)));
}

void mq_sdl_tend_speaker(mq_sdl *sdl)
{
    mq_sdl_speaker *speaker = &sdl->speaker;
    if (!speaker->wanted || speaker->device || mq_sdl_now(sdl) < speaker->retry_time)
        return;
    bool is_first_try = speaker->retry_wait == 0;
    speaker->retry_wait =
        MQ_CLAMP(speaker->retry_wait * 2, FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS);
    speaker->retry_time = mq_sdl_now(sdl) + speaker->retry_wait;
    if (!SDL_WasInit(SDL_INIT_AUDIO) && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    /* A default device may open though none is listed. But opening what is not there makes ALSA
     * print a page of complaints, so that is tried once. */
    if (SDL_GetNumAudioDevices(false) == 0 && !is_first_try)
        return;
    SDL_AudioSpec format = {.freq = MQ_AUDIO_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = fill,
                            .userdata = sdl};
    speaker->device = SDL_OpenAudioDevice(NULL, false, &format, NULL, 0);
    if (speaker->device)
        SDL_PauseAudioDevice(speaker->device, false);
}

void mq_sdl_speakers_changed(mq_sdl *sdl, const SDL_AudioDeviceEvent *event)
{
    mq_sdl_speaker *speaker = &sdl->speaker;
    if (event->iscapture)
        return;
    if (event->type == SDL_AUDIODEVICEADDED && !speaker->device) {
        speaker->retry_time = MQ_MIN(speaker->retry_time, mq_sdl_now(sdl) + FIRST_RETRY_SECONDS);
    } else if (event->type == SDL_AUDIODEVICEREMOVED && event->which == speaker->device) {
        /* From the start, in case it was the sound server that went. */
        mq_sdl_close_speaker(sdl);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void mq_sdl_close_speaker(mq_sdl *sdl)
{
    if (sdl->speaker.device)
        SDL_CloseAudioDevice(sdl->speaker.device);
    sdl->speaker.device = 0;
}
