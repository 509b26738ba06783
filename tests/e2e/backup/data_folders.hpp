#pragma once

#include "server/files/files.hpp"
#include "server/store/sqlite_connection.hpp"
#include "tests/support/process.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace chalkade::test {

inline void expect_refusal(const Finished& finished, const std::string& reason) {
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(finished.out, "");
    EXPECT_NE(finished.err.find(reason), std::string::npos) << finished.err;
}

/// Data folders that no server holds, and the real program's commands on them.
class DataFolders : public testing::Test {
protected:
    using Path = std::filesystem::path;
    using Words = std::vector<std::string>;

    static Finished command(Words words, const Path& folder) {
        words.insert(words.begin(), program("chalkade-server"));
        words.insert(words.end(), {"--data", folder});
        return run(words);
    }

    static void add_teacher(const Path& folder, const std::string& name) {
        const Finished made = command({"token", "create", "--teacher", name}, folder);
        ASSERT_EQ(made.status, 0) << made.err;
    }

    /// Only the log knows of this one, as after a crash.
    static void add_teacher_to_log(const Path& database, const std::string& name) {
        store::SqliteConnection sql(database);
        sql.leave_file_on_close(true);
        sql.run("INSERT INTO teachers (id, name, name_key, created_at) VALUES (9, $1, $1, 9)",
                {name});
    }

    static Words teachers_in(const Path& database) {
        Words names;
        store::SqliteConnection sql(database);
        sql.leave_file_on_close(true);
        sql.each("SELECT name FROM teachers ORDER BY id", {},
                 [&](store::SqlRow& row) { row.read(names.emplace_back()); });
        return names;
    }

    /// By name, but for the lock and the log's index, which hold no data.
    static std::map<std::string, std::string> files_in(const Path& folder) {
        std::map<std::string, std::string> files;
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            const std::string name = file.path().filename();
            if (file.is_regular_file() && !name.ends_with("-shm") && !name.ends_with(".lock")) {
                files[name] = *read_file(file.path());
            }
        }
        return files;
    }

    DataFolders() { add_teacher(data, "Ada"); }

    Finished serve() const { return command({"serve", "--listen", "127.0.0.1:0"}, data); }

    ScratchFolder scratch;
    Path data = scratch.path() / "data";
    Path database = data / "chalkade.db";
    Path log = data / "chalkade.db-wal";
    Path backup = scratch.path() / "friday.backup";
};

} // namespace chalkade::test
