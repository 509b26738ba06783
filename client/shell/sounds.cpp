#include "client/shell/sounds.hpp"

#include "client/audio/score_index.hpp"

#include <utility>

namespace chalkade {
namespace {

constexpr int sample_rate = 48'000;

} // namespace

Sounds::Sounds(Platform& platform, AssetSource& assets)
    : platform_(platform), assets_(assets), mixer_(sample_rate) {
    platform_.start_audio(sample_rate, Mixer::channels,
                          [this](std::span<float> samples) { mixer_.fill(samples); });
}

void Sounds::load(const std::string& folder) {
    if (!asked_.insert(folder).second) {
        return;
    }
    assets_.load_bytes(std::string(score_index_path), [this, folder](Result<Bytes> index) {
        if (!index) {
            failure_ = index.error();
            return;
        }
        for (const std::string& name : score_names(as_text(*index), folder)) {
            load_score(name);
        }
    });
}

void Sounds::load_score(const std::string& name) {
    assets_.load_bytes(score_path(name), [this, name](Result<Bytes> score) {
        const Result<void> loaded = score ? mixer_.load(name, as_text(*score)) : score.error();
        if (!loaded) {
            failure_ = loaded.error();
        }
    });
}

std::optional<Error> Sounds::take_failure() {
    return std::exchange(failure_, std::nullopt);
}

} // namespace chalkade
