#pragma once

#include "client/platform/platform.hpp"

#include <filesystem>
#include <functional>
#include <memory>

namespace chalkade {

struct NativeOptions {
    /// In CSS pixels.
    int width = 1280;
    int height = 720;
    /// Multiplies the density that the desktop reports.
    float scale = 1;
    bool full_screen = false;
    /// 0 follows the display.
    int most_frames_per_second = 0;
    std::filesystem::path profile_folder;
    /// For solo play to ask from.
    std::filesystem::path question_file;
    /// When set, this file always holds the widget tree as JSON.
    std::filesystem::path description_file;
};

/// A desktop window, through SDL2.
class NativePlatform : public Platform {
public:
    /// Fails with `no_window` or `no_graphics`, or as importing the question file does.
    static Result<std::unique_ptr<NativePlatform>> open(const NativeOptions& options);

    /// Calls `frame` until the window closes, a signal asks to stop, or `quit` is called.
    virtual void run(const std::function<void(const FrameInput&)>& frame) = 0;
    /// Waits for the writes under way, and tells of one that failed.
    virtual Result<void> finish() = 0;
};

/// `$XDG_DATA_HOME/chalkade-client`, or the same under `~/.local/share`.
std::filesystem::path default_profile_folder();

} // namespace chalkade
