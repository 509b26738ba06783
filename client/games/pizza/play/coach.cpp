#include "client/games/pizza/play/coach.hpp"

#include "client/games/pizza/look/trimmings.hpp"

namespace chalkade::pizza {
namespace {

constexpr std::int32_t runs_with_tips = 2;
constexpr float shortest_tip = 2.5F;
constexpr float longest_tip = 14;
constexpr float news_seconds = 4;
constexpr float greeting_seconds = 5;

std::int32_t minute_of(const Run& run) {
    return std::min(run.step / (60 * steps_per_second), 4) + 1;
}

} // namespace

Coach::Coach(const Visit& visit)
    : visit_(visit),
      tip_(visit.scene.hall.runs < runs_with_tips && !visit.stage.watching() ? Tip::walk
                                                                             : Tip::none),
      newcomer_(tip_ != Tip::none),
      minute_(tip_ == Tip::none && !visit.stage.watching() ? 0 : minute_of(visit.scene.run)),
      fragments_(visit.scene.hall.fragments) {}

bool Coach::followed(const Controls& controls) const {
    const Scene& scene = visit_.scene;
    switch (tip_) {
    case Tip::walk:
        return controls.across != 0 || controls.along != 0;
    case Tip::fire:
        return controls.fire;
    case Tip::coins:
        return scene.run.score.coins > 0;
    case Tip::dash:
        return scene.me().stride.dash_wait > 0;
    case Tip::none:
        break;
    }
    return false;
}

void Coach::announce(std::string news, std::string_view sound) {
    news_ = std::move(news);
    news_left_ = news_seconds;
    visit_.stage.play_sound(sound);
}

void Coach::update(float elapsed, const Controls& controls) {
    const Scene& scene = visit_.scene;
    if (scene.phase != Phase::playing) {
        return;
    }
    age_ += elapsed;
    news_left_ -= elapsed;
    tip_age_ += elapsed;
    tip_followed_ = tip_followed_ || followed(controls);
    const float longest = tip_ == Tip::fire && controls.auto_aim ? 2 * shortest_tip : longest_tip;
    if (tip_ != Tip::none && tip_age_ > (tip_followed_ ? shortest_tip : longest)) {
        tip_ = static_cast<Tip>(static_cast<int>(tip_) + 1);
        tip_age_ = 0;
        tip_followed_ = false;
    }
    if (const std::int32_t minute = minute_of(scene.run);
        std::exchange(minute_, minute) < minute && !scene.run.swarm) {
        announce(visit_.tr("pizza.minute." + std::to_string(minute)), "pizza/minute");
    }
    if (std::exchange(fragments_, scene.hall.fragments) < scene.hall.fragments) {
        announce(visit_.tr("pizza.hud.fragment"), "pizza/fragment");
    }
}

std::string Coach::tip_text(const Hands& hands) const {
    constexpr std::array tips{"walk", "fire", "coins", "dash"};
    constexpr std::array devices{"_keys", "_keys", "_pad", "_touch"};
    std::string key = std::string("pizza.tip.") + tips[static_cast<std::size_t>(tip_)];
    if (tip_ != Tip::coins) {
        key += devices[static_cast<std::size_t>(hands.device())];
    }
    if (tip_ == Tip::fire && hands.auto_aim()) {
        key += "_auto";
    }
    const Stage& stage = visit_.stage;
    const std::string letters = stage.key_name(Key::w) + " " + stage.key_name(Key::a) + " " +
                                stage.key_name(Key::s) + " " + stage.key_name(Key::d);
    return visit_.tr(key, {{"keys", letters}, {"key", stage.key_name(Key::shift)}});
}

std::string Coach::line(const Hands& hands) const {
    const Scene& scene = visit_.scene;
    if (scene.me().health == 0) {
        return visit_.tr("pizza.squad.you_fell");
    }
    if (std::any_of(scene.mages.begin(), scene.mages.end(),
                    [](const MageSeen& mage) { return mage.connected && mage.health == 0; })) {
        return visit_.tr("pizza.squad.friend_fell");
    }
    return news_left_ > 0 ? news_ : tip_ != Tip::none ? tip_text(hands) : "";
}

ui::Widget Coach::note(const Hands& hands) const {
    const std::string text = line(hands);
    if (text.empty()) {
        return {};
    }
    const float size = (visit_.compact() ? 17 : 24) / std::sqrt(visit_.stage.text_scale());
    ui::Widget box = ui::column(words(text, size).bold().named("coach").described(Role::status, ""))
                         .padding(16, visit_.compact() ? 4 : 8)
                         .on({palette::night.faded(0.8F), palette::gold, 2, 10})
                         .named("coach-" + text)
                         .pop_in();
    // On a touch screen it keeps clear of the thumbs.
    const bool touch = hands.device() == Hands::Device::touch;
    ui::Widget holder = ui::column(std::move(box));
    const float sides = touch && !visit_.narrow() ? (visit_.low() ? 110.0F : 220.0F) : 12;
    holder.layout.padding = {sides, 130, sides, visit_.compact() ? 8.0F : 36.0F};
    return std::move(holder).pinned({0.5F, touch && visit_.narrow() ? 0 : 1.0F});
}

ui::Widget Coach::goal() const {
    if (!newcomer_ || age_ > greeting_seconds || visit_.scene.run.swarm) {
        return {};
    }
    const float size = (visit_.compact() ? 22 : 44) / visit_.stage.text_scale();
    return ui::column(outlined(visit_.tr("pizza.tip.goal"), size, palette::gold)
                          .padding(12, 2)
                          .on(chip_surface)
                          .named("goal")
                          .pop_in())
        .padding(8, visit_.narrow() ? 96
                    : visit_.low()  ? 66
                                    : 100)
        .pinned({0.5F, 0});
}

/// A small screen is most likely a phone that hasn't been touched yet.
ui::Widget Coach::keys(const Hands& hands) const {
    if (tip_followed_ || hands.device() > Hands::Device::mouse || visit_.compact()) {
        return {};
    }
    const auto caps = [this](auto... usual) {
        return ui::row(key_cap(visit_, usual)...).gap(4).justify(ui::Align::center);
    };
    if (tip_ == Tip::walk) {
        return ui::column(caps(Key::w), caps(Key::a, Key::s, Key::d))
            .gap(4)
            .named("walk-keys")
            .pop_in();
    }
    return tip_ == Tip::dash ? caps(Key::shift).named("dash-key").pop_in() : ui::Widget();
}

ui::Widget Coach::own_mark() const {
    if (!visit_.in_squad() || age_ > greeting_seconds || visit_.stage.watching()) {
        return {};
    }
    const auto point_down = [](Canvas& canvas, const ui::WidgetState& state) {
        canvas.sprite("pizza/fx/arrow", state.rect.center(), {.scale = {2, 2}, .turn = pi / 2});
    };
    return ui::column(
        outlined(visit_.tr("pizza.squad.you"), 22 / visit_.stage.text_scale()).named("own-mage"),
        ui::Widget().height(18).painted(point_down));
}

ui::Widget Coach::widgets(const Hands& hands, const Arena& arena) const {
    if (visit_.scene.phase != Phase::playing) {
        return {};
    }
    const Vec2 feet = arena.mage_on_screen();
    const Rect room{feet.x - 200, feet.y, 400, 120};
    return ui::stack(ui::column(own_mark())
                         .justify(ui::Align::end)
                         .at(room.moved({0, -room.height - 33 * arena.scale()})),
                     ui::column(keys(hands)).at(room.moved({0, 14 * arena.scale()})), goal(),
                     note(hands));
}

} // namespace chalkade::pizza
