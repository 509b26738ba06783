#pragma once

#include "client/platform/platform.hpp"

#include <sys/types.h>

namespace chalkade {

/// Speaks through the espeak-ng program, if it is on the PATH. The words go to its standard input.
class Espeak final : public Speech {
public:
    Espeak();
    Espeak(const Espeak&) = delete;
    Espeak& operator=(const Espeak&) = delete;
    ~Espeak() override { hush(); }

    bool available() const override { return !program_.empty(); }
    void say(const std::vector<std::string>& phrases, std::string_view language) override;
    void hush() override;

private:
    std::string program_;
    pid_t speaker_ = 0;
};

/// The phrases as SSML, in which nothing that they hold is markup or a command to espeak-ng.
std::string speech_markup(const std::vector<std::string>& phrases);

} // namespace chalkade
