#include "common/games/doors/rules/lesson.hpp"

namespace chalkade::doors {
namespace {

constexpr std::int64_t usual_pass_mark = 80;
constexpr std::int64_t longest_run = 100;

std::vector<LevelInfo> grade_levels() {
    std::vector<LevelInfo> levels;
    for (std::int32_t grade = 1; grade <= grade_count; ++grade) {
        const std::string number = std::to_string(grade);
        levels.push_back({"grade" + number, {"Grade " + number, number + ". klass"}});
    }
    return levels;
}

SettingSpec level_setting() {
    SettingSpec spec{.key = "level",
                     .label = {"Grade", "Klass"},
                     .in_room = "grade1",
                     .in_solo = "hall",
                     .applies = SettingSpec::Applies::graded_banks};
    for (const LevelInfo& level : grade_levels()) {
        spec.choices.push_back({level.id, level.label});
    }
    spec.choices.push_back({"hall", {"Start in the school hall", "Alusta kooli koridorist"}});
    return spec;
}

std::vector<SettingSpec> settings() {
    return {
        level_setting(),
        {.key = "rules",
         .label = {"Rules", "Reeglid"},
         .choices = {{"gentle", {"Gentle: no lives, no clock", "Leebed: ilma elude ja kellata"}},
                     {"classic",
                      {"Classic: 5 lives, all right to pass",
                       "Klassikalised: 5 elu, kõik peab olema õige"}}},
         .in_room = "gentle",
         .in_solo = "classic"},
        {.key = "pass_mark",
         .label = {"Pass mark under gentle rules (%)", "Lävend leebete reeglitega (%)"},
         .least = 1,
         .most = 100,
         .in_room = usual_pass_mark,
         .in_solo = usual_pass_mark},
        {.key = "questions",
         .label = {"Questions in a run", "Küsimusi ühes ringis"},
         .least = 1,
         .most = longest_run,
         .in_room = std::int64_t{doors_per_run},
         .in_solo = std::int64_t{doors_per_run},
         .applies = SettingSpec::Applies::own_banks},
        {.key = "rules_chosen_by",
         .label = {"Who chooses the rules", "Kes valib reeglid"},
         .choices = {{"teacher", {"The teacher", "Õpetaja"}},
                     {"pupil", {"Each pupil", "Iga õpilane ise"}}},
         .in_room = "teacher",
         .in_solo = "pupil"},
    };
}

} // namespace

GameInfo describe_game() {
    return {.id = "doors",
            .title = {"Classroom Doors", "Klassiuksed"},
            .rules_version = 1,
            .ticks_per_second = 10,
            .snapshots_per_second = 10,
            .settings = settings(),
            .levels = grade_levels(),
            .columns = {{"grade", {"Grade", "Klass"}},
                        {"lives", {"Lives", "Elud"}},
                        {"bonus", {"Bonus", "Boonus"}}}};
}

Lesson read_lesson(const MatchSetup& setup, const Tuning& tuning) {
    const Settings& settings = setup.settings;
    const std::string& level = choice_of(settings, "level");
    const std::int32_t grade = setup.bank.graded ? level.back() - '0' : 1;
    return {.tuning = tuning,
            .bank = setup.bank,
            .set_grade = level == "hall" ? 0 : grade,
            .rules = choice_of(settings, "rules") == "classic" ? RuleSet::classic : RuleSet::gentle,
            .child_chooses_rules = choice_of(settings, "rules_chosen_by") == "pupil",
            .pass_mark = number_of(settings, "pass_mark"),
            .run_length = setup.bank.graded ? doors_per_run : number_of(settings, "questions")};
}

} // namespace chalkade::doors
