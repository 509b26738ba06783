#include "common/core/random.hpp"
#include "common/wire/feed.hpp"
#include "common/wire/messages.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace chalkade {
namespace {

Rows random_rows(Random& random) {
    constexpr std::array extremes{0,
                                  1,
                                  -1,
                                  300,
                                  std::numeric_limits<std::int32_t>::min(),
                                  std::numeric_limits<std::int32_t>::max()};
    constexpr std::array<std::uint32_t, 5> ids{0, 1, 2, 900, 0xFFFFFFFF};
    constexpr std::array<std::uint16_t, 3> types{0, 1, 0xFFFF};
    Rows rows;
    for (std::uint32_t left = random.below(12); left > 0; --left) {
        std::vector<std::int32_t> fields(random.chance(5) ? Rows::most_fields : random.below(3));
        for (std::int32_t& field : fields) {
            field = random.pick(extremes);
        }
        const std::uint16_t type = random.pick(types);
        rows.add(type, random.pick(ids), fields);
    }
    return rows;
}

Bytes mangled(Bytes bytes, Random& random) {
    for (std::uint32_t left = 1 + random.below(3); left > 0 && !bytes.empty(); --left) {
        const std::uint32_t place = random.below(static_cast<std::uint32_t>(bytes.size()));
        bytes[place] = static_cast<std::uint8_t>(random.next());
    }
    return bytes;
}

message::Update full_update() {
    return {RoomStatus{RoomState::paused, "123456", "doors", 7, {"Maths", ""}, 2, {"Uku", "Mari"}},
            {{4, Error{"not_now", "No."}}, {5, std::nullopt, false}},
            true,
            QuestionCard{3,
                         QuestionKind::multiple,
                         "Q?",
                         "dog",
                         {{"a", "cat", BoardState::right}},
                         "Maths",
                         "et",
                         false,
                         CardState::revealed,
                         3,
                         "Because.",
                         "a",
                         1200},
            message::Snapshot{9, 100, {1, 2}, 6, 97}};
}

TEST(RowDelta, TurnsAnyRowsIntoAnyOthers) {
    for (std::uint64_t seed = 0; seed < test::seed_count(1'000); ++seed) {
        Random random(seed);
        const Rows base = random_rows(random);
        const Rows next = random_rows(random);

        const Result<Rows> rebuilt = apply_delta(base, encode_delta(base, next));

        ASSERT_TRUE(rebuilt && *rebuilt == next) << "seed " << seed;
        ASSERT_TRUE(encode_delta(next, next).empty());
    }
}

TEST(RowDelta, HasTheDocumentedBytes) {
    Rows base;
    base.add(0, 1, {5, 5});
    base.add(0, 2, {9});
    Rows next;
    next.add(0, 1, {5, 4});
    next.add(0, 4, {0, 3});

    EXPECT_EQ(encode_delta(base, next), (Bytes{5, 2, 1, 0, 6, 2, 2, 6}));
}

TEST(RowDelta, ThatDoesNotFitItsBaseIsRefused) {
    EXPECT_FALSE(apply_delta({}, Bytes{0}));
    EXPECT_FALSE(apply_delta({}, Bytes{1, 0}));
    EXPECT_FALSE(apply_delta({}, Bytes{2, 65, 0}));
    EXPECT_FALSE(apply_delta({}, Bytes{2, 1, 1}));
    EXPECT_FALSE(apply_delta({}, Bytes{3}));
}

TEST(Messages, AnUpdateArrivesWhole) {
    const message::Update sent = full_update();

    const auto got = std::get<message::Update>(message::decode_from_server(encode(sent)).value());

    EXPECT_EQ(got.room, sent.room);
    EXPECT_EQ(got.receipts, sent.receipts);
    EXPECT_TRUE(got.card_changed);
    EXPECT_EQ(got.card, sent.card);
    EXPECT_EQ(got.snapshot->delta, (Bytes{1, 2}));
    EXPECT_EQ(got.snapshot->input, 6U);
}

TEST(Messages, CutShortOrMeantForTheOtherSideAreRefused) {
    const Bytes answer = encode(message::Answer{1, 2, 0, {{}, "some typed text"}});

    EXPECT_TRUE(message::decode_from_client(answer));
    EXPECT_FALSE(message::decode_from_server(answer));
    for (std::size_t size = 0; size + 4 < answer.size(); ++size) {
        EXPECT_FALSE(message::decode_from_client(ByteView(answer).first(size))) << size;
    }
}

TEST(Messages, ThatAreMangledAreRefusedOrReadSafely) {
    const Bytes update = encode(full_update());
    Random random(1);
    int refused = 0;
    for (std::uint64_t round = 0; round < test::seed_count(2'000); ++round) {
        refused += message::decode_from_server(mangled(update, random)) ? 0 : 1;
    }
    EXPECT_GT(refused, 0);
}

class FeedPacing : public testing::Test {
protected:
    /// Whether a snapshot of a changed value went out.
    bool offer() {
        feed.invalidate();
        if (feed.wants_rows()) {
            Rows rows;
            rows.add(0, 0, {++value});
            feed.show({}, rows);
        }
        const std::optional<Bytes> sent = feed.take();
        return sent && std::get<message::Update>(*message::decode_from_server(*sent)).snapshot;
    }

    void fall_behind() {
        for (std::uint32_t sent = 0; sent < Feed::most_unacknowledged; ++sent) {
            ASSERT_TRUE(offer());
        }
    }

    Feed feed;
    std::int32_t value = 0;
};

TEST_F(FeedPacing, SkipsSnapshotsUntilTheClientCatchesUp) {
    fall_behind();
    EXPECT_FALSE(offer());

    feed.acknowledge(1);

    EXPECT_TRUE(offer());
    EXPECT_FALSE(offer());
}

TEST_F(FeedPacing, NeverPartsAReceiptFromItsRows) {
    fall_behind();

    feed.tell(Receipt{1});

    EXPECT_TRUE(offer());
}

TEST_F(FeedPacing, SendsNothingWhenNothingChanged) {
    ASSERT_TRUE(offer());
    --value;

    EXPECT_FALSE(offer());
}

} // namespace
} // namespace chalkade
