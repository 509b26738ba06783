#include "client/shell/replay/replay_screen.hpp"

#include "client/shell/game/asset_bundle.hpp"
#include "client/shell/notices.hpp"
#include "client/shell/replay/replay_bar.hpp"
#include "client/shell/replay/replay_stage.hpp"
#include "client/shell/scenery.hpp"
#include "common/games/registry.hpp"
#include "common/quiz/rules.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace chalkade {
namespace {

using namespace ui;

constexpr int top_speed = 8;
/// A view sees only the newest snapshot, so at speed it is run in slices no longer than this.
constexpr float slice_seconds = 0.05F;
constexpr int unfolding_slices = 30;
/// After the last frame, for its verdict or its fanfare.
constexpr double tail_seconds = 2;
/// Before an answer, for reading the question.
constexpr double lead_seconds = 2;
/// Played unseen before the place of a jump, so that a new view has made its entrance.
constexpr double run_up_seconds = 1.2;

/// Leaves a view's widgets their looks and their words, and nothing to press.
void disarm(Widget& widget) {
    if (widget.interactive() || widget.role == Role::dialog) {
        widget.role = Role::group;
    }
    widget.on_press = nullptr;
    widget.on_key = nullptr;
    widget.on_arrow = nullptr;
    widget.editing.reset();
    widget.sliding.reset();
    widget.is_modal = false;
    widget.wants_focus = false;
    for (Widget& child : widget.children) {
        disarm(child);
    }
}

class ReplayScreen final : public Screen {
public:
    ReplayScreen(Shell& shell, Reel reel, const ViewEntry& entry, std::uint32_t ticks_per_second)
        : shell_(shell), reel_(std::move(reel)), entry_(entry), rate_(ticks_per_second) {
        seek(0);
    }

    void update(float elapsed) override {
        play_until(at_ + (playing_ ? static_cast<double>(elapsed) * speed_ : 0), speed_ == 1);
        playing_ = playing_ && at_ < length();
    }

    void draw(Canvas& canvas) override { view_->draw(canvas); }

    Widget widgets() override {
        Widget game = view_->widgets();
        disarm(game);
        return stack(stack(std::move(game))
                         .at(stage_->screen())
                         .painted_over([this](Canvas& canvas, const WidgetState&) {
                             view_->draw_over(canvas);
                         }),
                     replay_bar(shell_, controls()));
    }

private:
    double seconds_at(Tick tick) const { return (tick - reel_.first_tick()) / rate_; }
    double length() const { return seconds_at(reel_.last_tick()) + tail_seconds; }

    void move_to(double seconds, bool audible) {
        at_ = seconds;
        const double tick = std::min<double>(reel_.first_tick() + at_ * rate_, reel_.last_tick());
        reel_.wind_to(static_cast<Tick>(tick));
        stage_->begin_frame({0, 0, shell_.screen.width, replay_bar_place(shell_).y}, audible);
    }

    void play_until(double seconds, bool audible) {
        const double end = std::min(seconds, length());
        do {
            const double next = std::min(end, at_ + slice_seconds);
            const auto elapsed = static_cast<float>(next - at_);
            move_to(next, audible);
            stage_->questions().update(elapsed, false);
            view_->update(elapsed);
        } while (at_ < end);
    }

    /// A view keeps what it has seen, so each jump needs a new one.
    void seek(double seconds) {
        view_.reset();
        shell_.particles.clear();
        stage_.emplace(shell_, reel_);
        move_to(std::max(0.0, seconds - run_up_seconds), false);
        view_ = entry_.make(*stage_);
        play_until(seconds, false);
    }

    /// A paused view would keep the verdict's first instant, before its line or its note is drawn.
    void let_verdict_unfold() {
        for (int slice = 0; !playing_ && slice < unfolding_slices; ++slice) {
            stage_->questions().update(slice_seconds, false);
            view_->update(slice_seconds);
        }
    }

    void play_or_pause() {
        if (at_ >= length()) {
            seek(0);
        }
        playing_ = !playing_;
    }

    ReplayBar controls() {
        ReplayBar bar{.at = at_,
                      .length = length(),
                      .playing = playing_,
                      .speed = speed_,
                      .play_or_pause = [this] { play_or_pause(); },
                      .change_speed = [this] { speed_ = speed_ == top_speed ? 1 : 2 * speed_; },
                      .seek = [this](double seconds) { seek(seconds); }};
        for (const Reel::Answer& answer : reel_.answers()) {
            const double at = seconds_at(std::max(answer.tick, reel_.first_tick()));
            bar.answers.push_back({at, answer.correct});
            // Paused, it shows the verdict itself; playing, the moments that lead to it.
            const double from = playing_ ? at - lead_seconds : at + 0.5 / rate_;
            if (!bar.next_answer && from > at_) {
                bar.next_answer = [this, from] {
                    seek(from);
                    let_verdict_unfold();
                };
            }
        }
        return bar;
    }

    Shell& shell_;
    Reel reel_;
    const ViewEntry& entry_;
    double rate_;
    std::optional<ReplayStage> stage_;
    std::unique_ptr<GameView> view_;
    double at_ = 0;
    int speed_ = 1;
    bool playing_ = true;
};

/// Waits for the game's art, and for its content, from which it learns how long a tick is.
class ReplayOpening final : public Screen {
public:
    ReplayOpening(Shell& shell, ByteView file) : shell_(shell), reel_(Reel::open(file)) {
        if (!reel_) {
            const bool newer = reel_.error().code.ends_with("too_new");
            failure_ = shell.tr(newer ? "replay.too_new" : "replay.damaged");
            return;
        }
        for (const GameEntry& entry : registered_games()) {
            game_ = entry.id == reel_->game() ? &entry : game_;
        }
        view_ = shell.view_of(reel_->game());
        if (view_ == nullptr) {
            failure_ = shell.tr("replay.too_new");
            return;
        }
        files_.emplace(shell.downloads,
                       game_ != nullptr ? game_->content_paths : std::vector<std::string>());
        if (view_->is_game) {
            shell.sounds.load(view_->id);
        }
    }

    void update(float /*elapsed*/) override {
        if (!failure_.empty() || (view_->is_game && !shell_.art.ready(view_->id)) ||
            !files_->done()) {
            return;
        }
        const Result<Game> game = loaded_game();
        if (!game) {
            failure_ = shell_.explain(game.error());
            return;
        }
        shell_.go(std::make_unique<ReplayScreen>(shell_, *std::move(reel_), *view_,
                                                 game->info().ticks_per_second));
    }

    void draw(Canvas& canvas) override { draw_schoolyard(canvas, shell_.scenery_seconds); }

    Widget widgets() override {
        if (failure_.empty()) {
            return loading_notice(shell_);
        }
        return notice(shell_,
                      {"replay-failed", Symbol::warning, shell_.tr("replay.failed"), failure_},
                      Widget());
    }

private:
    Result<Game> loaded_game() const {
        if (game_ == nullptr) {
            return quiz::game();
        }
        if (files_->failure()) {
            return *files_->failure();
        }
        ContentFiles content;
        for (const std::string& path : game_->content_paths) {
            content[path] = as_text(files_->file(path));
        }
        return load_game(*game_, content);
    }

    Shell& shell_;
    Result<Reel> reel_;
    /// Null for questions with no game.
    const GameEntry* game_ = nullptr;
    const ViewEntry* view_ = nullptr;
    std::optional<AssetBundle> files_;
    std::string failure_;
};

} // namespace

std::unique_ptr<Screen> replay_screen(Shell& shell, ByteView file) {
    return std::make_unique<ReplayOpening>(shell, file);
}

} // namespace chalkade
