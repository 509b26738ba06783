#include "client/games/pizza/story/story.hpp"

#include "client/games/pizza/look/squad_strip.hpp"
#include "client/games/pizza/look/trimmings.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::pizza {
namespace {

using namespace ui;

constexpr const char* serious = "pizza/story_serious";
constexpr const char* happy = "pizza/story_happy";
constexpr const char* sad = "pizza/story_sad";
/// From this fragment on, grief turns into the wish to put things right.
constexpr std::int32_t first_hopeful_fragment = 10;

/// The pictures are a download of their own, and can come after the game's sprites.
void draw_mage_on_his_way(Canvas& canvas, Rect room, float seconds) {
    const int frame = static_cast<int>(seconds * 9) % 4;
    draw_pixel_art(canvas, "pizza/mage/0/walk_" + std::to_string(frame),
                   Rect::around(room.center(), {96, 96}));
}

} // namespace

std::vector<StoryPage> opening_pages() {
    return {
        {"opening_0", serious}, {"opening_1", sad}, {"opening_2", serious}, {"opening_3", serious}};
}

std::vector<StoryPage> winning_pages() {
    return {{"win_0", happy}, {"win_1", happy}};
}

StoryPage losing_page() {
    return {"loss_0", sad};
}

StoryPage fragment_page(std::int32_t fragment) {
    const char* mood = fragment >= first_hopeful_fragment ? happy : fragment < 4 ? serious : sad;
    return {"fragment_" + std::to_string(fragment), mood};
}

std::string picture_of(const StoryPage& page) {
    return "pizza_story/" + page.name;
}

void Story::update(float /*elapsed*/) {
    visit_.stage.play_music(pages_[page_].music);
}

void Story::turn_to(std::size_t page) {
    over_ = over_ || page == pages_.size();
    page_ = std::min(page, pages_.size() - 1);
}

Widget Story::caption() const {
    const std::string key = "pizza.story." + pages_[page_].name;
    Widget lines = column().gap(4).justify(Align::center).padding(12, 6);
    if (visit_.stage.translator().has(key + ".title")) {
        lines.add(title(visit_.tr(key + ".title"), visit_.compact() ? 20 : 26));
    }
    lines.add(words(visit_.tr(key), visit_.compact() ? 18 : 24)
                  .named("story-text")
                  .described(Role::status, ""));
    return column(std::move(lines).scroll("story-" + pages_[page_].name).grow())
        .padding(4, 6)
        .on(panel_surface);
}

Widget Story::buttons() {
    const bool last = page_ + 1 == pages_.size();
    Widget line = row().gap(10).justify(Align::center).wrap();
    if (!last) {
        line.add(side_button("story-skip", visit_.tr("pizza.story.skip"), [this] {
                     over_ = true;
                 }).sounding("pizza/cancel"));
    }
    if (page_ > 0) {
        line.add(symbol_button("story-back", Symbol::back, visit_.tr("pizza.back"),
                               [this] { turn_to(page_ - 1); }, {palette::card, palette::ink})
                     .on(card_surface)
                     .sounding("pizza/page"));
    }
    line.add(main_button(
                 "story-next", visit_.tr(last ? "pizza.story.done" : "pizza.story.next"),
                 [this] { turn_to(page_ + 1); }, last ? Symbol::tick : Symbol::forward)
                 .sounding("pizza/page")
                 .autofocus());
    return line;
}

Widget Story::widgets() {
    const std::string picture = picture_of(pages_[page_]);
    Widget scene = Widget().named(picture).grow().min_height(96);
    scene.paint = [picture, calm = visit_.calm()](Canvas& canvas, const WidgetState& state) {
        if (canvas.sprite_size(picture).x <= 0) {
            draw_mage_on_his_way(canvas, state.rect, calm ? 0 : state.age);
            return;
        }
        const Canvas::Scope fade = canvas.faded(0.3F + ease::out(state.age * 2));
        draw_pixel_art(canvas, picture, state.rect);
    };
    if (visit_.low() && !visit_.narrow()) {
        Widget page = row(std::move(scene).min_width(240),
                          column(caption().grow(), buttons()).gap(8).grow(1.2F))
                          .align(Align::stretch)
                          .gap(10);
        page.layout.padding = {8, 8, menu_corner, 8};
        return stack(std::move(page), start_warning(visit_));
    }
    Widget page = column(std::move(scene).max_height(visit_.narrow() ? 280 : unbounded),
                         caption().min_height(120).max_width(960), buttons())
                      .gap(12)
                      .justify(Align::center);
    page.layout.padding = {10, visit_.narrow() ? menu_corner : 14, 10, 14};
    return stack(std::move(page), start_warning(visit_));
}

void Story::draw(Canvas& canvas) {
    canvas.gradient(canvas.bounds(), rgb(0x07040F), palette::night);
}

} // namespace chalkade::pizza
