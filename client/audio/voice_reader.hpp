#pragma once

#include "client/audio/score.hpp"
#include "client/audio/words.hpp"

namespace chalkade::audio {

/// From the words after `voice`: a name, a wave, and any `setting=value`.
Result<Voice> read_voice(Words words);

} // namespace chalkade::audio
