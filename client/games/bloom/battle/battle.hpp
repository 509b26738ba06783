#pragma once

#include "client/games/bloom/battle/layout.hpp"
#include "client/games/bloom/battle/playback.hpp"
#include "client/games/bloom/paint/board_frame.hpp"
#include "client/shell/game/stage.hpp"
#include "common/games/bloom/commands.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace chalkade::bloom::battle {

/// For a timer whose event hasn't happened.
inline constexpr float long_ago = 99;

namespace keys {

constexpr Key letter(char which) {
    return static_cast<Key>(static_cast<int>(Key::a) + which - 'a');
}

inline constexpr Key start_wave = letter('w');
inline constexpr Key pause = letter('p');
inline constexpr Key faster = letter('f');
inline constexpr Key cancel = letter('q');
inline constexpr Key next_tower = letter('n');

} // namespace keys

/// What every part of the battle screen shares.
struct Battle {
    Battle(Stage& its_stage, const Scene& its_scene);

    /// The run as it is shown, which in a wave is a little behind `scene`.
    const RunSeen& run() const { return playback.run(); }
    Phase phase() const { return playback.phase(); }
    bool planning() const { return phase() == Phase::planning; }
    bool shared() const { return scene.sharing == Sharing::shared; }
    /// The game chooses the towers and their targets.
    bool dictated() const { return scene.sharing == Sharing::whole_class; }
    bool compact() const { return layout.arrangement != Arrangement::wide; }
    bool calm() const { return stage.reduced_motion(); }
    /// The clock of whatever only decorates: it stands still under reduced motion.
    float sway() const { return calm() ? 0 : seconds; }
    /// Swings between 0 and 1, about once a second.
    float pulse() const;
    /// The size to give text in a place too tight for it to grow more than `most` times.
    float tight(float size, float most = 1.2F) const;

    std::string tr(std::string_view key, Translator::Values values = {}) const;
    /// `prefix` is a key up to the name: "bloom.tower.".
    template <typename Kind>
    std::string name(std::string_view prefix, Kind kind) const {
        return tr(std::string(prefix).append(name_of(kind)));
    }
    std::string written(Point point) const;
    /// A tower's formula, or the point that it is aimed at.
    std::string written(const Aim& aim) const;

    std::uint32_t send(const Command& command);
    /// Plays `bloom/<sound>`, unless it has only just been played.
    void sound(const std::string& sound);

    Stage& stage;
    const Scene& scene;
    Playback playback;
    Layout layout;
    /// Where the board is drawn. It glides when the layout changes.
    BoardFrame frame;
    float seconds = 0;

private:
    std::map<std::string, float> sounded_at_;
};

/// From 0 to 1.
float share(std::int32_t part, std::int32_t whole);

} // namespace chalkade::bloom::battle
