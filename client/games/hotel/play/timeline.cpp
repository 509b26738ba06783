#include "client/games/hotel/play/timeline.hpp"

namespace chalkade::hotel {
namespace {

/// A move of more than this is a cut, and not a glide.
constexpr float longest_glide = 200;

} // namespace

Timeline::Timeline(const Visit& visit)
    : visit_(visit), snapshots_(visit.stage),
      prediction_(make_movement(), steps_per_second, [&stage = visit.stage](Bytes controls) {
          stage.hold(std::move(controls));
          return stage.input_sequence();
      }) {
    playback_.add(visit.stage.stamp().tick, visit.scene);
    prediction_.advance(0, encode_controls({.jumps = visit.scene.shift.winston.jumps}));
    if (!visit.stage.watching()) {
        prediction_.correct(visit.stage.stamp(), visit.stage.rows());
    }
    shown_ = locate();
}

Timeline::Point Timeline::locate() {
    const std::optional<Prediction::Between> ahead =
        visit_.stage.room().rules_version == rules_version ? prediction_.now() : std::nullopt;
    const Playback<Scene>::Between behind = playback_.now();
    const Winston from = ahead ? winston_in(ahead->from) : behind.from.shift.winston;
    winston_ = ahead ? winston_in(ahead->to) : behind.to.shift.winston;
    const auto point_of = [](const Winston& winston) {
        return Point{pictured(winston.at), static_cast<float>(winston.clock),
                     static_cast<float>(winston.haunt_clock)};
    };
    const Point step = point_of(winston_).plus(point_of(from), -1);
    const float part = step.at.length() > longest_glide ? 1 : ahead ? ahead->part : behind.part;
    return point_of(from).plus(step, part);
}

void Timeline::update(float elapsed, const Controls& controls) {
    const Stage& stage = visit_.stage;
    playback_.advance(elapsed);
    prediction_.advance(elapsed, encode_controls(controls));
    if (snapshots_.take_change()) {
        error_ = error_.plus(locate(), 1);
        playback_.add(stage.stamp().tick, visit_.scene);
        if (!stage.watching()) {
            prediction_.correct(stage.stamp(), stage.rows());
        }
        error_ = error_.plus(locate(), -1);
    }
    const bool cuts =
        error_.at.length() > longest_glide || std::abs(error_.clock) > steps_per_second;
    error_ = Point().plus(error_, cuts ? 0 : std::exp(-12 * elapsed));
    shown_ = locate().plus(error_, 1);
}

} // namespace chalkade::hotel
