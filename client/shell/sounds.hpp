#pragma once

#include "client/audio/mixer.hpp"
#include "client/platform/platform.hpp"

#include <set>
#include <string>

namespace chalkade {

/// The mixer, joined to the platform's sound device and to the shipped scores.
class Sounds {
public:
    Sounds(Platform& platform, AssetSource& assets);
    Sounds(const Sounds&) = delete;
    Sounds& operator=(const Sounds&) = delete;
    ~Sounds() { platform_.stop_audio(); }

    /// Starts loading the scores of "shell" or of a game, if they haven't been asked for.
    void load(const std::string& folder);
    Mixer& mixer() { return mixer_; }
    /// Why a score failed, once for each failure.
    std::optional<Error> take_failure();

private:
    void load_score(const std::string& name);

    Platform& platform_;
    AssetSource& assets_;
    Mixer mixer_;
    std::set<std::string> asked_;
    std::optional<Error> failure_;
};

} // namespace chalkade
