#include "common/games/bloom/row_fields.hpp"
#include "common/games/bloom/scene.hpp"

namespace chalkade::bloom {
namespace {

/// Row types and the order of their fields are sent: append only.
enum RowType : std::uint16_t {
    match_row,
    player_row,
    camp_row,
    level_row,
    challenge_row,
    research_row,
    hat_row,
    colour_row,
    run_row,
    title_row,
    ground_row,
    road_row,
    terrain_row,
    aiming_row,
    slope_row,
    tray_row,
    ammo_row,
    element_row,
    battle_row,
    forecast_row,
    summary_row,
    task_row,
    try_row,
    trap_row,
    tower_row,
    bloomer_row,
    event_row,
};

constexpr std::size_t most_rows_of_a_type = 1'024;
constexpr std::size_t terrain_per_row = board_width + 1;

/// Lists whose items come and go keep each item's id, so that a delta holds only what changed.
auto* id_in(auto& item) {
    if constexpr (requires { item.serial; }) {
        return &item.serial;
    } else if constexpr (requires { item.id; }) {
        return &item.id;
    } else {
        return static_cast<std::int32_t*>(nullptr);
    }
}

class SceneWriter {
public:
    explicit SceneWriter(Rows& rows) : rows_(rows) {}

    template <typename Item, typename Layout>
    void one(RowType type, std::uint32_t id, const Item& item, Layout layout) {
        FieldWriter fields;
        layout(fields, item);
        rows_.add(type, id, fields.fields());
    }

    template <typename Item, typename Layout>
    void maybe(RowType type, const std::optional<Item>& item, Layout layout) {
        if (item) {
            one(type, 0, *item, layout);
        }
    }

    template <typename Item, typename Layout>
    void list(RowType type, const std::vector<Item>& items, Layout layout) {
        for (std::uint32_t index = 0; index < items.size(); ++index) {
            const std::int32_t* id = id_in(items[index]);
            one(type, id != nullptr ? static_cast<std::uint32_t>(*id) : index, items[index],
                layout);
        }
    }

    /// UTF-8, a byte to a field.
    void text(RowType type, const std::string& text) {
        for (std::uint32_t id = 0; id * Rows::most_fields < text.size(); ++id) {
            FieldWriter fields;
            for (const char byte : text.substr(id * Rows::most_fields, Rows::most_fields)) {
                fields(static_cast<std::uint8_t>(byte));
            }
            rows_.add(type, id, fields.fields());
        }
    }

private:
    Rows& rows_;
};

class SceneReader {
public:
    explicit SceneReader(const Rows& rows) {
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const Row row = rows[index];
            if (row.type <= event_row && by_type_[row.type].size() < most_rows_of_a_type) {
                by_type_[row.type].push_back(row);
            }
        }
    }

    template <typename Item, typename Layout>
    void one(RowType type, std::uint32_t id, Item& item, Layout layout) {
        for (const Row& row : by_type_[type]) {
            if (row.id == id) {
                FieldReader fields(row);
                layout(fields, item);
            }
        }
    }

    template <typename Item, typename Layout>
    void maybe(RowType type, std::optional<Item>& item, Layout layout) {
        if (!by_type_[type].empty()) {
            one(type, 0, item.emplace(), layout);
        }
    }

    template <typename Item, typename Layout>
    void list(RowType type, std::vector<Item>& items, Layout layout) {
        for (const Row& row : by_type_[type]) {
            FieldReader fields(row);
            Item& item = items.emplace_back();
            layout(fields, item);
            if (std::int32_t* id = id_in(item)) {
                *id = static_cast<std::int32_t>(row.id);
            }
        }
    }

