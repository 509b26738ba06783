#include "client/audio/performance.hpp"

#include <algorithm>

namespace chalkade::audio {
namespace {

/// The time that a change of gain takes from 0 to 1.
constexpr float glide_seconds = 0.08F;

} // namespace

Performance::Performance(std::shared_ptr<const Score> score, Repeat repeat, int sample_rate,
                         std::uint64_t seed)
    : score_(std::move(score)), repeat_(repeat), sample_rate_(static_cast<float>(sample_rate)),
      random_(seed),
      echo_(static_cast<std::size_t>(score_->echo_beats * score_->beat_seconds * sample_rate)) {
    tones_.reserve(most_tones);
}

void Performance::fade_out(float seconds) {
    fade_step_ = block_frames / (seconds * sample_rate_);
    fade_ = begun_ ? fade_ : 0;
}

void Performance::fade_in(float seconds) {
    fade_step_ = -(block_frames / (seconds * sample_rate_));
}

void Performance::join(const Performance& other) {
    const std::vector<Note>& notes = score_->notes;
    const double last_block = other.seconds_ - static_cast<double>(block_frames) / sample_rate_;
    const auto struck = [&](const Note& note) { return note.start <= last_block; };
    next_note_ = static_cast<std::size_t>(std::count_if(notes.begin(), notes.end(), struck));
    seconds_ = other.seconds_;
    gain_ = other.gain_;
    begun_ = true;
    fade_ = 0;
}

bool Performance::finished() const {
    const bool played_out = repeat_ == Repeat::once && next_note_ == score_->notes.size() &&
                            frames_without_tones_ > echo_.tail_frames();
    return played_out || (fade_ == 0 && fade_step_ >= 0);
}

/// Tones and echo ring on over the loop's end, which is why the join can't be heard.
void Performance::start_due_notes() {
    const std::vector<Note>& notes = score_->notes;
    if (repeat_ == Repeat::forever && past_last_beat()) {
        seconds_ -= score_->seconds;
        next_note_ = 0;
    }
    for (; next_note_ < notes.size() && notes[next_note_].start <= seconds_; ++next_note_) {
        const Note& note = notes[next_note_];
        if (tones_.size() < most_tones) {
            tones_.emplace_back(score_->voices[note.voice], note, sample_rate_,
                                static_cast<std::uint32_t>(random_.next()));
        }
    }
    seconds_ += static_cast<double>(block_frames) / sample_rate_;
}

void Performance::add_to(StereoBlock& mix, float gain) {
    start_due_notes();
    StereoBlock sound;
    Block to_echo{};
    for (Tone& tone : tones_) {
        tone.add_to(sound, to_echo);
    }
    echo_.add_to(sound, to_echo);
    frames_without_tones_ = tones_.empty() ? frames_without_tones_ + block_frames : 0;
    const auto ended = [](const Tone& tone) { return tone.finished(); };
    tones_.erase(std::remove_if(tones_.begin(), tones_.end(), ended), tones_.end());

    gain_ = begun_ ? gain_ : gain;
    begun_ = true;
    const float from = gain_ * fade_;
    const float glide = block_frames / (glide_seconds * sample_rate_);
    gain_ = std::clamp(gain, gain_ - glide, gain_ + glide);
    fade_ = std::clamp(fade_ - fade_step_, 0.0F, 1.0F);
    const float ramp = (gain_ * fade_ - from) / block_frames;
    for (std::size_t frame = 0; frame < block_frames; ++frame) {
        const float level = from + ramp * static_cast<float>(frame + 1);
        mix.left[frame] += level * sound.left[frame];
        mix.right[frame] += level * sound.right[frame];
    }
}

} // namespace chalkade::audio
