#include "client/games/pizza/play/results.hpp"

#include "client/games/pizza/look/squad_strip.hpp"
#include "client/games/pizza/look/trimmings.hpp"
#include "client/games/pizza/play/hud.hpp"
#include "client/games/pizza/story/story.hpp"
#include "client/ui/numbers.hpp"

namespace chalkade::pizza {
namespace {

using namespace ui;

class ResultsScreen final : public GameView {
public:
    explicit ResultsScreen(Visit& visit) : visit_(visit), won_(visit.scene.phase == Phase::won) {
        if (won_) {
            story_.emplace(visit, winning_pages());
        }
    }

    void update(float elapsed) override {
        if (story_ && story_->over()) {
            story_.reset();
        }
        if (story_) {
            story_->update(elapsed);
        } else {
            visit_.stage.play_music(scene().music);
        }
    }

    Widget widgets() override {
        if (story_) {
            return story_->widgets();
        }
        const bool beside = visit_.stage.screen().width >= 900 * visit_.stage.text_scale();
        Widget body = container(beside ? Flow::row : Flow::column);
        if (!visit_.low()) {
            body.add(picture(beside).grow(beside ? 1.15F : 0));
        }
        body.add(tally().grow(beside ? 1 : 0));
        const Run& run = visit_.scene.run;
        const std::string heading =
            won_ ? visit_.tr("pizza.results.won")
                 : visit_.tr("pizza.results.lost",
                             {{"time", minutes_and_seconds(run.step / steps_per_second)}});
        return sheet(visit_, "results", title(heading, visit_.compact() ? 22 : 34).named("verdict"),
                     std::move(body).gap(beside ? 20 : 8), foot(),
                     (beside ? 1000 : 560) * visit_.stage.text_scale());
    }

    void draw(Canvas& canvas) override {
        if (story_) {
            story_->draw(canvas);
        } else {
            draw_backdrop(canvas, picture_of(scene()), 0.4F);
        }
    }

private:
    StoryPage scene() const { return won_ ? winning_pages().back() : losing_page(); }

    Widget picture(bool large) const {
        const std::string words_key = won_ ? "pizza.results.again_tomorrow" : "pizza.story.loss_0";
        const float times = large ? 2 : 1;
        return column(row(pixel_art(picture_of(scene()), Vec2{240, 135} * times)).centered(),
                      words(visit_.tr(words_key), large ? 19 : 16, palette::soft_ink))
            .gap(6);
    }

    /// What was counted, what each is worth, and the points.
    Widget line(const std::string& id, std::string sprite, const std::string& what,
                std::int32_t count, std::int32_t each) const {
        const std::string sum = std::to_string(count) + " × " + std::to_string(each);
        const float size = visit_.compact() ? 16 : 19;
        return row(pixel_art(std::move(sprite), {28, visit_.compact() ? 22.0F : 28.0F}),
                   words(what, size).text_align(TextAlign::left).grow(),
                   words(sum, size, palette::soft_ink),
                   words(std::to_string(count * each), size)
                       .bold()
                       .text_align(TextAlign::right)
                       .min_width(56 * visit_.stage.text_scale())
                       .named(id))
            .gap(8);
    }

    /// How near the stardust has come to the next spell.
    Widget savings() const {
        const Hall& hall = visit_.scene.hall;
        const auto shut = std::find_if(hall.spells.begin(), hall.spells.end(),
                                       [](const Lore& lore) { return lore.rank == 0; });
        if (shut == hall.spells.end()) {
            return {};
        }
        const auto spell = static_cast<Spell>(shut - hall.spells.begin());
        const std::int32_t held = std::min(hall.stardust, shut->price);
        const float part = static_cast<float>(held) / static_cast<float>(std::max(shut->price, 1));
        Widget bar =
            Widget().height(16).grow().painted([part](Canvas& canvas, const WidgetState& state) {
                draw_bar(canvas, state.rect, part, palette::violet, palette::edge);
            });
        return row(pixel_art(icon_of(spell), {28, 28}), std::move(bar),
                   words(std::to_string(held) + "/" + std::to_string(shut->price), 16)
                       .bold()
                       .described(Role::none, ""))
            .gap(8)
            .named("savings")
            .described(Role::image,
                       visit_.tr("pizza.results.saving", {{"name", visit_.tr(key_of(spell))},
                                                          {"held", held},
                                                          {"price", shut->price}}));
    }

