#include "client/games/bloom/editor/survey.hpp"

#include "client/games/bloom/editor/edits.hpp"
#include "client/games/bloom/editor/road_edits.hpp"
#include "client/ui/numbers.hpp"
#include "common/core/enums.hpp"
#include "common/games/bloom/level/bounds.hpp"

#include <array>
#include <cstdlib>

namespace chalkade::bloom::editor {
namespace {

std::int64_t whole(std::size_t count) {
    return static_cast<std::int64_t>(count);
}

} // namespace

Survey survey_of(const Level& level) {
    Survey survey{.flaws = flaws_in(level), .next_corners = next_corners(level.ground)};
    if (level.ground.road.size() < 2) {
        return survey;
    }
    if (needs_lines(level)) {
        survey.slopes = choice_in(level).slopes.size();
    } else {
        survey.places_are_for = TowerKind::bomb;
    }
    const Sites sites(level.ground, level.aiming, 0);
    const Axes& axes = level.ground.axes;
    for (std::int32_t y = axes.bottom; y <= axes.top(); ++y) {
        for (std::int32_t x = axes.left; x <= axes.right(); ++x) {
            if (!sites.obstacle(survey.places_are_for, {x, y}, {})) {
                survey.places.push_back({x, y});
            }
        }
    }
    return survey;
}

Tab tab_for(const Flaw& flaw) {
    constexpr std::array<std::pair<std::string_view, Tab>, 4> fields{{{"road", Tab::road},
                                                                      {"terrain", Tab::land},
                                                                      {"aiming", Tab::aiming},
                                                                      {"waves", Tab::waves}}};
    for (const auto& [field, tab] : fields) {
        if (flaw.field.starts_with(field)) {
            return tab;
        }
    }
    return Tab::towers;
}

std::optional<std::size_t> wave_of(const Flaw& flaw) {
    constexpr std::string_view before = "waves[";
    if (!flaw.field.starts_with(before)) {
        return std::nullopt;
    }
    return std::strtoul(flaw.field.c_str() + before.size(), nullptr, 10);
}

std::string flaw_in_words(const Flaw& flaw, const Level& level, const Survey& survey,
                          const Translator& tr) {
    const std::string key = "bloom_editor.flaw." + flaw.code;
    if (!tr.has(key)) {
        return flaw.message;
    }
    Obstacle obstacle = Obstacle::taken;
    for (const PlacedTower& tower : level.towers) {
        if (flaw.at == tower.at) {
            const Sites sites(level.ground, level.aiming, 0);
            obstacle = sites.obstacle(tower.kind, tower.at, {}).value_or(Obstacle::taken);
        }
    }
    return tr(key, {{"point", point_in_words(flaw.at.value_or(Point{}), tr)},
                    {"reason", obstacle_in_words(obstacle, tr)},
                    {"wave", whole(wave_of(flaw).value_or(0) + 1)},
                    {"places", whole(survey.places.size())},
                    {"slopes", whole(survey.slopes)},
                    {"least_places", bounds::least_places},
                    {"least_slopes", whole(bounds::least_slopes)},
                    {"least_points", whole(bounds::least_road_points)}});
}

std::string obstacle_in_words(Obstacle obstacle, const Translator& tr) {
    constexpr std::array keys{
        "bloom_editor.obstacle.off_the_board", "bloom_editor.obstacle.on_the_road",
        "bloom_editor.obstacle.rock",          "bloom_editor.obstacle.water",
        "bloom_editor.obstacle.castle",        "bloom_editor.obstacle.taken",
        "bloom_editor.obstacle.far",           "bloom_editor.obstacle.no_target"};
    return tr(keys.at(number_in(obstacle)));
}

std::string choice_in_words(const Survey& survey, const Translator& tr) {
    std::string words = tr.count("bloom_editor.places", whole(survey.places.size()));
    if (aimed_by_function(survey.places_are_for)) {
        words += ", " + tr.count("bloom_editor.slopes", whole(survey.slopes));
    }
    return words;
}

std::string point_in_words(Point point, const Translator& tr) {
    return written_point(std::to_string(point.x), std::to_string(point.y), tr);
}

std::string slope_in_words(const Rational& slope, const Translator& tr) {
    const std::string rise = written_number(std::to_string(slope.numerator()), tr);
    return slope.denominator() == 1 ? rise : rise + '/' + std::to_string(slope.denominator());
}

} // namespace chalkade::bloom::editor