    void text(RowType type, std::string& text) {
        for (const Row& row : by_type_[type]) {
            for (const std::int32_t byte : row.fields) {
                text.push_back(static_cast<char>(byte));
            }
        }
    }

private:
    std::array<std::vector<Row>, event_row + 1> by_type_;
};

constexpr auto itself = [](auto& fields, auto& value) { fields(value); };
constexpr auto offer = [](auto& fields, auto& it) { fields(it.item, it.price, it.owned); };

void lay_out_camp(auto& rows, auto& camp) {
    rows.one(camp_row, 0, camp, [](auto& fields, auto& it) {
        fields(it.free_choice, it.teacher_dial, it.teacher_level, it.research_points, it.acorns,
               it.outfit.hat, it.outfit.colour, it.story_seen, it.garden.ripe, it.garden.cap,
               it.garden.minutes_per_point, it.garden.minutes_to_next);
    });
    rows.list(level_row, camp.levels,
              [](auto& fields, auto& it) { fields(it.open, it.stars, it.best_score); });
    const auto challenge = [](auto& fields, auto& it) {
        fields(it.open, it.number, it.done, it.reward.research_points, it.reward.acorns,
               it.best_score, it.minutes_left);
    };
    rows.one(challenge_row, 0, camp.timed, challenge);
    rows.one(challenge_row, 1, camp.daily, challenge);
    rows.one(challenge_row, 2, camp.weekly, challenge);
    rows.list(research_row, camp.research, offer);
    rows.list(hat_row, camp.hats, offer);
    rows.list(colour_row, camp.colours, offer);
}

void lay_out_level(auto& rows, auto& run) {
    rows.one(run_row, 0, run, [](auto& fields, auto& it) {
        fields(it.number, it.kind, it.level, it.salt, it.waves, it.combo, it.shop.trap_price);
    });
    rows.text(title_row, run.title);
    rows.one(ground_row, 0, run.ground,
             [](auto& fields, auto& it) { fields(it.land, it.axes.left, it.axes.bottom); });
    rows.list(road_row, run.ground.road, itself);
    for (std::uint32_t line = 0; line <= board_height; ++line) {
        rows.one(terrain_row, line, run.ground.terrain, [line](auto& fields, auto& terrain) {
            for (std::size_t column = 0; column < terrain_per_row; ++column) {
                fields(terrain[line * terrain_per_row + column]);
            }
        });
    }
    rows.one(aiming_row, 0, run.aiming, [](auto& fields, auto& it) {
        fields(it.extreme, it.preview, it.traps, it.modes, it.prompts);
    });
    rows.list(slope_row, run.aiming.slopes, itself);
    rows.list(tray_row, run.shop.towers, [](auto& fields, auto& it) {
        fields(it.kind, it.price, it.damage, it.reload_ms, it.health);
    });
    rows.list(ammo_row, run.shop.ammo, offer);
    rows.list(element_row, run.shop.elements, offer);
}

void lay_out_standing(auto& rows, auto& run) {
    rows.one(battle_row, 0, run, [](auto& fields, auto& it) {
        fields(it.step, it.flowers, it.score, it.bloomers_left, it.chain, it.boost_until, it.castle,
               it.wave, it.pace, it.seconds_left, it.seconds_to_wave, it.question_flowers);
    });
    rows.list(forecast_row, run.forecast,
              [](auto& fields, auto& it) { fields(it.kind, it.strain, it.count, it.health); });
    rows.one(summary_row, 0, run.summary, [](auto& fields, auto& it) {
        fields(it.defeat, it.stars, it.best_score, it.tasks, it.first_tries_right,
               it.reward.research_points, it.reward.acorns, it.next_level);
    });
    rows.maybe(task_row, run.task, [](auto& fields, auto& it) {
        auto& task = it.task;
        fields(it.serial, it.tower, it.tries, it.wrong_cards, task.mode, task.tower, task.target,
               task.prompt, task.preview, task.line, task.meets, task.cards, task.xs);
    });
    if (run.task) {
        rows.maybe(try_row, run.task->last, [](auto& fields, auto& it) {
            fields(it.judgement.correct, it.judgement.slips, it.reply);
        });
    }
}

void lay_out_figures(auto& rows, auto& run) {
    rows.list(trap_row, run.traps, itself);
    rows.list(tower_row, run.towers, [](auto& fields, auto& it) {
        fields(it.health, it.repair_price, it.refund, it.asleep, it.full_health, it.damage, it.kind,
               it.at, it.gathering, it.owner, it.mine, it.rank, it.ammo, it.element,
               it.upgrade_price, it.purify_price);
        fields.maybe(it.aim, [](auto& more, auto& aim) { more(aim.target, aim.line, aim.bonus); });
    });
    rows.list(bloomer_row, run.bloomers, [](auto& fields, auto& it) {
        fields(it.along, it.health, it.doing, it.tower, it.burning, it.slowed, it.stung, it.raging,
               it.kind, it.full_health);
    });
    rows.list(event_row, run.events, [](auto& fields, auto& it) {
        fields(it.step, it.kind, it.tower, it.bloomer, it.at, it.amount, it.bloomer_kind,
               it.strong);
    });
}

void lay_out(auto& rows, auto& scene) {
    rows.one(match_row, 0, scene,
             [](auto& fields, auto& it) { fields(it.phase, it.sharing, it.slot); });
    rows.list(player_row, scene.players, [](auto& fields, auto& it) {
        fields(it.connected, it.ready, it.outfit.hat, it.outfit.colour, it.wants_restart,
               it.wants_to_leave);
    });
    lay_out_camp(rows, scene.camp);
    lay_out_level(rows, scene.run);
    lay_out_standing(rows, scene.run);
    lay_out_figures(rows, scene.run);
}

} // namespace

void write_scene(const Scene& scene, Rows& rows) {
    SceneWriter writer(rows);
    lay_out(writer, scene);
}

Scene read_scene(const Rows& rows) {
    Scene scene;
    SceneReader reader(rows);
    lay_out(reader, scene);
    Axes& axes = scene.run.ground.axes;
    axes = {std::clamp(axes.left, -board_width, 0), std::clamp(axes.bottom, -board_height, 0)};
    return scene;
}

} // namespace chalkade::bloom
