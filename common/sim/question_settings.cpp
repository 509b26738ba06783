#include "common/sim/question_settings.hpp"

namespace chalkade {

SettingSpec questions_setting(Label when) {
    return {.key = "questions",
            .label = {"Questions", "Küsimused"},
            .choices = {{"on", std::move(when)}, {"off", {"None", "Ei küsita"}}},
            .in_room = "on",
            .in_solo = "off"};
}

SettingSpec grade_setting() {
    return {.key = "grade",
            .label = {"Questions of grade", "Küsimuste klass"},
            .choices = {{"any", {"Every grade", "Kõik klassid"}},
                        {"1", {"Grade 1", "1. klass"}},
                        {"2", {"Grade 2", "2. klass"}},
                        {"3", {"Grade 3", "3. klass"}}},
            .in_room = "any",
            .in_solo = "any",
            .applies = SettingSpec::Applies::graded_banks};
}

std::vector<BankOutline::Shelf> shelves_chosen(const Settings& settings, const BankOutline& bank) {
    if (choice_of(settings, "questions") == "off") {
        return {};
    }
    std::vector<BankOutline::Shelf> shelves = bank.shelves;
    std::erase_if(shelves, [&](const BankOutline::Shelf& shelf) {
        return std::to_string(shelf.grade) != choice_of(settings, "grade");
    });
    return shelves.empty() ? bank.shelves : shelves;
}

} // namespace chalkade
