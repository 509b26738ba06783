#include "client/games/views.hpp"
#include "client/platform/opengl/opengl_gpu.hpp"
#include "client/platform/web/messages.hpp"
#include "client/platform/web/web_platform.hpp"
#include "client/shell/client.hpp"

#include <emscripten/emscripten.h>
#include <emscripten/html5_webgl.h>

namespace chalkade::page {
namespace {

void give_up(const Error& error) {
    tell({{"type", "failed"}, {"code", error.code}, {"message", error.message}});
}

/// The page has made the canvas's context already, with the attributes that it wants.
Result<std::unique_ptr<Gpu>> open_graphics() {
    EmscriptenWebGLContextAttributes attributes{};
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    const auto context = emscripten_webgl_create_context("canvas", &attributes);
    if (context <= 0 || emscripten_webgl_make_context_current(context) != 0) {
        return Error{"no_graphics", "This browser doesn't offer WebGL 2."};
    }
    return make_opengl_gpu();
}

Launch read_launch(const Message& start) {
    const Json& place = start.head.at("place");
    return {.code = place.at("code"),
            .name = place.at("name"),
            .solo_game = place.at("soloGame"),
            .level = place.at("level"),
            .language = start.head.at("language"),
            .preview = start.body,
            .pass = place.at("pass"),
            .returning = start.head.at("returning")};
}

class Program {
public:
    Program(std::unique_ptr<Gpu> gpu, const Message& start)
        : platform_(std::move(gpu), start.head),
          client_(platform_, registered_views(), read_launch(start)) {}

    void handle(Message message) {
        const std::string type = message.head.at("type");
        if (type == "frame") {
            const FrameInput input = read_frame(message.head);
            client_.frame(input);
            platform_.end_frame(!input.events.empty());
        } else if (type == "loaded") {
            platform_.finish_download(std::move(message));
        } else if (type == "want-samples") {
            platform_.send_samples(message.head.at("count"));
        }
        if (client_.failure()) {
            give_up(*client_.failure());
        }
    }

private:
    WebPlatform platform_;
    Client client_;
};

void receive(Message message) {
    static std::unique_ptr<Program> program;
    if (program) {
        program->handle(std::move(message));
    } else if (Result<std::unique_ptr<Gpu>> gpu = open_graphics()) {
        program = std::make_unique<Program>(*std::move(gpu), message);
    } else {
        give_up(gpu.error());
    }
}

} // namespace
} // namespace chalkade::page

/// The page calls this for each of its messages, of which "start" is the first.
extern "C" EMSCRIPTEN_KEEPALIVE void chalkade_receive() {
    try {
        chalkade::page::receive(chalkade::page::take_message());
    } catch (const std::exception& problem) {
        chalkade::page::give_up({"crashed", problem.what()});
    }
}
