#include "client/platform/sdl/native_platform.hpp"

#include "client/platform/opengl/opengl_gpu.hpp"
#include "client/platform/sdl/description_file.hpp"
#include "client/platform/sdl/espeak.hpp"
#include "client/platform/sdl/level_folder.hpp"
#include "client/platform/sdl/native_assets.hpp"
#include "client/platform/sdl/sdl_gamepads.hpp"
#include "client/platform/sdl/sdl_input.hpp"
#include "client/platform/sockets/sockets.hpp"
#include "server/files/files.hpp"

#include <SDL.h>
#include <glad/gl.h>

#include <cstdlib>
#include <iostream>
#include <random>

namespace chalkade {
namespace {

constexpr int smallest_side = 320;
constexpr int usual_frame_rate = 60;
/// Without a graphics card, frames would take the whole processor.
constexpr int software_frame_rate = 30;
/// A hidden window still has a seat to keep.
constexpr int hidden_frame_rate = 10;
constexpr Uint16 audio_buffer_frames = 1024;

Error no_window(const std::string& reason) {
    return {"no_window", "Chalkade can't open a window: " + reason + ". It needs a desktop."};
}

Error no_graphics(const std::string& reason) {
    return {"no_graphics", "Chalkade needs OpenGL 3.3, and this computer doesn't offer it: " +
                               reason + ". A newer graphics driver may help."};
}

class SdlPlatform final : public NativePlatform {
public:
    explicit SdlPlatform(const NativeOptions& options)
        : options_(options), assets_(assets_folder(), questions_, sockets_),
          profile_(options.profile_folder), levels_(options.profile_folder) {
        if (!options.description_file.empty()) {
            description_.emplace(options.description_file);
        }
    }

    ~SdlPlatform() override {
        stop_audio();
        if (context_ != nullptr) {
            SDL_GL_DeleteContext(context_);
        }
        if (window_ != nullptr) {
            SDL_DestroyWindow(window_);
        }
        SDL_Quit();
    }

    Result<void> open_questions() {
        if (options_.question_file.empty()) {
            return {};
        }
        questions_.open(options_.question_file);
        questions_.wait_until_opened();
        const OpenedQuestions& opened = *questions_.opened();
        for (const std::string& remark : opened.remarks) {
            std::cerr << remark << '\n';
        }
        return opened.bank ? Result<void>() : opened.bank.error();
    }

    Result<void> open_window() {
        SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        if (SDL_Init(SDL_INIT_VIDEO) != 0) {
            return no_window(SDL_GetError());
        }
        // With no desktop, SDL falls back on a driver that shows nothing.
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if ((driver == "offscreen" || driver == "dummy") &&
            SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
            return no_window("no display was found");
        }
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        window_ =
            SDL_CreateWindow("Chalkade", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                             scaled(options_.width), scaled(options_.height),
                             SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
        if (window_ == nullptr) {
            return no_graphics(SDL_GetError());
        }
        SDL_SetWindowMinimumSize(window_, scaled(smallest_side), scaled(smallest_side));
        set_full_screen(options_.full_screen);
        SDL_StopTextInput();
        start_gamepads();
        return open_graphics();
    }

    void run(const std::function<void(const FrameInput&)>& frame) override {
        while (!quitting_) {
            const Uint64 started = SDL_GetTicks64();
            const Viewport view = viewport();
            const Vec2 pixels{static_cast<float>(view.width), static_cast<float>(view.height)};
            SdlInput::Polled polled = input_.poll(pixels * (1 / view.density), options_.scale);
            quitting_ = polled.wants_quit;
            if (polled.wants_full_screen_switch) {
                set_full_screen(!full_screen());
            }
            sockets_.poll();
            assets_.deliver();
            levels_.begin_frame(polled.dropped_file);
            questions_.begin_frame(polled.dropped_file);
            frame({static_cast<Millis>(started), view, std::move(polled.events), read_gamepads()});
            sockets_.poll();
            if (!minimised()) {
                SDL_GL_SwapWindow(window_);
            }
            // With vsync the swap has already used up this time.
            const Uint64 due = started + 1000 / frame_rate();
            if (const Uint64 now = SDL_GetTicks64(); now + 1 < due) {
                SDL_Delay(static_cast<Uint32>(due - now));
            }
        }
    }

    Result<void> finish() override {
        profile_.wait_until_written();
        const std::optional<Error> failure = profile_.take_failure();
        return failure ? Result<void>(*failure) : Result<void>();
    }

    Gpu& gpu() override { return *gpu_; }
    AssetSource& assets() override { return assets_; }
    Storage& storage() override { return profile_; }
    Speech& speech() override { return espeak_; }
    Documents* documents() override { return &levels_; }
    QuestionFiles* question_files() override { return &questions_; }
    Result<Dialer> dialer(const SocketAddress& address) override {
        assets_.use_server(address);
        return sockets_.dialer(address);
    }
    std::optional<std::string> home_server() const override { return std::nullopt; }

    void start_audio(int sample_rate, int channels, AudioSource source) override {
        audio_source_ = std::move(source);
        const SDL_AudioSpec wanted{.freq = sample_rate,
                                   .format = AUDIO_F32SYS,
                                   .channels = static_cast<Uint8>(channels),
                                   .samples = audio_buffer_frames,
                                   .callback = fill_audio,
                                   .userdata = this};
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
            audio_device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        }
        if (audio_device_ == 0) {
            std::cerr << "Playing without sound: " << SDL_GetError() << '\n';
            return;
        }
        SDL_PauseAudioDevice(audio_device_, 0);
    }

