#include "client/games/bloom/aim/exercise.hpp"

#include "client/games/bloom/aim/working.hpp"
#include "client/gfx/easing.hpp"
#include "common/core/text.hpp"
#include "common/games/bloom/commands.hpp"

namespace chalkade::bloom::aim {
namespace {

constexpr float long_ago = 99;
constexpr float double_tap_seconds = 0.4F;
/// A command that was taken and has still changed nothing after this long never will.
constexpr float patience_seconds = 3;
constexpr float line_easing = 22;

Vec2 floats_of(const Line& line) {
    return {to_float(line.a), to_float(line.b)};
}

} // namespace

Exercise::Exercise(Stage& stage, const Scene& scene)
    : stage_(stage), seen_(*scene.run.task), step_(seen_.solved() ? Step::solved : Step::answering),
      dials_(seen_.task, scene.run.aiming, scene.run.ground.axes), typing_(seen_.task),
      eased_line_(floats_of(dials_.line())), since_verdict_(long_ago), since_fault_(long_ago) {
    find_bonus(scene);
}

void Exercise::update(float elapsed, const Scene& scene, const BoardFrame& frame) {
    age_ += elapsed;
    shown_for_ += elapsed;
    since_verdict_ += elapsed;
    since_fault_ += elapsed;
    follow_receipts(elapsed);

    const TaskSeen& latest = *scene.run.task;
    const bool judged = latest.last && (latest.tries != seen_.tries || latest.last != seen_.last);
    seen_ = latest;
    find_bonus(scene);
    if (judged) {
        take_verdict(frame);
    }
    drag_handles(frame);
    const float part = stage_.reduced_motion() ? 1 : ease::approach(0, 1, line_easing, elapsed);
    eased_line_ = ease::between(eased_line_, floats_of(dials_.line()), part);
}

void Exercise::follow_receipts(float elapsed) {
    unanswered_for_ = stage_.pending() ? 0 : unanswered_for_ + elapsed;
    for (std::optional<std::uint32_t>* command : {&awaited_, &closing_}) {
        for (const Receipt& receipt : stage_.receipts()) {
            if (receipt.id == *command && receipt.refusal) {
                command->reset();
            }
        }
        if (unanswered_for_ > patience_seconds) {
            command->reset();
        }
    }
}

void Exercise::find_bonus(const Scene& scene) {
    const TowerSeen* tower = scene.run.tower(seen_.tower);
    const bool earned = seen_.solved() && task().mode != AimMode::solve && tower != nullptr &&
                        tower->aim && tower->aim->bonus;
    bonus_damage_ = earned ? std::optional(tower->damage) : std::nullopt;
    bonus_at_stake_ = seen_.tries == 0 && tower != nullptr && !tower->aim &&
                      task().mode != AimMode::given && task().mode != AimMode::solve;
}

void Exercise::take_verdict(const BoardFrame& frame) {
    awaited_.reset();
    card_.reset();
    since_verdict_ = 0;
    stage_.play_sound(seen_.solved() ? "bloom/right" : "bloom/wrong");
    if (!seen_.solved()) {
        step_ = Step::reviewing;
        return;
    }
    step_ = Step::solved;
    const Place hit =
        asks_for_line(task()) ? place_of(task().target) : place_of(wanted_point(task()));
    stage_.burst({.at = frame.at(hit),
                  .count = bonus_damage_ ? 36 : 18,
                  .shape = ParticleShape::star,
                  .colors = {palette::gold, palette::bomb_lime, white}});
    if (task().mode == AimMode::given) {
        close();
    }
}

void Exercise::drag_handles(const BoardFrame& frame) {
    if (task().mode != AimMode::adjust || !editable()) {
        handles_.let_go();
        return;
    }
    const Line before = dials_.line();
    for (const InputEvent& event : stage_.events()) {
        if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
            handles_.follow(*pointer, frame, dials_);
        }
    }
    if (dials_.line() != before) {
        stage_.play_sound("bloom/tick");
    }
}

float Exercise::since_verdict() const {
    return stage_.reduced_motion() ? long_ago : since_verdict_;
}

float Exercise::shown_for() const {
    return stage_.reduced_motion() ? long_ago : shown_for_;
}

bool Exercise::is_typed() const {
    return task().mode >= AimMode::table;
}

std::optional<Reply> Exercise::reply() const {
    if (is_typed()) {
        const auto reading = typing_.read();
        const auto* read = std::get_if<Reply>(&reading);
        return read != nullptr ? std::optional(*read) : std::nullopt;
    }
    if (task().mode == AimMode::cards && card_) {
        return PickCard{*card_};
    }
    if (task().mode == AimMode::adjust && dials_.moved()) {
        return dials_.line();
    }
    if (task().mode == AimMode::given && std::max(age_, shown_for()) >= showing::done) {
        return Accept{};
    }
    return std::nullopt;
}

/// Cards may lie in another order when a task is posed again, so they go by `card_tried` alone.
bool Exercise::repeats_miss() const {
    return miss() != nullptr && task().mode != AimMode::cards && reply() == miss()->reply;
}

bool Exercise::can_commit() const {
    const bool made = is_typed() ? !typing_.blank() : reply().has_value();
    return editable() && !closing_ && made && !repeats_miss();
}

void Exercise::commit() {
    if (!can_commit()) {
        return;
    }
    if (const std::optional<Reply> made = reply()) {
        unanswered_for_ = 0;
        awaited_ = stage_.command(encode_command(Answer{seen_.serial, seen_.tries, *made}));
        return;
    }
    typing_.point_out(std::get<Typing::Fault>(typing_.read()));
    since_fault_ = 0;
    stage_.play_sound("shell/error");
}

std::optional<bool> Exercise::cell_verdict(std::size_t cell) const {
    const auto* tried = miss() != nullptr ? std::get_if<FillTable>(&miss()->reply) : nullptr;
    if (tried == nullptr || cell >= std::min(tried->ys.size(), task().xs.size()) ||
        read_number(typing_.fields()[cell]) != Reading<Rational>(tried->ys[cell])) {
        return std::nullopt;
    }
    return tried->ys[cell] == height_at(wanted_line(task()), task().xs[cell]);
}

bool Exercise::needs_work(std::size_t cell) const {
    return trim(typing_.fields()[cell]).empty() || !cell_verdict(cell).value_or(true);
}

void Exercise::enter() {
    const std::size_t count = typing_.fields().size();
    for (std::size_t ahead = 1; ahead < count; ++ahead) {
        if (const std::size_t next = (typing_.current() + ahead) % count; needs_work(next)) {
            typing_.move_to(next);
            return;
        }
    }
    commit();
}

void Exercise::try_again() {
    step_ = Step::answering;
    // A formula or a table is mended, but a point is typed anew.
    if (!asks_for_line(task())) {
        typing_.replace(0, "");
    }
    for (std::size_t cell = typing_.fields().size(); cell-- > 0;) {
        if (needs_work(cell)) {
            typing_.move_to(cell);
        }
    }
}

bool Exercise::can_go_on() const {
    return since_verdict_ >= double_tap_seconds;
}

void Exercise::close() {
    if (!closing_) {
        unanswered_for_ = 0;
        closing_ = stage_.command(encode_command(CloseTask{}));
    }
}

} // namespace chalkade::bloom::aim
