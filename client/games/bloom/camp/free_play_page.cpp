#include "client/games/bloom/camp/journey.hpp"
#include "client/games/bloom/camp/level_card.hpp"
#include "client/games/bloom/camp/scenery.hpp"
#include "client/games/bloom/camp/trimmings.hpp"

#include <utility>

namespace chalkade::bloom::camp {
namespace {

/// The two dials of difficulty, for a new road or for a level that has been cleared.
class FreePlayPage final : public Page {
public:
    explicit FreePlayPage(Visit& visit)
        : Page(visit), replay_(std::exchange(visit.wanted_replay, std::nullopt)) {}

    ui::Widget widgets() override {
        Rect area = body_area(visit(), 940).inset(margin);
        area.y -= margin;
        area.height += margin;
        const float width = area.width - sheet_margins;
        ui::Widget body = ui::column(caption(visit(), tr("bloom_camp.free.equation")),
                                     equations(width), hint("equation-hint", equation_hint()),
                                     caption(visit(), tr("bloom_camp.free.road")), roads(width))
                              .gap(6);
        if (replay_) {
            body.add(levels(width));
        }
        body.add(hint("road-hint", road_hint()));
        ui::Widget start =
            button(
                visit(), "start", tr("bloom_camp.play"), [this] { visit().send(order()); },
                palette::go_green, ui::Symbol::play)
                .min_width(220)
                .autofocus();
        return ui::stack(
            header(visit(), tr("bloom_camp.section.free_play")),
            sheet("dials", area, std::move(body), ui::row(std::move(start)).centered()));
    }

    void draw(Canvas& canvas) override {
        const Rect screen = canvas.bounds();
        const float scale = visit().small() ? 0.6F : 1;
        const Vista vista{replay_ ? land_of(world_of(*replay_)) : Land::meadow, Weather::fair,
                          screen.height * 0.45F, scale};
        draw_vista(canvas, screen, vista, sway());
        draw_tree_line(canvas, screen, vista, sway());
        stand(canvas, "bloom/camp/tent", screen.at({0.06F, 0.78F}), 140 * scale);
        stand(canvas, "bloom/camp/plague_flower", screen.at({0.94F, 0.86F}), 200 * scale,
              0.04F * std::sin(sway() * 1.6F));
    }

private:
    bool teacher_set() const { return camp().teacher_dial != EquationDial::as_designed; }
    EquationDial equation() const { return teacher_set() ? camp().teacher_dial : equation_; }

    StartRun order() const {
        if (replay_) {
            return {.level = *replay_, .equation = equation()};
        }
        return {.kind = RunKind::skirmish, .equation = equation(), .road = road_};
    }

    std::string equation_hint() const {
        const std::string dial(name_of(equation()));
        const std::string meaning = tr("bloom_camp.equation_hint." + dial);
        if (!teacher_set()) {
            return meaning;
        }
        return tr("bloom_camp.teacher_dial", {{"dial", tr("bloom_camp.equation." + dial)}}) + " " +
               meaning;
    }

    std::string road_hint() const {
        return replay_
                   ? level_name(visit(), *replay_) + ": " + tr("bloom.level." + level_id(*replay_))
                   : tr("bloom_camp.road_hint." + std::string(name_of(road_)));
    }

    ui::Widget hint(std::string id, const std::string& content) const {
        return words(visit(), content, palette::soft_ink)
            .named(std::move(id))
            .described(Role::status, content);
    }

    ui::Widget picture(const std::string& name) const {
        return ui::image("bloom/camp/" + name, Vec2{96, 88} * (visit().small() ? 0.5F : 0.85F));
    }

    float least_tile() const { return 84 * (0.4F + 0.6F * stage().text_scale()); }

    ui::Widget equations(float width) {
        std::vector<ui::Widget> tiles;
        for (const EquationDial dial :
             {EquationDial::given, EquationDial::cards, EquationDial::adjust, EquationDial::table,
              EquationDial::write, EquationDial::extreme}) {
            const std::string name(name_of(dial));
            tiles.push_back(tile(
                                visit(), "equation-" + name, tr("bloom_camp.equation." + name),
                                dial == equation(), [this, dial] { equation_ = dial; },
                                picture("equation_" + name))
                                .enabled(!teacher_set()));
        }
        return grid(std::move(tiles), width, least_tile(), 8)
            .described(Role::group, tr("bloom_camp.free.equation"));
    }

    std::vector<std::int32_t> cleared_levels() const {
        std::vector<std::int32_t> found;
        for (std::int32_t level = 1; level < level_count; ++level) {
            if (cleared(camp(), level)) {
                found.push_back(level);
            }
        }
        return found;
    }

    ui::Widget roads(float width) {
        std::vector<ui::Widget> tiles;
        for (const RoadDial dial : {RoadDial::straight, RoadDial::bends, RoadDial::winding}) {
            const std::string name(name_of(dial));
            const auto turn = [this, dial] {
                road_ = dial;
                replay_.reset();
            };
            tiles.push_back(tile(visit(), "road-" + name, tr("bloom_camp.road." + name),
                                 !replay_ && dial == road_, turn, picture("road_" + name)));
        }
        if (const std::vector<std::int32_t> known = cleared_levels(); !known.empty()) {
            tiles.push_back(tile(
                visit(), "road-replay", tr("bloom_camp.free.replay"), replay_.has_value(),
                [this, last = known.back()] { replay_ = replay_.value_or(last); },
                picture("equation_as_designed")));
        }
        return grid(std::move(tiles), width, least_tile(), 8)
            .described(Role::group, tr("bloom_camp.free.road"));
    }

    ui::Widget levels(float width) {
        ui::Widget row = ui::row().wrap().gap(6).max_width(width).justify(ui::Align::center);
        for (const std::int32_t level : cleared_levels()) {
            const bool chosen = replay_ == level;
            ui::Widget chip = button(
                visit(), "replay-" + level_id(level), level_id(level),
                [this, level] { replay_ = level; }, chosen ? palette::gold : palette::parchment,
                chosen ? ui::Symbol::tick : ui::Symbol::none);
            chip.checked = chosen;
            row.add(std::move(chip)
                        .described(Role::radio, level_name(visit(), level))
                        .padding(10, 4)
                        .font_size(visit().capped(18, 1.5F)));
        }
        return row;
    }

    std::optional<std::int32_t> replay_;
    EquationDial equation_ = EquationDial::cards;
    RoadDial road_ = RoadDial::bends;
};

} // namespace

std::unique_ptr<Page> make_free_play_page(Visit& visit) {
    return std::make_unique<FreePlayPage>(visit);
}

} // namespace chalkade::bloom::camp
