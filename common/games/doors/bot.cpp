#include "common/games/doors/bot.hpp"

#include "common/games/doors/commands.hpp"

namespace chalkade::doors {
namespace {

Command visit_the_hall(const Scene& scene) {
    for (const WardrobeEntry& entry : scene.wardrobe) {
        if (!entry.owned && entry.price <= scene.coins) {
            return Buy{entry.item};
        }
    }
    return StartRun{scene.open_grades};
}

std::optional<Command> next_command(const Scene& scene) {
    switch (scene.phase) {
    case Phase::hall:
        return visit_the_hall(scene);
    case Phase::question:
        break;
    case Phase::door_open:
        return WalkOn{scene.door};
    case Phase::out_of_lives:
        return StartRun{scene.grade};
    case Phase::results:
    case Phase::credits:
        return LeaveRun{};
    }
    return std::nullopt;
}

class DoorsBot final : public Bot {
public:
    explicit DoorsBot(BotSkill skill) : skill_(skill) {}

    Move play(const Rows& seen) override {
        const std::optional<Command> command = next_command(read_scene(seen));
        if (skill_ == BotSkill::idle || !command) {
            return {};
        }
        return {.command = encode_command(*command)};
    }

private:
    BotSkill skill_;
};

} // namespace

std::unique_ptr<Bot> make_bot(BotSkill skill) {
    return std::make_unique<DoorsBot>(skill);
}

} // namespace chalkade::doors
