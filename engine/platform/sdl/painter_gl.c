/* Drawing with OpenGL. SDL's renderer would compile a dozen shaders at the start, and rewrite every
 * corner of every triangle; here a draw list goes to the driver as it is. */
#include "gl_calls.h"
#include "painter.h"
#include "uprights.h"

enum { PLACE, TEXEL, COLOR };

/* Also their names in OpenGL. */
typedef enum Program { CORNERS = 1, SOLID, TINTED, EVEN, PROGRAMS_END } Program;

/* In ARB assembly, since Mesa's GLSL compiler takes 8 ms and several megabytes to start. */
static const char *const sources[PROGRAMS_END] = {
    [CORNERS] = "!!ARBvp1.0\n"
                "MAD result.position, vertex.attrib[0], program.env[0], {-1, 1, 0, 1};"
                "MOV result.texcoord, vertex.attrib[1]; MOV result.color, vertex.attrib[2]; END",
    [SOLID] = "!!ARBfp1.0\nMOV result.color, fragment.color; END",
    /* _SAT changes no colour. It keeps this off llvmpipe's quick path, where Mesa 22.3 would lose
     * the tint and draw nothing. */
    [TINTED] = "!!ARBfp1.0\nTEMP texel; TEX texel, fragment.texcoord, texture, 2D;"
               "MUL_SAT result.color, texel, fragment.color; END",
    /* With one tint for all its corners, which that path does take. */
    [EVEN] = "!!ARBfp1.0\nTEMP texel; TEX texel, fragment.texcoord, texture, 2D;"
             "MUL result.color, texel, program.env[0]; END",
};

typedef struct Painter {
    mq_gl gl;
    SDL_Window *window;
    SDL_GLContext context;
    bool is_llvmpipe;
    bool after_uprights; /* they are all that was drawn since the last flush */
    GLuint textures[MQ_MAX_TEXTURES + 1];
    int width, height;
    const uint32_t *indices; /* NULL if they are in a buffer */
} Painter;

static bool create(void *self, mq_texture texture, int width, int height)
{
    Painter *painter = self;
    const mq_gl *gl = &painter->gl;
    GLuint *name = &painter->textures[texture];
    gl->GetError();
    gl->GenTextures(1, name);
    gl->BindTexture(GL_TEXTURE_2D, *name);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    /* Mesa stores it in the order named here, and llvmpipe's quick path reads only this one. */
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0,
                   painter->is_llvmpipe ? GL_BGRA : GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    if (gl->GetError() == GL_NO_ERROR)
        return true;
    gl->DeleteTextures(1, name);
    return false;
}

static void update(void *self, mq_texture texture, int x, int y, mq_pixels pixels)
{
    Painter *painter = self;
    const mq_gl *gl = &painter->gl;
    gl->BindTexture(GL_TEXTURE_2D, painter->textures[texture]);
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, pixels.stride / 4);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, x, y, pixels.width, pixels.height, GL_RGBA,
                      GL_UNSIGNED_BYTE, pixels.rgba);
}

static void destroy(void *self, mq_texture texture)
{
    Painter *painter = self;
    painter->gl.DeleteTextures(1, &painter->textures[texture]);
}

static GLfloat channel(uint32_t color, int shift)
{
    return (GLfloat)(color >> shift & 0xFFU) / UINT8_MAX;
}

/* OpenGL takes a place in a buffer as a pointer, counted from NULL. */
static const void *at_offset(const void *start, size_t bytes)
{
    return (const void *)((uintptr_t)start + bytes); /* NOLINT(performance-no-int-to-ptr) */
}

