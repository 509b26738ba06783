#include "tests/e2e/bloom_player/strategist.hpp"

#include "common/games/bloom/maths/formula.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace chalkade::test {
namespace {

using namespace bloom;

template <typename T>
T understood(const Reading<T>& reading, const std::string& text) {
    if (const T* value = std::get_if<T>(&reading)) {
        return *value;
    }
    throw std::runtime_error("Can't read \"" + text + "\" off the screen");
}

Rational number_in(const std::string& text) {
    const std::size_t equals = text.rfind('=');
    return understood(read_number(equals == std::string::npos ? text : text.substr(equals + 1)),
                      text);
}

std::string typed(const Rational& number) {
    return std::to_string(number.numerator()) +
           (number.denominator() == 1 ? "" : "/" + std::to_string(number.denominator()));
}

/// From a label such as "2 left, 3 up".
Point way_in(const std::string& label) {
    const auto says = [&label](const char* word) { return label.find(word) < label.find(':'); };
    return {std::stoi(label) * (says("left") || says("vasakule") ? -1 : 1),
            std::stoi(label.substr(label.find(',') + 1)) * (says("down") || says("alla") ? -1 : 1)};
}

} // namespace

Point point_in(const std::string& label) {
    const std::size_t open = label.find('(');
    const ExactPoint point =
        understood(read_point(label.substr(open, label.find(')') - open + 1)), label);
    return {static_cast<std::int32_t>(point.x.numerator()),
            static_cast<std::int32_t>(point.y.numerator())};
}

std::vector<Shown> Strategist::towers() const {
    std::vector<Shown> towers = window_.widgets();
    std::erase_if(towers, [](const Shown& widget) { return !widget.id.starts_with("tower-"); });
    return towers;
}

int Strategist::flowers() {
    return std::stoi(window_.await("flowers").label);
}

void Strategist::build(const std::string& kind) {
    window_.click("tray-" + kind);
    take_up(point_in(window_.await("place-1").label));
    window_.click("place-1");
    pick_target();
    answer();
}

void Strategist::aim(const Shown& tower) {
    take_up(point_in(tower.label));
    window_.click(tower.id);
    pick_target();
    answer();
}

void Strategist::take_up(Point tower) {
    tower_ = tower;
    target_.reset();
}

void Strategist::pick_target() {
    std::optional<Shown> best;
    window_.await_that("targets or a task", [&] {
        return (best = window_.find("target-1")) || window_.find("aim-title");
    });
    if (best) {
        const bool absolute = best->label.starts_with('(');
        const Point way = absolute ? Point{} : way_in(best->label);
        target_ = absolute ? point_in(best->label) : Point{tower_.x + way.x, tower_.y + way.y};
        window_.click("target-1");
    }
    window_.await("aim-title");
}

void Strategist::answer() {
    const std::string mode = window_.await("aim-title").value;
    if (mode == "table" && !target_) {
        // Only the picture shows the target that came with a new tower, so it is picked anew.
        window_.click("aim-close");
        window_.await("flowers");
        return aim(towers().at(0));
    }
    if (mode == "coordinates") {
        window_.fill("aim-field-1", "(" + std::to_string(target_.value().x) + ";" +
                                        std::to_string(target_.value().y) + ")");
    } else if (mode == "table") {
        fill_table(*line_through(tower_, target_.value()));
    } else if (mode != "given") {
        const Line line =
            *line_through(tower_, target_ ? *target_ : point_in(window_.await("aim-target").value));
        if (mode == "cards") {
            pick_card(line);
        } else if (mode == "adjust") {
            turn_dial("a", line.a);
            turn_dial("b", line.b);
        } else {
            window_.fill("aim-field-1", "(" + typed(line.a) + ")x+(" + typed(line.b) + ")");
        }
    }
    window_.click("aim-confirm");
    if (mode != "given") {
        window_.click("aim-done");
    }
    window_.await("flowers");
}

void Strategist::pick_card(const Line& line) {
    for (const std::string id : {"aim-card-1", "aim-card-2", "aim-card-3"}) {
        const std::string face = window_.await(id).value;
        if (face.starts_with('a') ? number_in(face) == line.a
                                  : understood(read_line(face), face) == line) {
            return window_.click(id);
        }
    }
    throw std::runtime_error("No card shows " + write_line(line));
}

void Strategist::turn_dial(const std::string& letter, const Rational& wanted) {
    const std::string id = "aim-" + letter;
    constexpr int most_presses = 40;
    for (int presses = 0; presses < most_presses; ++presses) {
        const std::string shown = window_.await(id).value;
        if (number_in(shown) == wanted) {
            return;
        }
        window_.click(id + (number_in(shown) < wanted ? "-up" : "-down"));
        window_.await(id, [&shown](const Shown& now) { return now.value != shown; });
    }
    throw std::runtime_error("The arrows never reach " + letter + " = " + typed(wanted));
}

void Strategist::fill_table(const Line& line) {
    for (int column = 1; window_.find("aim-x-" + std::to_string(column)); ++column) {
        const Rational x = number_in(window_.await("aim-x-" + std::to_string(column)).value);
        window_.fill("aim-field-" + std::to_string(column), typed(height_at(line, x)));
    }
}

void Strategist::start_wave() {
    window_.click("start-wave");
    window_.click("pace-3");
}

bool Strategist::await_wave_end() {
    constexpr std::chrono::seconds longest_wave{120};
    const auto ended = [this] {
        return window_.find("results") || window_.find("start-wave") || window_.find("question");
    };
    eventually(ended, longest_wave);
    window_.await_that("the wave's end", ended);
    return window_.find("results").has_value();
}

void Strategist::look(const std::string& name) {
    window_.screenshot("bloom-" + name);
    EXPECT_EQ(window_.layout_faults(), std::vector<std::string>{}) << "on the screen " << name;
}

} // namespace chalkade::test
