// What every registered game must do. The golden replays are in tests/golden.
#include "client/link/prediction.hpp"
#include "common/games/registry.hpp"
#include "common/sim/simulation.hpp"
#include "common/wire/feed.hpp"
#include "tests/rig/classroom.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using Kind = JournalEntry::Kind;

class EveryGame : public testing::TestWithParam<std::string> {
protected:
    Recording recorded(std::uint64_t seed) const {
        const BotSkill skill = seed % 3 == 0 ? BotSkill::expert : BotSkill::novice;
        const auto bank = seed % 2 == 0 ? generated_bank() : mixed_bank();
        return simulate(game, bank, {{}, skill, seed})->recording;
    }

    JournaledMatch started(const Recording& recording) const {
        return {*game.rules, game.rules->start(recording.setup), 0};
    }

    static Rows seen(const JournaledMatch& played) {
        Rows rows;
        played.match().project(0, rows);
        return rows;
    }

    /// A real-time game's run has thousands of entries, where another's has dozens, so a long
    /// sweep tries fewer of them.
    std::uint64_t runs(std::uint64_t usual) const {
        const bool real_time = game.rules->make_movement() != nullptr;
        return real_time ? std::min(seed_count(usual), 4 * usual) : seed_count(usual);
    }

    Game game = *real_games().find(GetParam());
};

TEST_P(EveryGame, SavingAndRestoringAtAnyPointChangesNothingThatFollows) {
    for (std::uint64_t seed = 0; seed < runs(12); ++seed) {
        const Recording recording = recorded(seed);
        JournaledMatch straight = started(recording);
        JournaledMatch hopping = started(recording);
        for (const JournalEntry& entry : recording.journal) {
            hopping = {*game.rules, *game.rules->restore(recording.setup, hopping.match().save()),
                       hopping.tick()};
            ASSERT_TRUE(straight.rerun({entry}) && hopping.rerun({entry}));

            ASSERT_EQ(hopping.match().hash(), straight.match().hash()) << "seed " << seed;
            ASSERT_TRUE(seen(hopping) == seen(straight)) << "seed " << seed;
        }
        hopping.advance_to(recording.ticks);
        ASSERT_EQ(hopping.match().hash(), recording.final_hash);
    }
}

TEST_P(EveryGame, DeltasRebuildTheProjectionUnderAnySkipsAndReconnects) {
    for (std::uint64_t seed = 0; seed < runs(12); ++seed) {
        const Recording recording = recorded(seed);
        JournaledMatch played = started(recording);
        Random random(seed);
        Feed feed;
        Rows client;
        for (const JournalEntry& entry : recording.journal) {
            ASSERT_TRUE(played.rerun({entry}));
            if (random.chance(10)) {
                feed = {};
            }
            if (random.chance(40)) {
                continue;
            }
            Rows shown;
            played.match().project(0, shown);
            feed.show({played.tick()}, shown);
            if (const std::optional<Bytes> sent = feed.take()) {
                const auto snapshot =
                    *std::get<message::Update>(*message::decode_from_server(*sent)).snapshot;
                client = *apply_delta(snapshot.sequence == 1 ? Rows() : client, snapshot.delta);
            }
            ASSERT_TRUE(client == seen(played)) << "seed " << seed;
        }
    }
}

/// The same question with another right answer and explanation.
Question with_another_secret(Question question) {
    for (Option& option : question.options) {
        option.correct = is_typed(question.kind) || !option.correct;
        option.text += is_typed(question.kind) ? " or so" : "";
        option.feedback = "Other feedback.";
    }
    for (NumberKey& key : question.numbers) {
        key.value = 12'345;
    }
    question.explanation = "Another explanation.";
    question.hint = "Another hint.";
    return question;
}

