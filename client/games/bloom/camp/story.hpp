#pragma once

#include "client/games/bloom/camp/tableau.hpp"
#include "client/games/bloom/camp/visit.hpp"
#include "client/shell/game/game_view.hpp"

#include <cstdint>
#include <memory>
#include <optional>

namespace chalkade::bloom::camp {

/// One part of the story, picture by picture. Finishing or skipping it marks it as seen.
class Story final : public GameView {
public:
    /// See `Camp::story_seen` for the parts.
    Story(Stage& stage, const Scene& scene, std::int32_t part);

    std::int32_t part() const { return part_; }
    bool over() const { return over_; }

    void update(float elapsed) override;
    ui::Widget widgets() override;
    void draw(Canvas& canvas) override;

private:
    std::int32_t pictures() const;
    void finish();

    Visit visit_;
    std::int32_t part_;
    std::int32_t picture_ = 0;
    float seconds_ = 0;
    float floor_;
    bool over_ = false;
};

/// The picture that stands for a part of the story.
Tableau cover_of(std::int32_t part);

/// Shows a world's end to a player who goes from its boss straight on to the next level. Nobody
/// waits for it, as it shows only on a board of the player's own.
class Interlude {
public:
    Interlude(Stage& stage, const Scene& scene) : stage_(stage), scene_(scene) {}

    /// Call it every frame. Null unless the story is to cover the run.
    Story* follow();

private:
    struct Victory {
        std::int32_t run = 0;
        std::int32_t level = 0;
    };

    Stage& stage_;
    const Scene& scene_;
    std::optional<Victory> victory_;
    std::unique_ptr<Story> story_;
};

} // namespace chalkade::bloom::camp
