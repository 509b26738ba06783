#include "server/store/pictures.hpp"
#include "tests/server/store/store_fixture.hpp"

namespace chalkade::store {
namespace {

using StoredPictures = StoreFixture;

TEST_F(StoredPictures, OneThatNoBankShowsGoesAfterADayUnlessItComesAgain) {
    constexpr UnixMillis day = UnixMillis{24} * 60 * 60 * 1000;
    Pictures pictures(*database);
    ASSERT_TRUE(pictures.keep({{"old", "1"}, {"again", "2"}}, 0));
    ASSERT_TRUE(pictures.keep({{"recent", "3"}}, day - 1));
    EXPECT_EQ(count("pictures"), 3);

    ASSERT_TRUE(pictures.keep({{"again", "2"}}, day));

    EXPECT_EQ(code_of(pictures.find({"old"})), "no_such_picture");
    EXPECT_EQ(code_of(pictures.find({"again", "recent"})), "ok");
}

} // namespace
} // namespace chalkade::store
