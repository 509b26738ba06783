// Raising a format's version fails here, until a fixture of the new one is kept.
#include "common/games/bloom/level/level.hpp"
#include "common/games/hotel/rules/level.hpp"
#include "common/sim/formats.hpp"
#include "server/files/files.hpp"
#include "server/host/profile.hpp"
#include "server/host/seat.hpp"
#include "server/import/own_formats.hpp"
#include "server/store/migrations.hpp"
#include "server/store/sqlite_connection.hpp"
#include "tests/formats/fixtures.hpp"
#include "tests/support/places.hpp"

#include <flatbuffers/flatbuffers.h>
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <regex>
#include <set>

namespace chalkade::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* advice = "Keep a fixture of it, as tests/formats/README.md says.";

/// Such as "CKPF 1".
using Formats = std::set<std::string>;

std::int64_t newest_hotel_level() {
    std::int64_t version = 1;
    while (hotel::rules::parse_level(fmt::format("hotel {}\n", version + 1)).error().code !=
           "level_too_new") {
        ++version;
    }
    return version;
}

TEST(EveryVersion, OfADatabaseAnExportAndALevelHasAFixture) {
    EXPECT_EQ(versions_of("database/{}.db").back(), store::newest_schema_version()) << advice;
    EXPECT_EQ(versions_of("bank/{}.zip").back(), own_formats::version) << advice;
    EXPECT_EQ(versions_of("level/bloom-{}.json").back(), bloom::level_format_version) << advice;
    EXPECT_EQ(versions_of("level/hotel-{}.txt").back(), newest_hotel_level()) << advice;
}

/// Each is private to its source file. Reading the source also finds one that is new.
Formats formats_in_the_source() {
    const std::regex declaration(R"re(^StoredFormat \w+\{\s*"(\w{4})",\s*(\w+))re");
    Formats formats;
    for (const char* folder : {"common", "server", "client"}) {
        for (const auto& file : fs::recursive_directory_iterator(source_folder() / folder)) {
            const std::string text =
                file.path().string().ends_with("pp") ? *read_file(file.path()) : "";
            for (std::size_t at = text.find("StoredFormat "); at != std::string::npos;
                 at = text.find("StoredFormat ", at + 1)) {
                const std::string start = text.substr(at, 100);
                if (std::smatch found; std::regex_search(start, found, declaration)) {
                    formats.insert(found.str(1) + " " + found.str(2));
                }
            }
        }
    }
    return formats;
}

/// With the buffers inside it.
void note(ByteView buffer, Formats& formats) {
    if (buffer.empty()) {
        return;
    }
    const std::string identifier(as_text(buffer).substr(4, 4));
    const auto* root = flatbuffers::GetRoot<flatbuffers::Table>(buffer.data());
    formats.insert(fmt::format(
        "{} {}", identifier, root->GetField<std::uint32_t>(flatbuffers::FieldIndexToOffset(0), 0)));
    if (identifier == "CKCP") {
        note(decode_checkpoint(buffer)->save, formats);
    } else if (identifier == "CKST") {
        note(*profile_in({.save = {buffer.begin(), buffer.end()}}), formats);
    } else if (identifier == "CKPF") {
        const Profile profile = *decode_profile(buffer);
        for (const auto& game : profile.progress) {
            note(game.second, formats);
        }
    }
}

Formats formats_in_the_databases() {
    Formats formats;
    const ScratchFolder scratch;
    for (const std::int64_t version : versions_of("database/{}.db")) {
        store::SqliteConnection sql(scratch.write(fmt::format("{}.db", version),
                                                  fixture(fmt::format("database/{}.db", version))));
        sql.run("BEGIN");
        migrate(sql);
        sql.each("SELECT save FROM rooms UNION SELECT save FROM seats "
                 "UNION SELECT save FROM checkpoints UNION SELECT entries FROM journal "
                 "UNION SELECT setup FROM steps UNION SELECT plot FROM attempts "
                 "UNION SELECT content FROM bank_revisions",
                 {}, [&](store::SqlRow& row) {
                     Bytes buffer;
                     row.read(buffer);
                     note(buffer, formats);
                 });
    }
    return formats;
}

TEST(EveryVersion, OfAStoredBufferIsInAFixture) {
    const Formats written = formats_in_the_source();
    Formats kept = formats_in_the_databases();
    for (const std::int64_t version : versions_of("replay/{}-doors.replay")) {
        note(as_bytes(fixture(fmt::format("replay/{}-doors.replay", version))), kept);
    }
    for (const std::int64_t version : versions_of("replay/{}.kept")) {
        kept.insert(fmt::format("CKKR {}", version));
    }

    ASSERT_GE(written.size(), 18U);
    for (const std::string& format : written) {
        EXPECT_TRUE(kept.contains(format)) << format << " is new. " << advice;
    }
    EXPECT_TRUE(written.contains(fmt::format("CKBK {}", versions_of("bank/{}.bank").back())))
        << advice;
    EXPECT_TRUE(
        written.contains(fmt::format("CKPF {}", versions_of("profile/{}-doors.profile").back())))
        << advice;
}

} // namespace
} // namespace chalkade::test
