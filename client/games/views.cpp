#include "client/games/views.hpp"

#include "client/games/bloom/view.hpp"
#include "client/games/doors/view.hpp"
#include "client/games/hotel/view.hpp"
#include "client/games/pizza/view.hpp"
#include "client/games/quiz/view.hpp"

namespace chalkade {

std::vector<ViewEntry> registered_views() {
    return {
        {"doors", doors::make_view}, bloom::view_entry(), pizza::view_entry(),
        hotel::view_entry(),         quiz::view_entry(),
    };
}

} // namespace chalkade
