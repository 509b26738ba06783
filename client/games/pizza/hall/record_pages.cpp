// What earlier runs have left: the book, and the high scores.
#include "client/games/pizza/hall/pages.hpp"
#include "client/games/pizza/look/trimmings.hpp"
#include "client/ui/numbers.hpp"

namespace chalkade::pizza {
namespace {

using namespace ui;
using Reader = std::function<void(std::vector<StoryPage>)>;

Widget chapter(const Visit& visit, const std::string& id, const std::string& name,
               const std::vector<StoryPage>& pages, bool known, const Reader& read) {
    const std::string label = known ? name : visit.tr("pizza.book.unknown");
    Widget face = card(id, label, [read, pages] { read(pages); });
    const std::string picture = known ? picture_of(pages.front()) : "pizza/hud/lock";
    face.add(Widget()
                 .height(known ? 96 : 64)
                 .painted([picture, known](Canvas& canvas, const WidgetState& state) {
                     const Canvas::Scope clip = canvas.clipped(state.rect);
                     draw_pixel_art(canvas, picture, known ? state.rect : state.rect.inset(14));
                 }));
    face.add(words(label, 16, known ? palette::ink : palette::soft_ink));
    return std::move(face)
        .width(146 * std::sqrt(visit.stage.text_scale()))
        .padding(8, 8)
        .gap(4)
        .justify(Align::center)
        .sounding("pizza/page")
        .enabled(known);
}

} // namespace

Widget book_contents(const Visit& visit, const Reader& read) {
    const Hall& hall = visit.scene.hall;
    Widget shelf = row().wrap().gap(10).justify(Align::center).align(Align::stretch);
    shelf.add(chapter(visit, "read-opening", visit.tr("pizza.book.opening"), opening_pages(), true,
                      read));
    shelf.add(chapter(visit, "read-loss", visit.tr("pizza.book.loss"), {losing_page()},
                      hall.runs > hall.wins, read));
    shelf.add(chapter(visit, "read-win", visit.tr("pizza.book.win"), winning_pages(), hall.wins > 0,
                      read));
    for (std::int32_t fragment = 0; fragment < fragment_count; ++fragment) {
        const StoryPage page = fragment_page(fragment);
        shelf.add(chapter(visit, "read-" + std::to_string(fragment + 1),
                          visit.tr("pizza.story." + page.name + ".title"), {page},
                          fragment < hall.fragments, read));
    }
    const std::string found =
        visit.tr("pizza.book.found", {{"found", hall.fragments}, {"all", fragment_count}});
    return column(words(found, 18, palette::soft_ink).named("fragments-found"), std::move(shelf))
        .gap(10);
}

Widget high_score_table(const Visit& visit) {
    const std::vector<HighScore>& scores = visit.scene.hall.high_scores;
    if (scores.empty()) {
        return words(visit.tr("pizza.scores.none"), 20, palette::soft_ink).padding(8, 24);
    }
    Widget table = column().gap(4);
    for (const HighScore& best : scores) {
        const std::string place = std::to_string(table.children.size() + 1);
        const bool won = best.seconds >= run_steps / steps_per_second;
        table.add(row(words(place + ".", 20, palette::soft_ink).min_width(36),
                      pixel_art(icon_of(best.spell), {26, 26})
                          .described(Role::image, visit.tr(key_of(best.spell))),
                      words(std::to_string(best.score), 22, won ? palette::gold : palette::ink)
                          .bold()
                          .named("high-score-" + place)
                          .grow(),
                      pixel_art(won ? "pizza/hud/trophy" : "pizza/hud/clock", {18, 18}),
                      words(minutes_and_seconds(best.seconds), 20))
                      .gap(8)
                      .padding(10, 4)
                      .on(chip_surface));
    }
    return table;
}

} // namespace chalkade::pizza
