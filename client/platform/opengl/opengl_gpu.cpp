#include "client/platform/opengl/opengl_gpu.hpp"

#include "client/platform/opengl/shaders.hpp"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

#include <cstddef>
#include <vector>

namespace chalkade {
namespace {

/// tools/atlas leaves room between sprites for this many halvings.
constexpr int smallest_mipmap = 3;
constexpr int indices_per_quad = 6;

Result<GLuint> build_program() {
    const GLuint program = glCreateProgram();
    std::array<char, 1024> log{};
    std::string problems;
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const std::array<const char*, 2> parts{
            shaders::preamble, stage == GL_VERTEX_SHADER ? shaders::vertex : shaders::fragment};
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, parts.size(), parts.data(), nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        problems += log.data();
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        glDeleteProgram(program);
        return Error{"no_graphics",
                     "The graphics driver refused Chalkade's shader: " + problems + log.data()};
    }
    return program;
}

GLuint bind_new_texture(GLint shrinking, GLint magnifying) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnifying);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void describe_attribute(GLuint location, GLint count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          sizeof(Vertex), reinterpret_cast<const void*>(offset));
}

/// What it makes is freed with the context.
class OpenglGpu final : public Gpu {
public:
    explicit OpenglGpu(GLuint program) : screen_uniform_(glGetUniformLocation(program, "screen")) {
        glUseProgram(program);
        glUniform1i(glGetUniformLocation(program, "sprites"), 0);
        glUniform1i(glGetUniformLocation(program, "glyphs"), 1);
        make_buffers();

        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glActiveTexture(GL_TEXTURE1);
        bind_new_texture(GL_LINEAR, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, glyph_sheet_side, glyph_sheet_side, 0, GL_RED,
                     GL_UNSIGNED_BYTE, nullptr);
        glActiveTexture(GL_TEXTURE0);
        blank_ = create_texture({1, 1, Bytes(4)}, Sampling::smooth);

        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glEnable(GL_SCISSOR_TEST);
        glClearColor(0.0F, 0.26F, 0.35F, 1.0F);
    }

    TextureId create_texture(const Image& image, Sampling sampling) override {
        const bool smooth = sampling == Sampling::smooth;
        const GLuint texture = smooth ? bind_new_texture(GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR)
                                      : bind_new_texture(GL_NEAREST, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, image.pixels.data());
        if (smooth) {
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, smallest_mipmap);
            glGenerateMipmap(GL_TEXTURE_2D);
        }
        return texture;
    }

    void destroy_texture(TextureId texture) override { glDeleteTextures(1, &texture); }

    void write_glyph(int x, int y, int width, int height, ByteView coverage) override {
        glActiveTexture(GL_TEXTURE1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RED, GL_UNSIGNED_BYTE,
                        coverage.data());
        glActiveTexture(GL_TEXTURE0);
    }

    void begin_frame(int width, int height) override {
        height_ = height;
        glViewport(0, 0, width, height);
        glScissor(0, 0, width, height);
        glClear(GL_COLOR_BUFFER_BIT);
        glUniform2f(screen_uniform_, static_cast<float>(width), static_cast<float>(height));
    }

    void draw(std::span<const Vertex> quads, TextureId texture, Rect clip) override {
        const auto whole = [](float pixels) { return static_cast<GLint>(std::lround(pixels)); };
        glScissor(whole(clip.x), height_ - whole(clip.bottom()),
                  whole(clip.right()) - whole(clip.x), whole(clip.bottom()) - whole(clip.y));
        glBindTexture(GL_TEXTURE_2D, texture != 0 ? texture : blank_);
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads.size_bytes()), quads.data(),
                     GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(quads.size() / 4 * indices_per_quad),
                       GL_UNSIGNED_SHORT, nullptr);
    }

private:
    static void make_buffers() {
        GLuint layout = 0;
        glGenVertexArrays(1, &layout);
        glBindVertexArray(layout);
        std::array<GLuint, 2> buffers{};
        glGenBuffers(buffers.size(), buffers.data());

        std::vector<std::uint16_t> indices;
        for (std::size_t quad = 0; quad < most_quads; ++quad) {
            for (const std::size_t corner : {0, 1, 2, 0, 2, 3}) {
                indices.push_back(static_cast<std::uint16_t>(quad * 4 + corner));
            }
        }
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[0]);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER,
                     static_cast<GLsizeiptr>(std::span(indices).size_bytes()), indices.data(),
                     GL_STATIC_DRAW);

        glBindBuffer(GL_ARRAY_BUFFER, buffers[1]);
        describe_attribute(0, 4, GL_FLOAT, offsetof(Vertex, position));
        describe_attribute(1, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
        describe_attribute(2, 4, GL_FLOAT, offsetof(Vertex, half_size));
        describe_attribute(3, 2, GL_FLOAT, offsetof(Vertex, effect));
    }

    GLint screen_uniform_;
    GLuint blank_ = 0;
    int height_ = 0;
};

} // namespace

Result<std::unique_ptr<Gpu>> make_opengl_gpu() {
    const Result<GLuint> program = build_program();
    if (!program) {
        return program.error();
    }
    return std::unique_ptr<Gpu>(std::make_unique<OpenglGpu>(*program));
}

} // namespace chalkade
