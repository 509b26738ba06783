#pragma once

#include "client/games/pizza/look/visit.hpp"
#include "client/shell/game/game_view.hpp"

#include <vector>

namespace chalkade::pizza {

struct StoryPage {
    /// Names its picture in pizza_story, and its words under `pizza.story.`.
    std::string name;
    std::string music;
};

std::vector<StoryPage> opening_pages();
std::vector<StoryPage> winning_pages();
StoryPage losing_page();
StoryPage fragment_page(std::int32_t fragment);
std::string picture_of(const StoryPage& page);

/// Shows illustrated pages one by one, with their music.
class Story final : public GameView {
public:
    Story(Visit& visit, std::vector<StoryPage> pages) : visit_(visit), pages_(std::move(pages)) {}

    /// It has been read or skipped, and can be dropped in the next `update`.
    bool over() const { return over_; }

    void update(float elapsed) override;
    ui::Widget widgets() override;
    void draw(Canvas& canvas) override;

private:
    ui::Widget caption() const;
    ui::Widget buttons();
    void turn_to(std::size_t page);

    Visit& visit_;
    std::vector<StoryPage> pages_;
    std::size_t page_ = 0;
    bool over_ = false;
};

} // namespace chalkade::pizza
