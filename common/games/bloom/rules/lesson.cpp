#include "common/games/bloom/rules/lesson.hpp"

#include "common/games/bloom/maths/report.hpp"

#include <cstdlib>

namespace chalkade::bloom::rules {
namespace {

constexpr std::uint32_t snapshots_per_second = 5;
/// The school year that meets linear functions.
constexpr std::int32_t usual_grade = 8;

std::vector<LevelInfo> shipped_levels() {
    std::vector<LevelInfo> levels{{level_id(0), {"Tutorial", "Õpetus"}}};
    for (std::int32_t number = 1; number < level_count; ++number) {
        const std::string id = level_id(number);
        levels.push_back({id, {"Level " + id, "Tase " + id}});
    }
    return levels;
}

SettingSpec level_setting() {
    SettingSpec spec{.key = "level",
                     .label = {"Level", "Tase"},
                     .choices = {{"choose", {"Pupils choose", "Õpilased valivad ise"}}},
                     .in_room = level_id(0),
                     .in_solo = "choose"};
    for (const LevelInfo& level : shipped_levels()) {
        spec.choices.push_back({level.id, level.label});
    }
    spec.choices.push_back({"timed", {"Against the clock", "Aja peale"}});
    spec.choices.push_back({"daily", {"Today's challenge", "Päeva väljakutse"}});
    spec.choices.push_back({"weekly", {"This week's challenge", "Nädala väljakutse"}});
    return spec;
}

SettingSpec aiming_setting() {
    return {.key = "aiming",
            .label = {"How towers are aimed", "Kuidas torne sihitakse"},
            .choices = {{"as_designed", {"As each level has it", "Nii, nagu tase ette näeb"}},
                        {"given", {"The formula is given", "Valem on ette antud"}},
                        {"cards", {"Pick one of three cards", "Vali kolmest kaardist üks"}},
                        {"adjust", {"Adjust a and b", "Muuda a ja b väärtust"}},
                        {"table", {"Complete a table", "Täida tabel"}},
                        {"write", {"Write the formula", "Kirjuta valem"}},
                        {"extreme",
                         {"Extreme: fractions and four quadrants",
                          "Ekstreemne: murrud ja neli veerandit"}}},
            .in_room = "as_designed",
            .in_solo = "as_designed"};
}

SettingSpec board_setting() {
    return {.key = "board",
            .label = {"Board", "Mängulaud"},
            .choices = {{"own", {"Each pupil has their own", "Igal õpilasel oma"}},
                        {"shared_2", {"Shared by 2", "Kahe peale"}},
                        {"shared_3", {"Shared by 3", "Kolme peale"}},
                        {"shared_4", {"Shared by 4", "Nelja peale"}},
                        {"whole_class",
                         {"Whole class: the same towers and targets",
                          "Kogu klass: samad tornid ja sihtmärgid"}}},
            .in_room = "own",
            .in_solo = "own"};
}

std::vector<SettingSpec> settings() {
    return {
        level_setting(),
        {.key = "onward",
         .label = {"After that level", "Pärast seda taset"},
         .choices = {{"yes", {"Go on to the next levels", "Liigu järgmiste tasemete juurde"}},
                     {"no", {"Stay on it", "Jää samale tasemele"}}},
         .in_room = "yes",
         .in_solo = "yes"},
        aiming_setting(),
        board_setting(),
        {.key = "questions",
         .label = {"Questions between waves", "Küsimused lainete vahel"},
         .choices = {{"own_bank", {"Only from my own questions", "Ainult minu enda küsimustest"}},
                     {"on", {"Always", "Alati"}},
                     {"off", {"Never", "Mitte kunagi"}}},
         .in_room = "own_bank",
         .in_solo = "own_bank"},
    };
}

void read_level(const MatchSetup& setup, Lesson& lesson) {
    const std::string& level = choice_of(setup.settings, "level");
    lesson.free_choice = level == "choose";
    for (std::int32_t number = 0; number < level_count; ++number) {
        if (level == level_id(number)) {
            lesson.set_kind = RunKind::level;
            lesson.set_level = number;
        }
    }
    for (const RunKind kind : {RunKind::timed, RunKind::daily, RunKind::weekly}) {
        if (level == name_of(kind)) {
            lesson.set_kind = kind;
        }
    }
    if (setup.level_file.empty()) {
        return;
    }
    if (Result<Level> own = parse_level(setup.level_file); own && playable(*own)) {
        lesson.teacher_level = std::move(*own);
        lesson.set_kind = RunKind::own_level;
    }
}

/// The shipped packs are graded, and a teacher's own bank usually isn't.
std::vector<BankOutline::Shelf> shelves_to_ask(const MatchSetup& setup) {
    const std::string& questions = choice_of(setup.settings, "questions");
    if (questions == "off" || (questions == "own_bank" && setup.bank.graded)) {
        return {};
    }
    const auto years_off = [](const BankOutline::Shelf& shelf) {
        return 2 * std::abs(shelf.grade - usual_grade) + (shelf.grade > usual_grade ? 1 : 0);
    };
    std::vector<BankOutline::Shelf> shelves = setup.bank.shelves;
    std::int32_t closest = largest_count;
    for (const BankOutline::Shelf& shelf : shelves) {
        closest = std::min(closest, years_off(shelf));
    }
    std::erase_if(shelves, [&](const auto& shelf) { return years_off(shelf) != closest; });
    return shelves;
}

} // namespace

bool playable(const Level& level) {
    const Aiming& aiming = level.aiming;
    return !level.waves.empty() && !aiming.modes.empty() && !aiming.prompts.empty() &&
           std::all_of(aiming.modes.begin(), aiming.modes.end(),
                       [](AimMode mode) { return mode <= AimMode::write; });
}

GameInfo describe_game() {
    return {.id = "bloom",
            .title = {"Mushroom of BLOOM", "Seeneriik ja BLOOM"},
            .rules_version = 2,
            .ticks_per_second = steps_per_second,
            .snapshots_per_second = snapshots_per_second,
            .needs_date = true,
            .takes_level_files = true,
            .settings = settings(),
            .levels = shipped_levels(),
            .columns = {{"wave", {"Wave", "Laine"}},
                        {"castle", {"Castle", "Loss"}},
                        {"stars", {"Stars", "Tähed"}}},
            .terms = report_terms()};
}

Lesson read_lesson(const MatchSetup& setup, const Content& content) {
    Lesson lesson{.content = &content,
                  .onward = choice_of(setup.settings, "onward") == "yes",
                  .shelves = shelves_to_ask(setup)};
    read_level(setup, lesson);
    for (std::uint8_t dial = 0; dial <= number_in(EquationDial::extreme); ++dial) {
        if (choice_of(setup.settings, "aiming") == name_of(EquationDial{dial})) {
            lesson.dial = EquationDial{dial};
        }
    }
    const std::string& board = choice_of(setup.settings, "board");
    if (board == "whole_class") {
        lesson.sharing = Sharing::whole_class;
    } else if (board != "own") {
        lesson.sharing = Sharing::shared;
        lesson.seats = static_cast<Slot>(board.back() - '0');
    }
    return lesson;
}

} // namespace chalkade::bloom::rules