TEST_P(EveryGame, ChangingOnlyASecretChangesNoByteSentBeforeItsReveal) {
    const auto heard_before_answering = [](const Question& question, std::uint64_t seed) {
        Classroom room({.game = GetParam(), .bank = bank_of({question}), .seed = seed});
        const PupilBot& slow = room.add_bot({"Slow", seed, 100'000'000});
        while (!slow.session().card() && room.now() < longest_simulation) {
            room.pass(100);
        }
        room.network.cut();
        room.pass(2'000);
        EXPECT_TRUE(slow.session().card());
        return room.heard;
    };
    const std::shared_ptr<const Bank> bank = mixed_bank();
    for (std::uint64_t seed = 0; seed < seed_count(3); ++seed) {
        for (const Question& question : bank->questions) {
            EXPECT_EQ(heard_before_answering(question, seed),
                      heard_before_answering(with_another_secret(question), seed))
                << question.text;
        }
    }
}

/// Sends everything twice, as a client does that never hears its receipts.
class EchoingChannel final : public Channel {
public:
    explicit EchoingChannel(std::unique_ptr<Channel> inner) : inner_(std::move(inner)) {}

    State state() const override { return inner_->state(); }
    std::optional<Bytes> receive() override { return inner_->receive(); }
    void send(Bytes message) override {
        if (std::exchange(greeted_, true)) {
            inner_->send(message);
        }
        inner_->send(std::move(message));
    }

private:
    std::unique_ptr<Channel> inner_;
    bool greeted_ = false;
};

TEST_P(EveryGame, AResentCommandAppliesOnce) {
    const auto journal_of = [](bool echo) {
        Classroom room({.game = GetParam(), .bank = mixed_bank()});
        const Dialer plain = room.dialer();
        const Dialer echoing = [plain] { return std::make_unique<EchoingChannel>(plain()); };
        room.bots.emplace_back(echo ? echoing : plain, room.plan.catalogue,
                               BotTraits{"Bot", 1, 500});
        room.pass(30'000);
        room.restart_cleanly();
        Journal journal;
        for (const auto& entry : room.stored().journal) {
            const Journal part = *decode_journal(entry.second.entries);
            journal.insert(journal.end(), part.begin(), part.end());
        }
        return journal;
    };

    const Journal once = journal_of(false);

    EXPECT_GT(std::count_if(once.begin(), once.end(),
                            [](const JournalEntry& entry) { return entry.kind == Kind::command; }),
              1);
    EXPECT_TRUE(journal_of(true) == once);
}

JournalEntry mangled(JournalEntry entry, Random& random) {
    for (std::uint32_t left = random.below(3); left > 0 && !entry.payload.empty(); --left) {
        const std::uint32_t place = random.below(static_cast<std::uint32_t>(entry.payload.size()));
        entry.payload[place] = static_cast<std::uint8_t>(random.below(random.chance(50) ? 8 : 256));
    }
    return entry;
}

TEST_P(EveryGame, RandomCommandsNeverBreakTheRulesAndRefusedOnesChangeNothing) {
    for (std::uint64_t seed = 0; seed < runs(12); ++seed) {
        const Recording recording = recorded(seed);
        JournaledMatch played = started(recording);
        ASSERT_TRUE(played.apply({Kind::join}));
        Random random(seed);
        for (int turn = 0; turn < 1'000; ++turn) {
            played.advance_to(played.tick() + 1);
            const Bytes before = played.match().save();

            const Verdict verdict = played.apply(mangled(random.pick(recording.journal), random));

            if (!verdict) {
                ASSERT_FALSE(verdict.error().message.empty());
                ASSERT_EQ(played.match().save(), before) << "seed " << seed;
            }
            ASSERT_TRUE(game.rules->restore(recording.setup, played.match().save()))
                << "seed " << seed;
            ASSERT_FALSE(seen(played).empty());
        }
    }
}

TEST_P(EveryGame, ExpertBotWinsEveryLevelAndIdleBotNone) {
    ASSERT_FALSE(game.info().levels.empty());
    for (const LevelInfo& level : game.info().levels) {
        const auto wins = [&](BotSkill skill, std::uint64_t seed) {
            return simulate(game, generated_bank(), {{{"level", level.id}}, skill, seed})
                ->result.outcome.won;
        };
        const std::uint64_t seeds = runs(5);
        std::vector<std::uint64_t> lost;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            if (!wins(BotSkill::expert, seed)) {
                lost.push_back(seed);
            }
            EXPECT_FALSE(wins(BotSkill::idle, seed)) << level.id << ", seed " << seed;
        }
        // The survival game is meant to beat its expert now and then.
        EXPECT_LE(lost.size(), GetParam() == "pizza" ? (seeds - 1) / 2 : 0)
            << level.id << ", seeds " << testing::PrintToString(lost);
    }
}

/// Feeds a bot's inputs to a prediction that hears of each tick `lag` ticks late. Returns in how
/// many ticks the player moved, or nothing if the prediction was ever out.
std::optional<int> exactly_predicted_moves(const Game& game, const Recording& recording, Tick lag) {
    const std::unique_ptr<Movement> movement = game.rules->make_movement();
    JournaledMatch played(*game.rules, game.rules->start(recording.setup), 0);
    Stamp stamp;
    Prediction prediction(game.rules->make_movement(), 1, [&](Bytes input) {
        static_cast<void>(played.apply({Kind::input, 0, std::move(input)}));
        stamp.input_tick = played.tick();
        return ++stamp.input;
    });
    std::deque<std::pair<Stamp, Rows>> on_the_way;
    auto entry = recording.journal.begin();
    Bytes held;
    int moves = 0;
    for (Pose last{}; moves < 400;) {
        for (; entry->tick == played.tick(); ++entry) {
            if (entry->kind == Kind::command && moves > 0) {
                return moves;
            }
            entry->kind == Kind::input ? void(held = entry->payload) : void(played.apply(*entry));
        }
        prediction.advance(1, held);
        played.advance_to(++stamp.tick);
        played.match().project(0, on_the_way.emplace_back(stamp, Rows()).second);
        const Pose truth = movement->pose_in(on_the_way.back().second).value();
        if (on_the_way.size() > lag) {
            prediction.correct(on_the_way.front().first, on_the_way.front().second);
            on_the_way.pop_front();
            // Whatever makes the bot send a command in the next ticks is a disturbance.
            if (entry->kind != Kind::command && prediction.now().value().from != truth) {
                return std::nullopt;
            }
        }
        moves += std::exchange(last, truth) != truth ? 1 : 0;
    }
    return moves;
}

TEST_P(EveryGame, UndisturbedPredictionEqualsTheServerExactly) {
    if (!game.rules->make_movement()) {
        GTEST_SKIP() << "It has nothing to predict.";
    }
    for (std::uint64_t seed = 0; seed < runs(12); ++seed) {
        const Recording recording = recorded(seed);
        for (const Tick lag : {0, 1, 9}) {
            EXPECT_GT(exactly_predicted_moves(game, recording, lag).value_or(-1), 50)
                << "seed " << seed << ", lag " << lag;
        }
    }
}

TEST_P(EveryGame, ReplayRunsAgainOnlyAsItWasRecorded) {
    const Recording recording = *decode_recording(encode_recording(recorded(0)));
    Recording cut = recording;
    cut.journal.pop_back();
    Recording older = recording;
    ++older.content_hash;

    EXPECT_EQ(rerun(game, recording)->hash, recording.final_hash);
    EXPECT_EQ(rerun(game, cut).error().code, "replay_differs");
    EXPECT_EQ(rerun(game, older).error().code, "other_rules");
}

TEST(AStoredTick, FarInTheFutureIsRefusedOnlyIfTheMatchWouldNeverRest) {
    constexpr Tick far = 3'000'000'000;
    const Game hotel = *real_games().find("hotel");
    Recording late_end = simulate(hotel, mixed_bank(), {{}, BotSkill::expert, 1})->recording;
    // The clock waits for the first bag, so a butler who never stirs is never out of time.
    const auto stirs = std::find_if(late_end.journal.begin(), late_end.journal.end(),
                                    [](const auto& entry) { return entry.kind == Kind::input; });
    late_end.journal.erase(stirs, late_end.journal.end());
    Recording late_entry = late_end;
    late_end.ticks = far;
    late_entry.journal.push_back({.kind = Kind::connect, .tick = far});
    const Game doors = *real_games().find("doors");
    Recording left_open = simulate(doors, mixed_bank(), {{}, BotSkill::expert, 1})->recording;
    left_open.ticks = far;

    EXPECT_EQ(rerun(hotel, late_end).error().code, "journal_damaged");
    EXPECT_NE(rerun(hotel, late_entry).error().message.find("to 3000000000, further than any play"),
              std::string::npos);
    EXPECT_EQ(rerun(doors, left_open)->hash, left_open.final_hash);
}

std::vector<std::string> game_ids() {
    std::vector<std::string> ids;
    for (const GameEntry& entry : registered_games()) {
        ids.push_back(entry.id);
    }
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Contract, EveryGame, testing::ValuesIn(game_ids()),
                         [](const auto& info) { return info.param; });

} // namespace
} // namespace chalkade::test