    void stop_audio() override {
        if (audio_device_ != 0) {
            SDL_CloseAudioDevice(audio_device_);
            audio_device_ = 0;
        }
    }

    void edit_text(const std::optional<TextEntry>& entry) override {
        input_.edit_text(entry, options_.scale);
    }
    bool wants_mirror() const override { return description_.has_value(); }
    void mirror(const AccessibleNode& root) override { description_->write(root); }

    void show_loading(float /*part*/) override {}
    void keep_whereabouts(const Whereabouts& /*whereabouts*/) override {}
    void ask_for_update() override {}

    std::string key_name(Key key) const override {
        return SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)));
    }

    bool can_fill_screen() const override { return true; }
    bool full_screen() const override {
        return (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    }
    void set_full_screen(bool on) override {
        SDL_SetWindowFullscreen(window_, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    bool can_quit() const override { return true; }
    void quit() override { quitting_ = true; }

    std::string language() const override {
        SDL_Locale* locales = SDL_GetPreferredLocales();
        std::string first =
            locales != nullptr && locales->language != nullptr ? locales->language : "";
        SDL_free(locales);
        return first;
    }

    std::uint64_t random_seed() override {
        std::random_device device;
        return std::uniform_int_distribution<std::uint64_t>()(device);
    }

private:
    static void fill_audio(void* self, Uint8* buffer, int bytes) {
        const std::span samples(reinterpret_cast<float*>(buffer), bytes / sizeof(float));
        static_cast<SdlPlatform*>(self)->audio_source_(samples);
    }

    Result<void> open_graphics() {
        context_ = SDL_GL_CreateContext(window_);
        if (context_ == nullptr) {
            return no_graphics(SDL_GetError());
        }
        if (gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) <
            GLAD_MAKE_VERSION(3, 3)) {
            return no_graphics("its driver is too old");
        }
        SDL_GL_SetSwapInterval(1);
        const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
        software_ = renderer.starts_with("llvmpipe") || renderer.starts_with("softpipe");
        Result<std::unique_ptr<Gpu>> gpu = make_opengl_gpu();
        if (!gpu) {
            return gpu.error();
        }
        gpu_ = *std::move(gpu);
        return {};
    }

    int scaled(int css_pixels) const {
        return static_cast<int>(std::lround(static_cast<float>(css_pixels) * options_.scale));
    }

    Viewport viewport() const {
        Viewport view;
        int width = 0;
        SDL_GL_GetDrawableSize(window_, &view.width, &view.height);
        SDL_GetWindowSize(window_, &width, nullptr);
        view.width = std::max(view.width, 1);
        view.height = std::max(view.height, 1);
        view.density = options_.scale * static_cast<float>(view.width) /
                       static_cast<float>(std::max(width, 1));
        return view;
    }

    bool minimised() const { return (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0; }

    int frame_rate() const {
        if (minimised()) {
            return hidden_frame_rate;
        }
        if (options_.most_frames_per_second > 0) {
            return options_.most_frames_per_second;
        }
        SDL_DisplayMode mode{};
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
        return software_ ? software_frame_rate : std::max(mode.refresh_rate, usual_frame_rate);
    }

    NativeOptions options_;
    Sockets sockets_;
    DiskQuestions questions_;
    NativeAssets assets_;
    ProfileFolder profile_;
    LevelFolder levels_;
    std::optional<DescriptionFile> description_;
    Espeak espeak_;
    SdlInput input_;

    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
    std::unique_ptr<Gpu> gpu_;
    bool software_ = false;
    SDL_AudioDeviceID audio_device_ = 0;
    AudioSource audio_source_;
    bool quitting_ = false;
};

} // namespace

Result<std::unique_ptr<NativePlatform>> NativePlatform::open(const NativeOptions& options) {
    auto platform = std::make_unique<SdlPlatform>(options);
    if (const Result<void> read = platform->open_questions(); !read) {
        return read.error();
    }
    if (const Result<void> opened = platform->open_window(); !opened) {
        return opened.error();
    }
    return std::unique_ptr<NativePlatform>(std::move(platform));
}

std::filesystem::path default_profile_folder() {
    const char* data = std::getenv("XDG_DATA_HOME");
    const char* home = std::getenv("HOME");
    const std::filesystem::path base =
        data != nullptr && *data == '/'
            ? std::filesystem::path(data)
            : std::filesystem::path(home != nullptr ? home : ".") / ".local" / "share";
    return base / "chalkade-client";
}

} // namespace chalkade
