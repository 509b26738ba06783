#pragma once

#include "client/games/pizza/look/visit.hpp"
#include "client/games/pizza/story/story.hpp"
#include "client/ui/widget.hpp"

#include <functional>

/// The parts of the hall.
namespace chalkade::pizza {

ui::Widget spell_shelf(const Visit& visit);
ui::Widget talent_list(const Visit& visit);
ui::Widget book_contents(const Visit& visit,
                         const std::function<void(std::vector<StoryPage>)>& read);
ui::Widget high_score_table(const Visit& visit);

} // namespace chalkade::pizza
