#include "common/quiz/scene.hpp"

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "schemas/quiz/command_generated.h"

namespace chalkade::quiz {
namespace {

constexpr std::uint16_t scene_row = 0;
constexpr const char* identifier = "QZCM";

} // namespace

void write_scene(const Scene& scene, Rows& rows) {
    rows.add(scene_row, 0,
             {number_in(scene.pace), number_in(scene.phase), scene.number, scene.questions,
              scene.seconds, scene.seconds_left, scene.right, scene.points, scene.points_gained,
              scene.place});
}

Scene read_scene(const Rows& rows) {
    if (rows.empty() || rows[0].type != scene_row) {
        return {};
    }
    const Row row = rows[0];
    return {.pace = enum_up_to(Pace::retry, row[0]),
            .phase = enum_up_to(Phase::finished, row[1]),
            .number = row[2],
            .questions = row[3],
            .seconds = row[4],
            .seconds_left = row[5],
            .right = row[6],
            .points = row[7],
            .points_gained = row[8],
            .place = row[9]};
}

Bytes encode_leave_question(std::int32_t number) {
    return pack(wire::CommandT{{}, number}, identifier);
}

std::optional<std::int32_t> decode_leave_question(ByteView bytes) {
    const auto command = unpack<wire::CommandT>(bytes, identifier);
    return command ? std::optional(command->leave_question) : std::nullopt;
}

} // namespace chalkade::quiz
