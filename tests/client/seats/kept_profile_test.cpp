// A solo profile that can't be opened is reported, played without, and left as it is.
#include "server/host/profile.hpp"
#include "tests/client/tab/tab.hpp"

#include <flatbuffers/flatbuffers.h>
#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

/// Every stored table begins with its version.
Bytes newer(const char* identifier) {
    flatbuffers::FlatBufferBuilder builder;
    const flatbuffers::uoffset_t start = builder.StartTable();
    builder.AddElement<std::uint32_t>(flatbuffers::FieldIndexToOffset(0), 9'999, 0);
    builder.Finish(flatbuffers::Offset<flatbuffers::Table>(builder.EndTable(start)), identifier);
    return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

TEST(SoloProfile, ThatIsDamagedOrNewerInWholeOrInPartIsReportedAndKept) {
    const std::vector<std::pair<Bytes, std::string>> cases = {
        {Bytes(), "damaged"},
        {encode_profile({{{"doors", Bytes(40, 7)}}}), "damaged"},
        {newer("CKPF"), "A newer Chalkade"},
        {encode_profile({{{"doors", newer("DRPR")}}}), "A newer Chalkade"}};

    for (const auto& [profile, words] : cases) {
        Classroom room;
        Tablet tablet(room);
        tablet.records = {{"doors.profile", std::string(as_text(profile))}};
        {
            Tab tab(tablet, {});
            tab.press("solo-doors");
            EXPECT_NE(tab.node("profile-kept-message").label.find(words), std::string::npos);
            tab.press("play-unsaved");
            EXPECT_EQ(tab.whereabouts.solo_game, "doors");
        }

        EXPECT_EQ(tablet.records.at("doors.profile"), as_text(profile));
    }
}

} // namespace
} // namespace chalkade::test
