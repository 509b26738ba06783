#include "client/games/bloom/camp/camp_bar.hpp"
#include "client/games/bloom/camp/journey.hpp"
#include "client/games/bloom/camp/level_card.hpp"
#include "client/games/bloom/camp/trail.hpp"
#include "client/games/bloom/camp/trimmings.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/gfx/easing.hpp"

#include <utility>

namespace chalkade::bloom::camp {
namespace {

constexpr float walk_seconds = 1.1F;
constexpr float teacher_button_height = 60;

struct MapLayout {
    Rect trail;
    Rect card;
    Rect bar;
};

MapLayout lay_out(const Visit& visit) {
    const Rect screen = visit.stage.screen();
    const float bar = camp_bar_height(visit);
    const float larger = visit.stage.text_scale() - 1;
    MapLayout layout{.trail = {0, header_height, screen.width, screen.height - header_height - bar},
                     .bar = {0, screen.height - bar, screen.width, bar}};
    if (visit.upright()) {
        const float height = (visit.small() ? 204 : 260) * (1 + 0.2F * larger);
        layout.trail.height -= height + 4;
        layout.card = {margin, layout.trail.bottom(), screen.width - 2 * margin, height};
    } else {
        const float width = std::clamp(screen.width * (0.27F + 0.08F * larger), 236.0F, 460.0F);
        layout.trail.width -= width + margin;
        layout.card = {layout.trail.right(), header_height, width, layout.trail.height - 4};
    }
    return layout;
}

std::string_view toadstool_of(const LevelRecord& record, std::int32_t level) {
    if (record.stars > 0) {
        return "bloom/camp/stop_cleared";
    }
    if (is_boss_level(level)) {
        return "bloom/camp/stop_boss";
    }
    return record.open ? "bloom/camp/stop_open" : "bloom/camp/stop_locked";
}

/// `foot` is the bottom of its stem, and `side` its width.
void draw_stop(Canvas& canvas, Vec2 foot, float side, std::int32_t level,
               const LevelRecord& record) {
    stand(canvas, toadstool_of(record, level), foot, side);
    const Vec2 face = foot - Vec2{0, side * 0.52F};
    if (!record.open) {
        canvas.sprite_within("bloom/icons/lock", Rect::around(face, Vec2{0.44F, 0.44F} * side));
    } else if (level == 0) {
        ui::draw_symbol(canvas, ui::Symbol::bulb, Rect::around(face, Vec2{0.44F, 0.44F} * side),
                        white);
    } else {
        canvas.text(level_id(level), face,
                    {side * 0.34F, white, true, TextAlign::center, palette::outline, side * 0.04F});
    }
    for (std::int32_t star = 0; star < most_stars && record.stars > 0; ++star) {
        const auto across = static_cast<float>(star - 1);
        const Vec2 spot = foot + Vec2{0.33F * across, 0.14F - 0.08F * std::abs(across)} * side;
        canvas.sprite_within(star < record.stars ? "bloom/icons/star" : "bloom/icons/star_empty",
                             Rect::around(spot, Vec2{0.38F, 0.38F} * side));
    }
}

/// The worlds and their levels.
class MapPage final : public Page {
public:
    explicit MapPage(Visit& visit) : Page(visit), next_(next_level(camp())), came_from_(next_) {
        choose(next_);
    }

    void react(const Camp& before) override {
        if (next_level(camp()) != next_) {
            came_from_ = std::exchange(next_, next_level(camp()));
            since_move_ = 0;
            choose(next_);
        }
        for (std::int32_t level = first_level_of(world()); level <= boss_level_of(world());
             ++level) {
            const Vec2 cap = foot_of(level) - Vec2{0, trail_.stop_side() / 2};
            if (record_of(camp(), level).stars > record_of(before, level).stars) {
                stage().burst({.at = cap, .count = 8, .sprite = "bloom/icons/star", .size = 34});
            } else if (record_of(camp(), level).open && !record_of(before, level).open) {
                stage().burst({.at = cap, .count = 1, .sprite = "bloom/icons/lock", .size = 44});
                throw_confetti(stage(), cap);
            }
        }
    }

    ui::Widget widgets() override {
        const MapLayout layout = lay_out(visit());
        ui::Widget page = ui::stack(top_row());
        for (std::int32_t level = first_level_of(world()); level <= boss_level_of(world());
             ++level) {
            page.add(stop(level));
        }
        page.add(ui::stack().painted(
            [this](Canvas& canvas, const ui::WidgetState&) { draw_traveller(canvas); }));
        page.add(level_card(visit(), chosen_, layout.card));
        if (camp().teacher_level) {
            page.add(teacher_button(layout.trail));
        }
        page.add(camp_bar(visit(), layout.bar));
        return page;
    }

    void draw(Canvas& canvas) override {
        trail_.draw(canvas, camp(), sway());
        if (since_turn_ < 1) {
            canvas.fill(canvas.bounds(), palette::paper.faded(1 - ease::out(since_turn_ * 3)));
        }
    }

private:
    void update(float elapsed) override {
        since_move_ += elapsed;
        since_turn_ = elapsed > 0 ? since_turn_ + elapsed : 1;
        lay_trail();
    }

    std::int32_t world() const { return world_of(chosen_); }
    Vec2 foot_of(std::int32_t level) const { return trail_.at(static_cast<float>(level)); }

    void choose(std::int32_t level) {
        chosen_ = level;
        lay_trail();
    }

