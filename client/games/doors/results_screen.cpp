#include "client/games/doors/name_tag.hpp"
#include "client/games/doors/showcase.hpp"
#include "client/games/doors/trimmings.hpp"
#include "client/gfx/easing.hpp"
#include "client/ui/subjects.hpp"
#include "client/ui/widgets.hpp"

#include <utility>

namespace chalkade::doors {
namespace {

constexpr std::int32_t top_level = 5;
constexpr std::int32_t cheered_level = 4;

/// The timetable of the ceremony, in seconds.
constexpr float stars_at = 0.4F;
constexpr float coins_fly_at = 1.2F;
constexpr float coins_land_at = 2.0F;
constexpr float counting_seconds = 0.7F;
constexpr float encore_at = 2.4F;

/// What a run came to.
class ResultsScreen final : public Screen {
public:
    explicit ResultsScreen(Visit& visit) : Screen(visit) {
        stage().play_sound(moves_up() ? "doors/promotion"
                                      : "doors/result_" + std::to_string(level()));
        if (level() >= cheered_level || scene().passed) {
            stage().play_sound("doors/cheer");
            rain_confetti(stage());
        }
    }

    ui::Widget widgets() override {
        const Showcase layout = lay_out();
        const bool small = layout.sheet.width < 560 || layout.sheet.height < 500;
        ui::Widget report = ui::column(headline(small), verdict(small));
        if (scene().rules == RuleSet::classic) {
            report.add(bonuses());
        }
        if (scene().subjects.size() > 1) {
            report.add(subjects(small));
        }
        const float counted =
            visit().calm() ? 1 : ease::progress(age(), coins_land_at, counting_seconds);
        const auto in_flight =
            static_cast<std::int32_t>(static_cast<float>(scene().coins_earned) * (1 - counted));
        const float jolt = scene().coins_earned > 0 ? counted : 0;
        return ui::stack(sheet(visit(), layout.sheet,
                               std::move(report).gap(small ? 8 : 12).scroll("report"), buttons()),
                         ui::row(coin_chip(visit(), std::max(0, scene().coins - in_flight), jolt))
                             .padding(screen_margin)
                             .pinned({0, 0}));
    }

    void draw(Canvas& canvas) override {
        const Showcase layout = lay_out();
        const Footing& child = layout.child;
        const float scale = layout.backdrop.scale;
        const float spread = visit().upright() ? 2 : 1;
        draw_interior(canvas, layout.backdrop, party_decor);
        draw_bunting(canvas, layout.backdrop, -4, sway());
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 foot{child.feet.x + side * 125 * spread * scale,
                            layout.backdrop.floor + 10 * scale};
            draw_prop(canvas, "doors/party/balloons", foot,
                      (visit().upright() ? 0.9F : 1.5F) * scale,
                      side * 0.08F + 0.04F * std::sin(sway() * 1.4F + side));
        }
        draw_rug(canvas, child.feet, 0.9F * scale, party_decor);
        draw_child(canvas, scene().outfit, child, level() > 2 ? Act::dance : Act::wave, sway());
        draw_owl(canvas, {child.feet + Vec2{140, 26} * scale, 0.8F * scale}, OwlAct::cheer, sway());
    }

private:
    void update(float elapsed) override {
        const auto reached = [&](float moment) {
            return age() >= moment && age() - elapsed < moment;
        };
        if (scene().coins_earned > 0 && !visit().calm() && reached(coins_fly_at)) {
            send_coins_flying();
        }
        for (const float delay : {0.0F, 0.18F, 0.36F, 0.54F}) {
            if (scene().coins_earned > 0 && reached(coins_land_at + delay)) {
                stage().play_sound("doors/coin");
            }
        }
        if (moves_up() && reached(encore_at)) {
            rain_confetti(stage());
        }
    }

    Showcase lay_out() const { return lay_out_showcase(visit(), 0.32F); }
    std::int32_t level() const { return std::clamp(scene().result_level, 1, top_level); }
    bool moves_up() const { return scene().promoted || scene().finished_school; }

