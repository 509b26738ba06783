#include "client/games/pizza/hall/hall_screen.hpp"

#include "client/games/pizza/hall/pages.hpp"
#include "client/games/pizza/look/squad_strip.hpp"
#include "client/games/pizza/look/trimmings.hpp"

namespace chalkade::pizza {
namespace {

using namespace ui;

enum class Page : std::uint8_t { none, talents, book, scores };

class HallScreen final : public GameView {
public:
    explicit HallScreen(Visit& visit) : visit_(visit), stardust_(visit.scene.hall.stardust) {
        if (!visit.scene.hall.opening_seen) {
            story_.emplace(visit, opening_pages());
            visit.send(SeeOpening{});
        }
    }

    void update(float elapsed) override {
        seconds_ += visit_.stage.reduced_motion() ? 0 : elapsed;
        if (story_ && story_->over()) {
            story_.reset();
            if (!visit_.scene.hall.opening_seen) {
                visit_.send(SeeOpening{});
            }
        }
        if (story_) {
            story_->update(elapsed);
            return;
        }
        visit_.stage.play_music("pizza/menu");
        if (std::exchange(stardust_, visit_.scene.hall.stardust) > visit_.scene.hall.stardust) {
            celebrate_purchase();
        }
    }

    Widget widgets() override {
        if (story_) {
            return story_->widgets();
        }
        return page_ == Page::none ? front() : stack(open_page().modal(), start_warning(visit_));
    }

    void draw(Canvas& canvas) override {
        if (story_) {
            story_->draw(canvas);
            return;
        }
        draw_backdrop(canvas, "pizza_story/hall", 0);
        draw_chase(canvas);
    }

private:
    void celebrate_purchase() {
        const Rect purse = visit_.stage.rect_of("stardust").value_or(visit_.stage.screen());
        visit_.stage.play_sound("pizza/learn");
        visit_.stage.burst({.at = purse.center(),
                            .shape = ParticleShape::star,
                            .colors = {palette::violet, palette::gold, white}});
    }

    /// The mage runs along the foot of the screen, with dinner at his heels.
    void draw_chase(Canvas& canvas) const {
        const Rect screen = canvas.bounds();
        const float times = visit_.compact() ? 2 : 3;
        const float lead =
            std::fmod(seconds_ * 40 * times + screen.width * 0.3F, screen.width + 330 * times);
        const std::string frame = "/walk_" + std::to_string(static_cast<int>(seconds_ * 9) % 4);
        for (std::size_t place = 0; place <= monster_kinds; ++place) {
            const std::string who =
                place == 0 ? "pizza/mage/" + std::to_string(visit_.scene.slot)
                           : "pizza/monster/" + std::string(name_of(MonsterKind(place - 1)));
            const float behind = place == 0 ? 0 : 24 + 28 * static_cast<float>(place);
            const Vec2 feet{std::round(lead - (behind + 14) * times), screen.height - 10};
            canvas.sprite("pizza/fx/shadow", feet, {.scale = {times, times}});
            canvas.sprite(who + frame, feet, {{0.5F, 1}, {times, times}});
        }
    }

    Widget stardust() const {
        const std::int32_t count = visit_.scene.hall.stardust;
        return amount("stardust", count, 22)
            .padding(12, 4)
            .on(chip_surface)
            .named("stardust")
            .described(Role::image, visit_.tr("pizza.hall.stardust", {{"count", count}}));
    }

    Widget door(const char* id, const char* key, std::string_view icon, Page page) {
        return side_button(
                   id, visit_.tr(key), [this, page] { page_ = page; }, visit_.compact() ? "" : icon)
            .padding(visit_.compact() ? 8 : 12, 7)
            .font_size(visit_.compact() ? 18 : 20)
            .grow();
    }

    Widget doors() {
        const Hall& hall = visit_.scene.hall;
        Widget talents = door("open-talents", "pizza.hall.talents", "stardust", Page::talents);
        if (affords_any(hall, hall.talents)) {
            talents = beckoning(visit_, std::move(talents));
        }
        return row(std::move(talents), door("open-book", "pizza.hall.book", "book", Page::book),
                   door("open-scores", "pizza.hall.scores", "trophy", Page::scores))
            .wrap()
            .gap(8)
            .align(Align::stretch);
    }

    Widget start() {
        const Scene& scene = visit_.scene;
        Widget part = column().gap(6);
        if (visit_.in_squad()) {
            part.add(squad_countdown(visit_));
        }
        if (scene.me().ready) {
            part.add(side_button("not-ready", visit_.tr("pizza.squad.not_ready"),
                                 [this] { visit_.send(LeaveRun{}); }));
            return part;
        }
        part.add(main_button(
                     "start-run",
                     visit_.tr(visit_.in_squad() ? "pizza.hall.ready" : "pizza.hall.play"),
                     [this] { visit_.send(StartRun{}); }, Symbol::play)
                     .font_size(visit_.compact() ? 24 : 30)
                     .autofocus());
        return part;
    }

    Widget front() {
        const float size = visit_.low() ? 26 : visit_.narrow() ? 34 : 62;
        Widget name =
            outlined(visit_.tr("pizza.title"), size / visit_.stage.text_scale(), palette::gold)
                .described(Role::heading, "");
        Widget panel = column(column(spell_shelf(visit_), doors())
                                  .gap(visit_.low() ? 4 : 10)
                                  .padding(10, 4)
                                  .scroll("hall-list"),
                              start().padding(10, 0))
                           .gap(visit_.low() ? 4 : 10)
                           .padding(4, visit_.low() ? 6 : 12)
                           .on({palette::panel.faded(0.92F), palette::edge, 3, 10})
                           .max_width(560 * std::sqrt(visit_.stage.text_scale()))
                           .named("hall")
                           .pop_in();
        Widget page = column(std::move(name), std::move(panel))
                          .gap(visit_.low() ? 2 : 16)
                          .justify(Align::center);
        page.layout.padding = visit_.narrow() ? Insets{8, menu_corner, 8, 70}
                                              : Insets{menu_corner, 6, menu_corner, 6};
        return stack(std::move(page), column(stardust()).padding(10).pinned({0, 0}));
    }

    Widget open_page() {
        const auto frame = [this](const char* key, Widget body, float width) {
            Widget back =
                side_button("close-page", visit_.tr("pizza.back"), [this] { page_ = Page::none; })
                    .sounding("pizza/cancel")
                    .shortcut(Key::escape);
            Widget foot = row(std::move(back)).gap(16).justify(Align::center);
            if (page_ == Page::talents) {
                foot.add(stardust());
            }
            return sheet(visit_, "hall-page", title(visit_.tr(key), visit_.compact() ? 24 : 32),
                         std::move(body), std::move(foot), width * visit_.stage.text_scale())
                .described(Role::dialog, visit_.tr(key));
        };
        if (page_ == Page::talents) {
            return frame("pizza.hall.talents", talent_list(visit_), 900);
        }
        if (page_ == Page::scores) {
            return frame("pizza.hall.scores", high_score_table(visit_), 440);
        }
        const auto read = [this](std::vector<StoryPage> pages) {
            story_.emplace(visit_, std::move(pages));
        };
        return frame("pizza.hall.book", book_contents(visit_, read), 1000);
    }

    Visit& visit_;
    std::optional<Story> story_;
    Page page_ = Page::none;
    std::int32_t stardust_;
    float seconds_ = 0;
};

} // namespace

std::unique_ptr<GameView> make_hall_screen(Visit& visit) {
    return std::make_unique<HallScreen>(visit);
}

} // namespace chalkade::pizza
