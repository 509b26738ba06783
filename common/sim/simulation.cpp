#include "common/sim/simulation.hpp"

#include "common/questions/answer_key.hpp"
#include "common/questions/desk.hpp"
#include "common/sim/longest_play.hpp"
#include "common/wire/feed.hpp"

#include <fmt/core.h>

namespace chalkade {
namespace {

using Kind = JournalEntry::Kind;

constexpr Slot player = 0;
constexpr std::uint32_t novice_knows_percent = 60;

enum Stream : std::uint8_t { desk_stream, bot_stream, answer_stream };

MatchResult result_of(const JournaledMatch& played, Slot slot = player) {
    return {played.match().outcome(slot), played.tick(), played.match().hash()};
}

Rows last_rows_in(const std::vector<Recording::Frame>& frames) {
    Rows rows;
    for (const Recording::Frame& frame : frames) {
        const std::optional<message::FromServer> heard = message::decode_from_server(frame.message);
        const auto* update = heard ? std::get_if<message::Update>(&*heard) : nullptr;
        if (update != nullptr && update->snapshot) {
            Result<Rows> next = apply_delta(rows, update->snapshot->delta);
            rows = next ? *std::move(next) : Rows();
        }
    }
    return rows;
}

/// In a shared match, the recording's player is the one whose view its frames end on.
Slot watched_slot(const Match& match, const Recording& recording) {
    if (match.players() == 1) {
        return player;
    }
    const Rows last = last_rows_in(recording.frames);
    for (Slot slot = 0; slot < match.players(); ++slot) {
        Rows seen;
        match.project(slot, seen);
        if (seen == last) {
            return slot;
        }
    }
    return player;
}

class Simulator {
public:
    Simulator(const Game& game, IndexedBank bank, MatchSetup setup, BotSkill skill)
        : info_(game.info()), bank_(std::move(bank)), skill_(skill),
          played_(*game.rules, game.rules->start(setup), 0),
          bot_(game.rules->make_bot(skill, Random::stream(setup.seed, bot_stream).next())),
          desk_{Random::stream(setup.seed, desk_stream)},
          random_(Random::stream(setup.seed, answer_stream)),
          recording_{info_.id, info_.rules_version, game.content_hash, std::move(setup)} {}

    Simulation run() {
        static_cast<void>(played_.apply({Kind::join}));
        static_cast<void>(played_.apply({Kind::connect}));
        feed_.tell(RoomStatus{.state = RoomState::running,
                              .game = info_.id,
                              .rules_version = info_.rules_version,
                              .categories = bank_.outline().categories});
        while (!played_.match().outcome(player).finished && now() < longest_simulation) {
            follow_the_game();
            if (snapshot_due()) {
                record_frame();
                answer_when_ready();
                let_the_bot_play();
            }
            played_.advance_to(played_.tick() + 1);
        }
        record_frame();
        const MatchResult result = result_of(played_);
        recording_.journal = played_.take_new_entries();
        recording_.ticks = result.ticks;
        recording_.final_hash = result.hash;
        return {result, std::move(recording_)};
    }

private:
    Millis now() const { return Millis{played_.tick()} * 1000 / info_.ticks_per_second; }

    /// The bot sees and acts no more often than a player can.
    bool snapshot_due() const {
        return played_.tick() * info_.snapshots_per_second % info_.ticks_per_second <
               info_.snapshots_per_second;
    }

    void follow_the_game() {
        if (!desk_.follow(played_.match().question_for(player), bank_, now())) {
            return;
        }
        if (desk_.asked) {
            key_.add(desk_.asked->question);
            static_cast<void>(
                played_.apply({.kind = Kind::ask, .revision = desk_.asked->entry.revision}));
        }
        show_card();
    }

    void show_card() {
        card_ = desk_.card(bank_.bank(), now());
        feed_.tell(card_);
        answer_at_ = now() + random_.between(2'000, skill_ == BotSkill::expert ? 6'000 : 35'000);
    }

    void answer_when_ready() {
        if (skill_ == BotSkill::idle || !card_ || now() < answer_at_) {
            return;
        }
        const bool knows = skill_ == BotSkill::expert || random_.chance(novice_knows_percent);
        const std::optional<Response> known = knows ? key_.look_up(*card_) : std::nullopt;
        const auto request = played_.match().question_for(player);
        const Result<GradedTry> graded = desk_.grade(known ? *known : guess(*card_, random_), now(),
                                                     request && request->one_try);
        if (graded && played_.apply({.kind = Kind::mark, .mark = graded->grade.mark})) {
            desk_.accept(graded->grade);
            show_card();
        }
    }

    void let_the_bot_play() {
        Bot::Move move = bot_->play(seen_);
        if (move.input) {
            static_cast<void>(played_.apply({Kind::input, player, std::move(*move.input)}));
        }
        if (move.command) {
            static_cast<void>(played_.apply({Kind::command, player, std::move(*move.command)}));
        }
    }

    void record_frame() {
        seen_.clear();
        played_.match().project(player, seen_);
        feed_.show({played_.tick()}, seen_);
        if (std::optional<Bytes> message = feed_.take()) {
            recording_.frames.push_back({played_.tick(), std::move(*message)});
        }
    }

    const GameInfo& info_;
    IndexedBank bank_;
    BotSkill skill_;
    JournaledMatch played_;
    std::unique_ptr<Bot> bot_;
    Desk desk_;
    Random random_;
    Recording recording_;

    AnswerKey key_;
    Feed feed_;
    Rows seen_;
    std::optional<QuestionCard> card_;
    Millis answer_at_ = 0;
};

} // namespace

Result<Simulation> simulate(const Game& game, std::shared_ptr<const Bank> bank,
                            const SimulationPlan& plan) {
    Settings given = plan.settings;
    if (!game.info().levels.empty()) {
        given.emplace("level", game.info().levels.front().id);
    }
    const Result<Settings> settings = resolve_settings(game.info().settings, given, PlayMode::solo);
    if (!settings) {
        return settings.error();
    }
    IndexedBank indexed(std::move(bank));
    MatchSetup setup{*settings, plan.seed, indexed.outline(), plan.level_file};
    return Simulator(game, std::move(indexed), std::move(setup), plan.skill).run();
}

Result<MatchResult> rerun(const Game& game, const Recording& recording) {
    const GameInfo& info = game.info();
    if (recording.rules_version != info.rules_version ||
        recording.content_hash != game.content_hash) {
        return Error{"other_rules",
                     fmt::format("The replay was made under other rules or tuning of "
                                 "{}, so its journal can't be run again.",
                                 info.id)};
    }
    MatchSetup setup = recording.setup;
    const Result<Settings> settings =
        resolve_settings(info.settings, setup.settings, PlayMode::solo);
    if (!settings) {
        return settings.error();
    }
    setup.settings = *settings;
    JournaledMatch played(*game.rules, game.rules->start(setup), 0);
    if (const Result<void> ran = played.rerun(recording.journal); !ran) {
        return ran.error();
    }
    if (const Result<void> ended = advance_to_stored(played, recording.ticks, info); !ended) {
        return ended.error();
    }
    if (played.match().players() == 0 || played.match().hash() != recording.final_hash) {
        return Error{"replay_differs", "The journal doesn't lead to the state that was recorded."};
    }
    return result_of(played, watched_slot(played.match(), recording));
}

} // namespace chalkade
