#include "common/games/doors/scene.hpp"

#include "common/core/enums.hpp"

#include <algorithm>

namespace chalkade::doors {
namespace {

/// Row types and the order of their fields are sent: append only.
enum RowType : std::uint16_t {
    school_row,
    run_row,
    result_row,
    child_row,
    bonuses_row,
    door_row,
    subject_row,
    wardrobe_row,
};

Item known_item(std::int32_t number) {
    const auto item = static_cast<Item>(std::clamp(number, 0, 255));
    return find_item(item) != nullptr ? item : Item::none;
}

void read_school(const Row& row, Scene& scene) {
    scene.phase = enum_up_to(Phase::credits, row[0]);
    scene.rules = enum_up_to(RuleSet::gentle, row[1]);
    scene.may_choose_rules = row[2] != 0;
    scene.graded = row[3] != 0;
    scene.open_grades = std::clamp(row[4], 1, grade_count);
    scene.passed_grades = row[5];
}

void read_run(const Row& row, Scene& scene) {
    scene.run = row[0];
    scene.grade = std::clamp(row[1], 1, grade_count);
    scene.door = row[2];
    scene.lives = row[3];
    scene.bonus = row[4];
    scene.first_tries_right = row[5];
    scene.needed_to_pass = row[6];
}

void read_result(const Row& row, Scene& scene) {
    scene.result_level = std::clamp(row[0], 0, 5);
    scene.passed = row[1] != 0;
    scene.promoted = row[2] != 0;
    scene.finished_school = row[3] != 0;
    scene.coins_earned = row[4];
}

void read_child(const Row& row, Scene& scene) {
    scene.coins = row[0];
    scene.outfit = {static_cast<std::uint8_t>(std::clamp(row[1], 0, look_count - 1)),
                    known_item(row[2]), known_item(row[3])};
}

void read_row(const Row& row, Scene& scene) {
    switch (row.type) {
    case school_row:
        return read_school(row, scene);
    case run_row:
        return read_run(row, scene);
    case result_row:
        return read_result(row, scene);
    case child_row:
        return read_child(row, scene);
    case bonuses_row:
        return scene.earlier_bonuses.assign(row.fields.begin(), row.fields.end());
    case door_row:
        return scene.doors.push_back(
            {static_cast<std::uint16_t>(row[0]), enum_up_to(DoorMark::later_try, row[1])});
    case subject_row:
        return scene.subjects.push_back(
            {static_cast<std::uint16_t>(row.id), row[0], row[1], row[2] != 0});
    case wardrobe_row:
        if (known_item(row[0]) != Item::none) {
            scene.wardrobe.push_back({known_item(row[0]), row[1], row[2] != 0});
        }
        return;
    default:
        return;
    }
}

} // namespace

void write_scene(const Scene& scene, Rows& rows) {
    rows.add(school_row, 0,
             {number_in(scene.phase), number_in(scene.rules), scene.may_choose_rules, scene.graded,
              scene.open_grades, scene.passed_grades});
    rows.add(run_row, 0,
             {scene.run, scene.grade, scene.door, scene.lives, scene.bonus, scene.first_tries_right,
              scene.needed_to_pass});
    rows.add(result_row, 0,
             {scene.result_level, scene.passed, scene.promoted, scene.finished_school,
              scene.coins_earned});
    rows.add(child_row, 0,
             {scene.coins, scene.outfit.look, number_in(scene.outfit.hat),
              number_in(scene.outfit.backpack)});
    rows.add(bonuses_row, 0, scene.earlier_bonuses);
    for (std::uint32_t id = 0; id < scene.doors.size(); ++id) {
        rows.add(door_row, id, {scene.doors[id].subject, number_in(scene.doors[id].mark)});
    }
    for (const SubjectResult& result : scene.subjects) {
        rows.add(subject_row, result.subject,
                 {result.first_tries_right, result.asked, result.best});
    }
    for (std::uint32_t id = 0; id < scene.wardrobe.size(); ++id) {
        const WardrobeEntry& entry = scene.wardrobe[id];
        rows.add(wardrobe_row, id, {number_in(entry.item), entry.price, entry.owned});
    }
}

Scene read_scene(const Rows& rows) {
    Scene scene;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        read_row(rows[index], scene);
    }
    const auto last_door = static_cast<std::int32_t>(scene.doors.size()) - 1;
    scene.door = std::max(0, std::min(scene.door, last_door));
    return scene;
}

} // namespace chalkade::doors