    Widget tally() const {
        const Run& run = visit_.scene.run;
        constexpr std::array faces{MonsterKind::slice, MonsterKind::pepperoni, MonsterKind::funghi,
                                   MonsterKind::four_cheese};
        Widget total = row(outlined(std::to_string(run.score.total()), visit_.compact() ? 28 : 42)
                               .named("total")
                               .described(Role::text, visit_.tr("pizza.hud.score",
                                                                {{"score", run.score.total()}})));
        if (run.place > 0) {
            total.add(words(run.place == 1
                                ? visit_.tr("pizza.results.best")
                                : visit_.tr("pizza.results.place", {{"place", run.place}}),
                            18, palette::gold)
                          .bold());
        }
        Widget list = column(std::move(total).gap(14).wrap().justify(Align::center)).gap(2);
        list.add(row(pixel_art("pizza/hud/stardust", {32, 32}),
                     words(visit_.tr("pizza.results.stardust", {{"count", run.stardust}}),
                           visit_.compact() ? 17 : 20, palette::violet)
                         .bold()
                         .named("earned"))
                     .gap(6)
                     .justify(Align::center));
        list.add(savings());
        list.add(line("points-health", "pizza/pickup/heart", visit_.tr("pizza.results.health"),
                      run.score.health, 100));
        for (std::size_t level = 0; level < faces.size(); ++level) {
            if (run.score.kills[level] == 0) {
                continue;
            }
            list.add(line("points-level-" + std::to_string(level + 1),
                          "pizza/monster/" + std::string(name_of(faces[level])) + "/walk_0",
                          visit_.tr("pizza.results.level", {{"level", std::to_string(level + 1)}}),
                          run.score.kills[level], 1 << level));
        }
        list.add(line("points-coins", "pizza/hud/coin", visit_.tr("pizza.results.coins"),
                      run.score.coins, 1));
        list.add(row(ability_icons(visit_, 28, 10)).padding(0, 4).justify(Align::center));
        return list;
    }

    std::vector<StoryPage> new_pages() const {
        std::vector<StoryPage> pages;
        for (std::int32_t fragment = 0; fragment < fragment_count; ++fragment) {
            if ((visit_.scene.run.new_fragments >> fragment & 1) != 0) {
                pages.push_back(fragment_page(fragment));
            }
        }
        return pages;
    }

    Widget foot() {
        const Scene& now = visit_.scene;
        Widget buttons = row().wrap().gap(8).justify(Align::center);
        if (const std::vector<StoryPage> pages = new_pages(); !pages.empty()) {
            buttons.add(
                side_button(
                    "read-found",
                    visit_.stage.translator().count("pizza.results.read", std::ssize(pages)),
                    [this, pages] { story_.emplace(visit_, pages); }, "book")
                    .on(chosen_surface));
        }
        Widget to_hall =
            side_button(
                "to-hall", visit_.tr("pizza.results.hall"), [this] { visit_.send(LeaveRun{}); },
                visit_.compact() ? "" : "stardust")
                .padding(20, 7);
        if (affords_any(now.hall, now.hall.talents) || affords_any(now.hall, now.hall.spells)) {
            to_hall = beckoning(visit_, std::move(to_hall));
        }
        buttons.add(std::move(to_hall));
        if (!now.me().ready) {
            buttons.add(main_button(
                            "run-again", visit_.tr("pizza.results.again"),
                            [this] { visit_.send(StartRun{}); }, Symbol::again)
                            .font_size(visit_.compact() ? 20 : 24)
                            .autofocus());
        }
        Widget whole = column().gap(6);
        if (now.seconds_to_start) {
            whole.add(squad_countdown(visit_));
        }
        whole.add(std::move(buttons));
        return whole;
    }

    Visit& visit_;
    bool won_;
    std::optional<Story> story_;
};

} // namespace

std::unique_ptr<GameView> make_results_screen(Visit& visit) {
    return std::make_unique<ResultsScreen>(visit);
}

} // namespace chalkade::pizza