/* llvmpipe reads a list where it lies. A GPU gets a copy. */
static void hand_over(Painter *painter, const mq_draw_list *list)
{
    const mq_gl *gl = &painter->gl;
    GLsizei size = sizeof(mq_vertex);
    const void *vertices = painter->is_llvmpipe ? list->vertices : NULL;
    painter->indices = painter->is_llvmpipe ? list->indices : NULL;
    if (!painter->is_llvmpipe) {
        gl->BufferData(GL_ARRAY_BUFFER, list->vertex_count * (GLsizeiptr)size, list->vertices,
                       GL_STREAM_DRAW);
        gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, list->index_count * (GLsizeiptr)sizeof(uint32_t),
                       list->indices, GL_STREAM_DRAW);
    }
    gl->VertexAttribPointer(PLACE, 2, GL_FLOAT, false, size,
                            at_offset(vertices, offsetof(mq_vertex, x)));
    gl->VertexAttribPointer(TEXEL, 2, GL_FLOAT, false, size,
                            at_offset(vertices, offsetof(mq_vertex, u)));
    gl->VertexAttribPointer(COLOR, 4, GL_UNSIGNED_BYTE, true, size,
                            at_offset(vertices, offsetof(mq_vertex, r)));
}

static void begin(void *self, const mq_draw_list *list, int width, int height)
{
    Painter *painter = self;
    const mq_gl *gl = &painter->gl;
    painter->width = width;
    painter->height = height;
    painter->after_uprights = true;
    uint32_t color = list->clear_color;
    gl->Viewport(0, 0, width, height);
    gl->ProgramEnvParameter4fARB(GL_VERTEX_PROGRAM_ARB, 0, 2 / (GLfloat)width, -2 / (GLfloat)height,
                                 0, 0);
    gl->Disable(GL_SCISSOR_TEST);
    gl->ClearColor(channel(color, 24), channel(color, 16), channel(color, 8), 1);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    gl->Enable(GL_SCISSOR_TEST);
    hand_over(painter, list);
}

static void draw_indices(const Painter *painter, Program program, int first, int end)
{
    const mq_gl *gl = &painter->gl;
    gl->BindProgramARB(GL_FRAGMENT_PROGRAM_ARB, program);
    gl->DrawElements(GL_TRIANGLES, end - first, GL_UNSIGNED_INT,
                     at_offset(painter->indices, (size_t)first * sizeof(uint32_t)));
}

static void set_tint(const Painter *painter, const mq_vertex *corner)
{
    painter->gl.ProgramEnvParameter4fARB(GL_FRAGMENT_PROGRAM_ARB, 0, channel(corner->r, 0),
                                         channel(corner->g, 0), channel(corner->b, 0),
                                         channel(corner->a, 0));
}

/* llvmpipe fills a tile of the window three times as fast if it holds nothing but upright
 * pictures, so a flush keeps large runs of those apart from the rest. */
static void draw_apart(Painter *painter, const mq_draw_list *list, const mq_batch *batch)
{
    int end = batch->first_index + batch->index_count;
    for (int first = batch->first_index; first < end;) {
        mq_stretch stretch = batch->texture
                                 ? mq_next_stretch(list, first, end, painter->after_uprights)
                                 : (mq_stretch){end, false};
        if (stretch.upright != painter->after_uprights)
            painter->gl.Flush();
        painter->after_uprights = stretch.upright;
        if (stretch.upright)
            set_tint(painter, &list->vertices[list->indices[first]]);
        draw_indices(painter,
                     stretch.upright  ? EVEN
                     : batch->texture ? TINTED
                                      : SOLID,
                     first, stretch.end);
        first = stretch.end;
    }
}

static void draw(void *self, const mq_draw_list *list, const mq_batch *batch)
{
    Painter *painter = self;
    const mq_gl *gl = &painter->gl;
    gl->BindTexture(GL_TEXTURE_2D, painter->textures[batch->texture]);
    gl->BlendFuncSeparate(GL_SRC_ALPHA,
                          batch->blend == MQ_BLEND_ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO,
                          GL_ONE);
    mq_pixel_rect clip =
        batch->clipped ? batch->clip : (mq_pixel_rect){0, 0, painter->width, painter->height};
    gl->Scissor(clip.x, painter->height - clip.y - clip.h, clip.w, clip.h);
    if (painter->is_llvmpipe)
        draw_apart(painter, list, batch);
    else
        draw_indices(painter, batch->texture ? TINTED : SOLID, batch->first_index,
                     batch->first_index + batch->index_count);
}

