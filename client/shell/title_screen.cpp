#include "client/shell/scenery.hpp"
#include "client/shell/screens.hpp"
#include "client/shell/settings/question_file_dialog.hpp"
#include "client/shell/settings/settings_dialog.hpp"
#include "client/ui/widgets.hpp"

namespace chalkade {
namespace {

using namespace ui;

constexpr float card_gap = 24;
constexpr float usual_card = 220;
/// Cards get as slim as this to stay in one row, as on a tablet.
constexpr float slimmest_card = 176;

struct Card {
    std::string id;
    std::string picture;
    std::string title;
    std::string tagline;
    std::string invitation;
    Tone tone;
    Symbol mark = Symbol::none;
    Action on_press;
};

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Shell& shell) : shell_(shell) {
        if (QuestionFiles* files = shell.platform.question_files()) {
            own_questions_.emplace(shell, *files);
        }
    }

    void update(float /*elapsed*/) override {
        shell_.sounds.mixer().play_music("shell/title");
        if (own_questions_) {
            own_questions_->update();
        }
    }
    void draw(Canvas& canvas) override { draw_schoolyard(canvas, shell_.scenery_seconds); }

    Widget widgets() override {
        Widget layers = stack(menu());
        if (std::optional<Widget> dialog =
                own_questions_ ? own_questions_->widgets() : std::nullopt) {
            layers.add(*std::move(dialog));
        }
        return layers;
    }

private:
    Widget menu() {
        const Rect screen = shell_.screen;
        const float logo_height = std::min({screen.height * 0.27F, screen.width * 0.33F, 220.0F});
        Widget page = column(logo(logo_height, shell_.scenery_seconds).named("logo").pop_in());
        if (!shell_.preferences.seats.empty()) {
            page.add(row(resume_button(shell_.preferences.seats.front())).centered());
        }
        page.add(cards());
        if (own_questions_) {
            page.add(row(own_questions_->opener()).centered());
        }
        page = std::move(page).gap(screen.height < 660 ? 12 : 20).padding(14, 10);
        page = std::move(page).justify(Align::center).scroll("title").grow();

        Widget corners = row(language_button(), spacer(), settings_button(shell_)).padding(10, 8);
        if (screen.width - logo_height * 2.8F < 240 * shell_.text_scale()) {
            return column(std::move(corners), std::move(page));
        }
        return stack(std::move(page), column(std::move(corners)));
    }

    Widget language_button() {
        const Language& other = languages[shell_.language == languages[0].code ? 1 : 0];
        const auto choose = [this, code = other.code] { shell_.choose_language(code); };
        return button("language", std::string(other.name), choose, theme::plain)
            .in_language(std::string(other.code))
            .padding(16, 8)
            .font_size(theme::small_text);
    }

    Widget resume_button(const KeptSeat& seat) {
        const auto resume = [this, seat] { shell_.go(join_screen(shell_, seat)); };
        return button("resume", shell_.tr("shell.title.resume", {{"name", seat.name}}), resume,
                      theme::right, Symbol::again)
            .padding(20, 8)
            .pop_in(0.1F);
    }

    Widget cards() {
        std::vector<Card> all{{"join", "shell/class", shell_.tr("shell.title.class"),
                               shell_.tr("shell.title.class_tagline"),
                               shell_.tr("shell.title.join"), theme::secondary, Symbol::people,
                               [this] { shell_.go(join_screen(shell_, {})); }}};
        for (const ViewEntry& view : shell_.views) {
            if (!view.is_game) {
                continue;
            }
            all.push_back({"solo-" + view.id, "covers/" + view.id, shell_.tr(view.id + ".title"),
                           shell_.tr(view.id + ".tagline"), shell_.tr("shell.title.solo"),
                           theme::primary, Symbol::play,
                           [this, id = view.id] { shell_.go(solo_screen(shell_, id, "")); }});
        }
        const float room = shell_.screen.width - 32;
        const float each = (room + card_gap) / static_cast<float>(all.size()) - card_gap;
        const float scale = shell_.text_scale();
        const float least = (each >= slimmest_card * scale ? slimmest_card : usual_card) * scale;
        const float width = std::min(room, std::clamp(each, least, 372 * scale));

        Widget shelf = row().wrap().gap(shell_.narrow() ? 14 : card_gap).justify(Align::center);
        shelf.layout.across = Align::stretch;
        for (Card& card : all) {
            const float delay = 0.1F + 0.08F * static_cast<float>(shelf.children.size());
            shelf.add(card_widget(std::move(card), shell_.narrow() ? room : width).pop_in(delay));
        }
        return shelf;
    }

    Widget card_widget(Card card, float width) const {
        const bool roomy = !shell_.narrow() && shell_.screen.height >= 600;
        const bool sideways = !roomy && width >= 280 * shell_.text_scale();
        const bool slim = !shell_.narrow() && width < usual_card * shell_.text_scale();
        Widget label = text(card.invitation, slim ? theme::small_text : theme::body_text).bold();
        Widget invitation = row(symbol(card.mark, 24), std::move(label))
                                .gap(slim ? 6 : 10)
                                .padding(slim ? 6 : 14, roomy ? 9 : 5)
                                .centered()
                                .on({card.tone.fill, theme::ink, 3, 18});
        Widget words =
            column(text(card.title, roomy && !slim ? 28 : 22).bold()).justify(Align::center).grow();
        if (shell_.screen.height >= 480 * shell_.text_scale()) {
            words.add(text(card.tagline, roomy ? 17 : 16, theme::soft_ink));
        }
        Widget face = pressable(card.id, card.title + ". " + card.invitation, card.on_press);
        if (sideways) {
            face.add(
                row(framed_picture(card.picture).size(116, 92), std::move(words)).gap(8).grow());
        } else {
            const float height =
                std::min(width * (slim ? 0.66F : 0.58F), shell_.screen.height * 0.27F);
            face.add(framed_picture(card.picture).height(height).max_width(height * 1.8F));
            face.add(std::move(words));
        }
        face.add(std::move(invitation));
        return std::move(face)
            .width(width)
            .gap(8)
            .padding(roomy && !slim ? 14 : 12)
            .on({theme::paper, theme::ink, 4, 24, 8, true})
            .sounding("shell/confirm");
    }

    Shell& shell_;
    std::optional<QuestionFileDialog> own_questions_;
};

} // namespace

std::unique_ptr<Screen> title_screen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

} // namespace chalkade
