#include "client/platform/sdl/disk.hpp"
#include "client/platform/sdl/espeak.hpp"
#include "client/platform/sdl/line_editor.hpp"
#include "server/files/files.hpp"
#include "tests/support/process.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace chalkade {
namespace {

namespace fs = std::filesystem;

TEST(LineEditor, EditsByCharactersAtTheCaret) {
    LineEditor editor;
    editor.follow(TextEntry{"name", "Õun", TextKind::words, 24});
    editor.move_caret(-2);
    editor.erase_before();
    editor.insert("ža");
    editor.erase_after();

    EXPECT_EQ(editor.state().text, "žan");
    EXPECT_EQ(editor.state().caret, 2U);
}

TEST(LineEditor, DropsControlCharactersAndStopsAtTheLimit) {
    LineEditor editor;
    editor.follow(TextEntry{"name", "", TextKind::words, 4});
    editor.insert("ä\n\tö\x7Füõx");

    EXPECT_EQ(editor.state().text, "äöüõ");
}

TEST(ProfileFolder, KeepsTheLastWriteInAPrivateFolder) {
    const test::ScratchFolder scratch;
    const fs::path folder = scratch.path() / "new" / "profile";
    {
        ProfileFolder storage(folder);
        EXPECT_EQ(storage.read("record").error().code, "file_missing");
        for (int version = 1; version <= 50; ++version) {
            storage.write("record", as_bytes(std::to_string(version)));
        }
        EXPECT_EQ(as_text(*storage.read("record")), "50");
    }
    EXPECT_EQ(*read_file(folder / "record"), "50");
    EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
}

TEST(ProfileFolder, TellsOfAWriteThatFailed) {
    const test::ScratchFolder scratch;
    const fs::path blocked = scratch.write("a-file", "") / "profile";
    ProfileFolder storage(blocked);
    storage.write("record", as_bytes("x"));
    storage.wait_until_written();

    EXPECT_NE(storage.take_failure().value().message.find(blocked.string()), std::string::npos);
}

TEST(Espeak, APhraseCannotBecomeMarkupOrPhonemes) {
    EXPECT_EQ(speech_markup({"<b> & [[x]]\x01"}),
              "<speak>&lt;b&gt; &amp;   x    <break time=\"500ms\"/> </speak>\n");
}

TEST(Espeak, GetsTheWordsOnItsInputAndOnlyAPlainVoiceName) {
    const test::ScratchFolder scratch;
    const fs::path program = scratch.write(
        "espeak-ng", "#!/bin/sh\n{ echo \"$@\"; cat; } > \"$0.new\"; mv \"$0.new\" \"$0.heard\"\n");
    fs::permissions(program, fs::perms::owner_all);
    const std::string path = std::getenv("PATH");
    ::setenv("PATH", (scratch.path().string() + ":" + path).c_str(), 1);
    Espeak espeak;
    ::setenv("PATH", path.c_str(), 1);

    espeak.say({"--help $(x)"}, "../voice");

    const fs::path heard = program.string() + ".heard";
    ASSERT_TRUE(test::eventually([&] { return fs::exists(heard); }));
    EXPECT_EQ(*read_file(heard), "--stdin -m -b 1 -s 145 -v en\n" + speech_markup({"--help $(x)"}));
}

} // namespace
} // namespace chalkade
