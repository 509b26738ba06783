#include "common/games/hotel/rules/lesson.hpp"

#include "common/games/hotel/scene.hpp"
#include "common/sim/question_settings.hpp"

namespace chalkade::hotel::rules {

bool Lesson::has_level(std::int32_t number) const {
    return number >= 0 && (number < shipped_levels || (number == shipped_levels && own_level));
}

const Level& Lesson::level(std::int32_t number) const {
    return number == shipped_levels ? own_level.value()
                                    : (*levels)[static_cast<std::size_t>(number)];
}

GameInfo describe_game(const std::vector<Level>& levels) {
    GameInfo info{
        .id = "hotel",
        .title = {"The Haunted Hotel", "Kummitushotell"},
        .rules_version = rules_version,
        .ticks_per_second = steps_per_second,
        .snapshots_per_second = snapshots_per_second,
        .takes_level_files = true,
        .columns = {{"race", {"Bags delivered", "Kohvreid viidud"}}, {"level", {"Level", "Tase"}}},
        .class_view = ClassView::race};
    SettingSpec level{
        .key = "level", .label = {"Level", "Tase"}, .in_room = "1", .in_solo = "menu"};
    for (const Level& each : levels) {
        const std::string id = std::to_string(info.levels.size() + 1);
        info.levels.push_back({id, {id + ". " + each.name.en, id + ". " + each.name.et}});
        level.choices.push_back({id, info.levels.back().label});
    }
    level.choices.push_back({"menu", {"Start in the menu", "Alusta menüüst"}});
    info.settings = {level,
                     {.key = "onward",
                      .label = {"After a win", "Pärast võitu"},
                      .choices = {{"yes", {"Go on to the next level", "Edasi järgmisele tasemele"}},
                                  {"no", {"Race the same level again", "Sama tase uuesti"}}},
                      .in_room = "yes",
                      .in_solo = "yes"},
                     questions_setting({"One at each door", "Üks iga ukse juures"}),
                     grade_setting()};
    return info;
}

Lesson read_lesson(const MatchSetup& setup, const std::vector<Level>& levels) {
    Lesson lesson{.levels = &levels,
                  .onward = choice_of(setup.settings, "onward") == "yes",
                  .shelves = shelves_chosen(setup.settings, setup.bank),
                  .seed = setup.seed};
    if (const std::string& id = choice_of(setup.settings, "level"); id != "menu") {
        lesson.set_level = std::stoi(id) - 1;
    }
    if (Result<Level> own = parse_level(setup.level_file)) {
        lesson.own_level = *std::move(own);
        lesson.set_level = shipped_levels;
    }
    return lesson;
}

} // namespace chalkade::hotel::rules