    void lay_trail() {
        Rect room = lay_out(visit()).trail;
        if (camp().teacher_level) {
            room.y += teacher_button_height / 2;
            room.height -= teacher_button_height / 2;
        }
        if (!trail_.suits(world(), room, stage().screen())) {
            trail_ = Trail(world(), room, stage().screen());
        }
    }

    ui::Widget world_button(std::string id, ui::Symbol symbol, std::int32_t to) {
        const bool exists = to >= 1 && to <= world_count;
        const auto turn = [this, to] {
            since_turn_ = 0;
            choose(world_of(next_) == to ? next_ : first_level_of(to));
        };
        const std::string label =
            tr(to < world() ? "bloom_camp.world_back" : "bloom_camp.world_on");
        return round_button(std::move(id), symbol, label, turn)
            .enabled(exists)
            .faded(exists ? 1 : 0.35F);
    }

    ui::Widget top_row() {
        const float width = stage().screen().width - margin - menu_corner;
        ui::Widget row = ui::row().gap(width < 400 ? 3 : 10);
        if (stage().solo()) {
            row.add(round_button("back", ui::Symbol::home, tr("bloom_camp.main_menu"), [this] {
                        visit().section = Section::title;
                    }).sounding("shell/cancel"));
        }
        const std::string land = tr("bloom.land." + std::string(name_of(land_of(world()))));
        row.add(ui::row(world_button("world-back", ui::Symbol::back, world() - 1),
                        banner(visit(), land).grow().max_width(300),
                        world_button("world-on", ui::Symbol::forward, world() + 1))
                    .justify(ui::Align::center)
                    .grow());
        if (width > 680) {
            row.add(points_counter(visit()));
            row.add(acorns_counter(visit()));
        }
        return std::move(row).at({margin, 0, width, header_height});
    }

    ui::Widget stop(std::int32_t level) {
        const LevelRecord record = record_of(camp(), level);
        const std::string state =
            record.open ? visit().count("bloom_camp.stars", record.stars) : tr("bloom_camp.locked");
        const float side = trail_.stop_side();
        const Vec2 foot = foot_of(level);
        const bool chosen = level == chosen_;
        const float beat = chosen ? std::sin(sway() * 4) : 0;
        const bool calm = visit().calm();
        const auto paint = [=](Canvas& canvas, const ui::WidgetState& seen) {
            if (chosen) {
                const Rect halo = Rect::around(foot, Vec2{1.3F, 0.56F} * side * (1 + 0.05F * beat));
                canvas.ellipse(halo.inset(-3), palette::outline);
                canvas.ellipse(halo, white);
                canvas.ellipse(halo.inset(side * 0.05F), palette::gold);
            }
            const float swell = calm ? 1 : 1 + 0.08F * seen.hover + 0.12F * seen.check;
            const float squash = calm ? 0 : 0.12F * seen.press + 0.02F * beat;
            const auto posed =
                canvas.transformed({.scale = {swell + squash, swell - squash}, .pivot = foot});
            draw_stop(canvas, foot, side, level, record);
        };
        ui::Widget widget =
            ui::pressable("level-" + level_id(level), level_name(visit(), level) + ", " + state,
                          [this, level] { choose(level); });
        widget.role = Role::radio;
        widget.checked = chosen;
        return std::move(widget)
            .painted(paint)
            .pop_in(0.05F * static_cast<float>(level - first_level_of(world())))
            .at(Rect::around(foot - Vec2{0, side * 0.4F}, {side, side}));
    }

    ui::Widget teacher_button(Rect trail) {
        return ui::row(button(
                           visit(), "teacher-level", tr("bloom_camp.teacher_level"),
                           [this] { visit().send(StartRun{.kind = RunKind::own_level}); },
                           palette::gold, ui::Symbol::star)
                           .font_size(visit().capped(visit().small() ? 18 : 24, 1))
                           .autofocus())
            .padding(margin, 0)
            .at({trail.x, trail.y - 4, trail.width, teacher_button_height});
    }

    /// The strategist stands at the next level, and hops there along the path when it opens.
    void draw_traveller(Canvas& canvas) const {
        if (world_of(next_) != world()) {
            return;
        }
        const float side = trail_.stop_side();
        const float walked = visit().calm() ? 1 : ease::progress(since_move_, 0.3F, walk_seconds);
        const std::int32_t from = std::clamp(came_from_, (world() - 1) * levels_per_world, next_);
        const float along = ease::between(static_cast<float>(from), static_cast<float>(next_),
                                          ease::in_out(walked));
        const float hop = side * 0.2F * std::abs(std::sin(walked * 4 * pi));
        const Vec2 foot = trail_.at(along) + Vec2{-side * 0.8F, side * 0.16F - hop};
        const auto facing_right = canvas.transformed({.scale = {-1, 1}, .pivot = foot});
        draw_strategist(canvas, foot, side * 1.25F, camp().outfit,
                        since_move_ < 3 ? Stance::cheering : Stance::pointing, sway());
    }

    std::int32_t next_;
    std::int32_t came_from_;
    std::int32_t chosen_ = 0;
    Trail trail_;
    float since_move_ = 9;
    float since_turn_ = 1;
};

} // namespace

std::unique_ptr<Page> make_map_page(Visit& visit) {
    return std::make_unique<MapPage>(visit);
}

} // namespace chalkade::bloom::camp
