/* The calls of OpenGL that Marquee makes. They are found when it runs, so it links no driver.
 */
#ifndef MARQUEE_PLATFORM_SDL_GL_CALLS_H
#define MARQUEE_PLATFORM_SDL_GL_CALLS_H

#include <SDL_opengl.h>

/* The result, the name without its "gl", and the parameters. */
#define MQ_GL_CALLS(X)                                                                    \
    X(void, BindBuffer, GLenum, GLuint)                                                   \
    X(void, BindProgramARB, GLenum, GLuint)                                               \
    X(void, BindTexture, GLenum, GLuint)                                                  \
    X(void, BlendFuncSeparate, GLenum, GLenum, GLenum, GLenum)                            \
    X(void, BufferData, GLenum, GLsizeiptr, const void *, GLenum)                         \
    X(void, Clear, GLbitfield)                                                            \
    X(void, ClearColor, GLfloat, GLfloat, GLfloat, GLfloat)                               \
    X(void, DeleteTextures, GLsizei, const GLuint *)                                      \
    X(void, Disable, GLenum)                                                              \
    X(void, DrawElements, GLenum, GLsizei, GLenum, const void *)                          \
    X(void, Enable, GLenum)                                                               \
    X(void, EnableVertexAttribArray, GLuint)                                              \
    X(void, Flush, void)                                                                  \
    X(void, GenBuffers, GLsizei, GLuint *)                                                \
    X(void, GenTextures, GLsizei, GLuint *)                                               \
    X(GLenum, GetError, void)                                                             \
    X(const GLubyte *, GetString, GLenum)                                                 \
    X(void, PixelStorei, GLenum, GLint)                                                   \
    X(void, ProgramEnvParameter4fARB, GLenum, GLuint, GLfloat, GLfloat, GLfloat, GLfloat) \
    X(void, ProgramStringARB, GLenum, GLenum, GLsizei, const void *)                      \
    X(void, ReadPixels, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *)           \
    X(void, Scissor, GLint, GLint, GLsizei, GLsizei)                                      \
    X(void, TexImage2D, GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum,    \
      const void *)                                                                       \
    X(void, TexParameteri, GLenum, GLenum, GLint)                                         \
    X(void, TexSubImage2D, GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, \
      const void *)                                                                       \
    X(void, VertexAttribPointer, GLuint, GLint, GLenum, GLboolean, GLsizei, const void *) \
    X(void, Viewport, GLint, GLint, GLsizei, GLsizei)

/* NOLINTNEXTLINE(bugprone-macro-parentheses): these are a type and a name */
#define MQ_GL_MEMBER(result, name, ...) result(APIENTRY *name)(__VA_ARGS__);

typedef struct mq_gl {
    MQ_GL_CALLS(MQ_GL_MEMBER)
} mq_gl;

#endif
