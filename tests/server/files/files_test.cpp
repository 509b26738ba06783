#include "server/files/files.hpp"
#include "tests/support/places.hpp"

#include <gtest/gtest.h>
#include <sys/stat.h>

namespace chalkade::test {
namespace {

TEST(ReplacingAFile, ThroughALinkKeepsTheLink) {
    const ScratchFolder folder;
    const std::filesystem::path real = folder.write("real", "old");
    const std::filesystem::path link = folder.path() / "link";
    std::filesystem::create_symlink(real, link);

    ASSERT_TRUE(replace_file(link, "new"));

    EXPECT_TRUE(std::filesystem::is_symlink(link));
    EXPECT_EQ(*read_file(real), "new");
}

TEST(ReplacingAFile, LeavesAPipeAloneAndSaysWhy) {
    const ScratchFolder folder;
    const std::filesystem::path pipe = folder.path() / "pipe";
    ASSERT_EQ(::mkfifo(pipe.c_str(), 0600), 0);

    EXPECT_EQ(replace_file(pipe, "new").error().message,
              "Can't write " + pipe.string() + ": It isn't an ordinary file.");
    EXPECT_TRUE(std::filesystem::is_fifo(pipe));
}

} // namespace
} // namespace chalkade::test
