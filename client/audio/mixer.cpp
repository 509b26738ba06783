#include "client/audio/mixer.hpp"

#include "client/audio/performance.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <vector>

namespace chalkade {
namespace {

using audio::block_frames;
using audio::Performance;
using audio::Repeat;
using audio::Score;

constexpr int lowest_sample_rate = 8000;
constexpr float music_fade_seconds = 0.5F;
constexpr float blend_seconds = 1.5F;
/// One effect more than this fades the oldest out.
constexpr std::size_t most_effects = 12;
constexpr float crowded_out_seconds = 0.03F;
/// Under a jingle the music dips to this level, and then takes its time to come back.
constexpr float ducked_level = 0.05F;
constexpr float duck_recovery_seconds = 1.5F;

/// The ear hears a square law as an even slider. Anything that isn't a number is silence.
float gain_of(float volume) {
    return volume > 0 ? std::min(volume * volume, 1.0F) : 0;
}

/// Leaves ordinary levels alone, and bends louder ones so that they never reach full scale.
float limited(float sample) {
    constexpr float knee = 0.7F;
    constexpr float room = 0.28F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + room * std::tanh(excess / room), sample);
}

struct Tune {
    std::string name;
    Performance performance;
    /// Versions that are blending share a turn, and sound together.
    std::uint64_t turn = 0;

    bool finished() const { return performance.finished(); }
};

/// Either may name the other, but they must be able to keep in step.
bool blends(const Tune& tune, std::string_view name, const Score& score) {
    const Score& playing = tune.performance.score();
    return (playing.blend == name || score.blend == tune.name) &&
           playing.beat_seconds == score.beat_seconds && playing.seconds == score.seconds;
}

template <typename Sound>
void drop_finished(std::vector<Sound>& sounds) {
    const auto finished = [](const Sound& sound) { return sound.finished(); };
    sounds.erase(std::remove_if(sounds.begin(), sounds.end(), finished), sounds.end());
}

} // namespace

struct Mixer::State {
    int sample_rate = 0;
    /// Guards all below. Nothing slow happens under it: scores are parsed outside.
    std::mutex mutex;
    std::map<std::string, std::shared_ptr<const Score>, std::less<>> scores;
    /// Oldest first. Finished ones stay until the next is added, so that `fill` frees nothing.
    std::vector<Performance> effects;
    /// Heard one turn after another: all but the one that `music` names are fading out.
    std::vector<Tune> tunes;
    std::uint64_t turns = 0;
    std::string music;
    std::uint64_t effects_played = 0;
    float music_gain = 1;
    float effects_gain = 1;
    float duck = 1;

    /// The block being handed out, so that the sound doesn't depend on the device's buffer size.
    std::array<float, block_frames * channels> ready{};
    std::size_t handed_out = ready.size();

    void start_music_if_loaded();
    /// False, with nothing changed, unless the present tune is heard and blends with that one.
    bool blend_into(std::string_view name);
    void mix_block();
};

void Mixer::State::start_music_if_loaded() {
    drop_finished(tunes);
    if (const auto found = scores.find(music); found != scores.end()) {
        tunes.push_back({music, {found->second, Repeat::forever, sample_rate, 0}, ++turns});
    }
}

bool Mixer::State::blend_into(std::string_view name) {
    drop_finished(tunes);
    const auto in_last_turn = [this](std::string_view wanted) {
        return std::find_if(tunes.begin(), tunes.end(), [&](const Tune& tune) {
            return tune.turn == turns && tune.name == wanted;
        });
    };
    const auto present = in_last_turn(music);
    const auto score = scores.find(name);
    if (present == tunes.end() || !present->performance.begun() || score == scores.end() ||
        !blends(*present, name, *score->second)) {
        return false;
    }
    present->performance.fade_out(blend_seconds);
    if (in_last_turn(name) == tunes.end()) {
        Tune version{std::string(name), {score->second, Repeat::forever, sample_rate, 0}, turns};
        version.performance.join(present->performance);
        tunes.push_back(std::move(version));
    }
    in_last_turn(name)->performance.fade_in(blend_seconds);
    return true;
}