    void send_coins_flying() {
        const auto from = stage().rect_of("verdict");
        const auto to = stage().rect_of("coins");
        if (from && to) {
            stage().burst({.at = from->center(),
                           .count = std::min(scene().coins_earned, 20),
                           .sprite = "doors/hud/coin",
                           .size = 36,
                           .seconds = 1.1F,
                           .target = to->center()});
        }
    }

    std::string subject_name(std::size_t subject) const {
        const auto& names = stage().room().categories;
        const bool named = subject < names.size() && !names[subject].empty();
        return named ? subject_title(names[subject], stage().translator())
                     : tr("doors.results.other_subject");
    }

    void draw_badge(Canvas& canvas, Rect rect) const {
        const float scale =
            rect.height / 190 * (visit().calm() ? 1 : ease::overshoot(age() / 0.5F));
        canvas.sprite(
            "doors/party/rays", rect.at({0.5F, 0.42F}),
            {.scale = {scale * 0.9F, scale * 0.9F}, .turn = sway() * 0.3F, .tint = palette::sun});
        canvas.sprite("doors/badge/level_" + std::to_string(level()), rect.center(),
                      {.scale = {scale, scale}, .turn = 0.04F * std::sin(sway() * 2)});
    }

    void draw_stars(Canvas& canvas, Rect rect) const {
        const float step = rect.height * 1.05F;
        for (std::int32_t star = 0; star < top_level; ++star) {
            const auto place = static_cast<float>(star);
            const Vec2 at = rect.center() + Vec2{(place - 2) * step, 0};
            const Vec2 scale = Vec2{1, 1} * (rect.height / 64);
            canvas.sprite("doors/hud/star_empty", at, {.scale = scale});
            if (star < level()) {
                const float landed = ease::progress(age(), stars_at + place * 0.16F, 0.3F);
                canvas.sprite("doors/hud/star", at,
                              {.scale = scale * (visit().calm() ? 1 : ease::overshoot(landed))});
            }
        }
    }

    ui::Widget headline(bool small) {
        const float badge = small ? 96 : 168;
        const auto doors = static_cast<std::int64_t>(scene().doors.size());
        ui::Widget stars =
            ui::stack()
                .named("result-level")
                .described(Role::image, tr("doors.results.stars", {{"level", level()}}))
                .height(small ? 32 : 52)
                .painted([this](Canvas& canvas, const ui::WidgetState& state) {
                    draw_stars(canvas, state.rect);
                });
        ui::Widget words =
            ui::column(ui::heading(tr("doors.level." + std::to_string(level())), small ? 24 : 40),
                       std::move(stars),
                       ui::text(tr("doors.results.knowledge",
                                   {{"right", scene().first_tries_right}, {"doors", doors}}),
                                small ? 18 : 24)
                           .bold()
                           .named("knowledge"));
        if (!stage().player_name().empty()) {
            words.children.insert(words.children.begin(),
                                  ui::row(name_tag(visit(), ui::unbounded)).centered());
        }
        ui::Widget picture = ui::stack()
                                 .size(badge, badge)
                                 .painted([this](Canvas& canvas, const ui::WidgetState& state) {
                                     draw_badge(canvas, state.rect);
                                 });
        if (small && stage().text_scale() > 1.3F) {
            return ui::column(ui::row(std::move(picture)).centered(), std::move(words));
        }
        return ui::row(std::move(picture), std::move(words).gap(2).grow()).gap(4);
    }

    std::string verdict_words() const {
        if (scene().finished_school) {
            return tr("doors.results.finished");
        }
        if (scene().promoted) {
            return tr("doors.results.promoted", {{"grade", scene().grade + 1}});
        }
        if (scene().passed) {
            return tr("doors.results.passed");
        }
        return tr("doors.results.needed", {{"needed", scene().needed_to_pass}});
    }

