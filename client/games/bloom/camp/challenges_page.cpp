#include "client/games/bloom/camp/scenery.hpp"
#include "client/games/bloom/camp/trimmings.hpp"

#include <utility>

namespace chalkade::bloom::camp {
namespace {

/// Against the clock, daily and weekly.
class ChallengesPage final : public Page {
public:
    using Page::Page;

    void react(const Camp& before) override {
        for (const auto which : {&Camp::timed, &Camp::daily, &Camp::weekly}) {
            if ((camp().*which).done && !(before.*which).done) {
                throw_confetti(stage(), stage().screen().center());
            }
        }
    }

    ui::Widget widgets() override {
        const Rect area = body_area(visit(), 1120);
        const float width = area.width - scroller_margins;
        const float least = (squat()           ? 190
                             : visit().small() ? 280
                                               : 240) *
                            (0.6F + 0.4F * stage().text_scale());
        std::vector<ui::Widget> cards;
        cards.push_back(card(RunKind::timed, camp().timed, rgb(0xBFE6FF)).pop_in());
        cards.push_back(card(RunKind::daily, camp().daily, rgb(0xFFE9A3)).pop_in(0.06F));
        cards.push_back(card(RunKind::weekly, camp().weekly, rgb(0xEBCBF7)).pop_in(0.12F));
        ui::Widget counters = ui::row().gap(8);
        if (area.width > 600) {
            counters.add(points_counter(visit()));
            counters.add(acorns_counter(visit()));
        }
        return ui::stack(header(visit(), tr("bloom_camp.section.challenges"), std::move(counters)),
                         scroller(area, grid(std::move(cards), width, least, 16)));
    }

    void draw(Canvas& canvas) override {
        const Rect screen = canvas.bounds();
        const Vista vista{Land::crags, Weather::fair, screen.height * 0.62F,
                          visit().small() ? 0.7F : 1.3F};
        draw_vista(canvas, screen, vista, sway());
        draw_tree_line(canvas, screen, vista, sway());
        draw_motes(canvas, screen, palette::gold, sway());
    }

private:
    void update(float /*elapsed*/) override { visit().look_around(); }

    bool squat() const { return visit().small() && !visit().upright(); }

    ui::Widget emblem(const std::string& name, const Challenge& challenge, Color ground) const {
        const auto paint = [name, done = challenge.done, open = challenge.open,
                            seconds = sway()](Canvas& canvas, const ui::WidgetState& state) {
            const Rect& rect = state.rect;
            const float side = rect.height * 0.86F;
            {
                const auto inside = canvas.clipped(rect);
                draw_rays(canvas, rect.center(), rect.width, palette::paper.faded(0.45F), seconds);
            }
            stand(canvas, "bloom/camp/challenge_" + name, rect.at({0.5F, 0.88F}), side,
                  0.05F * std::sin(seconds * 2 + rect.x));
            if (done || !open) {
                canvas.sprite_within(done ? "bloom/camp/tick" : "bloom/icons/lock",
                                     Rect::around(rect.center() + Vec2{0.42F, 0.3F} * side,
                                                  Vec2{0.4F, 0.4F} * side));
            }
        };
        return ui::stack()
            .height(visit().small() ? 76 : 150)
            .on({ground, {}, 0, 14})
            .painted(paint);
    }

    ui::Widget reward(const std::string& name, const Challenge& challenge) const {
        if (challenge.done) {
            const std::string done = tr("bloom_camp.challenge.done");
            return note(visit(), "bloom/camp/tick", done, palette::right)
                .named(name + "-done")
                .described(Role::status, done);
        }
        const Reward& prize = challenge.reward;
        const auto part = [this](std::string sprite, std::int32_t amount) {
            return ui::row(ui::image(std::move(sprite), {28, 28}),
                           words(visit(), "+" + std::to_string(amount)).bold())
                .gap(2);
        };
        return ui::row(words(visit(), tr("bloom_camp.challenge.reward")).bold(),
                       part("bloom/icons/research", prize.research_points),
                       part("bloom/icons/acorn", prize.acorns))
            .wrap()
            .gap(10)
            .named(name + "-reward")
            .described(Role::group, visit().count("bloom_camp.points", prize.research_points) +
                                        ", " + visit().count("bloom_camp.acorns", prize.acorns));
    }

    ui::Widget card(RunKind kind, const Challenge& challenge, Color ground) {
        const std::string name(name_of(kind));
        const std::string title = tr("bloom_camp.challenge." + name);
        ui::Widget widget = ui::column(emblem(name, challenge, ground), caption(visit(), title),
                                       words(visit(), tr("bloom_camp.challenge_hint." + name)),
                                       ui::spacer(), reward(name, challenge));
        if (challenge.best_score > 0) {
            widget.add(note(visit(), "bloom/icons/star",
                            tr("bloom_camp.best", {{"score", challenge.best_score}})));
        }
        if (challenge.minutes_left > 0 && (kind != RunKind::timed || challenge.done)) {
            const std::string left =
                tr(kind == RunKind::timed ? "bloom_camp.challenge.reward_in"
                                          : "bloom_camp.challenge.next_in",
                   {{"time", written_minutes(visit(), challenge.minutes_left)}});
            widget.add(note(visit(), "bloom/icons/clock", left, palette::soft_ink)
                           .named(name + "-time")
                           .described(Role::group, left));
        }
        if (challenge.open) {
            widget.add(button(
                           visit(), "start-" + name, tr("bloom_camp.play"),
                           [this, kind] { visit().send(StartRun{.kind = kind}); },
                           palette::go_green, ui::Symbol::play)
                           .described(Role::button, tr("bloom_camp.play") + ": " + title));
        } else {
            widget.add(note(visit(), "bloom/icons/lock",
                            tr(camp().free_choice ? "bloom_camp.challenge.locked"
                                                  : "bloom_camp.teacher_chooses")));
        }
        if (squat() || stage().text_scale() > 1.4F) {
            // The button goes under the title, where it shows without scrolling.
            std::rotate(widget.children.begin() + 2, widget.children.end() - 1,
                        widget.children.end());
        }
        return std::move(widget).gap(6).padding(14).on(slab(palette::paper, 24, 6)).named(name);
    }
};

} // namespace

std::unique_ptr<Page> make_challenges_page(Visit& visit) {
    return std::make_unique<ChallengesPage>(visit);
}

} // namespace chalkade::bloom::camp
