#include "client/games/bloom/camp/camp_bar.hpp"

#include "client/games/bloom/camp/journey.hpp"
#include "client/games/bloom/camp/trimmings.hpp"

#include <utility>

namespace chalkade::bloom::camp {
namespace {

struct Way {
    std::string id;
    std::string label;
    std::string sprite;
    ui::Action go;
    /// How many things wait there.
    std::int32_t waiting = 0;
};

bool labelled(const Visit& visit) {
    return !visit.small() && visit.stage.screen().width >= 760;
}

std::int32_t challenges_waiting(const Camp& camp) {
    std::int32_t waiting = 0;
    for (const Challenge* challenge : {&camp.timed, &camp.daily, &camp.weekly}) {
        waiting += challenge->open && !challenge->done ? 1 : 0;
    }
    return waiting;
}

std::int32_t research_within_reach(const Camp& camp) {
    return static_cast<std::int32_t>(
        std::count_if(camp.research.begin(), camp.research.end(), [&](const auto& offer) {
            return !offer.owned && offer.price <= camp.research_points;
        }));
}

std::vector<Way> ways_from(Visit& visit) {
    const Camp& camp = visit.scene.camp;
    const auto to = [&visit](Section section) {
        return [&visit, section] { visit.section = section; };
    };
    std::vector<Way> ways;
    if (camp.free_choice) {
        ways.push_back({"go-free", visit.tr("bloom_camp.section.free_play"), "bloom/camp/free_play",
                        to(Section::free_play)});
    }
    if (camp.free_choice || any_challenge_open(camp)) {
        ways.push_back({"go-challenges", visit.tr("bloom_camp.section.challenges"),
                        "bloom/icons/challenge", to(Section::challenges),
                        challenges_waiting(camp)});
    }
    ways.push_back({"go-research", visit.tr("bloom_camp.section.research"), "bloom/icons/research",
                    to(Section::research), research_within_reach(camp)});
    ways.push_back({"go-garden", visit.tr("bloom_camp.section.garden"), "bloom/icons/garden",
                    to(Section::garden), camp.garden.ripe});
    ways.push_back({"go-wardrobe", visit.tr("bloom_camp.section.wardrobe"), "bloom/icons/wardrobe",
                    to(Section::wardrobe)});
    if (camp.free_choice) {
        ways.push_back({"go-editor", visit.tr("bloom_camp.section.editor"), "bloom/icons/editor",
                        visit.open_editor});
    }
    ways.push_back({"go-story", visit.tr("bloom_camp.section.story"), "bloom/icons/story",
                    to(Section::stories)});
    return ways;
}

ui::Widget way_button(const Visit& visit, Way way) {
    const std::string spoken =
        way.waiting > 0
            ? visit.tr("bloom_camp.waiting", {{"place", way.label}, {"count", way.waiting}})
            : way.label;
    ui::Widget widget = ui::pressable(std::move(way.id), spoken, std::move(way.go));
    const float side = labelled(visit) ? 48 : 38;
    widget.add(ui::image(std::move(way.sprite), {side, side}));
    if (labelled(visit)) {
        widget.add(ui::text(std::move(way.label), visit.capped(17, 1.3F), palette::outline)
                       .bold()
                       .max_height(28));
    }
    const auto badge = [waiting = way.waiting](Canvas& canvas, const ui::WidgetState& state) {
        if (waiting > 0) {
            const Vec2 corner = state.rect.at({1, 0}) + Vec2{-10, 4};
            canvas.circle(corner, 12, palette::wrong);
            canvas.ring(corner, 13, 2.5F, white);
            canvas.text(std::to_string(waiting), corner, {16, white, true});
        }
    };
    return std::move(widget)
        .on(slab(palette::paper, 16, 5))
        .centered()
        .grow()
        .max_width(labelled(visit) ? 160 : 76)
        .painted_over(badge);
}

} // namespace

float camp_bar_height(const Visit& visit) {
    return labelled(visit) ? 108 : 64;
}

ui::Widget camp_bar(Visit& visit, Rect area) {
    ui::Widget bar = ui::row().align(ui::Align::stretch).justify(ui::Align::center);
    for (Way& way : ways_from(visit)) {
        bar.add(way_button(visit, std::move(way)));
    }
    const auto plank = [](Canvas& canvas, const ui::WidgetState& state) {
        const Rect& rect = state.rect;
        const Rect board{rect.x, rect.y + rect.height * 0.4F, rect.width, rect.height * 0.6F};
        canvas.gradient(board, rgb(0xB97C48), palette::wood);
        canvas.fill({board.x, board.y, board.width, 3}, palette::outline);
    };
    return std::move(bar)
        .gap(area.width < 420 ? 2 : 8)
        .padding(6, labelled(visit) ? 9 : 5)
        .painted(plank)
        .at(area);
}

} // namespace chalkade::bloom::camp
