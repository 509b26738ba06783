#include "tests/client/games/bloom/camp/camp_fixture.hpp"

#include "client/games/bloom/camp/camp_screen.hpp"

namespace chalkade::bloom::camp {

CampFixture::CampFixture() {
    screen = {0, 0, 1280, 720};
    Camp& camp = scene.camp;
    camp.levels.resize(level_count);
    camp.levels[0].open = true;
    camp.garden = {.cap = 4, .minutes_per_point = 180, .minutes_to_next = 95};
    for (const Research item :
         {Research::beam_tower, Research::mist_tower, Research::fire, Research::ice,
          Research::spark, Research::healing_moss, Research::bigger_garden}) {
        camp.research.push_back({item, item == Research::beam_tower ? 8 : 4});
    }
    for (const Hat hat : {Hat::feather_cap, Hat::straw_hat, Hat::helmet, Hat::wizard_hat,
                          Hat::laurel, Hat::crown}) {
        camp.hats.push_back({hat, hat == Hat::crown ? 150 : 15});
    }
    for (const Colour colour :
         {Colour::blue, Colour::green, Colour::violet, Colour::orange, Colour::teal}) {
        camp.colours.push_back({colour, 10});
    }
    camp.timed = {.reward = {1, 10}, .minutes_left = 200};
    camp.daily = {.reward = {2, 15}, .minutes_left = 200};
    camp.weekly = {.reward = {5, 40}, .minutes_left = 3'200};
}

void CampFixture::clear_up_to(std::int32_t level) {
    Camp& camp = scene.camp;
    for (std::int32_t each = 0; each <= level + 1 && each < level_count; ++each) {
        const bool won = each <= level;
        camp.levels[static_cast<std::size_t>(each)] = {true, won ? 2 : 0, won ? 900 : 0};
    }
    camp.story_seen = (2 << (level / levels_per_world)) - 1;
    camp.timed.open = camp.daily.open = camp.weekly.open = true;
}

void CampFixture::open() {
    view = make_camp_screen(stage, scene, [this] { editor_open = true; });
    show([this] { return view->widgets(); });
    pass();
}

void CampFixture::go_to(const std::string& way) {
    open();
    choose("play");
    choose(way);
}

void CampFixture::pass(float seconds) {
    stage.waiting = false;
    view->update(seconds);
    refresh();
}

void CampFixture::choose(const std::string& id) {
    ASSERT_TRUE(shows(id)) << id;
    send(WidgetEvent{WidgetEvent::Kind::press, id});
    pass();
}

void CampFixture::come_back_from_a_run() {
    ++scene.run.number;
    pass();
}

std::string CampFixture::label(const std::string& id) const {
    const ui::Widget& found = widget(id);
    return found.label.empty() && found.text ? found.text->content : found.label;
}

} // namespace chalkade::bloom::camp