void Mixer::State::mix_block() {
    audio::StereoBlock mix;
    duck = std::min(1.0F, duck + block_frames /
                                     (duck_recovery_seconds * static_cast<float>(sample_rate)));
    for (Performance& effect : effects) {
        if (effect.finished()) {
            continue;
        }
        effect.add_to(mix, effects_gain);
        if (effect.score().kind == audio::ScoreKind::jingle && !effect.past_last_beat() &&
            effects_gain > 0) {
            duck = ducked_level;
        }
    }
    const Tune* heard = nullptr;
    for (Tune& tune : tunes) {
        if (!tune.finished() && (heard == nullptr || heard->turn == tune.turn)) {
            tune.performance.add_to(mix, music_gain * duck);
            heard = &tune;
        }
    }
    for (std::size_t frame = 0; frame < block_frames; ++frame) {
        ready[channels * frame] = limited(mix.left[frame]);
        ready[channels * frame + 1] = limited(mix.right[frame]);
    }
    handed_out = 0;
}

Mixer::Mixer(int sample_rate) : state_(std::make_unique<State>()) {
    state_->sample_rate = std::max(sample_rate, lowest_sample_rate);
}

Mixer::~Mixer() = default;

Result<void> Mixer::load(std::string_view name, std::string_view score_text) {
    Result<Score> score = audio::read_score(score_text);
    if (!score) {
        return Error{score.error().code,
                     "The score \"" + std::string(name) + "\", " + score.error().message};
    }
    auto shared = std::make_shared<const Score>(std::move(*score));
    const std::lock_guard lock(state_->mutex);
    const bool is_new = state_->scores.insert_or_assign(std::string(name), shared).second;
    if (is_new && name == state_->music) {
        state_->start_music_if_loaded();
    }
    return {};
}

bool Mixer::has(std::string_view name) const {
    const std::lock_guard lock(state_->mutex);
    return state_->scores.find(name) != state_->scores.end();
}

void Mixer::play(std::string_view name) {
    const std::lock_guard lock(state_->mutex);
    const auto found = state_->scores.find(name);
    if (found == state_->scores.end()) {
        return;
    }
    std::vector<Performance>& effects = state_->effects;
    drop_finished(effects);
    // Two that begin together would only be louder, and they pile up while a device is suspended.
    for (const Performance& effect : effects) {
        if (!effect.begun() && &effect.score() == found->second.get()) {
            return;
        }
    }
    if (effects.size() >= most_effects) {
        effects[effects.size() - most_effects].fade_out(crowded_out_seconds);
    }
    effects.emplace_back(found->second, Repeat::once, state_->sample_rate,
                         ++state_->effects_played);
}

void Mixer::play_music(std::string_view name) {
    const std::lock_guard lock(state_->mutex);
    if (name == state_->music) {
        return;
    }
    const bool blended = state_->blend_into(name);
    state_->music = name;
    if (blended) {
        return;
    }
    for (Tune& tune : state_->tunes) {
        tune.performance.fade_out(music_fade_seconds);
    }
    state_->start_music_if_loaded();
}

std::string Mixer::music() const {
    const std::lock_guard lock(state_->mutex);
    return state_->music;
}

void Mixer::set_music_volume(float volume) {
    const std::lock_guard lock(state_->mutex);
    state_->music_gain = gain_of(volume);
}

void Mixer::set_effects_volume(float volume) {
    const std::lock_guard lock(state_->mutex);
    state_->effects_gain = gain_of(volume);
}

void Mixer::fill(std::span<float> samples) {
    const std::lock_guard lock(state_->mutex);
    for (float& sample : samples) {
        if (state_->handed_out == state_->ready.size()) {
            state_->mix_block();
        }
        sample = state_->ready[state_->handed_out++];
    }
}

} // namespace chalkade
