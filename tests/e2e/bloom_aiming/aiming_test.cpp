#include "common/games/bloom/maths/formula.hpp"
#include "tests/e2e/window/client_window.hpp"
#include "tests/support/places.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using bloom::ExactPoint;
using bloom::Line;

/// A pupil who works each answer out from what the window shows.
class Aimer {
public:
    Aimer(std::string name, std::string language, int width, int height, int text_percent = 100)
        : name_(std::move(name)), language_(std::move(language)), width_(width), height_(height),
          text_percent_(text_percent) {}

    void take_the_given_card() {
        start("tutorial");
        aim("tower-1", "given");
        window_->await("aim-confirm", [](const Shown& button) { return button.enabled; });
        look("given");
        window_->click("aim-confirm");
        window_->await_gone("aim-panel");
    }

    void type_coordinates() {
        aim("tower-2", "coordinates");
        for (const std::string key : {"3", "comma", "9"}) {
            window_->click("aim-key-" + key);
        }
        window_->await("aim-reading", [](const Shown& read) { return read.value.ends_with("9)"); });
        look("coordinates");
        window_->click("aim-confirm");
        window_->await("aim-advice-1");
        look("coordinates-wrong");
    }

    void pick_a_card(const std::string& level) {
        build(level, "cards");
        look("cards-" + level);
        const Line line = wanted();
        for (const std::string id : {"aim-card-1", "aim-card-2", "aim-card-3"}) {
            const std::string face = window_->await(id).value;
            if (face == bloom::write_line(line) || face == "a = " + bloom::write_number(line.a)) {
                window_->click(id);
            }
        }
        succeed("cards-" + level);
    }

    void adjust() {
        build("1-2", "adjust");
        const Line line = wanted();
        turn("a", line.a == 1 ? 2 : 1);
        look("adjust");
        turn("a", line.a);
        turn("b", line.b);
        succeed("adjust");
    }

    void fill_a_table_wrongly() {
        // The table pops up as the tower lands, with no target to choose.
        start("2-1");
        window_->click("tray-drop");
        window_->click("place-1");
        await_mode("table");
        for (const std::string y : {"2", "5", "7", "1"}) {
            window_->type(y);
            window_->press("Return");
        }
        window_->await("aim-advice-1");
        look("table-wrong");
        window_->click("aim-again");
        look("table");
    }

    void write_after_misses() {
        build("3-4", "write");
        const Line line = wanted();
        window_->fill("aim-field-1", "2x+*3");
        window_->press("Return");
        window_->await("aim-unreadable");
        look("write-unreadable");
        for (const std::string miss : {"x/4+1", "4x-1", "x/5", "2-x/4"}) {
            window_->fill("aim-field-1", miss);
            window_->press("Return");
            window_->await("aim-again", [](const Shown& button) { return button.enabled; });
            if (miss == "x/4+1") {
                look("write-wrong");
            }
            window_->click("aim-again");
        }
        window_->fill("aim-field-1", "(" + to_string(line.a) + ")x+(" + to_string(line.b) + ")");
        look("write");
        succeed("write");
    }

    void set_a_trap() {
        window_->click("tower-1");
        window_->click("set-trap");
        window_->click("trap-1");
        await_mode("solve");
        look("solve");
        const Line own = std::get<Line>(bloom::read_line(window_->await("aim-equation-1").value));
        const std::string other = window_->await("aim-equation-2").value;
        const Rational x = other.starts_with("x")
                               ? number_after_equals(other)
                               : crossing(own, std::get<Line>(bloom::read_line(other))).value().x;
        window_->fill("aim-field-1", to_string(x) + "; " + to_string(height_at(own, x)));
        succeed("solve");
    }

private:
    static Rational number_after_equals(const std::string& equation) {
        return parse_number(equation.substr(equation.find('=') + 2)).value();
    }

    void start(const std::string& level) {
        window_.reset();
        profile_.emplace().write("settings.json", R"({"version": 1, "text_percent": )" +
                                                      std::to_string(text_percent_) + "}");
        window_.emplace(
            WindowSetup{.flags = {"--solo", "bloom", "--level", level, "--lang", language_},
                        .width = width_,
                        .height = height_,
                        .profile = profile_->path()});
    }

    void await_mode(const std::string& mode) {
        window_->await("aim-title", [&mode](const Shown& title) { return title.value == mode; });
        settle("aim-close");
    }

    /// Pins and panels glide to their places.
    void settle(const std::string& id) {
        Box before;
        window_->await(id, [&before](const Shown& shown) {
            return std::exchange(before, shown.rect) == shown.rect;
        });
    }

    void aim(const std::string& tower, const std::string& mode) {
        window_->click(tower);
        window_->click("target-1");
        await_mode(mode);
    }

    void build(const std::string& level, const std::string& mode) {
        start(level);
        window_->click("tray-drop");
        aim("place-1", mode);
    }

    bloom::Point point(const std::string& id) {
        const auto read = std::get<ExactPoint>(bloom::read_point(window_->await(id).value));
        return {static_cast<std::int32_t>(read.x.numerator()),
                static_cast<std::int32_t>(read.y.numerator())};
    }

    Line wanted() { return line_through(point("aim-tower"), point("aim-target")).value(); }

    void turn(const std::string& letter, const Rational& to) {
        const std::string id = "aim-" + letter;
        for (std::string shown = window_->await(id).value; number_after_equals(shown) != to;) {
            window_->click(id + (number_after_equals(shown) < to ? "-up" : "-down"));
            shown = window_->await(id, [&](const Shown& now) { return now.value != shown; }).value;
        }
    }

    void succeed(const std::string& screen) {
        window_->click("aim-confirm");
        window_->await("aim-done");
        look(screen + "-right");
        window_->click("aim-done");
        window_->await_gone("aim-panel");
    }

    void look(const std::string& screen) {
        window_->screenshot("bloom-aim-" + name_ + "-" + screen);
        EXPECT_EQ(window_->layout_faults(), std::vector<std::string>{}) << "on " << screen;
    }

    std::string name_;
    std::string language_;
    int width_;
    int height_;
    int text_percent_;
    std::optional<ScratchFolder> profile_;
    std::optional<ClientWindow> window_;
};

void tour(Aimer& pupil) {
    pupil.take_the_given_card();
    pupil.type_coordinates();
    pupil.pick_a_card("1-1");
    pupil.pick_a_card("2-3");
    pupil.adjust();
    pupil.fill_a_table_wrongly();
    pupil.write_after_misses();
    pupil.set_a_trap();
}

TEST(BloomAiming, EveryModeIsPlayedOnALaptop) {
    Aimer pupil("laptop", "en", 1280, 720);
    tour(pupil);
}

TEST(BloomAiming, EveryModeIsPlayedOnAPhoneInEstonian) {
    Aimer pupil("phone", "et", 360, 640);
    tour(pupil);
}

TEST(BloomAiming, APhoneOnItsSideHasRoomForTheKeypad) {
    Aimer pupil("sideways", "en", 640, 360);
    pupil.write_after_misses();
    pupil.set_a_trap();
}

TEST(BloomAiming, TheLargestTextLeavesEveryControlInReach) {
    Aimer pupil("large", "et", 360, 640, 200);
    pupil.pick_a_card("3-2");
    pupil.write_after_misses();
}

} // namespace
} // namespace chalkade::test
