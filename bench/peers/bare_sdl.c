/* The floor: a plain SDL2 window. With a number, it draws that many sprites in one call. */
#include "../swarm.h"

#include <SDL.h>
#include <math.h>

typedef struct Scene {
    Mote motes[SWARM_MOST];
    SDL_Vertex vertices[4 * SWARM_MOST];
    int indices[6 * SWARM_MOST];
    int count;
    SDL_Texture *texture;
} Scene;

static void set_up(Scene *scene, SDL_Renderer *renderer)
{
    Uint32 pixels[SWARM_SIDE * SWARM_SIDE];
    for (Uint32 i = 0; i < SWARM_SIDE * SWARM_SIDE; i++)
        pixels[i] = i * 0x01030507U;
    scene->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                       SWARM_SIDE, SWARM_SIDE);
    SDL_UpdateTexture(scene->texture, NULL, pixels, SWARM_SIDE * 4);
    SDL_SetTextureBlendMode(scene->texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(scene->texture, SDL_ScaleModeLinear);
    static const int corners[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6 * scene->count; i++)
        scene->indices[i] = i / 6 * 4 + corners[i % 6];
    for (int i = 0; i < scene->count; i++)
        scene->motes[i] = mote_numbered(i);
}

static void draw(Scene *scene, SDL_Renderer *renderer)
{
    static const SDL_Color white = {255, 255, 255, 255};
    SDL_Vertex *vertex = scene->vertices;
    for (Mote *mote = scene->motes; mote < scene->motes + scene->count; mote++) {
        mote_move(mote);
        float radians = mote->angle * (float)(M_PI / 180);
        float c = cosf(radians) * SWARM_SIDE / 2;
        float s = sinf(radians) * SWARM_SIDE / 2;
        *vertex++ = (SDL_Vertex){{mote->x - c + s, mote->y - s - c}, white, {0, 0}};
        *vertex++ = (SDL_Vertex){{mote->x + c + s, mote->y + s - c}, white, {1, 0}};
        *vertex++ = (SDL_Vertex){{mote->x + c - s, mote->y + s + c}, white, {1, 1}};
        *vertex++ = (SDL_Vertex){{mote->x - c - s, mote->y - s + c}, white, {0, 1}};
    }
    SDL_RenderGeometry(renderer, scene->texture, scene->vertices, 4 * scene->count, scene->indices,
                       6 * scene->count);
}

int main(int argc, char **argv)
{
    static Scene scene;
    scene.count = argc > 1 ? SDL_clamp(SDL_atoi(argv[1]), 0, SWARM_MOST) : 0;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(SWARM_WIDTH, SWARM_HEIGHT, 0, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    if (scene.count)
        set_up(&scene, renderer);
    while (!SDL_QuitRequested()) {
        SDL_RenderClear(renderer);
        if (scene.count)
            draw(&scene, renderer);
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
    return 0;
}