/* OpenGL's rows run from the bottom. */
static void read_picture(void *self, uint8_t *rgba, int width, int height)
{
    ((Painter *)self)->gl.ReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    size_t row = (size_t)width * 4;
    for (uint8_t *upper = rgba, *lower = rgba + row * (size_t)(height - 1); upper < lower;
         upper += row, lower -= row) {
        for (size_t i = 0; i < row; i++) {
            uint8_t byte = upper[i];
            upper[i] = lower[i];
            lower[i] = byte;
        }
    }
}

static void show(void *self)
{
    SDL_GL_SwapWindow(((Painter *)self)->window);
}

static void set_vsync(void *self, bool on)
{
    (void)self;
    SDL_GL_SetSwapInterval(on);
}

static void measure(void *self, int *width, int *height)
{
    SDL_GL_GetDrawableSize(((Painter *)self)->window, width, height);
}

static void close_painter(void *self)
{
    SDL_GL_DeleteContext(((Painter *)self)->context);
}

static bool find_call(void *member, const char *name)
{
    void *address = SDL_GL_GetProcAddress(name);
    SDL_memcpy(member, (const void *)&address, sizeof address);
    return address != NULL;
}

static bool find_calls(mq_gl *gl)
{
    bool found = true;
#define FIND(result, name, ...) found &= find_call((void *)&gl->name, "gl" #name);
    MQ_GL_CALLS(FIND)
#undef FIND
    return found && SDL_atoi((const char *)gl->GetString(GL_VERSION)) >= 2 &&
           SDL_GL_ExtensionSupported("GL_ARB_vertex_program") &&
           SDL_GL_ExtensionSupported("GL_ARB_fragment_program");
}

static bool load_programs(const mq_gl *gl)
{
    for (Program program = CORNERS; program < PROGRAMS_END; program++) {
        GLenum stage = program == CORNERS ? GL_VERTEX_PROGRAM_ARB : GL_FRAGMENT_PROGRAM_ARB;
        gl->Enable(stage);
        gl->BindProgramARB(stage, program);
        gl->ProgramStringARB(stage, GL_PROGRAM_FORMAT_ASCII_ARB,
                             (GLsizei)SDL_strlen(sources[program]), sources[program]);
    }
    return gl->GetError() == GL_NO_ERROR;
}

static void bind_buffers(const mq_gl *gl)
{
    GLuint buffers[2];
    gl->GenBuffers(MQ_COUNT(buffers), buffers);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
}

bool mq_painter_open_gl(mq_painter *painter, mq_arena *arena, SDL_Window *window, bool vsync)
{
    Painter *self = MQ_NEW(arena, Painter);
    const mq_gl *gl = &self->gl;
    self->window = window;
    self->context = SDL_GL_CreateContext(window);
    if (!self->context)
        return false;
    if (!find_calls(&self->gl) || !load_programs(gl)) {
        close_painter(self);
        return false;
    }
    self->is_llvmpipe = SDL_strstr((const char *)gl->GetString(GL_RENDERER), "llvmpipe") != NULL;
    if (!self->is_llvmpipe)
        bind_buffers(gl);
    for (GLuint attribute = PLACE; attribute <= COLOR; attribute++)
        gl->EnableVertexAttribArray(attribute);
    gl->Enable(GL_BLEND);
    set_vsync(self, vsync);
    *painter = (mq_painter){.self = self,
                            .create = create,
                            .update = update,
                            .destroy = destroy,
                            .begin = begin,
                            .draw = draw,
                            .read = read_picture,
                            .show = show,
                            .set_vsync = set_vsync,
                            .measure = measure,
                            .close = close_painter};
    return true;
}
