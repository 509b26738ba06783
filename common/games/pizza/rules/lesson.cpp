#include "common/games/pizza/rules/lesson.hpp"

#include "common/sim/question_settings.hpp"

namespace chalkade::pizza::rules {
namespace {

LevelInfo ritual() {
    return {"ritual", {"Straight into the ritual", "Kohe rituaali juurde"}};
}

std::vector<SettingSpec> settings() {
    return {
        {.key = "squad",
         .label = {"Pupils in a squad", "Õpilasi salgas"},
         .least = 1,
         .most = largest_squad,
         .in_room = std::int64_t{largest_squad},
         .in_solo = std::int64_t{1}},
        questions_setting({"One at each upgrade", "Üks iga täienduse juures"}),
        grade_setting(),
        {.key = "choice_seconds",
         .label = {"Seconds that a squad waits at an upgrade",
                   "Mitu sekundit ootab salk täienduse juures"},
         .least = 5,
         .most = 300,
         .in_room = std::int64_t{40},
         .in_solo = std::int64_t{40}},
        {.key = "level",
         .label = {"Start", "Algus"},
         .choices = {{"hall", {"With the story and the hall", "Loo ja saaliga"}},
                     {ritual().id, ritual().label}},
         .in_room = "hall",
         .in_solo = "hall"},
        {.key = "swarm",
         .label = {"Endless practice with this many monsters (0 for ordinary runs)",
                   "Lõputu harjutus nii mitme koletisega (0 on tavaline retk)"},
         .least = 0,
         .most = largest_swarm,
         .in_room = std::int64_t{0},
         .in_solo = std::int64_t{0}},
    };
}

} // namespace

GameInfo describe_game() {
    return {.id = "pizza",
            .title = {"Just 5 More Minutes", "Veel 5 minutit"},
            .rules_version = rules_version,
            .ticks_per_second = steps_per_second,
            .snapshots_per_second = snapshots_per_second,
            .needs_date = true,
            .settings = settings(),
            .levels = {ritual()},
            .columns = {{"health", {"Health", "Elud"}}, {"upgrades", {"Upgrades", "Täiendused"}}},
            .class_view = ClassView::squads};
}

Lesson read_lesson(const MatchSetup& setup, const Tuning& tuning) {
    const std::int32_t swarm = number_of(setup.settings, "swarm");
    return {.tuning = &tuning,
            .starts_in_hall = choice_of(setup.settings, "level") == "hall" && swarm == 0,
            .squad_size = number_of(setup.settings, "squad"),
            .choice_seconds = number_of(setup.settings, "choice_seconds"),
            .swarm = swarm,
            .shelves = shelves_chosen(setup.settings, setup.bank)};
}

} // namespace chalkade::pizza::rules