    ui::Widget verdict(bool small) const {
        std::string words = verdict_words();
        if (scene().coins_earned > 0) {
            words += " " + stage().translator().count("doors.results.coins", scene().coins_earned);
        }
        return ui::column(ui::text(words, small ? 18 : 24).bold().named("verdict"))
            .padding(12, small ? 6 : 10)
            .on({scene().passed ? palette::sun : palette::cream, palette::ink, 3, 18});
    }

    ui::Widget subject_card(const SubjectResult& result, bool small) const {
        const Decor& decor = decor_of(stage().room().categories, result.subject);
        const float emblem = small ? 28 : 44;
        const std::string score =
            std::to_string(result.first_tries_right) + "/" + std::to_string(result.asked);
        ui::Widget card =
            ui::row(ui::image(decor.sprite("emblem"), {emblem, emblem}),
                    ui::text(subject_name(result.subject) + " " + score, small ? 16 : 20))
                .gap(6)
                .padding(10, small ? 4 : 8)
                .on({decor.wall, palette::ink, 2, 14});
        if (result.best) {
            card.add(ui::image("doors/hud/star", {emblem * 0.7F, emblem * 0.7F}));
        }
        return card;
    }

    ui::Widget subjects(bool small) const {
        ui::Widget cards = ui::row().wrap().gap(small ? 5 : 10).justify(ui::Align::center);
        std::string best;
        std::int64_t best_count = 0;
        for (const SubjectResult& result : scene().subjects) {
            cards.add(subject_card(result, small));
            if (result.best) {
                best += (best_count++ > 0 ? ", " : "") + subject_name(result.subject);
            }
        }
        ui::Widget part = ui::column().gap(6);
        if (best_count > 0) {
            part.add(ui::text(stage().translator().count("doors.results.best", best_count,
                                                         {{"subjects", best}}),
                              small ? 18 : 22)
                         .named("best-subject"));
        }
        part.add(std::move(cards));
        return part;
    }

    /// Each run's bonus stands alone: there is no total.
    ui::Widget bonuses() const {
        ui::Widget line =
            ui::row(ui::row(ui::image("doors/hud/bolt", {30, 30}),
                            ui::text(tr("doors.results.bonus", {{"points", scene().bonus}}), 20)
                                .bold()
                                .named("run-bonus")));
        if (!scene().earlier_bonuses.empty()) {
            std::string earlier;
            for (const std::int32_t bonus : scene().earlier_bonuses) {
                earlier += (earlier.empty() ? "" : " · ") + std::to_string(bonus);
            }
            line.add(ui::text(tr("doors.results.earlier", {{"bonuses", earlier}}), 18,
                              ui::theme::soft_ink)
                         .named("earlier-bonuses"));
        }
        return std::move(line).wrap().gap(14).justify(ui::Align::center);
    }

    ui::Widget buttons() {
        const auto sends = [this](Command command) {
            return [this, command] { visit().send(command); };
        };
        ui::Widget row = button_row();
        if (scene().finished_school) {
            row.add(ui::button("go-on", tr("doors.results.celebrate"), sends(LeaveRun{}),
                               ui::theme::primary, ui::Symbol::star)
                        .autofocus());
            return row;
        }
        row.add(
            ui::symbol_button("to-hall", ui::Symbol::home, tr("doors.to_hall"), sends(LeaveRun{})));
        const std::int32_t next = scene().grade + 1;
        if (scene().passed && scene().graded && next <= scene().open_grades) {
            row.add(ui::button("next-grade", tr("doors.hall.grade", {{"grade", next}}),
                               sends(StartRun{next}), ui::theme::primary, ui::Symbol::forward)
                        .autofocus());
        } else {
            row.add(ui::button("play-again", tr("doors.results.again"),
                               sends(StartRun{scene().grade}), ui::theme::primary,
                               ui::Symbol::again)
                        .autofocus());
        }
        return row;
    }
};

} // namespace

std::unique_ptr<Screen> make_results_screen(Visit& visit) {
    return std::make_unique<ResultsScreen>(visit);
}

} // namespace chalkade::doors
